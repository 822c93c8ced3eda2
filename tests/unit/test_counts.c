/* Games, time played and coins by day. */
#include "corridor.h"

#include "base/text.h"
#include "ui/screens/screens.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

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

static void drop_coin(void)
{
	user_session()->host->count_coin(user_session()->host->context);
	user_wait(0);
}

TEST(peoples_games_and_coins_are_counted_by_day_and_reach_the_disk_at_once)
{
	corridor_start("");
	drop_coin();
	assert_string_equal(counted(), "0:0/0/1");
	user_set_clock(SATURDAY, true);
	corridor_begin();
	user_wait(3 * SECOND);
	drop_coin();
	assert_string_equal(counted(), "0:0/0/1 20270102:1/0/1");
	user_wait(SECOND);
	user_press(PAD, ACTION_PAUSE);
	user_wait(30 * SECOND);
	user_choose(PAD, "Resume");
	corridor_leave();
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
	corridor_start("");
	corridor_begin();
	user_wait(3600 * MILLISECOND); /* eight steps: each part is rounded to whole seconds */
	corridor_start("");
	user_choose(PAD, "Continue");
	user_choose(PAD, "Resume");
	corridor_leave();
	assert_string_equal(counted(), "0:1/11/0");
}

TEST(counts_wait_in_memory_for_a_disk_that_fails)
{
	const char *blocker = scratch_write(STATE "/counts", "a file where the folder should be");
	corridor_start("");
	for (int day = 0; day < UNWRITTEN_DAYS_MAX + 3; day++) {
		user_set_clock(SATURDAY + day * DAY, true);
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
	corridor_start("");
	corridor_play();
	for (int day = 0; day < 9; day++) {
		user_set_clock(SATURDAY + day * DAY, true);
		drop_coin();
	}
	counts_open(user_session());
	assert_string_equal(user_view()->panel.lines[0], "Reading…");
	user_wait(0);
	assert_string_equal(user_view()->panel.lines[1], "In all: 1 · 0 · 9");
	assert_string_equal(user_focused_label(), "2027-01-10");
	user_tap("Page");
	user_tap("Page");
	assert_string_equal(user_view()->panel.items[user_find("Unknown day")].value, "1 · 0 · 0");
	user_tap("Back");
	assert_screen("title");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(peoples_games_and_coins_are_counted_by_day_and_reach_the_disk_at_once),
		USER_TEST(a_game_that_is_left_and_continued_counts_once),
		USER_TEST(counts_wait_in_memory_for_a_disk_that_fails),
		USER_TEST(copies_that_count_at_once_lose_nothing),
		USER_TEST(the_latest_1100_days_are_kept_and_a_newer_versions_file_is_left_alone),
		USER_TEST(the_owner_sees_the_counts_latest_first),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
