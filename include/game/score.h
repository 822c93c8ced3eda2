/* The best games on one level under one set of rules. */
#pragma once

#include "game/replay.h"

/* A tournament's table is the largest. */
enum { ORDINARY_PLACES = 10, SCORE_TABLE_SIZE = 100, SCORE_ID_SIZE = 40 };

struct score {
	char id[SCORE_ID_SIZE];
	char initials[INITIALS_LENGTH + 1]; /* may be empty */
	int points;
	int64_t played_at;
};

/* Best first; of equal scores, the older. */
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

/* The place, from 0, that a new score would take; SCORE_TABLE_SIZE if it earns none. */
static inline int score_table_place(const struct score_table *table, int points)
{
	int place = 0;
	while (place < table->count && table->scores[place].points >= points)
		place++;
	return points > 0 && place < table->places ? place : SCORE_TABLE_SIZE;
}
