#include "layout.h"

#include "base/util.h"
#include "quirks.h"

#include <string.h>

static const struct control_set arrow_keys = {
	.steer = {{KEY_UP}, {KEY_RIGHT}, {KEY_DOWN}, {KEY_LEFT}},
	.confirm = {KEY_ENTER, KEY_LEFTCTRL, KEY_OK, KEY_SELECT},
	.back = {KEY_ESC, KEY_LEFTALT},
	.pause = {KEY_SPACE, KEY_PLAYPAUSE, KEY_PLAY, KEY_PLAYCD, KEY_PAUSECD, KEY_PAUSE},
};
/* On any node: a pad for Android has its Back key beside its buttons, or on a node of its own. */
static const struct control_set back_keys = {.back = {KEY_EXIT, KEY_BACK}};
static const struct control_set keypad_keys = {
	.steer = {{KEY_KP8}, {KEY_KP6}, {KEY_KP2}, {KEY_KP4}},
	.confirm = {KEY_KPENTER},
};
static const struct control_set wasd_keys = {.side = 1,
					     .steer = {{KEY_W}, {KEY_D}, {KEY_S}, {KEY_A}}};
static const struct control_set arcade_start_keys = {.pause = {KEY_1, KEY_O}};
static const struct control_set arcade_second_keys = {
	.side = 1,
	.steer = {{KEY_R}, {KEY_G}, {KEY_F}, {KEY_D}},
	.confirm = {KEY_A, KEY_Q, KEY_W},
	.back = {KEY_S},
	.pause = {KEY_2},
};
static const struct control_set pad_buttons = {
	.steer = {{BTN_DPAD_UP}, {BTN_DPAD_RIGHT}, {BTN_DPAD_DOWN}, {BTN_DPAD_LEFT}},
	.confirm = {BTN_SOUTH, BTN_EAST, BTN_C, BTN_NORTH, BTN_WEST},
	.pause = {BTN_START},
};

static struct meaning meaning_of(enum action_kind kind, int side)
{
	return (struct meaning){.heeded = true,
				.kind = (uint8_t)kind,
				.direction = DIR_NONE,
				.side = (uint8_t)side};
}

static struct meaning steering(int direction, int side)
{
	struct meaning meaning = meaning_of(ACTION_STEER, side);
	meaning.direction = (uint8_t)direction;
	return meaning;
}

/* Takes any control, as one from a damaged file may be. */
static void set_meaning(struct layout *layout, struct control control, struct meaning meaning)
{
	if (control.sign && control.code < ABS_MISC)
		layout->axes[control.code][control.sign > 0] = meaning;
	else if (!control.sign && control.code && control.code < KEY_CNT)
		layout->keys[control.code] = meaning;
}

static void pair_axes(struct layout *layout, unsigned x, unsigned y)
{
	layout->partners[x] = (uint8_t)y;
	layout->partners[y] = (uint8_t)x;
}

static void assign(struct layout *layout, const uint16_t *codes, int count, struct meaning meaning)
{
	for (int i = 0; i < count; i++)
		set_meaning(layout, (struct control){.code = codes[i]}, meaning);
}

static void add_set(struct layout *layout, const struct control_set *set)
{
	for (int direction = 0; direction < DIR_NONE; direction++)
		set_meaning(layout, set->steer[direction], steering(direction, set->side));
	for (int i = 0; i < COUNT_OF(set->silent); i++)
		set_meaning(layout, set->silent[i], (struct meaning){0});
	assign(layout, set->confirm, COUNT_OF(set->confirm), meaning_of(ACTION_CONFIRM, set->side));
	assign(layout, set->back, COUNT_OF(set->back), meaning_of(ACTION_BACK, set->side));
	assign(layout, set->pause, COUNT_OF(set->pause), meaning_of(ACTION_PAUSE, set->side));
}

static bool has_directions(const struct libevdev *evdev, const struct control_set *set)
{
	for (int i = 0; i < DIR_NONE; i++)
		if (!has_key(evdev, set->steer[i].code))
			return false;
	return true;
}

