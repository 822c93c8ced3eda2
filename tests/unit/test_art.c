/* Each drawing by itself: what it covers, and that any eyes can tell it from the others. */
#include "buffers.h"
#include "unit.h"

#include "paint/art.h"
#include "paint/theme.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PICTURE_SIDE = 160, CELL = 40, CELL_AREA = CELL * CELL };

static struct buffers buffers;

static int set_up(void **state)
{
	(void)state;
	buffers_open(&buffers, (struct point){PICTURE_SIDE, PICTURE_SIDE}, 0, PIXEL_XRGB8888);
	return 0;
}

static int tear_down(void **state)
{
	(void)state;
	buffers_close(&buffers);
	return 0;
}

/* An empty place leaves the bare floor. */
static void show(colour floor, struct rect place, struct sprite sprite)
{
	scene_begin(buffers.scene, (struct point){PICTURE_SIDE, PICTURE_SIDE}, floor);
	scene_sprite(buffers.scene, place, sprite);
	if (buffers_render(&buffers))
		buffers_flip(&buffers);
}

/* Rows that give red, green and blue in 256ths: no red cones, no green, no blue, and no colour.
 * They are rough, and work on the encoded values. */
static const int visions[][3][3] = {
	{{29, 227, 0}, {29, 227, 0}, {1, -1, 256}},
	{{75, 181, 0}, {75, 181, 0}, {-6, 6, 256}},
	{{256, 37, -37}, {0, 220, 36}, {0, 220, 36}},
	{{54, 184, 18}, {54, 184, 18}, {54, 184, 18}},
};

static uint32_t seen_with(const int vision[3][3], uint32_t pixel)
{
	uint32_t seen = 0;
	for (int i = 0; i < 3; i++) {
		int sum = 0;
		for (int j = 0; j < 3; j++)
			sum += vision[i][j] * colour_channel(pixel, j);
		seen = seen << 8 | (uint32_t)clamp_int(sum / 256, 0, 255);
	}
	return seen;
}

enum { FLOOR, FRUIT, BONUS, FIRST_PLAYER, THINGS = FIRST_PLAYER + SNAKES_MAX };

static void photograph(int theme, int thing, uint32_t photo[CELL_AREA])
{
	struct rect cell = {0, 0, CELL, CELL},
		    halo = rect_inset(cell, -CELL * 6 / 10, -CELL * 6 / 10);
	struct food_art food = {theme, 0};
	struct piece piece = {bend_code(DIR_RIGHT, DIR_RIGHT),
			      .look = {theme, thing - FIRST_PLAYER, 0, thing - FIRST_PLAYER}};
	if (thing >= FIRST_PLAYER)
		show(palettes[theme].floor, cell, SPRITE(draw_piece, piece));
	else
		show(palettes[theme].floor, thing == FLOOR ? (struct rect){0} : halo,
		     SPRITE(thing == FRUIT ? draw_fruit : draw_bonus, food));
	for (int i = 0; i < CELL_AREA; i++)
		photo[i] = buffers_pixel(&buffers, i % CELL, i / CELL);
}

static void assert_distinct(int theme, int vision, uint32_t photos[THINGS][CELL_AREA])
{
	for (int a = 0; a < THINGS; a++) {
		for (int b = 0; b < a; b++) {
			int count = 0;
			for (int i = 0; i < CELL_AREA; i++)
				count += colour_distance(seen_with(visions[vision], photos[a][i]),
							 seen_with(visions[vision], photos[b][i])) >
					 32;
			if (count < CELL_AREA / 5)
				fail_msg("%s, vision %d: things %d and %d differ in only %d pixels",
					 theme_names[theme], vision, a, b, count);
		}
	}
}

TEST(players_and_foods_can_be_told_apart_without_colour_vision)
{
	static uint32_t photos[THINGS][CELL_AREA];
	for (int theme = 0; theme_names[theme]; theme++) {
		for (int thing = 0; thing < THINGS; thing++)
			photograph(theme, thing, photos[thing]);
		for (int vision = 0; vision < COUNT_OF(visions); vision++)
			assert_distinct(theme, vision, photos);
	}
}

enum { TINY = 12, TINY_SIDE = TINY * FOOD_SPAN / 10, TINY_AREA = TINY_SIDE * TINY_SIDE };

/* In grey. ITEM_KINDS is the bare floor. */
static void photograph_tiny(int theme, int kind, uint32_t photo[TINY_AREA])
{
	struct food_art art = {theme, kind > ITEM_BONUS ? kind : 0};
	struct sprite sprite = SPRITE(kind > ITEM_BONUS ? draw_pickup
				      : kind		? draw_bonus
							: draw_fruit,
				      art);
	int side = kind < ITEM_KINDS ? TINY_SIDE : 0;
	show(palettes[theme].floor, (struct rect){0, 0, side, side}, sprite);
	for (int i = 0; i < TINY_AREA; i++)
		photo[i] = seen_with(visions[3],
				     buffers_pixel(&buffers, i % TINY_SIDE, i / TINY_SIDE));
}

