/* What a press does on every screen: coins, the pointer, the volume and waking up. The rest goes
 * to the top screen and its menu. */
#pragma once

#include "idle.h"
#include "menu.h"
#include "struggle.h"

enum { CONFIRMERS_KEPT = 16 };

/* Starts zeroed, but for `idle`. */
struct presses {
	struct idle *idle; /* which a press wakes */
	struct point pointer;
	nanos pointer_until;
	int unmuted_volume;
	uint64_t pressed_on_title; /* the device of the latest button, if it was pressed there */
	uint64_t confirmers[CONFIRMERS_KEPT]; /* devices that are known to have a confirm button */
	struct struggle struggle;
};

/* False if it is no coin. Coins count even while the screens are hidden. */
bool presses_take_coin(const struct presses *presses, struct session *session,
		       const struct action *action);
/* `menu` is the top screen's, as it stands. */
void presses_take(struct presses *presses, struct session *session, const struct menu *menu,
		  const struct action *action, struct view_target target);
