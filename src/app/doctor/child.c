#include "child.h"

#include "base/util.h"
#include "service.h"

#include <argz.h>
#include <envz.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char **split(const char *words, size_t size)
{
	char **list = allocate(argz_count(words, size) + 1, sizeof(*list));
	argz_extract(words, size, list);
	return list;
}

void doctor_start_child(struct capture *capture)
{
	char *command = NULL, *variables = NULL, *word = NULL;
	size_t command_size = 0, variables_size = 0, room = 0;
	/* By this name it is still the same program after an upgrade. */
	argz_add(&command, &command_size, "/proc/self/exe");
	FILE *ours = fopen("/proc/self/cmdline", "re");
	for (int i = 0; ours && getdelim(&word, &room, '\0', ours) > 0; i++)
		if (i > 0)
			argz_add(&command, &command_size, word);
	if (ours)
		fclose(ours);
	argz_add(&command, &command_size, "doctor");

	argz_create(environ, &variables, &variables_size);
	if (getenv("NOTIFY_SOCKET"))
		envz_add(&variables, &variables_size, AS_SERVICE, "1");
	envz_remove(&variables, &variables_size, "NOTIFY_SOCKET");

	char **arguments = split(command, command_size);
	char **environment = split(variables, variables_size);
	capture_start(capture, arguments, environment);
	free(arguments);
	free(environment);
	free(command);
	free(variables);
	free(word);
}
