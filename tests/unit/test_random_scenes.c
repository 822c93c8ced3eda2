/* Scenes that no game would make, drawn bit by bit. */
#include "redraw_checks.h"
#include "unit.h"

#include "gfx/difference.h"

static const enum pixel_format formats[] = {PIXEL_XRGB8888, PIXEL_ARGB8888, PIXEL_RGB565};

/* Larger than its place, which must cut it. */
static void trace_blob(const struct canvas *canvas, const void *recipe)
{
	const int32_t *fields = recipe;
	canvas_ellipse(canvas, vec(0.1F, 0), 0.7F, 0.1F * (float)(1 + fields[0] % 5));
}

static void draw_blob(const struct canvas *canvas, const void *recipe)
{
	const int32_t *fields = recipe;
	canvas_glow(canvas, 0.6F, (colour)fields[1] ^ 0xffff);
	trace_blob(canvas, recipe);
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
	struct rect clip = scene_clip(scene, rng_below(&rng, 3) ? (struct rect){0, 0, 9999, 9999}
								: rect_inset(place, 5, 3));
	struct sprite blob = SPRITE(draw_blob, recipe);
	blob.scrolls = rng_below(&rng, 2);
	switch (seed % 8) {
	case 6:
		scene_shape(scene, rect_inset(place, -size, 0), SPRITE(trace_blob, recipe), paint);
		break;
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
		scene_box(scene, (struct rect){place.x, place.y, size, size}, size, paint);
		break;
	case 5:
		scene_veil(scene, (struct point){place.x, place.y}, size, mosaic, paint);
		break;
	default:
		recipe[0] = 0;
		scene_mosaic(scene, (struct point){place.x, place.y}, 1 + size / 3, mosaic, blob);
	}
	scene_unclip(scene, clip);
}

/* Mostly it creeps along. Now and then it is still, gone, or another altogether. */
static void add_ground(struct scene *scene, struct ground *ground, struct rng *rng)
{
	int32_t recipe[] = {0, (int32_t)RGB(0x40a060)};
	if (!rng_below(rng, 12)) {
		ground->side = rng_below(rng, 8) ? 3 + rng_below(rng, 30) : 300;
		ground->corner = (struct point){rng_below(rng, 600), -rng_below(rng, 50)};
		ground->repeats_across = rng_below(rng, 2);
		ground->repeats_down = rng_below(rng, 2);
		ground->paint = RGB(0x102000U + (uint32_t)rng_below(rng, 2));
	} else if (rng_below(rng, 5)) {
		ground->corner.x += rng_below(rng, 15) - 7;
		ground->corner.y += rng_below(rng, 15) - 7;
	}
	struct rect clip = scene_clip(scene, (struct rect){5, 3, 1000, 60});
	if (rng_below(rng, 30))
		scene_ground(scene, ground, SPRITE(draw_blob, recipe));
	scene_unclip(scene, clip);
}

enum backing { BACKING_NONE, BACKING_GROUND, BACKING_VEILED_CHEQUER };

/* Commands come, go, repeat and change places, on a picture wider than one word of tiles. */
static void check_random_scenes(struct buffers *buffers, int commands, enum backing backing,
				struct rng *rng)
{
	enum { COMMANDS_MAX = 24, SIDE = 12 };
	static const uint16_t codes[] = {0,   0,   1,  2,
					 130, 256, 256}; /* a veil hides all under 256 */
	struct mosaic *mosaic = mosaic_create(SIDE * SIDE);
	struct ground ground = {RGB(0), mosaic, .side = 9};
	uint64_t seeds[COMMANDS_MAX] = {0};
	mosaic_reset(mosaic, SIDE, SIDE);
	for (int frame = 0; frame < 200; frame++) {
		uint64_t *one = &seeds[rng_below(rng, commands)], was = *one;
		uint64_t *other = &seeds[rng_below(rng, commands)];
		*one = *other;
		*other = rng_below(rng, 2) ? was : rng_next(rng);
		if (!rng_below(rng, 30))
			mosaic_reset(mosaic, SIDE, SIDE);
		for (int i = rng_below(rng, 10) ? 3 : 900; i; i--)
			mosaic_set(mosaic, rng_below(rng, i < 800 ? SIDE : SIDE * SIDE),
				   codes[rng_below(rng, COUNT_OF(codes))]);

		scene_begin(buffers->scene, surface_picture_size(buffers->surfaces), RGB(0x203040));
		for (int i = 0; i < commands; i++) {
			if (backing == BACKING_GROUND && i == 1)
				add_ground(buffers->scene, &ground, rng);
			if (backing == BACKING_VEILED_CHEQUER && i == 1)
				scene_checker(buffers->scene, (struct rect){3, 1, 1000, 66}, 60,
					      RGB(0x806040), RGB(0x4060f0));
			if (backing == BACKING_VEILED_CHEQUER && i == commands / 2)
				scene_veil(buffers->scene, (struct point){3, 1}, 40, mosaic,
					   RGB(0x100020));
			add_random_command(buffers->scene, seeds[i], mosaic);
		}
		check_frame(buffers, NULL, rng);
	}
	buffers_close(buffers);
	mosaic_destroy(mosaic);
}

