/* Any capabilities, bindings and events, in any order, give only actions that make sense. */
#include "platform/input/translate.h"

#include <assert.h>
#include <string.h>

struct bytes {
	const uint8_t *at;
	size_t left;
};

/* Zeroes once the bytes run out. */
static void take(struct bytes *bytes, void *out, size_t size)
{
	size_t count = size < bytes->left ? size : bytes->left;
	memcpy(memset(out, 0, size), bytes->at, count);
	bytes->at += count;
	bytes->left -= count;
}

static unsigned take_below(struct bytes *bytes, unsigned count)
{
	uint16_t number = 0;
	take(bytes, &number, count > 256 ? 2 : 1);
	return number % count;
}

/* Mostly small, as real values are. */
static int32_t take_value(struct bytes *bytes)
{
	int32_t value = (int32_t)take_below(bytes, 256) - 2;
	if (value > 200)
		take(bytes, &value, sizeof(value));
	return value;
}

static void add_axis(struct bytes *bytes, struct libevdev *evdev)
{
	unsigned code = take_below(bytes, ABS_CNT);
	struct input_absinfo range = {0};
	range.minimum = take_value(bytes);
	range.maximum = take_value(bytes);
	range.value = take_value(bytes);
	if (code == ABS_MT_SLOT) /* the kernel sets these, and libevdev relies on them */
		range = (struct input_absinfo){.maximum = range.maximum & 15};
	if (!libevdev_has_event_code(evdev, EV_ABS, code))
		libevdev_enable_event_code(evdev, EV_ABS, code, &range);
}

static struct libevdev *take_device(struct bytes *bytes)
{
	struct libevdev *evdev = libevdev_new();
	libevdev_set_id_bustype(evdev, (int)take_below(bytes, 32));
	libevdev_enable_property(evdev, take_below(bytes, INPUT_PROP_CNT));
	for (unsigned runs = take_below(bytes, 8); runs > 0; runs--)
		for (unsigned code = take_below(bytes, KEY_CNT), run = take_below(bytes, 128);
		     run > 0 && code < KEY_CNT; run--)
			libevdev_enable_event_code(evdev, EV_KEY, code++, NULL);
	for (unsigned axes = take_below(bytes, 12); axes > 0; axes--)
		add_axis(bytes, evdev);
	for (unsigned code = take_below(bytes, 3); code > 0; code--)
		libevdev_enable_event_code(evdev, EV_REL, code - 1, NULL);
	return evdev;
}

static struct situation take_situation(struct bytes *bytes)
{
	struct situation situation = {.picture.calibration = {1, 0, 0, 0, 1, 0}};
	situation.keymap = keymap_us();
	situation.kiosk = take_below(bytes, 2);
	situation.picture.size.x = (int)take_below(bytes, 8193);
	situation.picture.size.y = (int)take_below(bytes, 8193);
	situation.picture.rotation = 90 * (int)take_below(bytes, 4);
	if (take_below(bytes, 2))
		take(bytes, situation.picture.calibration, sizeof(situation.picture.calibration));
	return situation;
}

static void check_action(const struct action *action, const struct situation *situation)
{
	struct rect picture = {0, 0, situation->picture.size.x, situation->picture.size.y};
	assert(action->kind <= ACTION_RELEASE && (unsigned)action->controller.side < 2);
	assert(action->kind != ACTION_STEER || action->direction < DIR_NONE);
	assert(action->kind != ACTION_QUIT || !situation->kiosk);
	if (action->kind == ACTION_TAP || action->kind == ACTION_POINT)
		assert(rect_contains(picture, action->at));
}

static void feed(struct bytes *bytes, struct translator *translator,
		 const struct situation *situation, unsigned type)
{
	struct input_event event = {.type = (uint16_t)type};
	event.code = (uint16_t)take_below(bytes, type == EV_KEY ? 1024
						 : type		? 128
								: SYN_DROPPED + 1);
	event.value = type ? take_value(bytes) : 0;
	struct report report;
	if (!translator_feed(translator, situation, &event, &report))
		return;
	for (int i = 0; i < report.count; i++)
		check_action(&report.actions[i], situation);
	bool shuts_down = report.power_key == KEY_POWER || report.power_key == KEY_POWER2;
	if (situation->kiosk)
		assert(!report.vt &&
		       (!report.power_key || (shuts_down && translator->profile.owns_power)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	enum { BIND = EV_ABS + 1, RESET, NEW_PICTURE, STEP_KINDS };
	struct bytes bytes = {data, size};
	struct libevdev *evdev = take_device(&bytes);
	struct situation situation = take_situation(&bytes);
	struct translator translator;
	struct bindings bindings;
	translator_init(&translator, evdev);
	while (bytes.left) {
		unsigned step = take_below(&bytes, 256);
		step = step < 250 ? step % BIND : BIND + step % (STEP_KINDS - BIND);
		if (step == BIND) {
			take(&bytes, bindings.controls, sizeof(bindings.controls));
			translator_bind(&translator, evdev, &bindings);
		} else if (step == RESET) {
			translator_reset(&translator, evdev);
		} else if (step == NEW_PICTURE) {
			situation.picture = take_situation(&bytes).picture;
		} else {
			feed(&bytes, &translator, &situation, step);
		}
	}
	libevdev_free(evdev);
	return 0;
}
