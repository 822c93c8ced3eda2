/* Following a snake over a board that is larger than the screen or the terminal. */
#include "stage.h"

#include "paint/art.h"
#include "paint/text_view.h"

#include <stdlib.h>

enum { FRAMES_A_STEP = 9 };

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

int main(void)
{
	const struct CMUnitTest tests[] = {
		STAGE_TEST(the_camera_follows_a_lone_player_where_cells_would_be_tiny),
		STAGE_TEST(
			the_camera_glides_round_corners_and_over_edges_and_keeps_the_head_in_sight),
		STAGE_TEST(the_camera_looks_ahead_and_comes_to_rest),
		STAGE_TEST(the_camera_sweeps_through_a_portal_and_soon_has_the_head_again),
		STAGE_TEST(a_scrolling_frame_writes_only_where_something_stands),
		STAGE_TEST(food_is_in_sight_or_pointed_to),
		STAGE_TEST(a_terminal_scrolls_to_keep_the_snake_in_sight_and_points_to_food),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
