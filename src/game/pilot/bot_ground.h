/* Who could get to each cell first. A snake's ground is the cells that it wins in that race. */
#pragma once

#include "lookahead.h"

struct ground {
	const struct game *game;
	struct lookahead *lookahead;
	int horizon;	       /* the race lasts this many steps */
	uint16_t *claims;      /* the best claim that another snake has to each cell */
	int sizes[SNAKES_MAX]; /* of their ground, while the bot stays out of the race */
};

/* Keeps the pointer. */
void ground_init(struct ground *ground, struct lookahead *lookahead);
/* Accepts a zeroed one. */
void ground_finish(struct ground *ground);

/* Runs the race among the other snakes. The lookahead's track must be freshly read. */
void ground_survey(struct ground *ground, const struct game *game, int horizon);

/* Lets the bot join in from where its track ends, one step from now and with that much of a dash
 * to come. Gives the size of everyone's ground. */
void ground_contest(struct ground *ground, int dash_steps, int sizes[SNAKES_MAX]);
