/* The front end for wherever there is no display to be had. */
#include "live.h"

#include "base/util.h"
#include "paint/text_view.h"
#include "platform/held_log.h"
#include "platform/terminal.h"

#include <stdlib.h>

struct terminal_front {
	struct live *live;
	struct terminal_screen *screen;
	struct held_log log;
};

static void *create(struct live *live, bool insist, struct error *error)
{
	(void)insist;
	if (!live->keys) {
		error_set(error, "there is no terminal to play in");
		return NULL;
	}
	struct terminal_screen *screen = terminal_screen_create(error);
	if (!screen)
		return NULL;
	struct terminal_front *front = allocate(1, sizeof(*front));
	*front = (struct terminal_front){live, screen, held_log_begin()};
	live_set_visible(live, true);
	return front;
}

static void destroy(void *context)
{
	struct terminal_front *front = context;
	terminal_screen_destroy(front->screen);
	held_log_end(&front->log);
	free(front);
}

static void abandon(const void *context)
{
	const struct terminal_front *front = context;
	terminal_screen_restore(front->screen);
	held_log_end(&front->log);
}

static nanos update(void *context, nanos now, nanos ui_due)
{
	struct terminal_front *front = context;
	struct live *live = front->live;
	if (!live->changed)
		return ui_due;
	live->changed = false;
	struct grid *grid = terminal_screen_begin(front->screen, live->resumed);
	live->resumed = false;
	bool fits = text_view_draw(ui_view(live->host.ui, now), grid);
	terminal_screen_present(front->screen);
	live->changed = !fits && ui_pause(live->host.ui, now);
	return live->changed ? now : ui_due;
}

static void press_key(void *context, const struct action *action)
{
	const struct terminal_front *front = context;
	live_act(front->live, action, NO_TARGET);
}

const struct front_type terminal_front = {create, destroy, abandon, update, press_key};
