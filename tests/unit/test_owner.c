/* The owner's code and menu, what a visitor may do, and the welcome. */
#include "user.h"

#include "base/text.h"
#include "base/util.h"
#include "store/setting_keys.h"

#include <sys/stat.h>
#include <unistd.h>

static const char owner_file[] = ".local/state/kmsnake/owner.conf";

static void open_code_screen(void)
{
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
	assert_screen("code");
}

static const char *value_of(const char *label)
{
	user_focus(PAD, label);
	return user_view()->panel.items[user_find(label)].value;
}

TEST(in_public_no_code_means_no_menu)
{
	user_start("--kiosk");
	user_choose(PAD, "Levels & options");
	assert_int_equal(user_find("Owner's menu"), -1);
	user_start("--kiosk --venue home");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
	assert_screen("owner");
}

TEST(the_code_opens_the_menu_by_pad_or_by_touch_and_is_never_shown)
{
	user_start("--kiosk --owner-code UUDDLR");
	open_code_screen();
	user_steer(PAD, DIR_UP);
	struct view_panel after_up = user_view()->panel;
	user_press(PAD, ACTION_CONFIRM);
	user_steer(PAD, DIR_LEFT);
	assert_memory_equal(&user_view()->panel, &after_up, sizeof(after_up));
	user_press(PAD, ACTION_CONFIRM);
	user_enter_code(PAD, "UUDDLR");
	assert_screen("owner");
	user_wait_for("title"); /* left alone, it locks again */

	user_tap("Levels & options");
	user_tap("Owner's menu");
	static const char *const taps[] = {"Up", "Up", "Down", "Down", "Left", "Right"};
	for (int i = 0; i < 6; i++) {
		user_tap(taps[i]);
		assert_int_equal(user_view()->panel.focus, -1);
	}
	user_tap("Confirm");
	assert_screen("owner");
}

static const char *wait_shown(void)
{
	const char *line = user_view()->panel.lines[2];
	return line + strspn(line, " "); /* a blank one keeps its room */
}

/* Keeps the screen from moving on. */
static void stay(int seconds)
{
	for (; seconds > 0; seconds -= 50) {
		user_press(KEYBOARD, ACTION_KEY);
		user_wait(min_int(seconds, 50) * SECOND);
	}
}

static void start_at_the_code(void)
{
	user_start("--kiosk --owner-code UUDDLR");
	open_code_screen();
}

static void enter_twice(const char *first, const char *second)
{
	user_enter_code(PAD, first);
	user_enter_code(PAD, second);
}

static void use_up_single_tries(void)
{
	start_at_the_code();
	for (int wait = 5; wait <= 20; wait *= 2) {
		user_enter_code(PAD, "UUDDLL");
		stay(wait);
	}
}

TEST(each_wrong_code_doubles_the_wait_even_over_a_power_cut_and_a_jump_of_the_clock)
{
	start_at_the_code();
	for (int wait = 5; wait <= 5120; wait *= 2) {
		enter_twice("UUDDLRU", "UUDDLRU");
		if (wait == 40)
			start_at_the_code();
		user_set_clock(2000000000 + wait * 100000LL, true);
		stay(min_int(wait, 3600) - 1);
		assert_string_equal(wait_shown(), "Try again in 1 second");
		enter_twice("UUDDLR", "UUDDLR");
		assert_screen("code");
		stay(1);
	}
	enter_twice("UUDDLR", "UUDDLR");
	assert_screen("owner");
}

TEST(after_three_wrong_codes_it_is_asked_for_twice_until_a_new_one_is_chosen)
{
	scratch_write("kmsnake.conf", "kiosk = yes\nowner-code = UUDDLR\n");
	for (int starts = 0; starts < 5; starts++) {
		user_start("");
		open_code_screen();
		if (starts < 3)
			user_enter_code(PAD, "UUDDLL");
		stay(5);
		user_enter_code(PAD, "UUDDLR");
		if (starts >= 2) {
			assert_string_equal(user_view()->panel.heading, "Enter it again");
			user_enter_code(PAD, "UUDDLR");
		}
		assert_screen("owner");
	}
	user_choose(PAD, "Visitors");
	user_choose(PAD, "Owner's code");
	enter_twice("LLRRUD", "LLRRUD");
	user_start("");
	user_open_owners_menu("LLRRUD");
}

