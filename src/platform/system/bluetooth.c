#include "platform/bluetooth.h"

#include "base/text.h"
#include "base/util.h"
#include "bluez_objects.h"

#include <stdlib.h>
#include <string.h>

#define BLUEZ "org.bluez"
#define AGENT_PATH "/kmsnake/agent"
/* In a busy room, BlueZ tells of signal strengths all the time. */
#define LOOK_INTERVAL (250 * MILLISECOND)

struct bluetooth {
	struct bus bus; /* first */
	struct pad_list list;
	bool is_looking, is_stale, wants_search, has_begun_discovery;
	struct alarm look;
	nanos looked_at;
	char searching_with[64]; /* an adapter's path, or empty */
	char spared[64];	 /* the id of a pad whose old bond has failed to connect once */
	bool spares_bond;	 /* should the pairing that is under way fail */
};

/* Started by the bus on a machine with no adapter, bluetoothd would leave the call to time out. */
static struct bus_method bluez(const char *path, const char *interface, const char *name)
{
	return (struct bus_method){BLUEZ, path, interface, name, .needs_running_service = true};
}

static void switch_on(struct bluetooth *bluetooth, const char *path, const char *interface,
		      const char *property, bus_answer *answer)
{
	bus_call(&bluetooth->bus, bluez(path, "org.freedesktop.DBus.Properties", "Set"), answer,
		 bluetooth, "ssv", interface, property, "b", true);
}

static void check_search(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	(void)reply;
	const struct bluetooth *bluetooth = context;
	/* BlueZ may be switching a new adapter on by itself, and says when it has. */
	if (error &&
	    !sd_bus_error_has_names(error, BLUEZ ".Error.AlreadyExists", BLUEZ ".Error.Busy"))
		bus_fail(&bluetooth->bus, REQUEST_SEARCH, error);
}

/* Many kernels report a block as a plain failure. */
static void check_power(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	const sd_bus_error stays_off = SD_BUS_ERROR_MAKE_CONST(
		SD_BUS_ERROR_FAILED, "the adapter stays off; try \"rfkill unblock bluetooth\"");
	if (sd_bus_error_has_names(error, BLUEZ ".Error.Blocked", BLUEZ ".Error.Failed"))
		error = &stays_off;
	check_search(context, reply, error);
}

/* BlueZ lets an adapter bond only while there is an agent. The box is never discoverable. */
static void keep_searching(struct bluetooth *bluetooth, const struct bluez_objects *objects)
{
	const char *adapter = objects->adapter;
	bool is_new = adapter[0] && strcmp(bluetooth->searching_with, adapter) != 0;
	TEXT_SET(bluetooth->searching_with, "%s", adapter);
	if (is_new)
		bus_call(&bluetooth->bus,
			 bluez("/org/bluez", BLUEZ ".AgentManager1", "RegisterAgent"), check_search,
			 bluetooth, "os", AGENT_PATH, "NoInputNoOutput");
	if (is_new && !objects->is_powered)
		switch_on(bluetooth, adapter, BLUEZ ".Adapter1", "Powered", check_power);
	if (objects->is_powered && (is_new || !bluetooth->has_begun_discovery))
		bus_call(&bluetooth->bus, bluez(adapter, BLUEZ ".Adapter1", "StartDiscovery"),
			 check_search, bluetooth, "");
	bluetooth->has_begun_discovery = objects->is_powered;
}

static void look_soon(struct bluetooth *bluetooth)
{
	bluetooth->is_stale = true;
	if (!bluetooth->is_looking)
		loop_set_alarm(bluetooth->bus.link.loop, &bluetooth->look,
			       later(loop_now(), bluetooth->looked_at + LOOK_INTERVAL));
}

