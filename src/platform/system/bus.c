#include "bus.h"

#include "base/text.h"
#include "base/util.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Pairing can take a page, a bond and a service search, each of many seconds. */
#define CALL_TIMEOUT (60 * SECOND)
#define MICROSECOND (MILLISECOND / 1000)

enum { MESSAGES_PER_TURN = 16, CALLS_QUEUED_MAX = 64 };

struct call {
	const struct bus *bus;
	bus_answer *answer; /* NULL once it has been called */
	void *context;
};

void bus_close(struct bus *bus)
{
	if (!bus->connection)
		return;
	loop_remove(bus->link.loop, &bus->watch);
	loop_set_alarm(bus->link.loop, &bus->due, NEVER);
	sd_bus *connection = bus->connection;
	bus->connection = NULL;
	sd_bus_close_unref(connection);
}

/* The descriptor changes when the socket that was waited for appears. */
static void watch_connection(struct bus *bus)
{
	uint64_t due = 0;
	int events = sd_bus_get_events(bus->connection);
	sd_bus_get_timeout(bus->connection, &due);
	loop_remove(bus->link.loop, &bus->watch);
	bus->watch.fd = sd_bus_get_fd(bus->connection);
	loop_add(bus->link.loop, &bus->watch, (uint32_t)max_int(events, 0));
	loop_set_alarm(bus->link.loop, &bus->due,
		       due == UINT64_MAX ? NEVER : later((nanos)due * MICROSECOND, loop_now() + 1));
}

static void process(void *context)
{
	struct bus *bus = context;
	int result = 1;
	/* Before sd-bus can close the descriptor, and its number go to somebody else. */
	loop_remove(bus->link.loop, &bus->watch);
	bus->watch.fd = -1;
	for (int i = 0; result > 0 && i < MESSAGES_PER_TURN; i++)
		result = sd_bus_process(bus->connection, NULL);
	/* A connection that has been lost fails its calls one by one. */
	while (result > 0 && sd_bus_is_open(bus->connection) <= 0)
		result = sd_bus_process(bus->connection, NULL);
	if (result < 0) {
		bus->fault = -result;
		bus_close(bus);
		bus->fault = 0;
	} else {
		watch_connection(bus);
	}
}

static void process_events(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	process(context);
}

sd_bus *bus_connect(struct bus *bus)
{
	if (bus->connection)
		return bus->connection;
	sd_bus *connection = NULL;
	int result = bus->link.bus_address ? sd_bus_new(&connection) : -ENOENT;
	if (result >= 0) {
		sd_bus_set_address(connection, bus->link.bus_address);
		sd_bus_set_bus_client(connection, true);
		sd_bus_set_watch_bind(connection, bus->waits_for_socket);
		result = sd_bus_start(connection);
	}
	if (result < 0) {
		sd_bus_unref(connection);
		errno = -result;
		return NULL;
	}
	bus->connection = connection;
	bus->watch = (struct watch){-1, process_events, bus};
	bus->due = (struct alarm){.ring = process, .context = bus};
	if (bus->connected)
		bus->connected(bus);
	watch_connection(bus);
	return connection;
}

static int pass_answer_on(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
	(void)unused;
	struct call *call = context;
	call->answer(call->context, reply, sd_bus_message_get_error(reply));
	call->answer = NULL;
	return 1;
}

static void fail_call(const struct call *call, int fault)
{
	char cause[128];
	TEXT_SET(cause, "D-Bus: %s", strerror(fault));
	call->answer(call->context, NULL,
		     &SD_BUS_ERROR_MAKE_CONST(SD_BUS_ERROR_DISCONNECTED, cause));
}

/* sd-bus answers nothing when the daemon turns the connection down. */
static void free_call(void *context)
{
	struct call *call = context;
	if (call->answer && call->bus->fault)
		fail_call(call, call->bus->fault);
	free(call);
}

static int send_call(sd_bus_message *message, struct call call)
{
	sd_bus *connection = sd_bus_message_get_bus(message);
	uint64_t queued = 0;
	sd_bus_get_n_queued_write(connection, &queued);
	if (queued >= CALLS_QUEUED_MAX)
		return -ENOBUFS;
	struct call *kept = memcpy(allocate(1, sizeof(call)), &call, sizeof(call));
	sd_bus_slot *slot;
	int result = sd_bus_call_async(connection, &slot, message, pass_answer_on, kept,
				       CALL_TIMEOUT / MICROSECOND);
	if (result < 0) {
		free(kept);
		return result;
	}
	sd_bus_slot_set_destroy_callback(slot, free_call);
	sd_bus_slot_set_floating(slot, true);
	sd_bus_slot_unref(slot);
	return result;
}

void bus_call(struct bus *bus, struct bus_method method, bus_answer *answer, void *context,
	      const char *types, ...)
{
	const struct call call = {bus, answer, context};
	sd_bus_message *message = NULL;
	int result =
		bus_connect(bus)
			? sd_bus_message_new_method_call(bus->connection, &message, method.service,
							 method.path, method.interface, method.name)
			: -errno;
	if (result >= 0) {
		va_list arguments;
		va_start(arguments, types);
		sd_bus_message_set_auto_start(message, !method.needs_running_service);
		result = sd_bus_message_appendv(message, types, arguments);
		va_end(arguments);
	}
	if (result >= 0)
		result = send_call(message, call);
	sd_bus_message_unref(message);
	if (result < 0)
		fail_call(&call, -result);
	else /* from the loop, since this may be within an answer */
		loop_set_alarm(bus->link.loop, &bus->due, loop_now());
}

void bus_read_properties(sd_bus_message *message,
			 int (*take)(void *context, const char *name, sd_bus_message *message),
			 void *context)
{
	if (sd_bus_message_enter_container(message, 'a', "{sv}") <= 0)
		return;
	for (const char *name; sd_bus_message_enter_container(message, 'e', "sv") > 0;) {
		if (sd_bus_message_read(message, "s", &name) > 0 &&
		    take(context, name, message) <= 0)
			sd_bus_message_skip(message, "v");
		sd_bus_message_exit_container(message);
	}
	sd_bus_message_exit_container(message);
}

int bus_read_switch(sd_bus_message *message, bool *value)
{
	int number = 0, result = sd_bus_message_read(message, "v", "b", &number);
	*value = number;
	return result;
}

int bus_read_text(sd_bus_message *message, char *text, size_t size)
{
	const char *value = "";
	int result = sd_bus_message_read(message, "v", "s", &value);
	text_copy(text, size, value);
	return result;
}

bool bus_error_is_denial(const sd_bus_error *error)
{
	return sd_bus_error_has_names(error, SD_BUS_ERROR_ACCESS_DENIED,
				      SD_BUS_ERROR_INTERACTIVE_AUTHORIZATION_REQUIRED);
}

void bus_fail(const struct bus *bus, enum system_request request, const sd_bus_error *error)
{
	struct error cause;
	if (bus_error_is_denial(error))
		error_set(&cause, "polkit does not allow it for this user, or is not installed");
	else
		error_set(&cause, "%s",
			  error->message && error->message[0] ? error->message : error->name);
	bus->link.failed(bus->link.context, request, cause.text);
}

const char *system_bus_address(void)
{
	const char *address = getenv("DBUS_SYSTEM_BUS_ADDRESS");
	return address ? address : "unix:path=/run/dbus/system_bus_socket";
}
