#include "tables.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/util.h"
#include "game/builtin.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char ending[] = ".replay";

static uint64_t hash_ints(uint64_t hash, const int values[], int count)
{
	hash = hash_add(hash, (uint32_t)count);
	for (int i = 0; i < count; i++)
		hash = hash_add(hash, (uint32_t)values[i]);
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
	return hash_scramble(hash);
}

void table_name(char name[SCORE_ID_SIZE], const struct level *level)
{
	int date = level->daily.date;
	text_format(name, SCORE_ID_SIZE, "%.0d%s%012" PRIx64, date, date ? "." : "",
		    hash_level(level) >> 16);
}

int table_date(const char *name)
{
	int date;
	return scan_number(&name, 0, 99999999, &date) && *name == '.' ? date : 0;
}

static void table_folder(char folder[PATH_MAX], const char *state_dir, const char *name)
{
	char scores[PATH_MAX];
	path_join(scores, state_dir, "scores");
	path_join(folder, scores, name);
}

bool tables_list(struct listing *tables, const char *state_dir, struct error *error)
{
	char scores[PATH_MAX];
	path_join(scores, state_dir, "scores");
	return listing_init(tables, scores, error);
}

bool score_locate(const char *state_dir, const char *id, struct score_place *place)
{
	char table[SCORE_ID_SIZE] = "";
	const char *dash = strchr(id, '-');
	if (!dash || dash == id || *id == '.' || strchr(id, '/') || strlen(id) >= SCORE_ID_SIZE)
		return false;
	memcpy(table, id, (size_t)(dash - id));
	TEXT_SET(place->name, "%s%s", dash + 1, ending);
	table_folder(place->folder, state_dir, table);
	path_join(place->file, place->folder, place->name);
	return true;
}

int score_compare(const struct score *a, const struct score *b)
{
	if (a->points != b->points)
		return a->points > b->points ? -1 : 1;
	if (a->played_at != b->played_at)
		return a->played_at < b->played_at ? -1 : 1;
	return strcmp(a->id, b->id);
}

static int compare_for_sort(const void *a, const void *b)
{
	return score_compare(a, b);
}

struct score score_of_replay(const struct replay *replay, const char *id)
{
	struct score score = {.points = replay->score, .played_at = replay->played_at};
	TEXT_SET(score.id, "%s", id);
	TEXT_SET(score.initials, "%s", replay->initials);
	return score;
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

/* Without any date, which the files in a table need not all bear out. */
static const char *rules_part(const char *name)
{
	return table_date(name) ? strchr(name, '.') + 1 : name;
}

bool score_verify(struct replay *replay, const char *state_dir, const char *id,
		  const atomic_bool *stop, struct error *error)
{
	char table[SCORE_ID_SIZE];
	struct score_place place;
	if (!replay_load_score(replay, state_dir, id, error))
		return false;
	score_locate(state_dir, id, &place);
	table_name(table, &replay->level);
	if (strncmp(rules_part(id), rules_part(table), strlen(rules_part(table))) != 0 ||
	    (table_date(id) && table_date(id) != daily_date_in_name(replay->level.name)))
		return error_set(error, "%s: its level is not this table's", place.file);
	return replay_verify(replay, stop, error) ||
	       error_set(error, "%s: %s", place.file, error->text);
}

static void pass_over(struct stored_table *table, const struct error *fault)
{
	if (!table->passed_over++)
		table->first_fault = *fault;
}

static void add_file(struct stored_table *table, const char *state_dir, const char *name,
		     const char *file_name)
{
	const char *dot = strrchr(file_name, '.');
	char id[2 * SCORE_ID_SIZE];
	struct score_place place;
	if (!dot || strcmp(dot, ending) != 0)
		return;
	TEXT_SET(id, "%s-%.*s", name, (int)(dot - file_name), file_name);
	if (!score_locate(state_dir, id, &place))
		return;

	struct file file;
	struct replay replay = {0};
	struct error fault;
	if (file_read_start(&file, place.file, REPLAY_RESULT_MAX, &fault) &&
	    replay_parse_result(&replay, place.file, file.text, file.size, &fault))
		table->scores[table->count++] = (struct stored_score){
			score_of_replay(&replay, id), hash_add_text(file.stamp, id), false};
	else if (!file.missing) /* a trim may just have taken it */
		pass_over(table, &fault);
	free(file.text);
}

bool stored_table_init(struct stored_table *table, const char *state_dir, const char *name,
		       struct error *error)
{
	char folder[PATH_MAX];
	struct listing files;
	table_folder(folder, state_dir, name);
	bool listed = listing_init(&files, folder, error);
	*table = (struct stored_table){
		.scores = allocate((size_t)files.count, sizeof(*table->scores))};
	for (int i = 0; i < files.count; i++)
		add_file(table, state_dir, name, listing_name(&files, i));
	qsort(table->scores, (size_t)table->count, sizeof(*table->scores), compare_for_sort);
	listing_finish(&files);
	return listed;
}

void stored_table_verify(struct stored_table *table, const char *state_dir, const atomic_bool *stop)
{
	struct replay replay = {0};
	struct error fault;
	int kept = 0;
	for (int i = 0; i < table->count && !(stop && *stop); i++) {
		if (!score_verify(&replay, state_dir, table->scores[i].score.id, stop, &fault)) {
			pass_over(table, &fault);
			continue;
		}
		table->scores[kept] = table->scores[i];
		table->scores[kept++].is_daily = replay.level.daily.date;
		table->rules = replay.level.rules;
		memcpy(table->level, replay.level.name, sizeof(table->level));
	}
	table->count = kept;
	replay_finish(&replay);
}

void stored_table_finish(struct stored_table *table)
{
	free(table->scores);
	*table = (struct stored_table){0};
}

bool table_trim(const char *state_dir, const char *name, enum trim trim, const atomic_bool *stop,
		int *deleted, struct error *error)
{
	struct stored_table table;
	struct score_place place;
	int keep = trim == TRIM_TO_TEN ? SCORE_TABLE_SIZE : 0;
	bool done = stored_table_init(&table, state_dir, name, error);
	if (table.count > keep) /* or damage that still parses could push a true score out */
		stored_table_verify(&table, state_dir, stop);
	for (int i = keep; i < table.count && done; i++) {
		if (trim == TRIM_DAILY_GAMES && !table.scores[i].is_daily)
			continue;
		score_locate(state_dir, table.scores[i].score.id, &place);
		if (!unlink(place.file))
			++*deleted;
		else if (errno != ENOENT) /* another program may be trimming it too */
			done = error_set(error, "%s: %s", place.file, strerror(errno));
	}
	table_folder(place.folder, state_dir, name);
	if (!keep)
		folder_sync(rmdir(place.folder) ? place.folder : dirname(place.folder));
	stored_table_finish(&table);
	return done;
}

/* Counts dates, not days, so that a clock which is wrong for a while costs nothing. */
void tables_expire(const char *state_dir, int spared_date, const atomic_bool *stop)
{
	struct listing tables;
	struct error error;
	int dates = 0, last_date = 0, deleted = 0;
	tables_list(&tables, state_dir, &error);
	for (int i = tables.count - 1; i >= 0; i--) {
		const char *name = listing_name(&tables, i);
		int date = table_date(name);
		if (!date)
			continue;
		dates += date != last_date;
		last_date = date;
		if (dates > DAILY_DATES_KEPT && date != spared_date)
			table_trim(state_dir, name, TRIM_DAILY_GAMES, stop, &deleted, &error);
	}
	listing_finish(&tables);
}
