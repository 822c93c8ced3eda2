/* Facts derived from a position. */
#include "board.h"

#include "base/util.h"

#include <string.h>

int game_interval(const struct game *game)
{
	const struct rules *rules = &game->level.rules;
	int64_t speed_ups = rules->speed_up_every ? game->eaten / rules->speed_up_every : 0;
	int64_t gained = speed_ups * rules->speed_up_tenths / 10;
	int interval = max_int(gained < rules->speed ? rules->speed - (int)gained : 0,
			       min_int(rules->fastest, rules->speed));
	return game->step < game->slow_until ? interval * 3 / 2 : interval;
}

int game_seconds_left(const struct game *game)
{
	int64_t left = game->level.rules.time * INT64_C(1000) - game->elapsed;
	return left > 0 ? (int)((left + 999) / 1000) : 0;
}

bool game_can_dash(const struct game *game, int index)
{
	const struct snake *snake = &game->snakes[index];
	return game->level.rules.dash && !snake->crash && !snake->dash_steps &&
	       snake->length >= DASH_LENGTH_MIN;
}

bool game_has_one_side(const struct game *game)
{
	for (int i = 1; i < game->snake_count; i++)
		if (are_rivals(game, 0, i))
			return false;
	return true;
}

int game_team_eaten(const struct game *game, int snake)
{
	int eaten = 0;
	for (int i = 0; i < game->snake_count; i++)
		eaten += are_rivals(game, snake, i) ? 0 : game->snakes[i].eaten;
	return eaten;
}

int game_closing_in(const struct game *game)
{
	return game->closes_at ? (int)(game->closes_at - game->elapsed) : 0;
}

static uint64_t add_int(uint64_t hash, int value)
{
	return hash_add(hash, (uint32_t)value);
}

/* A new pickup moves ITEM_POISON up, which must not spoil stored games. */
enum { POISON_IN_CHECKSUM = 8 };

/* What format 1 knows nothing of adds to it only where a game has it. */
uint64_t game_checksum(const struct game *game)
{
	uint64_t hash = add_int(hash_add(0, game->step), (int)game->outcome);
	hash = add_int(hash, game_item(game, ITEM_BONUS).cell);
	for (const struct item *item = game->items; item < game->items + game->item_count; item++) {
		int kind = item->kind == ITEM_POISON ? POISON_IN_CHECKSUM : (int)item->kind;
		if (kind != ITEM_BONUS)
			hash = add_int(hash, item->cell + kind * BOARD_CELLS_MAX);
	}
	for (int i = 0; game->terrain_changes && i < level_cells(&game->level); i++)
		hash = add_int(hash, (int)game_terrain(game, i));
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		hash = add_int(add_int(hash, snake->score), (int)snake->crash);
		if (snake->lives != !snake->crash || snake->shields)
			hash = add_int(add_int(hash, snake->lives), snake->shields);
		for (int j = 0; j < snake->length; j++)
			hash = add_int(hash, snake_segment(snake, j).cell);
	}
	return hash_scramble(hash);
}

/* The cells that it has just left lie on either side of the head, since it may have swapped ends.
 */
static void copy_snake(struct snake *copy, const struct snake *snake)
{
	int reach = snake->length + snake->tail_moved + 2;
	size_t first = (snake->head_slot - (unsigned)reach) % BOARD_CELLS_MAX;
	int count = min_int(2 * reach + 1, BOARD_CELLS_MAX);
	int before_end = min_int(count, BOARD_CELLS_MAX - (int)first);
	memcpy(copy, snake, offsetof(struct snake, ring));
	memcpy(&copy->ring[first], &snake->ring[first], (size_t)before_end * sizeof(*copy->ring));
	memcpy(copy->ring, snake->ring, (size_t)(count - before_end) * sizeof(*copy->ring));
}

void game_copy(struct game *copy, const struct game *game)
{
	memcpy(copy, game, offsetof(struct game, items));
	memcpy(copy->items, game->items, (size_t)game->item_count * sizeof(*game->items));
	memcpy(copy->events, game->events, (size_t)game->event_count * sizeof(*game->events));
	memcpy(copy->occupant, game->occupant, (size_t)level_cells(&game->level));
	for (int i = 0; i < game->snake_count; i++)
		copy_snake(&copy->snakes[i], &game->snakes[i]);
}
