/* What the board looks like, judged by its pixels. */
#include "buffers.h"
#include "random_level.h"
#include "shown_game.h"
#include "unit.h"

#include "paint/art.h"
#include "paint/theme.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A 7x7 board has cells of this size on such a screen. */
enum { WIDTH = 480, HEIGHT = 300, CELL = 40, CELL_AREA = CELL * CELL };

static struct shown_game shown;
static struct buffers buffers;

static int set_up(void **state)
{
	(void)state;
	buffers_open(&buffers, (struct point){WIDTH, HEIGHT}, 0, PIXEL_XRGB8888);
	return 0;
}

static int tear_down(void **state)
{
	(void)state;
	buffers_close(&buffers);
	return 0;
}

static void start(const char *text, int length, int snakes)
{
	char whole[512];
	snprintf(whole, sizeof(whole), "length = %d\n%s", length, text);
	shown_start_text(&shown, whole, snakes);
}

static int channel(uint32_t pixel, int index)
{
	return (int)(pixel >> (16 - 8 * index) & 0xff);
}

static int distance(uint32_t a, uint32_t b)
{
	int most = 0;
	for (int i = 0; i < 3; i++)
		most = max_int(most, abs(channel(a, i) - channel(b, i)));
	return most;
}

/* Shows the board without its figures, and counts the pixels that plainly changed. */
static int show(void)
{
	memset(shown.view.stats, 0, sizeof(shown.view.stats));
	shown.view.seat_count = 0;
	if (!buffers_show(&buffers, &shown.view))
		return 0;
	struct buffers before = buffers;
	before.front = !buffers.front;
	int count = 0;
	for (int i = 0; i < buffers.damage.count; i++) {
		struct rect area = buffers.damage.rects[i];
		for (int y = area.y; y < rect_bottom(area); y++)
			for (int x = area.x; x < rect_right(area); x++)
				count += distance(buffers_pixel(&buffers, x, y),
						  buffers_pixel(&before, x, y)) > 64;
	}
	return count;
}

static int count_colour(colour wanted)
{
	int count = 0;
	for (int y = 0; y < HEIGHT; y++)
		for (int x = 0; x < WIDTH; x++)
			count += buffers_pixel(&buffers, x, y) == wanted;
	return count;
}

static const char twisty[] = "walls = wrap\nfoods = 2\n[map]\n"
			     ".......\n.A...B.\n.......\n...>...\n.......\n.b...A.\n.......\n";

/* Through corners, edges, portals, meals and growth, whichever way it turns. */
TEST(a_snake_never_jumps)
{
	enum { FRAMES = 16 };
	struct rng rng = {1};
	for (int length = 1; length <= 8; length += length < 3 ? 1 : 5) {
		start(twisty, length, 1);
		show();
		while (shown.game->step < 80 && !shown.game->outcome) {
			enum direction turns[SNAKES_MAX];
			shown_wander(&shown, &rng, turns);
			shown_step(&shown, turns);
			assert_in_range(show(), 0, CELL_AREA / 40);
			int moved = 0;
			for (int i = 1; i <= FRAMES; i++) {
				shown_seek(&shown, i * VIEW_PROGRESS_FULL / FRAMES);
				int changed = show();
				if (shown.view.now - shown.view.board.meals[0].at >
				    SECOND) /* no burst */
					assert_in_range(changed, 0, CELL_AREA);
				moved += changed;
			}
			assert_true(moved > CELL_AREA / 2);
		}
		assert_true(shown.game->step > 20);
	}
}

/* With no items or effects, and racing, so that there is only the snake. */
static int show_bare(int progress)
{
	int items = shown.game->item_count, foods = shown.game->food_count;
	shown.view.board.progress = progress;
	shown.view.board.racing = true;
	shown.game->item_count = shown.game->food_count = 0;
	int changed = show();
	shown.game->item_count = items;
	shown.game->food_count = foods;
	return changed;
}