static void take_objects(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	struct bluetooth *bluetooth = context;
	struct pad_list *list = &bluetooth->list;
	struct bluez_objects objects = {0};
	if (!error)
		bluez_objects_read(&objects, reply);
	list->state = error		   ? BLUETOOTH_MISSING
		      : objects.adapter[0] ? BLUETOOTH_READY
					   : BLUETOOTH_NO_ADAPTER;
	list->count = objects.count;
	memcpy(list->pads, objects.pads, sizeof(list->pads));
	if (bluetooth->wants_search)
		keep_searching(bluetooth, &objects);
	bluetooth->is_looking = false;
	if (bluetooth->is_stale)
		look_soon(bluetooth);
	bluetooth->bus.link.changed(bluetooth->bus.link.context);
}

/* A signal only makes us look again, so there is no second copy of BlueZ's state to keep right. */
static int note_signal(sd_bus_message *signal, void *context, sd_bus_error *unused)
{
	(void)unused;
	struct bluetooth *bluetooth = context;
	if (sd_bus_message_is_signal(signal, NULL, "NameOwnerChanged"))
		bluetooth->searching_with[0] = '\0';
	if (sd_bus_message_is_signal(signal, NULL, "Disconnected"))
		take_objects(bluetooth, NULL,
			     &SD_BUS_ERROR_MAKE_CONST(SD_BUS_ERROR_DISCONNECTED, NULL));
	look_soon(bluetooth);
	return 0;
}

/* Every method of org.bluez.Agent1 that asks for something starts with the device. */
static int answer_as_agent(sd_bus_message *call, void *context, sd_bus_error *error)
{
	const struct bluetooth *bluetooth = context;
	const char *device = NULL;
	if (!sd_bus_message_is_method_call(call, BLUEZ ".Agent1", NULL))
		return 0;
	if (sd_bus_message_read(call, "o", &device) > 0 &&
	    strcmp(device, bluetooth->list.pairing) != 0)
		return sd_bus_error_set_const(error, BLUEZ ".Error.Rejected", "Not asked for");
	if (sd_bus_message_is_method_call(call, NULL, "RequestPinCode"))
		return sd_bus_reply_method_return(call, "s", "0000"); /* as old pads have it */
	return sd_bus_reply_method_return(call, "");
}

static void start_watching(struct bus *bus)
{
	struct bluetooth *bluetooth = (struct bluetooth *)bus;
	static const char *const rules[] = {
		"type='signal',sender='" BLUEZ "'",
		"type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged',"
		"arg0='" BLUEZ "'",
		"type='signal',interface='org.freedesktop.DBus.Local',member='Disconnected'",
	};
	for (int i = 0; i < COUNT_OF(rules); i++)
		sd_bus_add_match_async(bus->connection, NULL, rules[i], note_signal, NULL,
				       bluetooth);
	sd_bus_add_object(bus->connection, NULL, AGENT_PATH, answer_as_agent, bluetooth);
}

static void look(void *context)
{
	struct bluetooth *bluetooth = context;
	bluetooth->is_stale = false;
	bluetooth->is_looking = true;
	bluetooth->looked_at = loop_now();
	bus_call(&bluetooth->bus,
		 bluez("/", "org.freedesktop.DBus.ObjectManager", "GetManagedObjects"),
		 take_objects, bluetooth, "");
}

struct bluetooth *bluetooth_create(const struct system_link *link)
{
	struct bluetooth *bluetooth = allocate(1, sizeof(*bluetooth));
	bluetooth->bus =
		(struct bus){.link = *link, .waits_for_socket = true, .connected = start_watching};
	bluetooth->look = (struct alarm){.ring = look, .context = bluetooth};
	return bluetooth;
}

/* BlueZ then drops our agent, our discovery and a bond that is half made, just as after a crash. */
static void hang_up(struct bluetooth *bluetooth)
{
	bus_close(&bluetooth->bus);
	loop_set_alarm(bluetooth->bus.link.loop, &bluetooth->look, NEVER);
	bluetooth->is_looking = false;
	bluetooth->looked_at = 0;
	bluetooth->searching_with[0] = bluetooth->spared[0] = bluetooth->list.pairing[0] = '\0';
	bluetooth->list.count = 0;
}

