/* Notices someone whose controller needs setting up. A dance mat can look just like a pad, but then
 * its arrows are buttons, and only its middle square steers. */
#pragma once

#include "base/action.h"

#include <stdbool.h>

enum { STRUGGLE_TRIES = 3, STEERERS_KEPT = 16 };

/* Starts zeroed. */
struct struggle {
	uint64_t device; /* that was used last */
	struct control tried[STRUGGLE_TRIES];
	int tries;
	struct steerer {
		uint64_t device;
		unsigned ways; /* a bit for each that it is known to have */
	} steerers[STEERERS_KEPT];
	int next_steerer;
};

/* True if the action is one more try by someone who struggles. */
bool struggle_note(struct struggle *struggle, const struct action *action, bool on_title);

static inline bool struggle_is_with(const struct struggle *struggle, uint64_t device)
{
	return struggle->device == device && struggle->tries == STRUGGLE_TRIES;
}
