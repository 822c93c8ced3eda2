/* Turns the positions of a pad's axes into presses. No I/O. */
#pragma once

#include "layout.h"

struct axis {
	int32_t minimum, maximum;
	int position; /* -1000 to 1000; 0 until it reports, as the kernel's first value is a guess
		       */
	bool reported;
	int pressed;	  /* the way that it is held: -1, 0 or 1 */
	int rest;	  /* the end where a trigger or pedal lies untouched, else 0 */
	bool has_gone[2]; /* the negative way, and the positive */
};

struct axes {
	struct axis axis[ABS_MISC];
	bool moved; /* in this report */
};

void axes_init(struct axes *axes, const struct libevdev *evdev);
/* Returns the way that this lets go of: -1, 1, or 0 for none. */
int axes_move(struct axes *axes, unsigned code, int32_t value);

/* The layout's meaning, unless the way that the axis has moved so far speaks against it. */
struct meaning axes_meaning(const struct axes *axes, const struct layout *layout,
			    struct control control);

/* Whether it rests in its middle. Until a stick first reports, the kernel may have it at one end.
 */
bool axes_is_stick(const struct axes *axes, const struct layout *layout, struct control control);

/* Ends a report. Fills in the ways that are newly pressed, and returns how many. */
int axes_decide(struct axes *axes, const struct layout *layout, struct control presses[ABS_MISC]);
