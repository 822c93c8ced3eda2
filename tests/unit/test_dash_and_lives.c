/* Dashing, flipping and coming back, as a person meets them. */
#include "user.h"

static const struct snake *snake(int index)
{
	return &user_game()->snakes[index];
}

static void begin(const char *flags)
{
	user_start(flags);
	user_steer(KEYBOARD, DIR_RIGHT);
	user_wait_for("playing");
}

static void wait_for_step(void)
{
	for (uint32_t step = user_game()->step; user_game()->step == step;)
		user_wait(10 * MILLISECOND);
}

TEST(confirm_a_button_and_a_tap_dash)
{
	const enum action_kind kinds[] = {ACTION_CONFIRM, ACTION_BUTTON, ACTION_TAP};
	for (int i = 0; i < COUNT_OF(kinds); i++) {
		begin("--level wide --dash --length 6");
		user_press(PAD, kinds[i]);
		wait_for_step();
		assert_screen("playing");
		assert_int_equal(snake(0)->head_moved, 2);
		assert_int_equal(snake(0)->length, 6 - DASH_PRICE);
		user_stop();
	}
}

TEST(a_game_with_dash_can_still_be_paused)
{
	const enum action_kind kinds[] = {ACTION_PAUSE, ACTION_BACK, ACTION_LONG_PRESS, ACTION_TAP};
	for (int i = 0; i < COUNT_OF(kinds); i++) {
		begin("--level wide --dash");
		user_act(
			(struct action){.kind = kinds[i]}, PAD,
			(struct view_target){kinds[i] == ACTION_TAP ? TARGET_PAUSE_BUTTON : -1, 0});
		assert_screen("paused");
		user_press(PAD, ACTION_LONG_PRESS);
		assert_screen("paused");
		user_stop();
	}
}

TEST(a_dash_does_not_hold_up_a_turn)
{
	begin("--level wide --dash --length 6");
	user_press(PAD, ACTION_CONFIRM);
	user_steer(PAD, DIR_UP);
	wait_for_step();
	assert_true(snake_heading(snake(0)) == DIR_UP && snake(0)->head_moved == 1);
	wait_for_step();
	assert_int_equal(snake(0)->head_moved, 2);
}

TEST(the_left_of_a_keyboard_dashes_with_e)
{
	user_start("--level wide --dash --players 2 --length 6");
	user_steer(KEYBOARD, DIR_RIGHT);
	user_steer(KEYBOARD_WASD, DIR_LEFT);
	user_wait_for("playing");
	user_act((struct action){.kind = ACTION_KEY, .letter = 'E'}, KEYBOARD,
		 (struct view_target){-1, 0});
	wait_for_step();
	assert_true(snake(0)->head_moved == 1 && snake(1)->head_moved == 2);
}

TEST(a_lost_life_is_counted_back_in_and_the_last_one_ends_it)
{
	begin("--level pocket --lives 2 --no-initials");
	user_wait_for("countdown");
	assert_true(!snake(0)->crash && snake(0)->lives == 1);
	assert_int_equal(snake_head(snake(0)), snake(0)->home.cell);
	user_wait_for("over");
	assert_true(snake_is_out(snake(0)));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(confirm_a_button_and_a_tap_dash),
		USER_TEST(a_game_with_dash_can_still_be_paused),
		USER_TEST(a_dash_does_not_hold_up_a_turn),
		USER_TEST(the_left_of_a_keyboard_dashes_with_e),
		USER_TEST(a_lost_life_is_counted_back_in_and_the_last_one_ends_it),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
