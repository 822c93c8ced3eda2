/* Every screen at many sizes: where things are, what can be touched, and that it all comes to rest.
 */
#include "arcade.h"
#include "studio.h"

#include "base/text.h"
#include "game/builtin.h"
#include "paint/palette.h"

#include <string.h>

static const struct point sizes[] = {{320, 240},  {240, 320},  {800, 480},
				     {1024, 768}, {1280, 400}, {480, 800}};
static const char *const still_screens[] = {"title", "levels", "options", "scores",   "lobby",
					    "ready", "paused", "over",	  "initials", "controls"};

static const struct view *pose(const char *name)
{
	struct error error;
	const struct view *view = ui_pose(arcade.ui, name, 150, &error);
	if (!view)
		fail_msg("%s", error.text);
	return view;
}

/* The box around the points at which `item` is found, with any step or with `step` alone. */
static struct rect target_box(const struct studio *studio, int item, const int *step)
{
	struct rect box = {0};
	for (int y = 0; y < studio->surfaces[0].height; y += 2) {
		for (int x = 0; x < studio->surfaces[0].width; x += 2) {
			struct view_target target =
				painter_target_at(studio->painter, (struct point){x, y});
			struct rect here = rect_inset((struct rect){x, y, 1, 1}, -1, -1);
			if (target.item == item && (!step || target.step == *step))
				box = box.width ? rect_union(box, here) : here;
		}
	}
	return box;
}

/* The box around the pixels in which the two buffers differ. */
static struct rect changed_box(const struct studio *studio)
{
	struct studio before = *studio;
	before.front = !studio->front;
	struct rect box = {0};
	for (int i = 0; i < studio->damage.count; i++) {
		struct rect area = studio->damage.rects[i];
		for (int y = area.y; y < rect_bottom(area); y++)
			for (int x = area.x; x < rect_right(area); x++)
				if (studio_pixel(studio, x, y) != studio_pixel(&before, x, y))
					box = rect_union(box.width ? box
								   : (struct rect){x, y, 1, 1},
							 (struct rect){x, y, 1, 1});
	}
	return box;
}

static void assert_arrows(const struct studio *studio, int item, enum item_style style)
{
	struct rect less = target_box(studio, item, &(int){-1}),
		    more = target_box(studio, item, &(int){1});
	if (style == STYLE_SELECTOR)
		assert_true(less.width >= 16 && more.width >= 16 && less.x < more.x);
	else if (style == STYLE_WHEEL)
		assert_true(less.height >= 12 && more.height >= 12 && less.y < more.y);
	else
		assert_true(!less.width && !more.width);
}

/* An item lights up when it has the focus. What lights up must be its target, and most of it. */
static void assert_targets_match(struct studio *studio, struct view view)
{
	for (int item = 0; item < view.panel.item_count; item++) {
		view.panel.focus = -1;
		studio_show(studio, &view);
		view.panel.focus = item;
		assert_true(studio_show(studio, &view));
		struct rect lit = changed_box(studio), target = target_box(studio, item, NULL);
		assert_true(rect_covers(target, lit));
		assert_true(2 * lit.width * lit.height > target.width * target.height);
		assert_true(target.height >= 16 && target.width >= 32);
		if (item < 3)
			assert_arrows(studio, item, view.panel.items[item].style);
	}
	assert_int_equal(painter_target_at(studio->painter, (struct point){0, 0}).item, -1);
}

static struct view full_page(void)
{
	struct view view = *pose("scores");
	view.panel.item_count = VIEW_ITEMS_MAX;
	for (int i = 2; i < VIEW_ITEMS_MAX; i++)
		view.panel.items[i] = (struct view_item){STYLE_ROW, "1.  ABC", "990", i == 4};
	return view;
}

TEST(every_item_can_be_touched_where_it_is_drawn)
{
	static const char *const names[] = {"title", "lobby", "paused", "initials"};
	arcade_open((struct ui_options){0});
	for (int i = 0; i < 3; i++) {
		struct studio studio;
		studio_open(&studio, sizes[i], 0, PIXEL_XRGB8888);
		for (int j = 0; j < COUNT_OF(names); j++)
			assert_targets_match(&studio, *pose(names[j]));
		assert_targets_match(&studio, full_page());
		studio_close(&studio);
	}
}

TEST(screens_come_to_rest_and_say_so_truly)
{
	struct studio studio;
	arcade_open((struct ui_options){0});
	studio_open(&studio, sizes[0], 0, PIXEL_XRGB8888);
	for (int i = 0; i < COUNT_OF(still_screens); i++) {
		struct view view = *pose(still_screens[i]);
		view.now = view.since;
		studio_show(&studio, &view);
		while (view.now < view.since + 3 * SECOND) {
			nanos promised = studio.changes_at;
			view.now += SECOND / 20;
			if (studio_show(&studio, &view))
				assert_true(promised <= view.now);
		}
		assert_int_equal(studio.changes_at, NEVER);
	}
	studio_show(&studio, pose("playing"));
	assert_true(studio.changes_at < NEVER);
	studio_close(&studio);
}

