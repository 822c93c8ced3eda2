/* The best clear of a level, played again beside a game on the same seed. */
#pragma once

#include "ui/ui.h"

/* Zeroed, there is none. */
struct ghost {
	char id[SCORE_ID_SIZE]; /* of the score that it is, or waits for */
	struct replay replay;
	/* At the game's step and at the next, since a picture may show either. */
	struct game *games;
	size_t cursors[2];
};

/* For a game that is starting. It asks the host for a replay, unless it has the right one. */
void ghost_choose(struct ghost *ghost, const struct ui_host *host, const struct game *game,
		  const struct score_table *table);
/* Takes the replay over if it is the one that it waits for. */
void ghost_take(struct ghost *ghost, const char *id, struct replay *replay);
/* Brings it to that step, forwards or back. */
void ghost_follow(struct ghost *ghost, uint32_t step);
void ghost_describe(const struct ghost *ghost, struct view_board *board);
/* Leaves it zeroed. */
void ghost_finish(struct ghost *ghost);
