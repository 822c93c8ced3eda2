/* The `warp` twist: foods come in pairs, and the head that eats one comes out of the other. */
#include "board.h"

#include <stddef.h>

int warp_foods_wanted(const struct rules *rules)
{
	return rules->foods + (rules_have_twist(rules, TWIST_WARP) && rules->foods % 2);
}

static int unused_pair(const struct game *game)
{
	bool is_used[FOODS_LYING_MAX / 2] = {0};
	int pair = 0;
	for (int i = 0; i < game->food_count; i++)
		is_used[game->items[i].pair] |= game->items[i].twin != CELL_NONE;
	while (is_used[pair])
		pair++;
	return pair;
}

void warp_pair_foods(struct game *game)
{
	struct item *single = NULL;
	for (struct item *food = game->items; food < game->items + game->food_count; food++) {
		if (food->twin != CELL_NONE)
			continue;
		if (single) {
			int pair = unused_pair(game);
			single->twin = food->cell;
			food->twin = single->cell;
			single->pair = food->pair = pair;
		}
		single = single ? NULL : food;
	}
}

void warp_tell_twin(struct game *game, const struct item *item, int cell)
{
	if (item->twin != CELL_NONE)
		game->items[game_item_at(game, item->twin) - game->items].twin = cell;
}

int warp_exit(const struct item *item)
{
	return item->twin == CELL_NONE ? item->cell : item->twin;
}

void warp_after_meal(struct game *game, int index, const struct item *food)
{
	if (food->twin == CELL_NONE)
		return;
	item_remove(game, food->twin);
	game->snakes[index].safe_in = game->step + 1;
}
