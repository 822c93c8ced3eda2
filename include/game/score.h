/* The best games on one level under one set of rules. */
#pragma once

#include "game/replay.h"

/* A tournament's table is the largest. */
enum { ORDINARY_PLACES = 10, SCORE_TABLE_SIZE = 100, SCORE_ID_SIZE = 40 };

struct score {
	char id[SCORE_ID_SIZE];
	char initials[INITIALS_LENGTH + 1]; /* may be empty */
	int points;
	bool is_clear; /* then it ranks by its steps */
	uint32_t steps;
	uint64_t seed;
	int64_t played_at;
};

/* Best first, by score_rank(); of equal scores, the older. */
struct score_table {
	int count, places;
	struct score scores[SCORE_TABLE_SIZE];
};

/* Which stored table is meant. */
struct table_id {
	int old; /* 0 for one in use, or the number of the fresh start that put it away */
	char name[SCORE_ID_SIZE];
};

/* Enough to tell a stored table from the others. */
struct table_summary {
	struct table_id id;
	char level[LEVEL_NAME_SIZE];
	struct rules rules;
	bool is_tournament;
	uint64_t seed; /* of a tournament */
	int began;     /* of an old one: a date such as 20270102, or 0 if it is not known */
};

/* The tables in use, then the old ones, latest first. */
struct table_summaries {
	int count;
	struct table_summary *tables;
};

/* Without its id and initials. Where only food earns points, reaching the goal shows in the score,
 * which is how a clear is known in a replay of format 1. */
static inline struct score replay_score(const struct replay *replay)
{
	const struct rules *rules = &replay->level.rules;
	bool has_goals_points = rules->goal && rules->points && !rules->bonus_every &&
				!rules->combo &&
				replay->score >= (int64_t)rules->goal * rules->points;
	return (struct score){.points = replay->score,
			      .is_clear = replay->is_clear || has_goals_points,
			      .steps = replay->steps,
			      .seed = replay->seed,
			      .played_at = replay->played_at};
}

/* Negative if `a` is the better game: a clear, in fewer steps; or else more points. */
static inline int score_rank(const struct score *a, const struct score *b)
{
	if (a->is_clear != b->is_clear)
		return a->is_clear ? -1 : 1;
	if (a->is_clear && a->steps != b->steps)
		return a->steps < b->steps ? -1 : 1;
	return (a->points < b->points) - (a->points > b->points);
}

/* The place, from 0, that a new score would take; SCORE_TABLE_SIZE if it earns none. */
static inline int score_table_place(const struct score_table *table, struct score score)
{
	int place = 0;
	while (place < table->count && score_rank(&table->scores[place], &score) <= 0)
		place++;
	return score.points > 0 && place < table->places ? place : SCORE_TABLE_SIZE;
}