/* A panel with R, F, D and G follows MAME's defaults, unless it is a keyboard's left half. */
static bool has_arcade_second_player(const struct libevdev *evdev)
{
	return has_directions(evdev, &arcade_second_keys) &&
	       (!has_key(evdev, KEY_E) || has_key(evdev, KEY_M));
}

static void add_keys(struct layout *layout, const struct libevdev *evdev, enum keys_role role)
{
	for (unsigned code = 1; code < KEY_CNT; code++)
		if (key_is_system(code))
			layout->keys[code] =
				meaning_of(role == KEYS_PANEL ? ACTION_BUTTON : ACTION_KEY, 0);
	add_set(layout, &arrow_keys);
	add_set(layout, &keypad_keys);
	if (role == KEYS_PANEL)
		add_set(layout, &arcade_start_keys);
	/* Beside arrows, a part of W, A, S and D is buttons. Alone, it may be one GPIO of four. */
	if (role == KEYS_PANEL && has_arcade_second_player(evdev))
		add_set(layout, &arcade_second_keys);
	else if (has_directions(evdev, &wasd_keys) || !has_directions(evdev, &arrow_keys))
		add_set(layout, &wasd_keys);
}

static void steer_by(struct layout *layout, unsigned axis, bool vertical, int side)
{
	layout->axes[axis][0] = steering(vertical ? DIR_UP : DIR_LEFT, side);
	layout->axes[axis][1] = steering(vertical ? DIR_DOWN : DIR_RIGHT, side);
}

static void add_stick(struct layout *layout, const struct libevdev *evdev, unsigned x, unsigned y,
		      int side)
{
	steer_by(layout, x, false, side);
	if (axis_span(evdev, x) >= 4 * axis_span(evdev, y) && has_axis(evdev, x))
		return; /* a wheel and its much coarser pedal */
	steer_by(layout, y, true, side);
	pair_axes(layout, x, y);
}

/* Two switch sticks and no hat: an encoder with both players on one node. */
static bool has_two_sticks(const struct libevdev *evdev)
{
	for (unsigned axis = ABS_X; axis <= ABS_RX; axis++)
		if (!has_axis(evdev, axis) || axis_span(evdev, axis) > 4)
			return false;
	return !has_axis(evdev, ABS_RY) && !has_axis(evdev, ABS_HAT0X);
}

static void add_sticks(struct layout *layout, const struct libevdev *evdev)
{
	add_stick(layout, evdev, ABS_X, ABS_Y, 0);
	add_stick(layout, evdev, ABS_HAT0X, ABS_HAT0Y, 0);
	bool dpad = has_axis(evdev, ABS_HAT0X) || has_key(evdev, BTN_DPAD_UP);
	if (has_two_sticks(evdev))
		add_stick(layout, evdev, ABS_Z, ABS_RX, 1);
	else if (!dpad && has_axis_pair(evdev, ABS_RX))
		add_stick(layout, evdev, ABS_RX, ABS_RY, 0);
	for (unsigned x = ABS_HAT1X; x <= ABS_HAT3X && !dpad; x += 2)
		if (has_switch_hat(evdev, x))
			add_stick(layout, evdev, x, x + 1, 0);
}

/* For a pad with no usual stick: its axes, two by two, in the order of their codes. */
static void guess_sticks(struct layout *layout, const struct libevdev *evdev)
{
	unsigned across = ABS_MISC;
	for (unsigned axis = 0; axis < ABS_MISC; axis++) {
		if (!has_axis(evdev, axis))
			continue;
		if (across == ABS_MISC ||
		    (layout->partners[axis] == axis + 1 && has_axis(evdev, axis + 1))) {
			across = axis;
			continue;
		}
		add_stick(layout, evdev, across, axis, 0);
		across = ABS_MISC;
	}
}

