/* What the board looks like, judged by its pixels. */
#include "buffers.h"
#include "random_level.h"
#include "shown_game.h"
#include "unit.h"

#include "paint/art.h"
#include "paint/theme.h"

#include <stdio.h>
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
				count += colour_distance(buffers_pixel(&buffers, x, y),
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

TEST(nor_does_it_hide_a_stone_that_has_risen_under_a_camera)
{
	static struct game ghost;
	start("size = 60x60\n", 5, 1);
	game_copy(&ghost, shown.game);
	for (int step = 0; step < 4; step++) {
		game_step(&ghost, (enum direction[]){DIR_UP});
		shown_step(&shown, (enum direction[]){DIR_NONE});
	}
	int cell = snake_head(&ghost.snakes[0]) + 2 * 60;
	cell_set_put(&shown.game->stones, cell, true);
	cell_set_put(&shown.game->raised, cell, true);
	shown_seek(&shown, VIEW_PROGRESS_FULL);
	shown.view.board.moving = false;
	show();
	int stone = count_colour(palettes[0].stone), floor = count_colour(palettes[0].floor);
	shown.view.board.ghost = &ghost;
	show();
	assert_true(stone > 0 && count_colour(palettes[0].floor) < floor - CELL);
	assert_int_equal(count_colour(palettes[0].stone), stone);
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
		PICTURE_TEST(a_snake_does_not_jump_as_it_dashes_warps_or_is_cut_or_after_it_flips),
		PICTURE_TEST(a_pickup_blinks_before_it_goes_but_not_three_times_a_second),
		PICTURE_TEST(the_dark_hides_a_wall_until_a_head_is_near),
		PICTURE_TEST(a_ring_is_marked_before_it_closes),
		PICTURE_TEST(a_snake_with_a_life_left_vanishes_and_its_return_is_marked),
		PICTURE_TEST(a_ghost_shows_but_hides_nothing),
		PICTURE_TEST(nor_does_it_hide_a_stone_that_has_risen_under_a_camera),
		PICTURE_TEST(the_eyes_show_a_queued_turn_at_once),
		PICTURE_TEST(a_solid_edge_and_a_wrapping_one_differ),
		PICTURE_TEST(a_crash_is_marked_and_then_a_rival_becomes_a_ghost),
		PICTURE_TEST(a_win_is_celebrated_and_then_all_is_still),
		PICTURE_TEST(the_bonus_shows_its_time_running_out),
		PICTURE_TEST(the_themes_have_their_promised_colours),
		PICTURE_TEST(a_kept_body_stays_right_through_a_very_long_game),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
