/* Steps a game beside the naive model, for the unit tests and the fuzzer. One game at a time, of up
 * to MODEL_SIDE_MAX cells a side. A difference is a failed assert(). */
#pragma once

#include "game/game.h"

/* What the checks have met, so that a test can tell that they were put to use. */
extern struct model_seen {
	int events[EVENT_KINDS], meals[ITEM_KINDS];
	int walks, remains, top_multipliers;
} model_seen;

/* Call it at step 0. Keeps the pointer. */
void checked_begin(const struct game *real);
/* In place of game_step(). */
void checked_step(struct game *real, const enum direction turns[]);
