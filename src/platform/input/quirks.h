/* What some devices need beyond the general rules, as a table. No I/O. */
#pragma once

#include "base/action.h"

#include <libevdev/libevdev.h>

/* One person's controls. The directions are in the order of enum direction; lists end at 0. */
struct control_set {
	uint8_t side;
	struct control steer[4];
	uint16_t confirm[6], back[4], pause[6];
	struct control silent[4]; /* not even set-up hears these */
};

struct quirk {
	const char *about; /* for `kmsnake doctor`; NULL if it is too common to mention */

	/* It applies to a device that meets all of these. Zero matches anything. */
	uint16_t bus, vendor, product;
	const char *name; /* a pattern as in the shell's extglob, in either case */
	uint16_t has[3], lacks[3], lacks_axis;

	bool is_panel; /* it claims every key, but is no keyboard */
	bool is_mat; /* `controls` hold only until a stick or a hat steers, as a mat has neither */
	struct control_set controls; /* laid over a pad's usual ones */
};

/* The next that applies, in the table's order; NULL at the end. Start with NULL for `after`. */
const struct quirk *quirk_next(const struct libevdev *evdev, const struct quirk *after);
