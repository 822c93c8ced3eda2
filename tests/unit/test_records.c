/* Tournaments, fresh tables, counts by day, and the owner's screens for them. */
#include "user.h"

#include "base/text.h"
#include "game/level_text.h"
#include "store/old_tables.h"
#include "ui/screens/screens.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#define STATE ".local/state/kmsnake"
#define DAY INT64_C(86400)

static const int64_t saturday = 1798891200; /* 2027-01-02 12:00 UTC */

/* Going straight on earns 210 points in 22 steps of half a second. */
static struct level *corridor(void)
{
	static const char text[] =
		"length = 1\nfoods = 20\nspeed = 500\n[map]\n>********************.\n#";
	static struct level level;
	scratch_write(".local/share/kmsnake/levels/corridor.level", text);
	assert_true(level_parse(&level, "corridor", text, strlen(text), &(struct error){0}));
	return &level;
}

static void start(const char *flags)
{
	char all[256];
	corridor();
	TEXT_SET(all, "--level corridor %s", flags);
	user_start(all);
	user_press(PAD, ACTION_BACK);
	assert_screen("title");
}

static void begin_game(void)
{
	user_choose(PAD, "Play");
	user_press(PAD, ACTION_CONFIRM);
	user_wait_for("playing");
}

static void leave_game(void)
{
	user_wait_for("over");
	user_wait(2 * SECOND);
	if (user_find("Done") >= 0)
		user_tap("Done");
	user_choose(PAD, "Main menu");
}

static void play_game(void)
{
	begin_game();
	leave_game();
}

static void store_game(const struct level *level, int foods, int number)
{
	static struct game game;
	static struct replay replay;
	char table[SCORE_ID_SIZE], path[128];
	assert_true(game_init(&game, level, level->tournament.seed, 1));
	while (game.eaten < foods)
		game_step(&game, (enum direction[]){DIR_NONE});
	replay_seal(&replay, &game);
	replay.played_at = number;
	TEXT_SET(replay.initials, "%03d", number);
	table_name(table, level);
	TEXT_SET(path, STATE "/scores/%s/%010d.replay", table, number);
	char *text = replay_print(&replay);
	scratch_write(path, text);
	free(text);
}

static void add_to_summary(void *context, const struct score_entry *entry)
{
	char item[64];
	TEXT_SET(item, "%s%d:%s=%d", entry->table->is_tournament ? "t" : "", entry->table->id.old,
		 entry->score.initials, entry->score.points);
	text_append(context, 4096, " ", item);
}

/* All that is on disk, each as SET:INITIALS=POINTS. */
static const char *stored(void)
{
	static char text[4096];
	text[0] = '\0';
	assert_true(scores_visit(scratch_path(STATE), add_to_summary, text, &(struct error){0}));
	return text;
}

/* Each day as DATE:GAMES/SECONDS/COINS. */
static const char *counted(void)
{
	static char text[256];
	struct day_list list;
	text[0] = '\0';
	assert_true(counts_load(&list, scratch_path(STATE), &(struct error){0}));
	for (const struct day_counts *day = list.days; day < list.days + list.count; day++) {
		char item[64];
		TEXT_SET(item, "%d:%d/%d/%d", day->date, day->games, day->seconds, day->coins);
		TEXT_APPEND(text, " ", item);
	}
	free(list.days);
	return text;
}

/* It is the first member of the ui. */
static struct session *session(void)
{
	return (struct session *)box.host.ui;
}

static void drop_coin(void)
{
	session()->host.count_coin(session()->host.context);
	user_wait(0);
}

static const char *focused_label(void)
{
	return user_view()->panel.items[user_view()->panel.focus].label;
}

