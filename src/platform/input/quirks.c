#include "quirks.h"

#include "base/util.h"
#include "profile.h"

#include <string.h>

enum { DRAGONRISE = 0x0079, NINTENDO = 0x057e, ULTIMARC = 0xd209 };

/* Later rows win. Each has a device in tests/rig/devices.json. */
static const struct quirk quirks[] = {
	/* A driver that knows a pad names its buttons by their places. Generic HID hands the codes
	 * out in order, BTN_C among them; of those pads, only the Xbox with a Share key is sure. */
	{.lacks = {BTN_C}, .controls.back = {BTN_EAST}},
	{.has = {KEY_RECORD}, .controls.back = {BTN_EAST}},
	/* A trigger that is a button as well as an axis would be two presses. */
	{.has = {BTN_TL2}, .lacks = {BTN_C}, .controls.silent = {{ABS_Z, 1}, {ABS_RZ, 1}}},
	/* xpad's d-pad on wireless pads, arcade sticks and dance mats. */
	{.has = {BTN_SOUTH, BTN_TRIGGER_HAPPY4},
	 .lacks = {BTN_C, BTN_TRIGGER, BTN_DPAD_UP},
	 .controls.steer = {{BTN_TRIGGER_HAPPY3},
			    {BTN_TRIGGER_HAPPY2},
			    {BTN_TRIGGER_HAPPY4},
			    {BTN_TRIGGER_HAPPY1}}},
	/* Codes handed out in order would start at BTN_TRIGGER, so a driver has borrowed these. */
	{.about = "its touch sensors are not buttons",
	 .has = {BTN_SOUTH, BTN_THUMB},
	 .lacks = {BTN_TRIGGER},
	 .controls.silent = {{BTN_THUMB}, {BTN_THUMB2}}},
	{.about = "its touch pad steers only when clicked",
	 .has = {BTN_SOUTH, BTN_THUMB, BTN_DPAD_UP},
	 .lacks = {BTN_TRIGGER},
	 .controls.silent = {{ABS_HAT0X, -1}, {ABS_HAT0X, 1}, {ABS_HAT0Y, -1}, {ABS_HAT0Y, 1}}},
	/* Under generic HID a Joy-Con is sideways already, and joycond's pair has both halves. */
	{.about = "held sideways",
	 .vendor = NINTENDO,
	 .product = 0x2006,
	 .has = {BTN_DPAD_UP},
	 .lacks = {BTN_SOUTH},
	 .controls = {.steer = {{ABS_X, 1}, {ABS_Y, 1}, {ABS_X, -1}, {ABS_Y, -1}},
		      .confirm = {BTN_DPAD_LEFT, BTN_DPAD_UP, BTN_DPAD_RIGHT},
		      .back = {BTN_DPAD_DOWN},
		      .pause = {BTN_SELECT}}},
	{.about = "held sideways",
	 .vendor = NINTENDO,
	 .product = 0x2007,
	 .has = {BTN_NORTH},
	 .lacks = {BTN_C},
	 .controls = {.steer = {{ABS_RX, -1}, {ABS_RY, -1}, {ABS_RX, 1}, {ABS_RY, 1}},
		      .confirm = {BTN_EAST},
		      .back = {BTN_NORTH}}},
	/* Arcade encoders have the same ids, so a mat that does not say so has to be set up. */
	{.about = "a dance mat",
	 .vendor = DRAGONRISE,
	 .name = "dance",
	 .controls = {.steer = {{BTN_THUMB2}, {BTN_TOP}, {BTN_THUMB}, {BTN_TRIGGER}},
		      .confirm = {BTN_BASE},
		      .back = {BTN_BASE2},
		      .silent = {{ABS_Y, -1}, {ABS_Y, 1}}}},
	{.about = "a keyboard encoder", .vendor = ULTIMARC, .is_panel = true},
};

static bool applies(const struct quirk *quirk, const struct libevdev *evdev)
{
	for (int i = 0; i < COUNT_OF(quirk->has); i++)
		if ((quirk->has[i] && !has_key(evdev, quirk->has[i])) ||
		    (quirk->lacks[i] && has_key(evdev, quirk->lacks[i])))
			return false;
	return (!quirk->vendor || quirk->vendor == libevdev_get_id_vendor(evdev)) &&
	       (!quirk->product || quirk->product == libevdev_get_id_product(evdev)) &&
	       (!quirk->name || strcasestr(libevdev_get_name(evdev), quirk->name));
}

const struct quirk *quirk_next(const struct libevdev *evdev, const struct quirk *after)
{
	for (const struct quirk *quirk = after ? after + 1 : quirks;
	     quirk < quirks + COUNT_OF(quirks); quirk++)
		if (applies(quirk, evdev))
			return quirk;
	return NULL;
}
