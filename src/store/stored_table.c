#include "stored_table.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/util.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int score_compare(const struct score *a, const struct score *b)
{
	if (score_rank(a, b))
		return score_rank(a, b);
	if (a->played_at != b->played_at)
		return a->played_at < b->played_at ? -1 : 1;
	return strcmp(a->id, b->id);
}

static int compare_for_sort(const void *a, const void *b)
{
	return score_compare(a, b);
}

struct stored_score score_of_replay(const struct replay *replay, const char *id)
{
	struct stored_score stored = {
		.score = replay_score(replay),
		.checksum = replay->checksum,
		.was_renamed = replay->was_renamed,
	};
	TEXT_SET(stored.score.id, "%s", id);
	TEXT_SET(stored.score.initials, "%s", replay->initials);
	return stored;
}

static void pass_over(struct stored_table *table, const struct error *fault)
{
	if (!table->passed_over++)
		table->first_fault = *fault;
}

static void add_file(struct stored_table *table, const char *file_name)
{
	char id[SCORE_ID_SIZE], path[PATH_MAX];
	if (!score_id_of_file(id, table->summary.id.name, file_name))
		return;

	struct file file;
	struct replay replay = {0};
	struct error fault;
	path_join(path, table->folder, file_name);
	if (file_read_start(&file, path, REPLAY_RESULT_MAX, &fault) &&
	    replay_parse_result(&replay, path, file.text, file.size, &fault)) {
		table->scores[table->count] = score_of_replay(&replay, id);
		table->scores[table->count++].stamp = hash_add_text(file.stamp, id);
	} else if (!file.missing) { /* a trim may just have taken it */
		pass_over(table, &fault);
	}
	free(file.text);
}

bool stored_table_init(struct stored_table *table, const char *state_dir, const struct table_id *id,
		       struct error *error)
{
	struct listing files;
	*table = (struct stored_table){.summary.id = *id};
	table_folder(table->folder, state_dir, id);
	bool listed = listing_init(&files, table->folder, error);
	table->scores = allocate((size_t)files.count, sizeof(*table->scores));
	for (int i = 0; i < files.count; i++)
		add_file(table, files.names[i]);
	qsort(table->scores, (size_t)table->count, sizeof(*table->scores), compare_for_sort);
	listing_finish(&files);
	return listed;
}

void stored_table_path(const struct stored_table *table, int index, char path[PATH_MAX])
{
	char name[SCORE_FILE_NAME_SIZE];
	score_file_name(name, table->scores[index].score.id);
	path_join(path, table->folder, name);
}

static void summarise(struct table_summary *summary, const struct level *level)
{
	memcpy(summary->level, level->name, sizeof(summary->level));
	summary->rules = level->rules;
	summary->is_tournament = level->tournament.is_on;
	summary->seed = level->tournament.seed;
}

void stored_table_verify(struct stored_table *table, const atomic_bool *stop)
{
	char path[PATH_MAX];
	struct replay replay = {0};
	struct error fault;
	int kept = 0;
	for (int i = 0; i < table->count && !(stop && *stop); i++) {
		stored_table_path(table, i, path);
		if (!score_verify(&replay, path, table->scores[i].score.id, stop, &fault)) {
			pass_over(table, &fault);
			continue;
		}
		table->scores[kept] = table->scores[i];
		table->scores[kept++].is_daily = replay.level.daily.date;
		summarise(&table->summary, &replay.level);
	}
	table->count = kept;
	replay_finish(&replay);
}

void stored_table_finish(struct stored_table *table)
{
	free(table->scores);
	*table = (struct stored_table){0};
}

bool table_summarise(struct table_summary *summary, const char *state_dir,
		     const struct table_id *id)
{
	char folder[PATH_MAX], path[PATH_MAX], score_id[SCORE_ID_SIZE];
	struct listing files;
	struct replay replay = {0};
	struct error error;
	bool found = false;
	table_folder(folder, state_dir, id);
	listing_init(&files, folder, &error);
	for (int i = 0; i < files.count && !found; i++) {
		path_join(path, folder, files.names[i]);
		found = score_id_of_file(score_id, id->name, files.names[i]) &&
			replay_load_file(&replay, path, &error);
	}
	*summary = (struct table_summary){.id = *id};
	summarise(summary, &replay.level);
	replay_finish(&replay);
	listing_finish(&files);
	return found;
}

bool table_trim(const char *state_dir, const struct table_id *id, enum trim trim,
		const atomic_bool *stop, int *deleted, struct error *error)
{
	char path[PATH_MAX];
	struct stored_table table;
	int keep = trim == TRIM_TO_PLACES ? table_places(id->name) : 0;
	bool done = stored_table_init(&table, state_dir, id, error);
	if (table.count > keep) /* or damage that still parses could push a true score out */
		stored_table_verify(&table, stop);
	for (int i = keep; i < table.count && done; i++) {
		if (trim == TRIM_DAILY_GAMES && !table.scores[i].is_daily)
			continue;
		stored_table_path(&table, i, path);
		if (!unlink(path))
			++*deleted;
		else if (errno != ENOENT) /* another program may be trimming it too */
			done = error_set(error, "%s: %s", path, strerror(errno));
	}
	if (!keep)
		folder_sync(rmdir(table.folder) ? table.folder : dirname(table.folder));
	stored_table_finish(&table);
	return done;
}

/* Counts dates, not days, so that a clock which is wrong for a while costs nothing. */
void tables_expire(const char *state_dir, int spared_date, const atomic_bool *stop)
{
	struct table_list tables = {0};
	struct error error;
	int dates = 0, last_date = 0, deleted = 0;
	tables_list_set(&tables, state_dir, 0, &error);
	for (int i = tables.count - 1; i >= 0; i--) {
		int date = table_date(tables.ids[i].name);
		if (!date)
			continue;
		dates += date != last_date;
		last_date = date;
		if (dates > DAILY_DATES_KEPT && date != spared_date)
			table_trim(state_dir, &tables.ids[i], TRIM_DAILY_GAMES, stop, &deleted,
				   &error);
	}
	free(tables.ids);
}
