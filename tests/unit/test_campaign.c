/* The gardens and their map, stars and ghosts; Rush, the daily level, and levels that lead on. */
#include "user.h"

#include "base/text.h"

#include <stdlib.h>

#define STATE ".local/state/kmsnake/"

static const char *value_of(const char *label)
{
	assert_true(user_find(label) >= 0);
	return user_view()->panel.items[user_find(label)].value;
}

static const struct view_stat *stat_of(const char *label)
{
	for (int i = 0; i < VIEW_STATS_MAX; i++)
		if (!strcmp(user_view()->stats[i].label, label))
			return &user_view()->stats[i];
	fail_msg("no card for %s", label);
	return NULL;
}

static void start_having_cleared(int gardens)
{
	char text[64];
	snprintf(text, sizeof(text), "kmsnake-choices = 1\ngardens-cleared = %d\n", gardens);
	scratch_write(STATE "choices", text);
	user_start("--seed random");
	user_choose(PAD, "More games");
	user_choose(PAD, "Campaign");
}

static void wait_for_step(uint32_t step)
{
	const struct game *game = user_game();
	while (game->step < step)
		user_wait(20 * MILLISECOND);
}

/* Goes round in a small circle first, and returns the steps of the clear. */
static uint32_t clear_after_laps(int laps)
{
	for (int i = 0; i < 4 * laps; i++) {
		user_steer(PAD, direction_turned(snake_heading(&user_game()->snakes[0]), 1));
		wait_for_step((uint32_t)i + 1);
	}
	user_play_until(PAD, INT32_MAX);
	user_wait(SECOND);
	assert_int_equal(user_game()->outcome, OUTCOME_WON);
	return user_game()->step;
}

static void play_again(void)
{
	user_choose(PAD, "Play again");
}

TEST(fewer_steps_earn_more_stars_and_a_higher_place)
{
	start_having_cleared(0);
	user_choose(PAD, "Play");
	assert_string_equal(user_view()->panel.lines[0], user_game()->level.hint);
	assert_int_equal(stat_of("Lives")->emblem.count, 3);
	assert_int_equal(atoi(stat_of("Steps")->value + strlen("0 / ")),
			 user_game()->level.rules.par * 115 / 100);
	uint32_t slow = clear_after_laps(user_game()->level.rules.par / 5);
	assert_int_equal(user_view()->panel.award.count, 1);
	assert_contains(user_view()->panel.lines[1], "Next star");
	user_choose(PAD, "Map");
	assert_true(user_view()->map.chosen == 2 && user_view()->map.stars[0] == 1);

	user_steer(PAD, DIR_LEFT);
	user_choose(PAD, "Play");
	uint32_t quick = clear_after_laps(0);
	assert_int_equal(user_view()->panel.award.count, 3);
	assert_contains(user_view()->panel.lines[0], "new record");
	assert_true(quick < slow && user_best("garden-01").steps == quick);
	user_choose(PAD, "Next garden");
	assert_screen("ready");

	user_start("");
	user_choose(PAD, "More games");
	assert_string_equal(value_of("Campaign"), "Garden 2 / 36");
	user_choose(PAD, "Campaign");
	assert_string_equal(user_view()->map.total, "3 / 108");
}

TEST(the_ghost_retraces_the_best_clear_on_the_same_seed)
{
	static int heads[2000];
	start_having_cleared(0);
	user_choose(PAD, "Play");
	assert_null(user_view()->board.ghost);
	const struct game *game = user_game();
	struct pilot *pilot = pilot_create(game, 0, SKILL_HARD);
	for (; !game->outcome; heads[game->step] = snake_head(&game->snakes[0])) {
		uint32_t step = game->step;
		user_steer(PAD, pilot_choose(pilot, game));
		wait_for_step(step + 1);
	}
	pilot_destroy(pilot);
	user_wait(SECOND);
	play_again();
	for (int turn = 0; turn < 100; turn++) {
		user_steer(PAD, direction_turned(snake_heading(&game->snakes[0]), 1));
		wait_for_step(game->step + 1);
		for (int ahead = 0; ahead < 2; ahead++) {
			const struct view_board *board =
				&ui_view(box.host.ui, box.now + ahead * SECOND / 4)->board;
			assert_int_equal(board->ghost->step, board->game->step);
			assert_int_equal(snake_head(&board->ghost->snakes[0]),
					 heads[board->game->step]);
		}
	}
	assert_int_equal(stat_of("Ghost")->tone, STAT_URGENT);
	user_start("--seed random");
	user_choose(PAD, "Continue");
	assert_int_equal(user_view()->board.ghost->step, 100);
	user_choose(PAD, "Restart");
	assert_int_equal(user_view()->board.ghost->step, 0);
	user_start("--level garden-01 --seed 2");
	assert_null(user_view()->board.ghost);
}