void bluetooth_destroy(struct bluetooth *bluetooth)
{
	hang_up(bluetooth);
	free(bluetooth);
}

const struct pad_list *bluetooth_pads(struct bluetooth *bluetooth)
{
	if (!bluetooth->looked_at)
		look_soon(bluetooth);
	return &bluetooth->list;
}

void bluetooth_search(struct bluetooth *bluetooth, bool on)
{
	bluetooth->wants_search = on;
	if (on)
		look_soon(bluetooth);
	else
		hang_up(bluetooth);
}

static void check_unpairing(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	(void)reply;
	const struct bluetooth *bluetooth = context;
	if (error && !sd_bus_error_has_name(error, BLUEZ ".Error.DoesNotExist"))
		bus_fail(&bluetooth->bus, REQUEST_UNPAIR, error);
}

void bluetooth_unpair(struct bluetooth *bluetooth, const char *id)
{
	char adapter[sizeof(bluetooth->searching_with)];
	TEXT_SET(adapter, "%.*s", (int)(strrchr(id, '/') - id), id);
	bus_call(&bluetooth->bus, bluez(adapter, BLUEZ ".Adapter1", "RemoveDevice"),
		 check_unpairing, bluetooth, "o", id);
}

/* A bond that does not connect, as when the pad has since been paired elsewhere, would be in the
 * way of the next try. */
static void finish_pairing(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	(void)reply;
	struct bluetooth *bluetooth = context;
	if (error && !sd_bus_error_has_names(error, BLUEZ ".Error.AlreadyConnected",
					     BLUEZ ".Error.InProgress")) {
		bus_fail(&bluetooth->bus, REQUEST_PAIR, error);
		if (bluetooth->spares_bond)
			TEXT_SET(bluetooth->spared, "%s", bluetooth->list.pairing);
		else if (!sd_bus_error_has_name(error, SD_BUS_ERROR_NO_REPLY))
			bluetooth_unpair(bluetooth, bluetooth->list.pairing);
	}
	bluetooth->list.pairing[0] = '\0';
	look_soon(bluetooth);
}

static void connect_pad(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	struct bluetooth *bluetooth = context;
	if (error)
		finish_pairing(bluetooth, reply, error);
	else
		bus_call(&bluetooth->bus,
			 bluez(bluetooth->list.pairing, BLUEZ ".Device1", "Connect"),
			 finish_pairing, bluetooth, "");
}

/* A trusted device may connect with no agent there, as it must after a reboot. */
static void trust_pad(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	struct bluetooth *bluetooth = context;
	if (error && !sd_bus_error_has_name(error, BLUEZ ".Error.AlreadyExists"))
		finish_pairing(bluetooth, reply, error);
	else
		switch_on(bluetooth, bluetooth->list.pairing, BLUEZ ".Device1", "Trusted",
			  connect_pad);
}

void bluetooth_pair(struct bluetooth *bluetooth, const char *id)
{
	struct pad_list *list = &bluetooth->list;
	if (!bluetooth->searching_with[0] || list->pairing[0])
		return;
	bool is_paired = false;
	for (int i = 0; i < list->count; i++)
		is_paired |= list->pads[i].is_paired && strcmp(list->pads[i].id, id) == 0;
	TEXT_SET(list->pairing, "%s", id);
	bluetooth->spares_bond = is_paired && strcmp(bluetooth->spared, id) != 0;
	/* Asked to pair a Low Energy pad again, BlueZ would page it as a classic one. */
	if (is_paired)
		trust_pad(bluetooth, NULL, NULL);
	else
		bus_call(&bluetooth->bus, bluez(id, BLUEZ ".Device1", "Pair"), trust_pad, bluetooth,
			 "");
}
