/* What the calls to logind, timedated and BlueZ have in common. None of them waits, and each
 * connects only when it is first used. */
#pragma once

#include "base/system.h"
#include "platform/loop.h"

enum system_request {
	REQUEST_SHUT_DOWN,
	REQUEST_RESTART,
	REQUEST_SET_CLOCK,
	REQUEST_SEARCH,
	REQUEST_PAIR,
	REQUEST_UNPAIR,
};

struct system_link {
	struct loop *loop;
	const char *bus_address; /* with NULL, every request fails */
	void *context;
	void (*changed)(void *context);
	void (*failed)(void *context, enum system_request request, const char *cause);
};

/* Of the machine's own system bus. */
const char *system_bus_address(void);
