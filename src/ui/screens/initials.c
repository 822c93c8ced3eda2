/* Three letters for a score that is already saved. They are asked for once, and then remembered. */
#include "../wheels.h"
#include "play.h"

#include <string.h>

_Static_assert(sizeof(((struct choices *)0)->initials) == INITIALS_LENGTH + 1, "they are copied");

static void spin_wheel(void *self, int step)
{
	struct play *play = self;
	wheels_spin(self, play->letters, step);
	play->initials_edited = true;
}

static bool is_refused(const struct play *play)
{
	return play->screen.session->venue->refuses_rude_initials &&
	       initials_are_rude(play->letters);
}

static void sign(struct replay *replay, const char *letters)
{
	TEXT_SET(replay->initials, "%s", wheels_can_show(letters) ? letters : "");
}

bool initials_fill_in(struct play *play)
{
	const struct session *session = play->screen.session;
	const char *letters = session->visit->choices.initials;
	/* At a tournament people take turns. */
	if (!letters[0] || !play->knows_player || play->chosen.level.tournament.is_on ||
	    !session->venue->asks_initials)
		return false;
	sign(&play->result.replay, letters);
	return true;
}

/* A contestant's are offered again, but must not become those that sign every later score. */
static char *latest_answer(const struct play *play)
{
	struct visit *visit = play->screen.session->visit;
	return play->chosen.level.tournament.is_on ? visit->contestant : visit->choices.initials;
}

static void go_on(struct play *play)
{
	play->result.initials_owed = false;
	play->after_initials(play);
}

static void answer(struct play *play, const char *letters)
{
	struct session *session = play->screen.session;
	struct replay *replay = &play->result.replay;
	bool was_signed = replay->initials[0];
	sign(replay, letters);
	if (was_signed || replay->initials[0])
		HOST(session, save_score, replay, session->visit->latest_score);
	text_copy(latest_answer(play), INITIALS_LENGTH + 1, letters);
	visit_remember(session->visit);
	play->knows_player = true;
	go_on(play);
}

static void accept(void *self)
{
	struct play *play = self;
	if (is_refused(play)) {
		notice_post(play->screen.session->notice, _("Please choose other letters"));
		play->screen.focus = 0;
		return;
	}
	answer(play, play->letters);
}

static void skip(void *self)
{
	answer(self, NO_INITIALS);
}

/* From the first wheel it leaves the score as it is. */
static void go_back(void *self)
{
	struct play *play = self;
	if (play->screen.focus)
		wheels_back(play);
	else if (play->result.initials_owed && !play->result.replay.initials[0])
		skip(play);
	else
		go_on(play);
}

static void time_out(void *self)
{
	struct play *play = self;
	if (play->initials_edited && !is_refused(play))
		answer(play, play->letters);
	else
		go_on(play);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	play_describe(play, view, menu);
	TEXT_SET(view->panel.heading, "%s",
		 play_has_record(play) ? _("New record!") : _("High score!"));
	TEXT_SET(view->panel.lines[0], _("Enter your initials"));
	wheels_describe(self, play->letters, spin_wheel, view, menu);
	menu_button(menu, _("Done"), accept);
	menu_button(menu, _("Skip"), skip);
	if (!play->screen.focus)
		hint_add(self, view, HINT_BACK, _("Skip"));
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	struct play *play = self;
	(void)target;
	play->initials_edited |=
		action->letter && action->letter != '\b' && play->screen.focus < INITIALS_LENGTH;
	return wheels_act(self, play->letters, action);
}

static const struct screen_type initials_screen = {
	.name = "initials",
	PLAY_CALLS,
	.describe = describe,
	.act = act,
	.back = go_back,
	.patience = 20 * SECOND,
	.abandoned = time_out,
};

void initials_open(struct play *play, screen_call *next)
{
	const char *latest = latest_answer(play);
	TEXT_SET(play->letters, "%s", wheels_can_show(latest) ? latest : "AAA");
	play->initials_edited = false;
	play->after_initials = next;
	screen_become(&play->screen, &initials_screen, 0);
}

void initials_ask(struct play *play, screen_call *next)
{
	if (play->result.initials_owed)
		initials_open(play, next);
	else
		next(play);
}
