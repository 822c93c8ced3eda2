/* Every screen at many sizes: where things are, what can be touched, and that it all comes to rest.
 */
#include "buffers.h"
#include "shown_game.h"
#include "user.h"

#include "base/text.h"
#include "game/builtin.h"
#include "paint/palette.h"

#include <string.h>

static const struct point sizes[] = {{320, 240},  {240, 320},  {800, 480},
				     {1024, 768}, {1280, 400}, {480, 800}};
static const char *const still_screens[] = {
	"title", "levels",   "options",	 "scores",   "lobby",	  "ready",  "paused",
	"over",	 "initials", "controls", "campaign", "standings", "podium", "matches"};

static const struct view *pose(const char *name)
{
	struct error error;
	const struct view *view = ui_jump_to(box.host.ui, name, 150, &error);
	if (!view)
		fail_msg("%s", error.text);
	return view;
}

static struct view_target target_at(const struct buffers *buffers, struct point at)
{
	return painter_target_of(buffers->painter, &(struct action){.kind = ACTION_TAP, .at = at});
}

/* The box around the points at which `item` is found, with any step or with `step` alone. */
static struct rect target_box(const struct buffers *buffers, int item, const int *step)
{
	struct rect box = {0};
	for (int y = 0; y < buffers->surfaces[0].height; y += 2) {
		for (int x = 0; x < buffers->surfaces[0].width; x += 2) {
			struct view_target target = target_at(buffers, (struct point){x, y});
			struct rect here = rect_inset((struct rect){x, y, 1, 1}, -1, -1);
			if (target.item == item && (!step || target.step == *step))
				box = box.width ? rect_union(box, here) : here;
		}
	}
	return box;
}

/* The box around the pixels in which the two buffers differ. */
static struct rect changed_box(const struct buffers *buffers)
{
	struct buffers before = *buffers;
	before.front = !buffers->front;
	struct rect box = {0};
	for (int i = 0; i < buffers->damage.count; i++) {
		struct rect area = buffers->damage.rects[i];
		for (int y = area.y; y < rect_bottom(area); y++)
			for (int x = area.x; x < rect_right(area); x++)
				if (buffers_pixel(buffers, x, y) != buffers_pixel(&before, x, y))
					box = rect_union(box.width ? box
								   : (struct rect){x, y, 1, 1},
							 (struct rect){x, y, 1, 1});
	}
	return box;
}

static void assert_arrows(const struct buffers *buffers, int item, enum item_style style)
{
	struct rect less = target_box(buffers, item, &(int){-1}),
		    more = target_box(buffers, item, &(int){1});
	if (style == STYLE_SELECTOR)
		assert_true(less.width >= 16 && more.width >= 16 && less.x < more.x);
	else if (style == STYLE_WHEEL)
		assert_true(less.height >= 12 && more.height >= 12 && less.y < more.y);
	else
		assert_true(!less.width && !more.width);
}

/* An item lights up when it has the focus. What lights up must be its target, and most of it. */
static void assert_targets_match(struct buffers *buffers, struct view view)
{
	for (int item = 0; item < view.panel.item_count; item++) {
		view.panel.focus = -1;
		buffers_show(buffers, &view);
		view.panel.focus = item;
		assert_true(buffers_show(buffers, &view));
		struct rect lit = changed_box(buffers), target = target_box(buffers, item, NULL);
		assert_true(rect_covers(target, lit));
		assert_true(2 * lit.width * lit.height > target.width * target.height);
		assert_true(target.height >= 16 && target.width >= 32);
		if (item < 3)
			assert_arrows(buffers, item, view.panel.items[item].style);
	}
	assert_int_equal(target_at(buffers, (struct point){0, 0}).item, -1);
}

static struct view full_page(void)
{
	struct view view = *pose("scores");
	view.panel.item_count = VIEW_ITEMS_MAX;
	for (int i = 2; i < VIEW_ITEMS_MAX; i++)
		view.panel.items[i] =
			(struct view_item){STYLE_ROW, "1.  ABC", "990", .marked = i == 4};
	return view;
}

