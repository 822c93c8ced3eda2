/* Rounds, points and seats, as a party meets them. */
#include "party.h"

#include "base/text.h"

#define STATE ".local/state/kmsnake"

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
	party_open_lobby("", 4);
	assert_string_equal(party_seat(3)->detail, "WASD + E");
	party_start(4);
	assert_true(user_view()->board.name_tags);
	for (int i = 0; i < 4; i++) {
		assert_int_equal(queued_turn(i), DIR_NONE);
		user_steer(party_devices[i], sideways(i));
		assert_int_equal(queued_turn(i), sideways(i));
	}
}

TEST(an_unplugged_pad_pauses_and_gets_its_seat_back)
{
	party_open_lobby("", 2);
	party_start(2);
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
	party_start_on_lanes("Survival", 2);
	user_wait_for_points();
	ui_device_lost(box.host.ui, OTHER_PAD, box.now);
	user_choose(PAD, "Next round");
	assert_screen("paused");
}

TEST(each_rival_outlived_is_a_point_and_a_rematch_is_one_press)
{
	party_start_on_lanes("Survival", 4);
	while (!party_seat(0)->out)
		user_wait(10 * MILLISECOND);
	assert_string_equal(party_points(), "0 1 1 1");
	assert_string_equal(party_seat(1)->detail, "Length 2");
	user_wait_for_points();
	assert_string_equal(party_heading(), "P4 wins the round");
	party_play_next_round();
	party_play_next_round();
	assert_screen("podium");
	assert_string_equal(party_heading(), "P4 wins the match!");
	assert_string_equal(party_points(), "0 3 6 9");
	assert_int_equal(party_seat(1)->place, 2);
	party_press(OTHER_PAD);
	assert_screen("countdown");
	assert_string_equal(party_points(), "0 0 0 0");
	assert_int_equal(user_traced("score-saved"), 0);
}

TEST(the_deciding_moment_shows_who_hit_whom_and_a_button_skips_it)
{
	party_start_on_lanes("Survival", 2);
	user_steer(PAD, DIR_DOWN);
	user_steer(OTHER_PAD, DIR_UP);
	user_wait_for("over");
	assert_string_equal(party_seat(0)->detail, "Hit P2");
	assert_int_equal(party_seat(1)->hit, 0);
	uint64_t position = game_checksum(user_game());
	int steps = user_traced("step");
	user_wait_for("moment");
	while (!party_seat(0)->out)
		user_wait(10 * MILLISECOND);
	assert_int_equal(game_checksum(user_game()), position);
	assert_string_equal(user_view()->invitation, "P1: Hit P2 · P2: Hit P1");
	assert_int_equal(user_traced("step"), steps);
	party_press(PAD);
	party_press(PAD);
	assert_screen("over");
	assert_string_equal(party_heading(), "A draw");
}

TEST(teammates_share_their_points_whichever_way_they_sit)
{
	party_start_on_lanes("Teams", 4);
	user_wait_for_points();
	assert_string_equal(party_heading(), "P3 + P4 win the round");
	assert_string_equal(party_points(), "0 0 2 2");
	assert_int_equal(user_view()->target, 6);

	party_open_lobby("", 4);
	party_select(PAD, "Game", "Teams");
	party_select(PAD, "Arena", "Lanes");
	party_select(PAD, "Team", "P1 + P3");
	party_start(4);
	user_wait_for_points();
	assert_string_equal(party_points(), "1 2 1 2");
	assert_int_equal(view_colour_of(user_game(), 2), view_colour_of(user_game(), 0));
	assert_int_equal(view_seat_at(user_view(), 1), 2);
}

TEST(a_team_of_one_wins_in_the_singular)
{
	party_add_lanes();
	user_start("--level lanes --players 3 --teams pairs");
	for (int i = 0; i < 3; i++)
		user_steer(party_devices[i], DIR_RIGHT);
	user_wait_for_points();
	assert_string_equal(party_heading(), "P3 wins the round");
}

