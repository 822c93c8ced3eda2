#include "platform/files.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *first_line(const char *path, char *line, size_t size)
{
	FILE *file = fopen(path, "re");
	if (!file || !fgets(line, (int)size, file))
		line[0] = '\0';
	if (file)
		fclose(file);
	line[strcspn(line, "\n")] = '\0';
	return line;
}

static int compare_paths(const void *a, const void *b)
{
	return strverscmp(*(char *const *)a, *(char *const *)b);
}

void visit_paths(const char *pattern, path_visitor *visit, void *context)
{
	glob_t paths = {0};
	if (glob(pattern, GLOB_NOSORT, NULL, &paths) == 0)
		qsort(paths.gl_pathv, paths.gl_pathc, sizeof(*paths.gl_pathv), compare_paths);
	for (size_t i = 0; i < paths.gl_pathc; i++)
		visit(context, paths.gl_pathv[i]);
	globfree(&paths);
}
