/* The lobby, seats and matches. */
#include "user.h"

static void open_lobby_with_two_pads(void)
{
	user_start("");
	user_choose(PAD, "Versus");
	user_press(PAD, ACTION_CONFIRM);
	user_press(OTHER_PAD, ACTION_BUTTON);
	assert_screen("lobby");
}

static enum direction queued_turn(int snake)
{
	return user_view()->board.looks[snake];
}

static enum direction sideways(int snake)
{
	return (snake_heading(&user_game()->snakes[snake]) + 1) % 4;
}

TEST(four_people_join_and_each_steers_only_their_own)
{
	static const int devices[] = {PAD, OTHER_PAD, KEYBOARD, KEYBOARD_WASD};
	open_lobby_with_two_pads();
	user_steer(KEYBOARD, DIR_UP);
	user_steer(KEYBOARD_WASD, DIR_UP);
	assert_string_equal(user_view()->seats[3].detail, "WASD");
	user_choose(PAD, "Start");
	assert_true(user_view()->board.name_tags);
	assert_string_equal(user_view()->countdown, "3");
	for (int i = 0; i < 4; i++) {
		assert_int_equal(queued_turn(i), DIR_NONE);
		user_steer(devices[i], sideways(i));
		assert_int_equal(queued_turn(i), sideways(i));
	}
}

TEST(back_or_unplugging_leaves_the_lobby_seat_to_a_bot)
{
	open_lobby_with_two_pads();
	user_press(PAD, ACTION_BACK);
	assert_string_equal(user_view()->seats[1].name, "Bot 2");
	ui_device_lost(box.host.ui, OTHER_PAD, box.now);
	assert_false(user_view()->seats[0].taken);
}

TEST(an_unplugged_pad_pauses_and_gets_its_seat_back)
{
	open_lobby_with_two_pads();
	user_choose(PAD, "Start");
	user_wait_for("playing");
	ui_device_lost(box.host.ui, KEYBOARD, box.now);
	assert_screen("playing");
	ui_device_lost(box.host.ui, OTHER_PAD, box.now);
	user_steer(PAD, DIR_UP); /* left over from play */
	assert_int_equal(user_view()->panel.focus, 0);
	user_choose(PAD, "Go on without P2");
	user_wait_for("playing");
	user_steer(KEYBOARD, DIR_UP); /* not a pad, so not the missing player */
	user_wait(300 * MILLISECOND);
	ui_device_found(box.host.ui, OTHER_PAD, box.now);
	user_steer(OTHER_PAD, sideways(1));
	assert_int_equal(queued_turn(1), sideways(1));
	assert_int_equal(queued_turn(0), DIR_NONE);
}

TEST(a_pad_lost_between_rounds_holds_up_the_next)
{
	open_lobby_with_two_pads();
	user_choose(PAD, "Start");
	user_wait_for("over");
	user_wait(SECOND);
	ui_device_lost(box.host.ui, OTHER_PAD, box.now);
	user_choose(PAD, "Next round");
	assert_screen("paused");
}

TEST(a_match_goes_to_three_wins_and_a_rematch_is_one_press)
{
	user_start("--level classic --players 2 --bots 1 --skill hard");
	for (int wins = 1; wins <= 3; wins++) {
		user_press(PAD, ACTION_CONFIRM);
		user_steer(PAD, DIR_UP);
		user_wait_for("over");
		user_wait(SECOND);
		assert_int_equal(user_view()->seats[1].wins, wins);
	}
	assert_string_equal(user_view()->panel.heading, "Bot 2 wins the match!");
	user_press(PAD, ACTION_CONFIRM);
	assert_screen("countdown");
	assert_int_equal(user_view()->seats[1].wins, 0);
	assert_int_equal(user_traced("score-saved"), 0);
}

TEST(bots_left_alone_soon_finish)
{
	user_start("--level wide --players 3 --bots 2 --skill hard");
	user_steer(PAD, DIR_UP);
	user_wait(12 * SECOND);
	assert_screen("over");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(four_people_join_and_each_steers_only_their_own),
		USER_TEST(back_or_unplugging_leaves_the_lobby_seat_to_a_bot),
		USER_TEST(an_unplugged_pad_pauses_and_gets_its_seat_back),
		USER_TEST(a_pad_lost_between_rounds_holds_up_the_next),
		USER_TEST(a_match_goes_to_three_wins_and_a_rematch_is_one_press),
		USER_TEST(bots_left_alone_soon_finish),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
