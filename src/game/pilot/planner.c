#include "planner.h"

#include "base/util.h"

#include <limits.h>
#include <stdlib.h>

/* Work is counted as in struct search. Thought stops at the first try that ends past the budget. */
enum {
	WALK_STEP_WORK = 12,
	START_WORK_BASE = 25,  /* for each cell of the board */
	START_WORK_PEAK = 185, /* more by the time that it is half full, when choices matter most */
	START_WORK_MAX = 760000,
	STEP_WORK = 700,
	MOVE_WORK_MAX = 190000, /* the rest of a start's work is put off to later moves */
};

/* A start tries a ladder of arrival times, from the earliest to a part of the body's length later.
 * Arriving late often pays: the spare steps tidy the body away. */
enum {
	RUNGS = 8,
	LADDER_DIVISOR = 3,
	RUNG_WALKS = 4,
	OTHER_WALKS = 2,
	PRIZE_RUNGS = 3,
	EXPLORE_ODDS = 12, /* after the ladder, the other tries vary the best route */
};

/* Any two ways between the same cells of the lanes differ by a multiple of this. */
enum { RING_STEPS = 4 };

void planner_init(struct planner *planner, const struct rules *rules, struct lookahead *lookahead,
		  struct lanes *lanes, struct rng *rng)
{
	const struct graph *graph = lanes ? &lanes->graph : &lookahead->floor;
	*planner = (struct planner){
		.lookahead = lookahead,
		.rng = rng,
		.lanes = lanes,
		.phases = graph_allocate_distances(graph),
		.walk = {.graph = graph, .floor = &lookahead->floor},
		.guide.distances = graph_allocate_distances(graph),
		.route_guide.distances = graph_allocate_distances(graph),
	};
	judge_init(&planner->judge, rules, lanes);
	route_init(&planner->route, graph->cells);
	search_towards(&lookahead->search, graph, &lookahead->track,
		       track_head(&lookahead->track)->cell, INFINITE, planner->phases);
}

void planner_finish(struct planner *planner)
{
	route_finish(&planner->route);
	judge_finish(&planner->judge);
	free(planner->phases);
	free(planner->guide.distances);
	free(planner->route_guide.distances);
}

static bool has_credit(const struct planner *planner)
{
	return planner->lookahead->search.work < planner->credit;
}

/* Keeps the track if it is the best route yet. A combo is worth crossing the board for. */
static bool consider_track(struct planner *planner)
{
	const struct track *track = &planner->lookahead->track;
	const struct rules *rules = &planner->judge.rules;
	bool took_prize = walk_took_prize(&planner->walk, track);
	int reward = took_prize ? planner->prize_worth : 0;
	if (planner->combo_due && (took_prize || track->steps <= planner->combo_due))
		reward += rules->width + rules->height;
	if (!judge_prefers(&planner->judge, planner->lookahead, reward * STEP_COST,
			   &planner->rating))
		return false;
	route_keep(&planner->route, track);
	return true;
}

/* Walks on from that step of the route. Returns whether that made a better one. */
static bool try_walk(struct planner *planner, struct walk walk, int from)
{
	struct lookahead *lookahead = planner->lookahead;
	int cells = lookahead->track.cells;
	route_retrace(&planner->route, &lookahead->track, from);
	walk.step_limit =
		planner->rating.danger ? cells : min_int(planner->route.steps + cells / 8, cells);
	bool arrived = walk_run(&walk, &lookahead->track, planner->rng);
	lookahead->search.work += (lookahead->track.steps - from + 4) * WALK_STEP_WORK + from;
	return arrived && consider_track(planner);
}

