#pragma once

#include "game/game.h"

/* Walls, portals and rules by chance. With `added_rules`, those that format 1 lacks as well. */
void random_level(struct level *level, struct rng *rng, int side_max, bool added_rules);
/* Mostly safe, and with an eye for what lies next to a head, or games would be over at once. */
void random_turns(const struct game *game, struct rng *rng, enum direction turns[SNAKES_MAX]);
