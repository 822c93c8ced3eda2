/* The `dark` twist: how much of each cell can be seen. */
#pragma once

#include "view/view.h"

/* From 0 in full light. */
enum { DARKNESS_FULL = 5 };

/* The lights come on when the game is over. */
static inline bool game_is_dark(const struct game *game)
{
	return rules_have_twist(&game->level.rules, TWIST_DARK) && !game->outcome;
}

/* How many of the game's first items a map or a pointer may give away. */
int items_guided_to(const struct game *game);

/* Lights are placed to a quarter of a square, so that a head's creeps along with it. */
enum { QUARTERS = 4 };

/* Squares the size of cells, laid over the board or a part of it. */
struct dark_grid {
	struct point size; /* at most BOARD_CELLS_MAX in all */
	bool wraps, turned;
	/* Where a cell is, in quarters from the first square. */
	struct point (*locate)(const void *context, int cell);
	const void *context;
};

void darkness_find(uint8_t darkness[], const struct dark_grid *grid, const struct game *game,
		   int progress);