/* For pads whose buttons are only numbered. Each side gets an equal share of them. */
static void add_numbered_buttons(struct layout *layout, const struct libevdev *evdev, int sides)
{
	uint16_t codes[KEY_CNT];
	int count = 0;
	for (uint16_t code = BTN_MISC; code < KEY_CNT; code++)
		if (has_key(evdev, code) && key_is_pad_button(code) &&
		    layout->keys[code].kind == ACTION_BUTTON && code != BTN_SELECT &&
		    code != BTN_MODE)
			codes[count++] = code;
	int share = (count + sides - 1) / sides;
	for (int i = 0; i < count; i++) {
		enum action_kind kind = i % share < 4 ? ACTION_CONFIRM : ACTION_BUTTON;
		layout->keys[codes[i]] = meaning_of(kind, i / share);
	}
	if (sides == 1 && count >= 10 && codes[9] == BTN_BASE4)
		layout->keys[BTN_BASE4] = meaning_of(ACTION_PAUSE, 0);
}

static void add_buttons(struct layout *layout, const struct libevdev *evdev)
{
	for (unsigned code = BTN_MISC; code < KEY_CNT; code++)
		if (key_is_pad_button(code))
			layout->keys[code] = meaning_of(ACTION_BUTTON, 0);
	add_set(layout, &pad_buttons);
	bool two = has_two_sticks(evdev);
	if (two || !has_key(evdev, BTN_SOUTH) || has_key(evdev, BTN_TRIGGER))
		add_numbered_buttons(layout, evdev, 1 + two);
}

static unsigned direction_bit(struct meaning meaning)
{
	return meaning.heeded && meaning.kind == ACTION_STEER ? 1U << meaning.direction : 0;
}

/* A bit for each that the device has a control for. */
static unsigned directions_of(const struct layout *layout, const struct libevdev *evdev)
{
	unsigned directions = 0;
	for (unsigned code = 0; code < KEY_CNT; code++)
		if (has_key(evdev, code))
			directions |= direction_bit(layout->keys[code]);
	for (unsigned axis = 0; axis < ABS_MISC; axis++)
		if (has_axis(evdev, axis))
			directions |= direction_bit(layout->axes[axis][0]) |
				      direction_bit(layout->axes[axis][1]);
	return directions;
}

/* Where plain buttons are the directions, what passes for a stick may be the square that one
 * stands on. */
static void doubt_stick(struct layout *layout, bool doubted)
{
	for (unsigned axis = 0; axis < ABS_MISC; axis++)
		layout->axes[axis][0].may_be_switch = layout->axes[axis][1].may_be_switch = doubted;
}

static void add_quirk(struct layout *layout, const struct quirk *quirk)
{
	if (quirk->is_mat && !layout->is_mat) {
		layout->is_mat = true;
		memcpy(layout->unless_mat, &layout->keys[BTN_JOYSTICK], sizeof(layout->unless_mat));
		doubt_stick(layout, true);
	}
	add_set(layout, &quirk->controls);
}

void layout_rule_out_mat(struct layout *layout)
{
	if (!layout->is_mat)
		return;
	layout->is_mat = false;
	memcpy(&layout->keys[BTN_JOYSTICK], layout->unless_mat, sizeof(layout->unless_mat));
	doubt_stick(layout, false);
}

static void add_pad(struct layout *layout, const struct libevdev *evdev)
{
	add_sticks(layout, evdev);
	add_buttons(layout, evdev);
	for (const struct quirk *quirk = NULL; (quirk = quirk_next(evdev, quirk));)
		add_quirk(layout, quirk);
	bool guessed = !directions_of(layout, evdev);
	if (guessed)
		guess_sticks(layout, evdev);
	/* Some drivers put scales or pressure sensors on a hat's codes. */
	for (unsigned axis = 0; axis < ABS_MISC; axis++)
		layout->axes[axis][0].may_be_pedal = layout->axes[axis][1].may_be_pedal =
			guessed || !libevdev_has_event_type(evdev, EV_KEY) ||
			(axis >= ABS_HAT0X && axis_span(evdev, axis) > 2);
}

