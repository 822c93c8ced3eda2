/* One try at a route: a walk that keeps to a timetable, and spends its slack in a random style. */
#pragma once

#include "base/rng.h"
#include "graph.h"
#include "track.h"

struct guide {
	int due;	     /* when the head is meant to arrive */
	uint16_t *distances; /* from search_towards() */
};

struct walk {
	const struct graph *graph; /* the moves allowed */
	const struct graph *floor;
	const struct guide *guide;
	int prize, prize_due; /* the walk also ends on this cell, until then */
	int step_limit;
	/* Each is a direction for every cell, or NULL. */
	const uint8_t *departs_from; /* to be refused at the first choice that it meets */
	const uint8_t *favoured;     /* to be preferred after that */
};

static inline bool walk_took_prize(const struct walk *walk, const struct track *track)
{
	return track_head(track)->cell == walk->prize && track->steps <= walk->prize_due;
}

/* Extends the track. Returns whether it came to food or the prize. */
bool walk_run(const struct walk *walk, struct track *track, struct rng *rng);
