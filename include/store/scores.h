/* High scores on disk, each a replay file of its own. Several programs may share the folder. */
#pragma once

#include "base/house_rules.h"
#include "game/score.h"
#include "store/jobs.h"

#include <limits.h>

/* All that the ids which the game gives are made of. */
#define SCORE_ID_LETTERS "0123456789abcdeft.-"

/* What comes of the jobs. */
struct scores_handlers {
	void *context;
	/* It would now survive a power cut. */
	void (*saved)(void *context, int points, const char *file);
	/* It is kept in memory, and tried again after the next save and at the end. */
	void (*unsaved)(void *context, const struct error *error);
	/* A table is no longer as it was loaded, or the summaries have come. May be NULL. */
	void (*changed)(void *context);
	/* A deletion, a renaming or a fresh start could not be done. */
	void (*failed)(void *context, const struct error *error);
};

struct scores;

/* Touches no file. With NULL for `jobs`, each call does all of its work before it returns. */
struct scores *scores_create(const char *state_dir, struct jobs *jobs,
			     const struct scores_handlers *handlers);
/* After jobs_destroy(). Accepts NULL. */
void scores_destroy(struct scores *scores);

/* The table for this level and its rules, with any scores that are not on disk yet. It reads only
 * the start of each file, and leaves it to a job to verify those that are new to it. */
void scores_load_table(struct scores *scores, const struct level *level, struct score_table *table);
/* The same for any stored table. */
void scores_load_stored(struct scores *scores, const struct table_id *id,
			struct score_table *table);

/* Has a job find out which tables there are. Until it has, scores_summaries() gives NULL. */
void scores_fetch_summaries(struct scores *scores);
const struct table_summaries *scores_summaries(const struct scores *scores);

/* Adds a sealed replay to its table; saving the same game again updates its initials. */
void scores_save(struct scores *scores, const struct replay *replay, char id[SCORE_ID_SIZE]);

/* The next score to be saved deletes this one, once it is safe and before its table is trimmed. */
void scores_supersede(struct scores *scores, const char *id);

/* Keeps or finishes the replay, which is empty if there is an error. */
typedef void replay_handler(void *context, const char *id, struct replay *replay,
			    const struct error *error);
void scores_fetch_replay(struct scores *scores, const char *id, replay_handler *loaded,
			 void *context);

/* Each of these is a job. */
void scores_remove(struct scores *scores, const char *id);
void scores_rename(struct scores *scores, const char *id, const char *initials);
/* Puts every table away among the old ones. */
void scores_start_fresh(struct scores *scores);

/* Starts fresh tables if those in use began in an earlier day, week or month than `today`, which
 * is a date such as 20270102. `how_often` is not RESET_NEVER. Cheap enough to precede each
 * scores_load_table(). */
void scores_follow_calendar(struct scores *scores, enum scores_reset how_often, int today);

/* The rest is for the commands, and works on the files alone. */

/* Both replace what `replay` held. */
bool replay_load_file(struct replay *replay, const char *path, struct error *error);
bool replay_load_score(struct replay *replay, const char *state_dir, const char *id,
		       struct error *error);

struct score_entry {
	const struct table_summary *table;
	struct score score;
	int place; /* from 0 */
	char file[PATH_MAX];
};

/* Calls `visit` for each score that verifies, a table at a time and best first. */
bool scores_visit(const char *state_dir,
		  void (*visit)(void *context, const struct score_entry *entry), void *context,
		  struct error *error);

/* summaries->tables is for free(), even on false. */
bool tables_summarise(struct table_summaries *summaries, const char *state_dir,
		      const atomic_bool *stop, struct error *error);

bool scores_delete(const char *state_dir, const char *id, struct error *error);
/* Deletes every score, old ones too, and counts them. Damaged files and a newer version's stay. */
bool scores_reset(const char *state_dir, int *count, struct error *error);
/* As scores_start_fresh(). */
bool tables_start_fresh(const char *state_dir, struct error *error);
/* The next fresh start is counted from `date`, or for 0 from the next scores_follow_calendar(). */
bool tables_count_from(const char *state_dir, int date, struct error *error);

/* Each replay that was found counts under one of the first four. */
struct import_report {
	int added, known, too_low, refused;
	int pushed_out; /* scores that were here */
};

/* Takes in a replay, or those in a folder at any depth, and logs each that it refuses. False if
 * there is none to look at, or too many, or the tables are out of reach; nothing has changed then.
 */
bool scores_import(const char *state_dir, const char *path, struct import_report *report,
		   struct error *error);
