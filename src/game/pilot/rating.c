#include "rating.h"

#include "base/util.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* In the units of STEP_COST, and found by playing on 30x30. */
enum {
	NEXT_STEP_COST = 350, /* more than a step now, since a bad shape outlasts one meal */
	ROUGHNESS_COST = 450,
	OBSTRUCTION_COST = 190,
};

/* The room that a meal must leave ahead of the snake, unless it leaves no cell shut off. */
enum {
	ROOM_BASE = 24,
	ROOM_FOR_EACH_FOOD = 8,
};

/* Sums over the board go in runs of a fixed length, which compilers turn into vector code. */
enum { RUN = 32 };

/* 0 at either end of a side, and up to 64 in its middle. */
static int arch(int at, int side)
{
	return 256 * at * (side - 1 - at) / (side * side);
}

void judge_init(struct judge *judge, const struct rules *rules, const struct lanes *lanes)
{
	int width = rules->width, cells = width * rules->height;
	*judge = (struct judge){.rules = *rules, .lanes = lanes};
	judge->centrality = allocate((size_t)cells, sizeof(*judge->centrality));
	for (int cell = 0; cell < cells && !rules->wrap; cell++)
		judge->centrality[cell] =
			(int16_t)(arch(cell % width, width) + arch(cell / width, rules->height));
}

void judge_finish(struct judge *judge)
{
	free(judge->centrality);
}

void judge_read(struct judge *judge, const struct game *game)
{
	judge->empty = 0;
	for (int i = 0; i < game->item_count; i++)
		judge->empty += game->items[i].kind != ITEM_POISON;
	for (int i = 0; i < (level_cells(&game->level) + 63) / 64; i++)
		judge->empty +=
			__builtin_popcountll(game->reachable.words[i] & game->vacant.words[i]);
	const struct rules *rules = &judge->rules;
	judge->growth_to_goal = rules->goal ? (rules->goal - game->eaten) * rules->growth : INT_MAX;
	memset(judge->seen, 0x80, sizeof(judge->seen));
}

static inline int16_t later_of(int16_t a, int16_t b)
{
	return (int16_t)(a > b ? a : b);
}

/* By how much two cells differ in the time that they have yet to stay shut. Signed, a cell that
 * never opens counts for nothing, as a wall does. */
static inline int16_t gap_between(uint16_t a, uint16_t b, uint16_t empty_by)
{
	int16_t first = later_of((int16_t)a, (int16_t)empty_by);
	int16_t second = later_of((int16_t)b, (int16_t)empty_by);
	return later_of((int16_t)(first - second), (int16_t)(second - first));
}

static int sum_gaps(const uint16_t a[], const uint16_t b[], int count, uint16_t empty_by)
{
	int sum = 0, i = 0;
	for (; i + RUN <= count; i += RUN)
		for (int j = 0; j < RUN; j++)
			sum += gap_between(a[i + j], b[i + j], empty_by);
	for (; i < count; i++)
		sum += gap_between(a[i], b[i], empty_by);
	return sum;
}

/* How far apart in time neighbouring cells open, in all. A body that is smooth in this way drains
 * off in one piece, and a rough one leaves slivers that are hard to get to. */
static int64_t roughness(const struct track *track, int width)
{
	const uint16_t *opens = track->opens;
	uint16_t empty_by = (uint16_t)track_empty_by(track);
	int sum = sum_gaps(opens, opens + 1, track->cells - 1, empty_by) +
		  sum_gaps(opens, opens + width, track->cells - width, empty_by);
	for (int row = width; row < track->cells; row += width)
		sum -= gap_between(opens[row - 1], opens[row], empty_by);
	return sum;
}

/* How long the body will lie in the middle of the board, which most ways cross. The cells after the
 * last whole run are by the edge, and count for little. */
static int64_t obstruction(const struct track *track, const int16_t centrality[])
{
	uint16_t empty_by = (uint16_t)track_empty_by(track);
	int64_t sum = 0;
	for (int i = 0; i + RUN <= track->cells; i += RUN) {
		int run = 0;
		for (int j = 0; j < RUN; j++)
			run += gap_between(track->opens[i + j], 0, empty_by) * centrality[i + j];
		sum += run;
	}
	return sum;
}