TEST(the_first_of_two_entries_gives_nothing_away_and_is_soon_forgotten)
{
	use_up_single_tries();
	user_enter_code(PAD, "UUDDLL");
	struct view_panel after_wrong = user_view()->panel;
	stay(15);
	user_enter_code(PAD, "UUDDLR");
	assert_memory_equal(&user_view()->panel, &after_wrong, sizeof(after_wrong));
	stay(15);
	user_enter_code(PAD, "UUDDLR");
	assert_screen("code");
}

TEST(what_could_not_be_a_code_costs_no_wait)
{
	static const char *const entries[] = {"UDL", "UUUUUUU", "LRLRLRLR", "URDLURDLURDLURDL"};
	start_at_the_code();
	for (int i = 0; i < COUNT_OF(entries); i++) {
		user_enter_code(PAD, entries[i]);
		assert_string_equal(user_view()->panel.lines[1], "That was not the code");
		assert_null(strstr(wait_shown(), "Try again"));
	}
}

TEST(entries_that_differ_keep_the_owner_out_for_320_seconds_at_most)
{
	use_up_single_tries();
	for (int i = 0; i < 12; i++) {
		enter_twice(i % 2 ? "UUDDLR" : "DDUULR", i % 2 ? "DDUULR" : "UUDDLR");
		assert_contains(wait_shown(), "Try again");
		if (i == 11)
			start_at_the_code();
		stay(320);
	}
	enter_twice("UUDDLR", "UUDDLR");
	assert_screen("owner");
}

TEST(a_plain_code_in_a_file_works_and_other_plain_entries_count_as_tries)
{
	scratch_write("boot.conf", "owner-code = UUDDUU\n");
	user_start("--kiosk");
	open_code_screen();
	user_enter_code(PAD, "UDUDUD");
	user_enter_code(PAD, "UUDDUU");
	assert_screen("code");
	user_wait(5 * SECOND);
	user_enter_code(PAD, "UUDDUU");
	assert_screen("owner");
}

TEST(a_short_code_in_a_file_is_refused_and_leaves_the_menu_locked_and_the_game_open)
{
	static const char *const flags[] = {"--kiosk --venue home",
					    "--kiosk --venue public --welcome --language en"};
	scratch_write("boot.conf", "owner-code = UDLR\n");
	for (int i = 0; i < COUNT_OF(flags); i++) {
		user_start(flags[i]);
		assert_screen("title");
		assert_contains(user_view()->notice, "boot.conf:1: owner-code must be");
		assert_contains(user_view()->notice, "6 to 12");
		open_code_screen();
		user_enter_code(PAD, "UDLR");
		assert_screen("code");
		user_press(PAD, ACTION_BACK);
		user_choose(PAD, "Play");
		assert_screen("ready");
	}
	user_stop();
	scratch_write(owner_file, "owner-code = UUDDLR\n");
	user_start("--kiosk");
	user_open_owners_menu("UUDDLR");
}

TEST(a_bad_line_about_some_other_code_is_named_as_it_is_and_locks_nothing)
{
	scratch_write("boot.conf", "country-code = DE\n");
	user_start("--kiosk --venue home");
	assert_contains(user_view()->notice, "country-code");
	user_open_owners_menu(NULL);
	assert_screen("owner");
}

TEST(the_code_can_be_removed_at_home_but_not_in_public)
{
	for (int is_home = 0; is_home <= 1; is_home++) {
		scratch_write("kmsnake.conf", is_home ? "owner-code = UUDDLR\nvenue = home\n"
						      : "owner-code = UUDDLR\n");
		user_start("--kiosk");
		user_open_owners_menu("UUDDLR");
		user_choose(PAD, "Visitors");
		assert_int_equal(user_find("Remove the code") >= 0, is_home);
	}
	user_choose(PAD, "Remove the code");
	user_choose(PAD, "Remove the code");
	user_start("--kiosk");
	user_open_owners_menu(NULL);
	assert_screen("owner");
}

