#include "running_game.h"

#include "base/text.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct search {
	dev_t device;
	bool is_held;
};

static void check_file(void *context, const char *path)
{
	struct search *search = context;
	struct stat file;
	search->is_held |= stat(path, &file) == 0 && file.st_rdev == search->device;
}

static void check_process(void *context, const char *process)
{
	struct search *search = context;
	char path[64], name[32];
	TEXT_SET(path, "%s/comm", process);
	if (strcmp(first_line(path, name, sizeof(name)), "kmsnake") != 0 ||
	    strtol(basename(process), NULL, 10) == getpid())
		return;
	TEXT_SET(path, "%s/fd", process);
	search->is_held |= access(path, R_OK) != 0;
	TEXT_APPEND(path, "/", "*");
	visit_paths(path, check_file, search);
}

static void check_node(void *context, const char *node)
{
	struct search *search = context;
	struct stat file;
	if (stat(node, &file) != 0)
		return;
	search->device = file.st_rdev;
	visit_paths("/proc/[0-9]*", check_process, search);
}

bool game_holds(const char *pattern)
{
	struct search search = {0};
	visit_paths(pattern, check_node, &search);
	return search.is_held;
}
