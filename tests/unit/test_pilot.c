/* The autopilot, as its callers see it. */
#include "autoplay.h"
#include "random_level.h"
#include "unit.h"

#include "base/util.h"

static struct level level;
static struct game game, other;

static void open_board(int width, int height)
{
	level_init(&level);
	level.rules.width = width;
	level.rules.height = height;
}

static void assert_reaches(int length, uint64_t seed)
{
	const struct rules *rules = &level.rules;
	if (autoplay_alone(&game, &level, seed) < length)
		fail_msg(
			"%dx%d, wrap %d, solid tail %d, %d foods, length %d, seed %d: only %d long",
			rules->width, rules->height, rules->wrap, rules->solid_tail, rules->foods,
			rules->length, (int)seed, game.snakes[0].length);
}

/* Walled and wrapping, with either tail, with one food and with several and a bonus. */
static void assert_reaches_under_all_rules(int length)
{
	for (int rules = 0; rules < 8; rules++) {
		level.rules.wrap = rules & 1;
		level.rules.solid_tail = rules >> 1 & 1;
		level.rules.foods = rules & 4 ? 3 : 1;
		level.rules.bonus_every = rules & 4 ? 2 : 0;
		level.rules.length = 1 + rules % 3;
		assert_reaches(length, (uint64_t)rules);
	}
}

TEST(fills_boards_with_an_even_side)
{
	static const struct point sizes[] = {{2, 2}, {2, 9}, {12, 2}, {4, 4}, {3, 8},
					     {8, 3}, {5, 6}, {6, 5},  {7, 8}, {10, 10}};
	for (int i = 0; i < COUNT_OF(sizes); i++) {
		open_board(sizes[i].x, sizes[i].y);
		assert_reaches_under_all_rules(level_cells(&level));
	}
}

TEST(comes_within_a_cell_of_filling_odd_by_odd)
{
	static const struct point sizes[] = {{3, 3}, {5, 5}, {3, 9}, {9, 3}, {9, 7}};
	for (int i = 0; i < COUNT_OF(sizes); i++) {
		open_board(sizes[i].x, sizes[i].y);
		assert_reaches_under_all_rules(level_cells(&level) - 1);
	}
}

TEST(fills_odd_by_odd_when_it_may_follow_its_tail)
{
	open_board(7, 7);
	for (uint64_t seed = 1; seed <= 5; seed++)
		assert_reaches(49, seed);
}

TEST(fills_the_board_from_any_starting_length)
{
	open_board(8, 7);
	for (level.rules.length = 1; level.rules.length <= 56; level.rules.length++) {
		level.rules.wrap = level.rules.length % 2;
		level.rules.solid_tail = level.rules.length % 3 == 0;
		autoplay_alone(&game, &level, 1);
		assert_int_equal(game.outcome, OUTCOME_WON);
	}
}

TEST(fills_a_board_that_is_thick_with_food)
{
	open_board(10, 10);
	level.rules.foods = FOODS_MAX;
	level.rules.solid_tail = true;
	for (uint64_t seed = 1; seed <= 5; seed++)
		assert_reaches(100, seed);
}

/* These games are the same on every machine, so the bounds have no slack. Where a change loses on
 * these seeds alone, the mean of 1,000 games in docs/performance.md decides. */
TEST(fills_30x30_in_no_more_steps_than_before)
{
	static const uint32_t steps[] = {36199, 36884, 35606};
	open_board(30, 30);
	level.rules.length = 1;
	level.rules.solid_tail = true;
	for (int i = 0; i < COUNT_OF(steps); i++) {
		assert_reaches(900, 1 + (uint64_t)i);
		assert_in_range(game.step, 900, steps[i]);
	}
}

TEST(takes_most_bonuses_early_in_a_game)
{
	open_board(16, 16);
	level.rules.points = 0;
	level.rules.bonus_points = 1;
	level.rules.bonus_every = 2;
	level.rules.goal = 41;
	autoplay_alone(&game, &level, 1);
	assert_in_range(game.snakes[0].score, 16, 20);
}

/* The second pilot is shown the same positions, each with another future. */
static void assert_blind_to_the_future(int snake_count, enum skill skill)
{
	assert_true(game_init(&game, &level, 1, snake_count));
	game_copy(&other, &game);
	other.seed = other.rng.state = 99;
	struct pilot *pilot = pilot_create(&game, 0, skill), *twin = pilot_create(&other, 0, skill);
	while (!game.outcome) {
		game_copy(&other, &game);
		other.seed = other.rng.state = hash_scramble(game.step);
		enum direction turn = pilot_choose(pilot, &game);
		assert_int_equal(pilot_choose(twin, &other), turn);
		/* The other snake goes round and round. */
		game_step(&game, (enum direction[]){turn, (enum direction)(game.step / 2 % 4)});
	}
	assert_true(game.eaten > 2);
	pilot_destroy(pilot);
	pilot_destroy(twin);
}