TEST(every_item_can_be_touched_where_it_is_drawn)
{
	static const char *const names[] = {"title", "lobby", "paused", "initials", "campaign"};
	user_start("");
	for (int i = 0; i < 3; i++) {
		struct buffers buffers;
		buffers_open(&buffers, sizes[i], 0, PIXEL_XRGB8888);
		for (int j = 0; j < COUNT_OF(names); j++)
			assert_targets_match(&buffers, *pose(names[j]));
		assert_targets_match(&buffers, full_page());
		buffers_close(&buffers);
	}
}

/* The rest of the page changes with each tap. */
static void tap_on_and_on(struct buffers *buffers, const char *label, int step)
{
	int item = user_find(label);
	user_act((struct action){.kind = ACTION_TAP}, SCREEN, (struct view_target){item, step});
	buffers_describe(buffers, user_view());
	struct point finger = rect_centre(target_box(buffers, item, &step));
	for (int i = 0; i < 12; i++) {
		buffers_describe(buffers, user_view());
		struct view_target target = target_at(buffers, finger);
		if (target.item != item || target.step != step)
			fail_msg("%s has moved away after %d taps", label, i);
		user_act((struct action){.kind = ACTION_TAP}, SCREEN, target);
	}
}

TEST(a_selector_stays_under_the_finger)
{
	static const char *const selectors[][2] = {
		{"scores", "Level"}, {"levels", "Page"}, {"lobby", "Game"}, {"options", "Walls"}};
	static const struct point pictures[] = {{480, 320}, {320, 480}, {1024, 600}};
	scratch_copy_scores("tests/fixtures/arenas-1.0.0");
	user_start("");
	for (int i = 0; i < COUNT_OF(pictures); i++) {
		struct buffers buffers;
		buffers_open(&buffers, pictures[i], 0, PIXEL_XRGB8888);
		for (int j = 0; j < COUNT_OF(selectors); j++) {
			box.now = pose(selectors[j][0])->now;
			tap_on_and_on(&buffers, selectors[j][1], i % 2 ? -1 : 1);
		}
		buffers_close(&buffers);
	}
}

TEST(the_codes_keys_lie_as_they_point_and_stay_put_after_a_wrong_code)
{
	struct buffers buffers;
	struct point keys[DIR_NONE];
	user_start("--owner-code UUDDLR");
	user_tap("Levels & options");
	user_tap("Owner's menu");
	buffers_open(&buffers, sizes[0], 0, PIXEL_XRGB8888);
	buffers_describe(&buffers, user_view());
	for (int i = 0; i < DIR_NONE; i++)
		keys[i] = rect_centre(target_box(&buffers, i, NULL));
	assert_true(keys[DIR_UP].y < keys[DIR_DOWN].y && keys[DIR_UP].x == keys[DIR_DOWN].x);
	assert_true(keys[DIR_LEFT].x < keys[DIR_DOWN].x && keys[DIR_DOWN].x < keys[DIR_RIGHT].x);
	user_enter_code(SCREEN, "UUDDRL");
	assert_contains(user_view()->panel.lines[2], "Try again");
	buffers_describe(&buffers, user_view());
	for (int i = 0; i < DIR_NONE; i++)
		assert_int_equal(rect_centre(target_box(&buffers, i, NULL)).y, keys[i].y);
	buffers_close(&buffers);
}

/* Returns how far the focus has moved in the picture. */
static struct point steer_as_shown(struct buffers *buffers, enum direction direction)
{
	struct action action = {.kind = ACTION_STEER, .direction = direction};
	buffers_describe(buffers, user_view());
	struct rect before = target_box(buffers, user_view()->panel.focus, NULL);
	user_act(action, PAD, painter_target_of(buffers->painter, &action));
	struct rect after = target_box(buffers, user_view()->panel.focus, NULL);
	return (struct point){after.x - before.x, after.y - before.y};
}

