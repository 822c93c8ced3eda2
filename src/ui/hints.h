/* The reminders, at a screen's foot, of what each control does. */
#pragma once

#include "screen.h"

enum hint_control { HINT_STEER, HINT_CONFIRM, HINT_BACK, HINT_PAUSE };

/* Named for the kind of device last used; left out if that has no such control. */
void hint_add(const struct screen *screen, struct view *view, enum hint_control control,
	      const char *effect);
/* Where coins are taken. */
void hint_credits(const struct screen *screen, struct view *view);
/* A finger or a mouse needs none. */
void hint_menu(const struct screen *screen, struct view *view);
