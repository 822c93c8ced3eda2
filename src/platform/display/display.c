#include "state.h"

#include "base/util.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* After a VT switch, logind takes a moment to hand the card over: no reason to wait, or to log. */
#define FIRST_RETRY (SECOND / 16)
#define RETRY_INTERVAL SECOND

static void report(struct display *display, const struct error *line)
{
	if (log_limit_admits(&display->log_limit, line, loop_now()))
		log_line("%s", line->text);
}

/* Speaks up only if the display is not the one asked for, or if trouble was logged before. */
static void report_found(struct display *display)
{
	const struct display_request *request = &display->request;
	const struct display_info *info = &display->output->info;
	bool as_asked =
		info->mode_as_asked &&
		(!request->connector || strcasecmp(request->connector, info->connector) == 0);
	struct error line;
	error_set(&line, "%sshowing %dx%d@%d on %s",
		  as_asked ? "" : "the display or mode asked for is not available; ",
		  info->mode.width, info->mode.height, info->mode.hertz, info->connector);
	if (!as_asked || display->log_limit.last.text[0])
		report(display, &line);
}

static void power_off(struct display *display)
{
	frames_stop(display);
	output_power_off(display->output);
}

static void begin_showing(struct display *display)
{
	if (display->asleep)
		power_off(display);
	else
		frames_start(display);
	display->handlers.found(display->handlers.context, &display->output->info);
}

static bool is_patient(const struct display *display)
{
	return display->retry_after == RETRY_INTERVAL;
}

static void retry_soon(struct display *display)
{
	loop_set_alarm(display->loop, &display->review, display->scanned_at + display->retry_after);
	display->retry_after = earlier(2 * display->retry_after, RETRY_INTERVAL);
}

static bool open_output(struct display *display, struct error *error)
{
	struct scan_result scan = scan_displays(&display->request, NULL);
	if (scan.found)
		display->output = output_create(&scan.target, &display->request,
						display->pixels_max, &scan.error);
	display->scanned_at = loop_now();
	if (!display->output) {
		*error = scan.error;
		display->pixels_max = INT_MAX;
		if (scan.card_is_blocked || scan.has_connectors || !display->hotplug ||
		    !is_patient(display))
			retry_soon(display);
		return false;
	}
	if (display->output->info.is_fbdev && scan.card_is_blocked)
		retry_soon(display);
	display->recovering = false;
	report_found(display);
	begin_showing(display);
	return true;
}

static void close_output(struct display *display)
{
	if (!display->output)
		return;
	frames_stop(display);
	display->handlers.lost(display->handlers.context, &display->output->info);
	output_destroy(display->output);
	display->output = NULL;
}

/* Nobody could see the picture for a while, which the handlers must hear of. */
static void restart_output(struct display *display)
{
	display->handlers.lost(display->handlers.context, &display->output->info);
	begin_showing(display);
}

void display_recover(struct display *display, int result)
{
	struct error line;
	error_set(&line, "%s: cannot show a frame: %s", display->output->info.connector,
		  result == -ETIMEDOUT ? "a flip never finished" : strerror(-result));
	report(display, &line);
	if (display->output->lit && !display->recovering && result != -ENODEV) {
		display->recovering = true;
		restart_output(display);
		return;
	}
	if (output_is_out_of_memory(result))
		display->pixels_max =
			display->output->info.mode.width * display->output->info.mode.height - 1;
	close_output(display);
	retry_soon(display);
}

/* Cards appear in any order at boot, and a framebuffer device is often there before them all. */
static bool is_outdone(struct display *display)
{
	struct scan_result scan = scan_displays(&display->request, NULL);
	bool outdone = scan.found && target_beats(&scan.target, &display->output->target);
	if (scan.found)
		target_finish(&scan.target);
	display->scanned_at = loop_now();
	if (!outdone && display->output->info.is_fbdev && scan.card_is_blocked)
		retry_soon(display);
	return outdone;
}

static bool keep_output(struct display *display)
{
	if (!display->output || display->output->target.makeshift || is_outdone(display))
		return false;
	enum output_health health = output_check(display->output, &display->request);
	if (health == OUTPUT_LINK_BAD)
		restart_output(display);
	else if (health == OUTPUT_WELL && !display->asleep && !display->output->info.is_fbdev)
		frames_start(display); /* the screen may have been off and on in between */
	return health != OUTPUT_CHANGED;
}

static void review(void *context)
{
	struct display *display = context;
	if (keep_output(display))
		return;
	close_output(display);
	struct error why, line;
	if (open_output(display, &why) || !is_patient(display))
		return;
	error_set(&line, "waiting for a display: %s", why.text);
	report(display, &line);
	display->handlers.waiting(display->handlers.context, &why);
}

/* An unplugged card's fd says nothing. */
static void note_hotplug(void *context, const char *node)
{
	(void)node;
	struct display *display = context;
	display->pixels_max = INT_MAX;
	/* Some screens look unplugged while they sleep. Letting go would wake them. */
	if (display->asleep && display->output)
		display->changed_in_sleep = true;
	else if (display->started)
		loop_set_alarm(display->loop, &display->review, 0);
}

struct display *display_create(struct loop *loop, const struct display_request *request,
			       const struct display_handlers *handlers)
{
	static const char *const subsystems[] = {"drm", "graphics", NULL};
	struct display *display = allocate(1, sizeof(*display));
	*display =
		(struct display){.loop = loop,
				 .request = *request,
				 .handlers = *handlers,
				 .hotplug = hotplug_create(loop, subsystems, note_hotplug, display),
				 .review = {.ring = review, .context = display},
				 .pace.at = NEVER};
	return display;
}

void display_destroy(struct display *display)
{
	if (!display)
		return;
	frames_stop(display);
	loop_set_alarm(display->loop, &display->review, NEVER);
	output_destroy(display->output);
	hotplug_destroy(display->hotplug);
	free(display);
}

bool display_start(struct display *display, struct error *error)
{
	display->started = true;
	display->pixels_max = INT_MAX;
	display->retry_after = FIRST_RETRY;
	return display->output || open_output(display, error);
}

void display_stop(struct display *display)
{
	display->started = false;
	loop_set_alarm(display->loop, &display->review, NEVER);
	close_output(display);
}

void display_set_rotation(struct display *display, int rotation)
{
	if (display->request.rotation == rotation)
		return;
	display->request.rotation = rotation;
	if (display->output)
		loop_set_alarm(display->loop, &display->review, 0);
	close_output(display);
}

void display_set_power(struct display *display, bool on)
{
	if (display->asleep == !on)
		return;
	display->asleep = !on;
	if (!display->output)
		return;
	if (on)
		frames_start(display);
	else
		power_off(display);
	if (on && display->changed_in_sleep)
		loop_set_alarm(display->loop, &display->review, loop_now() + RETRY_INTERVAL);
	display->changed_in_sleep = false;
}
