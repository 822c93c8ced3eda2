/* The command line, taken apart. Its strings are argv's own. */
#pragma once

#include "base/log.h"
#include "game/level.h"

enum { SETTING_FLAGS_MAX = 96 };

struct arguments {
	const char *command, *operand; /* or NULL, like every string here */
	const char *config;
	bool help, version;

	/* The settings and level keys, for settings_load(). Each stands once. */
	struct setting_flag {
		const struct key *key;
		const char *value;
	} settings[SETTING_FLAGS_MAX];
	int setting_count;

	/* The flags of single commands. */
	bool list, json, csv, reset, fresh, service, verify;
	const char *delete_id, *import, *screen;
	struct moves {
		const char *letters[SNAKES_MAX]; /* from TURN_LETTERS, in either case */
		int count;
	} moves;
	int games, steps;
};

/* False means bad usage. */
bool arguments_parse(struct arguments *arguments, int argc, char *argv[], struct error *error);
