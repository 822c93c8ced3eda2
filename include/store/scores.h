/* High scores on disk, each a replay file of its own. Several programs may share the folder. */
#pragma once

#include "game/score.h"
#include "store/jobs.h"

#include <limits.h>

/* What comes of the jobs. */
struct scores_handlers {
	void *context;
	/* It would now survive a power cut. */
	void (*saved)(void *context, int points, const char *file);
	/* It is kept in memory, and tried again after the next save and at the end. */
	void (*unsaved)(void *context, const struct error *error);
	/* A score that was in a table has turned out to be damaged. May be NULL. */
	void (*changed)(void *context);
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

/* Adds a sealed replay to its table; saving the same game again updates its initials. */
void scores_save(struct scores *scores, const struct replay *replay, char id[SCORE_ID_SIZE]);

/* Has a job read a score's replay, for `loaded` to keep or to finish. With an error it is empty. */
void scores_fetch_replay(struct scores *scores, const char *id,
			 void (*loaded)(void *context, const char *id, struct replay *replay,
					const struct error *error),
			 void *context);

/* The rest is for the commands, and works on the files alone. */

/* Both replace what `replay` held. */
bool replay_load_file(struct replay *replay, const char *path, struct error *error);
bool replay_load_score(struct replay *replay, const char *state_dir, const char *id,
		       struct error *error);

struct score_entry {
	struct score score;
	int place; /* in its table, from 0 */
	char level[LEVEL_NAME_SIZE];
	struct rules rules;
	char file[PATH_MAX];
};

/* Calls `visit` for each score that verifies, a table at a time and best first. */
bool scores_visit(const char *state_dir,
		  void (*visit)(void *context, const struct score_entry *entry), void *context,
		  struct error *error);

bool scores_delete(const char *state_dir, const char *id, struct error *error);
/* Deletes every score, and counts them. Damaged files and a newer version's stay. */
bool scores_reset(const char *state_dir, int *count, struct error *error);
