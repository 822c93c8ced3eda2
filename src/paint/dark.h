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

void darkness_find(uint8_t darkness[BOARD_CELLS_MAX], const struct view_board *view);
