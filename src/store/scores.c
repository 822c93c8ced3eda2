/* Saving scores, and keeping those that are not on disk yet. */
#include "score_jobs.h"

#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

struct score_job *score_job_create(struct scores *scores, const char *id, const char *text,
				   struct job calls)
{
	struct score_job *job = allocate(1, sizeof(*job));
	job->job = calls;
	job->scores = scores;
	TEXT_SET(job->id, "%s", id);
	if (text)
		job->text = memcpy(allocate(strlen(text) + 1, 1), text, strlen(text) + 1);
	return job;
}

void score_job_finish(void *context)
{
	struct score_job *job = context;
	free(job->text);
	replay_finish(&job->replay);
}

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

static void tidy(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	struct table_id table = table_of_score(job->id);
	table_trim(job->scores->state_dir, &table, TRIM_TO_PLACES, stop, &(int){0}, &job->error);
	if (table_date(job->id))
		tables_expire(job->scores->state_dir, table_date(job->id), stop);
}

bool score_job_parse(struct score_job *job)
{
	return replay_parse(&job->replay, "the replay", job->text, strlen(job->text),
			    &job->error) == READ_OK;
}

/* A file that would not read back must not be reported as saved. */
void score_job_write(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	(void)stop;
	job->succeeded =
		score_job_parse(job) && replay_verify(&job->replay, NULL, &job->error) &&
		score_write(job->scores->state_dir, job->id, job->text, &job->place, &job->error);
	if (job->succeeded && job->supersedes[0])
		scores_delete(job->scores->state_dir, job->supersedes, &(struct error){0});
}

static void retry_failed(struct scores *scores);

static void score_written(void *context)
{
	struct score_job *job = context;
	struct scores *scores = job->scores;
	struct unsaved **link = unsaved_find(scores, job->id);
	bool is_latest = *link && !strcmp((*link)->text, job->text);
	if (is_latest && job->succeeded)
		unsaved_forget(link);
	else if (is_latest)
		(*link)->failed = true;
	if (job->succeeded) {
		scores->handlers.saved(scores->handlers.context, job->replay.score,
				       job->place.file);
		jobs_add(scores->jobs, LANE_CHECKS,
			 &score_job_create(scores, job->id, NULL,
					   (struct job){tidy, score_job_finish, NULL})
				  ->job);
		if (!job->is_retry) /* there may be room on the disk again */
			retry_failed(scores);
	} else if (!job->is_retry) {
		scores->handlers.unsaved(scores->handlers.context, &job->error);
	}
	score_job_finish(job);
}

static void start_writing(struct scores *scores, struct unsaved *unsaved)
{
	struct score_job *job =
		score_job_create(scores, unsaved->score.id, unsaved->text,
				 (struct job){score_job_write, score_written, NULL});
	memcpy(job->supersedes, unsaved->supersedes, SCORE_ID_SIZE);
	job->is_retry = unsaved->failed;
	unsaved->failed = false;
	jobs_add(scores->jobs, LANE_FILES, &job->job);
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
	if (strcmp(scores->superseded, id) != 0)
		memcpy(fresh->supersedes, scores->superseded, SCORE_ID_SIZE);
	scores->superseded[0] = '\0';
	unsaved_forget(unsaved_find(scores, fresh->supersedes));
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
