/* Taking in other boxes' replays. All that are new are verified first, and only those that end up
 * with a place are written. */
#include "stored_table.h"

#include "base/hash.h"
#include "base/util.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Half of what a folder may hold, so that games played here always find room. */
enum { IMPORT_TABLES_MAX = FOLDER_FILES_MAX / 2, IMPORT_FILES_MAX = 100000 };

struct candidate {
	struct stored_score stored; /* first, for compare_games() */
	char *path;
	bool is_new; /* it verifies, and is not yet known to be here */
};

struct import {
	const char *state_dir;
	struct import_report *report;
	struct table_list tables; /* as they were before */
	int tables_in_use;
	int count;
	struct candidate *candidates;
	struct batch batch;
	struct table_list overfull; /* once the batch is in place */
};

static void refuse(struct import *import, const struct error *fault)
{
	log_line("%s; not imported", fault->text);
	import->report->refused++;
}

/* A Mac leaves a hidden ._NAME beside each file that it copies. */
static bool is_replay(const FTSENT *entry)
{
	const char *dot = strrchr(entry->fts_name, '.');
	return entry->fts_info != FTS_D && entry->fts_info != FTS_DP &&
	       (entry->fts_level == FTS_ROOTLEVEL ||
		(entry->fts_name[0] != '.' && dot && !strcasecmp(dot, REPLAY_ENDING)));
}

static void add_candidate(struct import *import, const char *path)
{
	import->candidates = make_room(import->candidates, import->count, sizeof(struct candidate));
	import->candidates[import->count++] = (struct candidate){.path = duplicate(path)};
}

static bool find_files(struct import *import, const char *path, struct error *error)
{
	struct error fault;
	FTS *tree = fts_open((char *[]){(char *)path, NULL},
			     FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR | FTS_NOSTAT, NULL);
	if (!tree)
		return error_set(error, "%s: %s", path, strerror(errno));
	error_set(error, "%s: holds no " REPLAY_ENDING " file", path);
	for (const FTSENT *entry; import->count <= IMPORT_FILES_MAX && (entry = fts_read(tree));) {
		int kind = entry->fts_info;
		if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS) {
			bool is_root = entry->fts_level == FTS_ROOTLEVEL;
			error_set(is_root ? error : &fault, "%s: %s", entry->fts_path,
				  strerror(entry->fts_errno));
			if (!is_root)
				refuse(import, &fault);
		} else if (is_replay(entry)) {
			add_candidate(import, entry->fts_path);
		}
	}
	fts_close(tree);
	if (import->count > IMPORT_FILES_MAX)
		return error_set(error, "%s: more than the limit of %d replays", path,
				 IMPORT_FILES_MAX);
	return import->count;
}

/* The id comes from the game alone, so every box ranks equal scores alike. */
static bool load(struct replay *replay, const char *path, char id[SCORE_ID_SIZE],
		 struct error *error)
{
	if (!replay_load_file(replay, path, error))
		return false;
	score_name(id, replay, hash_add_text(0, replay->initials));
	return true;
}

static bool verify(const struct replay *replay, const char *path, struct error *error)
{
	return replay_verify(replay, NULL, error) || error_set(error, "%s: %s", path, error->text);
}

/* An earlier import verified it, and left this very text in a table that is in use. */
static bool was_imported(const struct import *import, const struct replay *replay, const char *id)
{
	struct score_place place;
	struct file stored;
	score_place_in_set(&place, import->state_dir, id, 0);
	if (!file_read(&stored, place.file, REPLAY_FILE_MAX, &(struct error){0}))
		return false;
	char *text = replay_print(replay);
	bool is_same = strlen(text) == stored.size && !memcmp(text, stored.text, stored.size);
	free(text);
	free(stored.text);
	return is_same;
}

