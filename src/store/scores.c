/* The tables as the game sees them: what is on disk, and what is not there yet. */
#include "old_tables.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/util.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A list in table order. */
struct unsaved {
	struct unsaved *next;
	char table[SCORE_ID_SIZE];
	struct score score;
	char *text;
	bool failed; /* no job is writing it */
};

/* On one state of one file. It is trusted while its check is under way. */
struct verdict {
	uint64_t stamp;
	bool damaged;
};

enum { VERDICTS_KEPT = 4096 };

struct scores {
	char state_dir[PATH_MAX];
	struct jobs *jobs;
	struct scores_handlers handlers;
	uint64_t salt; /* keeps this program's ids apart from another's for an equal game */
	struct unsaved *unsaved;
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
	char *text;	/* to write, or to read in place of a file */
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

static struct score_job *job_create(struct scores *scores, const char *id, const char *text,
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

static void job_finish(void *context)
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

static struct unsaved **find_unsaved(struct scores *scores, const char *id)
{
	struct unsaved **link = &scores->unsaved;
	while (*link && strcmp((*link)->score.id, id) != 0)
		link = &(*link)->next;
	return link;
}

static void forget(struct unsaved **link)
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

static bool parse_text(struct score_job *job)
{
	return replay_parse(&job->replay, "the replay", job->text, strlen(job->text),
			    &job->error) == READ_OK;
}

/* A file that would not read back must not be reported as saved. */
static void write_score(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	(void)stop;
	job->succeeded =
		parse_text(job) && replay_verify(&job->replay, NULL, &job->error) &&
		score_write(job->scores->state_dir, job->id, job->text, &job->place, &job->error);
}

static void retry_failed(struct scores *scores);

static void score_written(void *context)
{
	struct score_job *job = context;
	struct scores *scores = job->scores;
	struct unsaved **link = find_unsaved(scores, job->id);
	bool is_latest = *link && !strcmp((*link)->text, job->text);
	if (is_latest && job->succeeded)
		forget(link);
	else if (is_latest)
		(*link)->failed = true;
	if (job->succeeded) {
		scores->handlers.saved(scores->handlers.context, job->replay.score,
				       job->place.file);
		jobs_add(scores->jobs, LANE_CHECKS,
			 &job_create(scores, job->id, NULL, (struct job){tidy, job_finish, NULL})
				  ->job);
		if (!job->is_retry) /* there may be room on the disk again */
			retry_failed(scores);
	} else if (!job->is_retry) {
		scores->handlers.unsaved(scores->handlers.context, &job->error);
	}
	job_finish(job);
}

static void start_writing(struct scores *scores, struct unsaved *unsaved)
{
	struct score_job *job = job_create(scores, unsaved->score.id, unsaved->text,
					   (struct job){write_score, score_written, NULL});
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
		forget(&scores->unsaved);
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
			forget(link);
		else
			link = &(*link)->next;
	}
}

static void save_as(struct scores *scores, const struct replay *replay, const char *id)
{
	struct unsaved *fresh = allocate(1, sizeof(*fresh));
	TEXT_SET(fresh->table, "%s", table_of_score(id).name);
	fresh->score = score_of_replay(replay, id).score;
	fresh->text = replay_print(replay);
	forget(find_unsaved(scores, id));
	keep_in_memory(scores, fresh);
	start_writing(scores, fresh);
}

void scores_save(struct scores *scores, const struct replay *replay, char id[SCORE_ID_SIZE])
{
	score_name(id, replay, scores->salt);
	save_as(scores, replay, id);
}

static void announce_change(const struct scores *scores)
{
	if (scores->jobs && scores->handlers.changed)
		scores->handlers.changed(scores->handlers.context);
}

static void log_once(struct scores *scores, const struct error *fault)
{
	if (!scores->has_logged)
		log_line("%s; passed over", fault->text);
	scores->has_logged = true;
}

static struct verdict *find_verdict(const struct scores *scores, uint64_t stamp)
{
	for (int i = 0; i < scores->verdict_count; i++)
		if (scores->verdicts[i].stamp == stamp)
			return &scores->verdicts[i];
	return NULL;
}

static void check_score(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	struct score_place place;
	score_locate(job->scores->state_dir, job->id, &place);
	job->succeeded = *stop ||
			 score_verify(&job->replay, place.file, job->id, stop, &job->error) ||
			 *stop || access(place.file, F_OK); /* neither is the file's fault */
}

static void score_checked(void *context)
{
	struct score_job *job = context;
	struct scores *scores = job->scores;
	struct verdict *verdict = find_verdict(scores, job->stamp);
	if (!job->succeeded && verdict) {
		verdict->damaged = true;
		log_once(scores, &job->error);
		announce_change(scores);
	}
	job_finish(job);
}

static bool is_trusted(struct scores *scores, const struct stored_score *stored)
{
	if (!find_verdict(scores, stored->stamp)) {
		struct score_job *job = job_create(scores, stored->score.id, NULL,
						   (struct job){check_score, score_checked, NULL});
		job->stamp = stored->stamp;
		scores->verdicts = reallocate(scores->verdicts, (size_t)scores->verdict_count + 1,
					      sizeof(struct verdict));
		scores->verdicts[scores->verdict_count++] = (struct verdict){stored->stamp, false};
		jobs_add(scores->jobs, LANE_CHECKS, &job->job);
	}
	return !find_verdict(scores, stored->stamp)->damaged;
}

static void forget_good_verdicts(struct scores *scores)
{
	int kept = 0;
	for (int i = 0; i < scores->verdict_count; i++)
		if (scores->verdicts[i].damaged)
			scores->verdicts[kept++] = scores->verdicts[i];
	scores->verdict_count = kept;
}

/* Of two with one id, the first stays. */
static void insert_score(struct score_table *table, const struct score *score)
{
	int place = 0;
	for (int i = 0; i < table->count; i++) {
		if (!strcmp(table->scores[i].id, score->id))
			return;
		place += score_compare(&table->scores[i], score) < 0;
	}
	if (place == table->places)
		return;
	table->count = min_int(table->count + 1, table->places);
	memmove(&table->scores[place + 1], &table->scores[place],
		(size_t)(table->count - 1 - place) * sizeof(*score));
	table->scores[place] = *score;
}

void scores_load_stored(struct scores *scores, const struct table_id *id, struct score_table *table)
{
	struct stored_table stored;
	struct error fault;
	*table = (struct score_table){.places = table_places(id->name)};
	for (const struct unsaved *unsaved = scores->unsaved; unsaved; unsaved = unsaved->next)
		if (!id->old && !strcmp(unsaved->table, id->name))
			insert_score(table, &unsaved->score);
	if (!id->old && scores->fresh_starts)
		return;

	if (scores->verdict_count > VERDICTS_KEPT)
		forget_good_verdicts(scores);
	if (!stored_table_init(&stored, scores->state_dir, id, &fault))
		log_once(scores, &fault);
	for (int i = 0, taken = 0; i < stored.count && taken < table->places; i++) {
		if (is_trusted(scores, &stored.scores[i])) {
			insert_score(table, &stored.scores[i].score);
			taken++;
		}
	}
	if (stored.passed_over)
		log_once(scores, &stored.first_fault);
	stored_table_finish(&stored);
}

void scores_load_table(struct scores *scores, const struct level *level, struct score_table *table)
{
	struct table_id id = {0};
	table_name(id.name, level);
	scores_load_stored(scores, &id, table);
}

static void read_replay(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	(void)stop;
	job->succeeded = job->text ? parse_text(job)
				   : replay_load_score(&job->replay, job->scores->state_dir,
						       job->id, &job->error);
}

static void replay_read(void *context)
{
	struct score_job *job = context;
	job->loaded(job->context, job->id, &job->replay, job->succeeded ? NULL : &job->error);
	free(job->text);
}

void scores_fetch_replay(struct scores *scores, const char *id,
			 void (*loaded)(void *context, const char *id, struct replay *replay,
					const struct error *error),
			 void *context)
{
	const struct unsaved *unsaved = *find_unsaved(scores, id);
	struct score_job *job = job_create(scores, id, unsaved ? unsaved->text : NULL,
					   (struct job){read_replay, replay_read, NULL});
	job->loaded = loaded;
	job->context = context;
	jobs_add(scores->jobs, LANE_FILES, &job->job);
}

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
	announce_change(scores);
	job_finish(job);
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
		 &job_create(scores, "", NULL, (struct job){read_summaries, summaries_read, NULL})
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
		job_create(scores, id, NULL, (struct job){delete_score, change_done, NULL});
	forget(find_unsaved(scores, id));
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
	read_replay(job, stop);
	if (!job->succeeded)
		return;
	give_initials(job);
	job->text = replay_print(&job->replay);
	write_score(job, stop);
}

void scores_rename(struct scores *scores, const char *id, const char *initials)
{
	const struct unsaved *unsaved = *find_unsaved(scores, id);
	struct score_job *job = job_create(scores, id, unsaved ? unsaved->text : NULL,
					   (struct job){rename_score, change_done, NULL});
	TEXT_SET(job->initials, "%s", initials);
	if (!unsaved) {
		jobs_add(scores->jobs, LANE_FILES, &job->job);
		return;
	}
	job->succeeded = parse_text(job);
	give_initials(job);
	if (job->succeeded)
		save_as(scores, &job->replay, job->id);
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
		job_create(scores, "", NULL, (struct job){start_fresh, change_done, NULL});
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
