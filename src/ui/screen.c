#include "screen.h"

#include <stdlib.h>
#include <string.h>

void screen_announce(struct session *session)
{
	const char *name = session->top->type->name;
	if (strcmp(name, session->announced) != 0)
		HOST(session, screen_opened, name);
	session->announced = name;
}

void screen_become(struct screen *screen, const struct screen_type *type, int focus)
{
	assert(screen == screen->session->top);
	screen->type = type;
	screen->since = screen->session->now;
	screen->focus = focus;
	screen->scroll = 0;
	screen_announce(screen->session);
}

void *screen_open(struct session *session, const struct screen_type *type, size_t size)
{
	assert(size >= sizeof(struct screen));
	struct screen *screen = allocate(1, size);
	*screen = (struct screen){type, session, session->top, .since = session->now};
	session->top = screen;
	return screen;
}

static void pop(struct session *session)
{
	struct screen *screen = session->top;
	session->top = screen->below;
	if (screen->type->close)
		screen->type->close(screen);
	free(screen);
}

static void uncover(struct screen *screen)
{
	screen->since = screen->session->now;
	if (screen->type->uncovered)
		screen->type->uncovered(screen);
}

void screen_close(void *self)
{
	struct screen *screen = self, *below = screen->below;
	assert(screen == screen->session->top);
	pop(screen->session);
	if (below)
		uncover(below);
}

static void close_down(struct session *session, bool keeps_welcome)
{
	while (session->top->below && !(keeps_welcome && session->top->type->is_welcome))
		pop(session);
	uncover(session->top);
}

void screen_close_all(void *self)
{
	close_down(screen_session(self), false);
}

void screen_end_visit(void *self)
{
	struct session *session = screen_session(self);
	close_down(session, true);
	visit_end(session->visit);
}

enum activity screen_activity(const struct screen *screen)
{
	return screen->type->activity ? screen->type->activity(screen) : ACTIVITY_NONE;
}

void screen_pass_device_down(void *self, uint64_t device, bool absent)
{
	struct screen *below = ((struct screen *)self)->below;
	if (below->type->device_changed)
		below->type->device_changed(below, device, absent);
}
