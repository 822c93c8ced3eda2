#include "scratch.h"

#include "base/util.h"
#include "game/builtin.h"
#include "game/replay.h"

#include <stdio.h>
#include <stdlib.h>

static const char sample[] = "tests/fixtures/replays/every-key.replay";
static struct replay replay, copy;
static struct game game;
static struct error error;

static enum reading parse(struct replay *into, const char *text)
{
	return replay_parse(into, "r", text, strlen(text), &error);
}

static enum reading parse_edited(const char *from, const char *to)
{
	char edited[2048];
	const char *text = scratch_read(sample), *at = strstr(text, from);
	assert_non_null(at);
	snprintf(edited, sizeof(edited), "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
	return parse(&replay, edited);
}

TEST(format_1_opens_and_verifies)
{
	assert_int_equal(parse(&replay, scratch_read("tests/fixtures/replays/classic.replay")),
			 READ_OK);
	assert_int_equal(replay.score, 120);
	assert_true(replay_verify(&replay, NULL, &error));

	assert_int_equal(parse(&replay, scratch_read(sample)), READ_OK);
	assert_string_equal(replay.initials, "K9");
	assert_string_equal(replay.level.name, "Every key");
	assert_int_equal(replay.score, 63);
	assert_int_equal(replay.played_at, 1798878974);
	assert_true(replay_verify(&replay, NULL, &error));
}

/* It meets every kind of event, eats each pickup, and ends with poison on the board. */
TEST(format_2_opens_and_verifies)
{
	assert_int_equal(parse(&replay, scratch_read("tests/fixtures/replays/added-rules.replay")),
			 READ_OK);
	assert_true(replay_verify(&replay, NULL, &error));
}

TEST(format_1_holds_a_name_as_it_stands)
{
	static const char *const names[] = {"Up ; down", "\"Up", "“Up”", "'Up' # 2", "\"\\x41\""};
	for (int i = 0; i < COUNT_OF(names); i++) {
		assert_int_equal(parse_edited("Every key", names[i]), READ_OK);
		assert_string_equal(replay.level.name, names[i]);
		assert_true(replay_verify(&replay, NULL, &error));
	}
}

static void record_random_game(uint64_t seed)
{
	struct rng rng = {seed};
	assert_true(builtin_load(&copy.level, builtin_id((int)seed % FIXED_LEVELS)));
	assert_true(game_init(&game, &copy.level, rng_next(&rng), 1));
	replay_finish(&replay);
	for (int steps = rng_below(&rng, 2000); steps > 0; steps--) {
		enum direction turn = (enum direction)rng_below(&rng, DIR_NONE + 1);
		for (int tries = 0; tries < 8 && game_foresee(&game, &turn, 0); tries++)
			turn = (enum direction)rng_below(&rng, DIR_NONE);
		turns_record(&replay.turns, &game, 0, turn);
		game_step(&game, &turn);
	}
	replay_seal(&replay, &game);
}

TEST(any_game_prints_parses_and_verifies)
{
	for (uint64_t seed = 0; seed < 100; seed++) {
		record_random_game(seed);
		char *text = replay_print(&replay);
		assert_int_equal(parse(&copy, text), READ_OK);
		free(text);
		assert_int_equal(copy.turns.count, replay.turns.count);
		assert_int_equal(copy.checksum, game_checksum(&game));
		assert_true(replay_verify(&copy, NULL, &error));
	}
}

TEST(a_result_that_the_moves_do_not_earn_fails)
{
	static const char *const edits[][3] = {
		{"score = 63", "score = 630", "the moves earn 63 points, not 630"},
		{"steps = 36", "steps = 37", "the game ends after 36 steps, not 37"},
		{"checksum = 1", "checksum = ", "recorded position"},
		{"seed = 5", "seed = 6", "the moves earn"},
		{"\n3U", "\n2U", "the moves earn"},
	};
	for (int i = 0; i < COUNT_OF(edits); i++) {
		assert_int_equal(parse_edited(edits[i][0], edits[i][1]), READ_OK);
		assert_false(replay_verify(&replay, NULL, &error));
		assert_contains(error.text, edits[i][2]);
	}
}

TEST(damage_and_newer_formats_are_told_apart)
{
	static const char *const edits[][3] = {
		{"steps = 36", "steps = 4000000000",
		 "r:6: steps must be a whole number from 0 to 1"},
		{"\n3U", "\n99999999999U", "r:35: a turn comes after the last step"},
		{"\n3U", "\n3X", "r:35: 'X' is not a turn"},
		{"tail = solid", "tail = long", "r:13: tail must be"},
		{"kmsnake-replay", "kmsnake-choices", "r:1: not a kmsnake replay file"},
	};
	for (int i = 0; i < COUNT_OF(edits); i++) {
		assert_int_equal(parse_edited(edits[i][0], edits[i][1]), READ_DAMAGED);
		assert_contains(error.text, edits[i][2]);
		assert_null(replay.turns.list);
	}
	assert_int_equal(parse_edited("replay = 1", "replay = 99"), READ_NEWER);
	assert_contains(error.text, "format 99 is from a newer version");
}

TEST(a_file_cut_anywhere_is_damaged)
{
	const char *text = scratch_read(sample);
	for (size_t size = 0; size < strlen(text) - 1; size++)
		assert_int_equal(replay_parse(&replay, "r", text, size, &error), READ_DAMAGED);
}

static int finish_replays(void **state)
{
	(void)state;
	replay_finish(&replay);
	replay_finish(&copy);
	return 0;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(format_1_opens_and_verifies),
		SCRATCH_TEST(format_2_opens_and_verifies),
		SCRATCH_TEST(format_1_holds_a_name_as_it_stands),
		cmocka_unit_test(any_game_prints_parses_and_verifies),
		SCRATCH_TEST(a_result_that_the_moves_do_not_earn_fails),
		SCRATCH_TEST(damage_and_newer_formats_are_told_apart),
		SCRATCH_TEST(a_file_cut_anywhere_is_damaged),
	};
	return cmocka_run_group_tests(tests, NULL, finish_replays);
}
