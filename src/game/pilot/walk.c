#include "walk.h"

#include "base/util.h"

#include <limits.h>

/* How much a walk may come to like each thing. */
enum {
	CONTACT_MAX = 64,
	TURNING_MAX = 32,
	STRAYING_MAX = 48,
	NOISE_MAX = 8,
	FAVOURED_WORTH = 64,
	EARLY_MEAL_COST = 100,
};

enum { CONTACT_SCALE = 1 << 16 };

/* What a walk likes, while it has time to spare. */
struct style {
	int contact;  /* running beside walls and the newer part of its body */
	int turning;  /* right, or left if it is negative */
	int straying; /* going away from the target */
	int noise;
};

/* Some of a cell's exits. */
struct choice {
	int count;
	int exits[4];
};

static struct style random_style(struct rng *rng, int span)
{
	/* One statement each: an initializer would leave the order of the draws to the compiler. */
	struct style style;
	style.contact = rng_below(rng, CONTACT_MAX) * CONTACT_SCALE / span;
	style.turning = rng_below(rng, 2 * TURNING_MAX + 1) - TURNING_MAX;
	style.straying = rng_below(rng, STRAYING_MAX);
	style.noise = rng_below(rng, NOISE_MAX);
	return style;
}

static struct choice open_exits(const struct graph *graph, const struct track *track)
{
	const struct node *node = &graph->nodes[track_head(track)->cell];
	struct choice choice = {0};
	for (int exit = 0; exit < graph->degree; exit++) {
		choice.exits[choice.count] = exit;
		choice.count += track_may_enter(track, node->exits[exit], node->ways[exit]);
	}
	return choice;
}

static void refuse_way(struct choice *choice, const struct node *node, enum direction way)
{
	for (int i = 0; i < choice->count; i++)
		if (node->ways[choice->exits[i]] == way)
			choice->exits[i] = choice->exits[--choice->count];
}

/* Keeps the exits from which it can be on time or, with none, the least late. */
static void keep_punctual(struct choice *choice, const struct node *node, const struct guide *guide,
			  int steps)
{
	int nearest = INFINITE, kept = 0;
	for (int i = 0; i < choice->count; i++)
		nearest = min_int(nearest, guide->distances[node->exits[choice->exits[i]]]);
	int farthest = max_int(nearest, guide->due - steps - 1);
	for (int i = 0; i < choice->count; i++) {
		choice->exits[kept] = choice->exits[i];
		kept += guide->distances[node->exits[choice->exits[i]]] <= farthest;
	}
	choice->count = kept;
}

/* How long the cell's neighbours will stay shut, in all. */
static int contact_at(const struct walk *walk, const struct track *track, int cell)
{
	int contact = 0;
	for (int side = 0; side < 4; side++) {
		int opens = track->opens[walk->floor->nodes[cell].exits[side]];
		contact += clamp_int(opens - track->steps, 0, track->span);
	}
	return contact;
}

static int rate_step(const struct walk *walk, const struct track *track, const struct style *style,
		     int cell, enum direction way)
{
	const struct footprint *head = track_head(track);
	const uint16_t *distances = walk->guide->distances;
	int turn = (int)((way - head->way + 5) % 4);
	return style->contact * contact_at(walk, track, cell) / CONTACT_SCALE +
	       style->turning * turn + style->straying * (distances[cell] > distances[head->cell]) +
	       (walk->favoured && walk->favoured[head->cell] == way) * FAVOURED_WORTH -
	       (!distances[cell] && track->steps + 1 < walk->guide->due) * EARLY_MEAL_COST;
}

static int favourite_exit(const struct walk *walk, const struct track *track,
			  const struct style *style, const struct choice *choice,
			  uint64_t random_bits)
{
	const struct node *node = &walk->graph->nodes[track_head(track)->cell];
	int best = 0, best_rating = INT_MIN;
	for (int i = 0; i < choice->count; i++, random_bits >>= 8) {
		int exit = choice->exits[i];
		int rating = rate_step(walk, track, style, node->exits[exit], node->ways[exit]) +
			     style->noise * (int)(random_bits & 0xff) / 128;
		best = rating > best_rating ? exit : best;
		best_rating = max_int(rating, best_rating);
	}
	return best;
}

bool walk_run(const struct walk *walk, struct track *track, struct rng *rng)
{
	struct style style = random_style(rng, track->span);
	bool has_departed = !walk->departs_from;
	while (track->steps < walk->step_limit) {
		int cell = track_head(track)->cell;
		const struct node *node = &walk->graph->nodes[cell];
		struct choice choice = open_exits(walk->graph, track);
		if (!choice.count)
			return false;
		if (choice.count > 1 && !has_departed) {
			refuse_way(&choice, node, walk->departs_from[cell]);
			has_departed = true;
		}
		if (choice.count > 1)
			keep_punctual(&choice, node, walk->guide, track->steps);
		int exit = choice.count > 1
				   ? favourite_exit(walk, track, &style, &choice, rng_next(rng))
				   : choice.exits[0];
		track_extend(track, track_landing(track, node->exits[exit]), node->ways[exit]);
		if (track_has_eaten(track) || walk_took_prize(walk, track))
			return true;
	}
	return false;
}
