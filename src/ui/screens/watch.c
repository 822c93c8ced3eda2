/* Watching a replay or a match, with pause and fast-forward. */
#include "../versus_view.h"
#include "screens.h"

enum { SPEED_UP_MAX = 32 };

#define LAST_LOOK (3 * SECOND)
#define ROUND_LAST_LOOK SECOND
#define STANDINGS_TIME (3 * SECOND)

struct watch {
	struct screen screen;
	struct match *match;
	int best;
	struct match_record record; /* empty for a replay */
	int round, speed;
};

static void show_round(struct watch *watch, int round);
static screen_call show_points;

static void leave(void *self)
{
	struct session *session = screen_session(self);
	if (session->top->is_whole_run)
		session->quit = true;
	else
		screen_close(self);
}

static void adjust_speed(void *self, int step)
{
	struct watch *watch = self;
	int speed = match_speed(watch->match);
	watch->speed = clamp_int(step > 0 ? speed * 2 : speed / 2, 1, SPEED_UP_MAX);
	match_set_speed(watch->match, watch->speed);
}

static void adjust_round(void *self, int step)
{
	struct watch *watch = self;
	int focus = watch->screen.focus;
	show_round(watch, wrap_int(watch->round + step, watch->record.count));
	match_halt(watch->match, watch->screen.session->now);
	watch->screen.focus = focus;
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
	char speed[16], round[16];
	TEXT_SET(round, "%d / %d", watch->round + 1, watch->record.count);
	TEXT_SET(speed, "%d×", match_speed(watch->match));
	match_view_stage(watch->match, watch->best, view);
	char what[VIEW_TEXT_SIZE];
	TEXT_SET(what, _("Replay %s"), speed);
	TEXT_SET(view->caption, "%s",
		 watch->record.count ? round : match_script(watch->match)->initials);
	TEXT_APPEND(view->caption, " · ", what);
	view->caption_is_vital = match_is_running(watch->match);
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
	if (watch->record.count > 1)
		menu_selector(menu, _("Round"), round, adjust_round);
	menu_button(menu, _("Stop watching"), leave);
	hint_menu(self, view);
}

static void go_on(void *self)
{
	(game_has_one_side(match_game(((struct watch *)self)->match)) ? leave : show_points)(self);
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
		go_on(self);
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
	nanos look = game_has_one_side(match_game(match)) ? LAST_LOOK : ROUND_LAST_LOOK;
	nanos ends = match_round_is_over(match) ? match_settles_at(match) + look : NEVER;
	if (session->now < ends)
		return earlier(ends, match_deadline(match, session->now));
	go_on(self);
	return NEVER;
}

static void finish(void *self)
{
	struct watch *watch = self;
	match_destroy(watch->match);
	match_record_finish(&watch->record);
}

static const struct screen_type watch_screen = {
	.name = "replay",
	.describe = describe,
	.act = act,
	.back = leave,
	.advance = advance,
	.device_changed = screen_pass_device_down,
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
	watch->best = best_score(session->chooser, &match_game(match)->level);
	match_run(match, session->now);
	screen_announce(session);
	HOST(session, game_stepped, match_game(match));
	return true;
}

static void show_round(struct watch *watch, int round)
{
	struct session *session = watch->screen.session;
	match_destroy(watch->match);
	watch->round = round;
	watch->match = match_create_playback(&watch->record.rounds[round], &(struct error){0});
	assert(watch->match); /* it has been verified */
	match_set_speed(watch->match, watch->speed);
	match_run(watch->match, session->now);
	screen_become(&watch->screen, &watch_screen, 0);
	HOST(session, game_stepped, match_game(watch->match));
}

static bool is_at_last_round(const struct watch *watch)
{
	return watch->round == watch->record.count - 1;
}

static void show_next_round(void *self)
{
	struct watch *watch = self;
	show_round(watch, watch->round + 1);
}

static void describe_points(const void *self, struct view *view, struct menu *menu)
{
	const struct watch *watch = self;
	bool is_last = is_at_last_round(watch);
	(is_last ? versus_view_podium
		 : versus_view_standings)(watch->match, &watch->record.rounds[watch->round], view);
	if (is_last)
		TEXT_SET(view->panel.lines[0], _("Verified: the moves give this result"));
	else
		menu_button(menu, _("Next round"), show_next_round);
	menu_button(menu, _("Stop watching"), leave);
	hint_menu(self, view);
}

static nanos advance_points(void *self)
{
	const struct watch *watch = self;
	nanos ends = is_at_last_round(watch) ? NEVER : screen_idle_since(self) + STANDINGS_TIME;
	if (watch->screen.session->now < ends)
		return ends;
	show_next_round(self);
	return NEVER;
}

static const struct screen_type points_screen = {
	.name = "replay",
	.describe = describe_points,
	.back = leave,
	.advance = advance_points,
	.device_changed = screen_pass_device_down,
	.close = finish,
};

static void show_points(void *self)
{
	screen_become(self, &points_screen, 0);
}

void watch_open_match(struct session *session, struct match_record *record)
{
	struct watch *watch = screen_open(session, NULL, sizeof(*watch));
	watch->record = *record;
	*record = (struct match_record){0};
	watch->speed = 1;
	show_round(watch, 0);
}
