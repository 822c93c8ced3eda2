/* What the owner and the calendar do to the tables while the game runs. */
#include "scores_state.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The start of each kind of job here. All are in one lane, so each sees those before it. */
struct change {
	struct job job;
	struct scores *scores;
	bool succeeded;
	struct error error;
};

static void change_done(void *context)
{
	const struct change *change = context;
	const struct scores_handlers *handlers = &change->scores->handlers;
	if (!change->succeeded)
		handlers->failed(handlers->context, &change->error);
	scores_announce_change(change->scores);
}

struct summaries_job {
	struct change change;
	struct table_summaries summaries;
};

static void read_summaries(void *context, const atomic_bool *stop)
{
	struct summaries_job *job = context;
	struct change *change = &job->change;
	change->succeeded =
		tables_summarise(&job->summaries, change->scores->state_dir, stop, &change->error);
}

static void summaries_read(void *context)
{
	struct summaries_job *job = context;
	struct scores *scores = job->change.scores;
	free(scores->summaries.tables);
	scores->summaries = job->summaries;
	scores->summary_jobs--;
	change_done(job);
}

void scores_fetch_summaries(struct scores *scores)
{
	struct summaries_job job = {
		.change = {{read_summaries, summaries_read, NULL}, .scores = scores}};
	scores->summary_jobs++;
	JOBS_ADD(scores->jobs, LANE_FILES, job);
}

const struct table_summaries *scores_summaries(const struct scores *scores)
{
	return scores->summary_jobs ? NULL : &scores->summaries;
}

struct score_job {
	struct change change;
	char id[SCORE_ID_SIZE], initials[INITIALS_LENGTH + 1];
};

static void add_score_job(struct scores *scores, void (*work)(void *, const atomic_bool *),
			  const char *id, const char *initials)
{
	struct score_job job = {.change = {{work, change_done, NULL}, .scores = scores}};
	TEXT_SET(job.id, "%s", id);
	TEXT_SET(job.initials, "%s", initials);
	JOBS_ADD(scores->jobs, LANE_FILES, job);
}

static void delete_score(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	const char *state_dir = job->change.scores->state_dir;
	struct score_place place;
	(void)stop;
	job->change.succeeded = scores_delete(state_dir, job->id, &job->change.error) ||
				!score_locate(state_dir, job->id, &place) ||
				access(place.file, F_OK); /* it is gone, or was never written */
}

void scores_remove(struct scores *scores, const char *id)
{
	unsaved_forget(unsaved_find(scores, id));
	add_score_job(scores, delete_score, id, "");
}

static void give_initials(struct replay *replay, const char *initials)
{
	TEXT_SET(replay->initials, "%s", initials);
	replay->was_renamed = true;
}

static void rename_score(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	const char *state_dir = job->change.scores->state_dir;
	struct replay replay = {0};
	struct score_place place;
	(void)stop;
	if (!replay_load_score(&replay, state_dir, job->id, &job->change.error))
		return;
	give_initials(&replay, job->initials);
	char *text = replay_print(&replay);
	job->change.succeeded = score_write(state_dir, job->id, text, &place, &job->change.error);
	free(text);
	replay_finish(&replay);
}

void scores_rename(struct scores *scores, const char *id, const char *initials)
{
	const struct unsaved *unsaved = *unsaved_find(scores, id);
	if (!unsaved) {
		add_score_job(scores, rename_score, id, initials);
		return;
	}
	struct replay replay = {0};
	struct change change = {.scores = scores};
	change.succeeded = replay_parse(&replay, "the replay", unsaved->text, strlen(unsaved->text),
					&change.error) == READ_OK;
	give_initials(&replay, initials);
	if (change.succeeded)
		scores_save_as(scores, &replay, id);
	replay_finish(&replay);
	change_done(&change);
}

struct fresh_job {
	struct change change;
	enum scores_reset how_often; /* RESET_NEVER: now, whatever the calendar says */
	int today;
	bool puts_away; /* and does not only note the date */
};

static void start_fresh(void *context, const atomic_bool *stop)
{
	struct fresh_job *job = context;
	struct change *change = &job->change;
	const char *state_dir = change->scores->state_dir;
	(void)stop;
	change->succeeded = job->how_often == RESET_NEVER
				    ? tables_start_fresh(state_dir, &change->error)
				    : tables_follow_calendar(state_dir, job->how_often, job->today,
							     &change->error);
}

static void fresh_start_done(void *context)
{
	struct fresh_job *job = context;
	struct scores *scores = job->change.scores;
	scores->fresh_starts -= job->puts_away;
	if (job->change.succeeded)
		scores->asked_date = 0;
	change_done(job);
}

static void add_fresh_job(struct scores *scores, enum scores_reset how_often, int today,
			  bool puts_away)
{
	struct fresh_job job = {{{start_fresh, fresh_start_done, NULL}, .scores = scores},
				how_often,
				today,
				puts_away};
	scores->asked_rule = how_often;
	scores->asked_date = today;
	scores->fresh_starts += puts_away;
	JOBS_ADD(scores->jobs, LANE_FILES, job);
}

void scores_start_fresh(struct scores *scores)
{
	add_fresh_job(scores, RESET_NEVER, 0, true);
}

/* The date is read each time, since another program may have started fresh tables. */
void scores_follow_calendar(struct scores *scores, enum scores_reset how_often, int today)
{
	if (how_often == scores->asked_rule && today == scores->asked_date)
		return;
	/* What is about to be put away has no date that matters. */
	int began = scores->fresh_starts ? 0 : tables_began(scores->state_dir, 0);
	int periods = began ? periods_between(how_often, began, today) : -1;
	if (periods)
		add_fresh_job(scores, how_often, today, periods > 0);
}
