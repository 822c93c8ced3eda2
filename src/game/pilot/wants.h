/* What the autopilot is after, besides staying alive: which food, which prize, and how soon. */
#pragma once

#include "lookahead.h"

struct prize {
	int cell;  /* or CELL_NONE */
	int due;   /* the last step at which it is there */
	int worth; /* the steps that it would go out of its way */
};

/* `arrivals` are the steps to each cell. */
int wants_food(const struct game *game, const uint16_t arrivals[], bool nearest, struct rng *rng);
/* The bonus or pickup that is most worth its way. */
struct prize wants_prize(const struct game *game, const uint16_t arrivals[]);

/* The last step at which eating `food` keeps the combo going; 0 if none does. Overwrites the
 * lookahead's distances. */
int wants_meal_by(const struct game *game, struct lookahead *lookahead, int food);

/* Whether saving steps is worth some tail just now. */
bool wants_dash(const struct game *game);
