/* Saving scores, and keeping those that are not on disk yet. */
#include "scores_state.h"

#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

struct scores *scores_create(const char *state_dir, struct jobs *jobs,
			     const struct scores_handlers *handlers)
{
	struct scores *scores = allocate(1, sizeof(*scores));
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	scores->salt = hash_add((uint64_t)getpid(), (uint64_t)now.tv_nsec);
	scores->jobs = jobs;
	scores->handlers = *handlers;
	snprintf(scores->state_dir, sizeof(scores->state_dir), "%s", state_dir);
	return scores;
}

struct unsaved **unsaved_find(struct scores *scores, const char *id)
{
	struct unsaved **link = &scores->unsaved;
	while (*link && strcmp((*link)->score.id, id) != 0)
		link = &(*link)->next;
	return link;
}

void unsaved_forget(struct unsaved **link)
{
	struct unsaved *unsaved = *link;
	if (!unsaved)
		return;
	*link = unsaved->next;
	free(unsaved->text);
	free(unsaved);
}

struct write_job {
	struct job job;
	struct scores *scores;
	struct unsaved copy;
	bool is_written;
	struct score_place place;
	struct error error;
};

static void write_score(void *context, const atomic_bool *stop)
{
	struct write_job *job = context;
	const char *state_dir = job->scores->state_dir;
	(void)stop;
	job->is_written = score_write(state_dir, job->copy.score.id, job->copy.text, &job->place,
				      &job->error);
	if (job->is_written && job->copy.supersedes[0])
		scores_delete(state_dir, job->copy.supersedes, &(struct error){0});
}

struct trim_job {
	struct job job;
	const char *state_dir;
	struct table_id table;
};

static void trim(void *context, const atomic_bool *stop)
{
	const struct trim_job *job = context;
	table_trim(job->state_dir, &job->table, TRIM_TO_PLACES, stop, &(int){0},
		   &(struct error){0});
	if (table_date(job->table.name))
		tables_expire(job->state_dir, table_date(job->table.name), stop);
}

static void retry_failed(struct scores *scores);

static void score_written(void *context)
{
	struct write_job *job = context;
	struct scores *scores = job->scores;
	const struct score *score = &job->copy.score;
	struct unsaved **link = unsaved_find(scores, score->id);
	bool is_latest = *link && !strcmp((*link)->text, job->copy.text);
	bool was_retry = job->copy.failed;
	if (is_latest && job->is_written)
		unsaved_forget(link);
	else if (is_latest)
		(*link)->failed = true;
	if (job->is_written) {
		struct trim_job next = {
			{.work = trim}, scores->state_dir, table_of_score(score->id)};
		scores->handlers.saved(scores->handlers.context, score->points, job->place.file);
		JOBS_ADD(scores->jobs, LANE_CHECKS, next);
		if (!was_retry) /* there may be room on the disk again */
			retry_failed(scores);
	} else if (!was_retry) {
		scores->handlers.unsaved(scores->handlers.context, &job->error);
	}
	free(job->copy.text);
}

static void start_writing(struct scores *scores, struct unsaved *unsaved)
{
	struct write_job job = {{write_score, score_written, NULL}, scores, .copy = *unsaved};
	job.copy.text = duplicate(unsaved->text);
	unsaved->failed = false;
	JOBS_ADD(scores->jobs, LANE_FILES, job);
}

static void retry_failed(struct scores *scores)
{
	for (struct unsaved *unsaved = scores->unsaved, *next; unsaved; unsaved = next) {
		next = unsaved->next;
		if (unsaved->failed)
			start_writing(scores, unsaved);
	}
}

void scores_destroy(struct scores *scores)
{
	if (!scores)
		return;
	scores->jobs = NULL;
	retry_failed(scores);
	while (scores->unsaved)
		unsaved_forget(&scores->unsaved);
	free(scores->verdicts);
	free(scores->summaries.tables);
	free(scores);
}

/* Memory stays bounded: a table's places, and of the daily tables only one date's. */
static void keep_in_memory(struct scores *scores, struct unsaved *fresh)
{
	struct unsaved **link = &scores->unsaved;
	int date = table_date(fresh->table), in_table = 0;
	while (*link && score_compare(&(*link)->score, &fresh->score) < 0)
		link = &(*link)->next;
	fresh->next = *link;
	*link = fresh;
	for (link = &scores->unsaved; *link;) {
		int its_date = table_date((*link)->table);
		bool is_surplus = !strcmp((*link)->table, fresh->table) &&
				  ++in_table > table_places(fresh->table);
		if (*link != fresh && (is_surplus || (date && its_date && its_date != date)))
			unsaved_forget(link);
		else
			link = &(*link)->next;
	}
}

void scores_save_as(struct scores *scores, const struct replay *replay, const char *id)
{
	struct unsaved *fresh = allocate(1, sizeof(*fresh));
	TEXT_SET(fresh->table, "%s", table_of_score(id).name);
	fresh->score = score_of_replay(replay, id).score;
	fresh->text = replay_print(replay);
	/* One that the disk refused hands on what it was to delete. */
	const char *earlier = scores->superseded[0] ? scores->superseded : id;
	struct unsaved **waiting = unsaved_find(scores, earlier);
	if (*waiting && (*waiting)->failed && (*waiting)->supersedes[0])
		memcpy(fresh->supersedes, (*waiting)->supersedes, SCORE_ID_SIZE);
	else if (strcmp(earlier, id) != 0)
		memcpy(fresh->supersedes, earlier, SCORE_ID_SIZE);
	scores->superseded[0] = '\0';
	unsaved_forget(waiting);
	unsaved_forget(unsaved_find(scores, id));
	keep_in_memory(scores, fresh);
	start_writing(scores, fresh);
}

void scores_supersede(struct scores *scores, const char *id)
{
	TEXT_SET(scores->superseded, "%s", id);
}

void scores_save(struct scores *scores, const struct replay *replay, char id[SCORE_ID_SIZE])
{
	score_name(id, replay, scores->salt);
	scores_save_as(scores, replay, id);
}

void scores_announce_change(const struct scores *scores)
{
	if (scores->jobs && scores->handlers.changed)
		scores->handlers.changed(scores->handlers.context);
}
