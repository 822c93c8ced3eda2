#include "tables.h"

#include "base/text.h"
#include "base/util.h"
#include "game/builtin.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void tables_folder(char folder[PATH_MAX], const char *state_dir, int old)
{
	char name[32] = "scores";
	if (old)
		TEXT_SET(name, OLD_SETS_FOLDER "/%d", old);
	path_join(folder, state_dir, name);
}

void table_folder(char folder[PATH_MAX], const char *state_dir, const struct table_id *id)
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
		const char *name = sets.names[i];
		if (*name != '0' && scan_number(&name, 1, INT_MAX - 1, &number) && !*name)
			numbers[count++] = number;
	}
	listing_finish(&sets);
	return numbers;
}

bool tables_list_set(struct table_list *tables, const char *state_dir, int old, struct error *error)
{
	char folder[PATH_MAX];
	struct listing names;
	tables_folder(folder, state_dir, old);
	bool listed = listing_init(&names, folder, error);
	tables->ids = reallocate(tables->ids, (size_t)tables->count + (size_t)names.count + 1,
				 sizeof(*tables->ids));
	for (int i = 0; i < names.count; i++) {
		struct table_id id = table_of_score(names.names[i]);
		id.old = old;
		if (!strcmp(id.name, names.names[i]))
			tables->ids[tables->count++] = id;
	}
	listing_finish(&names);
	return listed;
}

bool tables_list(struct table_list *tables, const char *state_dir, struct error *error)
{
	int *sets = old_sets_list(state_dir);
	*tables = (struct table_list){0};
	bool whole = tables_list_set(tables, state_dir, 0, error);
	for (const int *old = sets; *old; old++)
		whole &= tables_list_set(tables, state_dir, *old, error);
	free(sets);
	return whole;
}

static bool is_id(const char *id)
{
	const char *dash = strchr(id, '-');
	return dash && dash != id && *id != '.' && !strchr(id, '/') && strlen(id) < SCORE_ID_SIZE;
}

void score_file_name(char name[SCORE_FILE_NAME_SIZE], const char *id)
{
	text_format(name, SCORE_FILE_NAME_SIZE, "%s" REPLAY_ENDING, strchr(id, '-') + 1);
}

bool score_id_of_file(char id[SCORE_ID_SIZE], const char *table, const char *file_name)
{
	const char *dot = strrchr(file_name, '.');
	if (!dot || strcmp(dot, REPLAY_ENDING) != 0)
		return false;
	int stem = (int)(dot - file_name);
	text_format(id, SCORE_ID_SIZE, "%s-%.*s", table, stem, file_name);
	return strlen(table) + 1 + (size_t)stem < SCORE_ID_SIZE && is_id(id);
}

void score_place_in_set(struct score_place *place, const char *state_dir, const char *id, int old)
{
	struct table_id table = table_of_score(id);
	table.old = old;
	score_file_name(place->name, id);
	table_folder(place->folder, state_dir, &table);
	path_join(place->file, place->folder, place->name);
}

static bool is_in_set(const char *state_dir, const char *id, int old, struct score_place *place)
{
	score_place_in_set(place, state_dir, id, old);
	return !access(place->file, F_OK);
}

bool score_locate(const char *state_dir, const char *id, struct score_place *place)
{
	if (!is_id(id))
		return false;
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
	struct replay replay = {0};
	bool reads_back =
		replay_parse(&replay, "the replay", text, strlen(text), error) == READ_OK &&
		replay_verify(&replay, NULL, error);
	replay_finish(&replay);
	if (!reads_back)
		return false;
	int lock = folder_lock(state_dir); /* or a fresh start could move the folder meanwhile */
	bool is_written = score_locate(state_dir, id, place)
				  ? file_replace(place->folder, place->name, text, error)
				  : error_set(error, "%s: no such score", id);
	folder_unlock(lock);
	return is_written;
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
	if (!score_locate(state_dir, id, &place) || (access(place.file, F_OK) && errno == ENOENT))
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
