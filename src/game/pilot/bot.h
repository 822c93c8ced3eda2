/* Play among other snakes. No route would last there, so a bot weighs one step at a time. */
#pragma once

#include "bot_ground.h"
#include "game/pilot.h"

struct bot {
	struct lookahead *lookahead;
	struct rng *rng;
	enum skill skill;
	int daydream; /* steps for which it goes on paying no attention */
	struct ground ground;
	uint16_t *to_target; /* the steps from each cell to what it goes for */
};

/* Keeps the pointers. */
void bot_init(struct bot *bot, struct lookahead *lookahead, struct rng *rng, enum skill skill);
/* Accepts a zeroed bot. */
void bot_finish(struct bot *bot);

/* The lookahead's track must be freshly read. A reckless bot goes for food whatever comes of it. */
enum direction bot_choose(struct bot *bot, const struct game *game, bool reckless);
