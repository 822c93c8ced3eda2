/* What a bot goes for: food, a pickup, or a place in a rival's path. */
#pragma once

#include "lookahead.h"

/* With none of these it goes for whatever is nearest, short of poison. */
struct appetite {
	bool is_choosy; /* goes out of its way for a pickup that is of use, and passes the rest */
	bool is_shrewd; /* leaves what another would get first, and starts a trail at its end */
	bool hunts;	/* once it is long enough to make a wall */
};

/* Fills `distances` as search_nearest() does. The lookahead's track must be freshly read. */
void appetite_measure(struct appetite appetite, struct lookahead *lookahead,
		      const struct game *game, uint16_t distances[]);

/* The steps between two cells if nothing were in the way. */
int steps_apart(const struct level *level, int from, int to);

/* Whether the hedges are about to close over the cell. */
bool is_in_closing_ring(const struct game *game, int cell);
