#include "display_front.h"

#include "../trace.h"
#include "audio.h"
#include "store/bindings.h"

#include <string.h>

static void act(void *context, const struct action *action)
{
	const struct display_front *front = context;
	live_act(front->live, action, painter_target_of(front->painter, action));
}

/* A kiosk's touchscreen may be late, and without one there is no terminal to fall back on. */
static void report_controls(const struct display_front *front)
{
	enum controls_present controls = CONTROLS_BUTTONS;
	if (front->input && !input_has_buttons(front->input)) {
		if (input_has_touchscreen(front->input))
			controls = CONTROLS_TOUCH_ONLY;
		else if (front->live->settings->kiosk)
			controls = CONTROLS_UNKNOWN;
	}
	ui_set_controls(front->live->host.ui, controls);
	front->live->changed = true;
}

static void add_device(void *context, const char *name, uint64_t device)
{
	struct live *live = ((const struct display_front *)context)->live;
	trace_device(live->host.trace, name);
	ui_device_found(live->host.ui, device, loop_now());
	report_controls(context);
}

static void remove_device(void *context, const char *name, uint64_t device)
{
	struct live *live = ((const struct display_front *)context)->live;
	trace_device_lost(live->host.trace, name);
	ui_device_lost(live->host.ui, device, loop_now());
	report_controls(context);
}

static void switch_vt(void *context, int number)
{
	const struct display_front *front = context;
	if (!console_switch(front->console, number))
		log_line("paused: press Ctrl+Alt+F%d again to switch, or any key here to go back",
			 number);
}

static bool load_bindings(void *context, uint64_t device, uint64_t model, struct bindings *bindings)
{
	const struct display_front *front = context;
	return bindings_load(front->live->settings->state_dir, device, model, bindings);
}

static void save_bindings(void *context, const struct bindings *bindings)
{
	const struct display_front *front = context;
	host_store_bindings(&front->live->host, bindings);
}

void devices_open(void *context)
{
	struct display_front *front = context;
	const struct settings *settings = front->live->settings;
	const struct input_handlers handlers = {
		front, act, add_device, remove_device, switch_vt, load_bindings, save_bindings};
	struct input_options options = {.kiosk = settings->kiosk,
					.ignore_list = settings->ignore_device};
	memcpy(options.touch_calibration, settings->touch_calibration,
	       sizeof(options.touch_calibration));
	struct error error;
	front->input = input_create(front->live->loop, &options, &handlers, &error);
	if (!front->input)
		log_line("%s", error.text);
	devices_update(front);
	report_controls(front);
}

void devices_update(const struct display_front *front)
{
	audio_set_connector(front->live->audio, front->shown.connector);
	if (!front->input)
		return;
	if (front->shown.picture.x)
		input_set_picture(front->input, front->shown.connector, front->shown.picture,
				  front->shown.rotation);
	/* A kiosk holds the keyboards even while a splash screen keeps it waiting. */
	input_set_active(front->input,
			 front->live->settings->kiosk || console_is_in_front(front->console));
}

bool display_front_has_controller(const struct display_front *front)
{
	return front->input && input_has_controller(front->input);
}

void display_front_rumble(const struct display_front *front, uint64_t device)
{
	if (front->input)
		input_rumble(front->input, device);
}

void display_front_apply_bindings(const struct display_front *front,
				  const struct bindings *bindings)
{
	if (front->input)
		input_apply_bindings(front->input, bindings);
}
