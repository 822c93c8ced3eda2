/* The subcommands. Each returns the exit status. */
#pragma once

#include "store/settings.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

/* With a recording, it watches that in place of the title. */
struct recording;
int play_live(const struct settings *settings, const struct recording *recording);

/* Logs what is unfair about a valid level, which goes by `name`. */
void level_warn(const struct level *level, const char *name);

/* Ends a command that the service's files may have been meant by: logs `error` unless it is NULL,
 * says how to reach those files, and returns `status`. */
int state_command_finish(const struct settings *settings, const struct arguments *arguments,
			 int status, const struct error *error);

int command_config(const struct settings *settings, const struct arguments *arguments);
int command_doctor(const struct settings *settings, const struct arguments *arguments);
int command_level(const struct settings *settings, const struct arguments *arguments);
int command_replay(const struct settings *settings, const struct arguments *arguments);
int command_scores(const struct settings *settings, const struct arguments *arguments);
int command_screenshot(const struct settings *settings, const struct arguments *arguments);
int command_simulate(const struct settings *settings, const struct arguments *arguments);
int command_stats(const struct settings *settings, const struct arguments *arguments);