TEST(a_feast_is_one_round_against_the_clock_and_the_most_fruit_wins)
{
	party_open_lobby("", 1);
	party_select(PAD, "Game", "Feast");
	party_select(PAD, "Bot skill", "Easy");
	party_start(1);
	assert_string_equal(user_view()->stats[0].value, "1:30");
	user_wait_for("playing");
	user_wait(60500 * MILLISECOND);
	assert_string_equal(user_view()->stats[0].value, "0:30");
	user_wait_for_points();
	assert_string_equal(party_heading(), "Bot 2 wins the match!");
	assert_int_equal(party_seat(1)->points, user_game()->snakes[1].eaten);
	user_choose(PAD, "Change players");
	user_choose(PAD, "Recent matches");
	assert_int_equal(user_find("Bot 2 · Feast"), 0);
}

TEST(the_arenas_take_turns_and_a_shield_comes_back_each_round)
{
	char seen[1024] = "";
	party_open_lobby("", 2);
	party_select(OTHER_PAD, "Shields", "P2: 1");
	party_start(2);
	for (int round = 0; round < ARENA_LEVELS; round++) {
		assert_null(strstr(seen, user_game()->level.name));
		TEXT_APPEND(seen, " ", user_game()->level.name);
		assert_int_equal(party_seat(0)->shields * 10 + party_seat(1)->shields, 1);
		user_wait_for_points();
		party_press(PAD);
	}
}

TEST(endless_lives_without_a_clock_leave_one_life_in_every_round)
{
	party_open_lobby("--lives endless --goal 5", 2);
	party_start(2);
	assert_int_equal(user_game()->level.rules.lives, 1);
	user_wait_for_points();
	user_choose(PAD, "Next round");
	assert_int_equal(user_game()->level.rules.lives, 1);
}

TEST(friends_join_between_rounds_in_a_bots_seat_or_a_new_one)
{
	party_start_on_lanes("Survival", 1);
	user_wait_for_points();
	party_press(OTHER_PAD);
	party_press(OTHER_PAD);
	assert_string_equal(party_seat(1)->name, "P2");
	party_press(KEYBOARD);
	assert_string_equal(party_points(), "0 1 0");
	user_press(KEYBOARD, ACTION_BACK);
	assert_string_equal(party_points(), "0 1");
	party_press(KEYBOARD_WASD);
	user_wait(SECOND);
	party_play_next_round();
	assert_string_equal(party_points(), "0 2 2");
	assert_int_equal(user_view()->target, 6);
	party_play_next_round();
	party_play_next_round();
	assert_string_equal(party_heading(), "P3 wins the match!");
	struct match_record record = {0};
	struct error error;
	assert_true(match_load_file(&record, scratch_path(STATE "/matches/1.match"), &error));
	assert_true(match_record_verify(&record, NULL, &error));
	match_record_finish(&record);
}

TEST(no_one_player_ends_a_match_with_a_few_presses)
{
	party_start_on_lanes("Survival", 2);
	user_wait_for_points();
	user_choose(PAD, "Next round");
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "End match");
	user_wait(SECOND);
	user_steer(PAD, DIR_DOWN);
	user_tap("End match");
	party_press(PAD);
	assert_screen("question");
	user_choose(OTHER_PAD, "Keep playing");
	assert_screen("paused");

	user_choose(PAD, "End match");
	user_wait(SECOND);
	user_choose(OTHER_PAD, "End match");
	assert_screen("podium");
	assert_string_equal(party_points(), "0 1");
}

TEST(one_who_is_left_alone_may_leave_after_a_wait)
{
	party_start_on_lanes("Survival", 2);
	user_wait_for_points();
	user_choose(PAD, "Main menu");
	user_wait(10 * SECOND);
	user_choose(PAD, "Main menu");
	assert_screen("title");
}

TEST(a_continued_match_keeps_its_points_its_seats_and_its_turn_of_arenas)
{
	char first[LEVEL_NAME_SIZE], second[LEVEL_NAME_SIZE], earned[64];
	party_open_lobby("", 2);
	party_select(OTHER_PAD, "Shields", "P2: 3");
	party_start(2);
	TEXT_SET(first, "%s", user_game()->level.name);
	user_wait_for_points();
	TEXT_SET(earned, "%s", party_points());
	assert_string_equal(earned, "0 1");
	user_start("");
	user_choose(PAD, "Continue");
	TEXT_SET(second, "%s", user_game()->level.name);
	assert_string_not_equal(second, first);
	assert_string_equal(party_points(), earned);
	user_choose(OTHER_PAD, "Resume");
	user_steer(OTHER_PAD, sideways(1));
	assert_int_equal(queued_turn(1), sideways(1));
	user_wait_for_points();
	user_choose(PAD, "Next round");
	assert_string_not_equal(user_game()->level.name, second);
	assert_int_equal(party_seat(1)->shields, 3);
}

