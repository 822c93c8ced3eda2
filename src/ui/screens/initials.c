/* Three letters for a score that is already saved. */
#include "../wheels.h"
#include "play.h"

#include <string.h>

static char *letters_of(const struct play *play)
{
	return play->screen.session->visit.initials;
}

static void spin_wheel(void *self, int step)
{
	struct play *play = self;
	wheels_spin(self, letters_of(play), step);
	play->initials_edited = true;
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
	play->result.initials_owed = false;
	play->after_initials(play);
}

static void time_out(void *self)
{
	struct play *play = self;
	if (play->initials_edited && !is_refused(play))
		save(play);
	play->result.initials_owed = false;
	play->after_initials(play);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	play_describe(play, view, menu);
	TEXT_SET(view->panel.heading, "%s",
		 play->result.place ? _("High score!") : _("New record!"));
	TEXT_SET(view->panel.lines[0], _("Enter your initials"));
	wheels_describe(self, letters_of(play), spin_wheel, view, menu);
	menu_button(menu, _("Done"), accept);
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	struct play *play = self;
	(void)target;
	play->initials_edited |=
		action->letter && action->letter != '\b' && play->screen.focus < INITIALS_LENGTH;
	return wheels_act(self, letters_of(play), action);
}

static const struct screen_type initials_screen = {
	.name = "initials",
	PLAY_CALLS,
	.describe = describe,
	.act = act,
	.back = wheels_back,
	.patience = 20 * SECOND,
	.abandoned = time_out,
};

void initials_ask(struct play *play, screen_call *next)
{
	if (!play->result.initials_owed) {
		next(play);
		return;
	}
	play->initials_edited = false;
	play->after_initials = next;
	if (is_refused(play))
		memset(letters_of(play), 'A', INITIALS_LENGTH);
	screen_become(&play->screen, &initials_screen, 0);
}
