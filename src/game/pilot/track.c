#include "track.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

void track_init(struct track *track, int cells)
{
	track->cells = cells;
	track->opens = allocate((size_t)cells + 1, sizeof(*track->opens));
	track->footprints = allocate((size_t)cells * 2, sizeof(*track->footprints));
	track->meals = allocate((size_t)cells + 1, sizeof(*track->meals));
	track->opens[cells] = INFINITE;
}

void track_finish(struct track *track)
{
	free(track->opens);
	free(track->footprints);
	free(track->meals);
}

/* Growth beyond a full board never happens, and would overflow the times. */
static int growth_of(const struct track *track, const struct snake *snake)
{
	return min_int(snake->growth, track->cells - snake->length);
}

/* A rival may eat at any step, and then its tail stays. */
static void shut_body(struct track *track, const struct snake *snake, bool is_rival,
		      const struct sight *sight)
{
	int span = snake->length + growth_of(track, snake) + track->solid + is_rival;
	for (int i = 0; i < snake->length; i++) {
		int cell = snake_segment(snake, i).cell;
		if (!is_rival || sight_has(sight, cell))
			track->opens[cell] = (uint16_t)(span - i);
	}
}

static void start_afresh(struct track *track, int length, int growth, int solid)
{
	track->length = length;
	track->growth = growth;
	track->solid = solid;
	track->span = length + growth + solid;
	track->steps = 0;
}

static void read_items(struct track *track, const struct game *game, const struct sight *sight)
{
	const struct rules *rules = &game->level.rules;
	memset(track->meals, 0, (size_t)track->cells * sizeof(*track->meals));
	for (const struct item *item = game->items; item < game->items + game->item_count; item++) {
		if (!sight_has(sight, item->cell))
			continue;
		track->meals[item->cell] = (struct meal){
			.growth = (uint8_t)(item_foods(item->kind) * rules->growth),
			.flips = item->kind == ITEM_FOOD && rules_have_twist(rules, TWIST_FLIP),
			.warps = item->twin != CELL_NONE,
			.twin = (uint16_t)item->twin,
		};
		if (item->kind == ITEM_POISON)
			track->opens[item->cell] = INFINITE;
	}
}

void track_read(struct track *track, const struct game *game, int snake, const struct sight *sight)
{
	const struct snake *own = &game->snakes[snake];
	assert(own->length <= track->cells);
	start_afresh(track, own->length, growth_of(track, own), game->level.rules.solid_tail);
	for (int i = 0; i < own->length; i++) {
		struct segment segment = snake_segment(own, own->length - 1 - i);
		track->footprints[i] =
			(struct footprint){.cell = segment.cell, .way = segment.heading};
	}

	memset(track->opens, 0, (size_t)track->cells * sizeof(*track->opens));
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash)
			shut_body(track, &game->snakes[i], i != snake, sight);
	read_items(track, game, sight);
}

void track_read_flipped(struct track *track, const struct track *from)
{
	const struct footprint *head = track_head(from);
	int length = track_length(from), gone = track_empty_by(from);
	start_afresh(track, length, min_int(track_growth(from), from->cells - length), from->solid);
	memcpy(track->meals, from->meals, (size_t)track->cells * sizeof(*track->meals));
	for (int cell = 0; cell < track->cells; cell++) {
		int opens = from->opens[cell];
		track->opens[cell] =
			(uint16_t)(opens == INFINITE ? opens : max_int(opens - gone, 0));
	}
	for (int i = 0; i < length; i++) {
		enum direction way = direction_opposite(head[i ? 1 - i : 0].way);
		track->footprints[i] =
			(struct footprint){.cell = head[-i].cell, .way = (uint8_t)way};
		track->opens[head[-i].cell] = (uint16_t)(track->span - (length - 1 - i));
	}
}

void track_rewind(struct track *track, int steps)
{
	for (; track->steps > steps; track->steps--)
		track->opens[track_head(track)->cell] = track_head(track)->opened;
}
