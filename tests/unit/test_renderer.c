/* Games, drawn bit by bit. */
#include "random_level.h"
#include "redraw_checks.h"
#include "shown_game.h"
#include "unit.h"

#include "base/text.h"
#include "game/builtin.h"

#include <stdlib.h>
#include <string.h>

static const enum pixel_format formats[] = {PIXEL_XRGB8888, PIXEL_ARGB8888, PIXEL_RGB565};

static struct shown_game shown;

/* Where a camera is depends on the frames before, so no new painter could know. */
static void check_film(struct buffers *buffers, void (*direct)(struct rng *rng, bool afresh),
		       int frames, enum camera_choice camera, struct rng *rng)
{
	for (int frame = 0; frame < frames; frame++) {
		direct(rng, !frame);
		shown.view.camera = camera;
		buffers_describe(buffers, &shown.view);
		check_frame(buffers, camera == CAMERA_NO ? &shown.view : NULL, rng);
	}
	buffers_close(buffers);
}

static void change_view(struct view *view, struct rng *rng)
{
	struct view_panel *panel = &view->panel;
	view->form = rng_below(rng, 2) ? FORM_STAGE : (enum view_form)rng_below(rng, 2);
	view->theme = rng_below(rng, 3) ? view->theme : rng_below(rng, theme_count());
	view->since = view->now;
	view->board.name_tags = rng_below(rng, 2);
	view->pause_button = view->pointer_shown = rng_below(rng, 2);
	TEXT_SET(view->countdown, "%s", rng_below(rng, 4) ? "" : "3");
	TEXT_SET(view->notice, "%s",
		 rng_below(rng, 4) ? "" : "Zoë's disk is full, 満杯, so nothing is saved");
	panel->item_count = rng_below(rng, 2) ? 0 : rng_below(rng, VIEW_ITEMS_MAX + 1);
	for (int i = 0; i < panel->item_count; i++)
		panel->items[i] = (struct view_item){rng_below(rng, 4), "Speed", "W",
						     .marked = rng_below(rng, 2)};
}

/* One thing at a time, so that the scene cannot keep what lies round the board by luck. */
static void change_surround(struct view *view, struct rng *rng)
{
	char *const texts[] = {view->caption, view->invitation, view->hints[0].effect,
			       view->stats[0].value, view->seats[1].name};
	int *const numbers[] = {&view->shift, &view->target, &view->seats[0].points};
	int choice = rng_below(rng, COUNT_OF(texts) + COUNT_OF(numbers) + 1);
	if (choice < COUNT_OF(texts))
		memcpy(texts[choice], texts[choice][0] ? "\0" : "7", 2);
	else if (choice < COUNT_OF(texts) + COUNT_OF(numbers))
		*numbers[choice - COUNT_OF(texts)] = rng_below(rng, 9);
	else
		view->pause_button = !view->pause_button;
}

static void direct_next_frame(struct rng *rng, bool afresh)
{
	static const char *const ids[] = {"classic", "endless", "pocket", "garden-11", "arena-4"};
	struct view *view = &shown.view;
	if (afresh || !rng_below(rng, shown.game->outcome ? 6 : 50)) {
		struct level level;
		assert_true(builtin_load(&level, ids[rng_below(rng, COUNT_OF(ids))]));
		level.rules.length = 1 + rng_below(rng, 30);
		level.rules.foods = 1 + rng_below(rng, FOODS_MAX);
		level.rules.bonus_every = 1;
		shown_start(&shown, &level, rng_next(rng), 1 + rng_below(rng, SNAKES_MAX));
	}
	for (int steps = rng_below(rng, 6) ? rng_below(rng, 2) : 25; steps; steps--) {
		enum direction turns[SNAKES_MAX];
		shown_wander(&shown, rng, turns);
		shown_step(&shown, turns);
	}
	shown_seek(&shown, rng_below(rng, VIEW_PROGRESS_FULL + 1));
	if (!rng_below(rng, 12))
		change_view(view, rng);
	view->board.looks[0] = (enum direction)rng_below(rng, DIR_NONE + 1);
	view->panel.focus = rng_below(rng, VIEW_ITEMS_MAX);
	view->pointer = (struct point){rng_below(rng, 300), rng_below(rng, 300)};
}

TEST(games_drawn_bit_by_bit_equal_games_drawn_afresh)
{
	struct rng rng = {1};
	for (int trial = 0; trial < 4 * COUNT_OF(formats); trial++) {
		struct point size = {200 + rng_below(&rng, 160), 180 + rng_below(&rng, 120)};
		struct buffers buffers;
		buffers_open(&buffers, size, trial % 4 * 90, formats[trial / 4]);
		check_film(&buffers, direct_next_frame, 50, CAMERA_NO, &rng);
	}
}

static void direct_frame_of_a_still_game(struct rng *rng, bool afresh)
{
	if (afresh)
		shown_start_text(&shown, "size = 12x12\n", 1 + rng_below(rng, 2));
	if (rng_below(rng, 3)) {
		change_surround(&shown.view, rng);
		return;
	}
	shown.view.board.starting = rng_below(rng, 2);
	TEXT_SET(shown.view.countdown, "%s", shown.view.board.starting ? "3" : "");
}

TEST(what_lies_round_the_board_follows_each_change)
{
	static const struct point sizes[] = {{400, 180}, {150, 330}, {190, 180}};
	struct rng rng = {2};
	for (int trial = 0; trial < 2 * COUNT_OF(sizes); trial++) {
		struct buffers buffers;
		buffers_open(&buffers, sizes[trial / 2], 0, PIXEL_XRGB8888);
		check_film(&buffers, direct_frame_of_a_still_game, 40, CAMERA_NO, &rng);
	}
}

