#include "profile.h"

#include "quirks.h"

#include <string.h>

static bool within(unsigned code, unsigned first, unsigned last)
{
	return code >= first && code <= last;
}

bool key_is_pad_button(unsigned code)
{
	return within(code, BTN_0, BTN_MOUSE - 1) || within(code, BTN_JOYSTICK, BTN_DIGI - 1) ||
	       within(code, BTN_DPAD_UP, BTN_DPAD_RIGHT) ||
	       within(code, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
}

bool key_is_mouse_button(unsigned code)
{
	return within(code, BTN_MOUSE, BTN_JOYSTICK - 1);
}

bool key_is_power(unsigned code)
{
	return code == KEY_POWER || code == KEY_POWER2 || code == KEY_SLEEP ||
	       code == KEY_SUSPEND || code == KEY_RESTART;
}

char key_letter(unsigned code)
{
	static const char by_code[] = "  1234567890  \b QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
	if (code >= strlen(by_code) || by_code[code] == ' ')
		return 0;
	return by_code[code];
}

static bool key_is_alphabetic(unsigned code)
{
	return key_letter(code) >= 'A';
}

bool key_is_system(unsigned code)
{
	return code && !key_is_pad_button(code) && !within(code, BTN_MISC, KEY_OK - 1);
}

static bool key_is_typed(unsigned code)
{
	return within(code, KEY_ESC, KEY_DELETE);
}

static bool key_is_spare(unsigned code)
{
	return key_is_system(code) && !key_is_power(code) && code != KEY_WAKEUP;
}

static int count_keys(const struct libevdev *evdev, bool (*matches)(unsigned code))
{
	int count = 0;
	for (unsigned code = 0; code < KEY_CNT; code++)
		count += has_key(evdev, code) && matches(code);
	return count;
}

static bool is_known_panel(const struct libevdev *evdev)
{
	for (const struct quirk *quirk = NULL; (quirk = quirk_next(evdev, quirk));)
		if (quirk->is_panel)
			return true;
	return false;
}

static enum keys_role keys_role_of(const struct libevdev *evdev)
{
	if (count_keys(evdev, key_is_alphabetic) == 26)
		return is_known_panel(evdev) ? KEYS_PANEL : KEYS_TYPING;
	if (has_key(evdev, KEY_UP) && has_key(evdev, KEY_CHANNELUP))
		return KEYS_REMOTE;
	/* An infrared receiver on a GPIO reports scan codes, and buttons on GPIOs do not. */
	bool wired = libevdev_get_id_bustype(evdev) == BUS_HOST &&
		     !libevdev_has_event_type(evdev, EV_MSC);
	if (has_key(evdev, KEY_OK) || has_key(evdev, KEY_SELECT))
		return wired ? KEYS_PANEL : KEYS_REMOTE;
	if (wired && (has_key(evdev, KEY_BACK) || has_key(evdev, KEY_EXIT)))
		return KEYS_PANEL;
	return count_keys(evdev, key_is_typed) ? KEYS_PANEL : KEYS_NONE;
}

/* HID usages that the kernel has no name for spill over every code after ABS_MISC. */
static bool has_bogus_axes(const struct libevdev *evdev)
{
	return libevdev_has_event_code(evdev, EV_ABS, ABS_MT_SLOT - 1);
}

static bool has_stick(const struct libevdev *evdev)
{
	return has_axis_pair(evdev, ABS_X) || has_axis_pair(evdev, ABS_HAT0X);
}

static int count_axes(const struct libevdev *evdev)
{
	int count = 0;
	for (unsigned code = 0; code < ABS_MISC; code++)
		count += has_axis(evdev, code);
	return count;
}

static enum pointer_role pointer_role_of(const struct libevdev *evdev)
{
	bool clicks = count_keys(evdev, key_is_mouse_button);
	bool numbered = count_keys(evdev, key_is_pad_button) && !has_key(evdev, BTN_DPAD_UP);
	if (libevdev_has_event_code(evdev, EV_REL, REL_X) &&
	    libevdev_has_event_code(evdev, EV_REL, REL_Y) &&
	    (clicks || (numbered && !has_stick(evdev))))
		return POINTER_MOUSE;
	bool fingers = has_axis_pair(evdev, ABS_MT_POSITION_X);
	if (has_bogus_axes(evdev) || !(fingers || has_axis_pair(evdev, ABS_X)) ||
	    has_key(evdev, BTN_SOUTH) || has_key(evdev, BTN_TRIGGER))
		return POINTER_NONE;
	if (libevdev_has_property(evdev, INPUT_PROP_DIRECT))
		return POINTER_TOUCH;
	if (has_key(evdev, BTN_TOOL_PEN))
		return POINTER_TABLET;
	bool touches = fingers || has_key(evdev, BTN_TOUCH);
	if (has_key(evdev, BTN_TOOL_FINGER) ||
	    (touches && libevdev_has_property(evdev, INPUT_PROP_POINTER)))
		return POINTER_NONE; /* a touchpad */
	if (touches)
		return POINTER_TOUCH;
	clicks |= numbered && libevdev_has_property(evdev, INPUT_PROP_POINTER);
	return clicks ? POINTER_TABLET : POINTER_NONE;
}

static bool is_pluggable(const struct libevdev *evdev)
{
	int bus = libevdev_get_id_bustype(evdev);
	return bus == BUS_USB || bus == BUS_BLUETOOTH || bus == BUS_CEC || bus == BUS_I8042;
}

/* A motion sensor has a third axis, unless it is built in. Then only the name tells them apart. */
static bool is_no_sensor(const struct libevdev *evdev)
{
	return is_pluggable(evdev) ? !has_axis(evdev, ABS_Z)
				   : strcasestr(libevdev_get_name(evdev), "joy") != NULL;
}

/* One whose buttons are keys, or are on another node. */
static bool is_bare_stick(const struct libevdev *evdev, const struct profile *profile)
{
	return (profile->keys == KEYS_PANEL || !libevdev_has_event_type(evdev, EV_KEY)) &&
	       !has_key(evdev, BTN_TOOL_FINGER) && !profile->pointer && !has_bogus_axes(evdev) &&
	       (has_switch_hat(evdev, ABS_HAT0X) ||
		(has_axis_pair(evdev, ABS_X) && is_no_sensor(evdev)));
}

/* HID numbers the buttons of whatever is no pad from BTN_0, and on through a pad's codes. A node
 * for media keys that claims every usage gets Select, Start and a stick. */
static bool has_only_stray_buttons(const struct libevdev *evdev, const struct profile *profile)
{
	int others = count_keys(evdev, key_is_pad_button) - has_key(evdev, BTN_SELECT) -
		     has_key(evdev, BTN_START);
	bool is_media = profile->system_keys && !profile->keys && is_pluggable(evdev);
	bool is_dial = libevdev_has_event_code(evdev, EV_REL, REL_DIAL);
	if (!has_key(evdev, BTN_0))
		return is_media && !others;
	return has_key(evdev, BTN_STYLUS) ||
	       ((is_media || is_dial) && !count_axes(evdev) && !has_key(evdev, BTN_DPAD_UP));
}

static bool is_pad(const struct libevdev *evdev, const struct profile *profile)
{
	int buttons = count_keys(evdev, key_is_pad_button);
	if (!buttons)
		return is_bare_stick(evdev, profile);
	if (has_only_stray_buttons(evdev, profile))
		return false;
	bool named = has_key(evdev, BTN_SOUTH) || has_key(evdev, BTN_TRIGGER);
	/* Keyboards, remotes and pointers claim stray buttons and axes. */
	if (profile->keys == KEYS_TYPING || profile->keys == KEYS_REMOTE || profile->pointer ||
	    has_key(evdev, BTN_TOOL_FINGER))
		return named && has_stick(evdev) &&
		       !(profile->keys == KEYS_TYPING && has_bogus_axes(evdev));
	return named || has_stick(evdev) || buttons > 1 || !profile->system_keys ||
	       libevdev_get_id_bustype(evdev) == BUS_HOST;
}

/* Sensors and touchpads are left closed, as they never stop reporting. */
static bool is_spare(const struct libevdev *evdev)
{
	return count_keys(evdev, key_is_spare) ||
	       (count_keys(evdev, key_is_pad_button) && !has_key(evdev, BTN_TOOL_FINGER)) ||
	       (count_axes(evdev) && !libevdev_has_event_type(evdev, EV_KEY) &&
		libevdev_get_id_bustype(evdev) == BUS_USB);
}

struct profile profile_of(const struct libevdev *evdev)
{
	int system_keys = count_keys(evdev, key_is_system);
	struct profile profile = {
		.keys = keys_role_of(evdev),
		.lacks_digits = !has_key(evdev, KEY_5),
		.system_keys = system_keys || libevdev_has_event_code(evdev, EV_SW, SW_LID),
	};
	if (!libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER)) {
		profile.pointer = pointer_role_of(evdev);
		profile.pad = is_pad(evdev, &profile);
		profile.spare = !profile_is_used(&profile) && is_spare(evdev);
	}
	profile.whole_pad =
		profile.pad && count_keys(evdev, key_is_pad_button) &&
		(has_stick(evdev) || has_axis_pair(evdev, ABS_RX) ||
		 (has_key(evdev, BTN_DPAD_UP) && count_keys(evdev, key_is_pad_button) > 4));
	profile.whole_keys = profile.keys != KEYS_REMOTE && count_keys(evdev, key_is_typed) > 4;
	bool buttons_only = profile.keys != KEYS_TYPING && profile.keys != KEYS_REMOTE;
	bool has_both =
		libevdev_has_event_type(evdev, EV_KEY) && libevdev_has_event_type(evdev, EV_ABS);
	profile.built_in = buttons_only && libevdev_get_id_bustype(evdev) == BUS_HOST &&
			   !profile.pointer && !has_both;
	profile.owns_power = buttons_only && !is_pluggable(evdev);
	profile.power_button = profile.owns_power && has_key(evdev, KEY_POWER) &&
			       system_keys == 1 + has_key(evdev, KEY_WAKEUP);
	return profile;
}

bool profile_is_used(const struct profile *profile)
{
	return profile->keys || profile->pointer || profile->pad;
}

/* A pad that sends some presses as keys claims a whole keyboard and a whole pad, so only two of
 * one kind count. The mouse on a keyboard's receiver is another thing to hold. */
bool profiles_are_rivals(const struct profile *a, const struct profile *b)
{
	bool only_points =
		(a->pointer && !a->keys && !a->pad) || (b->pointer && !b->keys && !b->pad);
	return only_points || (a->whole_pad && b->whole_pad) || (a->whole_keys && b->whole_keys);
}

const char *profile_describe(const struct profile *profile)
{
	if (profile->pad)
		return "gamepad";
	if (profile->pointer == POINTER_TOUCH)
		return "touchscreen";
	switch (profile->keys) {
	case KEYS_TYPING:
		return profile->pointer ? "keyboard and mouse" : "keyboard";
	case KEYS_PANEL:
		return profile->pointer ? "buttons and mouse" : "buttons";
	case KEYS_REMOTE:
		return profile->pointer ? "remote and mouse" : "remote";
	default:
		return profile->pointer ? "mouse" : NULL;
	}
}
