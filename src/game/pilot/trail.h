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

/* What a head finds on a cell. All zero where there is nothing to grow on. */
struct meal {
	uint8_t growth;
	bool flips, warps;
	uint16_t twin;
};

struct trail {
	int cells;
	int length, growth;	      /* the snake's, when read */
	int solid;		      /* 1 if a head must stay a step behind a tail */
	int span;		      /* how long a cell stays shut once the head is in it */
	int steps;		      /* taken since */
	uint16_t *opens;	      /* the first time at which a head may enter each cell */
	struct footprint *footprints; /* the body from its tail on, then the steps */
	struct meal *meals;
};

void trail_init(struct trail *trail, int cells);
void trail_finish(struct trail *trail);

/* Starts afresh from the game's position. Other snakes count as walls that drain away, and poison
 * as a wall that stays. */
void trail_read(struct trail *trail, const struct game *game, int snake);
/* Starts afresh from the end of another trail, with head and tail changed over. */
void trail_read_flipped(struct trail *trail, const struct trail *from);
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

/* Where a head that enters the cell comes out. */
static inline int trail_landing(const struct trail *trail, int cell)
{
	return trail->meals[cell].warps ? trail->meals[cell].twin : cell;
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

/* What the last step ate. */
static inline struct meal trail_meal(const struct trail *trail)
{
	return trail->steps ? trail->meals[trail_head(trail)->cell] : (struct meal){0};
}

static inline bool trail_has_eaten(const struct trail *trail)
{
	return trail_meal(trail).growth;
}

/* The time after the last step: a meal holds the tail back by its growth. */
static inline int trail_now(const struct trail *trail)
{
	return trail->steps - trail_meal(trail).growth;
}

/* After the last step, the empty cells are those that open by this time. */
static inline int trail_empty_by(const struct trail *trail)
{
	return trail->steps - trail_has_eaten(trail) + trail->solid;
}

/* The snake's length after the last step. */
static inline int trail_length(const struct trail *trail)
{
	int hungry = trail->steps - trail_has_eaten(trail);
	return trail->length + trail_has_eaten(trail) +
	       (hungry < trail->growth ? hungry : trail->growth);
}

/* What it has yet to grow then. */
static inline int trail_growth(const struct trail *trail)
{
	return trail->length + trail->growth + trail_meal(trail).growth - trail_length(trail);
}