static void verify_all(struct import *import)
{
	char id[SCORE_ID_SIZE];
	struct replay replay = {0};
	struct error fault;
	for (int i = 0; i < import->count; i++) {
		struct candidate *candidate = &import->candidates[i];
		bool is_loaded = load(&replay, candidate->path, id, &fault);
		if (is_loaded && was_imported(import, &replay, id))
			import->report->known++;
		else if (is_loaded && verify(&replay, candidate->path, &fault))
			*candidate = (struct candidate){score_of_replay(&replay, id),
							candidate->path, true};
		else
			refuse(import, &fault);
	}
	replay_finish(&replay);
}

/* Initials that a player chose. A game has none until they are entered. */
static bool is_signed(const struct stored_score *game)
{
	return game->score.initials[0] && !game->was_renamed;
}

/* Zero for two runs of the same moves at the same second. */
static int compare_games(const void *first, const void *second)
{
	const struct stored_score *a = first, *b = second;
	const uint64_t of_a[] = {(uint64_t)a->score.played_at, a->score.seed, a->score.steps,
				 a->checksum};
	const uint64_t of_b[] = {(uint64_t)b->score.played_at, b->score.seed, b->score.steps,
				 b->checksum};
	return memcmp(of_a, of_b, sizeof(of_a));
}

/* In a tournament two pupils can play alike, and only their initials tell them apart. */
static bool is_same_game(const struct stored_score *a, const struct stored_score *b)
{
	return !compare_games(a, b) &&
	       (!is_signed(a) || !is_signed(b) || !strcmp(a->score.initials, b->score.initials));
}

static int compare_tables(const struct candidate *a, const struct candidate *b)
{
	const char *id = a->stored.score.id;
	return strncmp(id, b->stored.score.id, strcspn(id, "-") + 1);
}

/* Puts copies of a game side by side, and first the one to keep: the owner's word on the initials
 * stands above the player's, and that above none. */
static int compare_to_find_copies(const void *first, const void *second)
{
	const struct stored_score *a = first, *b = second;
	int order = compare_tables(first, second);
	order = order ? order : compare_games(a, b);
	order = order ? order : b->was_renamed - a->was_renamed;
	return order ? order : strcmp(b->score.initials, a->score.initials);
}

static int compare_places(const void *a, const void *b)
{
	return score_compare(a, b);
}

static void note_known(struct import *import, struct candidate *candidate)
{
	import->report->known += candidate->is_new;
	candidate->is_new = false;
}

static void drop_copies(struct import *import, struct candidate group[], int count)
{
	for (int i = 1, first = 0; i < count; i++) {
		if (compare_games(&group[first], &group[i]))
			first = i;
		else if (is_same_game(&group[first].stored, &group[i].stored) ||
			 is_same_game(&group[i - 1].stored, &group[i].stored))
			note_known(import, &group[i]);
	}
}

static void drop_those_in(struct import *import, const struct stored_table *table,
			  struct candidate group[], int count)
{
	for (int i = 0; i < table->count; i++) {
		const struct stored_score *here = &table->scores[i];
		struct candidate *alike =
			bsearch(here, group, (size_t)count, sizeof(*group), compare_games);
		while (alike && alike > group && !compare_games(here, alike - 1))
			alike--;
		for (; alike && alike < group + count && !compare_games(here, alike); alike++)
			if (is_same_game(here, &alike->stored))
				note_known(import, alike);
	}
}

/* Old tables count too, or a second import would bring back what a fresh start put away. Only
 * scores that verify count, so that a good copy makes up for a damaged one. */
static void drop_known(struct import *import, const char *name, struct candidate group[], int count)
{
	for (int i = 0; i < import->tables.count; i++) {
		const struct table_id *id = &import->tables.ids[i];
		struct stored_table table;
		if (strcmp(table_undated(id->name), table_undated(name)) != 0)
			continue;
		stored_table_init(&table, import->state_dir, id, &(struct error){0});
		int kept = 0;
		for (int j = 0; j < table.count; j++)
			if (bsearch(&table.scores[j], group, (size_t)count, sizeof(*group),
				    compare_games))
				table.scores[kept++] = table.scores[j];
		table.count = kept;
		stored_table_verify(&table, NULL);
		drop_those_in(import, &table, group, count);
		stored_table_finish(&table);
	}
}

