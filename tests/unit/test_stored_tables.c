/* Fresh tables, and the owner's screens for the stored ones. */
#include "corridor.h"

#include "base/text.h"
#include "store/old_tables.h"
#include "ui/screens/screens.h"

#include <pthread.h>
#include <unistd.h>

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
	corridor_store(corridor(), number, number);
	corridor_start("--scores-reset weekly");
}

TEST(tables_start_afresh_once_a_period_and_no_jump_of_the_clock_loses_any)
{
	restart_with_game(1);
	look_at_scores_on(SATURDAY, true);
	look_at_scores_on(SATURDAY + DAY, true);
	look_at_scores_on(SATURDAY + 99 * DAY, false);
	assert_string_equal(stored_scores(), "0:001=10");
	corridor_start("--scores-reset weekly");
	look_at_scores_on(SATURDAY + 2 * DAY, true);
	assert_string_equal(stored_scores(), "1:001=10");

	restart_with_game(2);
	look_at_scores_on(SATURDAY + 9999 * DAY, true);
	restart_with_game(3);
	look_at_scores_on(SATURDAY + 3 * DAY, true);
	assert_string_equal(stored_scores(), "0:003=30 2:002=20 1:001=10");
	look_at_scores_on(SATURDAY + 9 * DAY, true);
	look_at_scores_on(SATURDAY + 16 * DAY, true);
	assert_string_equal(stored_scores(), "3:003=30 2:002=20 1:001=10");
	assert_int_equal(tables_began(scratch_path(STATE), 3), 20270105);
}

TEST(a_game_across_midnight_is_the_first_of_the_new_day)
{
	for (int number = 1; number <= 10; number++)
		corridor_store(corridor(), 21, number);
	corridor_start("--scores-reset daily");
	user_set_clock(SATURDAY + DAY / 2 - 8, true);
	corridor_play();
	assert_contains(stored_scores(), "0:AAA=210 1:001=210");
	assert_contains(stored_scores(), "1:010=210");
}

static void *start_fresh(void *state_dir)
{
	tables_start_fresh(state_dir, &(struct error){0});
	return NULL;
}

/* On a thread, where it may wait for the disk. */
static void start_fresh_elsewhere(void)
{
	pthread_t other;
	assert_int_equal(pthread_create(&other, NULL, start_fresh, scratch_path(STATE)), 0);
	pthread_join(other, NULL);
}

TEST(a_fresh_start_by_another_copy_does_not_put_off_the_next)
{
	corridor_start("--scores-reset daily");
	user_set_clock(SATURDAY, true);
	corridor_play();
	start_fresh_elsewhere();
	corridor_play();
	look_at_scores_on(SATURDAY + DAY, true);
	assert_string_equal(stored_scores(), "2:AAA=210 1:AAA=210");
}

TEST(initials_follow_a_score_that_another_copy_has_put_away)
{
	corridor_start("");
	corridor_begin();
	user_wait_for("initials");
	start_fresh_elsewhere();
	user_tap("Done");
	assert_string_equal(stored_scores(), "1:AAA=210");
}

static void tap(int device, const char *label)
{
	(void)device;
	user_tap(label);
}

static void manage_scores(void (*choose)(int device, const char *label))
{
	for (int number = 1; number <= 3; number++)
		corridor_store(corridor(), number, number);
	corridor_start("");
	score_admin_open(user_session());
	user_wait(0);
	choose(PAD, "corridor");
	choose(PAD, "2.  002");
	choose(PAD, "Delete");
	assert_string_equal(user_focused_label(), "Cancel");
	choose(PAD, "Cancel");
	assert_string_equal(stored_scores(), "0:003=30 0:002=20 0:001=10");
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
	assert_string_equal(stored_scores(), "1:003=30 1:101=10");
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
		corridor_store(level, 1, i);
		if (i < 2)
			start_fresh_elsewhere();
	}
	corridor_start("");
	score_admin_open(user_session());
	assert_string_equal(user_view()->panel.lines[0], "Reading…");
	user_tap(NULL);
	assert_screen("title");
	score_admin_open(user_session());
	user_wait(0);
	for (int i = 0; i < COUNT_OF(remarks); i++)
		assert_string_equal(user_view()->panel.items[i].value, remarks[i]);
}

