#include "scratch.h"

#include "base/util.h"
#include "store/files.h"

#include <ftw.h>
#include <glob.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>

static char folder[64];
static char **kept;
static int kept_count;

static char *keep(char *text)
{
	kept = reallocate(kept, (size_t)kept_count + 1, sizeof(*kept));
	return kept[kept_count++] = text;
}

int scratch_enter(void **state)
{
	(void)state;
	snprintf(folder, sizeof(folder), "/tmp/kmsnake-test-XXXXXX");
	return !mkdtemp(folder) || setenv("HOME", folder, 1) || setenv("LC_ALL", "C", 1) ||
	       unsetenv("STATE_DIRECTORY") || unsetenv("XDG_STATE_HOME") ||
	       unsetenv("XDG_CONFIG_HOME") || unsetenv("XDG_DATA_HOME");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	(void)status, (void)kind, (void)place;
	return remove(path);
}

int scratch_leave(void **state)
{
	(void)state;
	while (kept_count)
		free(kept[--kept_count]);
	return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

char *scratch_path(const char *name)
{
	char path[PATH_MAX];
	path_join(path, folder, name);
	return keep(strdup(path));
}

char *scratch_write(const char *name, const char *text)
{
	struct error error;
	assert_true(folder_make(dirname(scratch_path(name)), &error));
	FILE *file = fopen(scratch_path(name), "w");
	assert_non_null(file);
	fputs(text, file);
	assert_int_equal(fclose(file), 0);
	return scratch_path(name);
}

char *scratch_read(const char *path)
{
	struct file file;
	struct error error;
	if (!file_read(&file, path, 1 << 20, &error))
		fail_msg("%s", error.text);
	char *text = keep(strndup(file.text, file.size));
	free(file.text);
	return text;
}

void scratch_copy_scores(const char *folder)
{
	char name[256];
	glob_t found;
	snprintf(name, sizeof(name), "%s/scores/*/*", folder);
	assert_int_equal(glob(name, 0, NULL, &found), 0);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		snprintf(name, sizeof(name), ".local/state/kmsnake%s",
			 found.gl_pathv[i] + strlen(folder));
		scratch_write(name, scratch_read(found.gl_pathv[i]));
	}
	globfree(&found);
}
