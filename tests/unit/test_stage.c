/* The board gets the room: its size, its turn, the camera, and what may lie over it. */
#include "buffers.h"
#include "shown_game.h"
#include "user.h"

#include "base/text.h"
#include "game/builtin.h"
#include "game/level_text.h"
#include "gfx/command.h"
#include "paint/art.h"
#include "paint/text_view.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES_A_STEP = 9 };

static const struct point small_sizes[] = {{320, 240}, {240, 320}, {480, 320}, {320, 480},
					   {480, 272}, {640, 480}, {800, 480}, {480, 800}};

static struct shown_game shown;
static struct buffers buffers;
static struct level level;

static void open_screen(struct point size)
{
	if (buffers.painter)
		buffers_close(&buffers);
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
}

static int tear_down(void **state)
{
	if (buffers.painter)
		buffers_close(&buffers);
	buffers.painter = NULL;
	return user_tear_down(state);
}

static void make_level(int width, int height, bool wraps)
{
	level_init(&level);
	level.rules.width = width;
	level.rules.height = height;
	level.rules.wrap = wraps;
	level.rules.speed_up_every = 0;
}

/* The first command that draws with `draw`; NULL if none does. */
static const struct command *drawn_with(void (*draw)(const struct canvas *, const void *))
{
	for (int i = 0; i < buffers.scene->count; i++)
		if (buffers.scene->commands[i].drawing.draw == draw)
			return &buffers.scene->commands[i];
	return NULL;
}

/* A body's mosaic has the place of the cells, and their size. */
static const struct command *board_shown(const struct view *view)
{
	buffers_describe(&buffers, view);
	assert_non_null(drawn_with(draw_piece));
	assert_int_equal(drawn_with(draw_piece)->kind, COMMAND_MOSAIC);
	return drawn_with(draw_piece);
}

static struct point head_shown(const struct view *view)
{
	buffers_describe(&buffers, view);
	assert_non_null(drawn_with(draw_head));
	return rect_centre(drawn_with(draw_head)->place);
}

static void assert_fills_the_screen(struct point size, int snakes)
{
	int width = level.rules.width, height = level.rules.height;
	int bare = min_int(size.x / width, size.y / height);
	int turned = min_int(size.x / height, size.y / width);
	shown_start(&shown, &level, 1, snakes);
	shown.view.camera = CAMERA_NO;
	const struct command *board = board_shown(&shown.view);
	assert_memory_equal(&board->bounds, &board->place, sizeof(struct rect));
	if (board->size * 100 < 85 * (turned * 2 > bare * 3 + 2 ? turned : bare))
		fail_msg("%dx%d on %dx%d has cells of %d, not %d or %d", width, height, size.x,
			 size.y, board->size, bare, turned);
}

TEST(on_a_small_screen_cells_have_85_percent_of_what_the_bare_board_would)
{
	struct rng rng = {1};
	for (int i = 0; i < COUNT_OF(small_sizes); i++) {
		struct point size = small_sizes[i];
		open_screen(size);
		for (int j = 0; j < FIXED_LEVELS; j++) {
			assert_true(builtin_load(&level, builtin_id(j)));
			assert_fills_the_screen(size, i % 2 ? 1 : SNAKES_MAX);
		}
		make_level(92, 66, true);
		assert_fills_the_screen(size, 1);
		for (int j = 0; j < 100; j++) { /* smaller cells may leave no room for a score */
			make_level(8 + rng_below(&rng, size.x / 7 - 7),
				   8 + rng_below(&rng, size.y / 7 - 7), j % 2);
			assert_fills_the_screen(size, 1);
		}
	}
}

static void start_text(struct shown_game *game, const char *text)
{
	struct error error;
	if (!level_parse(&level, "test.level", text, strlen(text), &error))
		fail_msg("%s", error.text);
	shown_start(game, &level, 1, 1);
}

/* Without food, which falls by the cells' order. */
static void step_and_show(struct shown_game *game, struct buffers *screen, enum direction turn,
			  int progress)
{
	game->game->item_count = game->game->food_count = 0;
	shown_step(game, (enum direction[]){turn});
	game->game->item_count = game->game->food_count = 0;
	shown_seek(game, game->game->outcome ? 4 * UNIT : progress);
	buffers_show(screen, &game->view);
}