/* Its ghost takes turns of its own. */
static void direct_frame_of_any_rules(struct rng *rng, bool afresh)
{
	static struct game ghost;
	if (afresh || shown.game->outcome || !rng_below(rng, 80)) {
		shown_start_random(&shown, rng);
		game_copy(&ghost, shown.game);
		shown.view.board.ghost = rng_below(rng, 3) ? NULL : &ghost;
		shown.view.theme = rng_below(rng, theme_count());
	}
	for (int steps = rng_below(rng, 10) ? rng_below(rng, 2) : 9; steps && !shown.game->outcome;
	     steps--) {
		enum direction turns[SNAKES_MAX];
		random_turns(&ghost, rng, turns);
		game_step(&ghost, turns);
		random_turns(shown.game, rng, turns);
		shown_step(&shown, turns);
	}
	shown_seek(&shown, rng_below(rng, VIEW_PROGRESS_FULL * 5 / 4));
	shown.view.board.racing = !rng_below(rng, 20);
}

TEST(games_under_any_rules_drawn_bit_by_bit_equal_those_drawn_afresh)
{
	struct rng rng = {5};
	for (int trial = 0; trial < 6; trial++) {
		struct point size = {130 + rng_below(&rng, 120), 130 + rng_below(&rng, 120)};
		struct buffers buffers;
		buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
		check_film(&buffers, direct_frame_of_any_rules, 250,
			   trial < 4 ? CAMERA_NO : CAMERA_YES, &rng);
	}
}

TEST(a_halted_game_under_any_rules_comes_to_rest)
{
	struct rng rng = {6};
	struct buffers buffers;
	buffers_open(&buffers, (struct point){200, 150}, 0, PIXEL_XRGB8888);
	for (int trial = 0; trial < 150; trial++) {
		direct_frame_of_any_rules(&rng, !trial);
		shown.view.camera = trial % 2 ? CAMERA_YES : CAMERA_NO;
		shown.view.board.moving = false;
		for (int i = 0; i < 3; i++, shown.view.now += 2 * SECOND)
			buffers_show(&buffers, &shown.view);
		assert_int_equal(buffers.changes_at, NEVER);
		shown.view.now += SECOND / 5;
		assert_false(buffers_show(&buffers, &shown.view));
	}
	buffers_close(&buffers);
}

static void start_classic(void)
{
	struct level level;
	assert_true(builtin_load(&level, "classic"));
	shown_start(&shown, &level, 1, 1);
	shown.view.camera = CAMERA_NO;
}

TEST(a_picture_that_is_on_screen_is_not_drawn_again)
{
	struct buffers buffers;
	buffers_open(&buffers, (struct point){320, 240}, 0, PIXEL_XRGB8888);
	start_classic();
	assert_true(buffers_show(&buffers, &shown.view));
	shown.view.now += SECOND;
	assert_false(buffers_show(&buffers, &shown.view));
	assert_int_equal(*(uint8_t *)buffers.surfaces[!buffers.front].pixels, BUFFERS_BLANK);
	buffers_close(&buffers);
}

TEST(a_game_is_not_mistaken_for_another_at_the_same_step)
{
	struct buffers buffers, fresh;
	buffers_open(&buffers, (struct point){320, 240}, 0, PIXEL_XRGB8888);
	for (struct rng rng = {4}; rng.state < 8; rng.state++) {
		struct rng moves = rng;
		enum direction turns[SNAKES_MAX];
		start_classic();
		shown.game->snakes[0].growth = 20;
		while (shown.game->step < 20 && !shown.game->outcome) {
			shown_wander(&shown, &moves, turns);
			shown_step(&shown, turns);
		}
		buffers_open(&fresh, (struct point){320, 240}, 0, PIXEL_XRGB8888);
		buffers_show(&fresh, &shown.view);
		buffers_show(&buffers, &shown.view);
		assert_same_picture(&buffers, &fresh);
		buffers_close(&fresh);
	}
	buffers_close(&buffers);
}

TEST(a_renderer_follows_a_change_of_mode)
{
	struct buffers large, small, fresh;
	start_classic();
	buffers_open(&large, (struct point){640, 480}, 0, PIXEL_XRGB8888);
	buffers_open(&small, (struct point){320, 240}, 90, PIXEL_RGB565);
	buffers_open(&fresh, (struct point){320, 240}, 0, PIXEL_XRGB8888);
	buffers_show(&large, &shown.view);
	buffers_show(&fresh, &shown.view);
	struct buffers moved = large;
	memcpy(moved.surfaces, small.surfaces, sizeof(moved.surfaces));
	assert_true(buffers_show(&moved, &shown.view));
	assert_same_picture(&moved, &fresh);
	buffers_close(&large);
	buffers_close(&small);
	buffers_close(&fresh);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(games_drawn_bit_by_bit_equal_games_drawn_afresh),
		cmocka_unit_test(games_under_any_rules_drawn_bit_by_bit_equal_those_drawn_afresh),
		cmocka_unit_test(what_lies_round_the_board_follows_each_change),
		cmocka_unit_test(a_halted_game_under_any_rules_comes_to_rest),
		cmocka_unit_test(a_picture_that_is_on_screen_is_not_drawn_again),
		cmocka_unit_test(a_game_is_not_mistaken_for_another_at_the_same_step),
		cmocka_unit_test(a_renderer_follows_a_change_of_mode),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
