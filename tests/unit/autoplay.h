/* Games played by pilots, for the tests of the autopilot and the bots. */
#pragma once

#include "game/pilot.h"

/* Plays to the end with that skill for each snake, and fails the test if there is no end. */
void autoplay(struct game *game, const struct level *level, uint64_t seed, int snake_count,
	      const enum skill skills[]);

/* The same for the autopilot alone. Returns the snake's final length. */
int autoplay_alone(struct game *game, const struct level *level, uint64_t seed);

/* Reads a level in our format, or fails the test. */
void level_from_text(struct level *level, const char *text);
