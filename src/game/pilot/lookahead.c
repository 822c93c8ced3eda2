#include "lookahead.h"

#include "base/util.h"

#include <limits.h>
#include <stdlib.h>

/* The steps allowed for leaving a closing ring from a cell with no way inwards. */
enum { RING_DETOUR = 2 };

void lookahead_init(struct lookahead *lookahead, const struct game *game, int snake)
{
	int cells = level_cells(&game->level);
	lookahead->snake = snake;
	/* Seeded by what is on show, so that games differ. */
	lookahead->rng.state = hash_add(game_checksum(game), (uint32_t)snake);
	lookahead->growth = game->level.rules.growth;
	lookahead->terrain_changes = -1;
	graph_init(&lookahead->floor, cells, 4);
	trail_init(&lookahead->trail, cells);
	trail_init(&lookahead->flipped, cells);
	lookahead_read(lookahead, game);
	search_init(&lookahead->search, cells);
	escape_init(&lookahead->escape, &lookahead->search, &lookahead->floor);
	lookahead->distances = graph_allocate_distances(&lookahead->floor);
}

void lookahead_finish(struct lookahead *lookahead)
{
	graph_finish(&lookahead->floor);
	trail_finish(&lookahead->trail);
	trail_finish(&lookahead->flipped);
	search_finish(&lookahead->search);
	escape_finish(&lookahead->escape);
	free(lookahead->distances);
}

void lookahead_read(struct lookahead *lookahead, const struct game *game)
{
	if (lookahead->terrain_changes != game->terrain_changes)
		graph_lay_floor(&lookahead->floor, game);
	lookahead->terrain_changes = game->terrain_changes;
	trail_read(&lookahead->trail, game, lookahead->snake);
}

void lookahead_mind_ring(struct lookahead *lookahead, const struct game *game)
{
	if (!game_closing_in(game))
		return;
	int steps_left = (game_closing_in(game) - 1) / game_interval(game) + 1;
	lookahead_room(lookahead, &lookahead->floor, lookahead->floor.cells);
	for (int cell = 0; cell < lookahead->floor.cells; cell++) {
		if (level_ring(&game->level, cell) != game->closed_rings)
			continue;
		int way_out = RING_DETOUR;
		for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
			int to = lookahead->floor.nodes[cell].exits[way];
			if (lookahead->distances[to] != INFINITE &&
			    level_ring(&game->level, to) > game->closed_rings)
				way_out = 1;
		}
		if (lookahead->distances[cell] + way_out > steps_left)
			lookahead->trail.opens[cell] = INFINITE;
		struct meal meal = lookahead->trail.meals[cell];
		if (meal.warps && lookahead->distances[meal.twin] + way_out > steps_left)
			lookahead->trail.opens[meal.twin] = INFINITE;
	}
}

const struct trail *lookahead_outcome(struct lookahead *lookahead)
{
	if (!trail_meal(&lookahead->trail).flips)
		return &lookahead->trail;
	trail_read_flipped(&lookahead->flipped, &lookahead->trail);
	lookahead->search.work += lookahead->trail.cells / 2;
	return &lookahead->flipped;
}

int lookahead_next_cell(const struct lookahead *lookahead, enum direction way)
{
	int cell = lookahead->floor.nodes[trail_head(&lookahead->trail)->cell].exits[way];
	return trail_may_enter(&lookahead->trail, cell, way)
		       ? trail_landing(&lookahead->trail, cell)
		       : CELL_NONE;
}

int lookahead_room(struct lookahead *lookahead, const struct graph *graph, int enough)
{
	const struct trail *trail = lookahead_outcome(lookahead);
	return search_room(&lookahead->search, graph, trail, trail_head(trail)->cell, enough,
			   lookahead->distances);
}

int lookahead_danger(struct lookahead *lookahead, const struct graph *graph)
{
	int spare = escape_find(&lookahead->escape, graph, lookahead_outcome(lookahead),
				SPARE_ENOUGH * lookahead->growth);
	if (spare != NO_ESCAPE)
		return SPARE_ENOUGH - spare / lookahead->growth;
	return SPARE_ENOUGH + graph->cells - lookahead_room(lookahead, graph, graph->cells);
}

void lookahead_keep_escape(struct lookahead *lookahead)
{
	escape_keep(&lookahead->escape, &lookahead->floor, lookahead_outcome(lookahead),
		    SPARE_ENOUGH * lookahead->growth);
}

/* Chance reshapes the body, which may be all that stands in the way of a meal. */
static int dodge_cost(struct lookahead *lookahead)
{
	int noise = rng_below(&lookahead->rng, trail_has_turned(&lookahead->trail) ? 8 : 3);
	return lookahead_danger(lookahead, &lookahead->floor) * 8 + noise;
}

/* DIR_NONE if every step would crash. */
static enum direction best_dodge(struct lookahead *lookahead)
{
	assert(!lookahead->trail.steps);
	enum direction best = DIR_NONE;
	int least = INT_MAX;
	for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
		int cell = lookahead_next_cell(lookahead, way);
		if (cell == CELL_NONE)
			continue;
		trail_extend(&lookahead->trail, cell, way);
		int cost = dodge_cost(lookahead);
		trail_rewind(&lookahead->trail, 0);
		best = cost < least ? way : best;
		least = min_int(cost, least);
	}
	return best;
}

enum direction lookahead_dodge(struct lookahead *lookahead)
{
	enum direction way = best_dodge(lookahead);
	if (way != DIR_NONE) {
		trail_extend(&lookahead->trail, lookahead_next_cell(lookahead, way), way);
		lookahead_keep_escape(lookahead);
	}
	return way;
}

enum direction lookahead_give_up(struct lookahead *lookahead)
{
	enum direction heading = trail_head(&lookahead->trail)->way;
	for (enum direction way = DIR_UP; way < DIR_NONE; way++)
		if (way != direction_opposite(heading) &&
		    lookahead_next_cell(lookahead, way) == CELL_NONE)
			return way;
	return (enum direction)rng_below(&lookahead->rng, DIR_NONE);
}
