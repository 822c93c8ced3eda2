/* The computer's play: the autopilot when it is alone on the board, a bot among several. A pilot
 * never sees the game's RNG, and the same game gives the same turns. */
#pragma once

#include "game/game.h"

/* A bot's. The autopilot always plays its best. */
enum skill { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT };

struct pilot;

/* For one snake of one game, from any step on. Everything it will need is allocated here. */
struct pilot *pilot_create(const struct game *game, int snake, enum skill skill);
/* The same, but a bot even when it is alone. It shares most of its memory with `fellow`, a bot of
 * the same game, unless that is NULL. They may be destroyed in any order. */
struct pilot *pilot_create_bot(const struct game *game, int snake, enum skill skill,
			       struct pilot *fellow);
/* Accepts NULL. */
void pilot_destroy(struct pilot *pilot);

/* Call it once before each step, and pass the answer to game_step(). It may be left out while the
 * snake is off the board. */
enum direction pilot_choose(struct pilot *pilot, const struct game *game);
