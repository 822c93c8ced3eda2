#include "store/saved_game.h"

#include "base/util.h"
#include "files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char file_name[] = "saved-game";

bool saved_game_exists(const char *state_dir)
{
	char path[PATH_MAX];
	path_join(path, state_dir, file_name);
	return !access(path, F_OK);
}

bool saved_game_write(const char *state_dir, const char *text, struct error *error)
{
	char path[PATH_MAX];
	if (text)
		return file_replace(state_dir, file_name, text, error);
	path_join(path, state_dir, file_name);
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
