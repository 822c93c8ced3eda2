/* Random games on random boards under random rules, against the naive model. */
#include "unit.h"

#include "base/util.h"
#include "game/replay.h"
#include "model_checks.h"
#include "random_level.h"
#include "rules_model.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_MAX = 150 };

static struct game game;
static struct level level;
static int crashes[CRASH_POISON + 1], outcomes[OUTCOME_KINDS];

static void play_games(int games, int side_max, bool added_rules)
{
	struct rng rng = {2027};
	model_seen = (struct model_seen){0};
	memset(crashes, 0, sizeof(crashes));
	memset(outcomes, 0, sizeof(outcomes));
	for (int i = 0; i < games; i++) {
		random_level(&level, &rng, side_max, added_rules);
		uint64_t seed = rng_next(&rng);
		if (!game_init(&game, &level, seed, 1 + rng_below(&rng, SNAKES_MAX)))
			continue;
		checked_begin(&game);
		while (!game.outcome && game.step < STEPS_MAX) {
			enum direction turns[SNAKES_MAX];
			random_turns(&game, &rng, turns);
			checked_step(&game, turns);
		}
		crashes[game.snakes[0].crash]++;
		outcomes[game.outcome] += game.snake_count == 1;
	}
}

TEST(plain_rules_follow_the_model)
{
	play_games(2000, 9, false);
	for (int crash = CRASH_NONE; crash <= CRASH_SNAKE; crash++)
		assert_true(crashes[crash] > 20);
	assert_true(outcomes[OUTCOME_WON] > 20 && model_seen.meals[ITEM_BONUS] > 20);
}

TEST(any_mix_of_rules_follows_the_model)
{
	play_games(1500, MODEL_SIDE_MAX, true);
	for (int kind = 0; kind < EVENT_KINDS; kind++)
		assert_true(model_seen.events[kind] > 20);
	for (int kind = 0; kind < ITEM_POISON; kind++)
		assert_true(model_seen.meals[kind] > 20);
	for (int outcome = OUTCOME_WON; outcome < OUTCOME_KINDS; outcome++)
		assert_true(outcomes[outcome] > 5);
	assert_true(crashes[CRASH_POISON] && model_seen.walks && model_seen.remains &&
		    model_seen.top_multipliers);
}

/* A map of these levels has no text form, since their portals may lead anywhere. */
TEST(replays_of_any_rules_verify_and_plain_ones_stay_format_1)
{
	struct rng rng = {7};
	for (int i = 0; i < 400; i++) {
		struct replay played = {0}, read = {0};
		struct error error;
		random_level(&level, &rng, MODEL_SIDE_MAX, i % 4);
		if (level.has_map || !game_init(&game, &level, rng_next(&rng), 1))
			continue;
		while (!game.outcome && game.step < STEPS_MAX) {
			enum direction turns[SNAKES_MAX];
			random_turns(&game, &rng, turns);
			turns_record(&played.turns, &game, 0, turns[0]);
			game_step(&game, turns);
		}
		replay_seal(&played, &game);
		char *text = replay_print(&played);
		assert_memory_equal(text, i % 4 ? "kmsnake-replay = 2" : "kmsnake-replay = 1", 18);
		assert_int_equal(replay_parse(&read, "x", text, strlen(text), &error), READ_OK);
		assert_true(replay_verify(&read, NULL, &error));
		free(text);
		replay_finish(&played);
		replay_finish(&read);
	}
}

TEST(food_falls_evenly)
{
	enum { DROPS = 13000 };
	int counts[16] = {0};
	level_init(&level);
	level.rules.width = level.rules.height = 4;
	for (uint64_t seed = 0; seed < DROPS; seed++) {
		game_init(&game, &level, seed, 1);
		counts[game.items[0].cell]++;
	}
	for (int cell = 0; cell < 16; cell++) {
		if (game.occupant[cell])
			assert_int_equal(counts[cell], 0);
		else
			assert_in_range(counts[cell], 880, 1120);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(plain_rules_follow_the_model),
		cmocka_unit_test(any_mix_of_rules_follows_the_model),
		cmocka_unit_test(replays_of_any_rules_verify_and_plain_ones_stay_format_1),
		cmocka_unit_test(food_falls_evenly),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
