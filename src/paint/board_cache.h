/* The parts of a board that stand still from frame to frame: its terrain and the middle of each
 * body. Each is kept with a copy of what it was made from, and checked against that in every
 * frame, so it is right for any game that it is shown, in any order. */
#pragma once

#include "board.h"
#include "dark.h"

/* The segments at each end of a snake that the cache leaves out, because they move. */
enum { NECK_SEGMENTS = 2, TAIL_SEGMENTS = 2 };

/* The terrain or one body, laid out as the picture has them. */
struct layer {
	struct mosaic *cells;
	struct mosaic *blocks; /* for the map: codes for draw_block() */
};

struct board_cache *board_cache_create(void);
void board_cache_destroy(struct board_cache *cache);

/* Call it in each frame, before any of the others. */
void board_cache_update(struct paint *paint, const struct board *board);
/* Codes for draw_terrain(). */
const struct layer *board_cache_terrain(const struct board_cache *cache);
uint16_t stone_code(int cell);
/* Opacities, for scene_veil(). */
const struct mosaic *board_cache_darkness(struct board_cache *cache, const struct board *board,
					  const struct dark_grid *grid);
/* Codes for draw_piece(). `index` is a snake's, or GHOST_BODY. */
enum { GHOST_BODY = SNAKES_MAX };
const struct layer *board_cache_body(struct board_cache *cache, const struct board *board,
				     const struct glide *glide, int index);

static inline bool portal_is_open(const struct game *game, const struct portal *portal)
{
	return !cell_set_has(&game->raised, portal->entry) &&
	       !cell_set_has(&game->raised, portal->exit);
}
