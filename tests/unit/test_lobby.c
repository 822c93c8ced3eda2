/* Joining, choosing a game and getting ready. */
#include "party.h"

TEST(a_double_press_starts_nothing_and_a_late_friend_holds_up_the_start)
{
	party_open_lobby("", 0);
	for (int i = 0; i < 3; i++) {
		party_press(PAD);
		user_wait(200 * MILLISECOND);
	}
	user_wait(10 * SECOND);
	assert_false(party_seat(0)->ready);
	party_press(PAD);
	party_press(PAD);
	user_wait(2500 * MILLISECOND);
	assert_string_equal(party_heading(), "Starting in 1");
	user_press(OTHER_PAD, ACTION_BUTTON);
	user_wait(10 * SECOND);
	assert_screen("lobby");
	party_press(OTHER_PAD);
	user_wait_for("countdown");
	assert_int_equal(user_view()->board.people, 2);
}

TEST(one_works_the_menu_while_another_gets_ready_and_a_change_asks_again)
{
	party_open_lobby("", 2);
	user_focus(PAD, "Bots");
	party_press(OTHER_PAD);
	assert_true(party_seat(1)->ready && !party_seat(2)->taken);
	party_press(PAD);
	assert_true(!party_seat(1)->ready && party_seat(2)->taken);
}

TEST(back_or_unplugging_leaves_the_lobby_seat_to_a_bot)
{
	party_open_lobby("", 2);
	party_press(OTHER_PAD);
	user_press(PAD, ACTION_BACK);
	user_wait(10 * SECOND);
	assert_string_equal(party_seat(1)->name, "Bot 2");
	ui_device_lost(box.host.ui, OTHER_PAD, box.now);
	assert_false(party_seat(0)->taken);
}

TEST(the_lobby_waits_for_a_coin_and_takes_one)
{
	party_open_lobby("--kiosk --coins 1", 2);
	party_get_ready(2);
	user_wait(10 * SECOND);
	assert_string_equal(user_view()->panel.lines[0], "Insert a coin");
	user_insert_coin();
	user_wait_for("countdown");
	user_wait_for_points();
	user_choose(PAD, "Next round");
	assert_screen("countdown");
}

TEST(a_finger_alone_plays_a_match_in_public_and_its_choices_go_with_it)
{
	party_add_lanes();
	user_start("--kiosk");
	ui_set_controls(box.host.ui, CONTROLS_TOUCH_ONLY);
	user_tap("Versus");
	user_tap("Shields");
	for (int i = 0; i <= ARENA_LEVELS; i++)
		user_tap("Arena");
	user_tap("Join");
	assert_string_equal(party_seat(2)->detail, "");
	user_tap("Ready");
	assert_false(party_seat(0)->ready);
	user_wait(SECOND);
	user_tap("Ready");
	user_wait_for("countdown");
	assert_string_equal(user_game()->level.name, "Lanes");
	assert_int_equal(party_seat(0)->shields, 1);
	user_wait_for("moment");
	user_tap(NULL);
	user_wait(SECOND);
	user_tap("End match");
	user_tap("End match");
	assert_screen("podium");
	user_wait_for("title");
	user_tap("Versus");
	assert_true(user_find("Join") == 0 && strcmp(user_game()->level.name, "Lanes") != 0);
}

TEST(only_open_levels_with_room_are_offered)
{
	scratch_write(".local/share/kmsnake/levels/cell.level", "name = Cell\n[map]\n..>.\n####\n");
	party_open_lobby("", 4);
	user_focus(PAD, "Arena");
	int gardens = 0;
	do {
		user_steer(PAD, DIR_RIGHT);
		assert_int_equal(user_game()->snake_count, 4);
		gardens += strcmp(user_game()->level.name, "The Lawn") == 0;
		assert_true(!user_game()->level.rules.par ||
			    !strcmp(user_game()->level.name, "The Lawn"));
	} while (strcmp(user_game()->level.name, "Feast") != 0);
	assert_int_equal(gardens, 1);
}

