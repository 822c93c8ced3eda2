#include "wants.h"

#include "base/util.h"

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

/* Without a goal or a clock the game is to fill the board, and length is all that counts. */
static bool is_race(const struct rules *rules)
{
	return rules->goal || rules->time;
}

static int worth_of(const struct game *game, enum item_kind kind)
{
	const struct rules *rules = &game->level.rules;
	const struct snake *snake = &game->snakes[0];
	int across = rules->width + rules->height;
	switch (kind) {
	case ITEM_BONUS:
		return across;
	case ITEM_GOLD:
		return rules->goal - game->eaten == 1 ? 0 : across;
	case ITEM_SCISSORS:
		return is_race(rules) ? across * snake->length / level_cells(&game->level) : 0;
	case ITEM_LIFE:
		return snake->lives < LIVES_MAX ? across / 3 / snake->lives : 0;
	case ITEM_SHIELD:
		return snake->shields ? 0 : across / 8;
	default:
		return 0;
	}
}

struct prize wants_prize(const struct game *game, const uint16_t arrivals[])
{
	struct prize best = {.cell = CELL_NONE};
	for (int i = game->food_count; i < game->item_count; i++) {
		struct item item = game->items[i];
		struct prize prize = {item.cell, min_int(game_steps_left(game, item), INFINITE - 1),
				      worth_of(game, item.kind)};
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
	search_towards(&lookahead->search, &lookahead->floor, &lookahead->trail, food, INFINITE,
		       lookahead->distances);
	int spent = (int)(game->step - snake->combo_at);
	return max_int(lookahead->distances[snake->combo_cell] + COMBO_SLACK - spent, 0);
}

/* A flip's safety hangs on where the tail is, and a closing ring must be minded at every step. */
bool wants_dash(const struct game *game)
{
	const struct rules *rules = &game->level.rules;
	return game_can_dash(game, 0) && is_race(rules) &&
	       game->snakes[0].length >= LENGTH_AFTER_DASH_MIN + DASH_PRICE &&
	       !rules_have_twist(rules, TWIST_FLIP) && !game_closing_in(game);
}
