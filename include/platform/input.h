/* Keyboards, pads, remotes, touchscreens and mice, found through udev and read through evdev. */
#pragma once

#include "base/action.h"
#include "platform/loop.h"

/* Exists while systemd/lockdown keeps every keyboard from the console and from logind. */
#define LOCKDOWN_MARK "/run/kmsnake-lockdown/locked"

struct input_handlers {
	void *context;
	void (*acted)(void *context, const struct action *action);
	/* Only for devices that the game uses. `name` is already through text_copy(). */
	void (*found)(void *context, const char *name, uint64_t device);
	void (*lost)(void *context, const char *name, uint64_t device);
	/* Ctrl+Alt+Fn, which a grab hides from the kernel. Never in a kiosk. */
	void (*switch_vt)(void *context, int number);
	bool (*load_bindings)(void *context, uint64_t device, uint64_t model,
			      struct bindings *bindings);
	/* For each further node of a controller that is set up, as any may be the first to come. */
	void (*save_bindings)(void *context, const struct bindings *bindings);
};

struct input_options {
	bool kiosk;
	const char *ignore_list; /* the `ignore-device` setting; must outlive the input */
	float touch_calibration[6];
};

struct input;

/* Starts inactive, with no device open. NULL if udev cannot be had. */
struct input *input_create(struct loop *loop, const struct input_options *options,
			   const struct input_handlers *handlers, struct error *error);
/* Accepts NULL. */
void input_destroy(struct input *input);

/* Active, it grabs whatever could type on the console. A press that the console also saw is not
 * reported, so it acts once. Inactive, it grabs nothing and reports no actions. The first
 * activation opens the devices. */
void input_set_active(struct input *input, bool active);

/* Where the picture is, its upright size, and the degrees clockwise that it is turned on the panel.
 */
void input_set_picture(struct input *input, const char *connector, struct point size, int rotation);

/* Of the devices in use. A TV's remote is not counted, since a Pi always seems to have one. */
bool input_has_controller(const struct input *input);
bool input_has_buttons(const struct input *input);
bool input_has_touchscreen(const struct input *input);

/* NULL gives every device its defaults again. */
void input_apply_bindings(struct input *input, const struct bindings *bindings);

/* Does nothing for a device that cannot. */
void input_rumble(struct input *input, uint64_t device);