static void continue_on_lanes(void)
{
	party_start_on_lanes("Survival", 2);
	user_wait_for_points();
	user_start("");
	user_choose(PAD, "Continue");
}

TEST(in_a_continued_match_a_bot_minds_the_snake_of_whoever_has_yet_to_press)
{
	continue_on_lanes();
	user_choose(PAD, "Resume");
	user_wait_for_points();
	assert_int_equal(user_game()->step, 3); /* P1 has pressed, and so runs into the wall */
	user_start("");
	user_choose(OTHER_PAD, "Continue");
	user_choose(OTHER_PAD, "Resume");
	user_wait_for_points();
	assert_string_equal(party_heading(), "P1 wins the round");
}

TEST(in_a_continued_match_whoever_has_pressed_has_a_say_and_is_missed)
{
	continue_on_lanes();
	user_steer(OTHER_PAD, DIR_DOWN);
	user_choose(PAD, "End match");
	assert_contains(user_view()->panel.lines[0], "A second player must agree");
	user_choose(OTHER_PAD, "Keep playing");
	ui_device_lost(box.host.ui, OTHER_PAD, box.now);
	assert_int_equal(user_find("Go on without P2"), 0);
}

/* Each as a bot would. */
static void play_together(void)
{
	const struct game *game = user_game();
	struct pilot *pilots[] = {pilot_create(game, 0, SKILL_NORMAL),
				  pilot_create(game, 1, SKILL_NORMAL)};
	while (!game->outcome) {
		for (int i = 0; i < 2; i++) {
			enum direction turn =
				game->snakes[i].crash ? DIR_NONE : pilot_choose(pilots[i], game);
			if (turn < DIR_NONE)
				user_steer(party_devices[i], turn);
		}
		for (uint32_t step = game->step; game->step == step;)
			user_wait(20 * MILLISECOND);
	}
	pilot_destroy(pilots[0]);
	pilot_destroy(pilots[1]);
	user_wait_for_points();
}

TEST(two_clear_a_garden_together_and_go_on_to_the_next)
{
	party_open_lobby("--kiosk --venue home --coins 1", 1);
	user_insert_coin();
	party_select(PAD, "Game", "Campaign");
	party_get_ready(1);
	assert_string_equal(user_view()->panel.lines[0], "The campaign is for two players");
	party_press(OTHER_PAD);
	user_wait(SECOND);
	party_start(2);
	user_wait_for("playing");
	user_start("--kiosk --venue home --coins 1");
	user_choose(PAD, "Continue");
	user_choose(PAD, "Resume");
	play_together();
	assert_string_equal(party_heading(), "Level cleared!");
	assert_true(party_seat(0)->points && party_seat(1)->points);
	assert_string_equal(user_view()->panel.lines[1], "");
	user_choose(PAD, "Play again");
	assert_string_equal(user_view()->panel.lines[1], "Insert a coin");
	user_choose(PAD, "Next garden");
	assert_screen("countdown");
	assert_int_equal(user_game()->level.rules.teams, TEAMS_TOGETHER);
	user_wait_for_points();
	assert_string_equal(party_heading(), "Game over");
	assert_int_equal(user_traced("score-saved"), 0);
	user_stop();
	assert_contains(scratch_read(scratch_path(STATE "/choices")), "cleared = 1");
}

