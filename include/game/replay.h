/* A one-player game as its level, seed and turns, with the result that they should give. */
#pragma once

#include "game/game.h"
#include "game/key_value.h"

enum { REPLAY_FILE_MAX = 16 << 20, REPLAY_STEPS_MAX = 10000000, INITIALS_LENGTH = 3 };

/* A turn given to game_step() while game->step was `step`. */
struct replay_turn {
	uint32_t step;
	enum direction direction;
};

/* Zeroed, it is empty and may be finished. */
struct replay {
	struct level level;
	uint64_t seed;
	int64_t played_at; /* Unix time */
	char initials[INITIALS_LENGTH + 1];
	int score;
	uint32_t steps;
	uint64_t checksum;
	size_t turn_count, turn_capacity;
	struct replay_turn *turns;
};

/* Starts recording `game`, at step 0, over whatever `replay` held. */
void replay_begin(struct replay *replay, const struct game *game);
/* Call before each game_step(), with its turn. */
void replay_record(struct replay *replay, const struct game *game, enum direction turn);
/* Notes the result, whether the game was decided or given up. */
void replay_seal(struct replay *replay, const struct game *game);
/* Frees the turns and leaves it empty. */
void replay_finish(struct replay *replay);

/* The turn for the step that `game` takes next. `cursor` starts at 0 and belongs to this call. */
enum direction replay_next_turn(const struct replay *replay, const struct game *game,
				size_t *cursor);

/* Plays it through; false if the turns do not give the recorded result. */
bool replay_verify(const struct replay *replay, struct error *error);

/* Replaces what `replay` held; after a failure it is empty. `path` is named in errors. */
enum reading replay_parse(struct replay *replay, const char *path, const char *text, size_t size,
			  struct error *error);
/* For free(). Up to REPLAY_STEPS_MAX steps it fits in REPLAY_FILE_MAX. */
char *replay_print(const struct replay *replay);
