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

/* Draws `scene` with a renderer that has drawn nothing yet, upright and 32 bits deep. */
static void draw_afresh(struct buffers *fresh, struct scene *scene)
{
	struct buffers borrower = *fresh;
	borrower.scene = scene;
	assert_true(buffers_render(&borrower));
	buffers_flip(fresh);
}

/* Shows the buffers' scene, now and then after a mishap, and compares it with the same drawn
 * afresh: from `view` by a new painter, or without one from the scene itself. */
static void check_frame(struct buffers *buffers, const struct view *view, struct rng *rng)
{
	int mishap = rng_below(rng, 24);
	if (mishap == 0)
		buffers_lose(buffers);
	bool is_painted = buffers_render(buffers);
	if (mishap == 1)
		return; /* the flip was refused */
	if (is_painted) {
		buffers_flip(buffers);
		assert_damage_covers_changes(buffers);
	}
	struct buffers fresh;
	buffers_open(&fresh, surface_picture_size(buffers->surfaces), 0, PIXEL_XRGB8888);
	if (view)
		buffers_describe(&fresh, view);
	draw_afresh(&fresh, view ? fresh.scene : buffers->scene);
	assert_same_picture(buffers, &fresh);
	assert_padding_untouched(&buffers->surfaces[buffers->front]);
	buffers_close(&fresh);
}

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

/* Commands come, go, repeat and change places, on a picture wider than one word of tiles. */
static void check_random_scenes(struct buffers *buffers, int commands, bool has_ground,
				struct rng *rng)
{
	enum { COMMANDS_MAX = 24, SIDE = 12 };
	static const uint16_t codes[] = {0, 0, 1, 2, 256, 256}; /* a veil hides all under 256 */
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
			if (has_ground && i == 1)
				add_ground(buffers->scene, &ground, rng);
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
	check_random_scenes(&buffers, 24, false, &rng);
}

TEST(so_does_any_scene_on_a_ground_that_scrolls)
{
	struct rng rng = {3};
	for (int i = 0; i < 3; i++) {
		struct buffers buffers;
		buffers_open(&buffers, (struct point){1101, 70}, i * 90, formats[i]);
		check_random_scenes(&buffers, 8, true, &rng);
	}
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
		cmocka_unit_test(any_scene_drawn_bit_by_bit_equals_it_drawn_afresh),
		cmocka_unit_test(so_does_any_scene_on_a_ground_that_scrolls),
		cmocka_unit_test(a_picture_that_is_on_screen_is_not_drawn_again),
		cmocka_unit_test(a_game_is_not_mistaken_for_another_at_the_same_step),
		cmocka_unit_test(a_renderer_follows_a_change_of_mode),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
