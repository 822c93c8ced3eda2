/* Whether a snake can go on living: the search for a loop that it can get onto and then follow for
 * ever. It may miss a loop, but invents none. */
#pragma once

#include "search.h"

enum { NO_ESCAPE = -1 };

struct escape {
	struct search *search;
	struct branch *path;
	int depth;
	int joined_at;	/* body cells that open before this lead to a gap, such as a warp left */
	int room, door; /* the empty cells that it met, and the shut one that opens first */
	/* For each cell, the exit to try first: as last kept, and as wound through a tight room. */
	uint8_t *kept, *wound;
	uint16_t *distances;
};

/* Keeps the pointer. */
void escape_init(struct escape *escape, struct search *search, const struct graph *floor);
void escape_finish(struct escape *escape);

/* From the track's end. Returns how many cells longer the snake could grow on the loop, up to
 * `enough`, or NO_ESCAPE. */
int escape_find(struct escape *escape, const struct graph *graph, const struct track *track,
		int enough);

/* For when the snake will really go where the track ends. Its loop is then tried first, and so is
 * found again from every step along it. */
void escape_keep(struct escape *escape, const struct graph *floor, const struct track *track,
		 int enough);
