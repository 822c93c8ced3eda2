/* What the rules beyond the classic ones sound like, and how a terminal shows them. */
#include "shown_game.h"
#include "unit.h"

#include "paint/text/board.h"

#include <stdio.h>

enum { COLUMNS = 14, ROWS = 4 }; /* a 12x5 board, a dot to a cell */

static struct shown_game shown;
static struct grid grid = {COLUMNS, ROWS, .cells = {{0}}};

static void start(const char *keys, const char *row, int snakes)
{
	char text[512];
	snprintf(text, sizeof(text),
		 "%s\n[map]\n............\n............\n%s\n............\n..*......<..\n", keys,
		 row);
	shown_start_text(&shown, text, snakes);
}

/* Returns the step's sounds. */
static sound_set step(enum direction turn)
{
	shown_step(&shown, (enum direction[]){turn, DIR_NONE});
	shown_seek(&shown, VIEW_PROGRESS_FULL);
	return match_take_sounds(shown.match, shown.view.now);
}

TEST(each_pickup_has_its_own_sound)
{
	for (int i = 0; i < PICKUP_KINDS; i++) {
		char row[] = "...>?.......";
		row[4] = (char)('1' + i);
		start("bonus-every = 0", row, 2);
		assert_int_equal(
			step(DIR_NONE),
			sound_bit(SOUND_PICKUP + i) |
				(FIRST_PICKUP + i == ITEM_REVERSE ? sound_bit(SOUND_SWAP) : 0));
	}
}

TEST(the_bite_rises_with_the_multiplier)
{
	start("combo = yes\nfoods = 7\nbonus-every = 0", "..>******...", 1);
	for (int bite = 1; bite <= 6; bite++) {
		assert_int_equal(step(DIR_NONE), 1U << min_int(SOUND_EAT + bite, SOUND_EAT_5));
		assert_int_equal(shown.view.board.meals[0].multiplier,
				 min_int(bite + 1, MULTIPLIER_MAX));
	}
}

TEST(a_dash_a_shield_and_a_return_are_heard_and_seen)
{
	start("dash = yes\nlength = 4\nshields = 1,0,0,0", "...>..#.....", 1);
	assert_int_equal(step(DIR_DASH), 1U << SOUND_DASH);
	assert_int_equal(shown.view.board.effects[0].kind, EFFECT_SCRAP);
	assert_int_equal(step(DIR_NONE), 1U << SOUND_DEFLECT);
	assert_int_equal(shown.view.board.effects[0].kind, EFFECT_SHATTER);
	assert_int_equal(shown.game->level.terrain[shown.view.board.effects[0].cell],
			 TERRAIN_HEDGE);

	start("lives = 2", "...>#.......", 1);
	assert_int_equal(step(DIR_NONE), 1U << SOUND_CRASH);
	for (int i = 1; i < RETURN_STEPS; i++)
		assert_int_equal(step(DIR_NONE), 0);
	assert_int_equal(step(DIR_NONE), 1U << SOUND_RETURN);
	assert_int_equal(shown.view.board.effects[0].cell, snake_head(&shown.game->snakes[0]));
}

TEST(each_of_the_last_ten_seconds_ticks_once)
{
	start("time = 15\nwalls = wrap", "...>........", 1);
	int ticks = 0;
	while (!shown.game->outcome) {
		if (step(DIR_NONE) == 1U << SOUND_TICK)
			assert_int_equal(shown.game->elapsed / 1000, 5 + ticks++);
	}
	assert_int_equal(ticks, 10);
}

static int count_shown(uint32_t character)
{
	int count = 0;
	text_board_draw(&grid, (struct rect){0, 0, COLUMNS, ROWS}, &shown.view.board);
	for (int i = 0; i < COLUMNS * ROWS; i++)
		count += grid.cells[i].character == character;
	return count;
}

TEST(a_terminal_gives_each_pickup_and_pair_a_sign)
{
	start("length = 1", ">1.2.3.4.5..", 1);
	for (const char *sign = "$%+~@"; *sign; sign++)
		assert_int_equal(count_shown((uint32_t)*sign), 1);
	start("twists = warp", "..>....*....", 1);
	assert_int_equal(count_shown('1'), 2);
}

TEST(a_terminal_hides_what_is_in_the_dark)
{
	start("twists = dark\nlength = 1", ">..1.....1..", 1);
	assert_int_equal(count_shown('$'), 1);
	assert_true(count_shown(0x2591) > 0);
	shown.game->outcome = OUTCOME_TIME;
	assert_int_equal(count_shown(0x2591), 0);
}

TEST(a_terminal_warns_of_the_ring_that_closes_next)
{
	start("close-in = 1\nlength = 1\nspeed = 500", ".>..........", 1);
	for (bool is_warned = false; !is_warned; step(DIR_NONE)) {
		is_warned = game_closing_in(shown.game);
		count_shown(' ');
		assert_int_equal(grid.cells[1].paper, is_warned ? INK_YELLOW : INK_BLACK);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_pickup_has_its_own_sound),
		cmocka_unit_test(the_bite_rises_with_the_multiplier),
		cmocka_unit_test(a_dash_a_shield_and_a_return_are_heard_and_seen),
		cmocka_unit_test(each_of_the_last_ten_seconds_ticks_once),
		cmocka_unit_test(a_terminal_gives_each_pickup_and_pair_a_sign),
		cmocka_unit_test(a_terminal_warns_of_the_ring_that_closes_next),
		cmocka_unit_test(a_terminal_hides_what_is_in_the_dark),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