TEST(a_visitor_cannot_go_above_the_owners_volume)
{
	for (int limit = 0; limit <= 30; limit += 30) {
		user_start(limit ? "--kiosk --volume 30" : "--kiosk --volume 0");
		user_choose(PAD, "Levels & options");
		user_focus(PAD, "Volume");
		for (int i = 0; i < 3; i++)
			user_steer(PAD, DIR_RIGHT);
		for (enum direction key = DIR_UP; key <= DIR_NONE; key += DIR_NONE)
			for (int i = 0; i < 2; i++)
				user_act((struct action){ACTION_VOLUME, .direction = key}, KEYBOARD,
					 (struct view_target){-1, 0});
		assert_string_equal(value_of("Volume"), limit ? "30%" : "Off");
		assert_int_equal(box.sounds > 0, limit > 0);
	}
}

TEST(what_the_owner_sets_applies_at_once_and_lasts_and_the_boot_partition_wins)
{
	struct stat status;
	scratch_write("kmsnake.conf",
		      "kiosk = yes\nowner-code = UUDDLR\nvolume = 20\ntheme = lcd\n");
	scratch_write("boot.conf", "margin = 4\n");
	user_start("");
	user_open_owners_menu("UUDDLR");
	user_choose(PAD, "Language, look");
	user_choose(PAD, "Volume");
	user_choose(PAD, "Theme");
	assert_int_equal(user_view()->theme, 4);
	user_choose(PAD, "Back");
	user_choose(PAD, "Picture");
	assert_true(user_view()->test_picture);
	user_choose(PAD, "Margin");
	assert_string_equal(value_of("Margin"), "4% (fixed)");
	assert_contains(user_view()->panel.lines[0], "All four corners");
	assert_contains(user_view()->panel.lines[1], "Margin: fixed by /");
	user_choose(PAD, "Rotation");
	user_choose(PAD, "Rotation");
	assert_contains(user_view()->panel.lines[1], "Margin: fixed by /");
	assert_int_equal(box.host.settings->rotate, 90);

	assert_string_equal(scratch_read(scratch_path(owner_file)),
			    "volume = 30\ntheme = contrast\nrotate = 90\n");
	assert_int_equal(stat(scratch_path(owner_file), &status), 0);
	assert_int_equal(status.st_mode & 077, 0);
	scratch_write("boot.conf", "theme = paper\n");
	user_start("");
	assert_int_equal(box.host.settings->choices.volume, 30);
	assert_int_equal(user_view()->theme, 1);
}

static char *printed_settings(void)
{
	FILE *out = fopen(scratch_path("printed"), "w");
	settings_print(box.host.settings, out);
	assert_int_equal(fclose(out), 0);
	return scratch_read(scratch_path("printed"));
}

TEST(every_value_of_every_row_reads_back)
{
	static const char *const pages[] = {"Language, look", "Picture", "Scores and"};
	user_start("");
	user_open_owners_menu(NULL);
	for (int page = 0; page < 3; page++) {
		user_choose(PAD, pages[page]);
		for (int row = 0; user_view()->panel.items[row].style != STYLE_BUTTON; row++) {
			for (int i = 0; i < 2 * LANGUAGE_COUNT; i++)
				user_steer(PAD, i < LANGUAGE_COUNT ? DIR_RIGHT : DIR_LEFT);
			user_steer(PAD, DIR_DOWN);
		}
		user_choose(PAD, "Back");
	}
	char *before = printed_settings();
	user_start("");
	assert_string_equal(printed_settings(), before);
}

