/* The bots against each other. */
#include "autoplay.h"
#include "unit.h"

#include "game/builtin.h"
#include "game/dark.h"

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

static const enum skill all_hard[] = {SKILL_HARD, SKILL_HARD, SKILL_HARD, SKILL_HARD};

/* In a crowd there is always ground to fight over. */
TEST(hunger_draws_bots_away_from_a_fight)
{
	int eaten = 0;
	level_from_text(&level, "size = 14x12\nwalls = wrap\nbonus-every = 3\n");
	for (uint64_t seed = 1; seed <= 5; seed++) {
		autoplay(&game, &level, seed, 4, all_hard);
		eaten += game.eaten;
	}
	assert_true(eaten > 5 * 10);
}

/* The first snake is a bot, and any others go straight on. Returns whether it dashed. */
static bool play_first(const char *text, int snakes, enum skill skill, uint32_t steps)
{
	bool has_dashed = false;
	level_from_text(&level, text);
	assert_true(game_init(&game, &level, 1, snakes));
	struct pilot *pilot = pilot_create_bot(&game, 0, skill, NULL);
	while (!game.outcome && game.step < steps) {
		enum direction turn = pilot_choose(pilot, &game);
		has_dashed |= turn == DIR_DASH;
		game_step(&game, (enum direction[]){turn, DIR_NONE, DIR_NONE, DIR_NONE});
	}
	pilot_destroy(pilot);
	return has_dashed;
}

/* The second snake runs along the hedge, with the food far off on the other side. */
#define BESIDE_THE_HEDGE \
	"length = 8\ndash = yes\n[map]\n" \
	".............................*\n" \
	"..............................\n" \
	"..............................\n" \
	"..............................\n" \
	"..............................\n" \
	"..............................\n" \
	"........>.....................\n" \
	"........>.....................\n"

TEST(a_hard_bot_dashes_ahead_of_a_rival_and_cuts_it_off)
{
	assert_true(play_first(BESIDE_THE_HEDGE, 2, SKILL_HARD, 15));
	assert_int_equal(game.snakes[1].crashed_into, 0);
	assert_int_equal(game.winner, 0);
}

TEST(a_bot_leaves_a_teammate_its_way)
{
	play_first("teams = together\n" BESIDE_THE_HEDGE, 2, SKILL_HARD, 15);
	assert_int_equal(snake_head(&game.snakes[1]), 7 * 30 + 8 + 15);
}

TEST(only_an_easy_bot_takes_the_nearer_food_before_gold)
{
	for (enum skill skill = SKILL_EASY; skill < SKILL_COUNT; skill++) {
		play_first("[map]\n.........\n...*.....\n..>......\n......1..\n", 1, skill, 5);
		assert_int_equal(game.eaten >= 5, skill != SKILL_EASY);
	}
}

TEST(a_bot_is_out_of_a_ring_before_it_closes)
{
	for (enum skill skill = SKILL_NORMAL; skill < SKILL_COUNT; skill++) {
		play_first("size = 20x20\nclose-in = 1\nspeed = 250\n", 1, skill, 70);
		assert_int_equal(game.closed_rings, 6);
		assert_int_equal(game.snakes[0].crash, CRASH_NONE);
	}
}