TEST(a_snake_does_not_jump_as_it_dashes_warps_or_is_cut_or_after_it_flips)
{
	static const char *const rules[] = {"growth = 3", "twists = flip", "twists = warp",
					    "pickups = scissors\npickup-every = 3\ngrowth = 3"};
	enum { FRAMES = 16 };
	struct rng rng = {2};
	int dashes = 0, swaps = 0, cuts = 0;
	for (int i = 0; i < 2 * COUNT_OF(rules); i++) {
		char text[128];
		snprintf(text, sizeof(text), "size = 7x7\nwalls = wrap\nfoods = 4\ndash = yes\n%s",
			 rules[i / 2]);
		start(text, 6, 1);
		const struct snake *snake = &shown.game->snakes[0];
		for (show_bare(UNIT); shown.game->step < 25 && !shown.game->outcome;
		     show_bare(UNIT)) {
			enum direction turns[SNAKES_MAX];
			random_turns(shown.game, &rng, turns);
			shown_step(&shown, turns);
			if (snake->crash)
				break;
			assert_in_range(show_bare(0), 0,
					CELL_AREA / 10); /* a warp cuts the snout off */
			for (int frame = 1; frame < FRAMES; frame++)
				assert_in_range(show_bare(frame * UNIT / FRAMES), 1, 2 * CELL_AREA);
			dashes += snake->head_moved == 2;
			swaps += snake->has_swapped;
			cuts += snake->tail_moved > 2;
		}
	}
	assert_true(dashes > 10 && swaps > 2 && cuts > 2);
}

TEST(a_pickup_blinks_before_it_goes_but_not_three_times_a_second)
{
	start("speed = 30\nfastest = 30\n[map]\n1......\n..>...*\n.......\n", 3, 1);
	colour gold = item_colour(&palettes[0], ITEM_GOLD);
	for (int lasts = 100; lasts >= 10; lasts -= 90) {
		int blinks = 0;
		bool was_shown = true;
		shown.game->items[1].lasts = lasts;
		for (int frame = 0; frame < 50; frame++, shown.view.now += SECOND / 25) {
			show();
			bool is_shown = count_colour(gold) > 0;
			blinks += was_shown && !is_shown;
			was_shown = is_shown;
		}
		assert_in_range(blinks, lasts == 10 ? 4 : 0, lasts == 10 ? 6 : 0);
	}
}

TEST(the_dark_hides_a_wall_until_a_head_is_near)
{
	start("twists = dark\n[map]\n*...........\n.>.......#..\n............\n", 1, 1);
	for (int distance = 8; distance > 1; distance--) {
		show();
		if (distance > 5)
			assert_true(count_colour(palettes[0].shade) > 0 &&
				    !count_colour(palettes[0].hedge));
		assert_true(distance > 2 || count_colour(palettes[0].hedge) > 0);
		assert_true(count_colour(palettes[0].food) > 0);
		shown_step(&shown, (enum direction[]){DIR_NONE});
		shown_seek(&shown, VIEW_PROGRESS_FULL);
	}
}

TEST(a_ring_is_marked_before_it_closes)
{
	static const enum direction round[] = {DIR_DOWN, DIR_LEFT, DIR_UP, DIR_RIGHT};
	start("close-in = "
	      "1\n[map]\n.......\n.......\n.......\n...>...\n.......\n.*.....\n.......\n",
	      1, 1);
	show();
	int floor = count_colour(palettes[0].floor_odd), ring = 12 * CELL_AREA;
	while (!shown.game->closed_rings) {
		shown_step(&shown, &round[shown.game->step % 4]);
		shown_seek(&shown, VIEW_PROGRESS_FULL);
		show();
		assert_int_equal(count_colour(palettes[0].floor_odd) < floor - ring * 3 / 4,
				 game_closing_in(shown.game) > 0);
	}
	assert_true(count_colour(palettes[0].hedge) > ring / 2);
}

