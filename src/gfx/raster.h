/* Fills paths, whose points are in 64ths of a pixel with y downwards.
 *
 * Each edge adds to the pixels that it crosses how much it changes the coverage from there
 * rightwards, so a running sum along a row gives every pixel's coverage. For shapes of a cell's
 * size that is quicker than FreeType's rasteriser.
 */
#pragma once

#include "bitmap.h"

enum { RASTER_WIDTH = 200, RASTER_HEIGHT = 200 };

/* A pixel of a path's edge, with its coverage of 256; or a run covered whole, with its length. */
struct span {
	uint16_t amount;
	uint8_t x, y;
};

/* Where the next of each kind goes. They grow towards each other, in an array that has a span for
 * each pixel. */
struct spans {
	struct span *edge, *runs;
};

/* Starts zeroed. */
struct raster {
	struct bitmap target;	 /* its area is the window: the only pixels that are worked out */
	struct point start, pen; /* of the contour, in 256ths of a pixel from the window's corner */
	struct point low, high;	 /* how far the edges reach, in the same units */
	int16_t changes[(RASTER_WIDTH + 1) * RASTER_HEIGHT + 4];
};

/* `area` in windows that a raster can hold, from index 0 until one is empty. A path's pixels are
 * the same in whatever window they are drawn. */
struct rect raster_window(struct rect area, int index);
/* Drops any path that was not filled. */
void raster_begin(struct raster *raster, struct bitmap target);

/* Closes the contour, and starts another. */
void raster_move(struct raster *raster, struct point to);
void raster_line(struct raster *raster, struct point to);
void raster_conic(struct raster *raster, struct point handle, struct point to);
void raster_cubic(struct raster *raster, struct point first, struct point second, struct point to);

/* These use up the path. */
void raster_fill(struct raster *raster, colour paint);
/* Lists what it covers of the window, in reading order, and returns the bounds of that. */
struct rect raster_spans(struct raster *raster, struct spans *spans);
