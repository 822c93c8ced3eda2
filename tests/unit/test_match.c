/* How steering feels: the turn queue, the grace and the deadlines, on a made-up clock; and a
 * match as text. */
#include "unit.h"

#include "game/builtin.h"
#include "match/state.h"

#include <stdlib.h>
#include <string.h>

#define STEP (100 * MILLISECOND)
#define FRAME (SECOND / 60)
#define BEGIN (7 * SECOND)

static struct match *play;
static const struct snake *snake;

/* Takes the first step, at BEGIN. */
static void start(int width, bool wrap, int speed)
{
	static struct level level;
	level_init(&level);
	level.rules.width = width;
	level.rules.wrap = wrap;
	level.rules.speed = speed;
	match_destroy(play);
	play = match_create(&level, 1, &(struct seats){.count = 1}, &(struct error){0});
	snake = &play->game->snakes[0];
	match_run(play, BEGIN);
	assert_true(match_step(play, BEGIN));
}

static int run_due_steps(nanos now)
{
	int steps = 0;
	while (match_step(play, now))
		steps++;
	return steps;
}

TEST(queues_three_turns_each_checked_against_the_last)
{
	static const enum direction pressed[] = {DIR_LEFT, DIR_UP, DIR_DOWN, DIR_UP,
						 DIR_LEFT, DIR_UP, DIR_RIGHT};
	static const enum direction taken[] = {DIR_UP, DIR_LEFT, DIR_UP, DIR_UP};
	start(30, false, 100);
	for (int i = 0; i < 7; i++)
		match_steer(play, 0, pressed[i]);
	for (int i = 0; i < 4; i++) {
		assert_int_equal(run_due_steps(BEGIN + (i + 1) * STEP), 1);
		assert_int_equal(snake_heading(snake), taken[i]);
	}
}

TEST(a_thousand_quick_double_turns_lose_nothing)
{
	struct rng rng = {5};
	for (int i = 0; i < 1000; i++) {
		enum direction first = rng_below(&rng, 2) ? DIR_UP : DIR_DOWN, second = DIR_LEFT;
		start(30, true, 60);
		match_steer(play, 0, first);
		int steps = run_due_steps(BEGIN + rng_below(&rng, 75) * MILLISECOND);
		match_steer(play, 0, second);
		while (steps < 2)
			steps += run_due_steps(match_settles_at(play));
		assert_int_equal(snake_segment(snake, 1).heading, first);
		assert_int_equal(snake_heading(snake), second);
	}
}

TEST(a_fatal_step_waits_for_a_saving_turn)
{
	start(4, false, 100);
	assert_int_equal(run_due_steps(BEGIN + STEP), 0);
	assert_int_equal(match_deadline(play, BEGIN + STEP), BEGIN + STEP + MATCH_GRACE);
	match_steer(play, 0, DIR_UP);
	assert_int_equal(run_due_steps(BEGIN + STEP + MATCH_GRACE - 1), 1);
	assert_int_equal(snake->crash, CRASH_NONE);

	start(4, false, 100);
	assert_int_equal(run_due_steps(BEGIN + STEP), 0);
	assert_int_equal(run_due_steps(BEGIN + STEP + MATCH_GRACE), 1);
	assert_int_equal(snake->crash, CRASH_EDGE);
}

TEST(a_saving_turn_overrules_a_fatal_one)
{
	start(30, false, 100);
	play->game->level.terrain[snake_head(snake) - 30] = TERRAIN_STONE;
	match_steer(play, 0, DIR_UP);
	assert_int_equal(run_due_steps(BEGIN + STEP), 0);
	match_steer(play, 0, DIR_DOWN);
	assert_int_equal(run_due_steps(BEGIN + STEP + FRAME), 1);
	assert_int_equal(snake_heading(snake), DIR_DOWN);
}

TEST(steps_do_not_drift_when_frames_drive_them)
{
	start(128, true, 70);
	for (nanos now = BEGIN; now <= BEGIN + 70 * SECOND + FRAME; now += FRAME)
		run_due_steps(now);
	assert_int_equal(play->game->step, 1001);
	assert_int_equal(match_settles_at(play), BEGIN + 70 * MILLISECOND * 1001);
}

TEST(no_burst_follows_a_stall_or_a_pause)
{
	start(128, true, 100);
	assert_int_equal(run_due_steps(BEGIN + 5 * SECOND), 1);
	assert_int_equal(match_settles_at(play), BEGIN + 5 * SECOND + STEP);
	match_halt(play, BEGIN + 5 * SECOND + STEP / 4);
	assert_int_equal(match_deadline(play, BEGIN + 6 * SECOND), NEVER);
	match_run(play, BEGIN + 60 * SECOND);
	assert_int_equal(match_settles_at(play), BEGIN + 60 * SECOND + STEP * 3 / 4);
}

