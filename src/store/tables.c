#include "tables.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/util.h"
#include "game/builtin.h"
#include "game/level_text.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char ending[] = REPLAY_ENDING;

static uint64_t hash_ints(uint64_t hash, const int values[], int count)
{
	hash = hash_add(hash, (uint32_t)count);
	for (int i = 0; i < count; i++)
		hash = hash_add(hash, (uint32_t)values[i]);
	return hash;
}

/* The rules that format 1 lacks, each only where it is not at its default. `par` changes no game.
 */
static uint64_t hash_added_rules(uint64_t hash, const struct level *level)
{
	for (const struct key *key = level_keys; key->name; key++) {
		char value[KEY_VALUE_SIZE];
		if (!key->since || key->offset < offsetof(struct level, rules) ||
		    key->offset == offsetof(struct level, rules.par))
			continue;
		key_format(key, level, value);
		if (strcmp(value, key->omitted) != 0)
			hash = hash_add_text(hash_add_text(hash, key->name), value);
	}
	for (int i = 0; i < level->pickup_count; i++)
		hash = hash_ints(hash, (int[]){level->pickups[i].cell, (int)level->pickups[i].kind},
				 2);
	return hash;
}

/* Changing this would hide every stored score. A new rule may join it only where the rule differs
 * from its default. */
static uint64_t hash_level(const struct level *level)
{
	const struct rules *r = &level->rules;
	const int rules[] = {
		r->width,	 r->height,	 r->wrap,	    r->solid_tail,
		r->length,	 r->speed,	 r->speed_up_every, r->speed_up_tenths / 10,
		r->fastest,	 r->points,	 r->foods,	    r->bonus_every,
		r->bonus_points, r->bonus_steps, r->goal,	    level->has_map};
	uint64_t hash = hash_ints(0, rules, COUNT_OF(rules));
	if (r->speed_up_tenths % 10)
		hash = hash_ints(hash, &r->speed_up_tenths, 1);
	hash = hash_ints(hash, level->first_foods, level->first_food_count);
	for (int i = 0; i < level->start_count; i++)
		hash = hash_ints(hash,
				 (int[]){level->starts[i].cell, (int)level->starts[i].heading}, 2);
	for (int i = 0; i < level->portal_count; i++)
		hash = hash_ints(hash, (int[]){level->portals[i].entry, level->portals[i].exit}, 2);
	for (int i = 0; i < level_cells(level); i++)
		hash = hash_add(hash, level->terrain[i]);
	return hash_scramble(hash_added_rules(hash, level));
}

void table_name(char name[SCORE_ID_SIZE], const struct level *level)
{
	int date = level->daily.date;
	uint64_t hash = hash_level(level);
	if (level->tournament.is_on)
		hash = hash_scramble(hash_add(hash, level->tournament.seed));
	text_format(name, SCORE_ID_SIZE, "%.0d%s%s%012" PRIx64, date, date ? "." : "",
		    level->tournament.is_on ? "t" : "", hash >> 16);
}

int table_date(const char *name)
{
	int date;
	return scan_number(&name, 0, 99999999, &date) && *name == '.' ? date : 0;
}

const char *table_undated(const char *name)
{
	return table_date(name) ? strchr(name, '.') + 1 : name;
}

int table_places(const char *name)
{
	return *table_undated(name) == 't' ? SCORE_TABLE_SIZE : ORDINARY_PLACES;
}

struct table_id table_of_score(const char *id)
{
	struct table_id table = {0};
	TEXT_SET(table.name, "%.*s", (int)strcspn(id, "-"), id);
	return table;
}

void tables_folder(char folder[PATH_MAX], const char *state_dir, int old)
{
	char name[32] = "scores";
	if (old)
		TEXT_SET(name, OLD_SETS_FOLDER "/%d", old);
	path_join(folder, state_dir, name);
}

static void table_folder(char folder[PATH_MAX], const char *state_dir, const struct table_id *id)
{
	char tables[PATH_MAX];
	tables_folder(tables, state_dir, id->old);
	path_join(folder, tables, id->name);
}

int *old_sets_list(const char *state_dir)
{
	char folder[PATH_MAX];
	struct listing sets;
	struct error error;
	path_join(folder, state_dir, OLD_SETS_FOLDER);
	if (!listing_init(&sets, folder, &error))
		log_line("%s", error.text);
	int *numbers = allocate((size_t)sets.count + 1, sizeof(*numbers)), count = 0, number;
	for (int i = sets.count - 1; i >= 0; i--) {
		const char *name = listing_name(&sets, i);
		if (*name != '0' && scan_number(&name, 1, INT_MAX - 1, &number) && !*name)
			numbers[count++] = number;
	}
	listing_finish(&sets);
	return numbers;
}

static bool list_set(struct table_list *tables, const char *state_dir, int old, struct error *error)
{
	char folder[PATH_MAX];
	struct listing names;
	tables_folder(folder, state_dir, old);
	bool listed = listing_init(&names, folder, error);
	tables->ids = reallocate(tables->ids, (size_t)tables->count + (size_t)names.count + 1,
				 sizeof(*tables->ids));
	for (int i = 0; i < names.count; i++) {
		struct table_id id = table_of_score(listing_name(&names, i));
		id.old = old;
		if (!strcmp(id.name, listing_name(&names, i)))
			tables->ids[tables->count++] = id;
	}
	listing_finish(&names);
	return listed;
}

