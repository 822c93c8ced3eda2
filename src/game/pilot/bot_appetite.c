#include "bot_appetite.h"

#include "base/util.h"
#include "worth.h"

#include <limits.h>
#include <stdlib.h>

/* As in struct worth. */
enum { LURE_PREY = 12, LURE_LOST_RACE = -12, LURE_MID_TRAIL = -3 };

/* A hunter makes for the cell this far ahead of a rival. */
enum { AMBUSH_LEAD = 3, HUNTER_LENGTH_MIN = 10 };

struct target {
	int cell, lure;
};

static int span(int from, int to, int side, bool wraps)
{
	return wraps ? min_int(abs(from - to), side - abs(from - to)) : abs(from - to);
}

int steps_apart(const struct level *level, int from, int to)
{
	const struct rules *rules = &level->rules;
	struct point a = level_point(level, from), b = level_point(level, to);
	return span(a.x, b.x, rules->width, rules->wrap) +
	       span(a.y, b.y, rules->height, rules->wrap);
}

bool is_in_closing_ring(const struct game *game, int cell)
{
	return game_closing_in(game) && level_ring(&game->level, cell) == game->closed_rings;
}

static bool is_lost_race(const struct game *game, int snake, int cell, int steps)
{
	for (int i = 0; i < game->snake_count; i++)
		if (i != snake && !game->snakes[i].crash &&
		    steps_apart(&game->level, snake_head(&game->snakes[i]), cell) < steps)
			return true;
	return false;
}

static bool is_mid_trail(const struct lookahead *lookahead, int cell)
{
	int foods = 0;
	for (enum direction way = DIR_UP; way < DIR_NONE; way++)
		foods += lookahead->track.meals[lookahead->floor.nodes[cell].exits[way]].growth > 0;
	return foods > 1;
}

static int item_lure(struct appetite appetite, const struct lookahead *lookahead,
		     const struct game *game, const struct item *item)
{
	const struct snake *own = &game->snakes[lookahead->snake];
	int steps = steps_apart(&game->level, snake_head(own), item->cell);
	if (item->kind == ITEM_POISON || game_steps_left(game, *item) < steps ||
	    is_in_closing_ring(game, item->cell) || !sight_has(&lookahead->sight, item->cell))
		return LURE_NONE;
	int lure = appetite.is_choosy ? item_worth(game, own, item->kind).lure : 0;
	if (appetite.is_shrewd && is_lost_race(game, lookahead->snake, item->cell, steps))
		lure += LURE_LOST_RACE;
	if (appetite.is_shrewd && steps > 1 && is_mid_trail(lookahead, item->cell))
		lure += LURE_MID_TRAIL;
	return lure;
}

/* A rival who would only come back is not worth it. */
static struct target ambush(const struct lookahead *lookahead, const struct game *game, int snake)
{
	const struct snake *rival = &game->snakes[snake];
	bool is_prey = !rival->crash && rival->lives != LIVES_ENDLESS &&
		       rules_are_rivals(&game->level.rules, snake, lookahead->snake);
	int cell = snake_head(rival);
	for (int i = 0; is_prey && i < AMBUSH_LEAD; i++) {
		cell = lookahead->floor.nodes[cell].exits[snake_heading(rival)];
		is_prey = !lookahead->track.opens[cell];
	}
	return (struct target){cell, is_prey ? LURE_PREY : LURE_NONE};
}

/* The best target is picked as the crow flies. All that lure as strongly then go to the search,
 * which knows the way round walls. */
void appetite_measure(struct appetite appetite, struct lookahead *lookahead,
		      const struct game *game, uint16_t distances[])
{
	struct target targets[ITEMS_MAX + SNAKES_MAX];
	int count = 0;
	for (const struct item *item = game->items; item < game->items + game->item_count; item++)
		targets[count++] =
			(struct target){item->cell, item_lure(appetite, lookahead, game, item)};
	if (appetite.hunts && lookahead->track.length >= HUNTER_LENGTH_MIN)
		for (int i = 0; i < game->snake_count; i++)
			targets[count++] = ambush(lookahead, game, i);

	int head = track_head(&lookahead->track)->cell, least = INT_MAX, best_lure = 0;
	for (const struct target *target = targets; target < targets + count; target++) {
		int cost = steps_apart(&game->level, head, target->cell) - target->lure;
		if (target->lure > LURE_NONE && cost < least) {
			least = cost;
			best_lure = target->lure;
		}
	}
	int cells[COUNT_OF(targets)], kept = 0;
	for (int i = 0; i < count; i++)
		if (targets[i].lure >= best_lure)
			cells[kept++] = targets[i].cell;
	search_nearest(&lookahead->search, &lookahead->floor, &lookahead->track, cells, kept,
		       distances);
}
