/* A bar's coins, a museum's hours, and a home that remembers. */
#include "user.h"

#include <glob.h>
#include <unistd.h>

#define MINUTE (60 * SECOND)

static const char saved_file[] = ".local/state/kmsnake/saved-game";

static const char *credits(void)
{
	assert_string_equal(user_view()->hints[0].control, "Credits");
	return user_view()->hints[0].effect;
}

TEST(a_game_takes_its_credit_when_it_starts_and_coins_never_pause)
{
	user_start("--kiosk --coins 2");
	user_insert_coin();
	assert_string_equal(credits(), "0 + 1/2");
	user_choose(PAD, "Play");
	user_steer(PAD, DIR_UP);
	assert_string_equal(user_view()->panel.lines[0], "Insert a coin · Credits 0 + 1/2");
	assert_string_equal(user_view()->panel.heading, "No credit");
	user_press(PAD, ACTION_BUTTON);
	assert_screen("title");
	user_insert_coin();
	user_choose(PAD, "Play");
	assert_string_equal(credits(), "1");
	user_steer(PAD, DIR_UP);
	user_insert_coin();
	assert_screen("playing");
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "Restart");
	user_steer(PAD, DIR_UP);
	assert_screen("ready");

	ui_set_visible(box.host.ui, false, box.now); /* a coin counts with the TV off too */
	user_insert_coin();
	user_start("--kiosk --coins 2");
	assert_string_equal(credits(), "1");
}

TEST(one_credit_buys_a_whole_match_or_the_next_garden)
{
	user_start("--kiosk --coins 1 --level classic --players 2 --bots 1 --skill hard");
	user_insert_coin();
	for (int round = 0; round < 3; round++) {
		user_press(PAD, ACTION_CONFIRM);
		user_steer(PAD, DIR_UP);
		user_wait_for_points();
	}
	user_choose(PAD, "Rematch");
	assert_screen("podium");
	assert_string_equal(user_view()->panel.lines[1], "Insert a coin");
	user_insert_coin();
	user_choose(PAD, "Rematch");
	assert_screen("countdown");

	user_start("--kiosk --coins 1");
	user_insert_coin();
	user_choose(PAD, "More games");
	user_choose(PAD, "Campaign");
	user_choose(PAD, "Play");
	user_play_until(PAD, INT32_MAX);
	user_wait(SECOND);
	user_choose(PAD, "Next garden");
	user_press(PAD, ACTION_CONFIRM);
	assert_screen("playing");
	user_play_until(PAD, INT32_MAX);
	user_wait(SECOND);
	user_choose(PAD, "Map");
	user_choose(PAD, "Play");
	assert_string_equal(user_view()->panel.heading, "No credit");
}

static void restart_with_a_score(int score)
{
	user_play_until(PAD, score);
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "Restart");
}

TEST(at_home_restarts_ask_for_initials_once_even_if_they_are_skipped)
{
	user_start("--kiosk --venue home --level classic");
	restart_with_a_score(10);
	assert_screen("initials");
	user_press(PAD, ACTION_BACK);
	restart_with_a_score(20);
	assert_screen("ready");
	user_start("--kiosk --venue home --level classic");
	restart_with_a_score(30);
	assert_screen("ready");
}

TEST(walking_away_from_a_restart_costs_no_second_credit)
{
	user_start("--kiosk --coins 1 --level classic");
	user_insert_coin();
	user_insert_coin();
	restart_with_a_score(10);
	assert_screen("initials");
	user_wait_for("title");
	assert_string_equal(credits(), "1");
	assert_int_equal(user_traced("score-saved"), 1);
}

TEST(a_restart_before_the_first_step_keeps_its_credit)
{
	user_start("--kiosk --coins 1 --level classic --no-initials");
	user_insert_coin();
	user_insert_coin();
	user_press(PAD, ACTION_CONFIRM);
	user_wait_for_points();
	user_choose(PAD, "Play again");
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "Restart");
	user_press(PAD, ACTION_CONFIRM);
	assert_screen("playing");
}

