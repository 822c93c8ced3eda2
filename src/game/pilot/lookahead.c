#include "lookahead.h"

#include "base/util.h"

#include <limits.h>
#include <stdlib.h>

/* The steps allowed for leaving a closing ring from a cell with no way inwards. */
enum { RING_DETOUR = 2 };

struct lookahead *lookahead_create(const struct game *game, bool minds_dark)
{
	struct lookahead *lookahead = allocate(1, sizeof(*lookahead));
	int cells = level_cells(&game->level);
	lookahead->users = 1;
	lookahead->growth = game->level.rules.growth;
	graph_init(&lookahead->floor, cells, 4);
	sight_init(&lookahead->sight, &lookahead->floor, game, minds_dark);
	track_init(&lookahead->track, cells);
	track_init(&lookahead->flipped, cells);
	search_init(&lookahead->search, cells);
	escape_init(&lookahead->escape, &lookahead->search, &lookahead->floor);
	lookahead->distances = graph_allocate_distances(&lookahead->floor);
	return lookahead;
}

void lookahead_release(struct lookahead *lookahead)
{
	if (--lookahead->users)
		return;
	graph_finish(&lookahead->floor);
	track_finish(&lookahead->track);
	track_finish(&lookahead->flipped);
	search_finish(&lookahead->search);
	escape_finish(&lookahead->escape);
	free(lookahead->distances);
	free(lookahead);
}

void lookahead_read(struct lookahead *lookahead, const struct game *game, int snake)
{
	assert(level_cells(&game->level) == lookahead->floor.cells);
	lookahead->snake = snake;
	sight_read(&lookahead->sight, &lookahead->floor, game);
	track_read(&lookahead->track, game, snake, &lookahead->sight);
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
			lookahead->track.opens[cell] = INFINITE;
		struct meal meal = lookahead->track.meals[cell];
		if (meal.warps && lookahead->distances[meal.twin] + way_out > steps_left)
			lookahead->track.opens[meal.twin] = INFINITE;
	}
}

const struct track *lookahead_outcome(struct lookahead *lookahead)
{
	if (!track_meal(&lookahead->track).flips)
		return &lookahead->track;
	track_read_flipped(&lookahead->flipped, &lookahead->track);
	lookahead->search.work += lookahead->track.cells / 2;
	return &lookahead->flipped;
}

int lookahead_next_cell(const struct lookahead *lookahead, enum direction way)
{
	int cell = lookahead->floor.nodes[track_head(&lookahead->track)->cell].exits[way];
	return track_may_enter(&lookahead->track, cell, way)
		       ? track_landing(&lookahead->track, cell)
		       : CELL_NONE;
}

int lookahead_room(struct lookahead *lookahead, const struct graph *graph, int enough)
{
	const struct track *track = lookahead_outcome(lookahead);
	return search_room(&lookahead->search, graph, track, track_head(track)->cell, enough,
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
static int dodge_cost(struct lookahead *lookahead, struct rng *rng)
{
	int noise = rng_below(rng, track_has_turned(&lookahead->track) ? 8 : 3);
	return lookahead_danger(lookahead, &lookahead->floor) * 8 + noise;
}

/* DIR_NONE if every step would crash. */
static enum direction best_dodge(struct lookahead *lookahead, struct rng *rng)
{
	assert(!lookahead->track.steps);
	enum direction best = DIR_NONE;
	int least = INT_MAX;
	for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
		int cell = lookahead_next_cell(lookahead, way);
		if (cell == CELL_NONE)
			continue;
		track_extend(&lookahead->track, cell, way);
		int cost = dodge_cost(lookahead, rng);
		track_rewind(&lookahead->track, 0);
		best = cost < least ? way : best;
		least = min_int(cost, least);
	}
	return best;
}

enum direction lookahead_dodge(struct lookahead *lookahead, struct rng *rng)
{
	enum direction way = best_dodge(lookahead, rng);
	if (way != DIR_NONE) {
		track_extend(&lookahead->track, lookahead_next_cell(lookahead, way), way);
		lookahead_keep_escape(lookahead);
	}
	return way;
}

enum direction lookahead_give_up(const struct lookahead *lookahead, struct rng *rng)
{
	enum direction heading = track_head(&lookahead->track)->way;
	for (enum direction way = DIR_UP; way < DIR_NONE; way++)
		if (way != direction_opposite(heading) &&
		    lookahead_next_cell(lookahead, way) == CELL_NONE)
			return way;
	return (enum direction)rng_below(rng, DIR_NONE);
}
