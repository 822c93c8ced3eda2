#include "store/saved_game.h"

#include "base/util.h"
#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char file_name[] = "saved-game";

bool saved_game_exists(const char *state_dir)
{
	char path[PATH_MAX];
	path_join(path, state_dir, file_name);
	return !access(path, F_OK);
}

static bool is_from_newer_version(const char *path, const struct file_format *format,
				  struct error *error)
{
	struct file head;
	struct lines lines;
	bool is_newer = file_read_start(&head, path, KEY_NAME_SIZE, error) &&
			lines_init(&lines, path, head.text, head.size, error) &&
			version_read(&lines, format, error) == READ_NEWER;
	free(head.text);
	return is_newer;
}

bool saved_game_write(const char *state_dir, const struct file_format *format, const char *text,
		      struct error *error)
{
	char path[PATH_MAX];
	path_join(path, state_dir, file_name);
	if (is_from_newer_version(path, format, error))
		return !text;
	if (text)
		return file_replace(state_dir, file_name, text, error);
	return (!unlink(path) && folder_sync(state_dir)) || errno == ENOENT ||
	       error_set(error, "%s: %s", path, strerror(errno));
}

char *saved_game_read(const char *state_dir, struct error *error)
{
	char path[PATH_MAX];
	struct file file;
	path_join(path, state_dir, file_name);
	if (!file_read(&file, path, MATCH_FILE_MAX, error))
		return NULL;
	file.text = reallocate(file.text, file.size + 1, 1);
	file.text[file.size] = '\0';
	return file.text;
}
