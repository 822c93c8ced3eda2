/* The questions that every pilot asks of the board. Each visits a cell at most once. */
#pragma once

#include "graph.h"
#include "track.h"

struct search {
	int work; /* exits looked at, for whoever keeps a budget */
	uint16_t *queue;
	uint16_t *marks;
};

void search_init(struct search *search, int cells);
void search_finish(struct search *search);

/* Counts the empty cells that lead on from `from` while no tail moves, and may stop at `enough`.
 * Leaves the steps to each in `distances`, and INFINITE in the rest. */
int search_room(struct search *search, const struct graph *graph, const struct track *track,
		int from, int enough, uint16_t distances[]);

/* Sums the steps in which the head could reach each of the `empty` empty cells, if it could wait
 * wherever the body is in its way. Leaves each in `arrivals`, and INFINITE in the rest. Gives up
 * once the sum must pass `bound`, and then returns more than that. */
int search_arrivals(struct search *search, const struct graph *graph, const struct track *track,
		    int empty, int bound, uint16_t arrivals[]);

/* Fills `distances` with the steps from each cell to `target`, for a head that is due there at time
 * `due` and so finds open whatever has opened on its way. INFINITE where there is no such way. */
void search_towards(struct search *search, const struct graph *graph, const struct track *track,
		    int target, int due, uint16_t distances[]);

/* Fills `distances` with the steps from each empty cell to the nearest of the targets, as far out
 * as it takes to compare the head's next steps. INFINITE in the rest. */
void search_nearest(struct search *search, const struct graph *graph, const struct track *track,
		    const int targets[], int target_count, uint16_t distances[]);
