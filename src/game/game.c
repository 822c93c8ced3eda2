/* Facts derived from a position. */
#include "game/game.h"

#include "base/util.h"

#include <string.h>

int game_interval(const struct game *game)
{
	const struct rules *rules = &game->level.rules;
	int64_t speed_ups = rules->speed_up_every ? game->eaten / rules->speed_up_every : 0;
	int gained = (int)(speed_ups * rules->speed_up_tenths / 10);
	return max_int(rules->speed - gained, min_int(rules->fastest, rules->speed));
}

static uint64_t add_int(uint64_t hash, int value)
{
	return hash_add(hash, (uint32_t)value);
}

uint64_t game_checksum(const struct game *game)
{
	uint64_t hash = add_int(hash_add(0, game->step), (int)game->outcome);
	hash = add_int(hash, game_item(game, ITEM_BONUS).cell);
	for (int i = 0; i < game->food_count; i++)
		hash = add_int(hash, game->items[i].cell);
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		hash = add_int(add_int(hash, snake->score), (int)snake->crash);
		for (int j = 0; j < snake->length; j++)
			hash = add_int(hash, snake_segment(snake, j).cell);
	}
	return hash_scramble(hash);
}

void game_copy(struct game *copy, const struct game *game)
{
	memcpy(copy, game,
	       offsetof(struct game, snakes) + (size_t)game->snake_count * sizeof(struct snake));
}