TEST(never_looks_at_the_games_dice)
{
	open_board(10, 10);
	level.rules.bonus_every = 3;
	assert_blind_to_the_future(1, SKILL_HARD);
	level.rules.lives = LIVES_MAX; /* a bot soon knocks the other snake out */
	for (enum skill skill = SKILL_EASY; skill < SKILL_COUNT; skill++)
		assert_blind_to_the_future(2, skill);
	level.rules.lives = 1;
	level.terrain[22] = TERRAIN_STONE;
	assert_blind_to_the_future(1, SKILL_HARD);
}

/* Returns the steps of all the games together. */
static int assert_clears(const char *text)
{
	int steps = 0;
	level_from_text(&level, text);
	for (uint64_t seed = 1; seed <= 10; seed++) {
		autoplay_alone(&game, &level, seed);
		if (game.outcome != OUTCOME_WON)
			fail_msg("lost on seed %d:\n%s", (int)seed, text);
		steps += (int)game.step;
	}
	return steps;
}

TEST(clears_a_maze_of_corridors_and_portals)
{
	assert_clears("walls = wrap\ngoal = 30\n[map]\n"
		      "######.#########\n"
		      "#.>......#.....#\n"
		      "#.######.#..A..#\n"
		      "#.#....#.#.....#\n"
		      "..#.B...........\n"
		      "#.#....#.#######\n"
		      "#.####.#.#..%..#\n"
		      "#........#..A..#\n"
		      "#..b.....#.....#\n"
		      "######.#########\n");
}

/* To leave either room, the snake has to wind through most of it while its tail clears the door. */
TEST(turns_round_in_rooms_that_are_little_larger_than_itself)
{
	assert_clears("goal = 32\n[map]\n"
		      "......#....#......\n"
		      "......#....#......\n"
		      "......#.>..#......\n"
		      "......#...........\n"
		      "...........#......\n"
		      "......#....#......\n");
}

#define FOOD_IN_DEAD_END "[map]\n.>.....#\n.......#\n.......*\n.......#\n"

TEST(leaves_food_in_a_dead_end_while_there_is_other)
{
	level_from_text(&level, "foods = 2\n" FOOD_IN_DEAD_END);
	assert_in_range(autoplay_alone(&game, &level, 1), 20, 29);
}

TEST(clears_a_maze_of_dead_ends_if_no_food_falls_in_them)
{
	level_from_text(&level, "goal = 12\ndead-ends = no\n[map]\n"
				"#.#.#.#.####\n"
				"#.#.#.#...##\n"
				"......>.####\n"
				"#...........\n"
				"#.......####\n"
				"#.......#.##\n");
	for (uint64_t seed = 1; seed <= 20; seed++) {
		level.rules.trail = 1 + (int)seed % 3;
		level.rules.twists = seed % 2 ? 0 : 1U << TWIST_RUNAWAY;
		autoplay_alone(&game, &level, seed);
		assert_int_equal(game.outcome, OUTCOME_WON);
	}
}

TEST(finds_food_on_a_board_that_is_all_dead_end)
{
	level_from_text(&level, "length = 1\ndead-ends = no\n[map]\n>.......\n########\n");
	autoplay_alone(&game, &level, 1);
	assert_true(game.eaten > 0);
}

TEST(eats_in_a_dead_end_rather_than_circle_for_ever)
{
	level_from_text(&level, FOOD_IN_DEAD_END);
	autoplay_alone(&game, &level, 1);
	assert_int_equal(game.eaten, 1);
	assert_in_range(game.step, 20, 500);
}

TEST(goes_straight_into_a_dead_end_for_the_last_food)
{
	level_from_text(&level, "goal = 1\n" FOOD_IN_DEAD_END);
	autoplay_alone(&game, &level, 1);
	assert_int_equal(game.outcome, OUTCOME_WON);
	assert_in_range(game.step, 8, 12);
}

/* The food lies behind a portal that only a snake going the other way round could enter. */
TEST(gives_up_on_food_that_it_can_never_reach)
{
	level_from_text(&level, "length = 1\n[map]\n"
				"Bc.>..C\n"
				"#######\n"
				"..*..b#\n");
	autoplay_alone(&game, &level, 1);
	assert_int_equal(game.eaten, 0);
	assert_in_range(game.step, 50, 1000);
}

TEST(every_game_on_a_random_maze_ends)
{
	struct rng rng = {7};
	for (uint64_t seed = 1; seed <= 60; seed++) {
		open_board(4 + rng_below(&rng, 6), 8);
		level.has_map = true;
		level.rules.wrap = rng_below(&rng, 2);
		level.rules.solid_tail = rng_below(&rng, 2);
		level.rules.length = 1 + rng_below(&rng, 8);
		for (int cell = 0; cell < level_cells(&level); cell++)
			level.terrain[cell] = rng_below(&rng, 6) ? TERRAIN_FLOOR : TERRAIN_HEDGE;
		autoplay(&game, &level, seed, 1 + (int)(seed % 2),
			 (enum skill[]){SKILL_HARD, SKILL_HARD});
	}
}