TEST(a_snake_with_a_life_left_vanishes_and_its_return_is_marked)
{
	start("lives = 2\n[map]\n*......\n.......\n.......\n.....>#\n.......\n.......\n.......\n",
	      5, 1);
	const struct skin *skin = &palettes[0].skins[0];
	for (int step = 0; step <= RETURN_STEPS + 2; step++) {
		shown_step(&shown, (enum direction[]){DIR_NONE});
		shown_seek(&shown, VIEW_PROGRESS_FULL);
		show();
		if (step == RETURN_STEPS - 1)
			assert_true(count_colour(skin->body) > CELL && !count_colour(skin->mark));
	}
	assert_true(count_colour(skin->mark) > CELL);
}

TEST(a_ghost_shows_but_hides_nothing)
{
	static struct game ghost;
	start("[map]\n.......\n....>..\n.......\n", 5, 1);
	game_copy(&ghost, shown.game);
	start("[map]\n....>..\n.#..*..\n.......\n", 5, 1);
	const colour kept[] = {palettes[0].hedge, palettes[0].food, palettes[0].skins[0].body};
	for (int i = 0; i < COUNT_OF(kept); i++) {
		shown.view.board.ghost = NULL;
		show();
		int alone = count_colour(kept[i]), floor = count_colour(palettes[0].floor_odd);
		shown.view.board.ghost = &ghost;
		show();
		assert_int_equal(count_colour(kept[i]), alone);
		assert_true(count_colour(palettes[0].floor_odd) < floor - CELL_AREA / 4);
	}
}

TEST(the_eyes_show_a_queued_turn_at_once)
{
	start(twisty, 3, 1);
	show();
	shown.view.board.looks[0] = DIR_UP;
	assert_true(show() > CELL_AREA / 50);
	shown.view.board.looks[0] = DIR_DOWN;
	assert_true(show() > CELL_AREA / 50);
}

TEST(a_solid_edge_and_a_wrapping_one_differ)
{
	start("size = 7x7\n", 3, 1);
	show();
	shown.game->level.rules.wrap = 1;
	assert_true(show() > 7 * CELL);
}

TEST(a_crash_is_marked_and_then_a_rival_becomes_a_ghost)
{
	const struct palette *night = &palettes[0];
	start("[map]\n..>#...\n.......\n>......\n.......\n>.....*\n.......\n.......\n", 3, 3);
	show();
	int body = count_colour(night->skins[0].body), red = count_colour(night->food);
	shown_step(&shown, (enum direction[]){DIR_NONE, DIR_NONE, DIR_NONE});
	shown_seek(&shown, 3 * VIEW_PROGRESS_FULL);
	show();
	assert_true(count_colour(night->food) > red + CELL);
	assert_true(count_colour(night->skins[0].body) > body / 2);
	shown_step(&shown, (enum direction[]){DIR_NONE, DIR_NONE, DIR_NONE});
	shown_seek(&shown, 20 * VIEW_PROGRESS_FULL);
	show();
	assert_int_equal(count_colour(night->food), red);
	assert_int_equal(count_colour(night->skins[0].body), 0);
}

TEST(a_win_is_celebrated_and_then_all_is_still)
{
	start("goal = 1\n[map]\n.......\n..>*...\n.......\n", 3, 1);
	shown_step(&shown, (enum direction[]){DIR_NONE});
	shown_seek(&shown, VIEW_PROGRESS_FULL);
	shown.view.board.moving = false;
	shown.view.now += SECOND;
	show();
	assert_true(count_colour(palettes[0].bonus) > 0);
	assert_int_equal(buffers.changes_at, shown.view.now);
	shown.view.now += 2 * SECOND;
	show();
	assert_int_equal(count_colour(palettes[0].bonus), 0);
	assert_int_equal(buffers.changes_at, NEVER);
}

TEST(the_bonus_shows_its_time_running_out)
{
	start("size = 7x7\nwalls = wrap\n", 1, 1);
	struct item bonus = shown.game->items[shown.game->item_count++] =
		(struct item){ITEM_BONUS, .lasts = shown.game->level.rules.bonus_steps};
	int last = WIDTH * HEIGHT;
	for (shown.game->step = 1; game_steps_left(shown.game, bonus) > 0; shown.game->step += 8) {
		show();
		assert_in_range(count_colour(palettes[0].bonus), 1, last - 1);
		last = count_colour(palettes[0].bonus);
	}
}

