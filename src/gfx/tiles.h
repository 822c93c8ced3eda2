/* A set of a picture's tiles, one bit each. */
#pragma once

#include "gfx/rect.h"

#include <stdint.h>

enum { TILE_SIDE = 8, TILE_AREAS_MAX = 256 };

struct tiles {
	struct point picture;
	int rows, words; /* words in a row */
	int top, bottom; /* rows outside these are empty */
	uint64_t *bits;
	int area_count; /* of those added since it was empty; past the most, they are not kept */
	struct rect areas[TILE_AREAS_MAX];
};

/* Empties a zeroed or used set, and sizes it for a picture. */
void tiles_reset(struct tiles *tiles, struct point picture);
void tiles_finish(struct tiles *tiles);

/* Adds every tile that `area`, which lies in the picture, touches. */
void tiles_add(struct tiles *tiles, struct rect area);
/* Removes every tile that `area` covers whole. A set that this empties may not say so. */
void tiles_remove(struct tiles *tiles, struct rect area);
/* Whether it has any tile that `area`, which is not empty, touches. */
bool tiles_touch(const struct tiles *tiles, struct rect area);
void tiles_add_all(struct tiles *tiles, const struct tiles *others);
void tiles_clear(struct tiles *tiles);
/* Removes a block of tiles, of at most `largest` pixels each way, and gives its pixels in `block`.
 * It may take in a few that were not in the set, and leave out a margin that no added area reached.
 * False once none are left. */
bool tiles_take(struct tiles *tiles, struct point largest, struct rect *block);

static inline bool tiles_are_empty(const struct tiles *tiles)
{
	return tiles->top >= tiles->bottom;
}
