/* Which level is which, and the levels inside the program. */
#pragma once

#include "game/level.h"

#include <limits.h>

enum { CLASSIC_LEVELS = 5, CAMPAIGN_LEVELS = 36, ARENA_LEVELS = 8 };
enum { FIXED_LEVELS = CLASSIC_LEVELS + CAMPAIGN_LEVELS + ARENA_LEVELS + 2 }; /* rush and feast */

/* In menu order. */
enum level_kind {
	LEVEL_CLASSIC,
	LEVEL_RUSH,
	LEVEL_GARDEN,
	LEVEL_ARENA,
	LEVEL_FEAST,
	LEVEL_DAILY,
	LEVEL_FILE,
};

/* A level's identity. Only the two calls below make one. */
struct level_id {
	enum level_kind kind;
	int number;	     /* among the built-in levels of its kind, from 1 */
	char text[PATH_MAX]; /* as `level --list` prints it, or a path */
};

/* A built-in level's id may have capitals. Anything else names a file. */
struct level_id level_id_parse(const char *text);
struct level_id level_id_builtin(enum level_kind kind, int number);

/* The ids of the built-in levels, the daily one last; NULL past it. */
const char *builtin_id(int index);
/* False if no fixed level has that id. */
bool builtin_load(struct level *level, const char *id);
/* The level as 1.0.0 had it, to find its scores by. False unless its map has changed since. */
bool builtin_load_former(struct level *level, const struct level_id *id);

/* The level of the day `date`, such as 20270102. Its hint explains the day's twist. */
void builtin_daily(struct level *level, int date);
/* Of a daily level, in English: show it through C_("level", ...). */
const char *daily_twist_name(const struct level *level);

enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD };

/* The least score that earns it on a daily level; 0 for MEDAL_NONE. */
int daily_medal_score(const struct level *level, enum medal medal);
enum medal daily_medal(const struct level *level, int score);
/* The date in a name such as a daily level has, or 0. A saved copy has that name too. */
int daily_date_in_name(const char *name);
/* Fills in level->daily if a game with this level's name and that seed is a daily one. */
void daily_recognise(struct level *level, uint64_t seed);
