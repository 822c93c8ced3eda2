#include "store/matches.h"

#include "files.h"
#include "game/key_value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FOLDER "matches"
#define NAME_FORMAT "%d.match"

enum { NAME_SIZE = 32, NUMBER_MAX = INT_MAX - 1 };

/* 0 for a name that is not ours, such as a copy that the owner has made. */
static int number_of(const char *name)
{
	char ours[NAME_SIZE];
	const char *rest = name;
	int number = 0;
	scan_number(&rest, 1, NUMBER_MAX, &number);
	snprintf(ours, sizeof(ours), NAME_FORMAT, number);
	return strcmp(name, ours) == 0 ? number : 0;
}

void match_file_path(char path[PATH_MAX], const char *state_dir, int number)
{
	char name[NAME_SIZE];
	snprintf(name, sizeof(name), FOLDER "/" NAME_FORMAT, number);
	path_join(path, state_dir, name);
}

int matches_list(const char *state_dir, int numbers[], int most, struct error *error)
{
	char folder[PATH_MAX];
	struct listing listing;
	int count = 0;
	path_join(folder, state_dir, FOLDER);
	if (!listing_init(&listing, folder, error))
		return -1;
	for (int i = listing.count - 1; i >= 0 && count < most; i--)
		if ((numbers[count] = number_of(listing.names[i])))
			count++;
	listing_finish(&listing);
	return count;
}

static void remove_earliest(const char *folder, int kept)
{
	struct listing listing;
	listing_init(&listing, folder, &(struct error){0});
	for (int i = listing.count - 1; i >= 0; i--) {
		char path[PATH_MAX];
		path_join(path, folder, listing.names[i]);
		if (number_of(listing.names[i]) && kept-- <= 0)
			unlink(path);
	}
	listing_finish(&listing);
}

bool matches_add(const char *state_dir, const char *text, int kept, struct error *error)
{
	char folder[PATH_MAX], name[NAME_SIZE];
	int latest = 0;
	path_join(folder, state_dir, FOLDER);
	if (!folder_make(folder, error))
		return false;
	int lock = folder_lock(folder), found = matches_list(state_dir, &latest, 1, error);
	snprintf(name, sizeof(name), NAME_FORMAT, found > 0 ? latest + 1 : 1);
	bool is_saved = found >= 0 && file_replace(folder, name, text, error);
	if (is_saved)
		remove_earliest(folder, kept);
	folder_unlock(lock);
	return is_saved;
}

bool match_file_is_one(const char *path)
{
	static const char mark[] = "kmsnake-match";
	struct file file;
	bool is_one = file_read_start(&file, path, NAME_SIZE, &(struct error){0}) &&
		      memmem(file.text, file.size, mark, strlen(mark));
	free(file.text);
	return is_one;
}

char *match_file_read(const char *path, size_t *size, struct error *error)
{
	struct file file;
	file_read(&file, path, MATCH_FILE_MAX, error);
	*size = file.size;
	return file.text;
}