TEST(a_box_cannot_go_public_without_a_code)
{
	scratch_write("kmsnake.conf", "kiosk = yes\nvenue = home\n");
	user_start("");
	user_open_owners_menu(NULL);
	user_choose(PAD, "Visitors");
	user_choose(PAD, "Place");
	user_enter_code(PAD, "LLRRUD");
	user_enter_code(PAD, "LLRRUU");
	user_press(PAD, ACTION_CONFIRM);
	assert_string_equal(value_of("Place"), "At home");
	user_choose(PAD, "Place");
	user_enter_code(PAD, "LLRRUD");
	user_enter_code(PAD, "LLRRUD");
	assert_string_equal(value_of("Place"), "In public");
	user_start("");
	user_open_owners_menu("LLRRUD");
}

TEST(at_home_a_later_choice_outlasts_what_the_owners_menu_saved)
{
	scratch_write(owner_file, "venue = home\ntheme = paper\n");
	user_start("--kiosk");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Theme");
	user_start("--kiosk");
	assert_int_equal(user_view()->theme, 2);
}

TEST(the_live_view_shows_presses_and_acts_on_none)
{
	const char *stored = scratch_write(".local/state/kmsnake/controls/device-02", "");
	user_start("--coins 1");
	user_open_owners_menu(NULL);
	user_choose(PAD, "Controllers");
	user_choose(PAD, "See what");
	user_act(
		(struct action){ACTION_STEER, DIR_LEFT, .control = {0, -1}, .device_name = "Stick"},
		PAD, (struct view_target){-1, 0});
	user_press(PAD, ACTION_RELEASE);
	user_press(PAD, ACTION_BACK);
	user_insert_coin();
	const struct view_item *rows = user_view()->panel.items;
	assert_string_equal(rows[0].value, "Coin");
	assert_string_equal(rows[1].value, "Back");
	assert_string_equal(rows[2].label, "Stick");
	assert_string_equal(rows[2].value, "Left (axis 0-)");
	user_press(PAD, ACTION_HOLD);
	user_choose(PAD, "See what");
	user_wait(12 * SECOND);

	user_choose(PAD, "Reset them all");
	user_choose(PAD, "Forget them");
	assert_int_not_equal(access(stored, F_OK), 0);
}

TEST(the_welcome_asks_once_and_only_what_no_file_says)
{
	user_start("--kiosk --welcome");
	user_choose(PAD, "日本語");
	user_choose(PAD, "言語 · Language");
	user_choose(PAD, "Español");
	user_press(PAD, ACTION_BACK);
	user_choose(PAD, "Deutsch");
	assert_int_equal(language_in_use(), LANGUAGE_DE);
	user_start("--kiosk --welcome --language en --screen-off 600");
	assert_int_equal(user_find("Language"), -1);
	user_tap("In public");
	user_wait(700 * SECOND); /* it is still there, or the box would be left with no code */
	user_tap(NULL);
	user_tap("In public");
	user_enter_code(SCREEN, "UDUDUD");
	assert_string_equal(user_view()->panel.lines[1], "Use three directions or more");
	user_enter_code(SCREEN, "UDUDUL");
	user_enter_code(SCREEN, "UDUDUL");
	assert_screen("title");
	assert_contains(user_view()->notice, "Levels & options");
	assert_int_equal(user_traced("screen"), 6);
	user_start("--kiosk --welcome --language en");
	user_open_owners_menu("UDUDUL");

	assert_int_equal(unlink(scratch_path(owner_file)), 0);
	scratch_write("boot.conf", "language = en\nvenue = public\n");
	user_start("--kiosk --welcome");
	user_choose(PAD, "Do without");
	user_start("--kiosk --welcome");
	assert_screen("title");
}

TEST(a_wait_that_has_been_served_does_not_come_back_at_the_next_start)
{
	user_start("--kiosk --owner-code UUDDLR");
	open_code_screen();
	user_enter_code(PAD, "UUDDLL");
	user_press(PAD, ACTION_BACK);
	user_wait(5 * SECOND);
	user_start("--kiosk --owner-code UUDDLR");
	user_open_owners_menu("UUDDLR");
}