TEST(hours_read_as_people_write_them)
{
	static const char *const cases[][2] = {
		{"Mon-Fri 09:00-18:00, Sat 10:00-16:00", "Mon-Fri 09:00-18:00, Sat 10:00-16:00"},
		{"9:00 – 17:30", "Mon-Sun 09:00-17:30"},
		{"MONDAY, wed 9:00-12:00, 13:00-24:00",
		 "Mon 09:00-12:00, 13:00-24:00, Wed 09:00-12:00, 13:00-24:00"},
		{"Sat-Mon 18:00-02:00", "Mon 18:00-02:00, Sat-Sun 18:00-02:00"},
		{"Always", "always"},
		{"Mon 9-5", NULL},
		{"Mon", NULL},
		{"Mo 09:00-10:00", NULL},
		{"09:60-10:00", NULL},
		{"09:00-24:01", NULL},
		{"9:00-5:00pm", NULL},
		{"1:00-2:00,3:00-4:00,5:00-6:00,7:00-8:00,9:00-9:30", NULL},
	};
	struct hours hours;
	char text[HOURS_TEXT_SIZE];
	for (size_t i = 0; i < sizeof(cases) / sizeof(cases[0]); i++) {
		assert_int_equal(hours_parse(&hours, cases[i][0]), cases[i][1] != NULL);
		hours_print(&hours, text);
		assert_string_equal(text, cases[i][1] ? cases[i][1] : "always");
	}
	assert_true(hours_parse(&hours, "Sun 18:00-02:00"));
	assert_true(hours_are_open(&hours, 0, 119) && hours_are_open(&hours, 6, 18 * 60));
	assert_false(hours_are_open(&hours, 0, 120) || hours_are_open(&hours, 6, 60));
}

static void set_monday_at(int minute, bool is_trusted)
{
	user_set_clock(1799020800 + minute * 60, is_trusted);
}

static void start_museum(int minute, bool is_trusted)
{
	scratch_write("kmsnake.conf",
		      "kiosk = yes\nowner-code = UUDDLR\nhours = Mon-Fri 09:00-18:00\n");
	user_start("--level endless --screen-off 7200");
	set_monday_at(minute, is_trusted);
}

TEST(outside_its_hours_a_box_is_dark_and_deaf_but_a_game_may_finish)
{
	start_museum(18 * 60 - 1, true);
	user_wait(55 * SECOND);
	user_play_until(PAD, 100);
	assert_screen("playing");
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "Main menu");
	assert_screen("initials");
	user_tap("Done");
	assert_screen("closed");
	user_press(PAD, ACTION_CONFIRM);
	assert_true(ui_wants_screen_off(box.host.ui));
	user_wait((15 * 60 - 2) * MINUTE);
	assert_screen("closed");
	user_wait(2 * MINUTE);
	assert_false(ui_wants_screen_off(box.host.ui));
	assert_string_equal(user_best("endless").initials, "AAA");
}

TEST(the_owner_gets_in_while_it_is_closed_and_changes_the_hours)
{
	start_museum(20 * 60, true);
	assert_screen("closed");
	user_enter_code(PAD, "UUDDLR");
	assert_false(ui_wants_screen_off(box.host.ui));
	user_choose(PAD, "Visitors");
	user_choose(PAD, "Opening hours");
	user_focus(PAD, "Until");
	for (int i = 0; i < 6; i++)
		user_steer(PAD, DIR_RIGHT);
	user_choose(PAD, "Save");
	assert_string_equal(scratch_read(scratch_path(".local/state/kmsnake/owner.conf")),
			    "hours = Mon-Fri 09:00-21:00\n");
	user_wait_for("attract");
	user_wait(60 * MINUTE);
	assert_screen("closed");
}

