#include "wants.h"

#include "base/util.h"
#include "worth.h"

/* A dash that would leave less than this makes a stump of the snake. */
enum { LENGTH_AFTER_DASH_MIN = 4 };

int wants_food(const struct game *game, const uint16_t arrivals[], bool nearest, struct rng *rng)
{
	int target = game->items[rng_below(rng, game->food_count)].cell;
	for (int i = 0; i < game->food_count && nearest; i++)
		if (arrivals[game->items[i].cell] < arrivals[target])
			target = game->items[i].cell;
	return target;
}

struct prize wants_prize(const struct game *game, const uint16_t arrivals[])
{
	struct prize best = {.cell = CELL_NONE};
	for (int i = game->food_count; i < game->item_count; i++) {
		struct item item = game->items[i];
		struct prize prize = {item.cell, min_int(game_steps_left(game, item), INFINITE - 1),
				      item_worth(game, &game->snakes[0], item.kind).detour};
		if (prize.worth && arrivals[prize.cell] <= prize.due &&
		    (best.cell == CELL_NONE ||
		     prize.worth - arrivals[prize.cell] > best.worth - arrivals[best.cell]))
			best = prize;
	}
	return best;
}

int wants_meal_by(const struct game *game, struct lookahead *lookahead, int food)
{
	const struct snake *snake = &game->snakes[0];
	if (!game->level.rules.combo)
		return 0;
	search_towards(&lookahead->search, &lookahead->floor, &lookahead->track, food, INFINITE,
		       lookahead->distances);
	int spent = (int)(game->step - snake->combo_at);
	return max_int(lookahead->distances[snake->combo_cell] + COMBO_SLACK - spent, 0);
}

/* A flip's safety hangs on where the tail is, and a closing ring must be minded at every step. */
bool wants_dash(const struct game *game)
{
	const struct rules *rules = &game->level.rules;
	return game_can_dash(game, 0) && rules_are_race(rules) &&
	       game->snakes[0].length >= LENGTH_AFTER_DASH_MIN + DASH_PRICE &&
	       !rules_have_twist(rules, TWIST_FLIP) && !game_closing_in(game);
}