TEST(a_menu_with_a_code_locks_again_at_home_in_sleep_and_out_of_sight)
{
	user_start("--kiosk --venue home --owner-code UUDDLR");
	user_open_owners_menu("UUDDLR");
	user_choose(PAD, "Picture");
	user_wait(60 * SECOND);
	assert_screen("title");

	user_start("--owner-code UUDDLR --screen-off 30");
	user_open_owners_menu("UUDDLR");
	user_wait(30 * SECOND);
	assert_screen("title");

	user_start("--kiosk --owner-code UUDDLR");
	user_open_owners_menu("UUDDLR");
	for (int seconds = 5; seconds <= 60; seconds += 55) {
		ui_set_visible(box.host.ui, false, box.now);
		user_wait(seconds * SECOND);
		ui_set_visible(box.host.ui, true, box.now);
		assert_screen(seconds < 60 ? "owner" : "title");
	}
}

TEST(a_code_that_was_never_confirmed_is_forgotten)
{
	user_start("--kiosk --owner-code URDLUR");
	open_code_screen();
	for (int i = 0; i < 6; i++)
		user_steer(PAD, (enum direction)(i % DIR_NONE));
	user_wait(20 * SECOND);
	assert_null(strstr(user_view()->panel.lines[1], "•"));
	user_press(OTHER_PAD, ACTION_CONFIRM);
	assert_screen("title");
}

TEST(a_box_whose_code_is_fixed_as_none_stays_at_home)
{
	scratch_write("kmsnake.conf", "kiosk = yes\nvenue = home\n");
	scratch_write("boot.conf", "owner-code = none\n");
	user_start("");
	user_open_owners_menu(NULL);
	user_choose(PAD, "Visitors");
	user_choose(PAD, "Place");
	assert_contains(user_view()->notice, "Owner's code: fixed by /");
	assert_string_equal(value_of("Place"), "At home");
}

TEST(no_fault_gives_the_code_away_and_other_faults_keep_their_cause)
{
	static const char *const lines[] = {"owner-code = UUDDLX", "code UUDDLR",
					    "venue = public owner-code = UUDDLR"};
	for (size_t i = 0; i < sizeof(lines) / sizeof(lines[0]); i++) {
		scratch_write("boot.conf", lines[i]);
		user_start("--kiosk");
		assert_contains(user_view()->notice, "owner-code must be");
		assert_null(strstr(user_view()->notice, "UUDD"));
	}
	scratch_write("boot.conf", "theme = code");
	user_start("--kiosk");
	assert_contains(user_view()->notice, "theme must be");

	static struct settings settings;
	struct arguments arguments;
	struct error error;
	assert_true(arguments_parse(&arguments, 2, (char *[]){"", "--owner-code=UUDDLX"}, &error));
	assert_false(settings_load_from(&settings, &(struct config_paths){"", {"", ""}, false},
					&arguments, box.host.settings->themes, &error));
	assert_string_equal(error.text, "--owner-code must be 6 to 12 of the letters U D L R");
}

TEST(what_the_owner_saves_is_read_from_the_boot_partitions_state_dir)
{
	char line[PATH_MAX];
	TEXT_SET(line, "state-dir = %s", scratch_path("elsewhere"));
	scratch_write("boot.conf", line);
	scratch_write("elsewhere/owner.conf", "owner-code = UUDDLR\n");
	user_start("--kiosk");
	user_open_owners_menu("UUDDLR");
}

TEST(at_home_a_choice_can_undo_the_owners_and_disturbs_nothing_else)
{
	user_start("--kiosk --venue home");
	user_open_owners_menu(NULL);
	user_choose(PAD, "Language, look");
	user_choose(PAD, "Volume");
	user_choose(PAD, "Back");
	user_choose(PAD, "Back");
	user_choose(PAD, "Versus");
	user_choose(PAD, "Bots");
	user_act((struct action){ACTION_VOLUME, .direction = DIR_DOWN}, KEYBOARD,
		 (struct view_target){-1, 0});
	assert_string_equal(value_of("Bots"), "2");
	user_start("--kiosk --venue home");
	assert_int_equal(box.host.settings->choices.volume, 70);
}

