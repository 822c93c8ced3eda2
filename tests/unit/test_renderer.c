/* Drawing only what changed must give the pixels of drawing everything. */
#include "buffers.h"
#include "random_level.h"
#include "shown_game.h"
#include "unit.h"

#include "base/text.h"
#include "game/builtin.h"

#include <stdlib.h>
#include <string.h>

static const enum pixel_format formats[] = {PIXEL_XRGB8888, PIXEL_ARGB8888, PIXEL_RGB565};

static struct shown_game shown;

static struct point turned(struct point at, struct point picture, int rotation)
{
	for (; rotation; rotation -= 90) {
		at = (struct point){picture.y - 1 - at.y, at.x};
		picture = (struct point){picture.y, picture.x};
	}
	return at;
}

static uint32_t converted(uint32_t pixel, enum pixel_format format)
{
	uint32_t red = pixel >> 16 & 0xff, green = pixel >> 8 & 0xff, blue = pixel & 0xff;
	return format == PIXEL_RGB565 ? red / 8 << 11 | green / 4 << 5 | blue / 8 : RGB(pixel);
}

/* `upright` is unrotated and 32 bits deep. */
static void assert_same_picture(const struct buffers *buffers, const struct buffers *upright)
{
	const struct surface *front = &buffers->surfaces[buffers->front];
	struct point picture = surface_picture_size(front);
	for (int y = 0; y < picture.y; y++) {
		for (int x = 0; x < picture.x; x++) {
			struct point at = turned((struct point){x, y}, picture, front->rotation);
			uint32_t seen = buffers_pixel(buffers, at.x, at.y);
			uint32_t wanted = converted(buffers_pixel(upright, x, y), front->format);
			if (seen != wanted)
				fail_msg("%08x at %d,%d should be %08x", seen, x, y, wanted);
		}
	}
}

static void assert_padding_untouched(const struct surface *surface)
{
	int used = surface->width * (surface->format == PIXEL_RGB565 ? 2 : 4);
	for (int y = 0; y < surface->height; y++)
		for (int x = used; x < surface->pitch; x++)
			if (((const uint8_t *)surface->pixels)[y * surface->pitch + x] !=
			    BUFFERS_BLANK)
				fail_msg("row %d ran into its padding", y);
}

static bool damage_has(const struct damage *damage, struct point at)
{
	for (int i = 0; i < damage->count; i++)
		if (rect_contains(damage->rects[i], at))
			return true;
	return false;
}

/* Just after a flip, when the back buffer holds the frame before. */
static void assert_damage_covers_changes(const struct buffers *buffers)
{
	struct buffers before = *buffers;
	before.front = !buffers->front;
	struct rect whole = {0, 0, buffers->surfaces[0].width, buffers->surfaces[0].height};
	for (int i = 0; i < buffers->damage.count; i++)
		assert_true(rect_covers(whole, buffers->damage.rects[i]));
	for (int y = 0; y < whole.height; y++)
		for (int x = 0; x < whole.width; x++)
			if (buffers_pixel(buffers, x, y) != buffers_pixel(&before, x, y) &&
			    !damage_has(&buffers->damage, (struct point){x, y}))
				fail_msg("%d,%d changed outside the damage", x, y);
}

