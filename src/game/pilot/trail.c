#include "trail.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

void trail_init(struct trail *trail, int cells)
{
	trail->cells = cells;
	trail->opens = allocate((size_t)cells + 1, sizeof(*trail->opens));
	trail->footprints = allocate((size_t)cells * 2, sizeof(*trail->footprints));
	trail->opens[cells] = INFINITE;
}

void trail_finish(struct trail *trail)
{
	free(trail->opens);
	free(trail->footprints);
}

/* Growth beyond a full board never happens, and would overflow the times. */
static int growth_of(const struct trail *trail, const struct snake *snake)
{
	return min_int(snake->growth, trail->cells - snake->length);
}

/* A rival may eat at any step, and then its tail stays. */
static void shut_body(struct trail *trail, const struct snake *snake, bool is_rival)
{
	int span = snake->length + growth_of(trail, snake) + trail->solid + is_rival;
	for (int i = 0; i < snake->length; i++)
		trail->opens[snake_segment(snake, i).cell] = (uint16_t)(span - i);
}

void trail_read(struct trail *trail, const struct game *game, int snake)
{
	const struct snake *own = &game->snakes[snake];
	assert(level_cells(&game->level) == trail->cells && own->length <= trail->cells);
	trail->length = own->length;
	trail->growth = growth_of(trail, own);
	trail->solid = game->level.rules.solid_tail;
	trail->span = trail->length + trail->growth + trail->solid;
	trail->steps = 0;
	for (int i = 0; i < own->length; i++) {
		struct segment segment = snake_segment(own, own->length - 1 - i);
		trail->footprints[i] =
			(struct footprint){.cell = segment.cell, .way = segment.heading};
	}

	memset(trail->opens, 0, (size_t)trail->cells * sizeof(*trail->opens));
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash)
			shut_body(trail, &game->snakes[i], i != snake);

	memset(&trail->foods, 0, sizeof(trail->foods));
	for (int i = 0; i < game->food_count; i++)
		cell_set_put(&trail->foods, game->items[i].cell, true);
}

void trail_rewind(struct trail *trail, int steps)
{
	for (; trail->steps > steps; trail->steps--)
		trail->opens[trail_head(trail)->cell] = trail_head(trail)->opened;
}
