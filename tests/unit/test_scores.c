#include "scratch.h"

#include "base/text.h"
#include "game/builtin.h"
#include "game/level_text.h"
#include "store/files.h"
#include "store/stored_table.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static struct scores *scores;
static struct level level;
static struct replay replay;
static char id[SCORE_ID_SIZE];
static const char *state_dir;
static int saves;
static struct score_table table;
static struct error error;

static void saved(void *context, int points, const char *file)
{
	(void)context, (void)points;
	saves += !access(file, R_OK);
}

static void unsaved(void *context, const struct error *cause)
{
	(void)context;
	error = *cause;
}

static void loaded(void *context, const char *its_id, struct replay *fetched,
		   const struct error *cause)
{
	(void)context, (void)its_id;
	assert_null(cause);
	replay_finish(&replay);
	replay = *fetched;
}

static bool save_again(void)
{
	int before = saves;
	scores_save(scores, &replay, id);
	return saves > before;
}

static int set_up(void **state)
{
	static const char corridor[] = "length = 1\nfoods = 20\n[map]\n>********************.\n#";
	int failed = scratch_enter(state);
	scores = scores_create(state_dir = scratch_path("state"), NULL,
			       &(struct scores_handlers){NULL, saved, unsaved, NULL, NULL});
	return failed || !level_parse(&level, "corridor", corridor, strlen(corridor), &error);
}

static int tear_down(void **state)
{
	scores_destroy(scores);
	replay_finish(&replay);
	return scratch_leave(state);
}

/* In the corridor each step earns ten points. */
static bool save(int steps, int64_t played_at)
{
	static struct game game;
	assert_true(game_init(&game, &level, level.daily.date ? level.daily.seed : 1, 1));
	replay_finish(&replay);
	while (steps--)
		game_step(&game, (enum direction[]){DIR_NONE});
	replay_seal(&replay, &game);
	replay.played_at = played_at;
	return save_again();
}

static int load_table(void)
{
	scores_load_table(scores, &level, &table);
	return table.count;
}

static int entries_in(const char *folder)
{
	struct listing listing;
	assert_true(listing_init(&listing, folder, &error));
	int count = listing.count;
	listing_finish(&listing);
	return count;
}

static int files_in_table(void)
{
	struct score_place place;
	assert_true(score_locate(state_dir, id, &place));
	return entries_in(place.folder);
}

TEST(a_table_keeps_its_ten_best_and_of_equals_the_older)
{
	for (int i = 0; i < 30; i++)
		assert_true(save(1 + i * 7 % 15, 100 - i));
	assert_int_equal(load_table(), ORDINARY_PLACES);
	for (int i = 0; i < ORDINARY_PLACES; i++)
		assert_int_equal(table.scores[i].points, 150 - i / 2 * 10);
	assert_true(table.scores[0].played_at < table.scores[1].played_at);
	assert_int_equal(files_in_table(), ORDINARY_PLACES);
}

TEST(saving_again_gives_the_same_entry_its_initials)
{
	assert_true(save(3, 1));
	TEXT_SET(replay.initials, "ZOE");
	assert_true(save_again());
	assert_int_equal(load_table(), 1);
	assert_string_equal(table.scores[0].initials, "ZOE");
	assert_string_equal(table.scores[0].id, id);
	scores_fetch_replay(scores, id, loaded, NULL);
	assert_int_equal(replay.score, 30);
}

TEST(a_table_goes_by_map_and_rules_but_not_by_name)
{
	assert_true(save(3, 1));
	TEXT_SET(level.name, "Renamed");
	assert_int_equal(load_table(), 1);
	for (const struct key *key = key_find(level_keys, "size"); key->name; key++) {
		char *rule = (char *)&level + key->offset;
		*rule ^= 1;
		assert_int_equal(load_table(), strstr("par hint scenery", key->name) != NULL);
		*rule ^= 1;
	}
	level.terrain[30] = TERRAIN_STONE;
	assert_int_equal(load_table(), 0);
}

TEST(tables_keep_their_names_from_version_to_version)
{
	char name[SCORE_ID_SIZE];
	assert_true(builtin_load(&level, "classic"));
	table_name(name, &level);
	assert_string_equal(name, "1ea15a42e1a6");
	assert_true(replay_load_file(&replay, "tests/fixtures/replays/every-key.replay", &error));
	table_name(name, &replay.level);
	assert_string_equal(name, "4ebb3adef2fb");
	assert_true(replay_load_file(&replay, "tests/fixtures/replays/tournament.replay", &error));
	table_name(name, &replay.level);
	assert_string_equal(name, "t01047d30c006");
	assert_true(replay.was_renamed);
}

TEST(scores_that_cannot_be_stored_stay_in_memory_until_they_can)
{
	const char *blocker = scratch_write("state", "a file where the folder should be");
	for (int i = 1; i <= 12; i++)
		assert_false(save(i, i));
	assert_contains(error.text, "Not a directory");
	TEXT_SET(replay.initials, "MEM");
	assert_false(save_again());
	assert_int_equal(load_table(), ORDINARY_PLACES);
	assert_string_equal(table.scores[0].initials, "MEM");
	assert_int_equal(table.scores[1].points, 110);
	scores_fetch_replay(scores, table.scores[9].id, loaded, NULL);
	assert_int_equal(replay.score, 30);

	assert_int_equal(unlink(blocker), 0);
	assert_true(save(20, 20));
	assert_int_equal(files_in_table(), ORDINARY_PLACES);
	assert_int_equal(load_table(), ORDINARY_PLACES);
	assert_string_equal(table.scores[1].initials, "MEM");
}