#define YARD \
	"[map]\n" \
	"....................\n" \
	"..>.................\n" \
	"....................\n" \
	".....######.........\n" \
	"....................\n" \
	"....................\n" \
	"..............#.....\n" \
	"..............#.....\n" \
	"..............#.....\n" \
	"....................\n"

TEST(clears_a_level_under_each_twist_and_all_of_them)
{
	assert_clears("goal = 15\ngrowth = 5\n" YARD);
	assert_clears("goal = 30\ngrowth = 2\ntwists = stones, poison\n" YARD);
	assert_clears("goal = 30\ngrowth = 2\ntwists = warp\n" YARD);
	assert_clears("goal = 30\ngrowth = 2\ntwists = flip\n" YARD);
	assert_clears("goal = 30\ngrowth = 2\ntwists = runaway\n" YARD);
	assert_clears("goal = 30\ngrowth = 2\ntwists = stones, poison, warp, flip, runaway\n" YARD);
}

TEST(saves_steps_by_dashes_and_gold)
{
	int plain = assert_clears("goal = 30\n" YARD);
	assert_in_range(assert_clears("goal = 30\ndash = yes\n" YARD), 1, plain * 95 / 100);
	assert_in_range(assert_clears("goal = 30\npickups = gold\npickup-every = 30\n" YARD), 1,
			plain * 2 / 3);
}

TEST(keeps_a_combo_going)
{
	assert_clears("goal = 30\npoints = 1\ncombo = yes\n" YARD);
	assert_in_range(game.snakes[0].score, 30 * (MULTIPLIER_MAX - 1), 30 * MULTIPLIER_MAX);
}

TEST(goes_out_of_its_way_for_a_life_but_not_to_slow_down)
{
	assert_clears("goal = 1\n[map]\n"
		      "....5...........\n"
		      "................\n"
		      "..>.......*.....\n"
		      "................\n"
		      ".....3..........\n");
	assert_int_equal(game.snakes[0].lives, 2);
	assert_int_equal(game.slow_until, 0);
}

TEST(keeps_inside_the_closing_hedges)
{
	open_board(20, 16);
	level.rules.close_in = 1;
	for (uint64_t seed = 1; seed <= 8; seed++) {
		autoplay_alone(&game, &level, seed);
		assert_in_range(game.closed_rings, 6, 8);
	}
}

TEST(does_not_warp_into_a_ring_as_it_closes)
{
	open_board(20, 16);
	level.rules.close_in = 1;
	level.rules.foods = 4;
	level.rules.twists = 1U << TWIST_WARP;
	for (uint64_t seed = 1; seed <= 20; seed++) {
		autoplay_alone(&game, &level, seed);
		assert_in_range(game.closed_rings, 4, 8);
	}
}

/* With endless lives, or with scissors and no goal, a game may rightly go on for ever. */
TEST(every_game_under_random_rules_ends)
{
	struct rng rng = {16};
	for (uint64_t seed = 1; seed <= 400; seed++) {
		random_level(&level, &rng, 16, true);
		level.rules.goal = 1 + rng_below(&rng, 40);
		level.rules.lives = min_int(level.rules.lives, 3);
		level.rules.dead_ends = rng_below(&rng, 2);
		if (game_init(&game, &level, seed, 1))
			autoplay_alone(&game, &level, seed);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(fills_boards_with_an_even_side),
		cmocka_unit_test(comes_within_a_cell_of_filling_odd_by_odd),
		cmocka_unit_test(fills_odd_by_odd_when_it_may_follow_its_tail),
		cmocka_unit_test(fills_the_board_from_any_starting_length),
		cmocka_unit_test(fills_a_board_that_is_thick_with_food),
		cmocka_unit_test(fills_30x30_in_no_more_steps_than_before),
		cmocka_unit_test(takes_most_bonuses_early_in_a_game),
		cmocka_unit_test(never_looks_at_the_games_dice),
		cmocka_unit_test(clears_a_maze_of_corridors_and_portals),
		cmocka_unit_test(turns_round_in_rooms_that_are_little_larger_than_itself),
		cmocka_unit_test(leaves_food_in_a_dead_end_while_there_is_other),
		cmocka_unit_test(clears_a_maze_of_dead_ends_if_no_food_falls_in_them),
		cmocka_unit_test(finds_food_on_a_board_that_is_all_dead_end),
		cmocka_unit_test(eats_in_a_dead_end_rather_than_circle_for_ever),
		cmocka_unit_test(goes_straight_into_a_dead_end_for_the_last_food),
		cmocka_unit_test(gives_up_on_food_that_it_can_never_reach),
		cmocka_unit_test(every_game_on_a_random_maze_ends),
		cmocka_unit_test(clears_a_level_under_each_twist_and_all_of_them),
		cmocka_unit_test(saves_steps_by_dashes_and_gold),
		cmocka_unit_test(keeps_a_combo_going),
		cmocka_unit_test(goes_out_of_its_way_for_a_life_but_not_to_slow_down),
		cmocka_unit_test(keeps_inside_the_closing_hedges),
		cmocka_unit_test(does_not_warp_into_a_ring_as_it_closes),
		cmocka_unit_test(every_game_under_random_rules_ends),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
