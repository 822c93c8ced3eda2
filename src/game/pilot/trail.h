/* A snake's body and the steps that it is thinking of taking, with the time at which each cell of
 * the board opens. Times count the tail's steps from the position that was read. */
#pragma once

#include "game/game.h"

#include <assert.h>

enum { INFINITE = UINT16_MAX };

struct footprint {
	uint16_t cell;
	uint16_t opened; /* what it replaced in `opens` */
	uint8_t way;
};

struct trail {
	int cells;
	int length, growth;	      /* the snake's, when read */
	int solid;		      /* 1 if a head must stay a step behind a tail */
	int span;		      /* how long a cell stays shut once the head is in it */
	int steps;		      /* taken since */
	uint16_t *opens;	      /* the first time at which a head may enter each cell */
	struct footprint *footprints; /* the body from its tail on, then the steps */
	struct cell_set foods;
};

void trail_init(struct trail *trail, int cells);
void trail_finish(struct trail *trail);

/* Starts afresh from the game's position. Other snakes count as walls that drain away. */
void trail_read(struct trail *trail, const struct game *game, int snake);
/* Takes back steps until that many are left. */
void trail_rewind(struct trail *trail, int steps);

/* Where the head is after `step` steps; back along the body if that is negative. */
static inline const struct footprint *trail_at(const struct trail *trail, int step)
{
	return &trail->footprints[trail->length - 1 + step];
}

static inline const struct footprint *trail_head(const struct trail *trail)
{
	return trail_at(trail, trail->steps);
}

/* A trail holds as many steps as the board has cells. Only the last may be onto food. */
static inline void trail_extend(struct trail *trail, int cell, enum direction way)
{
	assert(trail->steps < trail->cells && cell < trail->cells);
	trail->footprints[trail->length + trail->steps++] =
		(struct footprint){(uint16_t)cell, trail->opens[cell], (uint8_t)way};
	trail->opens[cell] = (uint16_t)(trail->steps + trail->span);
}

static inline bool trail_may_enter(const struct trail *trail, int cell, enum direction way)
{
	return trail->opens[cell] <= trail->steps + 1 &&
	       way != direction_opposite(trail_head(trail)->way);
}

/* Whether the last step, of one at least, was a turn. */
static inline bool trail_has_turned(const struct trail *trail)
{
	return trail_head(trail)->way != trail_at(trail, trail->steps - 1)->way;
}

static inline bool trail_has_eaten(const struct trail *trail)
{
	return trail->steps && cell_set_has(&trail->foods, trail_head(trail)->cell);
}

/* The time after the last step: a meal holds the tail back by one. */
static inline int trail_now(const struct trail *trail)
{
	return trail->steps - trail_has_eaten(trail);
}

/* After the last step, the empty cells are those that open by this time. */
static inline int trail_empty_by(const struct trail *trail)
{
	return trail_now(trail) + trail->solid;
}

/* The snake's length after the last step. */
static inline int trail_length(const struct trail *trail)
{
	int now = trail_now(trail);
	return trail->length + trail_has_eaten(trail) + (now < trail->growth ? now : trail->growth);
}
