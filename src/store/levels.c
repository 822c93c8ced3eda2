#include "store/levels.h"

#include "base/date.h"
#include "base/text.h"
#include "base/util.h"
#include "files.h"
#include "game/level_text.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FOLDERS_MAX = 14 };

/* After the user's and the XDG system folders. */
static const char *const boot_folders[] = {"/boot/firmware/kmsnake-levels", "/boot/kmsnake-levels"};
static const char *const other_games_folders[] = {"/usr/share/games/nsnake/levels",
						  "/usr/share/gnome-nibbles/levels"};

/* In the order in which they are searched. */
struct folders {
	int count;
	char paths[FOLDERS_MAX][PATH_MAX];
};

static void find_folders(struct folders *folders)
{
	const char *bases = getenv("XDG_DATA_DIRS");
	folders->count =
		path_in_home(folders->paths[0], "XDG_DATA_HOME", ".local/share", "kmsnake/levels");
	if (!bases || !*bases)
		bases = "/usr/local/share:/usr/share";
	while (*bases && folders->count < FOLDERS_MAX - COUNT_OF(boot_folders)) {
		int length = (int)strcspn(bases, ":");
		if (*bases == '/')
			snprintf(folders->paths[folders->count++], PATH_MAX, "%.*s/kmsnake/levels",
				 length, bases);
		bases += length + (bases[length] == ':');
	}
	for (int i = 0; i < COUNT_OF(boot_folders); i++)
		snprintf(folders->paths[folders->count++], PATH_MAX, "%s", boot_folders[i]);
}

static int compare_ids(const void *a, const void *b)
{
	return strcmp(((const struct level_entry *)a)->id, ((const struct level_entry *)b)->id);
}

static const struct level_entry *find_id(const struct level_list *list, const char *id)
{
	struct level_entry **node =
		tfind(&(struct level_entry){(char *)id, NULL}, &list->by_id, compare_ids);
	return node ? *node : NULL;
}

static void add_entry(struct level_list *list, const char *id, const char *path)
{
	size_t id_size = strlen(id) + 1, path_size = path ? strlen(path) + 1 : 0;
	struct level_entry *entry = allocate(1, sizeof(*entry) + id_size + path_size);
	entry->id = memcpy(entry + 1, id, id_size);
	entry->path = path ? memcpy(entry->id + id_size, path, path_size) : NULL;
	list->entries = make_room(list->entries, list->count, sizeof(void *));
	list->entries[list->count++] = entry;
	tsearch(entry, &list->by_id, compare_ids);
}

/* A name with an ending is first of all a file here; one without is first of all an id. */
static bool is_path(const char *name)
{
	return strchr(name, '/') || (strchr(name, '.') && !access(name, F_OK));
}

static bool is_free(const struct level_list *list, const char *id)
{
	return !find_id(list, id) && level_id_parse(id).kind == LEVEL_FILE && !is_path(id);
}

/* A file goes by its name without the ending. Where that would open another level it goes by its
 * whole name, and failing that by its path. */
static void add_file(struct level_list *list, const char *folder, const char *name, size_t stem)
{
	char path[PATH_MAX], id[NAME_MAX + 1];
	path_join(path, folder, name);
	TEXT_SET(id, "%.*s", (int)stem, name);
	if (!is_free(list, id))
		TEXT_SET(id, "%s", name);
	if (is_free(list, id))
		add_entry(list, id, path);
	else if (!find_id(list, path))
		add_entry(list, path, path);
}

/* The length of `name` before that ending, and before any ".txt" after it; else 0. */
static size_t stem_length(const char *name, const char *ending)
{
	size_t length = strlen(name), cut = strlen(ending);
	if (length > 4 && !strcasecmp(name + length - 4, ".txt"))
		length -= 4;
	return length > cut && !strncasecmp(name + length - cut, ending, cut) ? length - cut : 0;
}

static void add_folder(struct level_list *list, const char *folder)
{
	struct listing files;
	struct error error;
	if (!listing_init(&files, folder, &error))
		log_line("%s", error.text);
	for (const char *const *ending = level_endings; *ending; ending++) {
		for (int i = 0; i < files.count; i++) {
			size_t stem = stem_length(files.names[i], *ending);
			if (stem)
				add_file(list, folder, files.names[i], stem);
		}
	}
	listing_finish(&files);
}

void level_list_init(struct level_list *list)
{
	struct folders folders;
	*list = (struct level_list){0};
	find_folders(&folders);
	for (int i = 0; i < folders.count; i++)
		add_folder(list, folders.paths[i]);
	for (int i = 0; builtin_id(i); i++)
		add_entry(list, builtin_id(i), NULL);
	for (int i = 0; i < COUNT_OF(other_games_folders); i++)
		add_folder(list, other_games_folders[i]);
}

void level_list_finish(struct level_list *list)
{
	tdestroy(list->by_id, free);
	free(list->entries);
	*list = (struct level_list){0};
}

/* By its id, or else by its file's name. */
static const char *find_listed(const struct level_list *list, const char *name)
{
	const struct level_entry *entry = find_id(list, name);
	for (int i = 0; !entry && i < list->count; i++) {
		const char *path = list->entries[i]->path;
		if (path && !strcmp(strrchr(path, '/') + 1, name))
			entry = list->entries[i];
	}
	return entry ? entry->path : NULL;
}

static bool load_file(struct level *level, const char *path, struct error *error)
{
	struct file file;
	bool loaded = file_read(&file, path, LEVEL_FILE_MAX, error) &&
		      level_parse(level, path, file.text, file.size, error);
	free(file.text);
	return loaded;
}

static int today(void)
{
	struct tm date = {0};
	tzset();
	localtime_r(&(time_t){time(NULL)}, &date);
	return date_from_tm(&date);
}

bool levels_load(struct level *level, const struct level_list *list, const char *name,
		 struct error *error)
{
	enum level_kind kind = level_id_parse(name).kind;
	if (kind == LEVEL_DAILY)
		builtin_daily(level, today());
	if (kind != LEVEL_FILE)
		return kind == LEVEL_DAILY || builtin_load(level, name);

	struct level_list fresh = {0};
	const char *path = is_path(name) ? name : list ? find_listed(list, name) : NULL;
	if (!path) {
		level_list_init(&fresh);
		path = find_listed(&fresh, name);
	}
	bool loaded =
		path || !access(name, F_OK)
			? load_file(level, path ? path : name, error)
			: error_set(error, "%s: no such level or file; see 'kmsnake level --list'",
				    name);
	level_list_finish(&fresh);
	return loaded;
}
