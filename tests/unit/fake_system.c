#include "fake_system.h"

#include "base/text.h"
#include "base/util.h"
#include "platform/system/bus.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define ADAPTER "/org/bluez/hci0"
#define DEVICE ADAPTER "/dev_%02d"

struct fake_system fake;

static struct bus services;
static pid_t daemon_pid;
static char address[256], agent[64];

static void add_device(sd_bus_message *reply, int index)
{
	const struct fake_bluez_device *device = &fake.devices[index];
	char path[64];
	TEXT_SET(path, DEVICE, index);
	sd_bus_message_append(reply, "{oa{sa{sv}}}", path, 2, "org.bluez.Input1", 0,
			      "org.bluez.Device1", 8, "Class", "u", device->class, "Appearance",
			      "q", device->appearance, "UUIDs", "as", 1, "none", "Alias", "s",
			      device->name, "Icon", "s", device->icon, "Paired", "b",
			      device->is_paired, "Connected", "b", device->is_connected,
			      device->is_out_of_range ? "TxPower" : "RSSI", "n", -50);
}

static int list_objects(sd_bus_message *call)
{
	sd_bus_message *reply;
	sd_bus_message_new_method_return(call, &reply);
	sd_bus_message_open_container(reply, 'a', "{oa{sa{sv}}}");
	if (fake.has_adapter)
		sd_bus_message_append(reply, "{oa{sa{sv}}}", ADAPTER, 1, "org.bluez.Adapter1", 1,
				      "Powered", "b", fake.is_powered);
	if (fake.has_dongle)
		sd_bus_message_append(reply, "{oa{sa{sv}}}", "/org/bluez/hci1", 1,
				      "org.bluez.Adapter1", 1, "Powered", "b", true);
	for (int i = 0; i < fake.device_count; i++)
		add_device(reply, i);
	sd_bus_message_close_container(reply);
	sd_bus_send(NULL, reply, NULL);
	sd_bus_message_unref(reply);
	return 1;
}

/* With more in America than one screen holds, and not in order. */
static int list_zones(sd_bus_message *call)
{
	sd_bus_message *reply;
	sd_bus_message_new_method_return(call, &reply);
	sd_bus_message_open_container(reply, 'a', "s");
	sd_bus_message_append(reply, "sssss", "UTC", "US/Eastern", "Europe/Isle_of_Man",
			      "Europe/Berlin", "Asia/Tokyo");
	for (int i = 0; i < 300; i++) {
		char zone[32];
		TEXT_SET(zone, "America/Town_%03d", i);
		sd_bus_message_append(reply, "s", zone);
	}
	sd_bus_message_close_container(reply);
	sd_bus_send(NULL, reply, NULL);
	sd_bus_message_unref(reply);
	return 1;
}

static bool is(sd_bus_message *call, const char *name)
{
	return name && sd_bus_message_is_method_call(call, NULL, name) > 0;
}

static int answer_question(sd_bus_message *call)
{
	if (is(call, "GetManagedObjects"))
		return list_objects(call);
	if (is(call, "ListTimezones"))
		return list_zones(call);
	if (is(call, "GetAll"))
		return sd_bus_reply_method_return(call, "a{sv}", 5, "TimeUSec", "t", UINT64_C(1),
						  "Timezone", "s", fake.zone, "CanNTP", "b", true,
						  "NTP", "b", fake.uses_ntp, "NTPSynchronized", "b",
						  fake.is_synchronized);
	if (is(call, "ListInhibitors"))
		return sd_bus_reply_method_return(call, "a(ssssuu)", 1, "sleep:shutdown", "APT",
						  "Upgrading", fake.inhibitor_mode, 0, 1);
	return 0;
}

static struct fake_bluez_device *device_at(const char *path)
{
	return &fake.devices[strtol(strrchr(path, '_') + 1, NULL, 10)];
}

static int set_time(sd_bus_message *call, sd_bus_error *error)
{
	int64_t microseconds;
	if (fake.uses_ntp || fake.turns_until_ntp_stops-- > 0)
		return sd_bus_error_set(error, "org.freedesktop.timedate1.AutomaticTimeSyncEnabled",
					NULL);
	sd_bus_message_read(call, "x", &microseconds);
	fake.unix_time = microseconds / 1000000;
	return 0;
}

static int obey(sd_bus_message *call, const char *argument, sd_bus_error *error)
{
	int on = false;
	if (is(call, "SetTime"))
		return set_time(call, error);
	if (is(call, "SetNTP") && sd_bus_message_read(call, "b", &on) > 0)
		fake.uses_ntp = on;
	if (is(call, "SetTimezone"))
		TEXT_SET(fake.zone, "%s", argument);
	fake.is_powered |= strcmp(argument, "Powered") == 0;
	if (is(call, "Pair"))
		device_at(sd_bus_message_get_path(call))->is_paired = true;
	if (is(call, "Connect"))
		device_at(sd_bus_message_get_path(call))->is_connected = true;
	if (is(call, "RemoveDevice"))
		*device_at(argument) = (struct fake_bluez_device){"", "", .is_out_of_range = true};
	if (is(call, "RegisterAgent")) {
		TEXT_SET(agent, "%s", sd_bus_message_get_sender(call));
		fake.agents++;
	}
	if (strcmp(sd_bus_message_get_destination(call), "org.bluez") == 0)
		fake_bluez_changed();
	return 0;
}

