/* What a round of several snakes earns, and when that wins a match. A side is a team, or a snake
 * with no team. It gets a point for each rival that it outlives, and every member holds them. */
#pragma once

#include "match/seats.h"

/* Draws could go on for ever. */
enum { MATCH_ROUNDS_MAX = 24 };

/* Nobody is ever out, and the most fruit wins a match of one round. */
static inline bool points_are_for_fruit(const struct rules *rules)
{
	return rules->time && rules->lives == LIVES_ENDLESS;
}

int points_target(const struct rules *rules, int snake_count);

/* Sets each seat's `earned`. Once the round is over, those who are still in are ranked too: the
 * winner first, then by fruit where there is a time or a goal, and otherwise by length. */
void points_award(struct seats *seats, const struct game *game, bool is_over);

/* The first seat of the one side that is ahead, or NOBODY. */
int points_round_leader(const struct seats *seats, const struct rules *rules);
int points_leader(const struct seats *seats, const struct rules *rules);
/* From 0. Equal sides share one. */
int points_place(const struct seats *seats, const struct rules *rules, int seat);
/* After that many rounds. A tie at the top plays on. */
bool points_end_match(const struct seats *seats, const struct rules *rules, int rounds);
/* What a new seat starts with: as many as the last. */
int points_for_newcomer(const struct seats *seats);