/* Tries new routes that are due at `target` at that time. */
static void explore(struct planner *planner, int target, int due, int walks)
{
	struct lookahead *lookahead = planner->lookahead;
	struct walk walk = planner->walk;
	bool improved = false;
	route_retrace(&planner->route, &lookahead->track, planner->route.taken);
	planner->guide.due = due;
	search_towards(&lookahead->search, walk.graph, &lookahead->track, target, due,
		       planner->guide.distances);
	walk.guide = &planner->guide;
	do
		improved |= try_walk(planner, walk, planner->route.taken);
	while (--walks && has_credit(planner));
	if (improved) {
		struct guide spare = planner->route_guide;
		planner->route_guide = planner->guide;
		planner->guide = spare;
	}
}

/* The first time from `time` on at which a head could be at `target`. */
static int in_phase(const struct planner *planner, int target, int time)
{
	int start = track_at(&planner->lookahead->track, 0)->cell;
	return time + wrap_int(planner->phases[start] - planner->phases[target] - time, RING_STEPS);
}

static void explore_with_slack(struct planner *planner, int slack, int walks)
{
	int due = in_phase(planner, planner->target, planner->earliest + slack);
	explore(planner, planner->target, due, walks);
}

/* Tries leaving the route somewhere, and perhaps coming back to it. */
static void vary(struct planner *planner)
{
	const struct route *route = &planner->route;
	struct rng *rng = planner->rng;
	struct walk walk = planner->walk;
	walk.guide = &planner->route_guide;
	walk.favoured = rng_below(rng, 2) ? route->directions : NULL;
	walk.departs_from = walk.favoured || rng_below(rng, 2) ? route->directions : NULL;
	try_walk(planner, walk, route->taken + rng_below(rng, route->steps - route->taken));
}

/* Spends what credit is left. */
static void think(struct planner *planner)
{
	struct lookahead *lookahead = planner->lookahead;
	while (has_credit(planner)) {
		int slack = max_int(planner->route.steps - planner->earliest, 0) +
			    lookahead->track.span / 16 + 2 * RING_STEPS;
		if (planner->route.steps && rng_below(planner->rng, EXPLORE_ODDS))
			vary(planner);
		else
			explore_with_slack(planner, rng_below(planner->rng, slack), OTHER_WALKS);
	}
}

static void explore_prize(struct planner *planner, int earliest)
{
	int prize = planner->walk.prize;
	explore(planner, prize, 0, OTHER_WALKS);
	for (int rung = 0; rung < PRIZE_RUNGS && has_credit(planner); rung++) {
		int due = in_phase(planner, prize, earliest + rung * RING_STEPS);
		if (due <= planner->walk.prize_due)
			explore(planner, prize, due, OTHER_WALKS);
	}
}

static void climb_ladder(struct planner *planner)
{
	int top = planner->lookahead->track.length / LADDER_DIVISOR;
	while (planner->rungs < RUNGS && has_credit(planner)) {
		int rung = planner->rungs++;
		explore_with_slack(planner, rung * RING_STEPS + top * rung * rung / (RUNGS * RUNGS),
				   RUNG_WALKS);
	}
}

static void catch_up(struct planner *planner)
{
	int work = min_int(planner->put_off, MOVE_WORK_MAX);
	planner->put_off -= work;
	planner->credit += work;
	if (work)
		climb_ladder(planner);
}

/* The sure way, for when no walk has found a safe one. */
static void try_tour(struct planner *planner)
{
	struct track *track = &planner->lookahead->track;
	route_retrace(&planner->route, track, 0);
	if (!planner->lanes || !lanes_hold(planner->lanes, track))
		return;
	lanes_tour(planner->lanes, track);
	if (track_has_eaten(track) || !planner->route.steps)
		consider_track(planner);
}

static int start_budget(const struct track *track)
{
	int smaller = min_int(track->length, track->cells - track->length);
	return min_int(START_WORK_BASE * track->cells + START_WORK_PEAK * 2 * smaller,
		       START_WORK_MAX);
}

