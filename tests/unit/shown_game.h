/* A real match, stepped by hand, and the view of it. */
#pragma once

#include "match/match.h"

/* Starts zeroed, and keeps its latest match for good. */
struct shown_game {
	struct match *match;
	struct game *game; /* for a test to meddle with */
	struct view view;
	nanos stepped_at;
};

void shown_start(struct shown_game *shown, const struct level *level, uint64_t seed, int snakes);
/* From a level file's text. */
void shown_start_text(struct shown_game *shown, const char *text, int snakes);
/* Under any mix of the rules, in any world. */
void shown_start_random(struct shown_game *shown, struct rng *rng);
/* Takes a step, and shows its very beginning. */
void shown_step(struct shown_game *shown, const enum direction turns[]);
/* Past VIEW_PROGRESS_FULL, time goes on with no further step. */
void shown_seek(struct shown_game *shown, int progress);
/* Turns that are mostly straight on and avoid a crash where they can. */
void shown_wander(const struct shown_game *shown, struct rng *rng,
		  enum direction turns[SNAKES_MAX]);
