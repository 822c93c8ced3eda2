#include "host.h"

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "store/matches.h"
#include "store/saved_game.h"

#include <stdlib.h>
#include <string.h>

#define PLAYED_AT_MAX INT64_C(253402214400) /* the last day of 9999 */

struct match_job {
	struct job job;
	struct host *host;
	int number;
	struct match_record record;
	struct match_list *list;
	struct error error; /* empty unless it failed */
};

bool match_load_file(struct match_record *record, const char *path, struct error *error)
{
	size_t size;
	char *text = match_file_read(path, &size, error);
	bool is_loaded = text && match_record_parse(record, path, text, size, error);
	free(text);
	return is_loaded;
}

static bool write_match(const char *state_dir, const void *text, struct error *error)
{
	return matches_add(state_dir, text, MATCHES_KEPT, error);
}

static void save(void *context, char *text)
{
	host_save(context, write_match, text, strlen(text) + 1);
	free(text);
}

/* One that cannot be read is left out, and reported. */
static void read_list(void *context, const atomic_bool *stop)
{
	struct match_job *job = context;
	const char *state_dir = job->host->settings->state_dir;
	int numbers[MATCHES_KEPT];
	int count = matches_list(state_dir, numbers, MATCHES_KEPT, &job->error);
	(void)stop;
	job->list = allocate(1, sizeof(*job->list));
	for (int i = 0; i < count; i++) {
		char path[PATH_MAX];
		struct match_record record = {0};
		struct error error;
		match_file_path(path, state_dir, numbers[i]);
		if (!match_load_file(&record, path, &error)) {
			job->error = error;
			continue;
		}
		bool is_dated = record.played_at > 0 && record.played_at < PLAYED_AT_MAX;
		const struct round_record *last = match_record_last(&record);
		struct match_summary *summary = &job->list->matches[job->list->count++];
		*summary = (struct match_summary){numbers[i],
						  is_dated ? local_time_at(record.played_at)
							   : (struct local_time){0},
						  last->level.rules, .seats = last->seats};
		TEXT_SET(summary->level, "%s", last->level.name);
		match_record_finish(&record);
	}
}

static void report(const struct match_job *job)
{
	if (job->error.text[0] && job->host->ui)
		ui_notify_fault(job->host->ui, _("This replay cannot be shown"), &job->error);
}

static void list_read(void *context)
{
	const struct match_job *job = context;
	struct host *host = job->host;
	free(host->matches.list);
	host->matches.list = job->list;
	host->matches.listings--;
	report(job);
	if (host->ui)
		ui_scores_changed(host->ui);
}

static void fetch_list(void *context)
{
	struct host *host = context;
	host->matches.listings++;
	struct match_job job = {{read_list, list_read, NULL}, .host = host};
	JOBS_ADD(host->jobs, LANE_FILES, job);
}

static const struct match_list *fetched_list(void *context)
{
	const struct host_matches *matches = &((struct host *)context)->matches;
	return matches->listings ? NULL : matches->list;
}

static void read_match(void *context, const atomic_bool *stop)
{
	struct match_job *job = context;
	char path[PATH_MAX];
	struct error error;
	match_file_path(path, job->host->settings->state_dir, job->number);
	if (match_load_file(&job->record, path, &error) &&
	    match_record_verify(&job->record, stop, &error))
		return;
	job->error = error;
	match_record_finish(&job->record);
}

static void match_was_read(void *context)
{
	const struct match_job *job = context;
	struct host_matches *matches = &job->host->matches;
	match_record_finish(&matches->fetched);
	matches->fetched = job->record;
	matches->number = job->number;
	report(job);
}

static void fetch(void *context, int number)
{
	struct host *host = context;
	struct match_job job = {{read_match, match_was_read, NULL}, host, .number = number};
	JOBS_ADD(host->jobs, LANE_CHECKS, job);
}

static bool take(void *context, int number, struct match_record *record)
{
	struct host_matches *matches = &((struct host *)context)->matches;
	if (!matches->fetched.count || matches->number != number)
		return false;
	*record = matches->fetched;
	matches->fetched = (struct match_record){0};
	return true;
}

static bool write_game(const char *state_dir, const void *text, struct error *error)
{
	return saved_game_write(state_dir, &saved_game_format, *(const char *)text ? text : NULL,
				error);
}

/* The text stays in memory too, so that a disk which takes nothing does not lose the game. */
static void save_game(void *context, char *text)
{
	struct host *host = context;
	free(host->saved_game);
	host->saved_game = text;
	host->has_saved_game = text;
	host_save(host, write_game, text ? text : "", text ? strlen(text) + 1 : 1);
}

static bool has_game(void *context)
{
	return ((struct host *)context)->has_saved_game;
}

struct game_job {
	struct job job;
	struct host *host;
	char *text;
	struct saved_game saved;
	struct error error;
};

static void read_game(void *context, const atomic_bool *stop)
{
	struct game_job *job = context;
	(void)stop;
	if (job->text || (job->text = saved_game_read(job->host->settings->state_dir, &job->error)))
		saved_game_parse(&job->saved, job->text, &job->error);
	free(job->text);
}

static void game_read(void *context)
{
	struct game_job *job = context;
	job->host->has_saved_game = job->saved.match;
	if (job->host->ui)
		ui_game_loaded(job->host->ui, &job->saved, job->saved.match ? NULL : &job->error);
	else
		match_destroy(job->saved.match);
}

static void fetch_game(void *context)
{
	struct host *host = context;
	struct game_job job = {{read_game, game_read, NULL},
			       host,
			       .text = host->saved_game ? duplicate(host->saved_game) : NULL};
	JOBS_ADD(host->jobs, LANE_FILES, job);
}

void host_matches_finish(struct host *host)
{
	free(host->matches.list);
	match_record_finish(&host->matches.fetched);
}

const struct match_host match_calls = {save, fetch_list, fetched_list, fetch,
				       take, save_game,	 has_game,     fetch_game};
