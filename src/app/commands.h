/* The subcommands. Each returns the exit status. */
#pragma once

#include "store/settings.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

/* With a replay, it watches that in place of the title. */
struct replay;
int play_live(const struct settings *settings, struct replay *replay);

/* Logs what is unfair about a valid level, which goes by `name`. */
void level_warn(const struct level *level, const char *name);

int command_config(const struct settings *settings, const struct arguments *arguments);
int command_doctor(const struct settings *settings, const struct arguments *arguments);
int command_level(const struct settings *settings, const struct arguments *arguments);
int command_replay(const struct settings *settings, const struct arguments *arguments);
int command_scores(const struct settings *settings, const struct arguments *arguments);
int command_screenshot(const struct settings *settings, const struct arguments *arguments);
int command_simulate(const struct settings *settings, const struct arguments *arguments);