TEST(the_themes_have_their_promised_colours)
{
	static const colour promised[][4] = {{0x1a1a2e, 0x4ecca3, 0x4ecca3, 0xe94560},
					     {0xf5f2e6, 0x2d5016, 0x4e8d3f, 0xd1483b}};
	assert_string_equal(theme_names[0], "night");
	assert_string_equal(theme_names[1], "paper");
	start("size = 7x7\n", 4, 1);
	for (shown.view.theme = 0; shown.view.theme < 2; shown.view.theme++) {
		show();
		assert_true(count_colour(RGB(promised[shown.view.theme][0])) > WIDTH * HEIGHT / 2);
		for (int i = 1; i < 4; i++)
			assert_true(count_colour(RGB(promised[shown.view.theme][i])) >
				    CELL_AREA / 8);
	}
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
			sum += vision[i][j] * channel(pixel, j);
		seen = seen << 8 | (uint32_t)clamp_int(sum / 256, 0, 255);
	}
	return seen;
}

enum { FLOOR, FRUIT, BONUS, FIRST_PLAYER, THINGS = FIRST_PLAYER + SNAKES_MAX };

static void photograph(int theme, int thing, uint32_t photo[CELL_AREA])
{
	struct rect cell = {0, 0, CELL, CELL},
		    halo = rect_inset(cell, -CELL * 6 / 10, -CELL * 6 / 10);
	struct food_art food = {theme, 0, UNIT};
	struct piece piece = {bend_code(DIR_RIGHT, DIR_RIGHT),
			      .look = {theme, thing - FIRST_PLAYER, 0, thing - FIRST_PLAYER}};
	scene_begin(buffers.scene, (struct point){WIDTH, HEIGHT}, palettes[theme].floor);
	if (thing >= FIRST_PLAYER)
		scene_sprite(buffers.scene, cell, SPRITE(draw_piece, piece));
	else if (thing != FLOOR)
		scene_sprite(buffers.scene, halo,
			     SPRITE(thing == FRUIT ? draw_fruit : draw_bonus, food));
	assert_true(buffers_render(&buffers));
	buffers_flip(&buffers);
	for (int i = 0; i < CELL_AREA; i++)
		photo[i] = buffers_pixel(&buffers, i % CELL, i / CELL);
}

TEST(a_head_with_its_mouth_shut_keeps_within_its_smaller_span)
{
	enum {
		LARGE = 100,
		SIDE = LARGE * HEAD_SPAN / 10,
		EDGE = LARGE * (HEAD_SPAN - SHUT_HEAD_SPAN) / 20
	};
	const struct rect whole = {0, 0, SIDE, SIDE}, inside = rect_inset(whole, EDGE, EDGE);
	for (int angle = 0; angle < HEAD_ANGLES; angle++) {
		struct head head = {.angle = angle, .gaze = DIR_NONE, .mood = angle % 3};
		scene_begin(buffers.scene, (struct point){WIDTH, HEIGHT}, RGB(0));
		scene_sprite(buffers.scene, whole, SPRITE(draw_head, head));
		assert_true(buffers_render(&buffers));
		buffers_flip(&buffers);
		for (struct point at = {0, 0}; at.y < SIDE; at.y++)
			for (at.x = 0; at.x < SIDE; at.x++)
				if (!rect_contains(inside, at) &&
				    buffers_pixel(&buffers, at.x, at.y) != RGB(0))
					fail_msg("at angle %d it reaches %d,%d", angle, at.x, at.y);
	}
}