TEST(items_can_be_told_apart_in_grey_on_tiny_cells)
{
	uint32_t photos[ITEM_KINDS + 1][TINY_AREA];
	for (int look = 0; look < theme_count() * SCENERY_KINDS; look++) {
		int theme =
			palette_of(look / SCENERY_KINDS, (enum scenery_kind)(look % SCENERY_KINDS));
		for (int a = 0; a <= ITEM_KINDS; a++) {
			photograph_tiny(theme, a, photos[a]);
			for (int b = 0; b < a; b++) {
				int count = 0;
				for (int i = 0; i < TINY_AREA; i++)
					count += colour_distance(photos[a][i], photos[b][i]) > 32;
				if (count < TINY * TINY / 4)
					fail_msg("palette %d: items %d and %d differ in only %d "
						 "pixels",
						 theme, a, b, count);
			}
		}
	}
}

TEST(an_owners_colours_hold_in_every_world)
{
	static const char text[] = "base = paper\nfloor = #ffeeff\nbackdrop = #eeffee\n";
	assert_true(theme_parse_custom("own.theme", text, strlen(text), &(struct error){0}));
	const struct palette *dunes = &palettes[palette_of(theme_custom, SCENERY_DUNES)];
	theme_forget_custom();
	assert_int_equal(dunes->floor, RGB(0xffeeff));
	assert_int_equal(dunes->backdrop, RGB(0xeeffee));
	assert_int_equal(dunes->hedge, palettes[1].dunes.hedge);
}

/* How much red, green and blue light count towards brightness: with all three kinds of cone, then
 * with protanopia and deuteranopia, by the matrices of Machado, Oliveira and Fernandes (2009). */
static const double brightness_weights[][3] = {
	{0.2126, 0.7152, 0.0722}, {0.1140, 0.7827, 0.1033}, {0.2776, 0.6670, 0.0554}};

static double luminance(const double weights[3], colour pixel)
{
	double sum = 0;
	for (int i = 0; i < 3; i++) {
		double value = colour_channel(pixel, i) / 255.0;
		sum += weights[i] *
		       (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
	}
	return sum;
}

/* WCAG's ratio, in hundredths. */
static int contrast(const double weights[3], colour a, colour b)
{
	double ratio = (luminance(weights, a) + 0.05) / (luminance(weights, b) + 0.05);
	return (int)(100 * fmax(ratio, 1 / ratio));
}

static int compare_ints(const void *a, const void *b)
{
	return *(const int *)b - *(const int *)a;
}

/* The contrast with the floor that a third of a cell's worth of its pixels reach. */
static int visibility(const double weights[3], int theme, struct sprite sprite, int span)
{
	static int contrasts[4 * CELL_AREA];
	int side = CELL * span / 10;
	show(palettes[theme].floor, (struct rect){0, 0, side, side}, sprite);
	for (int i = 0; i < side * side; i++)
		contrasts[i] = contrast(weights, buffers_pixel(&buffers, i % side, i / side),
					palettes[theme].floor);
	qsort(contrasts, (size_t)side * side, sizeof(int), compare_ints);
	return contrasts[CELL_AREA / 3];
}

static void assert_food_shows_best(int theme, const double weights[3])
{
	const struct palette *palette = &palettes[theme];
	int least = INT_MAX, rival = 0;
	for (int kind = 0; kind <= FRUIT_KINDS; kind++) {
		struct food_art art = {theme, kind % FRUIT_KINDS};
		struct sprite sprite = SPRITE(kind < FRUIT_KINDS ? draw_fruit : draw_bonus, art);
		least = min_int(least, visibility(weights, theme, sprite, FOOD_SPAN));
	}
	for (int kind = 0; kind <= STONE_KINDS; kind++) {
		struct terrain_art art = {kind < STONE_KINDS ? CODE_STONE + kind : CODE_HEDGE,
					  .theme = theme};
		int seen = visibility(weights, theme, SPRITE(draw_terrain, art), 10);
		assert_true(seen >= 140); /* a wall must still be seen */
		rival = max_int(rival, seen);
	}
	for (int letter = 0; letter < PORTAL_COLOURS; letter++) {
		struct portal_art art = {theme, letter, false};
		rival = max_int(rival,
				visibility(weights, theme, SPRITE(draw_portal, art), PORTAL_SPAN));
	}
	int flesh = min_int(contrast(weights, palette->food, palette->floor),
			    contrast(weights, palette->bonus, palette->floor));
	int wall = max_int(contrast(weights, palette->stone, palette->floor),
			   contrast(weights, palette->hedge, palette->floor));
	if (min_int(least, flesh) < 300 || least <= rival || flesh <= wall)
		fail_msg("palette %d, red at %.2f: food has %d against %d, and its colour %d "
			 "against %d",
			 theme, weights[0], least, rival, flesh, wall);
}

TEST(food_is_the_most_visible_thing_on_the_floor_to_any_eyes)
{
	for (int theme = 0; theme_names[theme]; theme++)
		for (enum scenery_kind world = 0; world < SCENERY_KINDS; world++)
			for (int i = 0; i < COUNT_OF(brightness_weights); i++)
				assert_food_shows_best(palette_of(theme, world),
						       brightness_weights[i]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(players_and_foods_can_be_told_apart_without_colour_vision),
		cmocka_unit_test(items_can_be_told_apart_in_grey_on_tiny_cells),
		cmocka_unit_test(an_owners_colours_hold_in_every_world),
		cmocka_unit_test(food_is_the_most_visible_thing_on_the_floor_to_any_eyes),
	};
	return cmocka_run_group_tests(tests, set_up, tear_down);
}
