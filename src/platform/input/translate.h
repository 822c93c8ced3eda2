/* From one device's events to actions. No I/O: a libevdev that has no fd does as well. */
#pragma once

#include "axes.h"
#include "keymap.h"
#include "pointer.h"

/* What all devices share. */
struct situation {
	bool kiosk;
	struct picture picture;
	struct keymap keymap;
};

struct translator {
	struct profile profile;
	struct layout layout;
	struct axes axes;
	struct pointer pointer;
	bool down[KEY_CNT];
	uint16_t held;		/* the last key pressed, while it is down; else 0 */
	unsigned lone_modifier; /* a Ctrl or Alt that has been in no chord so far */
	bool in_chord;		/* the next Ctrl or Alt is left over from one */
	struct report report;
};

void translator_init(struct translator *translator, const struct libevdev *evdev);
/* Replaces any earlier bindings. */
void translator_bind(struct translator *translator, const struct libevdev *evdev,
		     const struct bindings *bindings);

/* Starts afresh after a time in which events went unread. Keys count as released. */
void translator_reset(struct translator *translator, const struct libevdev *evdev);

/* True when the event ends a report, which is then in *report. Its actions lack only `model` and
 * the controller's `device`. */
bool translator_feed(struct translator *translator, const struct situation *situation,
		     const struct input_event *event, struct report *report);

/* The ACTION_HOLD for the key that is `held`. */
struct action translator_hold(struct translator *translator);
/* The same after a shorter time. False if what is held is no button. */
bool translator_long_press(const struct translator *translator, struct action *action);
