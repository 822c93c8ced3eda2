/* The bots against each other. */
#include "autoplay.h"
#include "unit.h"

#include "game/builtin.h"

enum { ROUNDS = 100 };

static struct level level;
static struct game game;

/* Seats alternate, so that neither start is favoured. */
static int count_wins(enum skill skill, enum skill rival)
{
	int wins = 0;
	level_from_text(&level, "size = 16x16\nfoods = 2\n");
	for (int round = 0; round < ROUNDS; round++) {
		int seat = round % 2;
		enum skill skills[2];
		skills[seat] = skill;
		skills[!seat] = rival;
		autoplay(&game, &level, (uint64_t)round, 2, skills);
		wins += game.winner == seat;
	}
	return wins;
}

TEST(normal_beats_easy)
{
	assert_in_range(count_wins(SKILL_NORMAL, SKILL_EASY), ROUNDS * 7 / 10, ROUNDS);
}

TEST(hard_beats_normal)
{
	assert_in_range(count_wins(SKILL_HARD, SKILL_NORMAL), ROUNDS * 8 / 10, ROUNDS);
}

TEST(easy_eats_before_it_crashes)
{
	assert_true(builtin_load(&level, "arena-1"));
	for (uint64_t seed = 1; seed <= 10; seed++) {
		autoplay(&game, &level, seed, 2, (enum skill[]){SKILL_EASY, SKILL_EASY});
		assert_true(game.snakes[0].score && game.snakes[1].score);
	}
}

TEST(four_hard_bots_finish_a_round)
{
	level_from_text(&level, "size = 14x12\nwalls = wrap\nbonus-every = 3\n");
	autoplay(&game, &level, 1, 4,
		 (enum skill[]){SKILL_HARD, SKILL_HARD, SKILL_HARD, SKILL_HARD});
	assert_true(game.eaten > 20);
}

/* The rival's tail is the short way to the second food, and stays put as the rival eats. */
TEST(a_bot_does_not_count_on_a_rivals_tail_moving)
{
	level_from_text(&level, "foods = 2\n[map]\n"
				".......\n"
				".......\n"
				".v.....\n"
				"...>*..\n"
				".*.....\n");
	assert_true(game_init(&game, &level, 1, 2));
	for (enum skill skill = SKILL_EASY; skill < SKILL_COUNT; skill++) {
		struct pilot *pilot = pilot_create(&game, 0, skill);
		enum direction turns[] = {pilot_choose(pilot, &game), DIR_NONE};
		assert_int_equal(game_foresee(&game, turns, 0), CRASH_NONE);
		pilot_destroy(pilot);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(normal_beats_easy),
		cmocka_unit_test(hard_beats_normal),
		cmocka_unit_test(easy_eats_before_it_crashes),
		cmocka_unit_test(four_hard_bots_finish_a_round),
		cmocka_unit_test(a_bot_does_not_count_on_a_rivals_tail_moving),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
