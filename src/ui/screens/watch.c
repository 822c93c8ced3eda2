/* Watching a replay, with pause and fast-forward. */
#include "screens.h"

enum { SPEED_UP_MAX = 32 };

#define LAST_LOOK (3 * SECOND)

struct watch {
	struct screen screen;
	struct match *match;
	int best;
};

static void leave(void *self)
{
	struct session *session = screen_session(self);
	if (session->options.replay)
		session->quit = true;
	else
		screen_close(self);
}

static void adjust_speed(void *self, int step)
{
	struct match *match = ((struct watch *)self)->match;
	int speed = match_speed(match);
	match_set_speed(match, clamp_int(step > 0 ? speed * 2 : speed / 2, 1, SPEED_UP_MAX));
}

static void toggle_pause(void *self)
{
	struct watch *watch = self;
	(match_is_running(watch->match) ? match_halt : match_run)(watch->match,
								  watch->screen.session->now);
	screen_become(self, watch->screen.type, 0);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct watch *watch = self;
	const char *initials = match_script(watch->match)->initials;
	char speed[16];
	TEXT_SET(speed, "%d×", match_speed(watch->match));
	match_view_stage(watch->match, watch->best, view);
	char what[VIEW_TEXT_SIZE];
	TEXT_SET(what, _("Replay %s"), speed);
	TEXT_SET(view->caption, "%s", initials);
	TEXT_APPEND(view->caption, " · ", what);
	if (match_is_running(watch->match)) {
		view->pause_button = session_uses_pointer(watch->screen.session);
		hint_add(self, view, HINT_STEER, _("Speed"));
		hint_add(self, view, HINT_PAUSE, _("Pause"));
		hint_add(self, view, HINT_BACK, _("Back"));
		return;
	}
	TEXT_SET(view->panel.heading, _("Paused"));
	menu_button(menu, _("Resume"), toggle_pause);
	menu_selector(menu, _("Speed"), speed, adjust_speed);
	menu_button(menu, _("Stop watching"), leave);
	hint_menu(self, view);
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	const struct match *match = ((struct watch *)self)->match;
	bool toggles =
		action->kind == ACTION_PAUSE || (action->kind == ACTION_TAP && target.item < 0);
	if (action->kind == ACTION_BACK || action->kind == ACTION_KEY ||
	    (!match_is_running(match) && !toggles))
		return false;
	if (match_round_is_over(match))
		leave(self);
	else if (action->kind == ACTION_STEER)
		adjust_speed(self, action->direction == DIR_UP || action->direction == DIR_RIGHT
					   ? 1
					   : -1);
	else
		toggle_pause(self);
	return true;
}

static nanos advance(void *self)
{
	struct match *match = ((struct watch *)self)->match;
	struct session *session = screen_session(self);
	while (match_step(match, session->now)) {
		session->pressed_at = session->now; /* someone is watching */
		HOST(session, game_stepped, match_game(match));
		if (match_round_is_over(match))
			HOST(session, game_ended, match_game(match));
		if (match_game(match)->outcome == OUTCOME_WON)
			session_sound(session, SOUND_WIN);
	}
	session_sounds(session, match_take_sounds(match, session->now));
	nanos leave_at = match_round_is_over(match) ? match_settles_at(match) + LAST_LOOK : NEVER;
	if (session->now < leave_at)
		return earlier(leave_at, match_deadline(match, session->now));
	leave(self);
	return NEVER;
}

static void finish(void *self)
{
	match_destroy(((struct watch *)self)->match);
}

static const struct screen_type watch_screen = {
	.name = "replay",
	.describe = describe,
	.act = act,
	.back = leave,
	.advance = advance,
	.close = finish,
	.makes_sound = true,
};

bool watch_open(struct session *session, struct replay *replay, struct error *error)
{
	struct match *match = match_create_replay(replay, error);
	if (!match)
		return false;
	struct watch *watch = screen_open(session, &watch_screen, sizeof(*watch));
	watch->match = match;
	watch->best = best_score(session, &match_game(match)->level);
	match_run(match, session->now);
	screen_announce(session);
	HOST(session, game_stepped, match_game(match));
	return true;
}
