/* A snake as the picture has it part of the way through a step: still short of where the rules have
 * put it, and with its ends as they were before any swap. */
#pragma once

#include "view/view.h"

struct glide {
	const struct snake *snake;
	unsigned head_slot;
	bool is_reversed;
	int length;   /* with the cell that the head is entering, but not the one that the tail is
			 leaving */
	int progress; /* of the head into that cell, up to VIEW_PROGRESS_FULL */
	int lag;      /* how far the tail is from its cell's centre, likewise */
};

/* Segment 0 is the head, and `length` is the cell that the tail is leaving. */
static inline struct segment glide_segment(const struct glide *glide, int index)
{
	return ring_segment(glide->snake->ring, glide->head_slot, glide->is_reversed, index);
}

static inline unsigned glide_slot(const struct glide *glide, int index)
{
	return (glide->head_slot + (unsigned)(glide->is_reversed ? index : -index)) %
	       BOARD_CELLS_MAX;
}

static inline struct glide glide_of(const struct snake *snake, int progress)
{
	const int full = VIEW_PROGRESS_FULL;
	struct glide glide = {snake, snake->head_slot, snake->is_reversed, snake->length, full, 0};
	if (progress == full || snake->crash || !snake->head_moved)
		return glide;
	if (snake->has_swapped) {
		glide.head_slot = glide_slot(&glide, snake->length - 1);
		glide.is_reversed = !snake->is_reversed;
	}
	int travelled = progress * snake->head_moved, lag = (full - progress) * snake->tail_moved;
	int unreached = snake->head_moved - 1 - travelled / full,
	    trailing = max_int(lag - 1, 0) / full;
	glide.head_slot = glide_slot(&glide, unreached);
	glide.length += trailing - unreached;
	glide.progress = travelled % full;
	glide.lag = lag - trailing * full;
	return glide;
}

/* Whether, once it has crashed, it leaves no outline: it will come back, or has turned to food. */
static inline bool snake_vanishes(const struct game *game, const struct snake *snake)
{
	return snake->lives || game->level.rules.remains;
}

/* The board of a game that goes on shows where a snake will come back, once its crash is seen. */
static inline bool snake_is_awaited(const struct game *game, const struct snake *snake)
{
	return snake->crash && snake->lives && !game->outcome &&
	       game->step - snake->crash_step >= RETURN_STEPS / 4;
}
