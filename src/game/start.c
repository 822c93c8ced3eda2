/* The starting position. */
#include "board.h"

#include <stddef.h>
#include <string.h>

/* A row each, evenly spaced; neighbours start from opposite sides. */
static struct start even_start(const struct rules *rules, int index, int count)
{
	if (count == 1)
		return (struct start){rules->height / 2 * rules->width + rules->width / 2,
				      DIR_RIGHT};
	int x = rules->width / 4, y = rules->height * (2 * index + 1) / (2 * count);
	if (index % 2)
		return (struct start){y * rules->width + rules->width - 1 - x, DIR_LEFT};
	return (struct start){y * rules->width + x, DIR_RIGHT};
}

struct start start_with_room(const struct game *game, struct start wish, int room,
			     const struct cell_set *allowed)
{
	int cells = level_cells(&game->level);
	for (int i = 0; i < cells * 4; i++) {
		struct start start = {(wish.cell + i / 4) % cells,
				      (wish.heading + (unsigned)i) % 4};
		if (board_is_free(game, start.cell) &&
		    (!allowed || cell_set_has(allowed, start.cell)) &&
		    terrain_free_run(game, start.cell, start.heading, room) == room)
			return start;
	}
	return (struct start){CELL_NONE, DIR_NONE};
}

/* For a map with too few heads: a place with room ahead that, if other snakes are there already,
 * is in their part of the map. */
static struct start roomy_start(const struct game *game, struct start wish)
{
	struct start start = {CELL_NONE, DIR_NONE};
	for (int room = 4; room >= 0 && start.cell == CELL_NONE; room--)
		start = start_with_room(game, wish, room,
					game->snake_count ? &game->reachable : NULL);
	return start;
}

static bool add_head(struct game *game, int snake_count)
{
	const struct level *level = &game->level;
	int index = game->snake_count;
	struct start start = even_start(&level->rules, index, snake_count);
	if (index < level->start_count) {
		start = level->starts[index];
	} else if (level->has_map || !board_is_free(game, start.cell)) {
		if (index)
			items_survey(game);
		start = roomy_start(game, start);
	}
	if (start.cell == CELL_NONE)
		return false;

	struct snake *snake = &game->snakes[game->snake_count++];
	memset(snake, 0, offsetof(struct snake, ring));
	snake->home = start;
	snake->lives = level->rules.lives;
	snake->shields = level->rules.shields[index];
	body_begin(game, index, start, level->rules.length);
	return true;
}

bool game_init(struct game *game, const struct level *level, uint64_t seed, int snake_count)
{
	assert(snake_count >= 1 && snake_count <= SNAKES_MAX);
	memset(game, 0, offsetof(struct game, snakes));
	memset(&game->vacant, 0xff, sizeof(game->vacant));
	game->level = *level;
	game->seed = game->rng.state = seed;
	game->winner = NOBODY;
	for (int i = 0; i < level->first_food_count && i < warp_foods_wanted(&level->rules); i++)
		item_put(game, ITEM_FOOD, level->first_foods[i]);
	for (int i = 0; i < level->pickup_count; i++)
		item_put(game, level->pickups[i].kind, level->pickups[i].cell);
	while (game->snake_count < snake_count)
		if (!add_head(game, snake_count))
			return false;
	for (int i = 0; i < snake_count; i++)
		body_lay(game, i);
	if (!level->rules.dead_ends)
		terrain_bar_dead_ends(game);
	items_survey(game);
	items_renew(game, 0);
	return true;
}