TEST(a_failed_garden_is_no_record_and_no_score)
{
	user_start("--level garden-01");
	user_play_until(PAD, 3);
	user_wait_for("over");
	user_wait(SECOND);
	assert_screen("over");
	assert_contains(user_view()->panel.lines[0], "You hit");
	assert_int_equal(user_traced("score-saved"), 0);
	assert_int_equal(user_find("Next garden"), -1);
}

static void tap_garden(int garden)
{
	user_act((struct action){.kind = ACTION_TAP}, SCREEN,
		 (struct view_target){VIEW_ITEMS_MAX + garden - 1, 0});
}

TEST(directions_and_taps_move_over_the_map)
{
	static const struct {
		enum direction way;
		int garden, focus;
	} moves[] = {{DIR_UP, 12, 0},	{DIR_UP, 1, 0},	   {DIR_RIGHT, 2, 0}, {DIR_DOWN, 11, 0},
		     {DIR_LEFT, 12, 0}, {DIR_LEFT, 12, 2}, {DIR_UP, 12, 1},   {DIR_LEFT, 12, 0},
		     {DIR_DOWN, 13, 0}, {DIR_RIGHT, 14, 0}};
	start_having_cleared(12);
	for (size_t i = 0; i < sizeof(moves) / sizeof(moves[0]); i++) {
		user_steer(PAD, moves[i].way);
		assert_int_equal(user_view()->map.chosen, moves[i].garden);
		assert_int_equal(user_view()->panel.focus, moves[i].focus);
	}
	user_choose(PAD, "Locked");
	assert_screen("campaign");
	tap_garden(7);
	assert_screen("campaign");
	tap_garden(7);
	assert_string_equal(user_view()->caption, "The Knot Garden");
	user_press(PAD, ACTION_BACK);
	assert_int_equal(user_view()->map.chosen, 7);
}

TEST(two_players_start_from_the_map_on_the_garden_chosen_unless_it_is_locked)
{
	start_having_cleared(3);
	tap_garden(9);
	user_tap("Two players");
	assert_screen("campaign");
	assert_contains(user_view()->notice, "Clear the gardens before it");
	tap_garden(2);
	user_tap("Two players");
	assert_screen("lobby");
	for (int press = 0; press < 2; press++) { /* to join, and to be ready */
		user_press(PAD, ACTION_CONFIRM);
		user_press(OTHER_PAD, ACTION_CONFIRM);
		user_wait(SECOND);
	}
	user_wait_for("playing");
	assert_true(user_game()->snake_count == 2 && game_has_one_side(user_game()));
	assert_string_equal(user_game()->level.name, "Stepping Stones");
}

TEST(the_last_garden_is_celebrated_and_the_menu_says_so)
{
	start_having_cleared(CAMPAIGN_LEVELS - 1);
	user_choose(PAD, "Play");
	clear_after_laps(0);
	assert_string_equal(user_view()->panel.heading, "Campaign complete!");
	user_press(PAD, ACTION_CONFIRM);
	assert_screen("campaign");
	assert_true(user_view()->board.won_at);
	user_start("");
	user_choose(PAD, "More games");
	assert_contains(value_of("Campaign"), "Complete!");
}

/* The scores were written by 1.0.0: garden 1 cleared and failed, and garden 2 cleared at Fast. */
TEST(the_first_versions_clears_show_and_earn_their_stars)
{
	scratch_copy_scores("tests/fixtures/gardens-1.0.0");
	start_having_cleared(3);
	assert_memory_equal(user_view()->map.stars, ((int8_t[]){3, 3, 1, 0}), 4);
	tap_garden(1);
	assert_contains(user_view()->panel.lines[0], "Best 295");
	assert_contains(scratch_read(scratch_path(STATE "choices")), "stars = 331");

	user_start("--level garden-01");
	user_press(PAD, ACTION_BACK);
	user_choose(PAD, "High scores");
	assert_string_equal(value_of("1.  AMY · old rules"), "295 steps");
	assert_string_equal(value_of("2.  BOB · old rules"), "9");
	user_choose(PAD, "1.  AMY");
	assert_screen("replay");
}

