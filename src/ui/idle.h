/* What time alone does to every screen. Those that return a time are next due then. */
#pragma once

#include "screen.h"

struct idle {
	struct hours hours;
	nanos screen_off_after; /* 0: never */
	bool is_asleep;		/* the screen is off until the next press */
};

/* Closes the box outside its opening hours, and opens it again. */
nanos idle_keep_hours(const struct idle *idle, struct session *session);
nanos idle_fall_asleep(struct idle *idle, struct session *session);
/* Moves on from a screen that a visitor, or the owner, has walked away from. */
nanos idle_give_up(struct screen *top);
/* After a time in which the screens were hidden. */
void idle_come_into_view(struct session *session);
