/* The lobby, seats and matches, as a party meets them. */
#include "user.h"

#include "base/text.h"
#include "store/matches.h"

#include <stdlib.h>
#include <unistd.h>

#define STATE ".local/state/kmsnake"

/* Left alone, P1 hits the wall in step 3, P2 in step 5 and P3 in step 7; P4 lasts longer. */
static const char lanes[] = "name = Lanes\nlength = 2\nfoods = 1\n[map]\n"
			    "...>..#.......\n..............\n...>....#.....\n..............\n"
			    "...>......#...\n..............\n...>..........\n*.............\n";
static const int four[] = {PAD, OTHER_PAD, KEYBOARD, KEYBOARD_WASD};

static const struct view_seat *seat(int index)
{
	return &user_view()->seats[index];
}

static const char *heading(void)
{
	return user_view()->panel.heading;
}

static const char *points(void)
{
	static char text[64];
	text[0] = '\0';
	for (int i = 0; i < user_view()->seat_count; i++)
		TEXT_SET(text, "%s%s%d", text, i ? " " : "", seat(i)->points);
	return text;
}

static void press_button(int device)
{
	if (device == KEYBOARD_WASD)
		user_act((struct action){ACTION_KEY, .letter = 'E'}, KEYBOARD,
			 (struct view_target){-1, 0});
	else
		user_press(device, ACTION_CONFIRM);
}

static void open_lobby(const char *flags, int people)
{
	scratch_write(".local/share/kmsnake/levels/lanes.level", lanes);
	user_start(flags);
	user_choose(PAD, "Versus");
	for (int i = 0; i < people; i++)
		press_button(four[i]);
	user_wait(SECOND);
}

static void select_value(int device, const char *label, const char *value)
{
	user_focus(device, label);
	for (int presses = 0; strcmp(user_view()->panel.items[user_find(label)].value, value) != 0;
	     presses++) {
		assert_true(presses < 100);
		user_steer(device, DIR_RIGHT);
	}
}

static void get_ready(int people)
{
	user_focus(PAD, "Ready");
	for (int i = 0; i < people; i++)
		press_button(four[i]);
}

static void start(int people)
{
	get_ready(people);
	user_wait_for("countdown");
}

static void start_on_lanes(const char *game, int people)
{
	open_lobby("", people);
	select_value(PAD, "Game", game);
	select_value(PAD, "Arena", "Lanes");
	start(people);
}

static void play_next_round(void)
{
	user_choose(PAD, "Next round");
	user_wait_for_points();
}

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
	open_lobby("", 4);
	assert_string_equal(seat(3)->detail, "WASD + E");
	start(4);
	assert_true(user_view()->board.name_tags);
	for (int i = 0; i < 4; i++) {
		assert_int_equal(queued_turn(i), DIR_NONE);
		user_steer(four[i], sideways(i));
		assert_int_equal(queued_turn(i), sideways(i));
	}
}

TEST(a_double_press_starts_nothing_and_a_late_friend_holds_up_the_start)
{
	open_lobby("", 0);
	for (int i = 0; i < 3; i++) {
		press_button(PAD);
		user_wait(200 * MILLISECOND);
	}
	user_wait(10 * SECOND);
	assert_false(seat(0)->ready);
	press_button(PAD);
	press_button(PAD);
	user_wait(2500 * MILLISECOND);
	assert_string_equal(heading(), "Starting in 1");
	user_press(OTHER_PAD, ACTION_BUTTON);
	user_wait(10 * SECOND);
	assert_screen("lobby");
	press_button(OTHER_PAD);
	user_wait_for("countdown");
	assert_int_equal(user_view()->board.people, 2);
}

TEST(one_works_the_menu_while_another_gets_ready_and_a_change_asks_again)
{
	open_lobby("", 2);
	user_focus(PAD, "Bots");
	press_button(OTHER_PAD);
	assert_true(seat(1)->ready && !seat(2)->taken);
	press_button(PAD);
	assert_true(!seat(1)->ready && seat(2)->taken);
}

TEST(back_or_unplugging_leaves_the_lobby_seat_to_a_bot)
{
	open_lobby("", 2);
	press_button(OTHER_PAD);
	user_press(PAD, ACTION_BACK);
	user_wait(10 * SECOND);
	assert_string_equal(seat(1)->name, "Bot 2");
	ui_device_lost(box.host.ui, OTHER_PAD, box.now);
	assert_false(seat(0)->taken);
}

