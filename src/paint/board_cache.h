/* The parts of a board that stand still from frame to frame: its terrain and the middle of each
 * body. Each is kept with a copy of what it was made from, and checked against that in every
 * frame, so it is right for any game that it is shown, in any order. */
#pragma once

#include "board.h"
#include "dark.h"

/* At most this many segments before the last taper. */
enum { TAIL_SEGMENTS = 2 };
/* From this progress on the head hides all that is missing of the segment behind it. */
enum { NECK_WHOLE = UNIT * 2 / 5 };
/* While the tail lags this much, its taper is clear of the foremost of those segments. */
enum { TAPER_CLEAR = UNIT * 3 / 8 };

/* The segments of a snake that are whole and still, which the cache has. Each comes in under the
 * head and goes out under the tail, where the picture is changing anyway. */
struct middle {
	int first, count;
};

static inline struct middle middle_of(const struct glide *glide)
{
	int first = glide->progress < NECK_WHOLE ? 2 : 1;
	int end = glide->length - TAIL_SEGMENTS + (glide->lag >= TAPER_CLEAR);
	return (struct middle){first, max_int(end - first, 0)};
}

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
