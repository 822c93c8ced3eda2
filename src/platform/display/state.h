/* What display.c, which gets and keeps an output, shares with frames.c, which flips it. */
#pragma once

#include "../hotplug.h"
#include "log_limit.h"
#include "output.h"
#include "pacer.h"

struct display {
	struct loop *loop;
	struct display_request request;
	struct display_handlers handlers;
	struct hotplug *hotplug;
	struct log_limit log_limit;
	bool started;
	bool asleep, changed_in_sleep;

	struct output *output; /* NULL while there is no display */
	int pixels_max;	       /* lowered when a mode turns out not to fit in memory */
	nanos scanned_at, retry_after;
	struct alarm review; /* to look at the cards again */

	struct watch flips; /* in the loop only while a frame waits for a late flip */
	struct pacer pacer;
	struct alarm pace;     /* when the pacer lets a wanted frame begin */
	struct alarm deadline; /* by when a flip must have finished */
	nanos possible_at;     /* since when nothing but the pacer has held the wanted frame back */
	nanos due_at;	       /* of the frame that is being drawn */
	bool wanted, heavy, flip_pending;
	bool recovering; /* no flip has finished since the last fault */
};

/* The output failed with a negative errno. It gets a modeset, and if that was tried, is reopened.
 */
void display_recover(struct display *display, int result);

/* Starts flipping the output afresh, from a modeset. */
void frames_start(struct display *display);
void frames_stop(struct display *display);
