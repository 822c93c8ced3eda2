/* What saving, showing and changing the tables share. */
#pragma once

#include "old_tables.h"

#include "base/text.h"
#include "base/util.h"

/* A list in table order. */
struct unsaved {
	struct unsaved *next;
	char table[SCORE_ID_SIZE];
	struct score score;
	char *text;
	char supersedes[SCORE_ID_SIZE];
	bool failed; /* no job is writing it */
};

/* On one state of one file. It is trusted while its check is under way. */
struct verdict {
	uint64_t stamp;
	bool damaged;
};

struct scores {
	char state_dir[PATH_MAX];
	struct jobs *jobs;
	struct scores_handlers handlers;
	uint64_t salt; /* keeps this program's ids apart from another's for an equal game */
	struct unsaved *unsaved;
	char superseded[SCORE_ID_SIZE]; /* by the next save */
	int verdict_count;
	struct verdict *verdicts;
	bool has_logged; /* attract mode reads the same tables for months */

	int fresh_starts; /* that jobs have yet to make */
	enum scores_reset checked_rule;
	int checked_date;

	int summary_jobs;
	struct table_summaries summaries;
};

/* The work of each kind reads only scores->state_dir, which never changes. */
struct score_job {
	struct job job;
	struct scores *scores;
	char id[SCORE_ID_SIZE];
	bool succeeded;
	struct error error;
	char *text; /* to write, or to read in place of a file */
	char supersedes[SCORE_ID_SIZE];
	bool is_retry;	/* of a write */
	uint64_t stamp; /* of a check */
	struct replay replay;
	struct score_place place;
	char initials[INITIALS_LENGTH + 1];
	enum scores_reset how_often;
	int today;
	bool starts_fresh;
	struct table_summaries summaries;
	void (*loaded)(void *context, const char *id, struct replay *replay,
		       const struct error *error);
	void *context;
};

struct score_job *score_job_create(struct scores *scores, const char *id, const char *text,
				   struct job calls);
void score_job_finish(void *context);
struct unsaved **unsaved_find(struct scores *scores, const char *id);
void unsaved_forget(struct unsaved **link);
bool score_job_parse(struct score_job *job);
void score_job_write(void *context, const atomic_bool *stop);
void scores_save_as(struct scores *scores, const struct replay *replay, const char *id);
void scores_announce_change(const struct scores *scores);
void score_job_read(void *context, const atomic_bool *stop);