TEST(the_lobby_waits_for_a_coin_and_takes_one)
{
	open_lobby("--kiosk --coins 1", 2);
	get_ready(2);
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
	scratch_write(".local/share/kmsnake/levels/lanes.level", lanes);
	user_start("--kiosk");
	ui_set_controls(box.host.ui, CONTROLS_TOUCH_ONLY);
	user_tap("Versus");
	user_tap("Shields");
	for (int i = 0; i <= ARENA_LEVELS; i++)
		user_tap("Arena");
	user_tap("Join");
	user_tap("Ready");
	assert_false(seat(0)->ready);
	user_wait(SECOND);
	user_tap("Ready");
	user_wait_for("countdown");
	assert_string_equal(user_game()->level.name, "Lanes");
	assert_int_equal(seat(0)->shields, 1);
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

TEST(an_unplugged_pad_pauses_and_gets_its_seat_back)
{
	open_lobby("", 2);
	start(2);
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
	start_on_lanes("Survival", 2);
	user_wait_for_points();
	ui_device_lost(box.host.ui, OTHER_PAD, box.now);
	user_choose(PAD, "Next round");
	assert_screen("paused");
}

TEST(each_rival_outlived_is_a_point_and_a_rematch_is_one_press)
{
	start_on_lanes("Survival", 4);
	while (!seat(0)->out)
		user_wait(10 * MILLISECOND);
	assert_string_equal(points(), "0 1 1 1");
	assert_string_equal(seat(1)->detail, "Length 2");
	user_wait_for_points();
	assert_string_equal(heading(), "P4 wins the round");
	play_next_round();
	play_next_round();
	assert_screen("podium");
	assert_string_equal(heading(), "P4 wins the match!");
	assert_string_equal(points(), "0 3 6 9");
	assert_int_equal(seat(1)->place, 2);
	press_button(OTHER_PAD);
	assert_screen("countdown");
	assert_string_equal(points(), "0 0 0 0");
	assert_int_equal(user_traced("score-saved"), 0);
}

TEST(the_deciding_moment_shows_who_hit_whom_and_a_button_skips_it)
{
	start_on_lanes("Survival", 2);
	user_steer(PAD, DIR_DOWN);
	user_steer(OTHER_PAD, DIR_UP);
	user_wait_for("over");
	assert_string_equal(seat(0)->detail, "Hit P2");
	assert_int_equal(seat(1)->hit, 0);
	uint64_t position = game_checksum(user_game());
	int steps = user_traced("step");
	user_wait_for("moment");
	while (!seat(0)->out)
		user_wait(10 * MILLISECOND);
	assert_int_equal(game_checksum(user_game()), position);
	assert_string_equal(user_view()->invitation, "P1: Hit P2 · P2: Hit P1");
	assert_int_equal(user_traced("step"), steps);
	press_button(PAD);
	press_button(PAD);
	assert_screen("over");
	assert_string_equal(heading(), "A draw");
}

TEST(teammates_share_their_points_whichever_way_they_sit)
{
	start_on_lanes("Teams", 4);
	user_wait_for_points();
	assert_string_equal(heading(), "P3 + P4 win the round");
	assert_string_equal(points(), "0 0 2 2");
	assert_int_equal(user_view()->target, 6);

	open_lobby("", 4);
	select_value(PAD, "Game", "Teams");
	select_value(PAD, "Arena", "Lanes");
	select_value(PAD, "Team", "P1 + P3");
	start(4);
	user_wait_for_points();
	assert_string_equal(points(), "1 2 1 2");
	assert_int_equal(view_colour_of(user_game(), 2), view_colour_of(user_game(), 0));
	assert_int_equal(view_seat_at(user_view(), 1), 2);
}

TEST(a_feast_is_one_round_against_the_clock_and_the_most_fruit_wins)
{
	open_lobby("", 1);
	select_value(PAD, "Game", "Feast");
	select_value(PAD, "Bot skill", "Easy");
	start(1);
	assert_string_equal(user_view()->stats[0].value, "1:30");
	user_wait_for("playing");
	user_wait(60500 * MILLISECOND);
	assert_string_equal(user_view()->stats[0].value, "0:30");
	user_wait_for_points();
	assert_string_equal(heading(), "Bot 2 wins the match!");
	assert_int_equal(seat(1)->points, user_game()->snakes[1].eaten);
}

TEST(the_arenas_take_turns_and_a_shield_comes_back_each_round)
{
	char seen[1024] = "";
	open_lobby("", 2);
	select_value(OTHER_PAD, "Shields", "P2: 1");
	start(2);
	for (int round = 0; round < ARENA_LEVELS; round++) {
		assert_null(strstr(seen, user_game()->level.name));
		TEXT_APPEND(seen, " ", user_game()->level.name);
		assert_int_equal(seat(0)->shields * 10 + seat(1)->shields, 1);
		user_wait_for_points();
		press_button(PAD);
	}
}

TEST(endless_lives_without_a_clock_leave_one_life_in_every_round)
{
	open_lobby("--lives endless --goal 5", 2);
	start(2);
	assert_int_equal(user_game()->level.rules.lives, 1);
	user_wait_for_points();
	user_choose(PAD, "Next round");
	assert_int_equal(user_game()->level.rules.lives, 1);
}

TEST(only_open_levels_with_room_are_offered)
{
	scratch_write(".local/share/kmsnake/levels/cell.level", "name = Cell\n[map]\n..>.\n####\n");
	open_lobby("", 4);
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

TEST(friends_join_between_rounds_in_a_bots_seat_or_a_new_one)
{
	start_on_lanes("Survival", 1);
	user_wait_for_points();
	press_button(OTHER_PAD);
	press_button(OTHER_PAD);
	assert_string_equal(seat(1)->name, "P2");
	press_button(KEYBOARD);
	assert_string_equal(points(), "0 1 0");
	user_press(KEYBOARD, ACTION_BACK);
	assert_string_equal(points(), "0 1");
	press_button(KEYBOARD_WASD);
	user_wait(SECOND);
	play_next_round();
	assert_string_equal(points(), "0 2 2");
	assert_int_equal(user_view()->target, 6);
	play_next_round();
	play_next_round();
	assert_string_equal(heading(), "P3 wins the match!");
	struct match_record record = {0};
	struct error error;
	assert_true(match_load_file(&record, scratch_path(STATE "/matches/1.match"), &error));
	assert_true(match_record_verify(&record, NULL, &error));
	match_record_finish(&record);
}

TEST(no_one_player_ends_a_match_with_a_few_presses)
{
	start_on_lanes("Survival", 2);
	user_wait_for_points();
	user_choose(PAD, "Next round");
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "End match");
	user_wait(SECOND);
	user_steer(PAD, DIR_DOWN);
	user_tap("End match");
	press_button(PAD);
	assert_screen("question");
	user_choose(OTHER_PAD, "Keep playing");
	assert_screen("paused");

	user_choose(PAD, "End match");
	user_wait(SECOND);
	user_choose(OTHER_PAD, "End match");
	assert_screen("podium");
	assert_string_equal(points(), "0 1");
}

TEST(one_who_is_left_alone_may_leave_after_a_wait)
{
	start_on_lanes("Survival", 2);
	user_wait_for_points();
	user_choose(PAD, "Main menu");
	user_wait(10 * SECOND);
	user_choose(PAD, "Main menu");
	assert_screen("title");
}

TEST(changing_players_keeps_the_seats_and_their_shields)
{
	open_lobby("", 3);
	select_value(KEYBOARD, "Shields", "P3: 2");
	start(3);
	user_press(PAD, ACTION_PAUSE);
	user_choose(PAD, "End match");
	user_wait(SECOND);
	user_choose(KEYBOARD, "End match");
	assert_screen("lobby");
	assert_string_equal(seat(2)->detail, "Arrows");
	assert_int_equal(seat(2)->shields, 2);

	start_on_lanes("Survival", 2);
	user_wait_for_points();
	play_next_round();
	play_next_round();
	user_choose(PAD, "Change players");
	assert_true(seat(0)->taken && !seat(0)->ready);
	assert_string_equal(seat(1)->detail, "Gamepad");
}

TEST(a_continued_match_keeps_its_points_its_seats_and_its_turn_of_arenas)
{
	char first[LEVEL_NAME_SIZE], second[LEVEL_NAME_SIZE], earned[64];
	open_lobby("", 2);
	select_value(OTHER_PAD, "Shields", "P2: 3");
	start(2);
	TEXT_SET(first, "%s", user_game()->level.name);
	user_wait_for_points();
	TEXT_SET(earned, "%s", points());
	assert_string_equal(earned, "0 1");
	user_start("");
	user_choose(PAD, "Continue");
	TEXT_SET(second, "%s", user_game()->level.name);
	assert_string_not_equal(second, first);
	assert_string_equal(points(), earned);
	user_choose(OTHER_PAD, "Resume");
	user_steer(OTHER_PAD, sideways(1));
	assert_int_equal(queued_turn(1), sideways(1));
	user_wait_for_points();
	user_choose(PAD, "Next round");
	assert_string_not_equal(user_game()->level.name, second);
	assert_int_equal(seat(1)->shields, 3);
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
				user_steer(four[i], turn);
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
	open_lobby("--kiosk --venue home --coins 1", 1);
	user_insert_coin();
	select_value(PAD, "Game", "Campaign");
	get_ready(1);
	assert_string_equal(user_view()->panel.lines[0], "The campaign is for two players");
	press_button(OTHER_PAD);
	user_wait(SECOND);
	start(2);
	user_wait_for("playing");
	user_start("--kiosk --venue home --coins 1");
	user_choose(PAD, "Continue");
	user_choose(PAD, "Resume");
	play_together();
	assert_string_equal(heading(), "Level cleared!");
	assert_true(seat(0)->points && seat(1)->points);
	user_choose(PAD, "Next garden");
	assert_screen("countdown");
	assert_int_equal(user_game()->level.rules.teams, TEAMS_TOGETHER);
	user_wait_for_points();
	assert_string_equal(heading(), "Game over");
	assert_int_equal(user_traced("score-saved"), 0);
	user_stop();
	assert_contains(scratch_read(scratch_path(STATE "/choices")), "cleared = 1");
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

TEST(a_match_is_saved_and_watched_to_its_podium)
{
	start_on_lanes("Survival", 4);
	user_wait_for_points();
	play_next_round();
	play_next_round();
	open_lobby("", 1);
	user_choose(PAD, "Recent matches");
	user_choose(PAD, "P4 · 0–3–6–9");
	assert_screen("replay");
	ui_device_lost(box.host.ui, PAD, box.now);
	user_wait(30 * SECOND);
	assert_int_equal(user_traced("end"), 2 * 3);
	assert_int_equal(user_view()->seating, SEATING_PODIUM);
	assert_string_equal(points(), "0 3 6 9");
	user_choose(PAD, "Stop watching");

	char *text = scratch_read(scratch_path(STATE "/matches/1.match"));
	strstr(text, "earned = 1")[strlen("earned = ")] = '3';
	scratch_write(STATE "/matches/1.match", text);
	user_choose(PAD, "P4");
	assert_screen("matches");
	assert_contains(user_view()->notice, "round 1: the moves earn seat 2 1 points, not 3");
	user_choose(PAD, "Back");
	assert_false(seat(0)->taken);
}

TEST(only_the_latest_matches_are_kept_and_the_owners_copies_stay)
{
	struct error error;
	int numbers[MATCHES_KEPT + 1];
	scratch_write(STATE "/matches/1-final.match", "");
	for (int i = 0; i < MATCHES_KEPT + 2; i++)
		assert_true(matches_add(scratch_path(STATE), "", MATCHES_KEPT, &error));
	assert_int_equal(matches_list(scratch_path(STATE), numbers, MATCHES_KEPT + 1, &error),
			 MATCHES_KEPT);
	assert_int_equal(numbers[MATCHES_KEPT - 1], 3);
	assert_int_equal(access(scratch_path(STATE "/matches/1-final.match"), F_OK), 0);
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
	while (!seat(0)->out)
		user_wait(10 * MILLISECOND);
	user_wait(5 * SECOND);
	assert_int_equal(user_traced("end"), 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(four_people_join_and_each_steers_only_their_own),
		USER_TEST(a_double_press_starts_nothing_and_a_late_friend_holds_up_the_start),
		USER_TEST(one_works_the_menu_while_another_gets_ready_and_a_change_asks_again),
		USER_TEST(back_or_unplugging_leaves_the_lobby_seat_to_a_bot),
		USER_TEST(the_lobby_waits_for_a_coin_and_takes_one),
		USER_TEST(a_finger_alone_plays_a_match_in_public_and_its_choices_go_with_it),
		USER_TEST(an_unplugged_pad_pauses_and_gets_its_seat_back),
		USER_TEST(a_pad_lost_between_rounds_holds_up_the_next),
		USER_TEST(each_rival_outlived_is_a_point_and_a_rematch_is_one_press),
		USER_TEST(the_deciding_moment_shows_who_hit_whom_and_a_button_skips_it),
		USER_TEST(teammates_share_their_points_whichever_way_they_sit),
		USER_TEST(a_feast_is_one_round_against_the_clock_and_the_most_fruit_wins),
		USER_TEST(the_arenas_take_turns_and_a_shield_comes_back_each_round),
		USER_TEST(endless_lives_without_a_clock_leave_one_life_in_every_round),
		USER_TEST(only_open_levels_with_room_are_offered),
		USER_TEST(friends_join_between_rounds_in_a_bots_seat_or_a_new_one),
		USER_TEST(no_one_player_ends_a_match_with_a_few_presses),
		USER_TEST(one_who_is_left_alone_may_leave_after_a_wait),
		USER_TEST(changing_players_keeps_the_seats_and_their_shields),
		USER_TEST(a_continued_match_keeps_its_points_its_seats_and_its_turn_of_arenas),
		USER_TEST(two_clear_a_garden_together_and_go_on_to_the_next),
		USER_TEST(every_garden_has_room_for_two),
		USER_TEST(a_match_is_saved_and_watched_to_its_podium),
		USER_TEST(only_the_latest_matches_are_kept_and_the_owners_copies_stay),
		USER_TEST(a_tie_at_the_target_plays_on_but_not_for_ever),
		USER_TEST(bots_left_alone_soon_finish),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