TEST(left_and_right_cross_two_columns_but_still_work_a_selector)
{
	struct buffers buffers;
	user_start("");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
	buffers_open(&buffers, (struct point){480, 320}, 0, PIXEL_XRGB8888);
	for (int row = 0; row < 4; row++) {
		assert_int_equal(steer_as_shown(&buffers, DIR_LEFT).x, 0);
		struct point moved = steer_as_shown(&buffers, DIR_RIGHT);
		assert_true(moved.x > 100 && moved.y == 0);
		assert_int_equal(steer_as_shown(&buffers, DIR_RIGHT).x, 0);
		steer_as_shown(&buffers, DIR_LEFT);
		assert_int_equal(user_view()->panel.focus, row);
		steer_as_shown(&buffers, DIR_DOWN);
	}
	box.now = pose("lobby")->now;
	user_focus(PAD, "Game");
	assert_int_equal(steer_as_shown(&buffers, DIR_RIGHT).x, 0);
	assert_string_not_equal(user_view()->panel.items[user_find("Game")].value, "Survival");
	user_focus(PAD, "Back");
	assert_true(steer_as_shown(&buffers, DIR_LEFT).x < -100);
	buffers_close(&buffers);
}

TEST(the_pause_menu_does_not_shrink_to_get_round_a_head)
{
	struct buffers buffers;
	user_start("--level rush");
	buffers_open(&buffers, (struct point){480, 320}, 0, PIXEL_XRGB8888);
	buffers_describe(&buffers, ui_jump_to(box.host.ui, "paused", 0, &(struct error){0}));
	assert_true(target_box(&buffers, 0, NULL).height >= 36);
	buffers_close(&buffers);
}

TEST(screens_come_to_rest_and_say_so_truly)
{
	struct buffers buffers;
	user_start("");
	buffers_open(&buffers, sizes[0], 0, PIXEL_XRGB8888);
	for (int i = 0; i < COUNT_OF(still_screens); i++) {
		struct view view = *pose(still_screens[i]);
		view.now = view.since;
		buffers_show(&buffers, &view);
		while (view.now < view.since + 3 * SECOND) {
			nanos promised = buffers.changes_at;
			view.now += SECOND / 20;
			if (buffers_show(&buffers, &view))
				assert_true(promised <= view.now);
		}
		assert_int_equal(buffers.changes_at, NEVER);
	}
	buffers_show(&buffers, pose("playing"));
	assert_true(buffers.changes_at < NEVER);
	buffers_close(&buffers);
}

static void assert_clear_outside(const struct buffers *buffers, struct rect area)
{
	for (int y = 0; y < buffers->surfaces[0].height; y++)
		for (int x = 0; x < buffers->surfaces[0].width; x++)
			if (!rect_contains(area, (struct point){x, y}) &&
			    buffers_pixel(buffers, x, y) != palettes[0].backdrop)
				fail_msg("%s draws at %d,%d", ui_screen_name(box.host.ui), x, y);
}

static void fill_with(char *text, size_t size, const char *unit)
{
	text[0] = '\0';
	for (size_t i = 0; i < size; i++)
		text_format(text, size, "%s%s", text, unit);
}

#define FILL(array, unit) fill_with(array, sizeof(array), unit)

TEST(the_margin_stays_clear_whatever_the_text)
{
	static const char *const units[] = {"W", "蛇 Ẫg"};
	user_start("");
	for (int i = 0; i < COUNT_OF(sizes); i++) {
		struct buffers buffers;
		buffers_open(&buffers, sizes[i], 0, PIXEL_XRGB8888);
		painter_destroy(buffers.painter);
		buffers.painter = painter_create(10);
		for (int j = 0; j < COUNT_OF(still_screens); j++) {
			struct view view = *pose(still_screens[j]);
			const char *unit = units[(i + j) % 2];
			FILL(view.caption, unit);
			FILL(view.notice, unit);
			FILL(view.panel.heading, unit);
			FILL(view.panel.lines[0], unit);
			FILL(view.stats[0].value, unit);
			buffers_show(&buffers, &view);
			assert_clear_outside(&buffers,
					     rect_inset((struct rect){0, 0, sizes[i].x, sizes[i].y},
							sizes[i].x / 10, sizes[i].y / 10));
		}
		buffers_close(&buffers);
	}
}