/* It is read again, since thousands of games need not fit in memory. */
static bool add_to_batch(struct import *import, const struct stored_table *table,
			 const struct candidate *candidate)
{
	char id[SCORE_ID_SIZE], name[SCORE_FILE_NAME_SIZE];
	struct replay replay = {0};
	struct error fault;
	bool is_added = load(&replay, candidate->path, id, &fault) &&
			verify(&replay, candidate->path, &fault);
	if (is_added) {
		char *text = replay_print(&replay);
		score_file_name(name, id);
		is_added = batch_add(&import->batch, table->folder, name, text, &fault);
		free(text);
	}
	if (!is_added)
		refuse(import, &fault);
	replay_finish(&replay);
	return is_added;
}

static void add_best(struct import *import, const struct table_id *id, struct candidate group[],
		     int count)
{
	struct stored_table table;
	struct error fault;
	int added = 0, above = 0; /* of those that were here */
	bool has_room = stored_table_init(&table, import->state_dir, id, &fault) &&
			(table.count || import->tables_in_use < IMPORT_TABLES_MAX ||
			 error_set(&fault, "%s: there is no room past the limit of %d tables",
				   group->path, IMPORT_TABLES_MAX));
	stored_table_verify(&table, NULL);
	qsort(group, (size_t)count, sizeof(*group), compare_places);
	for (int i = 0; i < count; i++) {
		const struct score *score = &group[i].stored.score;
		while (above < table.count && score_compare(&table.scores[above].score, score) < 0)
			above++;
		if (!group[i].is_new)
			continue;
		if (!score->points || above + added >= table_places(id->name))
			import->report->too_low++;
		else if (!has_room)
			refuse(import, &fault);
		else
			added += add_to_batch(import, &table, &group[i]);
	}
	import->tables_in_use += added && !table.count;
	import->report->added += added;
	if (added && table.count + added > table_places(id->name))
		import->overfull.ids[import->overfull.count++] = *id;
	stored_table_finish(&table);
}

static void merge_all(struct import *import)
{
	struct candidate *end = import->candidates + import->count;
	for (int i = 0; i < import->tables.count; i++)
		import->tables_in_use += !import->tables.ids[i].old;
	qsort(import->candidates, (size_t)import->count, sizeof(*end), compare_to_find_copies);
	for (struct candidate *group = import->candidates, *next; group < end; group = next) {
		struct table_id id = table_of_score(group->stored.score.id);
		for (next = group + 1; next < end && !compare_tables(group, next);)
			next++;
		if (!id.name[0]) /* those that were refused, or imported before */
			continue;
		drop_copies(import, group, (int)(next - group));
		drop_known(import, id.name, group, (int)(next - group));
		add_best(import, &id, group, (int)(next - group));
	}
}

/* Nothing is pushed out until what takes its place is safe. */
static void commit(struct import *import)
{
	struct import_report *report = import->report;
	struct error fault;
	if (!batch_commit(&import->batch, &fault)) {
		log_line("%s", fault.text);
		report->refused += report->added;
		report->added = 0;
		return;
	}
	for (int i = 0; i < import->overfull.count; i++)
		if (!table_trim(import->state_dir, &import->overfull.ids[i], TRIM_TO_PLACES, NULL,
				&report->pushed_out, &fault))
			log_line("%s", fault.text);
}

bool scores_import(const char *state_dir, const char *path, struct import_report *report,
		   struct error *error)
{
	struct import import = {.state_dir = state_dir, .report = report};
	*report = (struct import_report){0};
	bool can_go_on = find_files(&import, path, error) && folder_make(state_dir, error);
	if (can_go_on) {
		verify_all(&import);
		int lock = folder_lock(state_dir);
		import.overfull.ids = allocate((size_t)import.count, sizeof(struct table_id));
		can_go_on = tables_list(&import.tables, state_dir, error);
		if (can_go_on)
			merge_all(&import);
		commit(&import);
		folder_unlock(lock);
	}
	for (int i = 0; i < import.count; i++)
		free(import.candidates[i].path);
	free(import.candidates);
	free(import.tables.ids);
	free(import.overfull.ids);
	return can_go_on;
}
