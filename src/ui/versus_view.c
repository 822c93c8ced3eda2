#include "versus_view.h"

#include "base/language.h"
#include "base/text.h"
#include "match_view.h"

int versus_view_side(const struct seats *seats, const struct rules *rules, int seat,
		     char name[VIEW_WORD_SIZE])
{
	int members = 0;
	name[0] = '\0';
	for (int i = 0; i < seats->count; i++) {
		if (rules_are_rivals(rules, i, seat))
			continue;
		text_append(name, VIEW_WORD_SIZE, " + ", seats_name(seats, i));
		members++;
	}
	return members;
}

void versus_view_aim(const struct rules *rules, int snake_count, char line[VIEW_TEXT_SIZE])
{
	int target = points_target(rules, snake_count);
	if (rules->teams == TEAMS_TOGETHER)
		text_copy(line, VIEW_TEXT_SIZE, _("You share the lives and the goal"));
	else if (points_are_for_fruit(rules))
		text_copy(line, VIEW_TEXT_SIZE, _("The most fruit wins"));
	else
		text_format(line, VIEW_TEXT_SIZE, _("Outlive rivals for points. First to %d"),
			    target);
}

static void describe_crash(const struct snake *snake, const struct seats *seats,
			   struct view_seat *seat)
{
	if (snake->crash == CRASH_SNAKE && snake->crashed_into != NOBODY) {
		seat->hit = snake->crashed_into;
		/* Translators: this snake ran into that player's. */
		TEXT_SET(seat->detail, _("Hit %s"), seats_name(seats, seat->hit));
	} else {
		TEXT_SET(seat->detail, "%s",
			 snake->crash == CRASH_SELF	? _("Bit itself")
			 : snake->crash == CRASH_POISON ? _("Ate poison")
							: _("Hit a wall"));
	}
}

static bool is_longest(const struct game *game, int snake)
{
	for (int i = 0; i < game->snake_count; i++)
		if (i != snake && !game->snakes[i].crash &&
		    game->snakes[i].length >= game->snakes[snake].length)
			return false;
	return !game->snakes[snake].crash && !game_has_one_side(game);
}

/* Those who have just joined have no snake yet. */
static void describe_seats(const struct seats *seats, const struct game *game, struct view *view)
{
	const struct rules *rules = &game->level.rules;
	bool is_for_fruit = points_are_for_fruit(rules) || game_has_one_side(game);
	view->seat_count = seats->count;
	view->target = is_for_fruit ? 0 : points_target(rules, seats->count);
	for (int i = 0; i < seats->count; i++) {
		struct view_seat *seat = &view->seats[i];
		*seat = (struct view_seat){.taken = true,
					   .points =
						   is_for_fruit ? 0 : seat_total(&seats->seats[i]),
					   .earned = is_for_fruit ? 0 : seats->seats[i].earned,
					   .hit = NOBODY,
					   .place = points_place(seats, rules, i)};
		TEXT_SET(seat->name, "%s", seats_name(seats, i));
		if (i >= game->snake_count)
			continue;
		const struct snake *snake = &game->snakes[i];
		if (is_for_fruit)
			seat->points =
				game_has_one_side(game) ? snake->eaten : game_team_eaten(game, i);
		seat->out = snake->crash;
		seat->length = snake->length;
		seat->shields = snake->crash ? 0 : snake->shields;
		seat->is_longest = is_longest(game, i);
		if (snake->crash)
			describe_crash(snake, seats, seat);
		else
			TEXT_SET(seat->detail, _("Length %d"), snake->length);
	}
}

void versus_view_cards(const struct match *match, struct view *view)
{
	describe_seats(match_seats(match), view->board.game, view);
	match_view_add_time(view);
	if (!game_has_one_side(view->board.game)) {
		view->board.won_at = 0; /* the confetti is for the podium */
		return;
	}
	match_view_add_goal(view);
	match_view_add_lives(view);
}

void versus_view_moment(const struct match *moment, struct view *view)
{
	const struct game *game = match_game(moment);
	for (int i = 0; match_round_is_over(moment) && i < game->snake_count; i++) {
		char crash[VIEW_TEXT_SIZE];
		TEXT_SET(crash, "%s: %s", view->seats[i].name, view->seats[i].detail);
		if (snake_is_out(&game->snakes[i]) && game->snakes[i].crash_step == game->step)
			TEXT_APPEND(view->invitation, " · ", crash);
	}
	if (!view->invitation[0])
		TEXT_SET(view->invitation, _("The deciding moment"));
}

static void describe_page(const struct match *match, const struct seats *seats, struct view *view)
{
	view->form = FORM_PAGE;
	match_describe(match, &view->board, view->now);
	view->board.won_at = 0;
	describe_seats(seats, view->board.game, view);
}

static void name_winner(const struct round_record *round, int winner, const char *of_one,
			const char *of_team, struct view *view)
{
	const struct rules *rules = &round->level.rules;
	char name[VIEW_WORD_SIZE];
	if (winner == NOBODY) {
		TEXT_SET(view->panel.heading, _("A draw"));
		return;
	}
	int members = versus_view_side(&round->seats, rules, winner, name);
	TEXT_SET(view->panel.heading, members > 1 ? of_team : of_one, name);
}

void versus_view_standings(const struct match *match, const struct round_record *round,
			   struct view *view)
{
	const struct seats *seats = match_seats(match);
	const struct rules *rules = &round->level.rules;
	describe_page(match, seats, view);
	view->seating = SEATING_STANDINGS;
	/* Translators: "win" is for a team, such as "P1 + P2". */
	name_winner(round, points_round_leader(&round->seats, rules), _("%s wins the round"),
		    _("%s win the round"), view);
	for (int i = 0; i < seats->count; i++) {
		bool is_new = i >= seats_people(&round->seats) && i < seats_people(seats);
		view->seats[i].out &= !is_new;
		if (is_new)
			TEXT_SET(view->seats[i].detail, _("Has joined"));
	}
	if (points_leader(seats, rules) == NOBODY) {
		for (int i = 0; i < seats->count; i++)
			if (seat_total(&seats->seats[i]) >= points_target(rules, seats->count))
				TEXT_SET(view->panel.lines[0], _("A tie at the top: play on!"));
	}
	if (!view->panel.lines[0][0])
		versus_view_aim(rules, seats->count, view->panel.lines[0]);
}

void versus_view_podium(const struct match *match, const struct round_record *round,
			struct view *view)
{
	const struct rules *rules = &round->level.rules;
	int winner = points_leader(&round->seats, rules), people = seats_people(&round->seats);
	describe_page(match, &round->seats, view);
	view->seating = SEATING_PODIUM;
	name_winner(round, winner, _("%s wins the match!"), _("%s win the match!"), view);
	if (winner != NOBODY && (winner < people || !people)) /* a bot's win is nothing to cheer */
		view->board.won_at = view->since;
	/* After a tie-break, the fruit of the last round is not what decided it. */
	for (int i = 0; !view->target && i < round->seats.count; i++)
		if (round->seats.seats[i].points || !view->board.game->outcome)
			view->target = points_target(rules, round->seats.count);
	for (int i = 0; i < round->seats.count; i++) {
		view->seats[i].detail[0] = '\0';
		if (view->target)
			view->seats[i].points = seat_total(&round->seats.seats[i]);
	}
}