TEST(a_score_that_would_not_read_back_is_not_called_saved)
{
	assert_true(save(3, 1));
	replay.score++;
	replay.played_at++;
	assert_false(save_again());
	assert_true(save(4, 3));
	assert_int_equal(files_in_table(), 2);
}

static void name_daily(int day)
{
	static struct level daily;
	builtin_daily(&daily,
		      (2027 + day / 336) * 10000 + (day / 28 % 12 + 1) * 100 + day % 28 + 1);
	memcpy(level.name, daily.name, sizeof(level.name));
	level.daily = daily.daily;
}

/* Far quicker than a save, which waits for the disk. */
static void make_empty_table(void)
{
	char name[SCORE_ID_SIZE], folder[PATH_MAX];
	table_name(name, &level);
	path_join(folder, scratch_path("state/scores"), name);
	assert_int_equal(mkdir(folder, 0755), 0);
}

TEST(daily_tables_are_kept_for_the_latest_366_dates_played)
{
	assert_true(save(1, 1));
	for (int day = 0; day < DAILY_DATES_KEPT + 5; day++) {
		name_daily(day);
		if (day < 6 || day >= DAILY_DATES_KEPT)
			assert_true(save(1, day));
		else
			make_empty_table();
	}
	assert_int_equal(entries_in(scratch_path("state/scores")), 1 + DAILY_DATES_KEPT);
	name_daily(5);
	assert_int_equal(load_table(), 1);
	name_daily(4);
	assert_int_equal(load_table(), 0);
	assert_true(save(1, 0)); /* as when the clock has fallen back */
	assert_int_equal(load_table(), 1);
	level.daily.date = 0;
	assert_int_equal(load_table(), 1);
}

TEST(scores_on_a_copy_of_a_daily_level_never_expire)
{
	name_daily(0);
	level.daily.seed++; /* as 1.0.0 saved a copy's */
	assert_true(save(1, 1));
	level.daily.date = 0;
	assert_true(save(2, 1));
	for (int day = 1; day <= DAILY_DATES_KEPT; day++) {
		name_daily(day);
		make_empty_table();
	}
	assert_true(save(1, 1));
	name_daily(0);
	assert_int_equal(load_table(), 1);
	assert_int_equal(table.scores[0].points, 10);
	level.daily.date = 0;
	assert_int_equal(load_table(), 1);
	assert_int_equal(table.scores[0].points, 20);
}

TEST(a_superseded_score_goes_only_once_its_successor_is_safe)
{
	for (int i = 1; i <= 10; i++)
		assert_true(save(i, i));
	char best[SCORE_ID_SIZE];
	memcpy(best, id, sizeof(best));
	scores_supersede(scores, best);
	replay.score++; /* so that it cannot be written */
	replay.played_at++;
	assert_false(save_again());
	assert_true(replay_load_score(&replay, state_dir, best, &error));
	scores_remove(scores, id);

	scores_supersede(scores, best);
	assert_true(save(12, 12));
	assert_int_equal(load_table(), 10);
	assert_int_equal(table.scores[1].points, 90);
	assert_int_equal(table.scores[9].points, 10);
}

TEST(a_score_that_waits_for_the_disk_still_supersedes_after_it_is_signed_or_outdone)
{
	for (int is_outdone = 0; is_outdone < 2; is_outdone++) {
		assert_true(save(1, 1));
		assert_int_equal(rename(state_dir, scratch_path("away")), 0);
		const char *blocker = scratch_write("state", "a file where the folder should be");
		scores_supersede(scores, id);
		assert_false(save(2, 2));
		assert_int_equal(unlink(blocker), 0);
		assert_int_equal(rename(scratch_path("away"), state_dir), 0);
		if (is_outdone)
			scores_supersede(scores, id);
		assert_true(is_outdone ? save(3, 3) : save_again());
		assert_int_equal(files_in_table(), 1);
		scores_remove(scores, id);
	}
}

#define SCORES_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		SCORES_TEST(a_table_keeps_its_ten_best_and_of_equals_the_older),
		SCORES_TEST(saving_again_gives_the_same_entry_its_initials),
		SCORES_TEST(a_table_goes_by_map_and_rules_but_not_by_name),
		SCORES_TEST(tables_keep_their_names_from_version_to_version),
		SCORES_TEST(scores_that_cannot_be_stored_stay_in_memory_until_they_can),
		SCORES_TEST(a_score_that_would_not_read_back_is_not_called_saved),
		SCORES_TEST(daily_tables_are_kept_for_the_latest_366_dates_played),
		SCORES_TEST(scores_on_a_copy_of_a_daily_level_never_expire),
		SCORES_TEST(a_superseded_score_goes_only_once_its_successor_is_safe),
		SCORES_TEST(
			a_score_that_waits_for_the_disk_still_supersedes_after_it_is_signed_or_outdone),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
