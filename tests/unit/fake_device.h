/* A made-up input device and its translator, worked through a short notation. */
#pragma once

#include "platform/input/translate.h"

struct fake_device {
	struct libevdev *evdev;
	struct translator translator;
	struct situation situation; /* at first an upright 800x480, and no kiosk */
	struct action last;
	struct control released; /* by the last ACTION_RELEASE, which is not printed */
	int hold_changes;
	void (*acted)(const struct action *action); /* or NULL */
};

/* Capabilities are words: "bus=3", "vendor=1", "product=2", "name=A_pad", "INPUT_PROP_DIRECT",
 * "KEY_UP" or its number, "FULL_KEYBOARD", "REL_X", and "ABS_X=MIN:MAX:VALUE". The caller frees it.
 */
struct libevdev *evdev_describe(const char *capabilities);

/* There is one device, which each call replaces. */
struct fake_device *fake_device_plug(const char *capabilities);

/* Sends events such as "KEY_UP=1 ABS_X=0 ; KEY_UP=0", with a report at each ';' and at the end.
 * Returns what came of them, such as "up confirm/2 tap@10,20 vt3 KEY_POWER": "/2" is side 1. */
const char *fake_device_send(const char *events);

/* What the device is taken for, or "nothing". */
const char *fake_device_kind(void);

#define assert_gives(events, actions) assert_string_equal(fake_device_send(events), actions)
