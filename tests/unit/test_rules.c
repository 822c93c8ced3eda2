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

TEST(a_one_way_portal_into_a_dead_end_is_no_win)
{
	start("length = 1\ndead-ends = no\n[map]\n>A#a...\n..#####\n*.#####\n", 1);
	play(".");
	assert_int_equal(game.outcome, OUTCOME_UNDECIDED);
	assert_int_equal(game.food_count, 1);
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

TEST(either_teammate_may_fill_the_board_after_the_other_is_out)
{
	static const char *const texts[] = {
		"length = 1\nteams = pairs\n[map]\n>.#\n..#\n##<\n",
		"length = 1\nteams = pairs\n[map]\n##<\n>.#\n..#\n",
	};
	static const enum direction lap[] = {DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_UP};
	for (int survivor = 0; survivor < 2; survivor++) {
		start(texts[survivor], 2);
		for (int i = 0; i < 16; i++)
			game_step(&game, (enum direction[]){lap[i % 4], lap[i % 4]});
		assert_true(snake_is_out(&game.snakes[!survivor]));
		assert_int_equal(game.snakes[survivor].length, 4);
		assert_int_equal(game.outcome, OUTCOME_WON);
	}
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

static int count_stones(void)
{
	int count = 0;
	for (int cell = 0; cell < level_cells(&game.level); cell++)
		count += game_terrain(&game, cell) == TERRAIN_STONE;
	return count;
}

TEST(each_food_raises_a_stone_and_brings_poison_near)
{
	start("twists = Stones, poison\nfoods = 3\n[map]\n..>***\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n"
	      "..............................\n",
	      1);
	play("...");
	assert_int_equal(count_stones(), 3);
	assert_int_equal(game.item_count - game.food_count, 5);

	start("twists = poison\n[map]\n..>\n\n\n\n\n\n..........*\n\n\n\n....................\n",
	      1);
	struct point at = level_point(&game.level, game_item(&game, ITEM_POISON).cell);
	assert_in_range(at.x, 8, 12);
	assert_in_range(at.y, 4, 8);
}

TEST(a_map_places_each_pickup)
{
	start("length = 6\n[map]\n.....>654312......\n*\n", 1);
	play("....");
	assert_true(game.snakes[0].shields == 1 && game.snakes[0].lives == 2);
	assert_int_equal(game_interval(&game), 225);
	play("......");
	assert_int_equal(game.snakes[0].score, 50);
	assert_int_equal(game.snakes[0].length, 6 + 5 - 8 / 3);
}

TEST(the_most_fruit_wins_when_time_is_up)
{
	start("time = 1\nspeed = 250\n[map]\n..>.........\n..>.*.......\n", 2);
	play("...");
	assert_int_equal(game.outcome, OUTCOME_UNDECIDED);
	play(".");
	assert_true(game.outcome == OUTCOME_TIME && game.winner == 1);
}

TEST(a_shield_also_stops_a_rival_who_is_turned_into_the_way)
{
	/* The first has no room for its tail, so it would lose head on. */
	start("shields = 1,1\n[map]\n*.....\n#>....\n..>#..\n..#...\n", 2);
	play(".");
	assert_true(!game.snakes[0].crash && !game.snakes[1].crash);
	assert_head(1, 2, 1);
	assert_int_equal(game.snakes[0].shields + game.snakes[1].shields, 0);
}

/* The first ring closes in the second step. */
#define CLOSING "speed = 2500\nclose-in = 1\nclose-every = 60\n"

TEST(a_ring_shuts_a_portal_that_is_entered_from_another)
{
	start(CLOSING "length = 1\n[map]\n.......\n.>..A..\n.....AB\n..B..*.\n.......\n", 1);
	play("...");
	assert_int_equal(game.closed_rings, 1);
	assert_int_equal(game.snakes[0].crash, CRASH_WALL);
}

TEST(a_tail_in_a_closed_ring_crashes_when_it_becomes_the_head)
{
	start(CLOSING "twists = flip\nlength = 9\n[map]\n.......\n.>..*..\n.......\n", 1);
	play("..");
	assert_true(game.closed_rings == 1 && !game.snakes[0].crash);
	play(".");
	assert_int_equal(game.snakes[0].crash, CRASH_WALL);
}

TEST(stars_go_by_par)
{
	const struct rules rules = {.par = 100};
	assert_int_equal(rules_stars(&rules, 115), 3);
	assert_int_equal(rules_stars(&rules, 116), 2);
	assert_int_equal(rules_stars(&rules, 150), 2);
	assert_int_equal(rules_stars(&rules, 151), 1);
	assert_int_equal(rules_stars(&(struct rules){0}, 1), 1);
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
		cmocka_unit_test(a_one_way_portal_into_a_dead_end_is_no_win),
		cmocka_unit_test(the_goal_and_a_full_board_win),
		cmocka_unit_test(either_teammate_may_fill_the_board_after_the_other_is_out),
		cmocka_unit_test(speeds_up_as_far_as_the_fastest),
		cmocka_unit_test(a_map_with_too_few_heads_seats_the_rest_on_its_floor),
		cmocka_unit_test(each_food_raises_a_stone_and_brings_poison_near),
		cmocka_unit_test(a_map_places_each_pickup),
		cmocka_unit_test(the_most_fruit_wins_when_time_is_up),
		cmocka_unit_test(a_shield_also_stops_a_rival_who_is_turned_into_the_way),
		cmocka_unit_test(a_ring_shuts_a_portal_that_is_entered_from_another),
		cmocka_unit_test(a_tail_in_a_closed_ring_crashes_when_it_becomes_the_head),
		cmocka_unit_test(stars_go_by_par),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
