#include "trail.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

void trail_init(struct trail *trail, int cells)
{
	trail->cells = cells;
	trail->opens = allocate((size_t)cells + 1, sizeof(*trail->opens));
	trail->footprints = allocate((size_t)cells * 2, sizeof(*trail->footprints));
	trail->meals = allocate((size_t)cells + 1, sizeof(*trail->meals));
	trail->opens[cells] = INFINITE;
}

void trail_finish(struct trail *trail)
{
	free(trail->opens);
	free(trail->footprints);
	free(trail->meals);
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

static void start_afresh(struct trail *trail, int length, int growth, int solid)
{
	trail->length = length;
	trail->growth = growth;
	trail->solid = solid;
	trail->span = length + growth + solid;
	trail->steps = 0;
}

static void read_items(struct trail *trail, const struct game *game)
{
	const struct rules *rules = &game->level.rules;
	memset(trail->meals, 0, (size_t)trail->cells * sizeof(*trail->meals));
	for (const struct item *item = game->items; item < game->items + game->item_count; item++) {
		trail->meals[item->cell] = (struct meal){
			.growth = (uint8_t)(item_foods(item->kind) * rules->growth),
			.flips = item->kind == ITEM_FOOD && rules_have_twist(rules, TWIST_FLIP),
			.warps = item->twin != CELL_NONE,
			.twin = (uint16_t)item->twin,
		};
		if (item->kind == ITEM_POISON)
			trail->opens[item->cell] = INFINITE;
	}
}

void trail_read(struct trail *trail, const struct game *game, int snake)
{
	const struct snake *own = &game->snakes[snake];
	assert(level_cells(&game->level) == trail->cells && own->length <= trail->cells);
	start_afresh(trail, own->length, growth_of(trail, own), game->level.rules.solid_tail);
	for (int i = 0; i < own->length; i++) {
		struct segment segment = snake_segment(own, own->length - 1 - i);
		trail->footprints[i] =
			(struct footprint){.cell = segment.cell, .way = segment.heading};
	}

	memset(trail->opens, 0, (size_t)trail->cells * sizeof(*trail->opens));
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash)
			shut_body(trail, &game->snakes[i], i != snake);
	read_items(trail, game);
}

void trail_read_flipped(struct trail *trail, const struct trail *from)
{
	const struct footprint *head = trail_head(from);
	int length = trail_length(from), gone = trail_empty_by(from);
	start_afresh(trail, length, min_int(trail_growth(from), from->cells - length), from->solid);
	memcpy(trail->meals, from->meals, (size_t)trail->cells * sizeof(*trail->meals));
	for (int cell = 0; cell < trail->cells; cell++) {
		int opens = from->opens[cell];
		trail->opens[cell] =
			(uint16_t)(opens == INFINITE ? opens : max_int(opens - gone, 0));
	}
	for (int i = 0; i < length; i++) {
		enum direction way = direction_opposite(head[i ? 1 - i : 0].way);
		trail->footprints[i] =
			(struct footprint){.cell = head[-i].cell, .way = (uint8_t)way};
		trail->opens[head[-i].cell] = (uint16_t)(trail->span - (length - 1 - i));
	}
}

void trail_rewind(struct trail *trail, int steps)
{
	for (; trail->steps > steps; trail->steps--)
		trail->opens[trail_head(trail)->cell] = trail_head(trail)->opened;
}
