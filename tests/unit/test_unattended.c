/* What happens when people walk away: the kiosk's time-outs, attract mode and sleep. */
#include "user.h"

#include <unistd.h>

TEST(a_game_left_alone_pauses_and_then_ends_with_its_score)
{
	user_start("--level endless --kiosk");
	user_play_until(PAD, 10);
	user_wait_for("paused");
	user_wait_for("title");
	assert_int_equal(user_traced("end"), 1);
	assert_true(user_best("endless").points >= 10);
}

TEST(each_visitor_starts_afresh)
{
	user_start("--kiosk");
	user_choose(PAD, "Levels & options");
	assert_int_equal(user_find("Set up"), -1);
	user_choose(PAD, "Theme");
	user_choose(PAD, "Back");
	assert_int_equal(user_view()->theme, 1);
	user_wait_for("attract");
	assert_int_equal(user_view()->theme, 0);
	assert_int_not_equal(access(scratch_path(".local/state/kmsnake/choices"), F_OK), 0);
}

static void type(const char *letters)
{
	for (; *letters; letters++)
		user_act((struct action){.kind = ACTION_KEY, .letter = *letters}, KEYBOARD,
			 (struct view_target){-1, 0});
}

TEST(rude_initials_are_refused_and_entry_times_out)
{
	user_start("--level classic --kiosk");
	user_play_until(PAD, 10);
	user_wait_for("initials");
	type("A55");
	user_press(PAD, ACTION_CONFIRM);
	assert_screen("initials");
	assert_string_equal(user_best("classic").initials, "");
	type("ZO");
	user_wait_for("title");
	assert_string_equal(user_best("classic").initials, "ZO5");
}

TEST(a_kiosk_survives_a_bad_level)
{
	user_start("--level broken --kiosk");
	assert_contains(user_view()->notice, "broken: no such level");
	user_choose(PAD, "Play");
	assert_screen("ready");
}

TEST(a_kiosk_skips_a_level_key_that_fits_nowhere_and_keeps_the_rest)
{
	scratch_write("kmsnake.conf", "length = 1000\nfoods = 5\n");
	user_start("--kiosk");
	assert_contains(user_view()->notice, "length 1000 does not fit");
	assert_contains(box.host.reported.text, "length 1000 does not fit");
	user_choose(PAD, "Play");
	assert_int_equal(user_game()->snakes[0].length, 4);
	assert_int_equal(user_game()->food_count, 5);
}

TEST(a_kiosk_goes_back_to_its_autopilot)
{
	user_start("--autopilot --kiosk");
	user_press(PAD, ACTION_PAUSE);
	user_wait_for("title");
	user_wait_for("playing");
}

TEST(attract_mode_shows_every_act_in_silence)
{
	bool filled = false, bots = false, table = false, replay = false;
	bool rush = false, feast = false, twist = false;
	user_start("--level classic --kiosk");
	user_play_until(PAD, 30);
	user_wait_for("attract");
	int sounds = box.sounds, ends = user_traced("end");
	for (int second = 0; second < 200; second++) {
		const struct view *view = user_view();
		filled |= strcmp(view->stats[0].value, "100%") == 0;
		rush |= strcmp(view->caption, "Rush") == 0;
		feast |= strcmp(view->caption, "Feast") == 0;
		twist |= view->board.game->level.rules.twists && view->board.game->level.rules.par;
		bots |= view->seat_count == SNAKES_MAX && !view->board.game->level.rules.time;
		table |= view->panel.items[0].value[0] && user_find("2.") == 1 &&
			 !view->panel.items[1].value[0];
		replay |= strcmp(view->caption, "The game to beat") == 0;
		user_wait(SECOND);
	}
	assert_true(filled && bots && table && replay && rush && feast && twist);
	assert_int_equal(box.sounds, sounds);
	assert_int_equal(user_traced("end"), ends);
	user_press(PAD, ACTION_AXIS);
	assert_screen("attract");
	user_press(PAD, ACTION_CONFIRM);
	assert_screen("title");
}

TEST(outside_a_kiosk_attract_mode_gives_way_to_sleep)
{
	user_start("");
	user_wait(19 * SECOND);
	assert_screen("title");
	user_wait(SECOND);
	assert_screen("attract");
	user_wait_for("title");
	assert_int_equal(ui_advance(box.host.ui, box.now), NEVER);
}

TEST(the_press_that_wakes_the_screen_does_nothing_else)
{
	user_start("--kiosk --screen-off 30");
	user_wait(30 * SECOND);
	assert_true(ui_wants_screen_off(box.host.ui));
	assert_int_equal(ui_advance(box.host.ui, box.now), NEVER);
	user_wait(3600 * SECOND);
	user_press(PAD, ACTION_CONFIRM);
	assert_false(ui_wants_screen_off(box.host.ui));
	assert_screen("title");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_game_left_alone_pauses_and_then_ends_with_its_score),
		USER_TEST(each_visitor_starts_afresh),
		USER_TEST(rude_initials_are_refused_and_entry_times_out),
		USER_TEST(a_kiosk_survives_a_bad_level),
		USER_TEST(a_kiosk_skips_a_level_key_that_fits_nowhere_and_keeps_the_rest),
		USER_TEST(a_kiosk_goes_back_to_its_autopilot),
		USER_TEST(attract_mode_shows_every_act_in_silence),
		USER_TEST(outside_a_kiosk_attract_mode_gives_way_to_sleep),
		USER_TEST(the_press_that_wakes_the_screen_does_nothing_else),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