static void assert_same_pixels(const struct buffers *a, const struct buffers *b)
{
	const struct surface *first = &a->surfaces[a->front], *second = &b->surfaces[b->front];
	assert_true(!memcmp(first->pixels, second->pixels, (size_t)(first->pitch * first->height)));
}

TEST(a_turned_board_looks_as_if_its_map_had_been_drawn_that_way)
{
	static struct shown_game upright;
	struct buffers other;
	struct rng rng = {1};
	open_screen((struct point){120, 240});
	buffers_open(&other, (struct point){120, 240}, 0, PIXEL_XRGB8888);
	for (int round = 0; round < 2; round++) {
		start_text(&shown, "length = 6\n[map]\n##......\n#....>..\n..A...#.\n.....A..\n");
		start_text(&upright,
			   "length = 6\n[map]\n....\n..#.\n.^.A\n....\n....\n..A.\n#...\n##..\n");
		shown.game->level.rules.wrap = upright.game->level.rules.wrap = round;
		while (!shown.game->outcome) {
			enum direction turns[SNAKES_MAX] = {DIR_NONE};
			if (shown.game->step < 30)
				shown_wander(&shown, &rng, turns);
			else if (round)
				break;
			int progress = rng_below(&rng, UNIT);
			step_and_show(&shown, &buffers, turns[0], progress);
			step_and_show(&upright, &other, direction_turned(turns[0], -1), progress);
			assert_same_pixels(&buffers, &other);
		}
		assert_true(shown.game->step > 10);
	}
	buffers_close(&other);
}

TEST(directions_follow_the_picture_and_menus_do_not_turn)
{
	static const enum direction ways[] = {DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_UP};
	for (int i = 6; i < 8; i++) {
		open_screen(small_sizes[i]);
		user_start("--level endless");
		ui_set_picture(box.host.ui, small_sizes[i]);
		struct rect field = board_shown(user_view())->place;
		assert_int_equal(field.height > field.width, small_sizes[i].y > small_sizes[i].x);
		for (int j = 0; j < COUNT_OF(ways); j++) {
			user_steer(PAD, ways[j]);
			user_wait(300 * MILLISECOND);
			struct point from = head_shown(user_view());
			user_wait(100 * MILLISECOND);
			struct point to = head_shown(user_view());
			assert_int_equal((to.x > from.x) - (to.x < from.x),
					 direction_vector(ways[j]).x);
			assert_int_equal((to.y > from.y) - (to.y < from.y),
					 direction_vector(ways[j]).y);
		}
		user_press(PAD, ACTION_PAUSE);
		user_steer(PAD, DIR_DOWN);
		assert_int_equal(user_view()->panel.focus, 1);
	}
}

static bool is_followed(const char *flags, const char *screen, struct point size)
{
	struct error error;
	user_start(flags);
	open_screen(size);
	const struct view *view = ui_jump_to(box.host.ui, screen, 5, &error);
	assert_non_null(view);
	buffers_describe(&buffers, view);
	return drawn_with(draw_block);
}

TEST(the_camera_follows_a_lone_player_where_cells_would_be_tiny)
{
	const struct point panel = {800, 480}, tiny = {320, 240}, tv = {1920, 1080};
	assert_true(is_followed("--size 92x66", "playing", panel));
	assert_true(board_shown(user_view())->size >= 12);
	assert_true(is_followed("--size 92x66 --players 3 --bots 2", "ready", panel));
	assert_true(is_followed("--size 92x66 --camera yes", "playing", tv));
	assert_false(is_followed("--size 92x66", "playing", tv));
	assert_false(is_followed("--level classic", "playing", (struct point){480, 320}));
	assert_false(is_followed("--size 92x66 --camera no", "playing", panel));
	assert_false(is_followed("--size 92x66 --players 2", "ready", panel));
	assert_false(is_followed("--size 8x8 --camera yes", "playing", panel));
	assert_false(is_followed("--camera yes", "attract", tiny));
}

static struct rect map_shown(void)
{
	for (int i = buffers.scene->count - 1; i >= 0; i--)
		if (buffers.scene->commands[i].drawing.draw == draw_block)
			return buffers.scene->commands[i].bounds;
	fail_msg("there is no map");
	return (struct rect){0};
}

/* By the shortest way, since the board may repeat. */
static int scrolled(int from, int to, int length)
{
	return wrap_int(to - from + length / 2, length) - length / 2;
}

struct ride {
	struct rect field;
	struct point speed; /* in pixels a frame */
	int jolt;	    /* the greatest change in that */
	int frames_unseen;  /* in which the head was out of sight, or under the map */
};

