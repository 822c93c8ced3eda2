/* What the computer makes of each kind of item. */
#pragma once

#include "game/game.h"

enum { LURE_NONE = -1000 };

/* In steps. */
struct worth {
	int lure; /* how much further a bot goes for it than for a food; LURE_NONE to pass it by */
	int detour; /* how far the autopilot goes out of its way to a food for it */
};

/* To a kind that it does not know, bots go as to a food, and the autopilot not at all. */
struct worth item_worth(const struct game *game, const struct snake *own, enum item_kind kind);

/* Without a goal or a clock the game is to fill the board, and length is all that counts. */
static inline bool rules_are_race(const struct rules *rules)
{
	return rules->goal || rules->time;
}
