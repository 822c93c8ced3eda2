/* What saving, showing and changing the tables share. The work of a job reads only
 * `state_dir`, which never changes. */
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
	/* What a job is following the calendar to, or has failed to. */
	enum scores_reset asked_rule;
	int asked_date;

	int summary_jobs;
	struct table_summaries summaries;
};

struct unsaved **unsaved_find(struct scores *scores, const char *id);
void unsaved_forget(struct unsaved **link);
/* As scores_save(), for a score that has its id. */
void scores_save_as(struct scores *scores, const struct replay *replay, const char *id);
void scores_announce_change(const struct scores *scores);
