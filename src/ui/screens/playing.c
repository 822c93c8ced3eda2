/* A game in motion, and paused. */
#include "play.h"

#define SURPRISE (600 * MILLISECOND)
/* A game that nobody starts shows first where its snakes begin. */
#define OPENING_REST (500 * MILLISECOND)

int playing_take_action(struct play *play, const struct action *action)
{
	int seat = action->kind == ACTION_KEY ? NOBODY : match_claim_seat(play->match, action);
	bool turned = view_turns_board(play->screen.session->picture, &play->chosen.level.rules);
	play->lesson.has_steered |= action->kind == ACTION_STEER;
	if (seat != NOBODY && action->kind == ACTION_STEER)
		match_steer(play->match, seat, direction_turned(action->direction, turned));
	return seat;
}

void playing_interrupt(void *self)
{
	if (play_people(self))
		paused_show(self);
}

static bool has_dash(const struct play *play)
{
	return match_game(play->match)->level.rules.dash && play_people(play) &&
	       !match_people_are_out(play->match);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	play_describe(play, view, menu);
	if (lesson_awaits_steering(play) && !view->notice[0])
		TEXT_SET(view->notice, "%s", lesson_advice(play));
	view->pause_button = session_uses_pointer(play->screen.session);
	if (play_people(play))
		hint_add(self, view, HINT_STEER, _("Steer"));
	if (lesson_awaits_steering(play))
		return;
	if (has_dash(play))
		hint_add(self, view, HINT_CONFIRM, _("Dash"));
	if (has_dash(play) && play->screen.session->device_kind == DEVICE_REMOTE)
		hint_add(self, view, HINT_BACK, _("Pause"));
	else if (!has_dash(play) || !view->pause_button)
		hint_add(self, view, HINT_PAUSE, _("Pause"));
}

/* False if the press is no dash. */
static bool dash(struct play *play, struct action action, struct view_target target)
{
	action = action_for_seats(action);
	if (action.kind != ACTION_CONFIRM && action.kind != ACTION_BUTTON &&
	    (action.kind != ACTION_TAP || target.item == TARGET_PAUSE_BUTTON))
		return false;
	int seat = match_claim_seat(play->match, &action);
	if (seat != NOBODY && !lesson_awaits_steering(play))
		match_dash(play->match, seat);
	return true;
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	struct play *play = self;
	/* A newcomer who taps to steer is better off with the advice than with a pause. */
	if (lesson_awaits_steering(play) && action->kind == ACTION_TAP &&
	    target.item != TARGET_PAUSE_BUTTON)
		return true;
	if (has_dash(play) ? dash(play, *action, target) : action->kind == ACTION_LONG_PRESS)
		return true;
	int seat = playing_take_action(play, action);
	if (action->kind == ACTION_STEER || action->kind == ACTION_KEY)
		return true;
	/* Those who are out, or only watching, do not stop the others by thumping a button. */
	bool is_thump = action->kind == ACTION_CONFIRM || action->kind == ACTION_BUTTON ||
			action->kind == ACTION_LONG_PRESS;
	bool is_bystander = play_people(play) > 1 && !match_people_are_out(play->match) &&
			    (seat == NOBODY || match_game(play->match)->snakes[seat].crash);
	if (!is_thump || !(is_bystander || lesson_awaits_steering(play)))
		paused_show(play);
	return true;
}

/* Something has happened to a snake that its player did not ask for. */
static bool is_jolt(const struct game *game, const struct event *event)
{
	return event->kind == EVENT_CRASH || event->kind == EVENT_DEFLECT ||
	       (event->kind == EVENT_SWAP && !rules_have_twist(&game->level.rules, TWIST_FLIP));
}

static void rumble_for_jolts(const struct play *play)
{
	const struct game *game = match_game(play->match);
	for (int i = 0; i < game->event_count; i++) {
		if (!is_jolt(game, &game->events[i]))
			continue;
		const struct seat *seat = &match_seats(play->match)->seats[game->events[i].snake];
		if (seat->claimed && !seat->absent)
			HOST(play->screen.session, rumble, seat->controller.device);
	}
}

