/* The levels inside the program. */
#include "par.h"
#include "unit.h"

#include "base/text.h"
#include "base/util.h"
#include "game/builtin.h"
#include "game/level_text.h"
#include "store/tables.h"

#include <string.h>
#include <time.h>

enum { WORLD_GARDENS = 12, HINT_LETTERS_MAX = 46 };

static struct level level;
static struct game game;

static void load_numbered(const char *format, int number)
{
	char id[16];
	TEXT_SET(id, format, number);
	assert_true(builtin_load(&level, id));
}

static bool is_floor(int cell)
{
	return cell != CELL_NONE && level.terrain[cell] == TERRAIN_FLOOR;
}

static void assert_all_floor_is_reachable(void)
{
	assert_true(game_init(&game, &level, 0, 1));
	for (int cell = 0; cell < level_cells(&level); cell++)
		if (is_floor(cell) && !cell_set_has(&game.reachable, cell))
			fail_msg("%s: cell %d is sealed off", level.name, cell);
}

/* Part of a free square of four cells, so that a snake can turn round there. */
static bool has_elbow_room(int cell)
{
	for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
		int ahead = level_neighbour(&level, cell, way);
		if (is_floor(ahead) && is_floor(level_neighbour(&level, cell, (way + 1) % 4)) &&
		    is_floor(level_neighbour(&level, ahead, (way + 1) % 4)))
			return true;
	}
	return false;
}

static void assert_open_ground(void)
{
	assert_all_floor_is_reachable();
	for (int cell = 0; cell < level_cells(&level); cell++)
		if (is_floor(cell) && !has_elbow_room(cell))
			fail_msg("%s: cell %d is a dead end", level.name, cell);
	for (int i = 0; i < level.portal_count; i++) {
		for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
			int exit = level_neighbour(&level, level.portals[i].exit, way);
			assert_true(is_floor(exit));
		}
	}
}

/* The whole body is laid, any first press is safe, and there is time to take in the board. */
static void assert_calm_start(int snakes)
{
	assert_true(game_init(&game, &level, PAR_SEED, snakes));
	for (int i = 0; i < snakes; i++) {
		assert_int_equal(game.snakes[i].growth, 0);
		for (enum direction way = DIR_UP; way < DIR_NONE; way++)
			assert_int_equal(
				game_foresee(&game, (enum direction[]){way, way, way, way}, i),
				CRASH_NONE);
	}
	for (int step = 0; step < 8; step++)
		game_step(&game, (enum direction[]){DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE});
	for (int i = 0; i < snakes; i++)
		assert_int_equal(game.snakes[i].crash, CRASH_NONE);
}

TEST(the_plain_levels_have_their_rules)
{
	static const struct {
		const char *id;
		struct rules rules;
	} expected[] = {
		{"classic",
		 {30, 30, 0, 0, 4, 150, 5, 100, 60, 10, 1, 5, 50, 40, 0, ADDED_RULES_AT_DEFAULTS}},
		{"pocket",
		 {20, 20, 0, 0, 1, 150, 3, 100, 60, 10, 1, 0, 50, 40, 0, ADDED_RULES_AT_DEFAULTS}},
		{"wide",
		 {60, 40, 0, 0, 3, 100, 0, 100, 60, 1, 1, 0, 50, 40, 0, ADDED_RULES_AT_DEFAULTS}},
		{"gentle",
		 {30, 30, 0, 0, 3, 200, 0, 100, 60, 1, 1, 0, 50, 40, 0, ADDED_RULES_AT_DEFAULTS}},
		{"endless",
		 {32, 18, 1, 0, 4, 130, 0, 100, 60, 10, 3, 0, 50, 40, 0, ADDED_RULES_AT_DEFAULTS}},
	};
	for (int i = 0; i < COUNT_OF(expected); i++) {
		assert_string_equal(builtin_id(i), expected[i].id);
		assert_true(builtin_load(&level, expected[i].id));
		assert_memory_equal(&level.rules, &expected[i].rules, sizeof(struct rules));
	}
	assert_string_equal(builtin_id(FIXED_LEVELS), "daily");
	assert_false(builtin_load(&level, "garden-37"));
}

TEST(no_two_levels_share_a_name)
{
	static char names[FIXED_LEVELS][LEVEL_NAME_SIZE];
	for (int i = 0; i < FIXED_LEVELS; i++) {
		assert_true(builtin_load(&level, builtin_id(i)));
		TEXT_SET(names[i], "%s", level.name);
		for (int j = 0; j < i; j++)
			assert_string_not_equal(names[i], names[j]);
	}
}

TEST(no_garden_has_a_dead_end_or_a_place_of_no_return)
{
	for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
		load_numbered("garden-%02d", number);
		assert_open_ground();
		assert_calm_start(1);
		if (number > WORLD_GARDENS) {
			assert_int_equal(level.start_count, 2);
			assert_calm_start(2);
		}
		for (int i = 0; i < level.portal_count; i++) {
			level.starts[0].cell =
				level_neighbour(&level, level.portals[i].exit, DIR_UP);
			assert_all_floor_is_reachable();
		}
	}
}

TEST(each_garden_has_a_hint_three_lives_and_its_worlds_look)
{
	for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
		load_numbered("garden-%02d", number);
		assert_in_range(strlen(level.hint), 1, HINT_LETTERS_MAX);
		assert_int_equal(level.rules.lives, 3);
		assert_int_equal(level.scenery, (number - 1) / WORLD_GARDENS);
	}
}

