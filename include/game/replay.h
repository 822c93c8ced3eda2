/* A one-player game as its level, seed and turns, with the result that they should give. */
#pragma once

#include "game/key_value.h"
#include "game/turns.h"

#include <stdatomic.h>

enum { REPLAY_FILE_MAX = 16 << 20, REPLAY_RESULT_MAX = 4096, INITIALS_LENGTH = 3 };

/* Zeroed, it is empty and may be finished. */
struct replay {
	struct level level;
	uint64_t seed;
	int64_t played_at; /* Unix time */
	char initials[INITIALS_LENGTH + 1];
	bool was_renamed; /* the initials are the owner's choice, not the player's */
	int score;
	bool is_clear; /* it won a level that has a par */
	uint32_t steps;
	uint64_t checksum;
	struct turns turns;
};

/* Notes the level, the seed and the result, whether the game was decided or given up. */
void replay_seal(struct replay *replay, const struct game *game);
/* Frees the turns and leaves it empty. */
void replay_finish(struct replay *replay);

/* Plays it through; false if the turns do not give the recorded result, or once *stop is set.
 * `stop` may be NULL. */
bool replay_verify(const struct replay *replay, const atomic_bool *stop, struct error *error);

/* Reads only what stands before the level's map, from the first REPLAY_RESULT_MAX bytes. */
bool replay_parse_result(struct replay *replay, const char *path, const char *text, size_t size,
			 struct error *error);
/* Replaces what `replay` held; after a failure it is empty. `path` is named in errors. */
enum reading replay_parse(struct replay *replay, const char *path, const char *text, size_t size,
			  struct error *error);
/* For free(). Up to TURNS_STEPS_MAX steps it fits in REPLAY_FILE_MAX. */
char *replay_print(const struct replay *replay);
