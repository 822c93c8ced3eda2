/* Shared by wall_clock.c, which reads the clock, and timedated.c, which sets it. */
#pragma once

#include "bus.h"
#include "platform/wall_clock.h"

struct wall_clock {
	struct bus bus;
	struct clock_files files;
	bool is_watched, is_trusted;
	bool was_set; /* by the owner or from the network, since this boot */
	struct watch jump, file_change;
	struct alarm ask_about_network;

	struct clock_setup setup;
	/* While the time is being set: */
	nanos wanted_offset; /* of Unix time from the loop's */
	int refusals;
	struct alarm retry;
};

/* Trusts it until the next boot. */
void wall_clock_mark_set(struct wall_clock *clock);
/* Marks it if a network sync has set it. */
void timedated_ask_about_network(void *clock);
