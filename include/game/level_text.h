/* Levels as text: our format, and the two other games' that we read. */
#pragma once

#include "game/key_value.h"
#include "game/level.h"

enum { LEVEL_FILE_MAX = 1 << 20, SPEED_MIN = 10, SPEED_MAX = 60000, SECONDS_MAX = 24 * 60 * 60 };

/* The keys of a struct level. Within their ranges no score or interval can overflow. */
extern const struct key level_keys[];
extern const struct key_type key_each_snake; /* an int from min to max for each of SNAKES_MAX */
/* ".level" and the other formats' endings, then NULL. */
extern const char *const level_endings[];

/* The ending of `path`, any ".txt" aside, picks the format; `path` also gives the default name and
 * is named in errors. */
bool level_parse(struct level *level, const char *path, const char *text, size_t size,
		 struct error *error);

/* Reads all the remaining lines into a level fresh from level_init(). */
bool level_read(struct level *level, struct lines *lines, struct error *error);
void level_write(const struct level *level, struct writer *writer);
/* The level in our format with every key spelled out, for free(). */
char *level_print(const struct level *level);

/* False if the keys, each in its range, do not go together. */
bool level_check(const struct level *level, struct error *error);
/* Puts the rules that 1.0.0 lacks back to their defaults. False if none but the par was set. */
bool level_drop_added_keys(struct level *level);
