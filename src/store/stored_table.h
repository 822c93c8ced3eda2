/* Reading, verifying and trimming one table. */
#pragma once

#include "tables.h"

/* Negative if `a` stands above `b`. */
int score_compare(const struct score *a, const struct score *b);

struct stored_score {
	struct score score;
	uint64_t checksum;
	bool was_renamed;
	uint64_t stamp; /* changes when its file does */
	bool is_daily;	/* known once it is verified */
};

struct stored_score score_of_replay(const struct replay *replay, const char *id);

/* The scores of one table, best first. */
struct stored_table {
	char folder[PATH_MAX];
	int count;
	struct stored_score *scores;
	struct table_summary summary; /* once verified, as in one of them; without `began` */
	int passed_over;	      /* files that are damaged or from a newer version */
	struct error first_fault;
};

/* Takes each file's word for its score. On false it is empty. */
bool stored_table_init(struct stored_table *table, const char *state_dir, const struct table_id *id,
		       struct error *error);
void stored_table_path(const struct stored_table *table, int index, char path[PATH_MAX]);
/* Passes over those that score_verify() refuses. */
void stored_table_verify(struct stored_table *table, const atomic_bool *stop);
void stored_table_finish(struct stored_table *table);

/* From the first of its files that can be read; false if there is none. Leaves out `began`. */
bool table_summarise(struct table_summary *summary, const char *state_dir,
		     const struct table_id *id);

enum trim { TRIM_TO_PLACES, TRIM_DAILY_GAMES, TRIM_ALL };

/* Deletes scores, and adds their number to *deleted. Damaged ones stay. */
bool table_trim(const char *state_dir, const struct table_id *id, enum trim trim,
		const atomic_bool *stop, int *deleted, struct error *error);
/* Deletes the daily games of all but the latest DAILY_DATES_KEPT dates, and `spared_date`. */
void tables_expire(const char *state_dir, int spared_date, const atomic_bool *stop);

enum { DAILY_DATES_KEPT = 366 };
