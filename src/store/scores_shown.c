/* A table as the screens show it: at once, and verified afterwards. */
#include "scores_state.h"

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

struct check_job {
	struct job job;
	struct scores *scores;
	struct stored_score stored;
	bool is_damaged;
	struct error error;
};

static void check_score(void *context, const atomic_bool *stop)
{
	struct check_job *job = context;
	const char *id = job->stored.score.id;
	struct score_place place;
	struct replay replay = {0};
	score_locate(job->scores->state_dir, id, &place);
	job->is_damaged = !*stop && !score_verify(&replay, place.file, id, stop, &job->error) &&
			  !*stop && !access(place.file, F_OK); /* neither is the file's fault */
	replay_finish(&replay);
}

static void score_checked(void *context)
{
	const struct check_job *job = context;
	struct verdict *verdict = find_verdict(job->scores, job->stored.stamp);
	if (!job->is_damaged || !verdict)
		return;
	verdict->damaged = true;
	log_once(job->scores, &job->error);
	scores_announce_change(job->scores);
}

static bool is_trusted(struct scores *scores, const struct stored_score *stored)
{
	if (!find_verdict(scores, stored->stamp)) {
		struct check_job job = {
			{check_score, score_checked, NULL}, scores, .stored = *stored};
		scores->verdicts =
			make_room(scores->verdicts, scores->verdict_count, sizeof(struct verdict));
		scores->verdicts[scores->verdict_count++] = (struct verdict){stored->stamp, false};
		JOBS_ADD(scores->jobs, LANE_CHECKS, job);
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

struct fetch_job {
	struct job job;
	const char *state_dir;
	replay_handler *loaded;
	void *context;
	char id[SCORE_ID_SIZE];
	char *text; /* of one that is not on disk */
	bool is_read;
	struct replay replay;
	struct error error;
};

static void read_replay(void *context, const atomic_bool *stop)
{
	struct fetch_job *job = context;
	(void)stop;
	job->is_read =
		job->text ? replay_parse(&job->replay, "the replay", job->text, strlen(job->text),
					 &job->error) == READ_OK
			  : replay_load_score(&job->replay, job->state_dir, job->id, &job->error);
	free(job->text);
}

static void replay_read(void *context)
{
	struct fetch_job *job = context;
	job->loaded(job->context, job->id, &job->replay, job->is_read ? NULL : &job->error);
}

void scores_fetch_replay(struct scores *scores, const char *id, replay_handler *loaded,
			 void *context)
{
	const struct unsaved *unsaved = *unsaved_find(scores, id);
	struct fetch_job job = {{read_replay, replay_read, NULL},
				scores->state_dir,
				loaded,
				context,
				.text = unsaved ? duplicate(unsaved->text) : NULL};
	TEXT_SET(job.id, "%s", id);
	JOBS_ADD(scores->jobs, LANE_FILES, job);
}
