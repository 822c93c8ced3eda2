/* One person's evening: menus, games, scores and replays. */
#include "user.h"

#include <unistd.h>

static const char choices_file[] = ".local/state/kmsnake/choices";

static void earn_a_score(int device)
{
	user_play_until(device, 30);
	user_wait_for("over");
	assert_int_equal(user_traced("score-saved"), 1);
	user_wait_for("initials");
}

TEST(directions_and_confirm_reach_everything)
{
	user_start("");
	user_choose(PAD, "Play");
	assert_screen("ready");
	earn_a_score(PAD);
	assert_int_equal(box.rumbled, PAD);
	user_steer(PAD, DIR_UP);
	for (int i = 0; i < 4; i++)
		user_press(PAD, ACTION_CONFIRM);
	assert_string_equal(user_best("classic").initials, "BAA");
	uint64_t checksum = game_checksum(user_game());

	user_choose(PAD, "High scores");
	user_choose(PAD, "1.  BAA");
	assert_screen("replay");
	while (user_traced("end") < 2)
		user_wait(SECOND);
	assert_int_equal(game_checksum(user_game()), checksum);
	user_wait_for("scores");
	assert_int_equal(user_view()->panel.focus, user_find("1.  BAA"));
	assert_int_equal(user_traced("end"), 2);
	user_choose(PAD, "Back");
	user_choose(PAD, "Quit");
	assert_true(ui_has_quit(box.host.ui));
}

TEST(touch_reaches_everything)
{
	user_start("");
	user_tap("Play");
	user_tap("Start");
	assert_true(user_view()->pause_button);
	assert_string_equal(user_view()->hints[0].control, "Swipe");
	user_tap(NULL);
	assert_string_equal(user_view()->notice, "Swipe to steer");
	user_steer(SCREEN, DIR_UP);
	user_tap(NULL);
	assert_screen("paused");
	user_tap(NULL);
	user_wait(1500 * MILLISECOND);
	assert_screen("playing");
	user_tap(NULL);
	user_tap("Restart");
	earn_a_score(SCREEN);
	user_act((struct action){.kind = ACTION_TAP}, SCREEN, (struct view_target){2, 1});
	user_tap("Done");
	assert_string_equal(user_best("classic").initials, "AA9");
	user_tap("Main menu");
	user_tap("Versus");
	user_tap("Join");
	user_wait(SECOND);
	user_tap("Ready");
	user_wait_for("countdown");
}

TEST(initials_can_be_typed)
{
	user_start("--level classic");
	earn_a_score(KEYBOARD);
	for (const char *letter = "WX\bD7Q"; *letter; letter++)
		user_act((struct action){ACTION_STEER, DIR_UP, .letter = *letter}, KEYBOARD_WASD,
			 (struct view_target){-1, 0});
	user_press(KEYBOARD, ACTION_CONFIRM);
	assert_string_equal(user_best("classic").initials, "WD7");
}

TEST(a_press_left_over_from_the_crash_does_nothing)
{
	user_start("--level gentle --seed 3");
	user_steer(PAD, DIR_UP);
	user_wait_for("over");
	user_press(PAD, ACTION_CONFIRM);
	user_press(PAD, ACTION_BACK);
	assert_screen("over");
	user_wait(SECOND);
	user_press(PAD, ACTION_CONFIRM);
	assert_screen("countdown");
}

TEST(a_result_waits_for_the_presses_to_stop)
{
	user_start("--level classic");
	user_play_until(PAD, 10);
	user_wait_for("over");
	for (int i = 0; i < 30; i++) {
		user_press(PAD, ACTION_CONFIRM);
		user_wait(200 * MILLISECOND);
	}
	assert_int_equal(user_view()->panel.item_count, 0);
	user_wait(400 * MILLISECOND);
	assert_screen("initials");
}

static uint64_t seed_after_restart(void)
{
	user_steer(PAD, DIR_UP);
	user_press(PAD, ACTION_BACK);
	user_choose(PAD, "Restart");
	return user_game()->seed;
}

TEST(a_fixed_seed_gives_a_person_the_same_game_each_time)
{
	user_start("--level classic --seed 42");
	assert_int_equal(seed_after_restart(), 42);
	assert_int_equal(seed_after_restart(), 42);
	user_start("--level classic --seed random");
	assert_int_not_equal(seed_after_restart(), seed_after_restart());
}

