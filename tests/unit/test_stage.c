/* The board gets the room: its size, its turn, and what may lie over it. */
#include "stage.h"
#include "text_faults.h"

#include "base/text.h"
#include "game/builtin.h"
#include "game/level_text.h"
#include "paint/art.h"
#include "paint/palette.h"

#include <string.h>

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

TEST(a_replay_says_that_it_is_one_on_a_screen_of_any_size)
{
	user_start("--level rush --time 5 --no-initials");
	user_play_until(PAD, INT32_MAX);
	user_wait(SECOND);
	user_choose(PAD, "High scores");
	user_press(PAD, ACTION_CONFIRM);
	assert_true(strstr(user_view()->caption, "Replay") && user_view()->caption_is_vital);
	for (int i = 0; i < COUNT_OF(small_sizes); i++) {
		open_screen(small_sizes[i]);
		buffers_describe(&buffers, user_view());
		assert_null(scene_text_fault(buffers.scene, user_view()));
	}
}

static const struct point shapes[] = {{480, 320}, {320, 480}, {1080, 1920}, {1920, 1080}};

/* Leaves it in the scene. */
static struct view describe_screen(const char *name, int steps)
{
	struct view view = *ui_jump_to(box.host.ui, name, steps, &(struct error){0});
	buffers_describe(&buffers, &view);
	return view;
}

/* The last command that writes just that, and how many do. */
static int count_text(const char *text, const struct command **last)
{
	int count = 0;
	for (int i = 0; i < buffers.scene->count; i++) {
		const struct command *command = &buffers.scene->commands[i];
		if (command->kind != COMMAND_TEXT ||
		    strcmp(buffers.scene->texts + command->text, text) != 0)
			continue;
		count++;
		if (last)
			*last = command;
	}
	return count;
}

static bool is_hedge(const struct command *command)
{
	return command->drawing.draw == draw_terrain && command->drawing.recipe[0] < CODE_STONE;
}

/* The box around all the hedge that joins on to this piece. */
static struct rect whole_hedge(struct rect piece)
{
	for (int i = 0; i < buffers.scene->count; i++) {
		const struct command *other = &buffers.scene->commands[i];
		if (is_hedge(other) && rect_overlaps(rect_inset(piece, -1, -1), other->place) &&
		    !rect_covers(piece, other->place)) {
			piece = rect_union(piece, other->place);
			i = -1; /* earlier pieces may join on now */
		}
	}
	return piece;
}

TEST(a_menus_garden_has_no_stubs_of_hedge_and_no_star_without_its_snake)
{
	int hedges = 0;
	user_start("");
	struct view view = *ui_jump_to(box.host.ui, "options", 0, &(struct error){0});
	view.board.game = NULL;
	for (int i = 0; i < COUNT_OF(shapes); i++) {
		open_screen(shapes[i]);
		for (view.panel.item_count = 1; view.panel.item_count <= VIEW_ITEMS_MAX;
		     view.panel.item_count++) {
			buffers_describe(&buffers, &view);
			assert_true(!drawn_with(draw_bonus) || drawn_with(draw_swatch));
			for (int j = 0; j < buffers.scene->count; j++) {
				const struct command *piece = &buffers.scene->commands[j];
				if (!is_hedge(piece))
					continue;
				struct rect whole = whole_hedge(piece->place);
				assert_true(min_int(whole.width, whole.height) >
					    piece->place.width);
				hedges++;
			}
		}
	}
	assert_true(hedges > 100);
}

TEST(a_name_tag_lies_beside_its_snake_whichever_way_that_heads)
{
	user_start("--level arena-1 --players 4");
	for (int i = 0; i < COUNT_OF(shapes); i++) {
		open_screen(shapes[i]);
		struct view view = describe_screen("ready", 0);
		const struct command *board = drawn_with(draw_piece);
		for (int seat = 0; seat < SNAKES_MAX; seat++) {
			const struct command *name = NULL;
			assert_true(count_text(view.seats[seat].name, &name));
			struct rect cells = command_cells_in(board, name->bounds);
			for (int y = cells.y; y < rect_bottom(cells); y++)
				for (int x = cells.x; x < rect_right(cells); x++)
					assert_false(
						board->mosaic
							->codes[y * board->mosaic->columns + x]);
		}
	}
}