/* Its clears are shown beside today's, so the same steps must mean the same. */
TEST(the_first_world_is_that_of_version_1_with_more_lives)
{
	uint64_t all = 0;
	for (int number = 1; number <= WORLD_GARDENS; number++) {
		char table[SCORE_ID_SIZE];
		load_numbered("garden-%02d", number);
		level_drop_added_keys(&level);
		table_name(table, &level);
		all = hash_add_text(all, table);
	}
	assert_int_equal(all, UINT64_C(0x50a3063c4708c678));
}

/* Few games give a rough figure, which is enough to tell that a garden or the rules changed. */
TEST(the_autopilot_clears_every_garden_at_about_its_par)
{
	for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
		load_numbered("garden-%02d", number);
		int steps = par_measure(&level, 3), par = level.rules.par;
		if (steps < par * 80 / 100 || steps > par * 120 / 100)
			fail_msg("%s: %d steps for a par of %d; run 'make pars'", level.name, steps,
				 par);
	}
}

/* Bit 0 of `mirror` swaps left and right, and bit 1 top and bottom. */
static int mirror_cell(int cell, int mirror)
{
	if (cell == CELL_NONE)
		return CELL_NONE;
	struct point at = level_point(&level, cell);
	return (mirror & 2 ? level.rules.height - 1 - at.y : at.y) * level.rules.width +
	       (mirror & 1 ? level.rules.width - 1 - at.x : at.x);
}

static enum direction mirror_way(enum direction way, int mirror)
{
	return mirror & (way % 2 ? 1 : 2) ? direction_opposite(way) : way;
}

static void assert_mirrors(int mirror)
{
	for (int cell = 0; cell < level_cells(&level); cell++) {
		int image = mirror_cell(cell, mirror);
		assert_int_equal(level.terrain[image], level.terrain[cell]);
		for (enum direction way = DIR_UP; way < DIR_NONE; way++)
			assert_int_equal(level_move(&level, image, mirror_way(way, mirror)),
					 mirror_cell(level_move(&level, cell, way), mirror));
	}
}

static void assert_first_items_mirror(int mirror)
{
	assert_true(game_init(&game, &level, 0, SNAKES_MAX));
	assert_int_equal(level.first_food_count, level.rules.foods);
	for (int i = 0; i < game.item_count; i++) {
		const struct item *image =
			game_item_at(&game, mirror_cell(game.items[i].cell, mirror));
		assert_non_null(image);
		assert_int_equal(image->kind, game.items[i].kind);
	}
}

/* For any two seats there is a mirror that swaps them and leaves the whole game as it was. */
TEST(every_seat_of_an_arena_is_a_mirror_image_of_every_other)
{
	for (int number = 0; number <= ARENA_LEVELS; number++) {
		load_numbered(number ? "arena-%d" : "feast", number);
		assert_int_equal(level.start_count, SNAKES_MAX);
		for (int mirror = 1; mirror < SNAKES_MAX; mirror++) {
			assert_mirrors(mirror);
			assert_first_items_mirror(mirror);
			assert_int_equal(level.starts[mirror].cell,
					 mirror_cell(level.starts[0].cell, mirror));
			assert_int_equal(level.starts[mirror].heading,
					 mirror_way(level.starts[0].heading, mirror));
		}
		assert_open_ground();
		assert_calm_start(SNAKES_MAX);
	}
}

TEST(each_day_has_another_twist_than_the_day_before_and_three_medals)
{
	char hint[LEVEL_HINT_SIZE] = "";
	const char *name = "";
	for (time_t day = 20820; day < 20820 + 2 * 366; day++) { /* from 2027 */
		struct tm date;
		gmtime_r(&(time_t){day * 24 * 60 * 60}, &date);
		builtin_daily(&level, (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 +
					      date.tm_mday);
		assert_string_not_equal(daily_twist_name(&level), name);
		assert_string_not_equal(level.hint, hint);
		name = daily_twist_name(&level);
		TEXT_SET(hint, "%s", level.hint);
		for (enum medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
			int score = daily_medal_score(&level, medal);
			assert_int_equal(daily_medal(&level, score), medal);
			assert_int_equal(daily_medal(&level, score - 1), medal - 1);
		}
		assert_true(level_drop_added_keys(&level));
	}
}

TEST(ten_years_of_daily_levels_are_open_and_never_change)
{
	uint64_t all = 0;
	for (int day = 0; day < 10 * 12 * 31; day++) {
		char table[SCORE_ID_SIZE];
		int date = (2027 + day / 372) * 10000 + (day / 31 % 12 + 1) * 100 + day % 31 + 1;
		builtin_daily(&level, date);
		assert_int_equal(daily_date_in_name(level.name), date);
		level_drop_added_keys(&level); /* which must leave the level of 1.0.0 */
		assert_open_ground();
		assert_calm_start(1);
		table_name(table, &level);
		all = hash_add_text(hash_add(all, level.daily.seed), table);
	}
	assert_int_equal(all, UINT64_C(0x3e5de39256ab215f));
	assert_string_equal(level.name, "Daily 2036-12-31");
	TEXT_SET(level.name, "Daily bread");
	assert_int_equal(daily_date_in_name(level.name), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_plain_levels_have_their_rules),
		cmocka_unit_test(no_two_levels_share_a_name),
		cmocka_unit_test(no_garden_has_a_dead_end_or_a_place_of_no_return),
		cmocka_unit_test(each_garden_has_a_hint_three_lives_and_its_worlds_look),
		cmocka_unit_test(the_first_world_is_that_of_version_1_with_more_lives),
		cmocka_unit_test(the_autopilot_clears_every_garden_at_about_its_par),
		cmocka_unit_test(every_seat_of_an_arena_is_a_mirror_image_of_every_other),
		cmocka_unit_test(each_day_has_another_twist_than_the_day_before_and_three_medals),
		cmocka_unit_test(ten_years_of_daily_levels_are_open_and_never_change),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
