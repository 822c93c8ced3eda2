#include "match/points.h"

#include "base/util.h"

#include <limits.h>

/* So many clear wins take a match. */
enum { WINS_TO_TARGET = 3 };

int points_target(const struct rules *rules, int snake_count)
{
	int rivals = 0;
	for (int i = 0; i < snake_count; i++)
		rivals += rules_are_rivals(rules, 0, i);
	return points_are_for_fruit(rules) ? 1 : WINS_TO_TARGET * rivals;
}

static int survivors_merit(const struct game *game, int snake)
{
	const struct rules *rules = &game->level.rules;
	if (game->outcome == OUTCOME_WON && !rules_are_rivals(rules, snake, game->winner))
		return INT_MAX;
	return rules->time || rules->goal ? game_team_eaten(game, snake)
					  : game->snakes[snake].length;
}

/* A greater one has outlived a lesser. */
static int64_t lifetime(const struct game *game, int snake, bool is_over)
{
	if (snake_is_out(&game->snakes[snake]))
		return game->snakes[snake].crash_step;
	return (int64_t)UINT32_MAX + (is_over ? survivors_merit(game, snake) : 0);
}

void points_award(struct seats *seats, const struct game *game, bool is_over)
{
	const struct rules *rules = &game->level.rules;
	int64_t lifetimes[SNAKES_MAX], of_side[SNAKES_MAX] = {0};
	for (int i = 0; i < game->snake_count; i++) {
		lifetimes[i] = lifetime(game, i, is_over);
		if (lifetimes[i] > of_side[rules_team(rules, i)])
			of_side[rules_team(rules, i)] = lifetimes[i];
	}
	for (int i = 0; i < game->snake_count; i++) {
		seats->seats[i].earned = 0;
		for (int j = 0; j < game->snake_count; j++)
			seats->seats[i].earned += rules_are_rivals(rules, i, j) &&
						  lifetimes[j] < of_side[rules_team(rules, i)];
	}
}

static int leader_by(const struct seats *seats, const struct rules *rules,
		     int (*measure)(const struct seat *seat))
{
	int best = 0;
	for (int i = 1; i < seats->count; i++)
		if (measure(&seats->seats[i]) > measure(&seats->seats[best]))
			best = i;
	for (int i = best + 1; i < seats->count; i++)
		if (rules_are_rivals(rules, best, i) &&
		    measure(&seats->seats[i]) == measure(&seats->seats[best]))
			return NOBODY;
	return best;
}

static int seat_earned(const struct seat *seat)
{
	return seat->earned;
}

int points_round_leader(const struct seats *seats, const struct rules *rules)
{
	return leader_by(seats, rules, seat_earned);
}

int points_leader(const struct seats *seats, const struct rules *rules)
{
	return leader_by(seats, rules, seat_total);
}

int points_place(const struct seats *seats, const struct rules *rules, int seat)
{
	unsigned sides_ahead = 0;
	for (int i = 0; i < seats->count; i++)
		if (seat_total(&seats->seats[i]) > seat_total(&seats->seats[seat]))
			sides_ahead |= 1U << rules_team(rules, i);
	return __builtin_popcount(sides_ahead);
}

bool points_end_match(const struct seats *seats, const struct rules *rules, int rounds)
{
	int leader = points_leader(seats, rules);
	return rounds >= MATCH_ROUNDS_MAX ||
	       (leader != NOBODY &&
		seat_total(&seats->seats[leader]) >= points_target(rules, seats->count));
}

int points_for_newcomer(const struct seats *seats)
{
	int least = INT_MAX;
	for (int i = 0; i < seats->count; i++)
		least = min_int(least, seat_total(&seats->seats[i]));
	return least;
}
