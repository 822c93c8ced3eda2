/* A frame writes little more than what changed. */
#include "buffers.h"
#include "shown_game.h"
#include "unit.h"

#include "game/builtin.h"

static struct shown_game shown;

static int count_written(struct buffers *buffers)
{
	buffers_describe(buffers, &shown.view);
	return buffers_count_written(buffers);
}

static void draw_square(const struct canvas *canvas, const void *recipe)
{
	canvas_box(canvas, vec(-1, -1), vec(1, 1), 0);
	canvas_fill(canvas, ((const colour *)recipe)[1]);
}

TEST(a_mosaic_in_new_colours_costs_only_its_own_cells)
{
	enum { SIDE = 10, CELL = 16, FILLED = 23, LEFT_BEHIND = 77 };
	const struct point size = {SIDE * CELL, SIDE * CELL};
	struct mosaic *mosaic = mosaic_create(SIDE * SIDE);
	struct buffers buffers;
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
	mosaic_reset(mosaic, SIDE, SIDE);
	mosaic_set(mosaic, FILLED, 1);
	for (int frame = 0; frame < 3; frame++) {
		int32_t recipe[] = {0, (int32_t)RGB(frame < 2 ? 0xff0000U : 0x00ff00U)};
		mosaic_set(mosaic, LEFT_BEHIND, frame < 2);
		scene_begin(buffers.scene, size, RGB(0));
		scene_mosaic(buffers.scene, (struct point){0, 0}, CELL, mosaic,
			     SPRITE(draw_square, recipe));
		if (buffers_render(&buffers))
			buffers_flip(&buffers);
	}
	int area = 0;
	for (int i = 0; i < buffers.damage.count; i++)
		area += buffers.damage.rects[i].width * buffers.damage.rects[i].height;
	assert_int_equal(area, 2 * CELL * CELL);
	buffers_close(&buffers);
	mosaic_destroy(mosaic);
}

TEST(a_ground_that_scrolls_writes_its_cells_and_what_they_uncover_and_no_more)
{
	enum { SIDE = 10, CELL = 21, SHIFT = 3 };
	const struct point size = {SIDE * CELL, SIDE * CELL};
	struct mosaic *mosaic = mosaic_create(SIDE * SIDE);
	struct buffers buffers;
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
	mosaic_reset(mosaic, SIDE, SIDE);
	mosaic_set(mosaic, 23, 1);
	mosaic_set(mosaic, 24, 1);
	for (int frame = 0; frame < 3; frame++) {
		int32_t recipe[] = {0, (int32_t)RGB(0xff0000U)};
		const struct ground ground = {RGB(0), mosaic, {frame * SHIFT, 0}, .side = CELL};
		scene_begin(buffers.scene, size, RGB(0));
		scene_ground(buffers.scene, &ground, SPRITE(draw_square, recipe));
		int written = buffers_count_written(&buffers);
		/* Each buffer was last painted two frames ago. */
		assert_int_equal(written,
				 frame < 2 ? size.x * size.y : (2 * CELL + 2 * SHIFT) * CELL);
	}
	buffers_close(&buffers);
	mosaic_destroy(mosaic);
}

TEST(a_frame_of_play_writes_under_three_percent_of_the_pixels)
{
	const struct point size = {1920, 1080};
	struct buffers buffers;
	struct rng rng = {3};
	struct level level;
	assert_true(builtin_load(&level, "classic"));
	level.rules.length = 60;
	shown_start(&shown, &level, 1, 1);
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
	for (int frame = 0; frame < 400; frame++) {
		enum direction turns[SNAKES_MAX];
		if (frame % 4 == 0) {
			shown_wander(&shown, &rng, turns);
			shown_step(&shown, turns);
		}
		shown_seek(&shown, (frame % 4 + 1) * VIEW_PROGRESS_FULL / 4);
		if (frame < 2 || frame % 29)
			buffers_show(&buffers, &shown.view);
		else
			assert_in_range(count_written(&buffers), 0, size.x * size.y * 3 / 100);
	}
	assert_true(shown.game->snakes[0].length > 30);
	buffers_close(&buffers);
}

/* Lets a snake go straight on for some steps, in none of which a quarter of the pixels may be
 * written. */
static void assert_cheap_steps(const char *level, enum camera_choice camera, int steps)
{
	enum { FRAMES = 4 };
	const struct point size = {800, 480};
	struct buffers buffers;
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
	shown_start_text(&shown, level, 1);
	shown.view.camera = camera;
	for (int frame = 0; frame < steps * FRAMES; frame++) {
		if (frame % FRAMES == 0)
			shown_step(&shown, (enum direction[]){DIR_NONE});
		shown_seek(&shown, (frame % FRAMES + 1) * VIEW_PROGRESS_FULL / FRAMES);
		int written = count_written(&buffers);
		assert_true(frame < 2 || written < size.x * size.y / 4);
	}
	buffers_close(&buffers);
}

TEST(a_crash_and_a_return_do_not_repaint_the_board)
{
	assert_cheap_steps("size = 30x18\nlives = 2\nremains = yes\nlength = 8\n", CAMERA_NO, 28);
	assert_true(shown.game->snakes[0].crash_step && !shown.game->snakes[0].crash);
}

TEST(the_dark_leaves_most_pixels_alone_even_under_a_camera)
{
	assert_cheap_steps("size = 100x100\ntwists = dark\n", CAMERA_YES, 10);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_mosaic_in_new_colours_costs_only_its_own_cells),
		cmocka_unit_test(
			a_ground_that_scrolls_writes_its_cells_and_what_they_uncover_and_no_more),
		cmocka_unit_test(a_frame_of_play_writes_under_three_percent_of_the_pixels),
		cmocka_unit_test(a_crash_and_a_return_do_not_repaint_the_board),
		cmocka_unit_test(the_dark_leaves_most_pixels_alone_even_under_a_camera),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
