/* The starting position. */
#include "board.h"

#include <stddef.h>
#include <string.h>

static bool is_free(const struct game *game, int cell)
{
	return cell != CELL_NONE && game->level.terrain[cell] == TERRAIN_FLOOR &&
	       cell_set_has(&game->vacant, cell);
}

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

static int free_run(const struct game *game, int cell, enum direction heading, int limit)
{
	int run = 0;
	while (run < limit && is_free(game, cell = level_move(&game->level, cell, heading)))
		run++;
	return run;
}

/* For a map with too few heads: the first place from `wish` on that has room ahead and, if other
 * snakes are there already, is in their part of the map. */
static struct start roomy_start(const struct game *game, struct start wish)
{
	int cells = level_cells(&game->level);
	for (int room = 4; room >= 0; room--) {
		for (int i = 0; i < cells * 4; i++) {
			struct start start = {(wish.cell + i / 4) % cells,
					      (wish.heading + (unsigned)i) % 4};
			if (is_free(game, start.cell) &&
			    (!game->snake_count || cell_set_has(&game->reachable, start.cell)) &&
			    free_run(game, start.cell, start.heading, room) == room)
				return start;
		}
	}
	return (struct start){CELL_NONE, DIR_NONE};
}

static bool add_head(struct game *game, int snake_count)
{
	const struct level *level = &game->level;
	int index = game->snake_count;
	struct start start = even_start(&level->rules, index, snake_count);
	if (index < level->start_count) {
		start = level->starts[index];
	} else if (level->has_map || !is_free(game, start.cell)) {
		if (index)
			items_survey(game);
		start = roomy_start(game, start);
	}
	if (start.cell == CELL_NONE)
		return false;

	struct snake *snake = &game->snakes[game->snake_count++];
	memset(snake, 0, offsetof(struct snake, ring));
	snake->length = 1;
	snake->growth = level->rules.length - 1;
	snake->ring[0] = segment_at(start.cell, start.heading);
	board_occupy(game, start.cell, index);
	return true;
}

static void lay_body(struct game *game, int index)
{
	struct snake *snake = &game->snakes[index];
	enum direction heading = snake_heading(snake);
	for (int cell = snake_head(snake); snake->growth; snake->growth--, snake->length++) {
		cell = level_neighbour(&game->level, cell, direction_opposite(heading));
		if (!is_free(game, cell))
			return;
		snake->ring[BOARD_CELLS_MAX - snake->length] = segment_at(cell, heading);
		board_occupy(game, cell, index);
	}
}

bool game_init(struct game *game, const struct level *level, uint64_t seed, int snake_count)
{
	assert(snake_count >= 1 && snake_count <= SNAKES_MAX);
	memset(game, 0, offsetof(struct game, snakes));
	memset(&game->vacant, 0xff, sizeof(game->vacant));
	game->level = *level;
	game->seed = game->rng.state = seed;
	game->winner = NOBODY;
	for (int i = 0; i < level->first_food_count && i < level->rules.foods; i++)
		item_put(game, ITEM_FOOD, level->first_foods[i]);
	while (game->snake_count < snake_count)
		if (!add_head(game, snake_count))
			return false;
	for (int i = 0; i < snake_count; i++)
		lay_body(game, i);
	game->event_count = 0;
	items_survey(game);
	items_renew(game, 0);
	return true;
}
