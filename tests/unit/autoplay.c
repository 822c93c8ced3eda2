#include "autoplay.h"

#include "game/level_text.h"
#include "unit.h"

#include <string.h>

enum { STEPS_MAX = 200000 };

void autoplay(struct game *game, const struct level *level, uint64_t seed, int snake_count,
	      const enum skill skills[])
{
	struct pilot *pilots[SNAKES_MAX] = {0};
	assert_true(game_init(game, level, seed, snake_count));
	for (int i = 0; i < snake_count; i++)
		pilots[i] = pilot_create(game, i, skills[i]);
	while (!game->outcome && game->step < STEPS_MAX) {
		enum direction turns[SNAKES_MAX];
		for (int i = 0; i < snake_count; i++)
			turns[i] = game->snakes[i].crash ? DIR_NONE : pilot_choose(pilots[i], game);
		game_step(game, turns);
	}
	for (int i = 0; i < snake_count; i++)
		pilot_destroy(pilots[i]);
	assert_int_not_equal(game->outcome, OUTCOME_UNDECIDED);
}

int autoplay_alone(struct game *game, const struct level *level, uint64_t seed)
{
	autoplay(game, level, seed, 1, (enum skill[]){SKILL_HARD});
	return game->snakes[0].length;
}

void level_from_text(struct level *level, const char *text)
{
	struct error error;
	if (!level_parse(level, "test.level", text, strlen(text), &error))
		fail_msg("%s", error.text);
}
