#include "paint/painter.h"

#include "board_cache.h"
#include "camera.h"
#include "parts.h"
#include "surround.h"

#include <stdlib.h>

enum { DESIGN_HEIGHT = 1080, SMALL_SCREEN_BOOST = 200, SHIFT_POINTS = 8 };

struct painter {
	int margin;
	struct board_cache *cache;
	struct camera camera;
	struct surround surround;
	struct known_layout known_layout;
	struct scaled_logos logos;
	struct paint last;
};

struct painter *painter_create(int margin)
{
	struct painter *painter = allocate(1, sizeof(*painter));
	painter->margin = margin;
	painter->cache = board_cache_create();
	return painter;
}

void painter_set_margin(struct painter *painter, int margin)
{
	painter->margin = margin;
}

void painter_destroy(struct painter *painter)
{
	if (!painter)
		return;
	board_cache_destroy(painter->cache);
	free(painter->logos.on_title.pixels);
	free(painter->logos.on_banner.pixels);
	free(painter);
}

/* Points shrink more slowly than the screen does, so that a small one can be read and touched. */
static int scale_for(struct rect area)
{
	int side = min_int(area.width, area.height);
	return max_int(side * UNIT / DESIGN_HEIGHT,
		       (side + SMALL_SCREEN_BOOST) * UNIT / (DESIGN_HEIGHT + SMALL_SCREEN_BOOST));
}

/* Walks the whole picture about, so that no edge burns in. */
static void shift_area(struct paint *paint)
{
	int step = px(paint, SHIFT_POINTS), shift = wrap_int(paint->view->shift, 25);
	paint->area =
		rect_moved(rect_inset(paint->area, 2 * step, step), (shift * 2 % 5 - 2) * step,
			   ((shift + shift / 5) % 5 - 2) * step / 2);
}

nanos painter_draw(struct painter *painter, const struct view *view, struct point size,
		   struct scene *scene)
{
	struct rect screen = {0, 0, size.x, size.y};
	struct rect area =
		rect_inset(screen, size.x * painter->margin / 100, size.y * painter->margin / 100);
	struct paint *paint = &painter->last;
	*paint = (struct paint){
		.scene = scene,
		.view = view,
		.cache = painter->cache,
		.camera = &painter->camera,
		.surround = &painter->surround,
		.known_layout = &painter->known_layout,
		.logos = &painter->logos,
		.screen = screen,
		.area = area,
		.scale = scale_for(area),
		.changes_at = NEVER,
	};
	bool is_staged = view->form == FORM_STAGE && view->board.game;
	paint_use_palette(paint, is_staged
					 ? palette_of(view->theme, view->board.game->level.scenery)
					 : view->theme);
	if (view->shift)
		shift_area(paint);
	struct rect banner = banner_take(paint);
	scene_begin(scene, size, paint->palette->backdrop);
	if (view->form == FORM_TITLE)
		paint_title(paint);
	else if (view->form == FORM_MAP)
		paint_map(paint);
	else if (is_staged)
		paint_stage(paint);
	else
		paint_page(paint);
	if (view->test_picture)
		paint_test_picture(paint);
	paint_banner(paint, banner);
	if (view->notice[0])
		paint_notice(paint);
	if (view->pointer_shown)
		paint_pointer(paint);
	if (scene_awaits_a_font(scene))
		paint->changes_at = earlier(paint->changes_at, view->now + SECOND / 10);
	return paint->changes_at;
}

static struct view_target target_at(const struct painter *painter, struct point point)
{
	for (int i = 0; i < VIEW_TARGETS_MAX; i++) {
		const struct hotspot *hotspot = &painter->last.hotspots[i];
		if (rect_contains(hotspot->whole, point))
			return (struct view_target){i, rect_contains(hotspot->more, point) -
							       rect_contains(hotspot->less, point)};
	}
	bool pauses = rect_contains(painter->last.pause_hotspot, point);
	return (struct view_target){pauses ? TARGET_PAUSE_BUTTON : -1, 0};
}

struct view_target painter_target_of(const struct painter *painter, const struct action *action)
{
	struct across across = painter->last.across;
	if (action->kind == ACTION_TAP || action->kind == ACTION_POINT)
		return target_at(painter, action->at);
	bool crosses = action->kind == ACTION_STEER && across.step &&
		       direction_vector(action->direction).x == across.step;
	return (struct view_target){crosses ? across.item : -1, 0};
}
