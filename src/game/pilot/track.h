/* A snake's body and the steps that it is thinking of taking, with the time at which each cell of
 * the board opens. Times count the tail's steps from the position that was read. */
#pragma once

#include "sight.h"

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

struct track {
	int cells;
	int length, growth;	      /* the snake's, when read */
	int solid;		      /* 1 if a head must stay a step behind a tail */
	int span;		      /* how long a cell stays shut once the head is in it */
	int steps;		      /* taken since */
	uint16_t *opens;	      /* the first time at which a head may enter each cell */
	struct footprint *footprints; /* the body from its tail on, then the steps */
	struct meal *meals;
};

void track_init(struct track *track, int cells);
void track_finish(struct track *track);

/* Starts afresh from what is in sight. Other snakes count as walls that drain away, and poison
 * as a wall that stays. */
void track_read(struct track *track, const struct game *game, int snake, const struct sight *sight);
/* Starts afresh from the end of another track, with head and tail changed over. */
void track_read_flipped(struct track *track, const struct track *from);
/* Takes back steps until that many are left. */
void track_rewind(struct track *track, int steps);

/* Where the head is after `step` steps; back along the body if that is negative. */
static inline const struct footprint *track_at(const struct track *track, int step)
{
	return &track->footprints[track->length - 1 + step];
}

static inline const struct footprint *track_head(const struct track *track)
{
	return track_at(track, track->steps);
}

/* Where a head that enters the cell comes out. */
static inline int track_landing(const struct track *track, int cell)
{
	return track->meals[cell].warps ? track->meals[cell].twin : cell;
}

/* A track holds as many steps as the board has cells. Only the last may be onto food. */
static inline void track_extend(struct track *track, int cell, enum direction way)
{
	assert(track->steps < track->cells && cell < track->cells);
	track->footprints[track->length + track->steps++] =
		(struct footprint){(uint16_t)cell, track->opens[cell], (uint8_t)way};
	track->opens[cell] = (uint16_t)(track->steps + track->span);
}

static inline bool track_may_enter(const struct track *track, int cell, enum direction way)
{
	return track->opens[cell] <= track->steps + 1 &&
	       way != direction_opposite(track_head(track)->way);
}

/* Whether the last step, of one at least, was a turn. */
static inline bool track_has_turned(const struct track *track)
{
	return track_head(track)->way != track_at(track, track->steps - 1)->way;
}

/* What the last step ate. */
static inline struct meal track_meal(const struct track *track)
{
	return track->steps ? track->meals[track_head(track)->cell] : (struct meal){0};
}

static inline bool track_has_eaten(const struct track *track)
{
	return track_meal(track).growth;
}

/* The time after the last step: a meal holds the tail back by its growth. */
static inline int track_now(const struct track *track)
{
	return track->steps - track_meal(track).growth;
}

/* After the last step, the empty cells are those that open by this time. */
static inline int track_empty_by(const struct track *track)
{
	return track->steps - track_has_eaten(track) + track->solid;
}

/* The snake's length after the last step. */
static inline int track_length(const struct track *track)
{
	int hungry = track->steps - track_has_eaten(track);
	return track->length + track_has_eaten(track) +
	       (hungry < track->growth ? hungry : track->growth);
}

/* What it has yet to grow then. */
static inline int track_growth(const struct track *track)
{
	return track->length + track->growth + track_meal(track).growth - track_length(track);
}
