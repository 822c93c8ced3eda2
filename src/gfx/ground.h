/* Scrolls a scene's ground. Its cells are opaque, so where nothing lies over them they go from the
 * cache straight to the surface, and only the slivers that they uncover are painted plain. */
#pragma once

#include "base/surface.h"
#include "compose.h"
#include "tiles.h"

/* Where a ground's cells are in one picture. Starts zeroed. */
struct ground_cells {
	uint64_t id; /* the same for cells that look the same in the same places */
	int count, capacity;
	struct ground_cell {
		struct rect place;
		uint16_t code;
	} * list;
};

void ground_cells_find(struct ground_cells *cells, const struct scene *scene);
void ground_cells_copy(struct ground_cells *to, const struct ground_cells *from);
void ground_cells_finish(struct ground_cells *cells);

/* One surface on its way from one scene's ground to the next. */
struct scroll {
	const struct scene *scene;
	struct composer *composer;
	const struct surface *surface;
	const struct tiles *covered; /* it writes none of these */
	struct tiles *left_over;     /* gains those that it should have written and did not */
};

void ground_scroll(const struct scroll *scroll, const struct ground_cells *from,
		   const struct ground_cells *to);
