/* Turns a view into characters. */
#pragma once

#include "base/grid.h"
#include "view/view.h"

/* Fills the grid at the size that it has. Returns false if the board neither fits nor may scroll,
 * in which case the grid says so instead. */
bool text_view_draw(const struct view *view, struct grid *grid);
