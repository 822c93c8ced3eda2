/* What a route to a meal is worth: first whether it is safe, then what it costs now and later. */
#pragma once

#include "lanes.h"
#include "lookahead.h"

enum { STEP_COST = 256, JUDGE_MEMORY = 256 };

struct rating {
	int danger; /* 0 is safe */
	int64_t cost;
};

struct judge {
	struct rules rules;
	const struct lanes *lanes; /* NULL in a maze */
	int16_t *centrality;	   /* for each cell, from 0 in a corner */

	/* The same for every route from one position. */
	int empty;		    /* cells that the snake could still come to fill */
	int growth_to_goal;	    /* a meal of this much ends the game */
	int64_t seen[JUDGE_MEMORY]; /* the costs of recent routes, by which a repeat is known */
};

/* Keeps the pointer to the lanes. */
void judge_init(struct judge *judge, const struct rules *rules, const struct lanes *lanes);
/* Accepts a zeroed judge. */
void judge_finish(struct judge *judge);

/* Call it before rating routes from a new position. */
void judge_read(struct judge *judge, const struct game *game);

/* Rates the lookahead's track, less `reward`, and replaces `best` if it is better. Most routes are
 * not, and it stops as soon as it can tell. */
bool judge_prefers(struct judge *judge, struct lookahead *lookahead, int64_t reward,
		   struct rating *best);
