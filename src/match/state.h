#pragma once

#include "match/match.h"

#include <assert.h>

enum { TURN_QUEUE_SIZE = 3 };

/* Where one snake's turns come from, and where they go. */
struct driver {
	struct pilot *pilot; /* NULL for a person or a script */
	int queued;
	enum direction queue[TURN_QUEUE_SIZE];
	bool wants_dash;
	bool has_plan; /* a pilot or a script answers only once a step */
	enum direction plan;
	struct turns taken; /* kept only where people play */
};

/* All that starts afresh with a round. */
struct round {
	struct driver drivers[SNAKES_MAX];
	size_t script_cursor;
	int speed;
	uint32_t people_out_at; /* the step by which only bots were left, or 0 */
	bool running, in_grace;
	nanos step_due, interval, stopped_at;
	nanos rest; /* between the picture's arrival and `step_due` */
	nanos crashed_at[SNAKES_MAX];
	struct view_meal meals[VIEW_MEALS_MAX];
	unsigned sounds_now, sounds_at_bite; /* a bit for each */
	nanos bite_at;
};

struct match {
	struct seats seats;
	struct replay *script;
	struct round round;
	struct game *game;
	struct game *ahead; /* scratch: the next step, for a frame drawn before it but seen after */
};

/* Takes a step at once, and keeps its turns. */
void match_apply_turns(struct match *match, const enum direction turns[]);