TEST(an_import_does_not_bring_back_the_name_that_the_owner_changed)
{
	struct import_report report;
	char id[SCORE_ID_SIZE], table[SCORE_ID_SIZE];
	corridor_store(corridor(), 1, 1);
	table_name(table, corridor());
	TEXT_SET(id, "%s-0000000001", table);
	struct score_place place;
	assert_true(score_locate(scratch_path(STATE), id, &place));
	const char *copy = scratch_write("copy.replay", scratch_read(place.file));
	corridor_start("");
	HOST(user_session(), rename_score, id, "NEW");
	user_stop();
	assert_true(scores_import(scratch_path(STATE), copy, &report, &(struct error){0}));
	assert_string_equal(stored_scores(), "0:NEW=10");
}

TEST(a_score_that_is_only_in_memory_can_be_renamed_and_deleted)
{
	scratch_write(STATE "/scores", "a file where the folder should be");
	corridor_start("");
	corridor_play();
	const char *id = user_session()->visit->latest_score;
	user_choose(PAD, "High scores");
	HOST(user_session(), rename_score, id, "MEM");
	user_wait(0);
	assert_true(user_find("1.  MEM") >= 0);
	HOST(user_session(), delete_score, id);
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
	assert_string_equal(user_focused_label(), "pupil-1");
	user_steer(PAD, DIR_RIGHT);
	assert_int_equal(user_find("Classic"), user_find("pupil-9") + 1);
}

/* From the title, and no further back than the owner's page. */
static void step_reset(enum direction direction, int times)
{
	user_open_owners_menu(NULL);
	user_choose(PAD, "Scores");
	user_focus(PAD, "Reset");
	while (times--)
		user_steer(PAD, direction);
}

static void play_on_day(int day)
{
	corridor_start("");
	user_set_clock(SATURDAY + day * DAY, true);
	corridor_play();
}

static bool has_old_set(void)
{
	return !access(scratch_path(STATE "/old-scores/1"), F_OK);
}

TEST(a_reset_that_is_turned_on_again_begins_with_the_next)
{
	play_on_day(0);
	step_reset(DIR_RIGHT, 1); /* daily */
	play_on_day(0);
	step_reset(DIR_LEFT, 1); /* never */
	play_on_day(70);
	step_reset(DIR_LEFT, 1); /* monthly */
	play_on_day(71);
	assert_false(has_old_set());
	play_on_day(100);
	assert_true(has_old_set());
}

TEST(a_reset_that_is_chosen_just_before_switching_off_is_due_next_morning)
{
	play_on_day(0);
	step_reset(DIR_RIGHT, 1);
	play_on_day(1);
	assert_true(has_old_set());
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(periods_begin_at_midnight_on_monday_and_on_the_first),
		USER_TEST(tables_start_afresh_once_a_period_and_no_jump_of_the_clock_loses_any),
		USER_TEST(a_game_across_midnight_is_the_first_of_the_new_day),
		USER_TEST(a_fresh_start_by_another_copy_does_not_put_off_the_next),
		USER_TEST(initials_follow_a_score_that_another_copy_has_put_away),
		USER_TEST(the_owner_deletes_renames_and_starts_afresh_with_a_pad),
		USER_TEST(the_owner_does_the_same_with_a_finger),
		USER_TEST(the_owner_finds_tables_in_use_first_and_can_leave_while_they_are_read),
		USER_TEST(an_import_does_not_bring_back_the_name_that_the_owner_changed),
		USER_TEST(a_score_that_is_only_in_memory_can_be_renamed_and_deleted),
		USER_TEST(peoples_own_levels_come_first_in_the_menu),
		USER_TEST(a_reset_that_is_turned_on_again_begins_with_the_next),
		USER_TEST(a_reset_that_is_chosen_just_before_switching_off_is_due_next_morning),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
