/* After a round of several snakes: the deciding moment again, then the points or the podium. */
#include "../coins.h"
#include "../party.h"
#include "../versus_view.h"
#include "play.h"

#define LAST_LOOK (700 * MILLISECOND)

static bool has_free_seat(const struct seats *seats)
{
	for (int i = 0; i < seats_people(seats); i++)
		if (!seats->seats[i].claimed || seats->seats[i].absent)
			return true;
	return false;
}

/* Steering works the menu, so it joins only those who have no button of their own to join with. */
static bool asks_to_join(const struct seats *seats, const struct action *action)
{
	bool shares_keyboard = action->device_kind == DEVICE_KEYBOARD &&
			       seats_find_sharing(seats, action) != NOBODY;
	if (shares_keyboard || action->device_kind == DEVICE_TOUCH ||
	    action->device_kind == DEVICE_MOUSE)
		return action->kind == ACTION_STEER ||
		       (shares_keyboard && action->controller.side &&
			action->kind == ACTION_CONFIRM);
	return action->kind == ACTION_CONFIRM || action->kind == ACTION_BUTTON ||
	       action->kind == ACTION_PAUSE;
}

/* Returns whether someone has joined, or has thought better of that. */
static bool change_seats(struct play *play, const struct action *action)
{
	const struct seats *seats = match_seats(play->match);
	struct session *session = play->screen.session;
	if (action->kind == ACTION_BACK)
		return match_undo_join(play->match, action);
	if (!play_people(play) || game_has_one_side(match_game(play->match)) ||
	    seats_find(seats, action->controller) != NOBODY || !asks_to_join(seats, action) ||
	    (has_free_seat(seats) && match_claim_seat(play->match, action) != NOBODY) ||
	    match_join(play->match, action) == NOBODY)
		return false;
	session_sound(session, SOUND_JOIN);
	play->versus.deaf_until = session->now + DOUBLE_PRESS;
	return true;
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	struct play *play = self;
	versus_note_presser(self, action, target);
	return change_seats(play, action) || play->screen.session->now < play->versus.deaf_until;
}

static const struct round_record *last_round(const struct play *play)
{
	return match_record_last(match_record(play->match));
}

static void describe_standings(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	const struct seats *seats = match_seats(play->match);
	versus_view_standings(play->match, last_round(play), view);
	if (play_people(play) && session_has_buttons(play->screen.session) &&
	    (play_people(play) < seats->count ||
	     (seats->count < SNAKES_MAX && !last_round(play)->level.rules.teams)))
		TEXT_SET(view->panel.lines[1], _("Anyone else: press a button to join"));
	menu_button(menu, _("Next round"), play_next_round);
	versus_add_ways_out(play, menu);
	hint_menu(self, view);
}

/* There is no way back, or one sore loser would end the match for everyone. */
static const struct screen_type standings_screen = {
	.name = "over",
	PLAY_CALLS,
	.describe = describe_standings,
	.act = act,
	.has_seats = true,
	.advance = result_advance,
};

/* With no credit the seats are worth keeping, so it waits here. */
static void play_again(void *self)
{
	const struct play *play = self;
	if (!play_people(play) || coins_buy_a_game(play->screen.session->coins))
		play_next_round(self);
}

static void play_next_garden(void *self)
{
	const struct play *play = self;
	struct session *session = play->screen.session;
	struct chosen_level next;
	struct seats seats = *match_seats(play->match);
	if (!chosen_level_take(session->chooser, &next,
			       level_id_builtin(LEVEL_GARDEN, play->result.next_garden)))
		return;
	party_set_rules(&next, TEAMS_TOGETHER, play->chosen.handicaps);
	play_open_earned(session, &next, &seats);
}

static void describe_ending(const struct play *play, const char *again, struct view *view,
			    struct menu *menu)
{
	bool is_earned = play->result.next_garden;
	if (result_offers_no_more(play, menu)) {
		hint_menu(&play->screen, view);
		return;
	}
	bool is_on_free_game = is_earned && play->screen.focus == 0;
	if (play_people(play) && !is_on_free_game && !coins_buy_a_game(play->screen.session->coins))
		TEXT_SET(view->panel.lines[1], "%s", _("Insert a coin"));
	if (is_earned)
		menu_button(menu, _("Next garden"), play_next_garden);
	menu_button(menu, again, play_again);
	menu_button(menu, _("Change players"), versus_change_players);
	menu_button(menu, _("Main menu"), screen_close);
	hint_menu(&play->screen, view);
	hint_credits(&play->screen, view);
}