TEST(rush_shows_its_clock_and_ends_on_time)
{
	user_start("--time 12 --no-initials");
	user_choose(PAD, "More games");
	user_choose(PAD, "Rush");
	assert_string_equal(stat_of("Time")->value, "0:12");
	assert_string_equal(stat_of("Combo")->value, "×1");
	user_play_until(PAD, INT32_MAX);
	user_wait(SECOND);
	assert_string_equal(user_view()->panel.heading, "Time's up!");
	assert_string_equal(stat_of("Time")->value, "0:00");
	assert_contains(user_view()->panel.lines[0], "new record");
}

TEST(a_crash_is_no_clear_where_food_earns_nothing)
{
	user_start("--level pocket --goal 5 --points 0");
	user_press(PAD, ACTION_CONFIRM);
	user_wait_for("over");
	user_wait(2 * SECOND);
	assert_string_equal(user_view()->panel.lines[0], "You hit the edge");
}

TEST(poison_is_named_as_the_cause)
{
	user_start("--level endless --size 12x12 --twists poison --points 0");
	const struct game *game = user_game();
	while (!game->outcome) {
		struct point head = level_point(&game->level, snake_head(&game->snakes[0]));
		struct point aim = level_point(&game->level, game_item(game, ITEM_POISON).cell);
		uint32_t step = game->step;
		assert_true(step < 100);
		user_steer(PAD, head.x == aim.x ? DIR_DOWN : DIR_RIGHT);
		wait_for_step(step + 1);
	}
	user_wait(SECOND);
	assert_string_equal(user_view()->panel.lines[0], "You ate poison");
}

