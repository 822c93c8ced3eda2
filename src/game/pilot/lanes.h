/* One-way lanes over an open board, on which a snake cannot box itself in.
 *
 * The board is cut into blocks of 2x2 (three along an odd side's end), each a one-way ring. Where
 * two rings pass each other there is a crossing: two cells that may swap their successors.
 *
 *     > v > v        > > > v
 *     ^ < ^ <        ^ < < <
 *
 * However the crossings are set, the cells fall into loops, and a body lies along one of them. */
#pragma once

#include "lookahead.h"

struct lanes {
	struct graph graph; /* exit 0 keeps to the ring and exit 1 crosses */
	/* Odd by odd, no loop holds every cell: these two take turns. Else CELL_NONE. */
	int twins[2];
	uint16_t *next, *loops; /* for lanes_tour() */
	bool *joined;
};

/* Lays them so that the snake is in lane, if that can be done. The level must be open. */
void lanes_init(struct lanes *lanes, const struct level *level, struct lookahead *lookahead);
/* Accepts zeroed lanes. */
void lanes_finish(struct lanes *lanes);

/* Whether the body, as it lies after the track's last step, keeps to the lanes. */
bool lanes_hold(const struct lanes *lanes, const struct track *track);

/* Extends a track that has no steps, and that the lanes hold, as far as a meal. The way is slow,
 * but it shuts no cell off. */
void lanes_tour(struct lanes *lanes, struct track *track);
