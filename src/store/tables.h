/* High scores as they lie on disk: scores/TABLE/GAME.replay, known by the id TABLE-GAME. */
#pragma once

#include "files.h"
#include "store/scores.h"

struct score_place {
	char folder[PATH_MAX], name[SCORE_ID_SIZE + 8], file[PATH_MAX];
};

/* From the map and the rules, and a daily level's date. It is the same in every version. */
void table_name(char name[SCORE_ID_SIZE], const struct level *level);
/* The date in a daily table's name or in one of its ids, or 0. */
int table_date(const char *name);
bool tables_list(struct listing *tables, const char *state_dir, struct error *error);

/* False if no score could have that id. */
bool score_locate(const char *state_dir, const char *id, struct score_place *place);
/* Negative if `a` stands above `b`. */
int score_compare(const struct score *a, const struct score *b);
struct score score_of_replay(const struct replay *replay, const char *id);
/* Loads a score's replay, and proves that it earns its place in its table. */
bool score_verify(struct replay *replay, const char *state_dir, const char *id,
		  const atomic_bool *stop, struct error *error);

struct stored_score {
	struct score score;
	uint64_t stamp; /* changes when its file does */
	bool is_daily;	/* known once it is verified */
};

/* The scores of one table, best first. */
struct stored_table {
	int count;
	struct stored_score *scores;
	char level[LEVEL_NAME_SIZE]; /* once verified, the name and rules in one of them */
	struct rules rules;
	int passed_over; /* files that are damaged or from a newer version */
	struct error first_fault;
};

/* Takes each file's word for its score. On false it is empty. */
bool stored_table_init(struct stored_table *table, const char *state_dir, const char *name,
		       struct error *error);
/* Passes over those that score_verify() refuses. */
void stored_table_verify(struct stored_table *table, const char *state_dir,
			 const atomic_bool *stop);
void stored_table_finish(struct stored_table *table);

enum trim { TRIM_TO_TEN, TRIM_DAILY_GAMES, TRIM_ALL };

/* Deletes scores, and adds their number to *deleted. Damaged ones stay. */
bool table_trim(const char *state_dir, const char *name, enum trim trim, const atomic_bool *stop,
		int *deleted, struct error *error);
/* Deletes the daily games of all but the latest DAILY_DATES_KEPT dates, and `spared_date`. */
void tables_expire(const char *state_dir, int spared_date, const atomic_bool *stop);

enum { DAILY_DATES_KEPT = 366 };
