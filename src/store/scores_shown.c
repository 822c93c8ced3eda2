/* A table as the screens show it: at once, and verified afterwards. */
#include "score_jobs.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VERDICTS_KEPT = 4096 };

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
		scores_announce_change(scores);
	}
	score_job_finish(job);
}

static bool is_trusted(struct scores *scores, const struct stored_score *stored)
{
	if (!find_verdict(scores, stored->stamp)) {
		struct score_job *job =
			score_job_create(scores, stored->score.id, NULL,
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

void score_job_read(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	(void)stop;
	job->succeeded = job->text ? score_job_parse(job)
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
	const struct unsaved *unsaved = *unsaved_find(scores, id);
	struct score_job *job = score_job_create(scores, id, unsaved ? unsaved->text : NULL,
						 (struct job){score_job_read, replay_read, NULL});
	job->loaded = loaded;
	job->context = context;
	jobs_add(scores->jobs, LANE_FILES, &job->job);
}
