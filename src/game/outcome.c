/* When a game is over, and who has won it. */
#include "board.h"

static void declare(struct game *game, enum outcome outcome, int winner)
{
	game->outcome = outcome;
	game->winner = winner;
}

static void settle_one_side(struct game *game)
{
	int goal = game->level.rules.goal, out = 0;
	for (int i = 0; i < game->snake_count; i++)
		out += snake_is_out(&game->snakes[i]);
	if (goal && game->eaten >= goal)
		declare(game, OUTCOME_WON, 0);
	else if (game->level.rules.teams == TEAMS_TOGETHER ? out : out == game->snake_count)
		declare(game, OUTCOME_DIED, NOBODY);
}

static void settle_among_rivals(struct game *game)
{
	int first = NOBODY;
	for (int i = 0; i < game->snake_count; i++) {
		if (snake_is_out(&game->snakes[i]))
			continue;
		if (first == NOBODY)
			first = i;
		else if (are_rivals(game, first, i))
			return;
	}
	declare(game, first == NOBODY ? OUTCOME_DIED : OUTCOME_WON, first);
}

/* Of the sides that are still in; NOBODY if two are level. */
static int most_fruit(const struct game *game)
{
	int best = NOBODY, most = -1;
	for (int i = 0; i < game->snake_count; i++) {
		int eaten = game_team_eaten(game, i);
		if (snake_is_out(&game->snakes[i]) || eaten < most)
			continue;
		if (eaten > most)
			best = i;
		else if (best != NOBODY && are_rivals(game, best, i))
			best = NOBODY;
		most = eaten;
	}
	return best;
}

void outcome_settle(struct game *game)
{
	int64_t limit = game->level.rules.time * INT64_C(1000);
	bool has_one_side = game_has_one_side(game);
	if (has_one_side)
		settle_one_side(game);
	else
		settle_among_rivals(game);
	if (!game->outcome && limit && game->elapsed >= limit)
		declare(game, OUTCOME_TIME, has_one_side ? NOBODY : most_fruit(game));
}

/* A board that the hedges have closed on was not filled. */
void outcome_settle_if_full(struct game *game)
{
	if (game->food_count || !game_has_one_side(game) || game->closed_rings)
		return;
	bool is_any_on_board = false;
	for (int i = 0; i < game->snake_count; i++)
		is_any_on_board |= !game->snakes[i].crash;
	if (is_any_on_board)
		declare(game, OUTCOME_WON, 0);
}
