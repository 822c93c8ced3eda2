/* Three letters for a score that is already saved. */
#include "play.h"

#include <string.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

static char *letters_of(const struct play *play)
{
	return play->screen.session->visit.initials;
}

static void spin_wheel(void *self, int step)
{
	struct play *play = self;
	char *letter = &letters_of(play)[play->screen.focus];
	int index = (int)(strchr(alphabet, *letter) - alphabet);
	*letter = alphabet[wrap_int(index - step, COUNT_OF(alphabet) - 1)];
	play->initials_edited = true;
}

static void next_wheel(void *self)
{
	((struct screen *)self)->focus++;
}

static void back(void *self)
{
	struct screen *screen = self;
	screen->focus = max_int(screen->focus - 1, 0);
}

static bool is_refused(const struct play *play)
{
	return play->screen.session->venue.refuses_rude_initials &&
	       initials_are_rude(letters_of(play));
}

static void save(struct play *play)
{
	struct session *session = play->screen.session;
	memcpy(play->result.replay.initials, letters_of(play), INITIALS_LENGTH);
	session->visit.has_given_initials = true;
	HOST(session, save_score, &play->result.replay, session->visit.latest_score);
}

static void accept(void *self)
{
	struct play *play = self;
	if (is_refused(play)) {
		session_notify(play->screen.session, _("Please choose other letters"));
		play->screen.focus = 0;
		return;
	}
	save(play);
	play->after_initials(play);
}

static void time_out(void *self)
{
	struct play *play = self;
	if (play->initials_edited && !is_refused(play))
		save(play);
	play->after_initials(play);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	play_describe(play, view, menu);
	TEXT_SET(view->panel.heading, "%s",
		 play->result.place ? _("High score!") : _("New record!"));
	TEXT_SET(view->panel.lines[0], _("Enter your initials"));
	for (int i = 0; i < INITIALS_LENGTH; i++)
		menu_add(menu, STYLE_WHEEL, "", (char[]){letters_of(play)[i], '\0'},
			 (struct menu_entry){next_wheel, spin_wheel});
	menu_button(menu, _("Done"), accept);
	hint_add(self, view, HINT_STEER, _("Change"));
	hint_add(self, view, HINT_CONFIRM, _("Next"));
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	struct play *play = self;
	bool is_on_done = play->screen.focus == INITIALS_LENGTH;
	(void)target;
	if (action->letter == '\b' ||
	    (is_on_done && action->kind == ACTION_STEER && action->direction == DIR_LEFT)) {
		back(play);
	} else if (action->letter && !is_on_done) {
		assert(strchr(alphabet, action->letter));
		letters_of(play)[play->screen.focus++] = action->letter;
		play->initials_edited = true;
	} else {
		return action->letter != '\0';
	}
	session_sound(play->screen.session, SOUND_MOVE);
	return true;
}

static const struct screen_type initials_screen = {
	.name = "initials",
	PLAY_CALLS,
	.describe = describe,
	.act = act,
	.back = back,
	.patience = 20 * SECOND,
	.abandoned = time_out,
};

void initials_ask(struct play *play, screen_call *next)
{
	if (!play->result.initials_owed) {
		next(play);
		return;
	}
	play->result.initials_owed = play->initials_edited = false;
	play->after_initials = next;
	if (is_refused(play))
		memset(letters_of(play), 'A', INITIALS_LENGTH);
	screen_become(&play->screen, &initials_screen, 0);
}