/* With lives to lose, a lone player gets time to find the snake again. */
static bool has_just_returned(const struct play *play)
{
	const struct game *game = match_game(play->match);
	for (int i = 0; i < game->event_count; i++)
		if (game->events[i].kind == EVENT_RETURN)
			return match_is_solo(play->match) && !game->outcome &&
			       game->level.rules.lives != LIVES_ENDLESS;
	return false;
}

static nanos advance(void *self)
{
	struct play *play = self;
	struct session *session = play->screen.session;
	while (!lesson_stops_game(play) && match_step(play->match, session->now)) {
		HOST(session, game_stepped, match_game(play->match));
		ghost_follow(&play->ghost, match_game(play->match)->step);
		rumble_for_jolts(play);
		if (has_just_returned(play)) {
			match_halt(play->match, session->now);
			countdown_resume(play);
		}
	}
	session_sounds(session, match_take_sounds(play->match, session->now));
	if (match_round_is_over(play->match))
		result_await(play);
	return match_deadline(play->match, session->now);
}

static const struct screen_type played_screen = {
	.name = "playing",
	PLAY_CALLS,
	.describe = describe,
	.act = act,
	.advance = advance,
	.hidden = playing_interrupt,
	.patience = 30 * SECOND,
	.abandoned = paused_show,
	.hears_long_press = true,
	.makes_sound = true,
};

/* Nobody presses anything while the computer plays, and that is no reason to stop. */
static const struct screen_type watched_screen = {
	.name = "playing",
	PLAY_CALLS,
	.describe = describe,
	.act = act,
	.advance = advance,
	.patience = NEVER,
	.makes_sound = true,
};

void playing_show(void *self)
{
	struct play *play = self;
	match_go_on_without_absent(play->match);
	bool rests = !play_people(play) && !match_game(play->match)->step;
	match_run(play->match, play->screen.session->now + (rests ? OPENING_REST : 0));
	screen_become(self, play_people(play) ? &played_screen : &watched_screen, -1);
}

static void start_over(void *self)
{
	play_end_round(self);
	initials_ask(self, play_restart);
}

static void give_up(void *self)
{
	play_leave(self);
	initials_ask(self, screen_close);
}

static void describe_paused(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	play_describe(play, view, menu);
	TEXT_SET(view->panel.heading, _("Paused"));
	if (seats_first_absent(match_seats(play->match)) != NOBODY)
		TEXT_SET(view->panel.lines[0], _("Your controller is gone"));
	if (play_is_versus(play)) {
		versus_describe_paused(play, view, menu);
	} else {
		menu_button(menu, _("Resume"), countdown_resume);
		menu_button(menu, _("Restart"), start_over);
		menu_button(menu, _("Main menu"), give_up);
	}
	menu_quit_button(menu, self);
	hint_menu(self, view);
}

static bool act_paused(void *self, const struct action *action, struct view_target target)
{
	struct play *play = self;
	if (seats_are_reserved_for(match_seats(play->match), action))
		match_claim_seat(play->match, action);
	versus_note_presser(play, action, target);
	if (seats_first_absent(match_seats(play->match)) != NOBODY) {
		match_claim_seat(play->match, action);
		/* The others did not ask for this pause, and are still steering. */
		if (action->kind == ACTION_STEER &&
		    play->screen.session->now < play->screen.since + SURPRISE)
			return true;
	}
	if (action->kind != ACTION_PAUSE && (action->kind != ACTION_TAP || target.item >= 0))
		return false;
	countdown_resume(play);
	return true;
}

static const struct screen_type paused_screen = {
	.name = "paused",
	PLAY_CALLS,
	.describe = describe_paused,
	.act = act_paused,
	.back = countdown_resume,
};

void paused_show(void *self)
{
	struct play *play = self;
	match_halt(play->match, play->screen.session->now);
	play_keep(play);
	screen_become(self, &paused_screen, 0);
}