TEST(any_scene_drawn_bit_by_bit_equals_it_drawn_afresh)
{
	struct rng rng = {2};
	struct buffers buffers;
	buffers_open(&buffers, (struct point){1101, 70}, 0, PIXEL_XRGB8888);
	check_random_scenes(&buffers, 24, BACKING_NONE, &rng);
}

TEST(so_does_any_scene_on_a_ground_that_scrolls)
{
	struct rng rng = {3};
	for (int i = 0; i < 3; i++) {
		struct buffers buffers;
		buffers_open(&buffers, (struct point){1101, 70}, i * 90, formats[i]);
		check_random_scenes(&buffers, 8, BACKING_GROUND, &rng);
	}
}

TEST(so_does_any_scene_with_a_veil_over_a_chequer)
{
	struct rng rng = {4};
	for (int i = 0; i < 3; i++) {
		struct buffers buffers;
		buffers_open(&buffers, (struct point){601, 70}, i * 90, formats[i]);
		check_random_scenes(&buffers, 12, BACKING_VEILED_CHEQUER, &rng);
	}
}

TEST(so_does_a_veil_on_pixels_that_are_not_square)
{
	struct rng rng = {5};
	struct buffers buffers;
	buffers_open(&buffers, (struct point){701, 70}, 0, PIXEL_XRGB8888);
	buffers_stretch(&buffers, (struct point){8, 9});
	check_random_scenes(&buffers, 12, BACKING_VEILED_CHEQUER, &rng);
}

/* A buffer takes two frames' changes at once, and here they are more than its patches. */
TEST(so_does_a_veil_that_flickers_all_over)
{
	enum { COLUMNS = 40, ROWS = 20, SIDE = 8 };
	const struct point size = {COLUMNS * SIDE, ROWS * SIDE};
	struct rng rng = {6};
	struct buffers buffers;
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
	struct mosaic *mosaic = mosaic_create(COLUMNS * ROWS);
	mosaic_reset(mosaic, COLUMNS, ROWS);
	for (int frame = 0; frame < 20; frame++) {
		for (int i = 0; i < PATCHES_MAX * 3 / 4; i++)
			mosaic_set(mosaic, rng_below(&rng, COLUMNS * ROWS),
				   (uint16_t)rng_below(&rng, 257));
		scene_begin(buffers.scene, size, RGB(0));
		scene_checker(buffers.scene, (struct rect){0, 0, size.x, size.y}, SIDE,
			      RGB(0x806040), RGB(0x4060f0));
		scene_veil(buffers.scene, (struct point){0, 0}, SIDE, mosaic, RGB(0x100020));
		check_frame(&buffers, NULL, &rng);
	}
	buffers_close(&buffers);
	mosaic_destroy(mosaic);
}

static void draw_dot(const struct canvas *canvas, const void *recipe)
{
	(void)recipe;
	canvas_circle(canvas, vec(0, 0), 0.1F);
	canvas_fill(canvas, RGB(0xffffff));
}

TEST(a_sprite_that_moves_repaints_only_its_ink)
{
	const struct point size = {200, 200};
	const int32_t recipe = 0;
	struct buffers buffers;
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
	int written = 0;
	for (int x = 0; x < 4; x++) {
		scene_begin(buffers.scene, size, RGB(0));
		scene_sprite(buffers.scene, (struct rect){x, 0, 120, 120},
			     SPRITE(draw_dot, recipe));
		written = buffers_count_written(&buffers);
	}
	assert_in_range(written, 24 * 24, 40 * 40);
	buffers_close(&buffers);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(any_scene_drawn_bit_by_bit_equals_it_drawn_afresh),
		cmocka_unit_test(so_does_any_scene_on_a_ground_that_scrolls),
		cmocka_unit_test(so_does_any_scene_with_a_veil_over_a_chequer),
		cmocka_unit_test(so_does_a_veil_on_pixels_that_are_not_square),
		cmocka_unit_test(so_does_a_veil_that_flickers_all_over),
		cmocka_unit_test(a_sprite_that_moves_repaints_only_its_ink),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
