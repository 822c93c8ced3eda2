/* The turns that one snake took in one game. */
#pragma once

#include "game/game.h"
#include "game/lines.h"

enum { TURNS_STEPS_MAX = 10000000, TURNS_MAX = 4000000 };

/* A turn given to game_step() while game->step was `step`. */
struct turn {
	uint32_t step;
	enum direction direction;
};

/* Zeroed, it is empty. */
struct turns {
	size_t count, capacity;
	struct turn *list;
};

/* Call before each game_step(), with that snake's turn. */
void turns_record(struct turns *turns, const struct game *game, int snake,
		  enum direction direction);
/* `cursor` starts at 0 and belongs to this call; `step` never goes back. */
enum direction turns_at(const struct turns *turns, uint32_t step, size_t *cursor);
/* Frees them, and leaves it empty. */
void turns_finish(struct turns *turns);

/* Reads all the lines into empty `turns`, for a game of that many steps. Refuses more than
 * TURNS_MAX. */
bool turns_read(struct turns *turns, uint32_t steps, struct lines lines, struct error *error);
void turns_write(const struct turns *turns, struct writer *writer);
