/* What the twists do after a step. The longer ones have files of their own: warp.c and dark.c. */
#include "board.h"

#include "base/util.h"

/* Nothing deadly appears within this many steps of a head. */
enum { TIME_TO_TURN = 4 };
enum { POISON_SPREAD = 2 };

static bool is_plain_floor(const struct game *game, int cell)
{
	const struct item *item = game_item_at(game, cell);
	for (int i = 0; i < game->level.portal_count; i++)
		if (game->level.portals[i].exit == cell)
			return false;
	return board_is_floor(game, cell) && !(item && item->kind == ITEM_POISON);
}

/* With plain floor all round it, an obstacle seals nothing off and makes no dead end. */
static bool suits_obstacle(const struct game *game, int cell, const struct cell_set *near_heads)
{
	if (!board_is_free(game, cell) || !cell_set_has(&game->reachable, cell) ||
	    cell_set_has(near_heads, cell) || level_ring(&game->level, cell) == 0)
		return false;
	for (int i = 0; i < 9; i++)
		if (!is_plain_floor(game, cell + (i / 3 - 1) * game->level.rules.width + i % 3 - 1))
			return false;
	return true;
}

/* A cell in `area`, or CELL_NONE. */
static int pick_obstacle_cell(struct game *game, struct rect area)
{
	const struct level *level = &game->level;
	struct cell_set near_heads = {0};
	int count = area.width * area.height, first = rng_below(&game->rng, count);
	terrain_flood_from_heads(game, TIME_TO_TURN, &near_heads);
	for (int i = first; i < first + count; i++) {
		struct point at = {area.x + i % area.width, area.y + i % count / area.width};
		if (level_contains(level, at) &&
		    suits_obstacle(game, level_cell(level, at), &near_heads))
			return level_cell(level, at);
	}
	return CELL_NONE;
}

static struct rect whole_board(const struct game *game)
{
	return (struct rect){0, 0, game->level.rules.width, game->level.rules.height};
}

static void raise_stones(struct game *game)
{
	for (int i = 0, count = game->event_count; i < count; i++) {
		if (game->events[i].kind != EVENT_EAT || game->events[i].item.kind != ITEM_FOOD)
			continue;
		int cell = pick_obstacle_cell(game, whole_board(game));
		if (cell != CELL_NONE)
			terrain_raise_stone(game, cell);
	}
}

/* One for each new food, as near it as is fair. The oldest make way. */
static void drop_poison(struct game *game)
{
	int most = min_int(game->level.rules.foods + 2, POISONS_MAX);
	for (int i = game->food_count - 1; i >= max_int(game->food_count - most, 0); i--) {
		if (game->items[i].step != game->step)
			return;
		struct point at = level_point(&game->level, game->items[i].cell);
		int cell = pick_obstacle_cell(
			game, (struct rect){at.x - POISON_SPREAD, at.y - POISON_SPREAD,
					    2 * POISON_SPREAD + 1, 2 * POISON_SPREAD + 1});
		if (cell == CELL_NONE)
			cell = pick_obstacle_cell(game, whole_board(game));
		if (cell != CELL_NONE && items_count(game, ITEM_POISON, ITEM_KINDS) == most)
			item_remove(game, game_item(game, ITEM_POISON).cell);
		item_drop_at(game, ITEM_POISON, cell, 0);
	}
}

static void walk(struct game *game, struct item *food, enum direction heading, int cell)
{
	warp_tell_twin(game, food, cell);
	cell_set_put(&game->vacant, food->cell, true);
	cell_set_put(&game->vacant, cell, false);
	food->from = food->cell;
	food->cell = cell;
	food->heading = heading;
	food->moved_at = game->step;
}

/* Straight on where it can, so that a player can head it off. Right by a head it freezes. */
static void move_foods(struct game *game)
{
	struct cell_set near_heads = {0};
	if (game->step % RUNAWAY_EVERY)
		return;
	terrain_flood_from_heads(game, 1, &near_heads);
	for (struct item *food = game->items; food < game->items + game->food_count; food++) {
		if (food->step == game->step || cell_set_has(&near_heads, food->cell))
			continue;
		int side = rng_below(&game->rng, 2) * 2 - 1;
		enum direction heading = food->heading != DIR_NONE
						 ? food->heading
						 : (enum direction)rng_below(&game->rng, DIR_NONE);
		const int turns[] = {0, side, -side, 2};
		for (int i = 0; i < COUNT_OF(turns) && food->moved_at != game->step; i++) {
			enum direction way = direction_turned(heading, turns[i]);
			int cell = level_neighbour(&game->level, food->cell, way);
			if (board_takes_food(game, cell))
				walk(game, food, way, cell);
		}
	}
}

static const struct {
	void (*after_meal)(struct game *game, int snake);
	void (*after_drops)(struct game *game);
} twists[TWIST_KINDS] = {
	[TWIST_STONES] = {.after_drops = raise_stones},
	[TWIST_WARP] = {.after_drops = warp_pair_foods},
	[TWIST_POISON] = {.after_drops = drop_poison},
	[TWIST_FLIP] = {.after_meal = body_swap_ends},
	[TWIST_RUNAWAY] = {.after_drops = move_foods},
};

void twists_after_meal(struct game *game, int index)
{
	for (enum twist twist = 0; twist < TWIST_KINDS; twist++)
		if (rules_have_twist(&game->level.rules, twist) && twists[twist].after_meal)
			twists[twist].after_meal(game, index);
}

void twists_after_drops(struct game *game)
{
	for (enum twist twist = 0; twist < TWIST_KINDS; twist++)
		if (rules_have_twist(&game->level.rules, twist) && twists[twist].after_drops)
			twists[twist].after_drops(game);
}