TEST(long_text_stays_inside_its_item)
{
	struct buffers buffers;
	user_start("");
	buffers_open(&buffers, sizes[2], 0, PIXEL_XRGB8888);
	struct view view = *pose("options");
	for (int i = 0; i < view.panel.item_count; i++) {
		buffers_show(&buffers, &view);
		FILL(view.panel.items[i].label, "Wé蛇");
		FILL(view.panel.items[i].value, "j W");
		assert_true(buffers_show(&buffers, &view));
		assert_true(rect_covers(target_box(&buffers, i, NULL), changed_box(&buffers)));
	}
	buffers_close(&buffers);
}

static int count_red(const struct buffers *buffers)
{
	int count = 0;
	for (int y = 0; y < buffers->surfaces[0].height; y++)
		for (int x = 0; x < buffers->surfaces[0].width; x++)
			count += buffers_pixel(buffers, x, y) == palettes[0].food;
	return count;
}

TEST(a_panel_leaves_the_crash_in_sight)
{
	static struct shown_game shown;
	struct level level;
	user_start("");
	struct view_panel panel = pose("over")->panel;
	struct rng rng = {1};
	for (int i = 0; i < 4 * COUNT_OF(sizes); i++) {
		assert_true(builtin_load(&level, "pocket"));
		level.has_map = true;
		level.start_count = 1;
		level.starts[0] = (struct start){20 * (i % 2 ? 10 : rng_below(&rng, 20)) + 1 +
							 rng_below(&rng, 18),
						 DIR_LEFT};
		level.terrain[level.starts[0].cell - 1] = TERRAIN_STONE;
		shown_start(&shown, &level, 1, 1);
		shown_step(&shown, (enum direction[]){DIR_NONE});
		shown.game->item_count = shown.game->food_count = 0;
		shown.view.now += 5 * SECOND;

		struct buffers buffers;
		buffers_open(&buffers, sizes[i / 4], 0, PIXEL_XRGB8888);
		buffers_show(&buffers, &shown.view);
		int red = count_red(&buffers);
		shown.view.panel = panel;
		assert_true(buffers_show(&buffers, &shown.view));
		assert_true(red > 0);
		assert_int_equal(count_red(&buffers), red);
		buffers_close(&buffers);
	}
}

/* The sanitizers judge the drawing; sizes like these must not divide by zero or stray. */
TEST(absurd_sizes_are_survived)
{
	static const struct point absurd[] = {{1, 1},	  {7, 3},     {33, 31},
					      {8192, 16}, {16, 8192}, {128, 64}};
	user_start("");
	for (int i = 0; i < COUNT_OF(absurd); i++) {
		struct buffers buffers;
		buffers_open(&buffers, absurd[i], 0, PIXEL_XRGB8888);
		for (int j = 0; j <= COUNT_OF(still_screens); j++) {
			buffers_lose(&buffers);
			assert_true(
				buffers_show(&buffers, pose(j ? still_screens[j - 1] : "attract")));
			assert_int_equal(buffers_pixel(&buffers, 0, 0) >> 24, 0xff);
		}
		buffers_close(&buffers);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(every_item_can_be_touched_where_it_is_drawn),
		USER_TEST(a_selector_stays_under_the_finger),
		USER_TEST(the_codes_keys_lie_as_they_point_and_stay_put_after_a_wrong_code),
		USER_TEST(left_and_right_cross_two_columns_but_still_work_a_selector),
		USER_TEST(the_pause_menu_does_not_shrink_to_get_round_a_head),
		USER_TEST(screens_come_to_rest_and_say_so_truly),
		USER_TEST(the_margin_stays_clear_whatever_the_text),
		USER_TEST(long_text_stays_inside_its_item),
		USER_TEST(a_panel_leaves_the_crash_in_sight),
		USER_TEST(absurd_sizes_are_survived),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
