/* The owner's menu, what a visitor may do, and the welcome. */
#include "user.h"

#include "base/text.h"
#include "base/util.h"
#include "store/setting_keys.h"

#include <sys/stat.h>
#include <unistd.h>

static const char owner_file[] = ".local/state/kmsnake/owner.conf";

static const char *value_of(const char *label)
{
	user_focus(PAD, label);
	return user_view()->panel.items[user_find(label)].value;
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

TEST(the_language_row_names_the_boxs_and_not_the_visitors)
{
	scratch_write("kmsnake.conf", "kiosk = yes\nowner-code = UUDDLR\nlanguage = fr\n");
	user_start("");
	user_choose(PAD, _("Levels & options"));
	user_focus(PAD, _("Language"));
	while (language_in_use() != LANGUAGE_EN)
		user_steer(PAD, DIR_RIGHT);
	user_choose(PAD, "Owner's menu");
	user_enter_code(PAD, "UUDDLR");
	user_choose(PAD, "Language, look");
	assert_string_equal(value_of("Language"), language_name(LANGUAGE_FR));
	user_steer(PAD, DIR_LEFT);
	assert_int_equal(language_in_use(), LANGUAGE_FR - 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(the_code_can_be_removed_at_home_but_not_in_public),
		USER_TEST(a_visitor_cannot_go_above_the_owners_volume),
		USER_TEST(
			what_the_owner_sets_applies_at_once_and_lasts_and_the_boot_partition_wins),
		USER_TEST(every_value_of_every_row_reads_back),
		USER_TEST(a_box_cannot_go_public_without_a_code),
		USER_TEST(at_home_a_later_choice_outlasts_what_the_owners_menu_saved),
		USER_TEST(the_live_view_shows_presses_and_acts_on_none),
		USER_TEST(the_welcome_asks_once_and_only_what_no_file_says),
		USER_TEST(a_box_whose_code_is_fixed_as_none_stays_at_home),
		USER_TEST(what_the_owner_saves_is_read_from_the_boot_partitions_state_dir),
		USER_TEST(at_home_a_choice_can_undo_the_owners_and_disturbs_nothing_else),
		USER_TEST(the_usual_sleep_follows_the_venue),
		USER_TEST(the_hours_are_shown_as_they_are_and_keep_their_breaks),
		USER_TEST(the_language_row_names_the_boxs_and_not_the_visitors),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