TEST(the_picture_moves_evenly_across_steps)
{
	int last = 0;
	start(128, true, 70);
	for (int frame = 0; frame < 100; frame++) {
		struct view_board board = {0};
		run_due_steps(BEGIN + frame * FRAME);
		match_describe(play, &board, BEGIN + (frame + 1) * FRAME);
		int position = (int)(board.game->step - 1) * VIEW_PROGRESS_FULL + board.progress;
		assert_in_range(position - last, 243, 245);
		last = position;
	}
}

TEST(a_press_shows_at_once_and_counts_until_the_centre)
{
	struct view_board board = {0};
	start(30, false, 100);
	match_describe(play, &board, BEGIN + STEP + FRAME / 2);
	match_steer(play, 0, DIR_UP);
	match_describe(play, &board, BEGIN + STEP - 1);
	assert_int_equal(board.looks[0], DIR_UP);
	run_due_steps(BEGIN + STEP);
	assert_int_equal(snake_heading(snake), DIR_UP);
}

static void start_arena(int people, int bots, uint64_t seed)
{
	static const enum skill skills[] = {SKILL_HARD, SKILL_EASY, SKILL_NORMAL, SKILL_EASY};
	static struct level level;
	struct seats seats;
	seats_init(&seats, people, bots, skills);
	assert_true(builtin_load(&level, "arena-2"));
	match_destroy(play);
	play = match_create(&level, seed, &seats, &(struct error){0});
}

static int count_plans(void)
{
	int plans = 0;
	for (int i = 0; i < SNAKES_MAX; i++)
		plans += play->round.drivers[i].has_plan;
	return plans;
}

TEST(bots_think_a_frame_each_and_describing_changes_nothing)
{
	struct view_board board = {0};
	start_arena(0, 4, 1);
	match_run(play, BEGIN);
	assert_true(match_step(play, BEGIN));
	for (int frame = 0; frame < SNAKES_MAX; frame++) {
		match_describe(play, &board, BEGIN + SECOND);
		assert_int_equal(count_plans(), frame);
		assert_false(match_step(play, BEGIN + frame * FRAME));
	}
	match_describe(play, &board, match_settles_at(play) + 1);
	assert_int_equal(board.game->step, 2);
	assert_int_equal(play->game->step, 1);
}

static char *match_print(const struct match *match)
{
	struct writer writer = {0};
	match_write(match, &writer);
	return writer.text;
}

static struct match *match_parse(const char *path, const char *text, size_t size,
				 struct error *error)
{
	struct lines lines;
	assert_true(lines_init(&lines, path, text, size, error));
	return match_read(&lines, error);
}

TEST(a_match_reads_back_as_it_was_written)
{
	struct error error;
	for (struct rng rng = {1}, *seed = &(struct rng){0}; seed->state < 24; seed->state++) {
		int people = 1 + rng_below(&rng, SNAKES_MAX);
		nanos now = BEGIN;
		start_arena(people, rng_below(&rng, SNAKES_MAX + 1 - people), seed->state);
		for (int steps = rng_below(&rng, 40); steps; steps--) {
			match_steer(play, rng_below(&rng, people),
				    (enum direction)rng_below(&rng, 4));
			match_force_step(play, &now);
		}
		char *text = match_print(play);
		struct match *copy = match_parse("m", text, strlen(text), &error);
		assert_non_null(copy);
		assert_int_equal(game_checksum(copy->game), game_checksum(play->game));
		assert_int_equal(copy->game->rng.state, play->game->rng.state);
		assert_int_equal(copy->seats.seats[0].earned, play->seats.seats[0].earned);
		assert_int_equal(seats_people(&copy->seats), people);
		char *again = match_print(copy);
		assert_string_equal(again, text);
		for (size_t size = 0; size < strlen(text) - 1;
		     size += 1 + (size_t)rng_below(&rng, 99))
			assert_null(match_parse("m", text, size, &error));
		strstr(text, "checksum = ")[strlen("checksum = ") + 2] ^= 1;
		assert_null(match_parse("m", text, strlen(text), &error));
		match_destroy(copy);
		free(text);
		free(again);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(queues_three_turns_each_checked_against_the_last),
		cmocka_unit_test(a_thousand_quick_double_turns_lose_nothing),
		cmocka_unit_test(a_fatal_step_waits_for_a_saving_turn),
		cmocka_unit_test(a_saving_turn_overrules_a_fatal_one),
		cmocka_unit_test(steps_do_not_drift_when_frames_drive_them),
		cmocka_unit_test(no_burst_follows_a_stall_or_a_pause),
		cmocka_unit_test(the_picture_moves_evenly_across_steps),
		cmocka_unit_test(a_press_shows_at_once_and_counts_until_the_centre),
		cmocka_unit_test(bots_think_a_frame_each_and_describing_changes_nothing),
		cmocka_unit_test(a_match_reads_back_as_it_was_written),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
