#pragma once

#include "match/match.h"

#include "base/util.h"

#include <assert.h>

enum { TURN_QUEUE_SIZE = 3 };

/* Where one snake's turns come from, and where they go. */
struct driver {
	struct pilot *pilot; /* NULL for a person or a script */
	const struct turns *script;
	size_t script_cursor;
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
	bool is_scripted;
	uint32_t script_ends, stop_at; /* steps; a moment stops early */
	int speed;
	bool is_slowed;
	int leader;	     /* by fruit */
	uint32_t decided_at; /* the step that is worth seeing again */
	bool is_recorded;
	uint32_t people_out_at; /* the step by which only bots were left, or 0 */
	bool running, in_grace;
	nanos step_due, interval, stopped_at;
	nanos rest; /* between the picture's arrival and `step_due` */
	nanos crashed_at[SNAKES_MAX];
	struct view_meal meals[VIEW_MEALS_MAX];
	struct view_effect effects[VIEW_EFFECTS_MAX];
	int ticked; /* the seconds that were left at the last step */
	sound_set sounds_now, sounds_at_bite;
	nanos bite_at;
};

struct match {
	struct seats seats;
	struct replay *script;
	struct match_record record;
	bool is_over;
	struct round round;
	struct game *game;
	struct game *ahead; /* scratch: the next step, for a frame drawn before it but seen after */
};

/* Takes a step at once, and keeps its turns. */
void match_apply_turns(struct match *match, const enum direction turns[]);

/* record.c */
void round_record_finish(struct round_record *round);
/* Returns a zeroed round at its end. */
struct round_record *match_record_add(struct match_record *record);
/* Whether that round starts where the one before left off. */
bool match_record_leads_to(const struct match_record *record, int index, struct error *error);
/* The round so far. It borrows the match's turns. */
void match_get_round(const struct match *match, struct round_record *round);
/* Takes the round's steps at once, up to that one. `stop` may be NULL. */
void match_catch_up(struct match *match, const struct round_record *round, int step,
		    const atomic_bool *stop);
bool match_is_as_recorded(const struct match *match, const struct round_record *round,
			  struct error *error);

/* cues.c */
/* Adds the meals and effects of the game's latest step, which starts at `at`, to a view's lists. */
void cues_show(struct view_meal meals[], struct view_effect effects[], const struct game *game,
	       nanos at, nanos interval);
/* Adds them to the round's, and its sounds. While racing only a crash counts. */
void cues_note(struct round *round, const struct game *game, nanos at, bool is_racing);