TEST(the_hours_promise_a_lock_only_where_there_is_a_code)
{
	for (int has_code = 0; has_code < 2; has_code++) {
		user_start(has_code ? "--kiosk --venue home --owner-code UUDDLR"
				    : "--kiosk --venue home");
		set_monday_at(20 * 60, true);
		user_open_owners_menu(has_code ? "UUDDLR" : NULL);
		user_choose(PAD, "Visitors");
		user_choose(PAD, "Opening hours");
		assert_contains(user_view()->panel.lines[0],
				has_code ? "only your code" : "any button");
		user_choose(PAD, "Save");
		user_press(PAD, ACTION_BACK);
		user_press(PAD, ACTION_BACK);
		assert_screen("closed");
		user_press(PAD, ACTION_CONFIRM);
		assert_screen(has_code ? "closed" : "owner");
		user_stop();
		unlink(scratch_path(".local/state/kmsnake/owner.conf"));
	}
}

TEST(a_box_that_cannot_trust_its_clock_stays_on)
{
	start_museum(3 * 60, false);
	assert_screen("ready");
}

TEST(at_home_a_pause_lasts_and_the_screen_sleeps)
{
	user_start("--kiosk --venue home");
	assert_true(user_find("Shut down") >= 0 && user_find("Quit") < 0);
	user_choose(PAD, "More games");
	user_choose(PAD, "Campaign");
	user_choose(PAD, "Play");
	user_play_until(PAD, INT32_MAX);
	user_wait(SECOND);
	user_choose(PAD, "Next garden");
	user_play_until(PAD, 10);
	user_press(PAD, ACTION_PAUSE);
	user_wait(120 * MINUTE);
	assert_true(ui_wants_screen_off(box.host.ui));
	assert_screen("paused");
	user_start("--kiosk --venue home");
	user_choose(PAD, "More games");
	assert_contains(user_view()->panel.items[user_find("Campaign")].value, "Garden 2 / ");
	user_choose(PAD, "Back");
	user_choose(PAD, "Continue");
	user_choose(PAD, "Resume");
	user_play_until(PAD, INT32_MAX);
	user_wait(SECOND);
	user_choose(PAD, "Main menu");
	user_choose(PAD, "More games");
	assert_contains(user_view()->panel.items[user_find("Campaign")].value, "Garden 3 / ");
	user_choose(PAD, "Back");
	assert_true(user_find("Continue") < 0);
	assert_int_not_equal(access(scratch_path(saved_file), F_OK), 0);
}

static int scores_on_classic(void)
{
	user_choose(PAD, "High scores");
	int count = user_view()->panel.item_count - 2;
	user_choose(PAD, "Back");
	return count;
}

TEST(a_game_that_was_cut_off_goes_on_and_earns_one_score)
{
	user_start("--level classic --no-initials");
	user_play_until(PAD, 30);
	uint64_t position = game_checksum(user_game());
	for (int i = 0; i < 2; i++) {
		user_start("--no-initials");
		assert_int_equal(scores_on_classic(), 1);
		user_choose(PAD, "Continue");
		assert_screen("paused");
		assert_int_equal(game_checksum(user_game()), position);
	}
	user_choose(PAD, "Resume");
	user_play_until(PAD, 50);
	user_wait_for("over");
	user_start("");
	assert_int_equal(scores_on_classic(), 1);
	assert_true(user_best("classic").points >= 50);
	assert_int_equal(user_find("Continue"), -1);
}

TEST(a_paused_game_is_on_disk_before_anything_ends)
{
	user_start("--level arena-1 --players 3 --bots 2");
	user_press(PAD, ACTION_CONFIRM);
	user_wait(3 * SECOND);
	user_press(PAD, ACTION_PAUSE);
	uint64_t position = game_checksum(user_game());
	char *at_power_cut = scratch_read(scratch_path(saved_file));
	user_choose(PAD, "End match");
	user_choose(PAD, "End match");
	user_stop();
	scratch_write(saved_file, at_power_cut);
	user_start("--kiosk");
	assert_int_equal(user_find("Continue"), -1);
	user_start("");
	user_choose(PAD, "Continue");
	assert_int_equal(game_checksum(user_game()), position);

	user_stop();
	at_power_cut[strlen(at_power_cut) / 2] = '\0';
	scratch_write(saved_file, at_power_cut);
	user_start("");
	user_choose(PAD, "Continue");
	assert_contains(user_view()->notice, "cut short");
	user_choose(PAD, "Play");
}