static int answer(sd_bus_message *call, void *context, sd_bus_error *error)
{
	(void)context;
	if (answer_question(call))
		return 1;
	const char *argument = "";
	if (is(call, "Set"))
		sd_bus_message_read(call, "ss", NULL, &argument);
	else if (is(call, "SetTimezone") || is(call, "RemoveDevice"))
		sd_bus_message_read_basic(call, sd_bus_message_get_signature(call, true)[0],
					  &argument);
	size_t used = strlen(fake.calls);
	text_format(fake.calls + used, sizeof(fake.calls) - used, "%s%s%s; ",
		    sd_bus_message_get_member(call), *argument ? " " : "", argument);
	if (is(call, fake.unanswered))
		return 1;
	if (is(call, fake.refused))
		return sd_bus_error_set(error, fake.refusal, "As the test wants");
	int result = obey(call, argument, error);
	return result < 0 ? result : sd_bus_reply_method_return(call, "");
}

static int note_leaver(sd_bus_message *signal, void *context, sd_bus_error *error)
{
	(void)context, (void)error;
	const char *name = "";
	sd_bus_message_read(signal, "s", &name);
	fake.agents -= strcmp(name, agent) == 0;
	return 0;
}

/* After a blocking call, which may have read more than its answer. */
static void process_soon(void)
{
	loop_set_alarm(services.link.loop, &services.due, loop_now());
}

static void start_daemon(const char *authentication)
{
	int ready[2];
	char config[512], line[512];
	TEXT_SET(config,
		 "<busconfig><listen>%s</listen><auth>%s</auth><policy context='default'><allow "
		 "own='*'/>"
		 "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>",
		 address, authentication);
	const char *path = scratch_write("bus.conf", config);
	assert_int_equal(pipe(ready), 0);
	if ((daemon_pid = fork()) == 0) {
		prctl(PR_SET_PDEATHSIG, SIGKILL);
		dup2(ready[1], STDOUT_FILENO);
		execlp("dbus-daemon", "dbus-daemon", "--print-address", "--config-file", path,
		       NULL);
		_exit(1);
	}
	close(ready[1]);
	assert_true(read(ready[0], line, sizeof(line)) > 0);
	close(ready[0]);
}

void fake_bus_start_hostile(void)
{
	start_daemon("ANONYMOUS");
}

void fake_bus_start(void)
{
	start_daemon("EXTERNAL");
	services = (struct bus){.link = {box.host.devices.loop, address}};
	sd_bus *bus = bus_connect(&services);
	assert_true(sd_bus_add_fallback(bus, NULL, "/", answer, NULL) >= 0);
	sd_bus_match_signal(bus, NULL, NULL, NULL, NULL, "NameOwnerChanged", note_leaver, NULL);
	sd_bus_request_name(bus, "org.freedesktop.login1", 0);
	sd_bus_request_name(bus, "org.freedesktop.timedate1", 0);
	fake_bluez_run(true);
}

void fake_bus_stop(void)
{
	bus_close(&services);
	if (daemon_pid && kill(daemon_pid, SIGTERM) == 0)
		waitpid(daemon_pid, NULL, 0);
	daemon_pid = 0;
	fake.agents = 0;
	agent[0] = '\0';
}

static bool has_controller(void *context)
{
	(void)context;
	return fake.has_controller;
}

void fake_system_start(const char *flags, bool with_bus)
{
	fake = (struct fake_system){.zone = "UTC", .inhibitor_mode = "delay", .has_adapter = true};
	TEXT_SET(address, "unix:path=%s", scratch_path("bus"));
	user_machine.bus_address = address;
	user_machine.has_controller = has_controller;
	user_start(flags);
	if (with_bus)
		fake_bus_start();
	alarm(60); /* rather than wait for ever */
}

int fake_system_tear_down(void **state)
{
	fake_bus_stop();
	return user_tear_down(state);
}

void fake_bluez_run(bool running)
{
	assert_true((running ? sd_bus_request_name(services.connection, "org.bluez", 0)
			     : sd_bus_release_name(services.connection, "org.bluez")) >= 0);
	process_soon();
}

void fake_bluez_changed(void)
{
	sd_bus_emit_signal(services.connection, "/", "org.bluez.Test", "Changed", "");
}

void fake_bluez_add(struct fake_bluez_device device)
{
	fake.devices[fake.device_count++] = device;
	fake_bluez_changed();
}

static void take_verdict(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	(void)reply;
	assert_true(!error || sd_bus_error_has_name(error, "org.bluez.Error.Rejected"));
	*(int *)context = !error;
}

bool fake_bluez_authorize(int device)
{
	int verdict = -1;
	char path[64];
	TEXT_SET(path, DEVICE, device);
	bus_call(&services,
		 (struct bus_method){agent, "/kmsnake/agent", "org.bluez.Agent1",
				     .name = "RequestAuthorization"},
		 take_verdict, &verdict, "o", path);
	AWAIT(verdict >= 0);
	return verdict;
}

void fake_system_turn(void)
{
	loop_wait(box.host.devices.loop);
	user_wait(0);
}
