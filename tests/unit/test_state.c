/* The small state files: choices, press-to-configure answers, the owner's and the saved game. */
#include "scratch.h"

#include "store/bindings.h"
#include "store/formats.h"
#include "store/owner.h"
#include "store/saved_game.h"
#include "ui/saved_game.h"

#include <sys/stat.h>
#include <unistd.h>

static struct error error;

static struct choices load(const char *state_dir)
{
	struct choices choices = default_choices;
	choices_load(state_dir, &choices);
	return choices;
}

static bool save_volume(int volume)
{
	struct choices after = default_choices;
	after.volume = volume;
	return choices_save(scratch_path("state"), &default_choices, &after, &error);
}

static ino_t inode(const char *name)
{
	struct stat status;
	assert_int_equal(stat(scratch_path(name), &status), 0);
	return status.st_ino;
}

TEST(format_1_opens)
{
	struct choices choices = load("tests/fixtures/state");
	assert_string_equal(choices.level, "garden-04");
	assert_string_equal(choices.theme, "paper");
	assert_true(choices.pace == PACE_FAST && choices.walls == WALLS_WRAP);
	assert_true(choices.volume == 40 && choices.gardens_cleared == 3);

	struct till till;
	till_load("tests/fixtures/state", &till);
	assert_true(till.coins == 3 && till.wrong_codes.in_a_row == 2);

	struct saved_game saved;
	assert_true(
		saved_game_parse(&saved, scratch_read("tests/fixtures/state/saved-game"), &error));
	assert_string_equal(saved.level, "garden-01");
	assert_int_equal(match_game(saved.match)->eaten, 2);
	match_destroy(saved.match);

	struct bindings bindings;
	assert_true(bindings_load("tests/fixtures/state", 0xd1, 7, &bindings));
	assert_true(control_equal(bindings.controls[0][DIR_LEFT], (struct control){0, -1}));
	assert_true(control_equal(bindings.controls[0][DIR_DOWN], (struct control){1, 1}));
	assert_true(control_equal(bindings.controls[0][BINDING_BACK], (struct control){290, 0}));
	assert_true(control_equal(bindings.controls[1][DIR_RIGHT], (struct control){34, 0}));
}

TEST(choices_are_written_only_on_change)
{
	assert_true(save_volume(default_choices.volume));
	assert_int_equal(access(scratch_path("state"), F_OK), -1);
	assert_true(save_volume(10));
	ino_t first = inode("state/choices");
	assert_true(save_volume(10));
	assert_int_equal(inode("state/choices"), first);
	assert_int_equal(load(scratch_path("state")).volume, 10);
}

TEST(two_copies_keep_each_others_choices_and_the_furthest_garden)
{
	struct choices one = default_choices, two = default_choices;
	one.pace = PACE_WILD;
	one.gardens_cleared = 7;
	two.volume = 5;
	two.gardens_cleared = 1;
	assert_true(choices_save(scratch_path("state"), &default_choices, &one, &error));
	assert_true(choices_save(scratch_path("state"), &default_choices, &two, &error));
	struct choices both = load(scratch_path("state"));
	assert_true(both.pace == PACE_WILD && both.volume == 5 && both.gardens_cleared == 7);
}

TEST(format_1_holds_a_level_id_as_it_stands)
{
	scratch_write("state/choices", "kmsnake-choices = 1\nlevel = 'Tis ; #1\nvolume = 4\n");
	assert_string_equal(load(scratch_path("state")).level, "'Tis ; #1");
	assert_true(save_volume(10));
	assert_string_equal(load(scratch_path("state")).level, "'Tis ; #1");
}

TEST(a_damaged_file_counts_for_nothing_and_is_kept)
{
	const char *damaged = "kmsnake-choices = 1\npace = wild\nvolume = 4\x01\n";
	scratch_write("state/choices", damaged);
	assert_int_equal(load(scratch_path("state")).pace, PACE_NORMAL);
	assert_true(save_volume(10));
	scratch_write("state/choices", "junk");
	assert_true(save_volume(20));
	assert_int_equal(load(scratch_path("state")).volume, 20);
	assert_string_equal(scratch_read(scratch_path("state/choices.damaged")), damaged);
	assert_string_equal(scratch_read(scratch_path("state/choices.damaged-2")), "junk");
}

TEST(a_newer_file_is_left_alone)
{
	const char *newer = "kmsnake-choices = 99\nhat = tall\n";
	const char *path = scratch_write("state/choices", newer);
	assert_false(save_volume(10));
	assert_contains(error.text, "newer version");
	assert_string_equal(scratch_read(path), newer);
}

TEST(a_newer_saved_game_is_neither_replaced_nor_removed)
{
	const char *newer = "kmsnake-saved-game = 99\n", *ours = "kmsnake-saved-game = 1\n";
	const char *state_dir = scratch_path("state"),
		   *path = scratch_write("state/saved-game", newer);
	assert_false(saved_game_write(state_dir, &saved_game_format, ours, &error));
	assert_contains(error.text, "newer version");
	assert_true(saved_game_write(state_dir, &saved_game_format, NULL, &error));
	assert_string_equal(scratch_read(path), newer);
	scratch_write("state/saved-game", "junk");
	assert_true(saved_game_write(state_dir, &saved_game_format, ours, &error));
	assert_string_equal(scratch_read(path), ours);
}

TEST(a_saved_game_past_its_limit_is_refused)
{
	assert_int_equal(truncate(scratch_write("state/saved-game", ""), (2 << 20) + 1), 0);
	assert_null(saved_game_read(scratch_path("state"), &error));
	assert_contains(error.text, "limit of 2 MiB");
}

TEST(an_owners_file_that_is_not_text_makes_way_and_is_kept)
{
	const char *path = scratch_write("state/owner.conf", "coins = 1\n");
	assert_int_equal(truncate(path, 100), 0);
	assert_true(owner_setting_save(scratch_path("state"), "volume", "5", &error));
	assert_string_equal(scratch_read(path), "volume = 5\n");
	assert_string_equal(scratch_read(scratch_path("state/owner.conf.damaged")), "coins = 1\n");
}

TEST(bindings_go_by_device_and_then_by_model)
{
	const char *state_dir = scratch_path("state");
	struct bindings one = {1, 7, {{{10, 0}}}}, two = {2, 7, {{{20, -1}}}}, found;
	assert_true(bindings_save(state_dir, &one, &error));
	assert_true(bindings_save(state_dir, &two, &error));
	assert_true(bindings_load(state_dir, 1, 7, &found));
	assert_true(control_equal(found.controls[0][0], one.controls[0][0]));
	assert_true(bindings_load(state_dir, 3, 7, &found));
	assert_true(found.device == 3 && control_equal(found.controls[0][0], two.controls[0][0]));
	assert_false(bindings_load(state_dir, 3, 8, &found));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(format_1_opens),
		SCRATCH_TEST(choices_are_written_only_on_change),
		SCRATCH_TEST(two_copies_keep_each_others_choices_and_the_furthest_garden),
		SCRATCH_TEST(format_1_holds_a_level_id_as_it_stands),
		SCRATCH_TEST(a_damaged_file_counts_for_nothing_and_is_kept),
		SCRATCH_TEST(a_newer_file_is_left_alone),
		SCRATCH_TEST(a_newer_saved_game_is_neither_replaced_nor_removed),
		SCRATCH_TEST(a_saved_game_past_its_limit_is_refused),
		SCRATCH_TEST(an_owners_file_that_is_not_text_makes_way_and_is_kept),
		SCRATCH_TEST(bindings_go_by_device_and_then_by_model),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
