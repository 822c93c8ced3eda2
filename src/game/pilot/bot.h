/* Play among other snakes. No route would last there, so a bot weighs one step at a time. */
#pragma once

#include "lookahead.h"

struct bot {
	struct lookahead *lookahead;
	enum skill skill;
	int daydream; /* steps for which it goes on paying no attention */
	/* For each cell, the steps from the nearest rival's head, and to the nearest item. */
	uint16_t *from_rival, *to_item;
};

/* Keeps the pointer. */
void bot_init(struct bot *bot, struct lookahead *lookahead, enum skill skill);
/* Accepts a zeroed bot. */
void bot_finish(struct bot *bot);

/* The lookahead's trail must be freshly read. A reckless bot goes for food whatever comes of it. */
enum direction bot_choose(struct bot *bot, const struct game *game, bool reckless);