TEST(a_gardens_own_shields_stay_behind_and_a_handicap_goes_on)
{
	scratch_write(STATE "/choices", "kmsnake-choices = 1\ngardens-cleared = 9\n");
	for (int is_continued = 0; is_continued < 2; is_continued++) {
		party_open_lobby("--goal 1", 2);
		party_select(PAD, "Game", "Campaign");
		party_select(PAD, "Level", "The Snail Shell");
		party_select(OTHER_PAD, "Shields", "P2: 1");
		party_start(2);
		user_wait_for("playing");
		assert_true(party_seat(0)->shields == 1 && party_seat(1)->shields == 1);
		if (is_continued) {
			user_start("");
			user_choose(PAD, "Continue");
			user_choose(PAD, "Resume");
		}
		play_together();
		user_choose(PAD, "Next garden");
		assert_int_equal(party_seat(0)->shields, 0);
		assert_int_equal(party_seat(1)->shields, 1);
	}
}

static void assert_lobby_offers(int garden)
{
	static struct level level;
	assert_screen("lobby");
	assert_true(builtin_load(&level, level_id_builtin(LEVEL_GARDEN, garden).text));
	assert_string_equal(user_game()->level.name, level.name);
}

static void open_map(void)
{
	user_choose(PAD, "More games");
	user_choose(PAD, "Campaign");
}

TEST(the_lobbys_garden_moves_on_with_those_who_clear_it)
{
	scratch_write(STATE "/choices", "kmsnake-choices = 1\ngardens-cleared = 3\n");
	user_start("--goal 1");
	open_map();
	user_steer(PAD, DIR_LEFT);
	user_steer(PAD, DIR_LEFT);
	user_tap("Two players");
	assert_lobby_offers(2);
	party_press(PAD);
	party_press(OTHER_PAD);
	user_wait(SECOND);
	party_start(2);
	play_together();
	user_choose(PAD, "Change players");
	assert_lobby_offers(3);
}

TEST(a_lobby_left_on_the_furthest_garden_keeps_up_with_the_campaign)
{
	user_start("--goal 1");
	open_map();
	user_tap("Two players");
	user_tap("Back");
	user_tap("Play");
	user_play_until(PAD, INT32_MAX);
	user_wait(SECOND);
	user_choose(PAD, "Main menu");
	user_choose(PAD, "Versus");
	assert_lobby_offers(2);
}

TEST(every_garden_has_room_for_two)
{
	static struct level level;
	static struct game game;
	for (int i = 1; i <= CAMPAIGN_LEVELS; i++) {
		assert_true(builtin_load(&level, level_id_builtin(LEVEL_GARDEN, i).text));
		level.rules.teams = TEAMS_TOGETHER;
		assert_true(game_init(&game, &level, 1, 2));
		for (int step = 0; step < 2; step++)
			game_step(&game, (enum direction[]){DIR_NONE, DIR_NONE});
		if (game.snakes[1].crash)
			fail_msg("P2 starts against a wall in garden %d", i);
	}
}

TEST(a_tie_at_the_target_plays_on_but_not_for_ever)
{
	struct rules rules = {0};
	struct seats seats = {3, {{.points = 5, .earned = 1}, {.points = 4, .earned = 2}}};
	assert_false(points_end_match(&seats, &rules, 4));
	assert_true(points_end_match(&seats, &rules, MATCH_ROUNDS_MAX));
	assert_int_equal(points_place(&seats, &rules, 1), 0);
	seats.seats[1].points++;
	assert_true(points_end_match(&seats, &rules, 4));
}

TEST(bots_left_alone_soon_finish)
{
	user_start("--level wide --players 3 --bots 2 --skill hard");
	user_steer(PAD, DIR_UP);
	while (!party_seat(0)->out)
		user_wait(10 * MILLISECOND);
	user_wait(5 * SECOND);
	assert_int_equal(user_traced("end"), 1);
}

TEST(a_finger_joins_between_rounds_with_a_swipe_and_not_with_a_tap)
{
	party_start_on_lanes("Survival", 1);
	user_wait_for_points();
	user_tap("Next round");
	assert_int_equal(user_view()->board.people, 1);
	user_wait_for_points();
	user_steer(SCREEN, DIR_DOWN);
	assert_string_equal(party_seat(1)->detail, "Has joined");
	user_wait(SECOND);
	user_tap("Next round");
	user_steer(SCREEN, sideways(1));
	assert_int_equal(queued_turn(1), sideways(1));
	assert_int_equal(queued_turn(0), DIR_NONE);
}

