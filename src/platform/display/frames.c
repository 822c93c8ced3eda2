#include "state.h"

#include <errno.h>
#include <sys/epoll.h>
#include <xf86drm.h>

#define FLIP_PATIENCE SECOND

static void stop_watching(struct display *display)
{
	if (display->flips.ready)
		loop_remove(display->loop, &display->flips);
	display->flips = (struct watch){0};
}

static void note_flip(int fd, unsigned sequence, unsigned seconds, unsigned microseconds,
		      void *context)
{
	(void)fd;
	struct display *display = context;
	if (!display->flip_pending)
		return;
	if (display->flips.ready)
		display->possible_at = loop_now();
	stop_watching(display);
	display->flip_pending = display->recovering = false;
	loop_set_alarm(display->loop, &display->deadline, NEVER);
	pacer_flipped(&display->pacer, sequence, seconds * SECOND + microseconds * INT64_C(1000));
}

/* Never blocks. */
static void read_flips(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	const struct display *display = context;
	drmEventContext handlers = {.version = 2, .page_flip_handler = note_flip};
	drmHandleEvent(display->output->target.card.fd, &handlers);
}

static void miss_deadline(void *context)
{
	struct display *display = context;
	bool was_pending = display->flip_pending;
	read_flips(display, 0);
	if (!was_pending || display->flip_pending)
		display_recover(display, was_pending ? -ETIMEDOUT : -EBUSY);
}

/* Waking the loop is all that it takes. */
static void end_pause(void *context)
{
	struct display *display = context;
	display->pace.at = NEVER;
}

void frames_start(struct display *display)
{
	frames_stop(display);
	display->pace = (struct alarm){.ring = end_pause, .context = display, .at = NEVER};
	display->deadline = (struct alarm){.ring = miss_deadline, .context = display, .at = NEVER};
	display->pacer = (struct pacer){.period = display->output->period,
					.blanking = display->output->blanking};
	output_forget(display->output);
	display_want_frame(display, true);
}

void frames_stop(struct display *display)
{
	stop_watching(display);
	display->flip_pending = display->wanted = false;
	loop_set_alarm(display->loop, &display->pace, NEVER);
	loop_set_alarm(display->loop, &display->deadline, NEVER);
}

static bool can_draw(const struct display *display)
{
	return display->output && !display->asleep && !display->flips.ready;
}

static nanos frame_due(const struct display *display)
{
	return pacer_due(&display->pacer, display->heavy);
}

void display_want_frame(struct display *display, bool heavy)
{
	if (!display->wanted || heavy > display->heavy) {
		display->possible_at = loop_now();
		display->heavy = heavy;
	}
	display->wanted = true;
	if (can_draw(display))
		loop_set_alarm(display->loop, &display->pace, frame_due(display));
}

bool display_will_wake(const struct display *display)
{
	return display->flips.ready || display->pace.at != NEVER;
}

/* A flip's event lies unread until the next frame is due, so that a frame costs one wake-up. */
static bool wait_for_turn(struct display *display, nanos now)
{
	if (display->flip_pending && now >= frame_due(display))
		read_flips(display, 0);
	nanos due = frame_due(display);
	loop_set_alarm(display->loop, &display->pace, now < due ? due : NEVER);
	if (now >= due && display->flip_pending) {
		display->flips =
			(struct watch){display->output->target.card.fd, read_flips, display};
		loop_add(display->loop, &display->flips, EPOLLIN);
	}
	display->due_at = later(due, display->possible_at);
	return now < due || display->flip_pending;
}

bool display_begin_frame(struct display *display, nanos now, struct frame *frame)
{
	if (!can_draw(display) || !display->wanted || wait_for_turn(display, now))
		return false;
	int result = output_begin(display->output, frame);
	if (result != 0) {
		display_recover(display, result);
		return false;
	}
	display->wanted = false;
	frame->shown_at = pacer_begin(&display->pacer, now);
	return true;
}

void display_end_frame(struct display *display, const struct damage *damage)
{
	if (!damage) {
		loop_set_alarm(display->loop, &display->deadline, NEVER);
		return;
	}
	bool is_flip = display->output->lit;
	int result = output_show(display->output, damage, display);
	bool busy = is_flip && result == -EBUSY;
	if (result < 0 && !busy) {
		display_recover(display, result);
		return;
	}
	nanos now = loop_now();
	pacer_end(&display->pacer, display->due_at, now, display->heavy);
	if (!is_flip && !display->output->info.is_fbdev)
		read_flips(display, 0); /* one from before the modeset would pass for the next */
	if (is_flip && result == 0)
		display->recovering = false;
	display->flip_pending = result == FLIP_PENDING;
	/* A busy card gets the frame again, for as long as it would get to finish a flip. */
	if (!busy || display->deadline.at == NEVER)
		loop_set_alarm(display->loop, &display->deadline,
			       result ? now + FLIP_PATIENCE : NEVER);
	if (busy)
		display_want_frame(display, false);
}
