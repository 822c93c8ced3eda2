/* What the owner and the calendar do to the tables while the game runs. */
#include "score_jobs.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void read_summaries(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	job->succeeded =
		tables_summarise(&job->summaries, job->scores->state_dir, stop, &job->error);
}

static void change_done(void *context)
{
	struct score_job *job = context;
	struct scores *scores = job->scores;
	scores->fresh_starts -= job->starts_fresh;
	if (!job->succeeded)
		scores->handlers.failed(scores->handlers.context, &job->error);
	scores_announce_change(scores);
	score_job_finish(job);
}

static void summaries_read(void *context)
{
	struct score_job *job = context;
	free(job->scores->summaries.tables);
	job->scores->summaries = job->summaries;
	job->scores->summary_jobs--;
	change_done(job);
}

/* In the lane of the changes, so that it shows all that were asked for before it. */
void scores_fetch_summaries(struct scores *scores)
{
	scores->summary_jobs++;
	jobs_add(scores->jobs, LANE_FILES,
		 &score_job_create(scores, "", NULL,
				   (struct job){read_summaries, summaries_read, NULL})
			  ->job);
}

const struct table_summaries *scores_summaries(const struct scores *scores)
{
	return scores->summary_jobs ? NULL : &scores->summaries;
}

static void delete_score(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	const char *state_dir = job->scores->state_dir;
	(void)stop;
	job->succeeded = scores_delete(state_dir, job->id, &job->error) ||
			 !score_locate(state_dir, job->id, &job->place) ||
			 access(job->place.file, F_OK); /* it is gone, or was never written */
}

void scores_remove(struct scores *scores, const char *id)
{
	struct score_job *job =
		score_job_create(scores, id, NULL, (struct job){delete_score, change_done, NULL});
	unsaved_forget(unsaved_find(scores, id));
	jobs_add(scores->jobs, LANE_FILES, &job->job);
}

static void give_initials(struct score_job *job)
{
	memcpy(job->replay.initials, job->initials, sizeof(job->initials));
	job->replay.was_renamed = true;
}

static void rename_score(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	score_job_read(job, stop);
	if (!job->succeeded)
		return;
	give_initials(job);
	job->text = replay_print(&job->replay);
	score_job_write(job, stop);
}

void scores_rename(struct scores *scores, const char *id, const char *initials)
{
	const struct unsaved *unsaved = *unsaved_find(scores, id);
	struct score_job *job = score_job_create(scores, id, unsaved ? unsaved->text : NULL,
						 (struct job){rename_score, change_done, NULL});
	TEXT_SET(job->initials, "%s", initials);
	if (!unsaved) {
		jobs_add(scores->jobs, LANE_FILES, &job->job);
		return;
	}
	job->succeeded = score_job_parse(job);
	give_initials(job);
	if (job->succeeded)
		scores_save_as(scores, &job->replay, job->id);
	change_done(job);
	free(job);
}

static void start_fresh(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	const char *state_dir = job->scores->state_dir;
	(void)stop;
	job->succeeded = job->today ? tables_follow_calendar(state_dir, job->how_often, job->today,
							     &job->error)
				    : tables_start_fresh(state_dir, &job->error);
}

/* With 0 for `today`, whatever the calendar says. */
static void add_fresh_start(struct scores *scores, enum scores_reset how_often, int today,
			    bool starts_fresh)
{
	struct score_job *job =
		score_job_create(scores, "", NULL, (struct job){start_fresh, change_done, NULL});
	job->how_often = how_often;
	job->today = today;
	job->starts_fresh = starts_fresh;
	scores->fresh_starts += starts_fresh;
	jobs_add(scores->jobs, LANE_FILES, &job->job);
}

void scores_start_fresh(struct scores *scores)
{
	scores->checked_date = 0;
	add_fresh_start(scores, RESET_NEVER, 0, true);
}

void scores_follow_calendar(struct scores *scores, enum scores_reset how_often, int today)
{
	if (how_often == scores->checked_rule && today == scores->checked_date)
		return;
	scores->checked_rule = how_often;
	scores->checked_date = today;
	/* What is about to be put away has no date that matters. */
	int began = scores->fresh_starts ? 0 : tables_began(scores->state_dir, 0);
	if (!began || periods_between(how_often, began, today))
		add_fresh_start(scores, how_often, today,
				began && periods_between(how_often, began, today) > 0);
}
