/* When a frame should begin and when it will be seen, with or without vblank. No I/O.
 *
 * With vblank, a frame begins as late as it safely can, so that it holds the latest input. How
 * late that is follows from what the frames before it took. */
#pragma once

#include "base/nanos.h"

#include <stdbool.h>

/* A spike is expected again once it has come this often in that many frames. */
enum { PACER_SPIKE_REPEATS = 3, PACER_FRAMES_KEPT = 192 };

/* Zeroed but for the mode's timings, it lets a frame begin at once. */
struct pacer {
	nanos period;
	nanos blanking;	 /* a vblank is stamped at its end, but takes its frame at its start */
	nanos vblank_at; /* a recent one; 0 where there are none, and flips finish at once */
	nanos shown_at;	 /* of the latest frame; 0 before the first */

	nanos cost;			 /* of the latest frame, from when it was due */
	nanos spikes[PACER_FRAMES_KEPT]; /* recent costs that the frame before gave no hint of */
	int next_spike;
	nanos expected_spike;
	nanos spare;	    /* how long before its vblank the latest frame was handed over */
	nanos least_spare;  /* that has lately been enough */
	nanos driver_delay; /* how much earlier than most this driver has proved to need it */
};

/* When the next frame should begin. One that is known to be `heavy` gets all the time there is. */
nanos pacer_due(const struct pacer *pacer, bool heavy);
/* Begins a frame, and returns when it will be seen. */
nanos pacer_begin(struct pacer *pacer, nanos now);
/* The frame that could have begun at `due` has been handed to the driver. */
void pacer_end(struct pacer *pacer, nanos due, nanos now, bool heavy);
/* A flip finished. `sequence` counts vblanks, and stays 0 on a driver that has none. */
void pacer_flipped(struct pacer *pacer, unsigned sequence, nanos at);