bool tables_list(struct table_list *tables, const char *state_dir, struct error *error)
{
	int *sets = old_sets_list(state_dir);
	*tables = (struct table_list){0};
	bool whole = list_set(tables, state_dir, 0, error);
	for (const int *old = sets; *old; old++)
		whole &= list_set(tables, state_dir, *old, error);
	free(sets);
	return whole;
}

static bool is_id(const char *id)
{
	const char *dash = strchr(id, '-');
	return dash && dash != id && *id != '.' && !strchr(id, '/') && strlen(id) < SCORE_ID_SIZE;
}

static bool is_in_set(const char *state_dir, const char *id, int old, struct score_place *place)
{
	struct table_id table = table_of_score(id);
	table.old = old;
	table_folder(place->folder, state_dir, &table);
	path_join(place->file, place->folder, place->name);
	return !access(place->file, F_OK);
}

void score_file_name(char name[SCORE_FILE_NAME_SIZE], const char *id)
{
	text_format(name, SCORE_FILE_NAME_SIZE, "%s%s", strchr(id, '-') + 1, ending);
}

bool score_locate(const char *state_dir, const char *id, struct score_place *place)
{
	if (!is_id(id))
		return false;
	score_file_name(place->name, id);
	if (is_in_set(state_dir, id, 0, place))
		return true;
	int *sets = old_sets_list(state_dir);
	for (const int *old = sets; !is_in_set(state_dir, id, *old, place) && *old;)
		old++;
	free(sets);
	return true;
}

bool score_write(const char *state_dir, const char *id, const char *text, struct score_place *place,
		 struct error *error)
{
	int lock = folder_lock(state_dir); /* or a fresh start could move the folder meanwhile */
	bool is_written = score_locate(state_dir, id, place)
				  ? file_replace(place->folder, place->name, text, error)
				  : error_set(error, "%s: no such score", id);
	folder_unlock(lock);
	return is_written;
}

void score_name(char id[SCORE_ID_SIZE], const struct replay *replay, uint64_t salt)
{
	char table[SCORE_ID_SIZE];
	uint64_t game = hash_add(hash_add(salt, replay->seed), replay->checksum);
	game = hash_scramble(hash_add(game, (uint64_t)replay->played_at));
	table_name(table, &replay->level);
	text_format(id, SCORE_ID_SIZE, "%s-%010" PRIx64, table, game >> 24);
}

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

bool replay_load_file(struct replay *replay, const char *path, struct error *error)
{
	struct file file;
	replay_finish(replay);
	bool loaded = file_read(&file, path, REPLAY_FILE_MAX, error) &&
		      replay_parse(replay, path, file.text, file.size, error) == READ_OK;
	free(file.text);
	return loaded;
}

bool replay_load_score(struct replay *replay, const char *state_dir, const char *id,
		       struct error *error)
{
	struct score_place place;
	if (!score_locate(state_dir, id, &place))
		return error_set(error, "%s: no such score", id);
	return replay_load_file(replay, place.file, error);
}

bool score_verify(struct replay *replay, const char *path, const char *id, const atomic_bool *stop,
		  struct error *error)
{
	char table[SCORE_ID_SIZE];
	if (!replay_load_file(replay, path, error))
		return false;
	table_name(table, &replay->level);
	if (strncmp(table_undated(id), table_undated(table), strlen(table_undated(table))) != 0 ||
	    (table_date(id) && table_date(id) != daily_date_in_name(replay->level.name)))
		return error_set(error, "%s: its level is not this table's", path);
	return replay_verify(replay, stop, error) || error_set(error, "%s: %s", path, error->text);
}

static void pass_over(struct stored_table *table, const struct error *fault)
{
	if (!table->passed_over++)
		table->first_fault = *fault;
}

/* False if a file of that name is no score. */
static bool id_of_file(char id[2 * SCORE_ID_SIZE], const char *table, const char *file_name)
{
	const char *dot = strrchr(file_name, '.');
	if (!dot || strcmp(dot, ending) != 0)
		return false;
	text_format(id, 2 * (size_t)SCORE_ID_SIZE, "%s-%.*s", table, (int)(dot - file_name),
		    file_name);
	return is_id(id);
}

static void add_file(struct stored_table *table, const char *file_name)
{
	char id[2 * SCORE_ID_SIZE], path[PATH_MAX];
	if (!id_of_file(id, table->summary.id.name, file_name))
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
		add_file(table, listing_name(&files, i));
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
	char folder[PATH_MAX], path[PATH_MAX], score_id[2 * SCORE_ID_SIZE];
	struct listing files;
	struct replay replay = {0};
	struct error error;
	bool found = false;
	table_folder(folder, state_dir, id);
	listing_init(&files, folder, &error);
	for (int i = 0; i < files.count && !found; i++) {
		path_join(path, folder, listing_name(&files, i));
		found = id_of_file(score_id, id->name, listing_name(&files, i)) &&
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
	list_set(&tables, state_dir, 0, &error);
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
