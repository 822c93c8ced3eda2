/* What each key, button and axis of one device means. No I/O. */
#pragma once

#include "base/action.h"
#include "profile.h"

struct meaning {
	bool heeded;
	bool bound;	    /* by press-to-configure */
	bool may_be_pedal;  /* an axis that steers unless it turns out to rest at one end */
	bool may_be_switch; /* an axis that steers once its stick has moved two ways */
	uint8_t kind;	    /* enum action_kind; ACTION_TAP for a pointer's button */
	uint8_t direction;  /* enum direction, or DIR_NONE */
	uint8_t side;
};

struct layout {
	struct meaning keys[KEY_CNT];
	struct meaning axes[ABS_MISC][2]; /* the negative way, then the positive */
	uint8_t partners[ABS_MISC];	  /* the other axis of the same stick, or else itself */
	bool is_mat;
	struct meaning unless_mat[BTN_GAMEPAD - BTN_JOYSTICK]; /* for `keys` from BTN_JOYSTICK on */
};

/* The meanings that need no set-up. */
void layout_init(struct layout *layout, const struct libevdev *evdev,
		 const struct profile *profile);

/* Lays bindings over a fresh layout. Sticks and arrows that they leave out go on steering. */
void layout_bind(struct layout *layout, const struct bindings *bindings);

/* A stick or a hat has steered, so what was taken for a mat is a pad after all. */
void layout_rule_out_mat(struct layout *layout);

/* Whether the device has a control for each direction. */
bool layout_steers(const struct layout *layout, const struct libevdev *evdev);

/* Whether that side has been set up. */
static inline bool bindings_has_side(const struct bindings *bindings, int side)
{
	return !control_equal(bindings->controls[side][DIR_UP], (struct control){0});
}

static inline struct meaning layout_meaning(const struct layout *layout, struct control control)
{
	return control.sign ? layout->axes[control.code][control.sign > 0]
			    : layout->keys[control.code];
}
