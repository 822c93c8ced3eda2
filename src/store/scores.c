/* The tables as the game sees them: what is on disk, and what is not there yet. */
#include "tables.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/util.h"

#include <inttypes.h>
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
	*link = unsaved->next;
	free(unsaved->text);
	free(unsaved);
}

static void tidy(void *context, const atomic_bool *stop)
{
	struct score_job *job = context;
	table_trim(job->scores->state_dir, job->id, TRIM_TO_TEN, stop, &(int){0}, &job->error);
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
	struct score_place place;
	(void)stop;
	score_locate(job->scores->state_dir, job->id, &place);
	job->succeeded = parse_text(job) && replay_verify(&job->replay, NULL, &job->error) &&
			 file_replace(place.folder, place.name, job->text, &job->error);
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
		struct score_place place;
		char table[SCORE_ID_SIZE];
		score_locate(scores->state_dir, job->id, &place);
		scores->handlers.saved(scores->handlers.context, job->replay.score, place.file);
		TEXT_SET(table, "%.*s", (int)strcspn(job->id, "-"), job->id);
		jobs_add(scores->jobs, LANE_CHECKS,
			 &job_create(scores, table, NULL, (struct job){tidy, job_finish, NULL})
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
	free(scores);
}

/* Memory stays bounded: ten scores a table, and of the daily tables only one date's. */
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
		bool is_surplus =
			!strcmp((*link)->table, fresh->table) && ++in_table > SCORE_TABLE_SIZE;
		if (*link != fresh && (is_surplus || (date && its_date && its_date != date)))
			forget(link);
		else
			link = &(*link)->next;
	}
}

void scores_save(struct scores *scores, const struct replay *replay, char id[SCORE_ID_SIZE])
{
	struct unsaved *fresh = allocate(1, sizeof(*fresh));
	uint64_t game = hash_add(hash_add(scores->salt, replay->seed), replay->checksum);
	game = hash_scramble(hash_add(game, (uint64_t)replay->played_at));
	table_name(fresh->table, &replay->level);
	text_format(id, SCORE_ID_SIZE, "%s-%010" PRIx64, fresh->table, game >> 24);
	fresh->score = score_of_replay(replay, id);
	fresh->text = replay_print(replay);
	if (*find_unsaved(scores, id))
		forget(find_unsaved(scores, id));
	keep_in_memory(scores, fresh);
	start_writing(scores, fresh);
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
	job->succeeded =
		*stop ||
		score_verify(&job->replay, job->scores->state_dir, job->id, stop, &job->error) ||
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
		if (scores->jobs && scores->handlers.changed)
			scores->handlers.changed(scores->handlers.context);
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
	if (place == SCORE_TABLE_SIZE)
		return;
	table->count = min_int(table->count + 1, SCORE_TABLE_SIZE);
	memmove(&table->scores[place + 1], &table->scores[place],
		(size_t)(table->count - 1 - place) * sizeof(*score));
	table->scores[place] = *score;
}

void scores_load_table(struct scores *scores, const struct level *level, struct score_table *table)
{
	char name[SCORE_ID_SIZE];
	struct stored_table stored;
	struct error fault;
	table_name(name, level);
	*table = (struct score_table){0};
	for (const struct unsaved *unsaved = scores->unsaved; unsaved; unsaved = unsaved->next)
		if (!strcmp(unsaved->table, name))
			insert_score(table, &unsaved->score);

	if (scores->verdict_count > VERDICTS_KEPT)
		forget_good_verdicts(scores);
	if (!stored_table_init(&stored, scores->state_dir, name, &fault))
		log_once(scores, &fault);
	for (int i = 0, taken = 0; i < stored.count && taken < SCORE_TABLE_SIZE; i++) {
		if (is_trusted(scores, &stored.scores[i])) {
			insert_score(table, &stored.scores[i].score);
			taken++;
		}
	}
	if (stored.passed_over)
		log_once(scores, &stored.first_fault);
	stored_table_finish(&stored);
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