TEST(the_usual_sleep_follows_the_venue)
{
	scratch_write("kmsnake.conf", "kiosk = yes\nvenue = home\nowner-code = UUDDLR\n");
	user_start("");
	user_open_owners_menu("UUDDLR");
	for (int is_public = 0; is_public < 2; is_public++) {
		user_choose(PAD, "Picture");
		assert_string_equal(value_of("Sleep"), is_public ? "Never" : "10 min");
		user_choose(PAD, "Back");
		user_choose(PAD, "Visitors");
		user_choose(PAD, "Place");
		user_choose(PAD, "Back");
	}
}

TEST(the_hours_are_shown_as_they_are_and_keep_their_breaks)
{
	scratch_write("kmsnake.conf", "hours = Mon-Fri 09:00-12:00, 13:00-18:00\n");
	user_start("");
	user_open_owners_menu(NULL);
	user_choose(PAD, "Visitors");
	user_choose(PAD, "Opening hours");
	assert_string_equal(value_of("Days"), "Weekdays");
	assert_string_equal(value_of("Open"), "With breaks");
	user_choose(PAD, "Until");
	user_choose(PAD, "Save");
	assert_string_equal(scratch_read(scratch_path(owner_file)),
			    "hours = Mon-Fri 09:00-12:00, 13:00-18:30\n");

	user_choose(PAD, "Opening hours");
	user_steer(PAD, DIR_LEFT);
	assert_string_equal(value_of("Open"), "Varies");
	user_choose(PAD, "Open");
	assert_string_equal(value_of("From"), "–");
	user_choose(PAD, "From");
	user_choose(PAD, "Save");
	assert_string_equal(value_of("Opening hours"), "09:00–17:00");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(in_public_no_code_means_no_menu),
		USER_TEST(the_code_opens_the_menu_by_pad_or_by_touch_and_is_never_shown),
		USER_TEST(
			each_wrong_code_doubles_the_wait_even_over_a_power_cut_and_a_jump_of_the_clock),
		USER_TEST(after_three_wrong_codes_it_is_asked_for_twice_until_a_new_one_is_chosen),
		USER_TEST(the_first_of_two_entries_gives_nothing_away_and_is_soon_forgotten),
		USER_TEST(what_could_not_be_a_code_costs_no_wait),
		USER_TEST(entries_that_differ_keep_the_owner_out_for_320_seconds_at_most),
		USER_TEST(a_plain_code_in_a_file_works_and_other_plain_entries_count_as_tries),
		USER_TEST(
			a_short_code_in_a_file_is_refused_and_leaves_the_menu_locked_and_the_game_open),
		USER_TEST(a_bad_line_about_some_other_code_is_named_as_it_is_and_locks_nothing),
		USER_TEST(the_code_can_be_removed_at_home_but_not_in_public),
		USER_TEST(a_visitor_cannot_go_above_the_owners_volume),
		USER_TEST(
			what_the_owner_sets_applies_at_once_and_lasts_and_the_boot_partition_wins),
		USER_TEST(every_value_of_every_row_reads_back),
		USER_TEST(a_box_cannot_go_public_without_a_code),
		USER_TEST(at_home_a_later_choice_outlasts_what_the_owners_menu_saved),
		USER_TEST(the_live_view_shows_presses_and_acts_on_none),
		USER_TEST(the_welcome_asks_once_and_only_what_no_file_says),
		USER_TEST(a_wait_that_has_been_served_does_not_come_back_at_the_next_start),
		USER_TEST(a_menu_with_a_code_locks_again_at_home_in_sleep_and_out_of_sight),
		USER_TEST(a_code_that_was_never_confirmed_is_forgotten),
		USER_TEST(a_box_whose_code_is_fixed_as_none_stays_at_home),
		USER_TEST(no_fault_gives_the_code_away_and_other_faults_keep_their_cause),
		USER_TEST(what_the_owner_saves_is_read_from_the_boot_partitions_state_dir),
		USER_TEST(at_home_a_choice_can_undo_the_owners_and_disturbs_nothing_else),
		USER_TEST(the_usual_sleep_follows_the_venue),
		USER_TEST(the_hours_are_shown_as_they_are_and_keep_their_breaks),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
