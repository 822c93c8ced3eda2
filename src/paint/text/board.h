/* The board in half-block characters, each of which is two square dots. */
#pragma once

#include "base/grid.h"
#include "view/view.h"

/* In columns and rows, with the border. */
struct point text_board_least_size(const struct level *level);

/* As large as fits, in the middle of `area`. One that does not fit scrolls with the first living
 * snake. Returns the row of that snake's head. */
int text_board_draw(struct grid *grid, struct rect area, const struct view_board *board);

uint8_t text_board_snake_ink(const struct game *game, int snake);

/* Does nothing outside the grid. */
static inline void grid_put(struct grid *grid, int x, int y, struct grid_cell cell)
{
	if (rect_contains((struct rect){0, 0, grid->columns, grid->rows}, (struct point){x, y}))
		grid->cells[y * grid->columns + x] = cell;
}
