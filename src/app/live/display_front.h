/* The front end on the bare display: display_front.c has its picture, and devices.c its input. */
#pragma once

#include "base/language.h"
#include "live.h"
#include "paint/painter.h"
#include "platform/console.h"
#include "platform/display.h"
#include "platform/input.h"

struct display_front {
	struct live *live;
	struct console *console;
	struct display *display;
	struct display_info shown; /* the latest display; zeroed until there has been one */
	struct painter *painter;
	struct scene *scene;
	struct font_source *fonts;
	struct renderer *renderer;
	enum language legible_language; /* the last that was seen to have a font */
	nanos repaint_at;
	struct input *input; /* NULL until the first frame is out, and without udev */
	struct alarm open_devices;
};

struct display_request display_request_from(const struct settings *settings);
/* Whether, as over SSH, the machine's keyboard would go on typing into whatever the picture covers,
 * and nobody has asked for that by naming a display. */
bool display_would_hide_a_shell(const struct settings *settings);

/* Opens the input devices. `context` is the front. */
void devices_open(void *context);
/* Tells them whether our VT is in front, and what the picture is like. */
void devices_update(const struct display_front *front);

bool display_front_has_controller(const struct display_front *front);
void display_front_rumble(const struct display_front *front, uint64_t device);
void display_front_apply_bindings(const struct display_front *front,
				  const struct bindings *bindings);