TEST(directions_and_any_one_button_reach_every_item)
{
	static const enum action_kind buttons[] = {ACTION_PAUSE, ACTION_BUTTON};
	for (int i = 0; i < 2; i++) {
		user_start("");
		user_focus(KEYBOARD, "Play");
		user_press(KEYBOARD, buttons[i]);
		user_press(KEYBOARD, buttons[i]);
		user_steer(KEYBOARD, DIR_UP);
		user_press(KEYBOARD, buttons[i]);
		assert_screen("paused");
		user_focus(KEYBOARD, "Main menu");
		user_press(KEYBOARD, buttons[i]);
		assert_screen("title");
	}
	user_choose(KEYBOARD, "Play"); /* with Enter, so Space is for pausing alone */
	user_steer(KEYBOARD, DIR_UP);
	user_press(KEYBOARD, ACTION_PAUSE);
	user_focus(KEYBOARD, "Quit");
	user_press(KEYBOARD, ACTION_PAUSE);
	assert_screen("countdown");
}

static void press_volume(enum direction direction)
{
	user_act((struct action){.kind = ACTION_VOLUME, .direction = direction}, KEYBOARD,
		 (struct view_target){-1, 0});
}

TEST(volume_keys_set_the_volume_and_pause_nothing)
{
	user_start("--level classic");
	user_steer(PAD, DIR_UP);
	press_volume(DIR_DOWN);
	press_volume(DIR_NONE);
	assert_string_equal(user_view()->notice, "Sound off");
	press_volume(DIR_NONE);
	assert_string_equal(user_view()->notice, "Volume 60%");
	assert_screen("playing");
	assert_contains(scratch_read(scratch_path(choices_file)), "volume = 60");
}

TEST(quitting_keeps_the_score)
{
	user_start("--level classic");
	user_play_until(PAD, 20);
	user_stop();
	assert_int_equal(user_best("classic").points, 20);
	assert_int_equal(user_traced("end"), 1);
}

TEST(a_game_given_up_still_gets_its_initials)
{
	for (int restarts = 0; restarts < 2; restarts++) {
		user_start("--kiosk --level classic");
		user_play_until(PAD, restarts ? 30 : 20);
		user_press(PAD, ACTION_PAUSE);
		user_choose(PAD, restarts ? "Restart" : "Main menu");
		assert_screen("initials");
		for (int i = 0; i < 4; i++)
			user_press(PAD, ACTION_CONFIRM);
		assert_string_equal(user_best("classic").initials, "AAA");
		assert_screen(restarts ? "ready" : "title");
	}
}

TEST(in_a_countdown_the_last_direction_counts)
{
	user_start("--level classic");
	user_press(PAD, ACTION_CONFIRM);
	user_press(PAD, ACTION_PAUSE);
	user_press(PAD, ACTION_PAUSE);
	user_steer(PAD, DIR_UP);
	user_steer(PAD, DIR_DOWN);
	assert_int_equal(user_view()->board.looks[0], DIR_DOWN);
}

TEST(a_failed_save_is_said_and_play_goes_on)
{
	scratch_write(".local/state/kmsnake", "a file where the folder should be");
	user_start("--level classic --no-initials");
	user_play_until(PAD, 30);
	user_wait_for("over");
	assert_contains(user_view()->notice, "Not a directory");
	user_wait(SECOND);
	user_choose(PAD, "High scores");
	user_choose(PAD, "1.  ---");
	assert_screen("replay");
}

TEST(a_hidden_game_is_paused_and_kept_asleep)
{
	user_start("--level endless");
	user_press(PAD, ACTION_CONFIRM);
	ui_set_visible(box.host.ui, false, box.now);
	user_wait(3600 * SECOND);
	ui_set_visible(box.host.ui, true, box.now);
	assert_screen("paused");
	assert_int_equal(user_game()->step, 1);
	assert_int_equal(ui_advance(box.host.ui, box.now), NEVER);
}

