/* One level on one seed, with a table of its own. */
#include "corridor.h"

#include "base/text.h"

TEST(a_tournament_is_one_level_on_one_seed_with_a_table_of_its_own)
{
	scratch_write(STATE "/choices", "kmsnake-choices = 1\npace = wild\nwalls = wrap\n");
	corridor_start("--tournament --seed 7 --players 2");
	assert_true(user_find("More games") < 0 && user_find("Versus") < 0);
	user_choose(PAD, "Options");
	assert_true(user_find("Level") < 0 && user_find("Speed") < 0 && user_find("Walls") < 0);
	user_choose(PAD, "Back");
	for (int i = 0; i < 2; i++) {
		corridor_begin();
		assert_int_equal(user_game()->seed, 7);
		assert_int_equal(user_game()->snake_count, 1);
		corridor_leave();
	}
	assert_string_equal(stored_scores(), "t0:AAA=210 t0:AAA=210");
	static const char *const others[] = {"--seed 7", "--tournament --seed 8"};
	for (int i = 0; i < COUNT_OF(others); i++) {
		corridor_start(others[i]);
		user_choose(PAD, "High scores");
		assert_contains(user_view()->panel.lines[0], "None yet");
	}
}

TEST(a_tournament_that_names_neither_is_classic_on_seed_1_on_every_box)
{
	scratch_write(STATE "/choices", "kmsnake-choices = 1\nlevel = wide\npace = wild\n");
	user_start("--tournament --seed random");
	user_choose(PAD, "Play");
	assert_string_equal(user_game()->level.name, "Classic");
	assert_int_equal(user_game()->level.rules.speed, 150);
	assert_int_equal(user_game()->seed, 1);
}

TEST(a_garden_as_a_tournament_leads_to_no_other)
{
	user_start("--tournament --level garden-01 --goal 1");
	user_press(PAD, ACTION_CONFIRM);
	user_wait_for("playing");
	user_play_until(PAD, 1);
	user_wait_for("initials");
	user_tap("Done");
	assert_true(user_find("Next garden") < 0);
}

TEST(the_owners_menu_starts_a_tournament_at_once)
{
	corridor_start("");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
	user_choose(PAD, "Scores and tournament");
	user_choose(PAD, "Tournament");
	while (strcmp(ui_screen_name(box.host.ui), "title") != 0)
		user_choose(PAD, "Back");
	corridor_play();
	assert_string_equal(stored_scores(), "t0:AAA=210");
}

TEST(a_tournament_has_100_places_which_scroll)
{
	struct level *level = corridor();
	level->tournament.is_on = true;
	for (int number = 1; number <= 100; number++)
		corridor_store(level, number <= 56 ? 21 : 3, number);
	corridor_start("--tournament");
	corridor_play();
	user_choose(PAD, "High scores");
	assert_string_equal(user_focused_label(), "57.  AAA");
	for (int place = 58; place <= 100; place++) {
		char label[16];
		user_steer(PAD, DIR_DOWN);
		TEXT_SET(label, "%d.  %03d", place, place - 1);
		assert_string_equal(user_focused_label(), label);
	}
	user_steer(PAD, DIR_LEFT);
	assert_string_equal(user_focused_label(), "90.  089");
	user_tap("Page");
	user_tap("Page");
	user_tap("1.  001");
	assert_screen("replay");
	user_wait_for("scores");
	user_tap("Back");
	user_wait_for("attract");
	while (strcmp(user_view()->panel.heading, "High scores") != 0)
		user_wait(2 * SECOND);
	assert_int_equal(user_view()->panel.item_count + user_view()->panel.below, 10);
	assert_null(strstr(stored_scores(), ":100="));
}

TEST(a_new_code_says_where_the_owners_menu_is_in_a_tournament)
{
	user_start("--kiosk --welcome --language en --tournament");
	user_tap("In public");
	user_enter_code(SCREEN, "UDUDUL");
	user_enter_code(SCREEN, "UDUDUL");
	assert_contains(user_view()->notice, "under Options");
	assert_true(user_find("Options") >= 0);
}

TEST(a_contestants_initials_sign_nothing_after_the_tournament)
{
	scratch_write(STATE "/choices", "kmsnake-choices = 2\ninitials = AMY\n");
	corridor_start("--tournament");
	for (int game = 0; game < 2; game++) {
		corridor_begin();
		user_wait_for("initials");
		for (const char *letter = game ? "" : "BOB"; *letter; letter++)
			user_act((struct action){ACTION_KEY, .letter = *letter}, KEYBOARD,
				 (struct view_target){-1, 0});
		user_tap("Done");
		user_choose(PAD, "Main menu");
	}
	corridor_start("");
	corridor_play();
	assert_contains(stored_scores(), "t0:BOB=210 t0:BOB=210");
	assert_contains(stored_scores(), "0:AMY=210");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_tournament_is_one_level_on_one_seed_with_a_table_of_its_own),
		USER_TEST(a_tournament_that_names_neither_is_classic_on_seed_1_on_every_box),
		USER_TEST(a_garden_as_a_tournament_leads_to_no_other),
		USER_TEST(the_owners_menu_starts_a_tournament_at_once),
		USER_TEST(a_tournament_has_100_places_which_scroll),
		USER_TEST(a_new_code_says_where_the_owners_menu_is_in_a_tournament),
		USER_TEST(a_contestants_initials_sign_nothing_after_the_tournament),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
