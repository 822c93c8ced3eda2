/* A newcomer's first game, initials, and playing again. */
#include "user.h"

#include "base/text.h"

static void mash(int device, nanos time)
{
	for (nanos end = box.now + time; box.now < end; user_wait(200 * MILLISECOND))
		user_press(device, ACTION_CONFIRM);
}

TEST(a_child_who_only_mashes_confirm_eats_and_is_told_how_to_steer)
{
	static const char *const venues[] = {"", "--kiosk", "--kiosk --venue home"};
	for (int i = 0; i < 12; i++) {
		char flags[256];
		TEXT_SET(flags, "--seed random %s --state-dir %s%d", venues[i % 3],
			 scratch_path("state"), i);
		user_start(flags);
		mash(PAD, SECOND);
		assert_string_equal(user_view()->notice, "Steer with the D-pad");
		mash(PAD, SECOND);
		assert_true(user_game()->eaten > 0);
		mash(PAD, 20 * SECOND);
		assert_string_equal(user_view()->panel.heading, "Turn!");
		assert_int_equal(user_traced("end"), i); /* the earlier ones, which were quit */
		assert_int_equal(user_game()->snakes[0].crash, CRASH_NONE);
	}
}

TEST(the_snake_waits_for_a_safe_turn_until_three_are_eaten)
{
	user_start("");
	user_choose(KEYBOARD, "Play");
	assert_string_equal(user_view()->panel.lines[0], "Steer with the arrow keys");
	user_steer(KEYBOARD, DIR_UP);
	user_wait_for("ready");
	assert_int_equal(ui_advance(box.host.ui, box.now), NEVER);
	user_steer(KEYBOARD, DIR_UP);
	user_steer(KEYBOARD, DIR_DOWN);
	assert_screen("ready");
	user_steer(KEYBOARD, DIR_LEFT);
	assert_screen("playing");
	user_play_until(KEYBOARD, 30);
	user_wait_for("over");

	user_start("");
	user_choose(KEYBOARD, "Play");
	user_press(KEYBOARD, ACTION_CONFIRM);
	user_wait_for("over");
}

TEST(a_named_level_and_a_tournament_give_no_help)
{
	for (int i = 0; i < 2; i++) {
		user_start(i ? "--tournament" : "--level classic");
		mash(PAD, i ? 300 * MILLISECOND : 100 * MILLISECOND);
		user_wait_for("over");
	}
}

static void finish_a_game(int score)
{
	user_play_until(PAD, score);
	user_wait_for("over");
	user_wait(SECOND);
}

TEST(a_record_is_cheered_once_it_beats_another)
{
	static const int scores[] = {40, 10, 80};
	user_start("--level pocket --no-initials --bonus-every 0");
	for (int i = 0; i < 3; i++) {
		finish_a_game(scores[i]);
		assert_in_range(user_game()->snakes[0].score, scores[i], scores[i] + 20);
		assert_int_equal(user_view()->board.won_at != 0, i == 2);
		user_choose(PAD, "Play again");
		assert_false(user_view()->board.won_at);
	}
}

TEST(a_swipe_turns_the_letter_that_was_tapped)
{
	user_start("--level pocket");
	user_play_until(PAD, 10);
	user_wait_for("initials");
	user_act((struct action){.kind = ACTION_TAP}, SCREEN, (struct view_target){1, 0});
	user_steer(SCREEN, DIR_UP);
	user_tap("Done");
	assert_string_equal(user_best("pocket").initials, "ABA");
}

TEST(no_hint_offers_a_press_that_the_lesson_ignores)
{
	user_start("");
	user_choose(PAD, "More games");
	user_tap("Rush");
	user_tap("Start");
	assert_string_equal(user_view()->hints[1].control, "");
	user_wait_for("ready");
	assert_string_equal(user_view()->hints[1].control, "");
	user_steer(SCREEN, DIR_UP);
	assert_string_equal(user_view()->hints[1].effect, "Dash");
}

static void play_again_with_one_press(void)
{
	user_press(PAD, ACTION_CONFIRM);
	user_wait(1300 * MILLISECOND);
	assert_screen("playing");
}

TEST(initials_are_asked_for_once_and_playing_again_takes_one_press)
{
	user_start("--level classic");
	finish_a_game(10);
	user_steer(PAD, DIR_UP);
	user_tap("Done");
	play_again_with_one_press();
	finish_a_game(20);
	play_again_with_one_press();

	user_start("--level classic");
	finish_a_game(40);
	assert_screen("over");
	assert_string_equal(user_best("classic").initials, "BAA");
	user_choose(PAD, "Initials");
	user_steer(PAD, DIR_UP);
	user_tap("Done");
	assert_string_equal(user_best("classic").initials, "CAA");
	assert_string_equal(user_view()->panel.items[user_find("Initials")].value, "CAA");
}

TEST(initials_that_were_skipped_are_not_asked_for_again)
{
	user_start("--level classic");
	finish_a_game(10);
	user_press(PAD, ACTION_BACK);
	assert_screen("over");
	user_start("--level classic");
	finish_a_game(30);
	assert_screen("over");
	assert_string_equal(user_best("classic").initials, "");
}

TEST(in_public_initials_last_until_the_title_and_at_a_tournament_for_one_game)
{
	for (int is_tournament = 0; is_tournament < 2; is_tournament++) {
		user_start(is_tournament ? "--level classic --tournament"
					 : "--level classic --kiosk");
		finish_a_game(10);
		user_tap("Done");
		play_again_with_one_press();
		finish_a_game(20);
		assert_screen(is_tournament ? "initials" : "over");
		if (is_tournament)
			user_tap("Skip");
		user_choose(PAD, "Main menu");
		user_choose(PAD, "Play");
		finish_a_game(30);
		assert_screen("initials");
	}
}

TEST(playing_again_takes_a_credit_or_asks_for_one)
{
	user_start("--level classic --kiosk --coins 1 --no-initials");
	user_insert_coin();
	user_insert_coin();
	finish_a_game(10);
	play_again_with_one_press();
	finish_a_game(10);
	user_press(PAD, ACTION_CONFIRM);
	assert_string_equal(user_view()->panel.lines[0], "Insert a coin");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_child_who_only_mashes_confirm_eats_and_is_told_how_to_steer),
		USER_TEST(the_snake_waits_for_a_safe_turn_until_three_are_eaten),
		USER_TEST(a_named_level_and_a_tournament_give_no_help),
		USER_TEST(a_record_is_cheered_once_it_beats_another),
		USER_TEST(a_swipe_turns_the_letter_that_was_tapped),
		USER_TEST(no_hint_offers_a_press_that_the_lesson_ignores),
		USER_TEST(initials_are_asked_for_once_and_playing_again_takes_one_press),
		USER_TEST(initials_that_were_skipped_are_not_asked_for_again),
		USER_TEST(in_public_initials_last_until_the_title_and_at_a_tournament_for_one_game),
		USER_TEST(playing_again_takes_a_credit_or_asks_for_one),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
