/* What the autopilot and the bots share for trying steps: the moves, a track and the searches.
 * Bots think one at a time and keep nothing in it, so one serves all those of a game. */
#pragma once

#include "escape.h"

/* A loop with this many foods' growth to spare counts as safe, since new food may fall on it. */
enum { SPARE_ENOUGH = 2 };

struct lookahead {
	int users;
	int snake;  /* for which it was last read */
	int growth; /* of one food */
	struct sight sight;
	struct graph floor;
	struct track track, flipped;
	struct search search;
	struct escape escape;
	uint16_t *distances; /* for any one search's answer */
};

/* With one user. */
struct lookahead *lookahead_create(const struct game *game, bool minds_dark);
/* The last user's call destroys it. */
void lookahead_release(struct lookahead *lookahead);

/* Brings the floor up to date, and starts the track afresh. */
void lookahead_read(struct lookahead *lookahead, const struct game *game, int snake);
/* Shuts the cells of a closing ring that the head could not both reach and leave in time. */
void lookahead_mind_ring(struct lookahead *lookahead, const struct game *game);

/* The track to look on from: the lookahead's own, unless its last step's meal flips the snake. */
const struct track *lookahead_outcome(struct lookahead *lookahead);

/* The cell that a step that way leads to from the track's head, or CELL_NONE if it would crash. */
int lookahead_next_cell(const struct lookahead *lookahead, enum direction way);

/* search_room() from the track's head, into the lookahead's distances. */
int lookahead_room(struct lookahead *lookahead, const struct graph *graph, int enough);

/* How bad it is to be where the track ends: 0 with a safe loop to go to, up to SPARE_ENOUGH with
 * a tight one, and with none the higher the less room there is. */
int lookahead_danger(struct lookahead *lookahead, const struct graph *graph);

/* escape_keep() on the floor. */
void lookahead_keep_escape(struct lookahead *lookahead);

/* A step that keeps out of danger and aims for nothing. */
enum direction lookahead_dodge(struct lookahead *lookahead, struct rng *rng);

/* A step that crashes if any does, for a game that has nothing left to play for. */
enum direction lookahead_give_up(const struct lookahead *lookahead, struct rng *rng);