TEST(changing_players_keeps_the_seats_and_their_shields)
{
	party_open_lobby("", 3);
	party_select(KEYBOARD, "Shields", "P3: 2");
	party_start(3);
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "End match");
	user_wait(SECOND);
	user_choose(KEYBOARD, "End match");
	assert_screen("lobby");
	assert_string_equal(party_seat(2)->detail, "Arrows");
	assert_int_equal(party_seat(2)->shields, 2);

	party_start_on_lanes("Survival", 2);
	user_wait_for_points();
	party_play_next_round();
	party_play_next_round();
	user_choose(PAD, "Change players");
	assert_true(party_seat(0)->taken && !party_seat(0)->ready);
	assert_string_equal(party_seat(1)->detail, "Gamepad");
}

TEST(someone_who_never_gets_ready_sits_out)
{
	party_open_lobby("", 3);
	party_press(OTHER_PAD);
	user_wait(10 * SECOND);
	assert_string_equal(user_view()->panel.lines[0], "Whoever is not ready in 2 s sits out");
	assert_string_equal(party_seat(0)->detail, "Ready?");
	user_steer(PAD, DIR_DOWN); /* still there, and choosing */
	user_wait(10 * SECOND);
	assert_string_equal(party_seat(2)->name, "P3");
	user_wait(5 * SECOND);
	assert_screen("countdown");
	assert_string_equal(party_seat(1)->name, "Bot 2");
	user_steer(OTHER_PAD, DIR_UP);
	assert_int_equal(user_view()->board.looks[0], DIR_UP);
}

TEST(nobody_sits_out_while_a_coin_is_being_found)
{
	party_open_lobby("--kiosk --coins 1", 2);
	party_press(PAD);
	user_wait(30 * SECOND);
	assert_string_equal(party_seat(1)->name, "P2");
}

TEST(enter_serves_someone_on_wasd_until_a_friend_takes_the_arrows)
{
	party_open_lobby("", 1);
	user_steer(KEYBOARD_WASD, DIR_UP);
	user_wait(SECOND);
	assert_string_equal(party_seat(2)->detail, "Arrows to join");
	party_press(KEYBOARD);
	assert_true(party_seat(1)->ready && !party_seat(2)->taken);
	party_start(1);
	user_wait_for("playing");
	party_press(KEYBOARD);
	user_wait(SECOND / 4);
	assert_int_equal(user_game()->snakes[0].head_moved, 1);
	assert_int_equal(user_game()->snakes[1].head_moved, 2);

	party_open_lobby("", 0);
	user_steer(KEYBOARD_WASD, DIR_UP);
	user_steer(KEYBOARD, DIR_UP);
	user_wait(SECOND);
	party_press(KEYBOARD);
	assert_true(!party_seat(0)->ready && party_seat(1)->ready);

	party_open_lobby("", 0);
	party_press(KEYBOARD_WASD);
	party_press(KEYBOARD);
	assert_string_equal(party_seat(1)->detail, "Arrows");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_double_press_starts_nothing_and_a_late_friend_holds_up_the_start),
		USER_TEST(one_works_the_menu_while_another_gets_ready_and_a_change_asks_again),
		USER_TEST(back_or_unplugging_leaves_the_lobby_seat_to_a_bot),
		USER_TEST(the_lobby_waits_for_a_coin_and_takes_one),
		USER_TEST(a_finger_alone_plays_a_match_in_public_and_its_choices_go_with_it),
		USER_TEST(only_open_levels_with_room_are_offered),
		USER_TEST(changing_players_keeps_the_seats_and_their_shields),
		USER_TEST(someone_who_never_gets_ready_sits_out),
		USER_TEST(nobody_sits_out_while_a_coin_is_being_found),
		USER_TEST(enter_serves_someone_on_wasd_until_a_friend_takes_the_arrows),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
