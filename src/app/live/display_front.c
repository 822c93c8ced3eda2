#include "display_front.h"

#include "../trace.h"
#include "base/language.h"
#include "base/util.h"
#include "platform/display_survey.h"
#include "platform/fonts.h"

#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Long enough for a warm font cache, so that words do not blink into place. */
#define FONT_PATIENCE (50 * MILLISECOND)
#define FONT_RETRY (100 * MILLISECOND)

struct display_request display_request_from(const struct settings *settings)
{
	bool named = strcmp(settings->display, "auto") != 0 &&
		     strcmp(settings->display, "terminal") != 0;
	return (struct display_request){
		.connector = named ? settings->display : NULL,
		.may_substitute = settings->kiosk,
		.mode = {settings->mode.width, settings->mode.height, settings->mode.hertz},
		.rotation = settings->rotate,
		.pixel_aspect = settings->pixel_aspect,
	};
}

static bool may_grab_keyboards(void)
{
	const struct group *input = getgrnam("input");
	return geteuid() == 0 ||
	       (input && (getegid() == input->gr_gid || group_member(input->gr_gid)));
}

bool display_would_hide_a_shell(const struct settings *settings)
{
	return !settings->kiosk && !display_request_from(settings).connector &&
	       !console_is_our_terminal() && !may_grab_keyboards();
}

static void show(void *context, const struct display_info *info)
{
	struct display_front *front = context;
	front->shown = *info;
	ui_set_picture(front->live->host.ui, info->picture);
	console_show_message(front->console, "");
	console_hide_text(front->console, info->is_fbdev);
	devices_update(front);
	trace_display(front->live->host.trace, info->connector, info->mode.width, info->mode.height,
		      info->mode.hertz);
	live_set_visible(front->live, true);
}

static void hide(void *context, const struct display_info *info)
{
	const struct display_front *front = context;
	console_hide_text(front->console, false);
	trace_display_lost(front->live->host.trace, info->connector);
	live_set_visible(front->live, false);
}

static void explain_wait(void *context, const struct error *why)
{
	const struct display_front *front = context;
	struct error message;
	error_set(&message,
		  "kmsnake is waiting for a display: %s. \"sudo kmsnake doctor\" says what to do.",
		  why->text);
	console_show_message(front->console, message.text);
}

static void enter(void *context)
{
	const struct display_front *front = context;
	struct error error;
	devices_update(front);
	display_start(front->display, &error);
}

static void leave(void *context)
{
	const struct display_front *front = context;
	devices_update(front);
	display_stop(front->display);
}

static void destroy(void *context)
{
	struct display_front *front = context;
	loop_set_alarm(front->live->loop, &front->open_devices, NEVER);
	input_destroy(front->input);
	console_hide_text(front->console, false);
	display_destroy(front->display);
	if (front->shown.picture.x)
		console_redraw(front->console);
	console_destroy(front->console);
	renderer_destroy(front->renderer);
	scene_destroy(front->scene);
	fonts_destroy(front->fonts);
	painter_destroy(front->painter);
	free(front);
}

static void abandon(const void *context)
{
	const struct display_front *front = context;
	console_redraw(front->console);
	console_abandon(front->console);
}

static void *create(struct live *live, bool insist, struct error *error)
{
	const struct settings *settings = live->settings;
	struct display_request request = display_request_from(settings);
	if (!insist && display_would_hide_a_shell(settings)) {
		struct display_info info;
		if (display_survey(&request, NULL, &info, error))
			error_set(error,
				  "outside group input, the picture would hide a console that "
				  "still takes the keyboard (--display %s shows it anyway)",
				  info.connector);
		return NULL;
	}
	struct display_front *front = allocate(1, sizeof(*front));
	*front = (struct display_front){
		.live = live,
		.console = console_create(live->loop,
					  settings->kiosk ? CONSOLE_LOCKED : CONSOLE_SHARED,
					  &(struct console_handlers){front, enter, leave}),
		.painter = painter_create(settings->margin),
		.scene = scene_create(),
		.fonts = fonts_create(FONT_PATIENCE),
		.renderer = renderer_create(),
		.open_devices = {.ring = devices_open, .context = front},
	};
	scene_use_fonts(front->scene, front->fonts);
	request.has_console = console_is_claimed(front->console);
	front->display = display_create(
		live->loop, &request, &(struct display_handlers){front, show, hide, explain_wait});
	bool in_front = console_is_in_front(front->console);
	bool shown = in_front && display_start(front->display, error);
	if (in_front && !shown && !insist) {
		destroy(front);
		return NULL;
	}
	live_set_visible(live, shown);
	/* The loop draws before it waits, so the first frame does not wait for the devices. */
	loop_set_alarm(live->loop, &front->open_devices, 0);
	ui_set_controls(live->host.ui, CONTROLS_UNKNOWN);
	return front;
}

static bool has_font_for_language(const struct display_front *front)
{
	return front->legible_language == language_in_use() ||
	       !scene_missing_character(front->scene, language_name(language_in_use()));
}

/* Returns when to paint again. Painting looks for fonts afresh, so one may have come by its end. */
static nanos paint(struct display_front *front, nanos shown_at)
{
	bool legible = has_font_for_language(front);
	language_set_legible(legible);
	const struct view *view = ui_view(front->live->host.ui, shown_at);
	nanos changes_at = painter_draw(front->painter, view, front->shown.picture, front->scene);
	if (has_font_for_language(front) != legible)
		return shown_at;
	front->legible_language = legible ? language_in_use() : LANGUAGE_AUTO;
	return earlier(changes_at,
		       scene_awaits_a_font(front->scene) ? shown_at + FONT_RETRY : NEVER);
}

static void draw(struct display_front *front, const struct frame *frame)
{
	front->repaint_at = paint(front, frame->shown_at);
	struct damage damage;
	bool differs = renderer_paint(front->renderer, front->scene, frame, &damage);
	display_end_frame(front->display, differs ? &damage : NULL);
	if (front->repaint_at <= frame->shown_at) {
		front->repaint_at = NEVER;
		display_want_frame(front->display, false);
	}
}

static nanos update(void *context, nanos now, nanos ui_due)
{
	struct display_front *front = context;
	struct live *live = front->live;
	display_set_rotation(front->display, live->settings->rotate);
	painter_set_margin(front->painter, live->settings->margin);
	display_set_power(front->display, !ui_wants_screen_off(live->host.ui));
	if (live->changed || now >= front->repaint_at) {
		display_want_frame(front->display, live->changed_much);
		live->changed = live->changed_much = false;
		front->repaint_at = NEVER;
	}
	struct frame frame;
	if (display_begin_frame(front->display, now, &frame))
		draw(front, &frame);
	/* While frames flow they drive the steps too, so that each costs one wake-up. */
	return display_will_wake(front->display) ? NEVER : earlier(ui_due, front->repaint_at);
}

static void press_key(void *context, const struct action *action)
{
	const struct display_front *front = context;
	if (!console_step_back_in(front->console) || action->kind == ACTION_QUIT)
		live_act(front->live, action, NO_TARGET);
}

const struct front_type display_front = {create, destroy, abandon, update, press_key};
