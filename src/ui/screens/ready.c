/* A game that is about to move: waiting for a press, or counting down. */
#include "../coins.h"
#include "play.h"

#include <string.h>

enum { COUNT_FROM = 3 };

#define ROUND_BEAT (800 * MILLISECOND)
#define RESUME_BEAT (400 * MILLISECOND)

static void describe_countdown(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	play_describe(play, view, menu);
	view->board.starting = true;
	view->board.name_tags = play_is_versus(play);
	TEXT_SET(view->countdown, "%d", play->count);
	hint_add(self, view, HINT_STEER, _("Steer"));
}

static nanos count_down(void *self)
{
	struct play *play = self;
	struct session *session = play->screen.session;
	nanos beats = (session->now - play->screen.since) / play->beat;
	if (beats >= COUNT_FROM) {
		session_sound(session, SOUND_GO);
		playing_show(play);
	} else if (play->count != COUNT_FROM - beats) {
		play->count = COUNT_FROM - (int)beats;
		session_sound(session, SOUND_COUNT);
	}
	return play->screen.since + (beats + 1) * play->beat;
}

/* A confirm that is still being pressed from the last screen does not pause. */
bool countdown_act(void *self, const struct action *action, struct view_target target)
{
	(void)target;
	playing_take_action(self, action);
	if (action->kind == ACTION_BACK || action->kind == ACTION_PAUSE ||
	    action->kind == ACTION_TAP)
		paused_show(self);
	return true;
}

static const struct screen_type countdown_screen = {
	.name = "countdown",
	PLAY_CALLS,
	.describe = describe_countdown,
	.act = countdown_act,
	.advance = count_down,
	.hidden = playing_interrupt,
	.makes_sound = true,
};

static void show_countdown(struct play *play, nanos beat)
{
	play->beat = beat;
	play->count = COUNT_FROM;
	session_sound(play->screen.session, SOUND_COUNT);
	screen_become(&play->screen, &countdown_screen, -1);
}

void countdown_resume(void *self)
{
	if (!play_people(self))
		playing_show(self);
	else if (play_pay(self))
		show_countdown(self, RESUME_BEAT);
}

void ready_start(void *self)
{
	if (!play_pay(self))
		return;
	if (play_is_versus(self))
		show_countdown(self, ROUND_BEAT);
	else
		playing_show(self);
}

void ready_play_again(void *self)
{
	struct play *play = self;
	play_restart(play);
	if (play_people(play) && coins_buy_a_game(play->screen.session->coins))
		countdown_resume(play);
}

/* A garden came from the map, unless it is the one that Play plays. */
static void go_back(void *self)
{
	const struct play *play = self;
	struct session *session = play->screen.session;
	bool is_from_map = chosen_level_is_campaign(&play->chosen) && !play_is_versus(play) &&
			   strcmp(play->chosen.id.text, session->visit->home.text) != 0;
	int garden = play->chosen.id.number;
	screen_close(self);
	if (is_from_map)
		campaign_open_at(session, garden, false);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	const struct level *level = &play->chosen.level;
	int goal = level->rules.goal;
	play_describe(play, view, menu);
	view->board.starting = true;
	view->board.name_tags = play_is_versus(play);
	TEXT_SET(view->panel.heading, "%s",
		 level->daily.date ? C_("level", daily_twist_name(level)) : _("Ready?"));
	if (play_is_versus(play))
		versus_describe_aim(play, view);
	else if (level->hint[0])
		TEXT_SET(view->panel.lines[0], "%s", C_("level", level->hint));
	else if (play->lesson.is_on)
		TEXT_SET(view->panel.lines[0], "%s", lesson_advice(play));
	else if (goal)
		TEXT_SET(view->panel.lines[0],
			 PLURAL("Eat %d to clear the level", "Eat %d to clear the level", goal),
			 goal);
	else
		TEXT_SET(view->panel.lines[0], _("Pick a direction to start"));
	if (!play->is_paid_for && !coins_buy_a_game(play->screen.session->coins)) {
		TEXT_SET(view->panel.heading, "%s", _("No credit"));
		TEXT_SET(view->panel.lines[0], "%s", _("Insert a coin"));
	}
	if (session_uses_pointer(play->screen.session)) {
		menu_button(menu, _("Start"), ready_start);
		menu_button(menu, _("Back"), go_back);
	}
	hint_add(self, view, HINT_STEER, _("Steer"));
	hint_add(self, view, HINT_CONFIRM, _("Start"));
	hint_add(self, view, HINT_BACK, _("Back"));
	hint_credits(self, view);
	/* A small screen has no room for hints. */
	if (coins_are_in(play->screen.session->coins) && !play->is_paid_for) {
		TEXT_APPEND(view->panel.lines[0], " · ", view->hints[0].control);
		TEXT_APPEND(view->panel.lines[0], " ", view->hints[0].effect);
	}
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	if (action->kind == ACTION_BACK || (action->kind == ACTION_TAP && target.item >= 0))
		return false;
	if (action->kind != ACTION_KEY) {
		playing_take_action(self, action);
		ready_start(self);
	}
	/* With no credit, the one button leads back. */
	if (!((struct play *)self)->is_paid_for &&
	    (action->kind == ACTION_CONFIRM || action->kind == ACTION_BUTTON))
		screen_close(self);
	return true;
}

static const struct screen_type ready_screen = {
	.name = "ready",
	PLAY_CALLS,
	.describe = describe,
	.act = act,
	.back = go_back,
};

void ready_show(void *self)
{
	screen_become(self, &ready_screen, 0);
	if (play_is_versus(self))
		versus_begin(self);
}