TEST(choices_change_the_game_and_are_saved_once)
{
	user_start("");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Speed");
	user_choose(PAD, "Walls");
	user_steer(PAD, DIR_RIGHT);
	user_choose(PAD, "Theme");
	assert_int_not_equal(access(scratch_path(choices_file), F_OK), 0);
	user_choose(PAD, "Back");
	assert_contains(scratch_read(scratch_path(choices_file)), "theme = paper");
	user_choose(PAD, "Play");
	assert_int_equal(game_interval(user_game()), 105);
	assert_true(user_game()->level.rules.wrap);
	user_press(PAD, ACTION_BACK);
	user_choose(PAD, "More games");
	user_choose(PAD, "Daily");
	uint64_t seed = user_game()->seed;
	user_press(PAD, ACTION_BACK);
	user_choose(PAD, "More games");
	user_choose(PAD, "Daily");
	assert_int_equal(user_game()->seed, seed);
}

TEST(the_list_reports_a_bad_level_and_has_one_row_for_the_gardens)
{
	scratch_write(".local/share/kmsnake/levels/broken.level", "good = no");
	user_start("");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Level");
	user_steer(PAD, DIR_UP);
	user_choose(PAD, "broken");
	assert_contains(user_view()->notice, "broken.level:1: unknown key");
	user_steer(PAD, DIR_RIGHT);
	user_choose(PAD, "Campaign");
	assert_screen("campaign");
	user_press(PAD, ACTION_BACK);
	user_steer(PAD, DIR_DOWN);
	assert_int_equal(user_game()->level.start_count, SNAKES_MAX); /* an arena */
	user_steer(PAD, DIR_LEFT);
	user_choose(PAD, "Pocket");
	assert_screen("ready");
	assert_contains(scratch_read(scratch_path(choices_file)), "level = pocket");
}

TEST(the_list_of_levels_scrolls_to_its_end_and_previews_each)
{
	user_start("");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Level");
	int rows = 0;
	for (const struct view_panel *panel;
	     panel = &user_view()->panel, panel->focus != user_find("Back"); rows++) {
		const char *label = panel->items[panel->focus].label;
		if (strcmp(label, "Campaign") != 0)
			assert_contains(user_view()->board.game->level.name, label);
		user_steer(PAD, DIR_DOWN);
	}
	assert_int_equal(rows, box.host.levels.count - (CAMPAIGN_LEVELS - 1));
}

TEST(the_autopilot_plays_on_and_earns_nothing)
{
	user_start("--level garden-01 --autopilot --kiosk");
	assert_screen("playing");
	user_wait_for("over");
	user_wait_for("playing");
	assert_int_equal(user_traced("end"), 1);
	assert_int_equal(user_traced("score-saved"), 0);
}

TEST(the_autopilot_shows_where_it_begins_before_it_moves)
{
	user_start("--level classic --autopilot");
	user_wait(400 * MILLISECOND);
	assert_screen("playing");
	assert_int_equal(user_game()->step, 0);
	user_wait(200 * MILLISECOND);
	assert_int_equal(user_game()->step, 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(directions_and_confirm_reach_everything),
		USER_TEST(touch_reaches_everything),
		USER_TEST(initials_can_be_typed),
		USER_TEST(a_press_left_over_from_the_crash_does_nothing),
		USER_TEST(a_result_waits_for_the_presses_to_stop),
		USER_TEST(a_fixed_seed_gives_a_person_the_same_game_each_time),
		USER_TEST(directions_and_any_one_button_reach_every_item),
		USER_TEST(volume_keys_set_the_volume_and_pause_nothing),
		USER_TEST(quitting_keeps_the_score),
		USER_TEST(a_game_given_up_still_gets_its_initials),
		USER_TEST(in_a_countdown_the_last_direction_counts),
		USER_TEST(a_failed_save_is_said_and_play_goes_on),
		USER_TEST(a_hidden_game_is_paused_and_kept_asleep),
		USER_TEST(choices_change_the_game_and_are_saved_once),
		USER_TEST(the_list_reports_a_bad_level_and_has_one_row_for_the_gardens),
		USER_TEST(the_list_of_levels_scrolls_to_its_end_and_previews_each),
		USER_TEST(the_autopilot_plays_on_and_earns_nothing),
		USER_TEST(the_autopilot_shows_where_it_begins_before_it_moves),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
