/* The rules, case by case. test_rules_model.c tries them at random. */
#include "unit.h"

#include "game/game.h"
#include "game/level_text.h"

#include <string.h>

static struct game game;

static void start(const char *text, int snake_count)
{
	static struct level level;
	struct error error;
	if (!level_parse(&level, "test.level", text, strlen(text), &error))
		fail_msg("%s", error.text);
	assert_true(game_init(&game, &level, 1, snake_count));
}

/* One step for each of TURN_LETTERS; the other snakes go straight. */
static void play(const char *moves)
{
	static const char letters[] = TURN_LETTERS;
	for (; *moves; moves++) {
		enum direction turn = (enum direction)(strchr(letters, *moves) - letters);
		game_step(&game, (enum direction[]){turn, DIR_NONE, DIR_NONE, DIR_NONE});
	}
}

static void assert_head(int snake, int x, int y)
{
	assert_int_equal(snake_head(&game.snakes[snake]), y * game.level.rules.width + x);
}

TEST(starts_in_the_middle_and_ignores_reversals)
{
	start("size = 9x7\n", 1);
	assert_head(0, 4, 3);
	play("L");
	assert_head(0, 5, 3);
}

TEST(a_crash_leaves_the_snake_as_it_was)
{
	start("[map]\n..>.\n*...\n", 1);
	play(".U");
	assert_int_equal(game.outcome, OUTCOME_DIED);
	assert_int_equal(game.snakes[0].crash, CRASH_EDGE);
	assert_int_equal(game.step, 2);
	assert_int_equal(snake_heading(&game.snakes[0]), DIR_RIGHT);
	assert_head(0, 3, 0);
}

TEST(a_head_may_follow_only_a_moving_tail)
{
	start("length = 4\n[map]\n...>.\n.....\n*....\n", 1);
	play("DLU");
	assert_int_equal(game.snakes[0].crash, CRASH_NONE);
	start("length = 4\ntail = solid\n[map]\n...>.\n.....\n*....\n", 1);
	play("DLU");
	assert_int_equal(game.snakes[0].crash, CRASH_SELF);
}

TEST(a_body_that_does_not_fit_grows_out)
{
	start("length = 5\n[map]\n#.>.....\n*.......\n", 1);
	assert_int_equal(game.snakes[0].length, 2);
	play("....");
	assert_int_equal(game.snakes[0].length, 5);
}

TEST(portals_keep_the_heading)
{
	start("length = 1\n[map]\n>A....\n..A.B.\n*b....\n", 1);
	play(".");
	assert_head(0, 3, 1);
	play(".");
	assert_head(0, 2, 2);
}

TEST(of_heads_that_meet_only_a_longer_one_lives)
{
	start("length = 3\n[map]\n..>.<..\n*......\n", 2);
	play(".");
	assert_int_equal(game.outcome, OUTCOME_DIED);
	start("length = 3\n[map]\n..>.<#.\n*......\n", 2);
	play(".");
	assert_int_equal(game.winner, 0);
	assert_int_equal(game.snakes[1].crash, CRASH_SNAKE);
}

TEST(heads_that_swap_both_die)
{
	start("length = 1\n[map]\n.><.\n*...\n", 2);
	play(".");
	assert_int_equal(game.snakes[0].crash, CRASH_SNAKE);
	assert_int_equal(game.snakes[1].crash, CRASH_SNAKE);
}

TEST(food_follows_a_snake_through_a_one_way_portal)
{
	start("length = 1\n[map]\n>A#a..\n*.#...\n", 1);
	play(".");
	assert_int_equal(game.food_count, 1);
	assert_true(level_point(&game.level, game.items[0].cell).x > 2);
}

TEST(the_goal_and_a_full_board_win)
{
	start("goal = 1\n[map]\n..>*\n....\n", 1);
	play(".");
	assert_int_equal(game.outcome, OUTCOME_WON);
	start("length = 1\nbonus-every = 1\n[map]\n>.\n..\n", 1);
	play("RDLURDLURDLURDLU");
	assert_int_equal(game.outcome, OUTCOME_WON);
	assert_int_equal(game.snakes[0].length, 4);
}

TEST(speeds_up_as_far_as_the_fastest)
{
	start("speed-up-every = 1\nspeed-up-by = 50\nfastest = 70\nfoods = 2\n[map]\n>**.\n....\n",
	      1);
	play(".");
	assert_int_equal(game_interval(&game), 100);
	play(".");
	assert_int_equal(game_interval(&game), 70);
}

TEST(a_map_with_too_few_heads_seats_the_rest_on_its_floor)
{
	start("[map]\n>.......#..\n........###\n...........\n", 4);
	for (int i = 0; i < 4; i++)
		assert_false(snake_head(&game.snakes[i]) == 9 || snake_head(&game.snakes[i]) == 10);
	static struct level tiny;
	tiny = game.level;
	memset(tiny.terrain + 2, TERRAIN_HEDGE, sizeof(tiny.terrain) - 2);
	assert_false(game_init(&game, &tiny, 1, 3));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(starts_in_the_middle_and_ignores_reversals),
		cmocka_unit_test(a_crash_leaves_the_snake_as_it_was),
		cmocka_unit_test(a_head_may_follow_only_a_moving_tail),
		cmocka_unit_test(a_body_that_does_not_fit_grows_out),
		cmocka_unit_test(portals_keep_the_heading),
		cmocka_unit_test(of_heads_that_meet_only_a_longer_one_lives),
		cmocka_unit_test(heads_that_swap_both_die),
		cmocka_unit_test(food_follows_a_snake_through_a_one_way_portal),
		cmocka_unit_test(the_goal_and_a_full_board_win),
		cmocka_unit_test(speeds_up_as_far_as_the_fastest),
		cmocka_unit_test(a_map_with_too_few_heads_seats_the_rest_on_its_floor),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