TEST(at_closing_time_a_paid_match_goes_on_and_the_autopilot_does_not)
{
	user_start("--kiosk --hours 09:00-18:00 --coins 1 --level classic --players 2 --bots 1 "
		   "--skill hard");
	user_insert_coin();
	user_press(PAD, ACTION_CONFIRM);
	set_monday_at(18 * 60, true);
	assert_screen("countdown");
	user_wait_for_points();
	user_choose(PAD, "Next round");
	assert_screen("countdown");
	user_wait_for("closed");

	user_start("--kiosk --hours 09:00-18:00 --autopilot");
	user_wait(SECOND);
	set_monday_at(18 * 60, true);
	assert_screen("closed");
}

TEST(at_closing_time_the_last_result_is_shown_and_leads_to_no_other_game)
{
	static const char *const games[] = {"--level classic", "--level garden-01 --players 2",
					    "--level feast --time 5 --players 2 --bots 1"};
	for (int i = 0; i < 2 * COUNT_OF(games); i++) {
		char flags[128];
		snprintf(flags, sizeof(flags),
			 "--kiosk --venue home --hours 09:00-18:00 --no-initials %s %s",
			 games[i / 2], i / 2 == 1 ? "--teams together" : "");
		user_start(flags);
		user_press(PAD, ACTION_CONFIRM);
		set_monday_at(18 * 60, true);
		user_wait_for_points();
		assert_screen(i / 2 == 2 ? "podium" : "over");
		assert_int_equal(user_view()->panel.item_count, 1);
		if (i % 2)
			user_press(PAD, ACTION_CONFIRM);
		else
			user_wait(10 * SECOND);
		assert_screen("closed");
	}
}

TEST(a_result_that_loses_its_buttons_at_closing_time_keeps_a_focus)
{
	user_start("--kiosk --venue home --hours 09:00-18:00 --no-initials --level classic");
	user_press(PAD, ACTION_CONFIRM);
	user_wait_for_points();
	user_focus(PAD, "Main menu");
	set_monday_at(18 * 60, true);
	assert_screen("over");
	user_press(PAD, ACTION_CONFIRM);
	user_wait(MILLISECOND);
	assert_screen("closed");
}

TEST(a_box_that_slept_at_closing_time_hears_the_whole_code_and_wakes_when_it_opens)
{
	for (int has_owner = 0; has_owner < 2; has_owner++) {
		user_start("--kiosk --hours 09:00-18:00 --screen-off 10 --owner-code UUDDLR");
		set_monday_at(18 * 60 - 1, true);
		user_wait(MINUTE);
		user_act((struct action){ACTION_VOLUME, .direction = DIR_DOWN}, KEYBOARD,
			 (struct view_target){-1, 0});
		assert_int_equal(box.sounds, 0);
		if (has_owner)
			user_enter_code(PAD, "UUDDLR");
		else
			user_wait(15 * 60 * MINUTE);
		assert_screen(has_owner ? "owner" : "title");
		assert_false(ui_wants_screen_off(box.host.ui));
	}
}

TEST(a_mute_in_attract_mode_does_not_wait_for_the_next_visitor)
{
	user_start("--kiosk");
	user_wait_for("attract");
	user_act((struct action){ACTION_VOLUME, .direction = DIR_NONE}, KEYBOARD,
		 (struct view_target){-1, 0});
	user_wait(21 * SECOND);
	user_press(PAD, ACTION_CONFIRM);
	user_choose(PAD, "Play");
	assert_int_equal(box.loudest, 70);
}

static void leave_a_game(int score)
{
	user_start("--level classic");
	user_play_until(PAD, score);
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "Main menu");
	if (user_find("Done") >= 0)
		user_tap("Done");
}

static void continue_until(int score)
{
	user_choose(PAD, "Continue");
	user_choose(PAD, "Resume");
	user_play_until(PAD, score);
	user_start("");
}