TEST(a_gardens_cards_keep_their_labels)
{
	user_start("--level garden-15");
	for (int i = 2; i < COUNT_OF(shapes); i++) {
		open_screen(shapes[i]);
		struct view view = describe_screen("playing", 30);
		for (int j = 0; j < 3; j++)
			assert_int_equal(count_text(view.stats[j].label, NULL), 1);
	}
}

TEST(a_column_leaves_the_boards_frame_a_margin)
{
	user_start("--level classic");
	open_screen(shapes[0]);
	struct view view = describe_screen("playing", 30);
	buffers_show(&buffers, &view);
	assert_int_equal(buffers_pixel(&buffers, shapes[0].x - 2, shapes[0].y / 2),
			 palettes[0].backdrop);
}

TEST(a_docked_heading_is_not_repeated_as_the_caption)
{
	user_start("--level classic --players 4");
	open_screen(shapes[3]);
	struct view view = describe_screen("ready", 0);
	TEXT_SET(view.panel.heading, "%s", view.caption);
	buffers_describe(&buffers, &view);
	assert_int_equal(count_text("Classic", NULL), 1);
}

TEST(no_line_starts_or_ends_with_the_dot_between_two_phrases)
{
	int broken = 0;
	user_start("--level classic");
	open_screen(shapes[0]);
	struct view view = describe_screen("playing", 30);
	for (int length = 1; length <= 12; length++) {
		char first[16];
		TEXT_SET(first, "%.*s", length, "nnnnnnnnnnnn");
		TEXT_SET(view.caption, "%s · MIA", first);
		buffers_describe(&buffers, &view);
		if (count_text(view.caption, NULL))
			continue;
		assert_true(count_text(first, NULL) && count_text("MIA", NULL));
		broken++;
	}
	assert_true(broken > 2);
}

TEST(a_lobby_with_only_a_touchscreen_offers_one_seat)
{
	user_start("");
	ui_set_controls(box.host.ui, CONTROLS_TOUCH_ONLY);
	user_tap("Versus");
	const struct view *view = user_view();
	assert_string_equal(view->seats[0].detail, "Tap to join");
	assert_int_equal(view->seat_count, 2);
	assert_true(view->seats[1].taken);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		STAGE_TEST(on_a_small_screen_cells_have_85_percent_of_what_the_bare_board_would),
		STAGE_TEST(a_turned_board_looks_as_if_its_map_had_been_drawn_that_way),
		STAGE_TEST(directions_follow_the_picture_and_menus_do_not_turn),
		STAGE_TEST(no_card_covers_anything_on_a_board_that_is_about_to_move),
		STAGE_TEST(a_notice_keeps_away_from_the_head),
		STAGE_TEST(a_box_with_only_a_touchscreen_never_mentions_buttons),
		STAGE_TEST(a_replay_says_that_it_is_one_on_a_screen_of_any_size),
		STAGE_TEST(a_menus_garden_has_no_stubs_of_hedge_and_no_star_without_its_snake),
		STAGE_TEST(a_name_tag_lies_beside_its_snake_whichever_way_that_heads),
		STAGE_TEST(a_gardens_cards_keep_their_labels),
		STAGE_TEST(a_column_leaves_the_boards_frame_a_margin),
		STAGE_TEST(a_docked_heading_is_not_repeated_as_the_caption),
		STAGE_TEST(no_line_starts_or_ends_with_the_dot_between_two_phrases),
		STAGE_TEST(a_lobby_with_only_a_touchscreen_offers_one_seat),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
