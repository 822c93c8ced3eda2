/* A D-Bus connection on our loop. It is made by the first call, and again after it has been lost.
 */
#pragma once

#include "libsystemd.h"
#include "platform/system.h"

/* The owner sets the first three, and keeps it in place until bus_close(). */
struct bus {
	struct system_link link;
	bool waits_for_socket;		    /* early in the boot there is none yet */
	void (*connected)(struct bus *bus); /* for matches and objects; may be NULL */
	sd_bus *connection;
	int fault; /* the errno that it is being closed for, or 0 */
	struct watch watch;
	struct alarm due;
};

struct bus_method {
	const char *service, *path, *interface, *name;
	bool needs_running_service; /* rather than have the bus start it */
};

/* `error` is NULL unless the call failed, and then `reply` may be. */
typedef void bus_answer(void *context, sd_bus_message *reply, const sd_bus_error *error);

/* NULL, with errno, if it cannot be had. */
sd_bus *bus_connect(struct bus *bus);
/* Drops the calls that are under way, unanswered. Not from within an answer. */
void bus_close(struct bus *bus);

/* The arguments are those of sd_bus_message_append(3). Without a bus it answers at once. */
void bus_call(struct bus *bus, struct bus_method method, bus_answer *answer, void *context,
	      const char *types, ...);

/* Reads an a{sv}. `take` gets each name with the message at its variant, and returns the result of
 * reading that, or 0 to have it skipped. */
void bus_read_properties(sd_bus_message *message,
			 int (*take)(void *context, const char *name, sd_bus_message *message),
			 void *context);
/* For a `take`. */
int bus_read_switch(sd_bus_message *message, bool *value);
int bus_read_text(sd_bus_message *message, char *text, size_t size);

bool bus_error_is_denial(const sd_bus_error *error);
/* Passes a failure on to the link's handler. */
void bus_fail(const struct bus *bus, enum system_request request, const sd_bus_error *error);