TEST(two_bots_together_soon_reach_a_goal_under_every_twist)
{
	level_from_text(&level, "size = 24x16\nteams = together\ngoal = 30\nlives = 3\n"
				"foods = 2\ndash = yes\npickups = gold, life, shield\n");
	for (enum twist twist = 0; twist <= TWIST_KINDS; twist++) {
		level.rules.twists = twist < TWIST_KINDS ? 1U << twist : (1U << twist) - 1;
		for (uint64_t seed = 1; seed <= 3; seed++) {
			autoplay(&game, &level, seed, 2, all_hard);
			assert_int_equal(game.outcome, OUTCOME_WON);
			assert_in_range(game.step, 1, 30 * 20);
		}
	}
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

TEST(bots_that_share_memory_play_as_they_would_apart)
{
	assert_true(builtin_load(&level, "arena-4"));
	level.rules.twists = (1U << TWIST_KINDS) - 1;
	assert_true(game_init(&game, &level, 1, SNAKES_MAX));
	struct pilot *sharing[SNAKES_MAX] = {0}, *apart[SNAKES_MAX];
	for (int i = 0; i < SNAKES_MAX; i++) {
		sharing[i] = pilot_create_bot(&game, i, SKILL_HARD, sharing[0]);
		apart[i] = pilot_create_bot(&game, i, SKILL_HARD, NULL);
	}
	while (!game.outcome) {
		enum direction turns[SNAKES_MAX];
		for (int i = 0; i < SNAKES_MAX; i++) {
			turns[i] = pilot_choose(sharing[i], &game);
			assert_int_equal(pilot_choose(apart[i], &game), turns[i]);
		}
		game_step(&game, turns);
	}
	assert_true(game.step > 50);
	for (int i = 0; i < SNAKES_MAX; i++) {
		pilot_destroy(sharing[i]);
		pilot_destroy(apart[i]);
	}
}

#define GOLD_ASIDE "[map]\n*....>......\n\n\n\n\n\n\n.......1....\n............\n"

TEST(a_bot_does_not_go_for_gold_that_lies_in_the_dark)
{
	play_first(GOLD_ASIDE, 1, SKILL_HARD, 9);
	assert_int_equal(game.eaten, 5);
	play_first("twists = dark\n" GOLD_ASIDE, 1, SKILL_HARD, 9);
	assert_int_equal(game.eaten, 1);
}

/* The straight way to the food ends in a bay. */
#define BAY \
	"length = 2\ngoal = 1\n[map]\n" \
	".......................\n" \
	"......#############....\n" \
	"..................#....\n" \
	".>................#..*.\n" \
	"..................#....\n" \
	"......#############....\n" \
	".......................\n"

TEST(a_bot_learns_of_a_wall_in_the_dark_by_coming_to_it)
{
	play_first(BAY, 1, SKILL_HARD, 100);
	assert_int_equal(game.step, 26);
	play_first("twists = dark\n" BAY, 1, SKILL_HARD, 100);
	assert_int_equal(game.outcome, OUTCOME_WON);
	assert_in_range(game.step, 40, 60);
}

/* The second bot is shown each position with the rival's unlit cells moved to a corner. */
TEST(a_bot_does_not_see_a_rivals_body_in_the_dark)
{
	static struct game moved;
	int hidden = 0;
	level_from_text(&level, "size = 40x20\nlength = 30\ntwists = dark\n");
	assert_true(game_init(&game, &level, 1, 2));
	struct pilot *bot = pilot_create(&game, 0, SKILL_HARD);
	struct pilot *twin = pilot_create(&game, 0, SKILL_HARD);
	struct pilot *rival = pilot_create(&game, 1, SKILL_HARD);
	while (!game.outcome && game.step < 500) {
		struct cell_set unlit;
		dark_find_unlit(&game, &unlit);
		game_copy(&moved, &game);
		struct snake *other = &moved.snakes[1];
		for (int i = 1; i < other->length; i++) {
			struct segment *segment = &other->ring[snake_slot(other, i)];
			if (cell_set_has(&unlit, segment->cell) && cell_set_has(&unlit, 0)) {
				segment->cell = 0;
				hidden++;
			}
		}
		enum direction turn = pilot_choose(bot, &game);
		assert_int_equal(pilot_choose(twin, &moved), turn);
		game_step(&game, (enum direction[]){turn, pilot_choose(rival, &game)});
	}
	assert_true(hidden > 1000);
	pilot_destroy(bot);
	pilot_destroy(twin);
	pilot_destroy(rival);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(normal_beats_easy),
		cmocka_unit_test(hard_beats_normal),
		cmocka_unit_test(easy_eats_before_it_crashes),
		cmocka_unit_test(hunger_draws_bots_away_from_a_fight),
		cmocka_unit_test(a_hard_bot_dashes_ahead_of_a_rival_and_cuts_it_off),
		cmocka_unit_test(a_bot_leaves_a_teammate_its_way),
		cmocka_unit_test(only_an_easy_bot_takes_the_nearer_food_before_gold),
		cmocka_unit_test(a_bot_is_out_of_a_ring_before_it_closes),
		cmocka_unit_test(two_bots_together_soon_reach_a_goal_under_every_twist),
		cmocka_unit_test(a_bot_does_not_count_on_a_rivals_tail_moving),
		cmocka_unit_test(bots_that_share_memory_play_as_they_would_apart),
		cmocka_unit_test(a_bot_does_not_go_for_gold_that_lies_in_the_dark),
		cmocka_unit_test(a_bot_learns_of_a_wall_in_the_dark_by_coming_to_it),
		cmocka_unit_test(a_bot_does_not_see_a_rivals_body_in_the_dark),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