static void ride_one_step(struct ride *ride, enum direction turn)
{
	shown_step(&shown, (enum direction[]){turn});
	assert_false(shown.game->outcome);
	for (int frame = 1; frame <= FRAMES_A_STEP; frame++) {
		shown_seek(&shown, frame * UNIT / FRAMES_A_STEP);
		struct rect field = board_shown(&shown.view)->place;
		struct point speed = {scrolled(ride->field.x, field.x, field.width),
				      scrolled(ride->field.y, field.y, field.height)};
		ride->jolt = max_int(ride->jolt, max_int(abs(speed.x - ride->speed.x),
							 abs(speed.y - ride->speed.y)));
		ride->field = field;
		ride->speed = speed;
		const struct command *head = drawn_with(draw_head);
		struct point at = head ? rect_centre(head->place) : (struct point){0};
		struct rect sight = {0, map_shown().y / 2, buffers.scene->size.x,
				     buffers.scene->size.y - map_shown().y / 2};
		ride->frames_unseen += !rect_contains(sight, at) || rect_contains(map_shown(), at);
	}
}

static struct ride ride_begin(struct point size)
{
	open_screen(size);
	shown_start(&shown, &level, 1, 1);
	shown.view.camera = CAMERA_YES;
	shown.game->item_count = shown.game->food_count = 0;
	return (struct ride){board_shown(&shown.view)->place, .jolt = 0};
}

TEST(the_camera_glides_round_corners_and_over_edges_and_keeps_the_head_in_sight)
{
	static const struct point boards[] = {{92, 66}, {45, 45}, {128, 9}, {39, 128}};
	struct rng rng = {1};
	for (int i = 0; i < 2 * COUNT_OF(boards); i++) {
		make_level(boards[i / 2].x, boards[i / 2].y, i % 2);
		struct ride ride = ride_begin(small_sizes[i % 3 * 3]);
		for (int step = 0; step < 500; step++) {
			enum direction turns[SNAKES_MAX] = {DIR_NONE};
			while (!rng_below(&rng, 12) || game_foresee(shown.game, turns, 0))
				shown_wander(&shown, &rng, turns);
			ride_one_step(&ride, turns[0]);
		}
		assert_in_range(ride.jolt, 1, 3);
		assert_int_equal(ride.frames_unseen, 0);
	}
}

TEST(the_camera_looks_ahead_and_comes_to_rest)
{
	make_level(128, 128, true);
	struct ride ride = ride_begin((struct point){800, 480});
	for (int step = 0; step < 30; step++)
		ride_one_step(&ride, DIR_UP);
	assert_in_range(head_shown(&shown.view).y, 300, 380);
	for (int step = 0; step < 30; step++)
		ride_one_step(&ride, DIR_LEFT);
	assert_in_range(head_shown(&shown.view).x, 450, 530);

	shown.view.board.moving = false;
	nanos stopped_at = shown.view.now;
	for (; buffers.changes_at != NEVER; shown.view.now += SECOND / 60) {
		assert_true(shown.view.now < stopped_at + SECOND);
		buffers_show(&buffers, &shown.view);
	}
	shown.view.now += 9 * SECOND;
	assert_false(buffers_show(&buffers, &shown.view));
}

TEST(the_camera_sweeps_through_a_portal_and_soon_has_the_head_again)
{
	enum { SIDE = 100, ENTRY = 20 * SIDE + 25, EXIT = 70 * SIDE + 75 };
	make_level(SIDE, SIDE, false);
	level.has_map = true;
	level.start_count = level.portal_count = 1;
	level.starts[0] = (struct start){ENTRY - 8, DIR_RIGHT};
	level.portals[0] = (struct portal){ENTRY, EXIT, 0};
	level.terrain[ENTRY] = TERRAIN_PORTAL;
	struct ride ride = ride_begin((struct point){800, 480});
	int leap = 50 * board_shown(&shown.view)->size;
	for (int step = 0; step < 20; step++)
		ride_one_step(&ride, DIR_NONE);
	assert_true(snake_head(&shown.game->snakes[0]) > EXIT);
	assert_in_range(ride.jolt, 1, leap / 20);
	assert_in_range(ride.frames_unseen, 0, 3 * FRAMES_A_STEP / 2);
}