/* Scaled to grow with the board's side, as the way to a meal does. */
static int64_t shape_cost(const struct judge *judge, const struct track *track)
{
	const struct rules *rules = &judge->rules;
	return (roughness(track, rules->width) * ROUGHNESS_COST +
		obstruction(track, judge->centrality) * OBSTRUCTION_COST /
			(rules->width + rules->height)) /
	       track->cells;
}

/* In lane, the only way to lose is to eat up all the room ahead before the tail has opened more. */
static int lack_of_room(const struct judge *judge, struct lookahead *lookahead, int empty)
{
	const struct track *track = &lookahead->track;
	const struct rules *rules = &judge->rules;
	int foods = rules->foods * rules->trail;
	int wanted = min_int((ROOM_BASE + ROOM_FOR_EACH_FOOD * foods) * rules->growth +
				     track_growth(track),
			     empty - (judge->lanes->twins[0] != CELL_NONE));
	return max_int(wanted - lookahead_room(lookahead, &judge->lanes->graph, wanted), 0);
}

/* Where it would be if the food had gone when it got there. */
static int danger_of_missing(struct lookahead *lookahead)
{
	struct track *track = &lookahead->track;
	struct footprint last = *track_head(track);
	track_rewind(track, track->steps - 1);
	int danger = lookahead_danger(lookahead, &lookahead->floor);
	track_extend(track, last.cell, last.way);
	return danger;
}

static int danger_of(const struct judge *judge, struct lookahead *lookahead, int empty)
{
	int growth = track_meal(&lookahead->track).growth;
	if (growth && (growth >= judge->growth_to_goal || !empty))
		return 0;
	if (!judge->lanes)
		return lookahead_danger(lookahead, &lookahead->floor);
	if (!lanes_hold(judge->lanes, &lookahead->track))
		return lookahead_danger(lookahead, &judge->lanes->graph);
	return lack_of_room(judge, lookahead, empty);
}

static bool is_repeat(struct judge *judge, int64_t cost)
{
	int64_t *slot = &judge->seen[(uint64_t)cost % JUDGE_MEMORY];
	bool repeats = *slot == cost;
	*slot = cost;
	return repeats;
}

static bool is_better(struct rating a, struct rating b)
{
	return a.danger == b.danger ? a.cost < b.cost : a.danger < b.danger;
}

bool judge_prefers(struct judge *judge, struct lookahead *lookahead, int64_t reward,
		   struct rating *best)
{
	const struct track *track = &lookahead->track;
	int64_t cost = (int64_t)track->steps * STEP_COST + shape_cost(judge, track) - reward;
	lookahead->search.work += track->cells / 6;
	/* Two routes may cost the same by chance, so none is passed over until one is safe. */
	if (!best->danger && (cost >= best->cost || is_repeat(judge, cost)))
		return false;

	/* Add the mean way to the next food. Among several foods, a far one can wait. */
	int empty = max_int(judge->empty - (track_length(track) - track->length), 0);
	int64_t share = (int64_t)max_int(empty, 1) * judge->rules.foods;
	int64_t bound = best->danger ? INT_MAX : (best->cost - cost) * share / NEXT_STEP_COST;
	int sum = search_arrivals(&lookahead->search,
				  judge->lanes ? &judge->lanes->graph : &lookahead->floor,
				  lookahead_outcome(lookahead), empty,
				  bound < INT_MAX ? (int)bound : INT_MAX, lookahead->distances);
	if (sum > bound)
		return false;

	struct rating rating = {danger_of(judge, lookahead, empty),
				cost + (int64_t)sum * NEXT_STEP_COST / share};
	if (rules_have_twist(&judge->rules, TWIST_RUNAWAY) && track->steps > 1)
		rating.danger = max_int(rating.danger, danger_of_missing(lookahead));
	if (!is_better(rating, *best))
		return false;
	*best = rating;
	return true;
}
