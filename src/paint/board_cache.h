/* The parts of a board that stand still from frame to frame: its terrain and the middle of each
 * body. Each is kept with a copy of what it was made from, and checked against that in every
 * frame, so it is right for any game that it is shown, in any order. */
#pragma once

#include "board.h"

/* The segments at each end of a snake that the cache leaves out, because they move. */
enum { NECK_SEGMENTS = 2, TAIL_SEGMENTS = 2 };

/* Something that covers some of the cells, laid out as the picture has them. */
struct tiling {
	struct mosaic *cells;
	struct mosaic *blocks; /* for the map: codes for draw_block() */
};

struct board_cache *board_cache_create(void);
void board_cache_destroy(struct board_cache *cache);

/* Codes for draw_terrain(). NULL if the board is open. Call it before board_cache_body(). */
const struct tiling *board_cache_terrain(struct board_cache *cache, const struct board *board);
/* Codes for draw_litter(). Call board_cache_terrain() first. */
const struct mosaic *board_cache_litter(struct board_cache *cache, const struct board *board);
/* Codes for draw_piece(). */
const struct tiling *board_cache_body(struct board_cache *cache, const struct board *board,
				      int snake);
