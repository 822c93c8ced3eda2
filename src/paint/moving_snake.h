/* One snake at one moment. */
#pragma once

#include "board.h"

struct moving_snake {
	const struct board *board;
	const struct snake *snake;
	int index;
	struct snake_look look;
	uint32_t step; /* the last in which it moved */
	struct glide glide;
	int crash;    /* how far the crash has played out */
	int lunge;    /* how far the head is pushed into what it hit */
	int tip, end; /* of the body, in UNITs from where the head came into its newest cell */
	int taper, wag;
};

/* Clockwise: -1 for a left turn, up to 2. */
static inline int quarters_turned(enum direction from, enum direction to)
{
	return wrap_int((int)to - (int)from + 1, 4) - 1;
}

static inline struct segment moving_segment(const struct moving_snake *moving, int index)
{
	return glide_segment(&moving->glide, index);
}

/* More than two snakes fit in the cache only if their heads and tails turn in coarser steps. */
static inline int grain_of(const struct board *board)
{
	return board->game->snake_count > 2 ? 2 : 1;
}

/* Whether it came to that segment by a warp. */
bool is_warp(const struct moving_snake *moving, int index);

/* Works out `taper` and `wag` from the rest, and may move `tip` a little. */
void tail_shape(struct moving_snake *moving);
/* The piece of that segment, from shapes that all snakes share. Only `tapers` heeds the tail. */
void paint_piece_in_shapes(struct paint *paint, const struct moving_snake *moving, int index,
			   struct stretch stretch, bool tapers);
void paint_streaks(struct paint *paint, const struct moving_snake *moving);
void paint_head(struct paint *paint, const struct moving_snake *moving);
void paint_trappings(struct paint *paint, const struct moving_snake *moving);
