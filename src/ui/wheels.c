#include "wheels.h"

#include <string.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

bool wheels_can_show(const char *letters)
{
	return strspn(letters, alphabet) == INITIALS_LENGTH;
}

static void next_wheel(void *self)
{
	((struct screen *)self)->focus++;
}

void wheels_describe(const struct screen *screen, const char *letters,
		     void (*spin)(void *self, int step), struct view *view, struct menu *menu)
{
	for (int i = 0; i < INITIALS_LENGTH; i++)
		menu_add(menu, STYLE_WHEEL, "", (char[]){letters[i], '\0'},
			 (struct menu_entry){next_wheel, .adjust = spin});
	hint_add(screen, view, HINT_STEER, _("Change"));
	if (!session_uses_pointer(screen->session))
		hint_add(screen, view, HINT_CONFIRM, _("Next"));
}

void wheels_spin(const struct screen *screen, char *letters, int step)
{
	char *letter = &letters[screen->focus];
	int index = (int)(strchr(alphabet, *letter) - alphabet);
	*letter = alphabet[wrap_int(index - step, COUNT_OF(alphabet) - 1)];
}

void wheels_back(void *self)
{
	struct screen *screen = self;
	screen->focus = clamp_int(screen->focus - 1, 0, INITIALS_LENGTH - 1);
}

bool wheels_act(struct screen *screen, char *letters, const struct action *action)
{
	bool is_on_button = screen->focus >= INITIALS_LENGTH;
	if (action->letter == '\b' ||
	    (is_on_button && action->kind == ACTION_STEER && action->direction == DIR_LEFT)) {
		wheels_back(screen);
	} else if (action->letter && !is_on_button) {
		assert(strchr(alphabet, action->letter));
		letters[screen->focus++] = action->letter;
	} else {
		return action->letter != '\0';
	}
	session_sound(screen->session, SOUND_MOVE);
	return true;
}