TEST(a_continued_game_keeps_its_initials_and_pushes_no_other_score_out)
{
	for (int i = 0; i < 10; i++)
		leave_a_game(i < 9 ? 10 : 20);
	user_start("");
	continue_until(30);
	assert_int_equal(scores_on_classic(), 10);
	assert_int_equal(user_best("classic").points, 30);
	assert_string_equal(user_best("classic").initials, "AAA");
}

TEST(a_continued_game_leaves_its_score_in_a_table_that_was_put_away)
{
	glob_t found;
	leave_a_game(10);
	scores_start_fresh(box.host.scores);
	continue_until(20);
	assert_int_equal(user_best("classic").points, 20);
	assert_int_equal(glob(scratch_path(".local/state/kmsnake/*/*/*/*.replay"), 0, NULL, &found),
			 0);
	globfree(&found);
}

TEST(a_game_that_a_power_cut_found_paused_earns_what_it_has_eaten_since_it_was_left)
{
	leave_a_game(10);
	user_choose(PAD, "Continue");
	user_choose(PAD, "Resume");
	user_play_until(PAD, 30);
	user_press(PAD, ACTION_PAUSE);
	char *at_power_cut = scratch_read(scratch_path(saved_file));
	box.host.read_only = true; /* the end saves nothing */
	user_start("");
	assert_string_equal(scratch_read(scratch_path(saved_file)), at_power_cut);
	assert_int_equal(user_best("classic").points, 10);
	user_choose(PAD, "Continue");
	user_choose(PAD, "Restart");
	user_start("");
	assert_int_equal(user_best("classic").points, 30);
	assert_int_equal(scores_on_classic(), 1);
}

TEST(a_match_that_was_cut_off_between_rounds_goes_on_with_its_points)
{
	user_start("--level classic --players 2 --bots 1 --skill hard");
	for (int round = 0; round < 3; round++) {
		if (round) {
			user_start("");
			user_choose(PAD, "Continue");
		}
		user_press(PAD, ACTION_CONFIRM);
		user_steer(PAD, DIR_UP);
		user_wait_for_points();
		assert_int_equal(user_find("Rematch") >= 0, round == 2);
	}
	user_start("");
	assert_int_equal(user_find("Continue"), -1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_game_takes_its_credit_when_it_starts_and_coins_never_pause),
		USER_TEST(one_credit_buys_a_whole_match_or_the_next_garden),
		USER_TEST(hours_read_as_people_write_them),
		USER_TEST(outside_its_hours_a_box_is_dark_and_deaf_but_a_game_may_finish),
		USER_TEST(the_owner_gets_in_while_it_is_closed_and_changes_the_hours),
		USER_TEST(the_hours_promise_a_lock_only_where_there_is_a_code),
		USER_TEST(a_box_that_cannot_trust_its_clock_stays_on),
		USER_TEST(at_home_a_pause_lasts_and_the_screen_sleeps),
		USER_TEST(a_game_that_was_cut_off_goes_on_and_earns_one_score),
		USER_TEST(a_paused_game_is_on_disk_before_anything_ends),
		USER_TEST(at_closing_time_a_paid_match_goes_on_and_the_autopilot_does_not),
		USER_TEST(
			a_box_that_slept_at_closing_time_hears_the_whole_code_and_wakes_when_it_opens),
		USER_TEST(a_mute_in_attract_mode_does_not_wait_for_the_next_visitor),
		USER_TEST(a_continued_game_keeps_its_initials_and_pushes_no_other_score_out),
		USER_TEST(a_continued_game_leaves_its_score_in_a_table_that_was_put_away),
		USER_TEST(a_match_that_was_cut_off_between_rounds_goes_on_with_its_points),
		USER_TEST(
			a_game_that_a_power_cut_found_paused_earns_what_it_has_eaten_since_it_was_left),
		USER_TEST(at_home_restarts_ask_for_initials_once_even_if_they_are_skipped),
		USER_TEST(walking_away_from_a_restart_costs_no_second_credit),
		USER_TEST(a_restart_before_the_first_step_keeps_its_credit),
		USER_TEST(at_closing_time_the_last_result_is_shown_and_leads_to_no_other_game),
		USER_TEST(a_result_that_loses_its_buttons_at_closing_time_keeps_a_focus),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