/* Shows the buffers's scene, now and then after a mishap, and compares it with `fresh`. */
static void check_frame(struct buffers *buffers, struct buffers *fresh, struct rng *rng)
{
	int mishap = rng_below(rng, 24);
	if (mishap == 0)
		buffers_lose(buffers);
	if (buffers_render(buffers) && mishap != 1) {
		buffers_flip(buffers);
		assert_damage_covers_changes(buffers);
	} else if (mishap == 1) {
		return; /* painted, but the flip was refused */
	}
	assert_same_picture(buffers, fresh);
	assert_padding_untouched(&buffers->surfaces[buffers->front]);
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

static void direct_next_frame(struct rng *rng)
{
	static const char *const ids[] = {"classic", "endless", "pocket", "garden-11", "arena-4"};
	struct view *view = &shown.view;
	if (!shown.game || !rng_below(rng, shown.game->outcome ? 6 : 50)) {
		struct level level;
		assert_true(builtin_load(&level, ids[rng_below(rng, COUNT_OF(ids))]));
		level.rules.length = 1 + rng_below(rng, 30);
		level.rules.foods = 1 + rng_below(rng, FOODS_MAX);
		level.rules.bonus_every = 1;
		shown_start(&shown, &level, rng_next(rng), 1 + rng_below(rng, SNAKES_MAX));
		view->camera = CAMERA_NO; /* where it is depends on the frames before */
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
		struct buffers buffers, fresh;
		buffers_open(&buffers, size, trial % 4 * 90, formats[trial / 4]);
		for (int frame = 0; frame < 50; frame++) {
			direct_next_frame(&rng);
			buffers_open(&fresh, size, 0, PIXEL_XRGB8888);
			buffers_show(&fresh, &shown.view);
			buffers_describe(&buffers, &shown.view);
			check_frame(&buffers, &fresh, &rng);
			buffers_close(&fresh);
		}
		buffers_close(&buffers);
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
		shown.view.camera = CAMERA_NO;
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
	for (int trial = 0; trial < 4; trial++) {
		struct point size = {130 + rng_below(&rng, 120), 130 + rng_below(&rng, 120)};
		struct buffers buffers, fresh;
		buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
		for (int frame = 0; frame < 250; frame++) {
			direct_frame_of_any_rules(&rng, !frame);
			buffers_open(&fresh, size, 0, PIXEL_XRGB8888);
			buffers_show(&fresh, &shown.view);
			buffers_describe(&buffers, &shown.view);
			check_frame(&buffers, &fresh, &rng);
			buffers_close(&fresh);
		}
		buffers_close(&buffers);
	}
}

/* With the camera too, whose picture has no fresh one to compare with. */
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

static void draw_blob(const struct canvas *canvas, const void *recipe)
{
	const int32_t *fields = recipe;
	canvas_glow(canvas, 0.6F, (colour)fields[1] ^ 0xffff);
	/* Larger than its place, which must cut it. */
	canvas_ellipse(canvas, vec(0.1F, 0), 0.7F, 0.1F * (float)(1 + fields[0] % 5));
	canvas_fill(canvas, (colour)fields[1]);
}

static void add_random_command(struct scene *scene, uint64_t seed, const struct mosaic *mosaic)
{
	struct rng rng = {seed};
	struct rect place = {rng_below(&rng, 1200) - 60, rng_below(&rng, 100) - 30,
			     rng_below(&rng, 200), rng_below(&rng, 80)};
	colour paint = (colour)rng_next(&rng) | (rng_below(&rng, 2) ? RGB(0) : 0);
	int32_t recipe[] = {rng_below(&rng, 5), (int32_t)paint};
	int size = 1 + rng_below(&rng, 30);
	scene_clip(scene,
		   rng_below(&rng, 3) ? (struct rect){0, 0, 9999, 9999} : rect_inset(place, 5, 3));
	struct sprite blob = SPRITE(draw_blob, recipe);
	blob.scrolls = rng_below(&rng, 2);
	switch (seed % 7) {
	case 0:
		scene_box(scene, place, size, paint);
		break;
	case 1:
		scene_checker(scene, place, size, RGB(paint), RGB(~paint));
		break;
	case 2:
		scene_text(scene, (struct point){place.x, place.y}, "Åjg/W", size * size / 3,
			   paint);
		break;
	case 3:
		scene_sprite(scene, place, blob);
		break;
	case 4:
		scene_pattern(scene, place, 2 * size, 1 + size / 3, blob);
		break;
	case 5:
		scene_veil(scene, (struct point){place.x, place.y}, 1 + size / 3, mosaic, paint);
		break;
	default:
		scene_mosaic(scene, (struct point){place.x, place.y}, 1 + size / 3, mosaic, blob);
	}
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
			     SPRITE(draw_blob, recipe));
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

/* Commands come, go, repeat and change places, on a picture wider than one word of tiles. */
TEST(any_scene_drawn_bit_by_bit_equals_it_drawn_afresh)
{
	enum { COMMANDS = 24, SIDE = 12 };
	const struct point size = {1101, 70};
	struct rng rng = {2};
	struct mosaic *mosaic = mosaic_create(SIDE * SIDE);
	uint64_t seeds[COMMANDS] = {0};
	struct buffers buffers, fresh;
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
	mosaic_reset(mosaic, SIDE, SIDE);
	for (int frame = 0; frame < 200; frame++) {
		uint64_t *one = &seeds[rng_below(&rng, COMMANDS)], was = *one;
		uint64_t *other = &seeds[rng_below(&rng, COMMANDS)];
		*one = *other;
		*other = rng_below(&rng, 2) ? was : rng_next(&rng);
		if (!rng_below(&rng, 30))
			mosaic_reset(mosaic, SIDE, SIDE);
		for (int i = rng_below(&rng, 10) ? 3 : 900; i; i--)
			mosaic_set(mosaic, rng_below(&rng, i < 800 ? SIDE : SIDE * SIDE),
				   (uint16_t)rng_below(&rng, 4));

		buffers_open(&fresh, size, 0, PIXEL_XRGB8888);
		struct scene *scenes[] = {buffers.scene, fresh.scene};
		for (int i = 0; i < COUNT_OF(scenes); i++) {
			scene_begin(scenes[i], size, RGB(0x203040));
			for (int j = 0; j < COMMANDS; j++)
				add_random_command(scenes[i], seeds[j], mosaic);
		}
		assert_true(buffers_render(&fresh));
		buffers_flip(&fresh);
		check_frame(&buffers, &fresh, &rng);
		buffers_close(&fresh);
	}
	buffers_close(&buffers);
	mosaic_destroy(mosaic);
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
			assert_in_range(buffers_count_written(&buffers, &shown.view), 0,
					size.x * size.y * 3 / 100);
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
		int written = buffers_count_written(&buffers, &shown.view);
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
		cmocka_unit_test(games_drawn_bit_by_bit_equal_games_drawn_afresh),
		cmocka_unit_test(games_under_any_rules_drawn_bit_by_bit_equal_those_drawn_afresh),
		cmocka_unit_test(a_halted_game_under_any_rules_comes_to_rest),
		cmocka_unit_test(a_mosaic_in_new_colours_costs_only_its_own_cells),
		cmocka_unit_test(any_scene_drawn_bit_by_bit_equals_it_drawn_afresh),
		cmocka_unit_test(a_picture_that_is_on_screen_is_not_drawn_again),
		cmocka_unit_test(a_game_is_not_mistaken_for_another_at_the_same_step),
		cmocka_unit_test(the_dark_leaves_most_pixels_alone_even_under_a_camera),
		cmocka_unit_test(a_crash_and_a_return_do_not_repaint_the_board),
		cmocka_unit_test(a_renderer_follows_a_change_of_mode),
		cmocka_unit_test(a_frame_of_play_writes_under_three_percent_of_the_pixels),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