TEST(a_tournament_is_one_level_on_one_seed_with_a_table_of_its_own)
{
	scratch_write(STATE "/choices", "kmsnake-choices = 1\npace = wild\nwalls = wrap\n");
	start("--tournament --seed 7 --players 2");
	assert_true(user_find("Campaign") < 0 && user_find("Daily") < 0 && user_find("Versus") < 0);
	user_choose(PAD, "Options");
	assert_true(user_find("Level") < 0 && user_find("Speed") < 0 && user_find("Walls") < 0);
	user_choose(PAD, "Back");
	for (int i = 0; i < 2; i++) {
		begin_game();
		assert_int_equal(user_game()->seed, 7);
		assert_int_equal(user_game()->snake_count, 1);
		leave_game();
	}
	assert_string_equal(stored(), "t0:AAA=210 t0:AAA=210");
	static const char *const others[] = {"--seed 7", "--tournament --seed 8"};
	for (int i = 0; i < COUNT_OF(others); i++) {
		start(others[i]);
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
	start("");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
	user_choose(PAD, "Scores and tournament");
	user_choose(PAD, "Tournament");
	while (strcmp(ui_screen_name(box.host.ui), "title") != 0)
		user_choose(PAD, "Back");
	play_game();
	assert_string_equal(stored(), "t0:AAA=210");
}

TEST(a_tournament_has_100_places_which_scroll)
{
	struct level *level = corridor();
	level->tournament.is_on = true;
	for (int number = 1; number <= 100; number++)
		store_game(level, number <= 56 ? 21 : 3, number);
	start("--tournament");
	play_game();
	user_choose(PAD, "High scores");
	assert_string_equal(focused_label(), "57.  AAA");
	for (int place = 58; place <= 100; place++) {
		char label[16];
		user_steer(PAD, DIR_DOWN);
		TEXT_SET(label, "%d.  %03d", place, place - 1);
		assert_string_equal(focused_label(), label);
	}
	user_steer(PAD, DIR_LEFT);
	assert_string_equal(focused_label(), "90.  089");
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
	assert_null(strstr(stored(), ":100="));
}

TEST(periods_begin_at_midnight_on_monday_and_on_the_first)
{
	assert_int_equal(periods_between(RESET_DAILY, 20261231, 20270101), 1);
	assert_int_equal(periods_between(RESET_DAILY, 20280228, 20280301), 2);
	assert_int_equal(periods_between(RESET_WEEKLY, 20261228, 20270103), 0);
	assert_int_equal(periods_between(RESET_WEEKLY, 20270103, 20270104), 1);
	assert_int_equal(periods_between(RESET_MONTHLY, 20270101, 20270131), 0);
	assert_int_equal(periods_between(RESET_MONTHLY, 20270101, 20261231), -1);
}

static void look_at_scores_on(int64_t time, bool is_trusted)
{
	user_set_clock(time, is_trusted);
	user_choose(PAD, "High scores");
	user_choose(PAD, "Back");
}

static void restart_with_game(int number)
{
	user_stop();
	store_game(corridor(), number, number);
	start("--scores-reset weekly");
}

TEST(tables_start_afresh_once_a_period_and_no_jump_of_the_clock_loses_any)
{
	restart_with_game(1);
	look_at_scores_on(saturday, true);
	look_at_scores_on(saturday + DAY, true);
	look_at_scores_on(saturday + 99 * DAY, false);
	assert_string_equal(stored(), "0:001=10");
	start("--scores-reset weekly");
	look_at_scores_on(saturday + 2 * DAY, true);
	assert_string_equal(stored(), "1:001=10");

	restart_with_game(2);
	look_at_scores_on(saturday + 9999 * DAY, true);
	restart_with_game(3);
	look_at_scores_on(saturday + 3 * DAY, true);
	assert_string_equal(stored(), "0:003=30 2:002=20 1:001=10");
	look_at_scores_on(saturday + 9 * DAY, true);
	look_at_scores_on(saturday + 16 * DAY, true);
	assert_string_equal(stored(), "3:003=30 2:002=20 1:001=10");
	assert_int_equal(tables_began(scratch_path(STATE), 3), 20270105);
}

TEST(a_game_across_midnight_is_the_first_of_the_new_day)
{
	for (int number = 1; number <= 10; number++)
		store_game(corridor(), 21, number);
	start("--scores-reset daily");
	user_set_clock(saturday + DAY / 2 - 8, true);
	play_game();
	assert_contains(stored(), "0:AAA=210 1:001=210");
	assert_contains(stored(), "1:010=210");
}

/* On a thread, where it may wait for the disk. */
static void *start_fresh(void *state_dir)
{
	tables_start_fresh(state_dir, &(struct error){0});
	return NULL;
}

TEST(initials_follow_a_score_that_another_copy_has_put_away)
{
	start("");
	begin_game();
	user_wait_for("initials");
	pthread_t other;
	assert_int_equal(pthread_create(&other, NULL, start_fresh, scratch_path(STATE)), 0);
	pthread_join(other, NULL);
	user_tap("Done");
	assert_string_equal(stored(), "1:AAA=210");
}

TEST(peoples_games_and_coins_are_counted_by_day_and_never_during_play)
{
	start("");
	drop_coin();
	assert_string_equal(counted(), "0:0/0/1");
	user_set_clock(saturday, true);
	begin_game();
	user_wait(3 * SECOND);
	drop_coin();
	user_wait(SECOND);
	assert_string_equal(counted(), "0:0/0/1");
	user_press(PAD, ACTION_PAUSE);
	user_wait(30 * SECOND);
	user_choose(PAD, "Resume");
	leave_game();
	assert_string_equal(counted(), "0:0/0/1 20270102:1/11/1");

	user_choose(PAD, "High scores");
	user_choose(PAD, "1.");
	user_wait_for("scores");
	user_choose(PAD, "Back");
	user_wait(120 * SECOND);
	user_start("--level corridor --autopilot");
	user_wait(60 * SECOND);
	user_stop();
	assert_string_equal(counted(), "0:0/0/1 20270102:1/11/1");
}

TEST(a_game_that_is_left_and_continued_counts_once)
{
	start("");
	begin_game();
	user_wait(3600 * MILLISECOND); /* eight steps: each part is rounded to whole seconds */
	start("");
	user_choose(PAD, "Continue");
	user_choose(PAD, "Resume");
	leave_game();
	assert_string_equal(counted(), "0:1/11/0");
}

TEST(counts_wait_in_memory_for_a_disk_that_fails)
{
	const char *blocker = scratch_write(STATE "/counts", "a file where the folder should be");
	start("");
	for (int day = 0; day < UNWRITTEN_DAYS_MAX + 3; day++) {
		user_set_clock(saturday + day * DAY, true);
		drop_coin();
	}
	assert_int_equal(unlink(blocker), 0);
	user_stop();
	struct day_list list;
	struct day_counts total = {0};
	assert_true(counts_load(&list, scratch_path(STATE), &(struct error){0}));
	for (int i = 0; i < list.count; i++)
		day_counts_add(&total, &list.days[i]);
	assert_int_equal(total.coins, UNWRITTEN_DAYS_MAX + 3);
	assert_int_equal(list.count, UNWRITTEN_DAYS_MAX + 1);
	free(list.days);
}

static void *add_coins(void *state_dir)
{
	for (int i = 0; i < 100; i++)
		counts_add(state_dir, &(struct day_counts){20270102, .coins = 1},
			   &(struct error){0});
	return NULL;
}

TEST(copies_that_count_at_once_lose_nothing)
{
	pthread_t threads[3];
	for (int i = 0; i < COUNT_OF(threads); i++)
		assert_int_equal(pthread_create(&threads[i], NULL, add_coins, scratch_path(STATE)),
				 0);
	for (int i = 0; i < COUNT_OF(threads); i++)
		pthread_join(threads[i], NULL);
	assert_string_equal(counted(), "20270102:0/0/300");
}

TEST(the_latest_1100_days_are_kept_and_a_newer_versions_file_is_left_alone)
{
	char path[PATH_MAX];
	struct error error;
	struct day_list list;
	const char *state_dir = scratch_path(STATE);
	const char *sample =
		scratch_write(STATE "/counts/unknown", "kmsnake-counts = 1\ngames = 1");
	for (int year = 3000; year < 3000 + COUNTS_DAYS_KEPT; year++) {
		TEXT_SET(path, "%s/counts/%d-01-01", state_dir, year);
		assert_int_equal(link(sample, path), 0);
	}
	assert_true(counts_add(state_dir, &(struct day_counts){20270102, INT_MAX, 0, 0}, &error));
	assert_true(counts_add(state_dir, &(struct day_counts){20270102, 1, 0, 0}, &error));
	assert_true(counts_load(&list, state_dir, &error));
	assert_int_equal(list.count, 1 + COUNTS_DAYS_KEPT);
	assert_int_equal(list.days[1].games, INT_MAX);
	assert_int_equal(list.days[2].date, 30010101);
	free(list.days);

	const char *newer = scratch_write(STATE "/counts/2027-01-02", "kmsnake-counts = 2\n");
	assert_false(counts_add(state_dir, &(struct day_counts){20270102, 1, 0, 0}, &error));
	assert_string_equal(scratch_read(newer), "kmsnake-counts = 2\n");
}

TEST(the_owner_sees_the_counts_latest_first)
{
	start("");
	play_game();
	for (int day = 0; day < 9; day++) {
		user_set_clock(saturday + day * DAY, true);
		drop_coin();
	}
	counts_open(session());
	assert_string_equal(user_view()->panel.lines[0], "Reading…");
	user_wait(0);
	assert_string_equal(user_view()->panel.lines[1], "In all: 1 · 0 · 9");
	assert_string_equal(focused_label(), "2027-01-10");
	user_tap("Page");
	user_tap("Page");
	assert_string_equal(user_view()->panel.items[user_find("Unknown day")].value, "1 · 0 · 0");
	user_tap("Back");
	assert_screen("title");
}

static void tap(int device, const char *label)
{
	(void)device;
	user_tap(label);
}

static void manage_scores(void (*choose)(int device, const char *label))
{
	for (int number = 1; number <= 3; number++)
		store_game(corridor(), number, number);
	start("");
	score_admin_open(session());
	user_wait(0);
	choose(PAD, "corridor");
	choose(PAD, "2.  002");
	choose(PAD, "Delete");
	assert_string_equal(focused_label(), "Cancel");
	choose(PAD, "Cancel");
	assert_string_equal(stored(), "0:003=30 0:002=20 0:001=10");
	choose(PAD, "Delete");
	choose(PAD, "Delete");
	choose(PAD, "2.  001");
	choose(PAD, "Rename");
	if (choose == tap)
		user_act((struct action){.kind = ACTION_TAP}, SCREEN, (struct view_target){0, -1});
	else
		user_steer(PAD, DIR_UP);
	for (int i = 0; i < INITIALS_LENGTH && choose != tap; i++)
		user_press(PAD, ACTION_CONFIRM);
	choose(PAD, "Done");
	assert_true(user_find("2.  101") >= 0);
	choose(PAD, "Back");
	choose(PAD, "Start fresh tables");
	assert_screen("question");
	choose(PAD, "Start fresh tables");
	assert_string_equal(stored(), "1:003=30 1:101=10");
	assert_string_equal(user_view()->panel.items[0].value, "Old set 1");
	choose(PAD, "corridor");
	choose(PAD, "2.  101");
	choose(PAD, "Watch");
	assert_screen("replay");
	user_wait_for("score");
}

TEST(the_owner_deletes_renames_and_starts_afresh_with_a_pad)
{
	manage_scores(user_choose);
}

TEST(the_owner_does_the_same_with_a_finger)
{
	manage_scores(tap);
}

TEST(the_owner_finds_tables_in_use_first_and_can_leave_while_they_are_read)
{
	static const char *const remarks[] = {"600 ms, solid", "500 ms, solid", "Old set 2",
					      "Old set 1"};
	for (int i = 0; i < COUNT_OF(remarks); i++) {
		struct level *level = corridor();
		level->rules.speed += i % 2 * 100;
		store_game(level, 1, i);
		if (i < 2)
			start_fresh(scratch_path(STATE));
	}
	start("");
	score_admin_open(session());
	assert_string_equal(user_view()->panel.lines[0], "Reading…");
	user_tap(NULL);
	assert_screen("title");
	score_admin_open(session());
	user_wait(0);
	for (int i = 0; i < COUNT_OF(remarks); i++)
		assert_string_equal(user_view()->panel.items[i].value, remarks[i]);
}

TEST(an_import_does_not_bring_back_the_name_that_the_owner_changed)
{
	struct import_report report;
	char id[SCORE_ID_SIZE], table[SCORE_ID_SIZE];
	store_game(corridor(), 1, 1);
	table_name(table, corridor());
	TEXT_SET(id, "%s-0000000001", table);
	struct score_place place;
	assert_true(score_locate(scratch_path(STATE), id, &place));
	const char *copy = scratch_write("copy.replay", scratch_read(place.file));
	start("");
	HOST(session(), rename_score, id, "NEW");
	user_stop();
	assert_true(scores_import(scratch_path(STATE), copy, &report, &(struct error){0}));
	assert_string_equal(stored(), "0:NEW=10");
}

TEST(a_score_that_is_only_in_memory_can_be_renamed_and_deleted)
{
	scratch_write(STATE "/scores", "a file where the folder should be");
	start("");
	play_game();
	const char *id = session()->visit.latest_score;
	user_choose(PAD, "High scores");
	HOST(session(), rename_score, id, "MEM");
	user_wait(0);
	assert_true(user_find("1.  MEM") >= 0);
	HOST(session(), delete_score, id);
	user_wait(0);
	assert_true(user_find("1.") < 0);
}

TEST(peoples_own_levels_come_first_in_the_menu)
{
	for (int i = 1; i <= 9; i++) {
		char path[64];
		TEXT_SET(path, ".local/share/kmsnake/levels/pupil-%d.level", i);
		scratch_write(path, "speed = 99");
	}
	user_start("");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Level");
	assert_string_equal(focused_label(), "pupil-1");
	user_steer(PAD, DIR_RIGHT);
	assert_int_equal(user_find("Classic"), user_find("pupil-9") + 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_tournament_is_one_level_on_one_seed_with_a_table_of_its_own),
		USER_TEST(a_tournament_that_names_neither_is_classic_on_seed_1_on_every_box),
		USER_TEST(a_garden_as_a_tournament_leads_to_no_other),
		USER_TEST(the_owners_menu_starts_a_tournament_at_once),
		USER_TEST(a_tournament_has_100_places_which_scroll),
		USER_TEST(periods_begin_at_midnight_on_monday_and_on_the_first),
		USER_TEST(tables_start_afresh_once_a_period_and_no_jump_of_the_clock_loses_any),
		USER_TEST(a_game_across_midnight_is_the_first_of_the_new_day),
		USER_TEST(initials_follow_a_score_that_another_copy_has_put_away),
		USER_TEST(peoples_games_and_coins_are_counted_by_day_and_never_during_play),
		USER_TEST(a_game_that_is_left_and_continued_counts_once),
		USER_TEST(counts_wait_in_memory_for_a_disk_that_fails),
		USER_TEST(copies_that_count_at_once_lose_nothing),
		USER_TEST(the_latest_1100_days_are_kept_and_a_newer_versions_file_is_left_alone),
		USER_TEST(the_owner_sees_the_counts_latest_first),
		USER_TEST(the_owner_deletes_renames_and_starts_afresh_with_a_pad),
		USER_TEST(the_owner_does_the_same_with_a_finger),
		USER_TEST(the_owner_finds_tables_in_use_first_and_can_leave_while_they_are_read),
		USER_TEST(an_import_does_not_bring_back_the_name_that_the_owner_changed),
		USER_TEST(a_score_that_is_only_in_memory_can_be_renamed_and_deleted),
		USER_TEST(peoples_own_levels_come_first_in_the_menu),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
