/* Initials as three wheels of letters, which are the first items of a screen's menu. */
#pragma once

#include "menu.h"

/* Whether the wheels can show them. */
bool wheels_can_show(const char *letters);
/* `spin` should call wheels_spin(). */
void wheels_describe(const struct screen *screen, const char *letters,
		     void (*spin)(void *self, int step), struct view *view, struct menu *menu);
void wheels_spin(const struct screen *screen, char *letters, int step);
screen_call wheels_back;
/* Takes typed letters, and a step left from the buttons. Returns whether it kept the press. */
bool wheels_act(struct screen *screen, char *letters, const struct action *action);