/* Any button is a click. A touchscreen's others stand for gestures, if it has a usual one. */
static void add_clicks(struct layout *layout, const struct libevdev *evdev,
		       const struct profile *profile)
{
	bool any = profile->pointer != POINTER_TOUCH ||
		   !(has_key(evdev, BTN_TOUCH) || has_key(evdev, BTN_LEFT));
	for (unsigned code = BTN_MISC; code < KEY_CNT; code++)
		if (code == BTN_LEFT || (code == BTN_TOUCH && profile->pointer != POINTER_MOUSE) ||
		    (any &&
		     (key_is_mouse_button(code) || (key_is_pad_button(code) && !profile->pad))))
			layout->keys[code] = meaning_of(ACTION_TAP, 0);
}

/* Set-up hears all but what tells of a finger or a pen being near. */
static void hear_everything(struct layout *layout)
{
	for (unsigned code = 1; code < KEY_CNT; code++)
		if (code < BTN_DIGI || code > BTN_TOOL_QUADTAP)
			layout->keys[code] = meaning_of(ACTION_AXIS, 0);
	for (unsigned axis = 0; axis < ABS_MISC; axis++) {
		layout->axes[axis][0] = layout->axes[axis][1] = meaning_of(ACTION_AXIS, 0);
		layout->partners[axis] = (uint8_t)axis;
	}
	pair_axes(layout, ABS_X, ABS_Y);
	pair_axes(layout, ABS_RX, ABS_RY);
	for (unsigned x = ABS_HAT0X; x <= ABS_HAT3X; x += 2)
		pair_axes(layout, x, x + 1);
}

static void add_volume_key(struct layout *layout, unsigned code, enum direction direction)
{
	layout->keys[code] = meaning_of(ACTION_VOLUME, 0);
	layout->keys[code].direction = (uint8_t)direction;
}

void layout_init(struct layout *layout, const struct libevdev *evdev, const struct profile *profile)
{
	*layout = (struct layout){0};
	hear_everything(layout);
	if (profile->keys)
		add_keys(layout, evdev, profile->keys);
	if (profile->pad)
		add_pad(layout, evdev);
	if (profile->pointer)
		add_clicks(layout, evdev, profile);
	add_set(layout, &back_keys);
	add_volume_key(layout, KEY_VOLUMEUP, DIR_UP);
	add_volume_key(layout, KEY_VOLUMEDOWN, DIR_DOWN);
	add_volume_key(layout, KEY_MUTE, DIR_NONE);
}

bool layout_steers(const struct layout *layout, const struct libevdev *evdev)
{
	return directions_of(layout, evdev) == (1U << DIR_NONE) - 1;
}

/* Drops the guesses that a set-up speaks against. An encoder's buttons may be the letters that
 * steered. */
static void make_way(struct layout *layout, int side, struct control up)
{
	layout_rule_out_mat(layout);
	if (!up.sign && key_is_pad_button(up.code) && layout->keys[up.code].kind != ACTION_STEER)
		doubt_stick(layout, true);
	for (unsigned code = 0; code < KEY_CNT; code++)
		if (key_letter(code) && layout->keys[code].kind == ACTION_STEER &&
		    layout->keys[code].side == side)
			layout->keys[code] = meaning_of(ACTION_KEY, side);
}

static struct meaning bound_meaning(int binding, int side)
{
	struct meaning meaning = steering(binding, side);
	if (binding >= DIR_NONE)
		meaning = meaning_of(binding == BINDING_BACK ? ACTION_BACK : ACTION_CONFIRM, side);
	meaning.bound = true;
	return meaning;
}

void layout_bind(struct layout *layout, const struct bindings *bindings)
{
	for (int side = 0; side < 2; side++)
		if (bindings_has_side(bindings, side))
			make_way(layout, side, bindings->controls[side][DIR_UP]);
	for (int side = 0; side < 2; side++) {
		const struct control *controls = bindings->controls[side];
		for (int i = 0; i < BINDING_COUNT; i++)
			set_meaning(layout, controls[i], bound_meaning(i, side));
		struct control up = controls[DIR_UP], left = controls[DIR_LEFT];
		if (up.sign && left.sign && up.code < ABS_MISC && left.code < ABS_MISC)
			pair_axes(layout, left.code, up.code);
	}
}
