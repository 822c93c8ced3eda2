#include "quirks.h"

#include "base/util.h"
#include "profile.h"

#include <fnmatch.h>

enum {
	DRAGONRISE = 0x0079,
	NINTENDO = 0x057e,
	EMS = 0x0b43,
	HORI = 0x0f0d,
	RAPHNET = 0x289b,
	ULTIMARC = 0xd209,
};
/* Generic HID gives a pad this code before any BTN_TRIGGER_HAPPY. No driver uses it. */
enum { SIXTEENTH_BUTTON = BTN_THUMBR + 1 };

/* A mat's arrows are its first four buttons, in an order of the maker's. */
#define MAT(up, right, down, left) \
	.about = "a dance mat", .is_mat = true, .has = {BTN_TRIGGER, BTN_BASE2}, \
	.lacks = {BTN_DEAD}, \
	.controls = {.steer = {{up}, {right}, {down}, {left}}, \
		     .confirm = {BTN_BASE, BTN_TOP2, BTN_PINKIE, BTN_BASE6}, \
		     .back = {BTN_BASE2}}

/* Later rows win. Each has a device in tests/rig/devices.json or tests/unit/test_quirks.c. */
static const struct quirk quirks[] = {
	/* A driver that knows a pad names its buttons by their places. Generic HID hands the codes
	 * out in order, BTN_C among them. Bluetooth pads then keep to Android's order, which fits,
	 * but for 8BitDo's and those with a PlayStation's 13 or 14 buttons. */
	{.lacks = {BTN_C}, .controls.back = {BTN_EAST}},
	{.bus = BUS_BLUETOOTH, .controls.back = {BTN_EAST}},
	{.name = "*8BitDo*", .has = {BTN_C}, .controls.confirm = {BTN_EAST}},
	{.has = {BTN_C, BTN_MODE}, .lacks = {BTN_THUMBR}, .controls.confirm = {BTN_EAST}},
	/* An Xbox pad with a Share key. */
	{.has = {KEY_RECORD}, .controls.back = {BTN_EAST}},
	/* A trigger that is a button as well as an axis would be two presses. */
	{.has = {BTN_TL2}, .lacks = {BTN_C}, .controls.silent = {{ABS_Z, 1}, {ABS_RZ, 1}}},
	/* xpad's d-pad on wireless pads, arcade sticks and dance mats. */
	{.has = {BTN_SOUTH, BTN_TRIGGER_HAPPY4},
	 .lacks = {SIXTEENTH_BUTTON, BTN_TRIGGER, BTN_DPAD_UP},
	 .controls.steer = {{BTN_TRIGGER_HAPPY3},
			    {BTN_TRIGGER_HAPPY2},
			    {BTN_TRIGGER_HAPPY4},
			    {BTN_TRIGGER_HAPPY1}}},
	/* Adapters for PlayStation pads and mats have the d-pad as the last of sixteen buttons. */
	{.has = {BTN_TRIGGER, BTN_DEAD},
	 .lacks = {BTN_SOUTH, BTN_TRIGGER_HAPPY1},
	 .controls.steer = {{BTN_DEAD - 3}, {BTN_DEAD - 2}, {BTN_DEAD - 1}, {BTN_DEAD}}},
	/* This adapter has two such pads, one after the other. */
	{.vendor = EMS,
	 .product = 0x0003,
	 .controls.steer = {{BTN_DEAD - 3}, {BTN_DEAD - 2}, {BTN_DEAD - 1}, {BTN_DEAD}}},
	{.vendor = EMS,
	 .product = 0x0003,
	 .controls = {.side = 1,
		      .steer = {{BTN_TRIGGER_HAPPY13},
				{BTN_TRIGGER_HAPPY14},
				{BTN_TRIGGER_HAPPY15},
				{BTN_TRIGGER_HAPPY16}},
		      .confirm = {BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY2, BTN_TRIGGER_HAPPY3,
				  BTN_TRIGGER_HAPPY4}}},
	/* These adapters' d-pads are buttons 11 to 14, or for a Wii's pads 13 to 16. Start is 4. */
	{.vendor = RAPHNET,
	 .name = "*@(N64|GC|GameCube)*",
	 .has = {SIXTEENTH_BUTTON},
	 .controls = {.steer = {{BTN_SELECT}, {BTN_THUMBL}, {BTN_START}, {BTN_MODE}},
		      .pause = {BTN_NORTH}}},
	{.vendor = RAPHNET,
	 .product = 0x0080,
	 .has = {SIXTEENTH_BUTTON},
	 .controls = {.steer = {{BTN_MODE}, {SIXTEENTH_BUTTON}, {BTN_THUMBL}, {BTN_THUMBR}},
		      .pause = {BTN_NORTH}}},
	/* A five-way switch, such as a Sense HAT's. Its only button must not be a coin. */
	{.has = {BTN_DPAD_UP, BTN_SELECT},
	 .lacks = {BTN_SOUTH, BTN_START, BTN_TL},
	 .controls.confirm = {BTN_SELECT}},
	/* Plus, on a Wii's controllers. */
	{.has = {BTN_SOUTH, KEY_NEXT}, .lacks = {BTN_START}, .controls.pause = {KEY_NEXT}},
	{.about = "its sticks' touch sensors are not buttons",
	 .vendor = HORI,
	 .has = {SIXTEENTH_BUTTON, BTN_TRIGGER_HAPPY4},
	 .controls.silent = {{BTN_TRIGGER_HAPPY1}, {BTN_TRIGGER_HAPPY2}}},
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
	/* The pads and arcade encoders that share these ids have more axes. */
	{.vendor = DRAGONRISE,
	 .product = 0x0006,
	 .lacks_axis = ABS_Z,
	 MAT(BTN_THUMB2, BTN_TOP, BTN_THUMB, BTN_TRIGGER)},
	{.name = "*@(danc*|ddr*| mat| mat *|RedOctane USB Pad*|Impact USB Pad*)",
	 MAT(BTN_THUMB2, BTN_TOP, BTN_THUMB, BTN_TRIGGER)},
	{.name = "@(*USB DancePad*|?(* )Dance )", MAT(BTN_TRIGGER, BTN_TOP, BTN_THUMB, BTN_THUMB2)},
	{.name = "*L-TEK Dance*", MAT(BTN_THUMB2, BTN_THUMB, BTN_TOP, BTN_TRIGGER)},
	{.about = "a keyboard encoder", .vendor = ULTIMARC, .is_panel = true},
};

static bool applies(const struct quirk *quirk, const struct libevdev *evdev)
{
	for (int i = 0; i < COUNT_OF(quirk->has); i++)
		if ((quirk->has[i] && !has_key(evdev, quirk->has[i])) ||
		    (quirk->lacks[i] && has_key(evdev, quirk->lacks[i])))
			return false;
	return (!quirk->bus || quirk->bus == libevdev_get_id_bustype(evdev)) &&
	       (!quirk->vendor || quirk->vendor == libevdev_get_id_vendor(evdev)) &&
	       (!quirk->product || quirk->product == libevdev_get_id_product(evdev)) &&
	       (!quirk->lacks_axis || !has_axis(evdev, quirk->lacks_axis)) &&
	       (!quirk->name ||
		fnmatch(quirk->name, libevdev_get_name(evdev), FNM_EXTMATCH | FNM_CASEFOLD) == 0);
}

const struct quirk *quirk_next(const struct libevdev *evdev, const struct quirk *after)
{
	for (const struct quirk *quirk = after ? after + 1 : quirks;
	     quirk < quirks + COUNT_OF(quirks); quirk++)
		if (applies(quirk, evdev))
			return quirk;
	return NULL;
}