void planner_start(struct planner *planner, const struct game *game, bool nearest)
{
	assert(game->food_count > 0 && !planner->lookahead->track.steps);
	struct lookahead *lookahead = planner->lookahead;
	judge_read(&planner->judge, game);
	route_clear(&planner->route);
	planner->rating = (struct rating){.danger = INT_MAX};
	planner->credit = min_int(start_budget(&lookahead->track), MOVE_WORK_MAX);
	planner->put_off = start_budget(&lookahead->track) - planner->credit;
	planner->rungs = lookahead->search.work = 0;

	search_arrivals(&lookahead->search, planner->walk.graph, &lookahead->track,
			planner->judge.empty, INT_MAX, lookahead->distances);
	planner->target = wants_food(game, lookahead->distances, nearest, planner->rng);
	planner->earliest = min_int(lookahead->distances[planner->target], lookahead->track.cells);
	struct prize prize = wants_prize(game, lookahead->distances);
	int prize_earliest = prize.cell == CELL_NONE ? 0 : lookahead->distances[prize.cell];
	planner->walk.prize = prize.cell;
	planner->walk.prize_due = prize.due;
	planner->prize_worth = prize.worth;
	planner->combo_due = wants_meal_by(game, lookahead, planner->target);
	if (prize.cell != CELL_NONE)
		explore_prize(planner, prize_earliest);
	explore(planner, planner->target, 0, OTHER_WALKS); /* through cells that are open now */
	climb_ladder(planner);
	think(planner);
	if (planner->rating.danger)
		try_tour(planner);
	route_retrace(&planner->route, &lookahead->track, 0);
}

/* Whether the latest step changed more than where the snake is. */
static bool has_surprised(const struct game *game)
{
	for (int i = 0; i < game->event_count; i++)
		if (game->events[i].kind != EVENT_PORTAL && game->events[i].kind != EVENT_DASH)
			return true;
	for (int i = 0; i < game->food_count; i++)
		if (game->items[i].moved_at == game->step)
			return true;
	return game_closing_in(game);
}

/* Whether the route goes on for that many steps of two cells in a line. */
static bool suits_dash(const struct route *route, int steps)
{
	for (int i = route->taken; i < route->taken + 2 * steps; i += 2)
		if (i + 1 >= route->steps ||
		    route->footprints[i].way != route->footprints[i + 1].way)
			return false;
	return true;
}

bool planner_is_under_way(const struct planner *planner, const struct game *game)
{
	const struct route *route = &planner->route;
	const struct snake *snake = &game->snakes[0];
	if (!route->taken || route->taken == route->steps ||
	    snake_head(snake) != track_head(&planner->lookahead->track)->cell)
		return false;
	/* Only this route is known to suit the rest of a dash. */
	if (snake->dash_steps)
		return suits_dash(route, snake->dash_steps);
	return !has_surprised(game) && game_item_at(game, route->footprints[route->steps - 1].cell);
}

int planner_stop(struct planner *planner)
{
	struct route *route = &planner->route;
	int in_vain = route->taken < route->steps ? route->taken : 0;
	if (route->taken && !planner->lanes) {
		route_retrace(route, &planner->lookahead->track, route->steps);
		lookahead_keep_escape(planner->lookahead);
	}
	route_clear(route);
	return in_vain;
}

enum direction planner_advance(struct planner *planner, const struct game *game)
{
	struct route *route = &planner->route;
	struct lookahead *lookahead = planner->lookahead;
	const struct snake *snake = &game->snakes[0];
	assert(route->taken < route->steps);
	/* Work past the budget is owed, so that big boards think rarely rather than long. */
	planner->credit += min_int(lookahead->track.cells, STEP_WORK) - lookahead->search.work;
	lookahead->search.work = 0;
	if (route->taken && !snake->dash_steps) {
		catch_up(planner);
		think(planner);
	}
	enum direction way = route->footprints[route->taken].way;
	bool dashes =
		way == snake_heading(snake) && wants_dash(game) && suits_dash(route, DASH_STEPS);
	route->taken += dashes || (snake->dash_steps && suits_dash(route, 1)) ? 2 : 1;
	route_retrace(route, &lookahead->track, route->taken);
	return dashes ? DIR_DASH : way;
}
