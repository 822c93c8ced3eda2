/* A shape as the cache keeps it: how much of each pixel it covers, to be painted in any colour. */
#pragma once

#include "raster.h"

/* The edge's pixels come first, and then the runs that it covers whole. Apart, each kind has a loop
 * with few branches. Both are in reading order. */
struct stencil {
	struct rect ink; /* it covers nothing else */
	int edge_count, run_count;
	struct span spans[];
};

/* The most memory that one of that size needs; SIZE_MAX if it is more than one raster's window. */
size_t stencil_size(struct rect place);
/* Makes it of the raster's path, and returns the memory that it does need. */
size_t stencil_cut(struct stencil *stencil, struct raster *raster);
void stencil_paint(const struct stencil *stencil, struct rect place, const struct bitmap *target,
		   colour paint);
