/* Recording a game, and playing it back. */
#include "game/replay.h"

#include "base/util.h"

#include <stdlib.h>

void turns_record(struct turns *turns, const struct game *game, int snake, enum direction direction)
{
	bool counts = direction == DIR_DASH
			      ? game_can_dash(game, snake)
			      : direction_is_turn(snake_heading(&game->snakes[snake]), direction);
	if (game->outcome || game->step >= TURNS_STEPS_MAX || !counts)
		return;
	if (turns->count == turns->capacity) {
		turns->capacity = 2 * turns->capacity + 1024;
		turns->list = reallocate(turns->list, turns->capacity, sizeof(*turns->list));
	}
	turns->list[turns->count++] = (struct turn){game->step, direction};
}

enum direction turns_at(const struct turns *turns, uint32_t step, size_t *cursor)
{
	while (*cursor < turns->count && turns->list[*cursor].step < step)
		++*cursor;
	if (*cursor < turns->count && turns->list[*cursor].step == step)
		return turns->list[*cursor].direction;
	return DIR_NONE;
}

void turns_finish(struct turns *turns)
{
	free(turns->list);
	*turns = (struct turns){0};
}

static bool has_cleared(const struct game *game)
{
	return game->outcome == OUTCOME_WON && game->level.rules.par;
}

void replay_seal(struct replay *replay, const struct game *game)
{
	replay->level = game->level;
	replay->seed = game->seed;
	replay->score = game->snakes[0].score;
	replay->is_clear = has_cleared(game);
	replay->steps = game->step;
	replay->checksum = game_checksum(game);
}

void replay_finish(struct replay *replay)
{
	turns_finish(&replay->turns);
	*replay = (struct replay){0};
}

static bool play_through(const struct replay *replay, struct game *game, const atomic_bool *stop,
			 struct error *error)
{
	if (!game_init(game, &replay->level, replay->seed, 1))
		return error_set(error, "the level has no room for a snake");
	for (size_t cursor = 0; game->step < replay->steps && !game->outcome && !(stop && *stop);)
		game_step(game, (enum direction[]){turns_at(&replay->turns, game->step, &cursor)});
	if (game->snakes[0].score != replay->score)
		return error_set(error, "the moves earn %d points, not %d", game->snakes[0].score,
				 replay->score);
	if (game->step != replay->steps)
		return error_set(error, "the game ends after %u steps, not %u", game->step,
				 replay->steps);
	if (replay->is_clear && !has_cleared(game))
		return error_set(error, "the moves do not clear the level");
	if (game_checksum(game) != replay->checksum)
		return error_set(error, "the moves do not lead to the recorded position");
	return true;
}

bool replay_verify(const struct replay *replay, const atomic_bool *stop, struct error *error)
{
	struct game *game = reallocate(NULL, 1, sizeof(*game));
	bool earned = play_through(replay, game, stop, error);
	free(game);
	return earned;
}
