/* A match of several snakes as the screens show it. */
#pragma once

#include "match/match.h"

/* The cards beside the board. */
void versus_view_cards(const struct match *match, struct view *view);
/* Adds to the stage: that it is a replay, and at its end who ran into whom. */
void versus_view_moment(const struct match *moment, struct view *view);
/* A page on the round that has just ended: who won it, who ran into whom, and the points. `round`
 * is its record, which knows nothing of those who have joined since. */
void versus_view_standings(const struct match *match, const struct round_record *round,
			   struct view *view);
/* A page on the whole match, whose last round that is. */
void versus_view_podium(const struct match *match, const struct round_record *round,
			struct view *view);

/* What it takes to win, as a sentence. */
void versus_view_aim(const struct rules *rules, int snake_count, char line[VIEW_TEXT_SIZE]);
/* "P1", or with a teammate "P1 + Bot 3". Returns how many it names. */
int versus_view_side(const struct seats *seats, const struct rules *rules, int seat,
		     char name[VIEW_WORD_SIZE]);
