/* One game in real time: who drives each snake, the queued turns, and when each step falls.
 *
 * A step is taken as the heads reach their cells' centres, and the picture then glides towards its
 * result. So a turn is in time for as long as it looks in time. */
#pragma once

#include "base/sound.h"
#include "game/pilot.h"
#include "game/replay.h"
#include "view/view.h"

enum { TURN_QUEUE_SIZE = 3 };

#define ROUND_GRACE (80 * MILLISECOND)

struct driver {
	struct pilot *pilot; /* NULL for a person or a replay */
	int queued;
	enum direction queue[TURN_QUEUE_SIZE];
	bool has_plan; /* a pilot or a replay answers only once a step */
	enum direction plan;
};

/* Zeroed, it may be started or finished. */
struct round {
	struct driver drivers[SNAKES_MAX];
	const struct replay *script; /* drives the snake, if set */
	size_t script_cursor;
	struct replay *recording; /* takes the first snake's turns, if set */
	int haste;		  /* divides the level's step time */

	bool running;
	bool in_grace;
	nanos step_due, interval;
	nanos stopped_at;
	nanos crashed_at[SNAKES_MAX];
	struct view_meal meals[VIEW_MEALS_MAX];
	unsigned sounds; /* a bit for each that is to play at `sounds_at` */
	nanos sounds_at;

	struct game game;
	struct game ahead; /* the next step, for a frame that is drawn before it but seen after */
};

/* Lays out step 0, standing still, with people driving. False if the snakes do not fit. */
bool round_start(struct round *round, const struct level *level, uint64_t seed, int snake_count);
void round_finish(struct round *round);

void round_give_to_pilot(struct round *round, int snake, enum skill skill);
void round_give_to_person(struct round *round, int snake);

void round_run(struct round *round, nanos now);
void round_halt(struct round *round, nanos now);
void round_steer(struct round *round, int snake, enum direction direction);

/* Takes one step if one is due. */
bool round_step(struct round *round, nanos now);
/* The sounds that are due, as bits, once. */
unsigned round_take_sounds(struct round *round, nanos now);
/* When either of the two above next has work. */
nanos round_deadline(const struct round *round, nanos now);

/* Decided, or at the end of its script. */
bool round_is_over(const struct round *round);

void round_describe(struct round *round, struct view_board *board, nanos shown_at);
