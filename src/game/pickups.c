/* What eating each kind of item does. */
#include "board.h"

#include "base/util.h"

#include <limits.h>

static void cut_a_third(struct game *game, int snake)
{
	body_cut_tail(game, snake, game->snakes[snake].length / 3);
}

static void add_life(struct game *game, int snake)
{
	lives_add(game, snake, 1);
}

static void reverse_rivals(struct game *game, int snake)
{
	for (int i = 0; i < game->snake_count; i++)
		if (are_rivals(game, snake, i) && !game->snakes[i].crash)
			body_swap_ends(game, i);
}

static void slow_down(struct game *game, int snake)
{
	(void)snake;
	game->slow_until = game->step + SLOW_STEPS;
}

static void add_shield(struct game *game, int snake)
{
	game->snakes[snake].shields = min_int(game->snakes[snake].shields + 1, SHIELDS_MAX);
}

/* The bonus has only its points, and poison is a crash. */
static const struct {
	int foods;
	void (*effect)(struct game *game, int snake);
} kinds[ITEM_KINDS] = {
	[ITEM_FOOD] = {1, twists_after_meal}, [ITEM_GOLD] = {5, NULL},
	[ITEM_SCISSORS] = {0, cut_a_third},   [ITEM_LIFE] = {0, add_life},
	[ITEM_REVERSE] = {0, reverse_rivals}, [ITEM_SLOW] = {0, slow_down},
	[ITEM_SHIELD] = {0, add_shield},
};

int item_foods(enum item_kind kind)
{
	return kinds[kind].foods;
}

/* The shortest way goes round walls, but through snakes. */
static bool came_quickly(const struct game *game, const struct snake *snake, int cell)
{
	int too_few = (int)(game->step - snake->combo_at) - COMBO_SLACK - 1;
	struct cell_set too_near;
	if (too_few < 0)
		return true;
	terrain_flood(game, &snake->combo_cell, 1, too_few, &too_near);
	return !cell_set_has(&too_near, cell);
}

void meal_eat(struct game *game, int index, struct item item)
{
	const struct rules *rules = &game->level.rules;
	struct snake *snake = &game->snakes[index];
	int foods = item_foods(item.kind);
	if (foods && rules->combo)
		snake->multiplier = came_quickly(game, snake, item.cell)
					    ? min_int(snake->multiplier + 1, MULTIPLIER_MAX)
					    : 1;
	snake->combo_cell = snake_head(snake);
	snake->combo_at = game->step;

	int worth = item.kind == ITEM_BONUS ? rules->bonus_points : foods * rules->points;
	int points = min_int(worth * snake->multiplier, INT_MAX - snake->score);
	snake->score += points;
	snake->eaten += foods;
	game->eaten += foods;
	if (foods) /* the tail has stayed put once already */
		snake->growth = min_int(snake->growth + foods * rules->growth - 1, BOARD_CELLS_MAX);
	board_report(game, (struct event){EVENT_EAT, index, item, points});
	warp_after_meal(game, index, &item);
	if (kinds[item.kind].effect)
		kinds[item.kind].effect(game, index);
}