static void assert_distinct(int theme, int vision, uint32_t photos[THINGS][CELL_AREA])
{
	for (int a = 0; a < THINGS; a++) {
		for (int b = 0; b < a; b++) {
			int count = 0;
			for (int i = 0; i < CELL_AREA; i++)
				count += distance(seen_with(visions[vision], photos[a][i]),
						  seen_with(visions[vision], photos[b][i])) > 32;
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
	struct food_art art = {theme, kind > ITEM_BONUS ? kind : 0, UNIT};
	struct sprite sprite = SPRITE(kind > ITEM_BONUS ? draw_pickup
				      : kind		? draw_bonus
							: draw_fruit,
				      art);
	scene_begin(buffers.scene, (struct point){WIDTH, HEIGHT}, palettes[theme].floor);
	if (kind < ITEM_KINDS)
		scene_sprite(buffers.scene, (struct rect){0, 0, TINY_SIDE, TINY_SIDE}, sprite);
	assert_true(buffers_render(&buffers));
	buffers_flip(&buffers);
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
					count += distance(photos[a][i], photos[b][i]) > 32;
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
		double value = channel(pixel, i) / 255.0;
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
	scene_begin(buffers.scene, (struct point){WIDTH, HEIGHT}, palettes[theme].floor);
	scene_sprite(buffers.scene, (struct rect){0, 0, side, side}, sprite);
	assert_true(buffers_render(&buffers));
	buffers_flip(&buffers);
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
		struct food_art art = {theme, kind % FRUIT_KINDS, UNIT};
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

/* The ring of segments wraps after BOARD_CELLS_MAX steps. */
TEST(a_kept_body_stays_right_through_a_very_long_game)
{
	start("walls = wrap\n[map]\n>........\n#########\n", 6, 1);
	struct snake *snake = &shown.game->snakes[0];
	shown.game->items[0].cell = 9; /* out of reach */
	snake->head_slot = BOARD_CELLS_MAX - 1;
	memmove(&snake->ring[BOARD_CELLS_MAX - 6], &snake->ring[BOARD_CELLS_MAX - 5],
		5 * sizeof(snake->ring[0]));
	snake->ring[BOARD_CELLS_MAX - 1] = snake->ring[0];
	show();
	int body = count_colour(palettes[0].skins[0].body);
	for (int step = 0; step < 9; step++) {

		shown_step(&shown, (enum direction[]){DIR_NONE});
		shown_seek(&shown, VIEW_PROGRESS_FULL);
		show();
		assert_in_range(count_colour(palettes[0].skins[0].body), body * 95 / 100,
				body * 105 / 100);
	}
}

#define PICTURE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		PICTURE_TEST(a_snake_never_jumps),
		PICTURE_TEST(a_head_with_its_mouth_shut_keeps_within_its_smaller_span),
		PICTURE_TEST(a_snake_does_not_jump_as_it_dashes_warps_or_is_cut_or_after_it_flips),
		PICTURE_TEST(a_pickup_blinks_before_it_goes_but_not_three_times_a_second),
		PICTURE_TEST(the_dark_hides_a_wall_until_a_head_is_near),
		PICTURE_TEST(a_ring_is_marked_before_it_closes),
		PICTURE_TEST(a_snake_with_a_life_left_vanishes_and_its_return_is_marked),
		PICTURE_TEST(a_ghost_shows_but_hides_nothing),
		PICTURE_TEST(items_can_be_told_apart_in_grey_on_tiny_cells),
		PICTURE_TEST(an_owners_colours_hold_in_every_world),
		PICTURE_TEST(the_eyes_show_a_queued_turn_at_once),
		PICTURE_TEST(a_solid_edge_and_a_wrapping_one_differ),
		PICTURE_TEST(a_crash_is_marked_and_then_a_rival_becomes_a_ghost),
		PICTURE_TEST(a_win_is_celebrated_and_then_all_is_still),
		PICTURE_TEST(the_bonus_shows_its_time_running_out),
		PICTURE_TEST(the_themes_have_their_promised_colours),
		PICTURE_TEST(players_and_foods_can_be_told_apart_without_colour_vision),
		PICTURE_TEST(food_is_the_most_visible_thing_on_the_floor_to_any_eyes),
		PICTURE_TEST(a_kept_body_stays_right_through_a_very_long_game),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