static int days_before(int date, int days)
{
	time_t time = (time_t)(date_day_number(date) - days) * 24 * 3600;
	const struct tm *day = gmtime(&time);
	return (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday;
}

TEST(the_daily_gives_medals_and_its_streak_needs_every_day)
{
	static const char *const after[] = {"4 days in a row", "5 days in a row", "1 day in a row"};
	user_start("--level daily");
	const struct level level = user_game()->level;
	assert_string_equal(user_view()->panel.heading, daily_twist_name(&level));
	for (int gap = 0; gap < 3; gap++) {
		char text[128];
		user_stop();
		snprintf(text, sizeof(text),
			 "kmsnake-choices = 2\ndaily-date = %d\ndaily-streak = 4\n",
			 days_before(level.daily.date, gap));
		scratch_write(STATE "choices", text);
		user_start("--no-initials");
		user_choose(PAD, "More games");
		assert_string_equal(value_of("Daily"),
				    gap < 2 ? after[0] : daily_twist_name(&level));
		user_choose(PAD, "Daily");
		user_play_until(PAD, gap ? 1 : daily_medal_score(&level, MEDAL_BRONZE));
		assert_non_null(stat_of(gap ? "Bronze" : "Score"));
		if (!gap) {
			user_wait_for("over");
			user_wait(SECOND);
			assert_int_equal(user_view()->panel.award.kind, EMBLEM_MEDAL);
		}
		user_start("");
		user_choose(PAD, "More games");
		assert_string_equal(value_of("Daily"), after[gap]);
		assert_true(user_view()->panel.items[user_find("Daily")].emblem.count >=
			    MEDAL_BRONZE);
	}
}

static void start_daily_on(int day)
{
	user_start("");
	user_set_clock(1798891200 + day * 24 * 3600, true);
	user_choose(PAD, "More games");
}

static void crash_and_leave(void)
{
	const struct game *game = user_game();
	while (!game->outcome) {
		user_steer(PAD, (snake_heading(&game->snakes[0]) + 1) % 4);
		wait_for_step(game->step + 1);
	}
	user_wait(2 * SECOND);
	user_choose(PAD, "Main menu");
}

TEST(a_streak_outlasts_an_old_daily_that_is_continued_but_not_a_clock_put_back)
{
	scratch_write(STATE "choices", "kmsnake-choices = 2\ninitials = AMY\n");
	for (int day = 0; day < 3; day++) {
		start_daily_on(day);
		user_choose(PAD, "Daily");
		user_play_until(PAD, 100); /* long enough to bite itself */
		if (day)		   /* the first stays unfinished */
			crash_and_leave();
	}
	user_choose(PAD, "Continue");
	user_choose(PAD, "Resume");
	crash_and_leave();
	user_choose(PAD, "More games");
	assert_string_equal(value_of("Daily"), "3 days in a row");

	start_daily_on(0);
	user_choose(PAD, "Daily");
	user_play_until(PAD, 1);
	start_daily_on(0);
	assert_string_equal(value_of("Daily"), "1 day in a row");
}

TEST(after_midnight_another_go_at_the_daily_is_the_new_days)
{
	scratch_write(STATE "choices", "kmsnake-choices = 2\ninitials = AMY\n");
	start_daily_on(0);
	user_choose(PAD, "Daily");
	user_play_until(PAD, 1);
	user_wait_for("over");
	user_wait(24 * 3600 * SECOND);
	play_again();
	assert_int_equal(user_game()->level.daily.date, 20270103);
	user_wait_for("playing");
	user_press(PAD, ACTION_PAUSE);
	user_wait(24 * 3600 * SECOND);
	user_choose(PAD, "Restart");
	assert_int_equal(user_game()->level.daily.date, 20270104);
	assert_int_equal(user_game()->seed, user_game()->level.daily.seed);
}

TEST(more_games_turns_to_the_new_daily_at_midnight)
{
	start_daily_on(0);
	user_choose(PAD, "Daily");
	user_play_until(PAD, daily_medal_score(&user_game()->level, MEDAL_BRONZE));
	start_daily_on(0);
	user_focus(PAD, "Daily");
	assert_true(user_view()->panel.items[user_find("Daily")].emblem.count);
	user_wait(13 * 3600 * SECOND);
	assert_int_equal(user_view()->panel.items[user_find("Daily")].emblem.count, MEDAL_NONE);
	assert_int_equal(user_game()->level.daily.date, 20270103);
}

TEST(a_level_file_leads_on_to_the_next_and_play_follows)
{
	scratch_write(".local/share/kmsnake/levels/1.level", "goal = 1\n[map]\n..>.*\n.....\n");
	scratch_write(".local/share/kmsnake/levels/2.level", "goal = 1\n[map]\n..>*.\n.....\n");
	user_start("");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Level");
	user_steer(PAD, DIR_UP);
	user_steer(PAD, DIR_UP);
	user_choose(PAD, "1");
	clear_after_laps(0);
	user_choose(PAD, "Next level");
	assert_string_equal(user_view()->caption, "2");
	clear_after_laps(0);
	user_tap("Skip");
	assert_int_equal(user_find("Next level"), -1);
	user_start("");
	assert_string_equal(value_of("Play"), "2");
}

TEST(a_timed_goal_allows_as_many_steps_at_any_pace)
{
	scratch_write(STATE "choices", "kmsnake-choices = 1\npace = slow\nlevel = timed\n");
	scratch_write(".local/share/kmsnake/levels/timed.level", "goal = 9\ntime = 50\n");
	user_start("");
	user_choose(PAD, "Play");
	assert_string_equal(stat_of("Time")->value, "1:10");
	user_press(PAD, ACTION_BACK);
	user_choose(PAD, "More games");
	user_choose(PAD, "Rush");
	assert_string_equal(stat_of("Time")->value, "3:00");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(fewer_steps_earn_more_stars_and_a_higher_place),
		USER_TEST(the_ghost_retraces_the_best_clear_on_the_same_seed),
		USER_TEST(a_failed_garden_is_no_record_and_no_score),
		USER_TEST(directions_and_taps_move_over_the_map),
		USER_TEST(two_players_start_from_the_map_on_the_garden_chosen_unless_it_is_locked),
		USER_TEST(the_last_garden_is_celebrated_and_the_menu_says_so),
		USER_TEST(the_first_versions_clears_show_and_earn_their_stars),
		USER_TEST(rush_shows_its_clock_and_ends_on_time),
		USER_TEST(a_crash_is_no_clear_where_food_earns_nothing),
		USER_TEST(poison_is_named_as_the_cause),
		USER_TEST(the_daily_gives_medals_and_its_streak_needs_every_day),
		USER_TEST(
			a_streak_outlasts_an_old_daily_that_is_continued_but_not_a_clock_put_back),
		USER_TEST(a_level_file_leads_on_to_the_next_and_play_follows),
		USER_TEST(a_timed_goal_allows_as_many_steps_at_any_pace),
		USER_TEST(after_midnight_another_go_at_the_daily_is_the_new_days),
		USER_TEST(more_games_turns_to_the_new_daily_at_midnight),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