TEST(a_scrolling_frame_writes_only_where_something_stands)
{
	const struct point size = {800, 480};
	make_level(128, 128, true);
	ride_begin(size);
	shown_step(&shown, (enum direction[]){DIR_UP});
	for (int frame = 1; frame <= FRAMES_A_STEP; frame++) {
		buffers_show(&buffers, &shown.view);
		shown_seek(&shown, frame * UNIT / FRAMES_A_STEP);
	}
	buffers_describe(&buffers, &shown.view);
	assert_in_range(buffers_count_written(&buffers), 1, size.x * size.y / 5);
}

TEST(food_is_in_sight_or_pointed_to)
{
	const struct rect screen = {0, 0, 480, 320};
	struct rng rng = {1};
	int pointers = 0;
	make_level(70, 50, false);
	ride_begin((struct point){screen.width, screen.height});
	struct point head = level_point(&level, snake_head(&shown.game->snakes[0]));
	shown.game->item_count = shown.game->food_count = 1;
	for (int i = 0; i < 400; i++) {
		shown.game->items[0].cell = rng_below(&rng, level_cells(&level));
		struct point food = level_point(&level, shown.game->items[0].cell);
		struct point from = head_shown(&shown.view);
		const struct command *pointer = drawn_with(draw_bearing);
		const struct command *mark = pointer ? pointer : drawn_with(draw_fruit);
		assert_non_null(mark);
		struct point at = rect_centre(mark->place);
		assert_true(rect_contains(screen, at) && !rect_contains(map_shown(), at));
		int x = food.x - head.x, y = food.y - head.y;
		int along = (at.x - from.x) * x + (at.y - from.y) * y;
		assert_true(20 * abs((at.x - from.x) * y - (at.y - from.y) * x) <= along);
		pointers += pointer != NULL;
	}
	assert_in_range(pointers, 200, 399);
}

/* In the default theme's meadow its squares and tufts are darker than anything that stands on it.
 */
static bool is_floor(colour pixel)
{
	return (pixel >> 16 & 0xff) < 0x40 && (pixel >> 8 & 0xff) < 0x40 && (pixel & 0xff) < 0x50;
}

/* Whatever is on the board without the card must be there with it. */
static void assert_only_floor_is_covered(const struct view *view, const char *what)
{
	struct view bare = *view;
	bare.panel = (struct view_panel){0};
	bare.countdown[0] = '\0';
	buffers_show(&buffers, &bare);
	struct rect field = drawn_with(draw_piece)->bounds;
	assert_true(buffers_show(&buffers, view));
	struct buffers before = buffers;
	before.front = !buffers.front;
	for (int i = 0; i < buffers.damage.count; i++) {
		struct rect area = rect_intersection(buffers.damage.rects[i], field);
		for (int y = area.y; y < rect_bottom(area); y++) {
			for (int x = area.x; x < rect_right(area); x++) {
				colour was = buffers_pixel(&before, x, y);
				if (!is_floor(was) && was != buffers_pixel(&buffers, x, y))
					fail_msg("%s on %dx%d: %d,%d is covered", what,
						 buffers.scene->size.x, buffers.scene->size.y, x,
						 y);
			}
		}
	}
}

TEST(no_card_covers_anything_on_a_board_that_is_about_to_move)
{
	static const struct point sizes[] = {
		{320, 240}, {480, 320}, {800, 480}, {480, 800}, {1280, 720}};
	struct error error;
	for (int i = 0; i < 2 * FIXED_LEVELS; i++) {
		char flags[128];
		TEXT_SET(flags, "--level %s --players %d --scenery meadow", builtin_id(i / 2),
			 i % 2 ? SNAKES_MAX : 1);
		user_start(flags);
		for (int j = 0; j < COUNT_OF(sizes); j++) {
			ui_set_controls(box.host.ui,
					j == i % 5 ? CONTROLS_TOUCH_ONLY : CONTROLS_BUTTONS);
			struct view view = *ui_jump_to(box.host.ui, "ready", 0, &error);
			open_screen(sizes[j]);
			assert_only_floor_is_covered(&view, flags);
			view.panel = (struct view_panel){0};
			TEXT_SET(view.countdown, "3");
			assert_only_floor_is_covered(&view, flags);
		}
	}
}

