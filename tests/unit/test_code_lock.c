/* The owner's code: entering it, the waits after a wrong one, and keeping it secret. */
#include "user.h"

#include "base/util.h"
#include "store/setting_keys.h"

static const char owner_file[] = ".local/state/kmsnake/owner.conf";

static void open_code_screen(void)
{
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
	assert_screen("code");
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
		USER_TEST(a_wait_that_has_been_served_does_not_come_back_at_the_next_start),
		USER_TEST(a_menu_with_a_code_locks_again_at_home_in_sleep_and_out_of_sight),
		USER_TEST(a_code_that_was_never_confirmed_is_forgotten),
		USER_TEST(no_fault_gives_the_code_away_and_other_faults_keep_their_cause),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
