/* What an evdev node is, judged by its capabilities. No I/O. */
#pragma once

#include <libevdev/libevdev.h>
#include <stdbool.h>
#include <stdint.h>

enum keys_role {
	KEYS_NONE,
	KEYS_TYPING, /* has every letter */
	KEYS_PANEL,  /* buttons that send keyboard codes: an arcade encoder, GPIO, a keypad */
	KEYS_REMOTE,
};

enum pointer_role { POINTER_NONE, POINTER_TOUCH, POINTER_MOUSE, POINTER_TABLET };

/* One node can fill several roles, as a keyboard with a trackball does. */
struct profile {
	enum keys_role keys;
	enum pointer_role pointer;
	bool pad;
	bool spare; /* has no role, but set-up and the volume may have use for its controls */
	bool whole_pad, whole_keys; /* it has enough for both directions and a button */
	bool built_in; /* wired to the board; such buttons and sticks add up to one controller */
	bool lacks_digits;
	bool system_keys;  /* sends keys that the console or logind may act on */
	bool owns_power;   /* a power key here is the box's own, and not a visitor's */
	bool power_button; /* owns_power, and has no other key */
};

struct profile profile_of(const struct libevdev *evdev);
bool profile_is_used(const struct profile *profile);
/* Such as "gamepad" or "keyboard and mouse". NULL if it is not used. */
const char *profile_describe(const struct profile *profile);

/* Whether two nodes of one device could each be one player's whole controller. */
bool profiles_are_rivals(const struct profile *a, const struct profile *b);

/* Joystick, gamepad and numbered buttons, as against keys and the buttons of pointers. */
bool key_is_pad_button(unsigned code);
bool key_is_mouse_button(unsigned code);
/* Any key that is not a button. */
bool key_is_system(unsigned code);
/* Those that shut down, suspend or restart. */
bool key_is_power(unsigned code);
/* 'A' to 'Z', '0' to '9' or '\b', by the key's place on a US keyboard; else 0. */
char key_letter(unsigned code);

static inline bool has_key(const struct libevdev *evdev, unsigned code)
{
	return libevdev_has_event_code(evdev, EV_KEY, code);
}

static inline bool has_axis(const struct libevdev *evdev, unsigned code)
{
	return libevdev_has_event_code(evdev, EV_ABS, code) &&
	       libevdev_get_abs_maximum(evdev, code) > libevdev_get_abs_minimum(evdev, code);
}

static inline int64_t axis_span(const struct libevdev *evdev, unsigned axis)
{
	return (int64_t)libevdev_get_abs_maximum(evdev, axis) -
	       libevdev_get_abs_minimum(evdev, axis);
}

/* `x` and the axis after it. */
static inline bool has_axis_pair(const struct libevdev *evdev, unsigned x)
{
	return has_axis(evdev, x) && has_axis(evdev, x + 1);
}

/* Some drivers put a touch pad or a camera on a hat's codes. */
static inline bool has_switch_hat(const struct libevdev *evdev, unsigned x)
{
	return has_axis_pair(evdev, x) && axis_span(evdev, x) == 2;
}