TEST(a_notice_keeps_away_from_the_head)
{
	open_screen(small_sizes[0]);
	make_level(20, 14, true);
	shown_start(&shown, &level, 1, 1);
	for (int step = 0; step < 14; step++) {
		shown_step(&shown, (enum direction[]){DIR_UP});
		shown_seek(&shown, UNIT);
		shown.view.notice[0] = '\0';
		buffers_show(&buffers, &shown.view);
		struct point head = head_shown(&shown.view);
		colour seen = buffers_pixel(&buffers, head.x, head.y);
		TEXT_SET(shown.view.notice, "The score could not be saved, since the disk is full");
		assert_true(buffers_show(&buffers, &shown.view));
		assert_int_equal(buffers_pixel(&buffers, head.x, head.y), seen);
	}
}

static bool mentions_buttons(const struct view *view)
{
	static const char *const words[] = {"Press ", "press ", "button", "controller"};
	for (const struct view_hint *hint = view->hints; hint < view->hints + VIEW_HINTS_MAX;
	     hint++)
		if (hint->control[0] && strcmp(hint->control, "Tap") != 0 &&
		    strcmp(hint->control, "Swipe") != 0)
			return true;
	for (int i = 0; i < COUNT_OF(words); i++)
		if (memmem(view, sizeof(*view), words[i], strlen(words[i])))
			return true;
	return false;
}

TEST(a_box_with_only_a_touchscreen_never_mentions_buttons)
{
	static const char *const screens[] = {"title", "options",  "levels",  "scores",
					      "lobby", "ready",	   "playing", "paused",
					      "over",  "initials", "attract", "welcome"};
	struct error error;
	for (int kiosk = 0; kiosk < 2; kiosk++) {
		user_start(kiosk ? "--kiosk" : "");
		assert_true(mentions_buttons(user_view()));
		ui_set_controls(box.host.ui, CONTROLS_UNKNOWN);
		assert_false(mentions_buttons(user_view()));
		ui_set_controls(box.host.ui, CONTROLS_TOUCH_ONLY);
		for (int i = 0; i < COUNT_OF(screens); i++)
			if (mentions_buttons(ui_jump_to(box.host.ui, screens[i], 150, &error)))
				fail_msg("the %s screen does", screens[i]);
	}
}

static int count_in_terminal(const struct grid *grid, uint8_t ink)
{
	int count = 0;
	for (int i = grid->columns; i < (grid->rows - 1) * grid->columns; i++)
		count += grid->cells[i].ink == ink || grid->cells[i].paper == ink;
	return count;
}

TEST(a_terminal_scrolls_to_keep_the_snake_in_sight_and_points_to_food)
{
	static struct grid grid = {.columns = 40, .rows = 12};
	struct rng rng = {1};
	for (int i = 0; i < 4; i++) {
		make_level(i < 2 ? 92 : 38, 66, i % 2);
		level.rules.bonus_every = 0;
		shown_start(&shown, &level, 1, 1);
		for (int step = 0; step < 400; step++) {
			enum direction turns[SNAKES_MAX] = {DIR_NONE};
			while (!rng_below(&rng, 20) || game_foresee(shown.game, turns, 0))
				shown_wander(&shown, &rng, turns);
			shown_step(&shown, turns);
			assert_true(text_view_draw(&shown.view, &grid));
			assert_true(count_in_terminal(&grid, INK_GREEN) > 0);
			assert_int_equal(count_in_terminal(&grid, INK_RED), 1);
		}
	}
}

#define STAGE_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		STAGE_TEST(on_a_small_screen_cells_have_85_percent_of_what_the_bare_board_would),
		STAGE_TEST(a_turned_board_looks_as_if_its_map_had_been_drawn_that_way),
		STAGE_TEST(directions_follow_the_picture_and_menus_do_not_turn),
		STAGE_TEST(the_camera_follows_a_lone_player_where_cells_would_be_tiny),
		STAGE_TEST(
			the_camera_glides_round_corners_and_over_edges_and_keeps_the_head_in_sight),
		STAGE_TEST(the_camera_looks_ahead_and_comes_to_rest),
		STAGE_TEST(the_camera_sweeps_through_a_portal_and_soon_has_the_head_again),
		STAGE_TEST(a_scrolling_frame_writes_only_where_something_stands),
		STAGE_TEST(food_is_in_sight_or_pointed_to),
		STAGE_TEST(no_card_covers_anything_on_a_board_that_is_about_to_move),
		STAGE_TEST(a_notice_keeps_away_from_the_head),
		STAGE_TEST(a_box_with_only_a_touchscreen_never_mentions_buttons),
		STAGE_TEST(a_terminal_scrolls_to_keep_the_snake_in_sight_and_points_to_food),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