TEST(a_friend_who_tries_a_pad_too_early_takes_nobodys_snake)
{
	party_start_on_lanes("Survival", 1);
	user_steer(OTHER_PAD, sideways(0));
	assert_int_equal(queued_turn(0), DIR_NONE);
	user_wait_for_points();
	party_press(OTHER_PAD);
	assert_string_equal(party_seat(1)->detail, "Has joined");
}

TEST(each_new_arena_is_introduced_with_its_hint)
{
	for (int rotates = 0; rotates < 2; rotates++) {
		party_open_lobby("", 2);
		party_select(PAD, "Arena", rotates ? "All in turn" : "The Meadow");
		party_start(2);
		for (int round = 0; round < 2; round++) {
			const struct level *level = &user_game()->level;
			bool is_new = rotates || !round;
			assert_true(level->hint[0]);
			assert_string_equal(party_heading(), is_new ? level->name : "");
			assert_string_equal(user_view()->panel.lines[0], is_new ? level->hint : "");
			user_wait_for_points();
			party_press(PAD);
		}
	}
}

TEST(in_a_continued_match_enter_from_someone_on_wasd_takes_their_own_seat)
{
	party_open_lobby("", 1);
	user_steer(KEYBOARD_WASD, DIR_LEFT);
	user_wait(SECOND);
	party_select(PAD, "Arena", "Lanes");
	party_get_ready(1);
	user_press(KEYBOARD, ACTION_CONFIRM);
	user_wait_for("countdown");
	user_wait_for_points();
	user_start("");
	user_choose(KEYBOARD, "Continue");
	user_choose(KEYBOARD, "Resume");
	user_press(KEYBOARD, ACTION_CONFIRM);
	user_steer(KEYBOARD_WASD, DIR_DOWN);
	user_steer(PAD, DIR_UP);
	assert_int_equal(user_view()->board.looks[0], DIR_UP);
	assert_int_equal(user_view()->board.looks[1], DIR_DOWN);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(four_people_join_and_each_steers_only_their_own),
		USER_TEST(an_unplugged_pad_pauses_and_gets_its_seat_back),
		USER_TEST(a_pad_lost_between_rounds_holds_up_the_next),
		USER_TEST(each_rival_outlived_is_a_point_and_a_rematch_is_one_press),
		USER_TEST(the_deciding_moment_shows_who_hit_whom_and_a_button_skips_it),
		USER_TEST(teammates_share_their_points_whichever_way_they_sit),
		USER_TEST(a_team_of_one_wins_in_the_singular),
		USER_TEST(a_feast_is_one_round_against_the_clock_and_the_most_fruit_wins),
		USER_TEST(the_arenas_take_turns_and_a_shield_comes_back_each_round),
		USER_TEST(endless_lives_without_a_clock_leave_one_life_in_every_round),
		USER_TEST(friends_join_between_rounds_in_a_bots_seat_or_a_new_one),
		USER_TEST(no_one_player_ends_a_match_with_a_few_presses),
		USER_TEST(one_who_is_left_alone_may_leave_after_a_wait),
		USER_TEST(a_continued_match_keeps_its_points_its_seats_and_its_turn_of_arenas),
		USER_TEST(two_clear_a_garden_together_and_go_on_to_the_next),
		USER_TEST(every_garden_has_room_for_two),
		USER_TEST(a_tie_at_the_target_plays_on_but_not_for_ever),
		USER_TEST(bots_left_alone_soon_finish),
		USER_TEST(a_finger_joins_between_rounds_with_a_swipe_and_not_with_a_tap),
		USER_TEST(a_friend_who_tries_a_pad_too_early_takes_nobodys_snake),
		USER_TEST(each_new_arena_is_introduced_with_its_hint),
		USER_TEST(a_gardens_own_shields_stay_behind_and_a_handicap_goes_on),
		USER_TEST(in_a_continued_match_a_bot_minds_the_snake_of_whoever_has_yet_to_press),
		USER_TEST(in_a_continued_match_whoever_has_pressed_has_a_say_and_is_missed),
		USER_TEST(the_lobbys_garden_moves_on_with_those_who_clear_it),
		USER_TEST(a_lobby_left_on_the_furthest_garden_keeps_up_with_the_campaign),
		USER_TEST(in_a_continued_match_enter_from_someone_on_wasd_takes_their_own_seat),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