static void describe_podium(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	const struct round_record *round = last_round(play);
	versus_view_podium(play->match, round, view);
	if (play_people(play) > seats_people(&round->seats))
		TEXT_SET(view->panel.lines[0], _("%s has joined"),
			 seat_name(false, play_people(play) - 1));
	describe_ending(play, _("Rematch"), view, menu);
}

static const struct screen_type podium_screen = {
	.name = "podium",
	PLAY_CALLS,
	.describe = describe_podium,
	.act = act,
	.has_seats = true,
	.back = screen_close,
	.advance = result_advance,
	.is_ending = true,
};

static void describe_together(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	bool is_cleared = match_game(play->match)->outcome == OUTCOME_WON;
	bool is_last = chosen_level_is_campaign(&play->chosen) &&
		       play->chosen.id.number == CAMPAIGN_LEVELS;
	play_describe(play, view, menu);
	TEXT_SET(view->panel.heading, "%s",
		 !is_cleared ? _("Game over")
		 : is_last   ? _("Campaign complete!")
			     : _("Level cleared!"));
	describe_ending(play, _("Play again"), view, menu);
}

static const struct screen_type together_screen = {
	.name = "over",
	PLAY_CALLS,
	.describe = describe_together,
	.act = act,
	.has_seats = true,
	.back = screen_close,
	.advance = result_advance,
	.is_ending = true,
};

void standings_show(void *self)
{
	struct play *play = self;
	struct session *session = play->screen.session;
	const struct round_record *round = last_round(play);
	const struct screen_type *type = game_has_one_side(match_game(play->match))
						 ? &together_screen
					 : match_is_over(play->match) ? &podium_screen
								      : &standings_screen;
	int winner = points_leader(&round->seats, &round->level.rules);
	match_destroy(play->versus.moment);
	play->versus.moment = NULL;
	if (play->screen.type->makes_sound) /* some are still pressing to dash, or to skip */
		play->versus.deaf_until = session->pressed_at + DOUBLE_PRESS;
	if (type == &podium_screen && winner != NOBODY && winner < play_people(play))
		session_sound(session, SOUND_WIN);
	screen_become(self, type, 0);
}

static void describe_moment(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	(void)menu;
	match_view_stage(play->versus.moment, 0, view);
	versus_view_moment(play->versus.moment, view);
	hint_add(self, view, HINT_CONFIRM, _("Skip"));
}

static bool act_in_moment(void *self, const struct action *action, struct view_target target)
{
	if (!act(self, action, target) && action->kind != ACTION_STEER)
		standings_show(self);
	return true;
}

static nanos advance_moment(void *self)
{
	struct play *play = self;
	struct session *session = play->screen.session;
	struct match *moment = play->versus.moment;
	while (match_step(moment, session->now))
		continue;
	session_sounds(session, match_take_sounds(moment, session->now));
	nanos ends = match_round_is_over(moment) ? match_settles_at(moment) + LAST_LOOK : NEVER;
	if (session->now < ends)
		return earlier(ends, match_deadline(moment, session->now));
	standings_show(play);
	return NEVER;
}

static const struct screen_type moment_screen = {
	.name = "moment",
	PLAY_CALLS,
	.describe = describe_moment,
	.act = act_in_moment,
	.has_seats = true,
	.advance = advance_moment,
	.makes_sound = true,
	.is_ending = true,
};

void moment_show(void *self)
{
	struct play *play = self;
	struct session *session = play->screen.session;
	if (!play_people(play) || game_has_one_side(match_game(play->match))) {
		standings_show(play);
		return;
	}
	play->versus.deaf_until = session->pressed_at + DOUBLE_PRESS;
	play->versus.moment = match_create_moment(play->match);
	match_run(play->versus.moment, session->now);
	screen_become(self, &moment_screen, -1);
}
