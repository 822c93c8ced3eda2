/* High scores as they lie on disk: scores/TABLE/GAME.replay, known by the id TABLE-GAME. A fresh
 * start moves scores/ to old-scores/NUMBER/, and the ids stay as they were. */
#pragma once

#include "files.h"
#include "store/scores.h"

#define REPLAY_ENDING ".replay"
#define OLD_SETS_FOLDER "old-scores"

/* From the map and the rules, a daily level's date and a tournament's seed. It is the same in
 * every version. */
void table_name(char name[SCORE_ID_SIZE], const struct level *level);
/* The date in a daily table's name or in one of its ids, or 0. */
int table_date(const char *name);
/* A name or an id without any date, which the files in a table need not all bear out. */
const char *table_undated(const char *name);
int table_places(const char *name);
/* The one in use that an id names. */
struct table_id table_of_score(const char *id);

/* The folder of the tables in use, or of one set of old ones. */
void tables_folder(char folder[PATH_MAX], const char *state_dir, int old);
/* The numbers of the sets of old tables, latest first, and then 0. For free(). */
int *old_sets_list(const char *state_dir);

struct table_list {
	int count;
	struct table_id *ids; /* for free() */
};

/* Those in use, then the old ones, latest first. On false some are missing. */
bool tables_list(struct table_list *tables, const char *state_dir, struct error *error);

enum { SCORE_FILE_NAME_SIZE = SCORE_ID_SIZE + sizeof(REPLAY_ENDING) };

struct score_place {
	char folder[PATH_MAX], name[SCORE_FILE_NAME_SIZE], file[PATH_MAX];
};

void score_file_name(char name[SCORE_FILE_NAME_SIZE], const char *id);
/* Where the score is, or else where a new one would go. False if no score could have that id. */
bool score_locate(const char *state_dir, const char *id, struct score_place *place);
/* An id for the game. `salt` keeps equal games apart. */
void score_name(char id[SCORE_ID_SIZE], const struct replay *replay, uint64_t salt);
/* Negative if `a` stands above `b`. */
int score_compare(const struct score *a, const struct score *b);
/* Loads a score's replay, and proves that it earns its place in its table. */
bool score_verify(struct replay *replay, const char *path, const char *id, const atomic_bool *stop,
		  struct error *error);
/* Writes a replay's text as that score, and says where. */
bool score_write(const char *state_dir, const char *id, const char *text, struct score_place *place,
		 struct error *error);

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
