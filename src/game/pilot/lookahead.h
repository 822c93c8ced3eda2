/* What the autopilot and the bots share for trying steps: the moves, a trail and the searches. */
#pragma once

#include "escape.h"
#include "game/pilot.h"

/* A loop with this many foods' growth to spare counts as safe, since new food may fall on it. */
enum { SPARE_ENOUGH = 2 };

struct lookahead {
	int snake;
	struct rng rng; /* the pilot's own, which has nothing to do with the game's */
	int growth;	/* of one food */
	int terrain_changes;
	struct graph floor;
	struct trail trail, flipped;
	struct search search;
	struct escape escape;
	uint16_t *distances; /* for any one search's answer */
};

void lookahead_init(struct lookahead *lookahead, const struct game *game, int snake);
void lookahead_finish(struct lookahead *lookahead);

/* Starts the trail afresh, and brings the floor up to date. */
void lookahead_read(struct lookahead *lookahead, const struct game *game);
/* Shuts the cells of a closing ring that the head could not both reach and leave in time. */
void lookahead_mind_ring(struct lookahead *lookahead, const struct game *game);

/* The trail to look on from: the lookahead's own, unless its last step's meal flips the snake. */
const struct trail *lookahead_outcome(struct lookahead *lookahead);

/* The cell that a step that way leads to from the trail's head, or CELL_NONE if it would crash. */
int lookahead_next_cell(const struct lookahead *lookahead, enum direction way);

/* search_room() from the trail's head, into the lookahead's distances. */
int lookahead_room(struct lookahead *lookahead, const struct graph *graph, int enough);

/* How bad it is to be where the trail ends: 0 with a safe loop to go to, up to SPARE_ENOUGH with
 * a tight one, and with none the higher the less room there is. */
int lookahead_danger(struct lookahead *lookahead, const struct graph *graph);

/* escape_keep() on the floor. */
void lookahead_keep_escape(struct lookahead *lookahead);

/* A step that keeps out of danger and aims for nothing. */
enum direction lookahead_dodge(struct lookahead *lookahead);

/* A step that crashes if any does, for a game that has nothing left to play for. */
enum direction lookahead_give_up(struct lookahead *lookahead);