static void assert_clear_outside(const struct studio *studio, struct rect area)
{
	for (int y = 0; y < studio->surfaces[0].height; y++)
		for (int x = 0; x < studio->surfaces[0].width; x++)
			if (!rect_contains(area, (struct point){x, y}) &&
			    studio_pixel(studio, x, y) != palettes[0].backdrop)
				fail_msg("something is drawn at %d,%d", x, y);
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
	arcade_open((struct ui_options){0});
	for (int i = 0; i < COUNT_OF(sizes); i++) {
		struct studio studio;
		studio_open(&studio, sizes[i], 0, PIXEL_XRGB8888);
		painter_destroy(studio.painter);
		studio.painter = painter_create(10);
		for (int j = 0; j < COUNT_OF(still_screens); j++) {
			struct view view = *pose(still_screens[j]);
			const char *unit = units[(i + j) % 2];
			FILL(view.caption, unit);
			FILL(view.notice, unit);
			FILL(view.panel.heading, unit);
			FILL(view.panel.lines[0], unit);
			FILL(view.stats[0].value, unit);
			studio_show(&studio, &view);
			assert_clear_outside(&studio,
					     rect_inset((struct rect){0, 0, sizes[i].x, sizes[i].y},
							sizes[i].x / 10, sizes[i].y / 10));
		}
		studio_close(&studio);
	}
}

TEST(long_text_stays_inside_its_item)
{
	struct studio studio;
	arcade_open((struct ui_options){0});
	studio_open(&studio, sizes[2], 0, PIXEL_XRGB8888);
	struct view view = *pose("options");
	for (int i = 0; i < view.panel.item_count; i++) {
		studio_show(&studio, &view);
		FILL(view.panel.items[i].label, "Wé蛇");
		FILL(view.panel.items[i].value, "j W");
		assert_true(studio_show(&studio, &view));
		assert_true(rect_covers(target_box(&studio, i, NULL), changed_box(&studio)));
	}
	studio_close(&studio);
}

static int count_red(const struct studio *studio)
{
	int count = 0;
	for (int y = 0; y < studio->surfaces[0].height; y++)
		for (int x = 0; x < studio->surfaces[0].width; x++)
			count += studio_pixel(studio, x, y) == palettes[0].food;
	return count;
}

TEST(a_panel_leaves_the_crash_in_sight)
{
	static struct film film;
	struct level level;
	arcade_open((struct ui_options){0});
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
		film_start(&film, &level, 1, 1);
		film_step(&film, (enum direction[]){DIR_NONE});
		film.game.item_count = 0;
		film.view.now += 5 * SECOND;

		struct studio studio;
		studio_open(&studio, sizes[i / 4], 0, PIXEL_XRGB8888);
		studio_show(&studio, &film.view);
		int red = count_red(&studio);
		film.view.panel = panel;
		assert_true(studio_show(&studio, &film.view));
		assert_true(red > 0);
		assert_int_equal(count_red(&studio), red);
		studio_close(&studio);
	}
}

/* The sanitizers judge the drawing; sizes like these must not divide by zero or stray. */
TEST(absurd_sizes_are_survived)
{
	static const struct point absurd[] = {{1, 1},	  {7, 3},     {33, 31},
					      {8192, 16}, {16, 8192}, {128, 64}};
	arcade_open((struct ui_options){0});
	for (int i = 0; i < COUNT_OF(absurd); i++) {
		struct studio studio;
		studio_open(&studio, absurd[i], 0, PIXEL_XRGB8888);
		for (int j = 0; j <= COUNT_OF(still_screens); j++) {
			studio_lose_buffers(&studio);
			assert_true(
				studio_show(&studio, pose(j ? still_screens[j - 1] : "attract")));
			assert_int_equal(studio_pixel(&studio, 0, 0) >> 24, 0xff);
		}
		studio_close(&studio);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		ARCADE_TEST(every_item_can_be_touched_where_it_is_drawn),
		ARCADE_TEST(screens_come_to_rest_and_say_so_truly),
		ARCADE_TEST(the_margin_stays_clear_whatever_the_text),
		ARCADE_TEST(long_text_stays_inside_its_item),
		ARCADE_TEST(a_panel_leaves_the_crash_in_sight),
		ARCADE_TEST(absurd_sizes_are_survived),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
