/* The rasteriser, against FreeType's on random paths. */
#include "unit.h"

#include "base/rng.h"
#include "gfx/raster.h"

#include <stdlib.h>
#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

enum { WIDTH = 300, HEIGHT = 150, CORNERS = 6, PATHS = 100 };

/* Each corner is followed by `handles` handles. Some of it lies off the mask on every side. */
struct path {
	int handles;
	struct point points[CORNERS * 3];
};

static struct raster raster;
static uint8_t seen[HEIGHT][WIDTH], wanted[HEIGHT][WIDTH];

static struct point random_point(struct rng *rng, struct point within)
{
	return (struct point){rng_below(rng, within.x), rng_below(rng, within.y)};
}

static struct path random_path(struct rng *rng, int index)
{
	struct path path = {.handles = index % 3};
	int reach = 64 * (index % 2 ? 20 : 2 * WIDTH);
	struct point middle = random_point(rng, (struct point){WIDTH * 64, HEIGHT * 64});
	for (int i = 0; i < COUNT_OF(path.points); i++) {
		struct point at = random_point(rng, (struct point){reach, reach});
		path.points[i] =
			(struct point){middle.x + at.x - reach / 2, middle.y + at.y - reach / 2};
	}
	return path;
}

static void trace(const struct path *path, struct rect window)
{
	int stride = 1 + path->handles;
	raster_begin(&raster, (struct bitmap){.area = window});
	raster_move(&raster, path->points[0]);
	for (int i = 0; i < CORNERS; i++) {
		const struct point *from = &path->points[i * stride];
		struct point to = path->points[(i + 1) % CORNERS * stride];
		if (path->handles == 2)
			raster_cubic(&raster, from[1], from[2], to);
		else if (path->handles == 1)
			raster_conic(&raster, from[1], to);
		else if (i < CORNERS - 1) /* it closes by itself */
			raster_line(&raster, to);
	}
}

static void cover(const struct path *path, struct rect area, uint8_t mask[HEIGHT][WIDTH])
{
	static struct span spans[RASTER_WIDTH * RASTER_HEIGHT];
	struct rect window;
	for (int i = 0; !rect_is_empty(window = raster_window(area, i)); i++) {
		trace(path, window);
		struct spans next = {spans, spans + COUNT_OF(spans)};
		struct rect bounds = raster_spans(&raster, &next);
		for (const struct span *span = spans; span < next.edge; span++) {
			assert_true(rect_contains(bounds, (struct point){span->x, span->y}));
			mask[window.y + span->y][window.x + span->x] = (uint8_t)span->amount;
		}
		for (const struct span *run = next.runs; run < spans + COUNT_OF(spans); run++) {
			assert_true(
				rect_covers(bounds, (struct rect){run->x, run->y, run->amount, 1}));
			memset(&mask[window.y + run->y][window.x + run->x], 0xff, run->amount);
		}
	}
}

static void cover_by_freetype(FT_Library library, const struct path *path)
{
	static const char tags[] = {FT_CURVE_TAG_ON, FT_CURVE_TAG_CONIC, FT_CURVE_TAG_CUBIC};
	FT_Outline outline;
	int stride = 1 + path->handles, count = CORNERS * stride;
	assert_int_equal(FT_Outline_New(library, (FT_UInt)count, 1, &outline), 0);
	for (int i = 0; i < count; i++) {
		outline.points[i] = (FT_Vector){path->points[i].x, HEIGHT * 64 - path->points[i].y};
		outline.tags[i] = tags[i % stride ? path->handles : 0];
	}
	outline.contours[0] = (short)(count - 1);
	memset(wanted, 0, sizeof(wanted));
	const FT_Bitmap bitmap = {HEIGHT,    WIDTH, WIDTH,
				  wanted[0], 256,   .pixel_mode = FT_PIXEL_MODE_GRAY};
	assert_int_equal(FT_Outline_Get_Bitmap(library, &outline, &bitmap), 0);
	FT_Outline_Done(library, &outline);
}

TEST(coverage_is_what_freetype_gives)
{
	/* The two cut a curve into different chords, each within an eighth of a pixel of it. */
	static const int tolerances[] = {8, 64, 64};
	FT_Library library;
	assert_int_equal(FT_Init_FreeType(&library), 0);
	struct rng rng = {1};
	for (int i = 0; i < PATHS; i++) {
		struct path path = random_path(&rng, i);
		memset(seen, 0, sizeof(seen));
		cover(&path, (struct rect){0, 0, WIDTH, HEIGHT}, seen);
		cover_by_freetype(library, &path);
		for (int y = 0; y < HEIGHT; y++)
			for (int x = 0; x < WIDTH; x++)
				if (abs(seen[y][x] - wanted[y][x]) > tolerances[path.handles])
					fail_msg("path %d has %d at %d,%d, not %d", i, seen[y][x],
						 x, y, wanted[y][x]);
	}
	FT_Done_FreeType(library);
}

TEST(neither_the_windows_nor_a_path_left_unfilled_change_any_pixel)
{
	struct rng rng = {2};
	for (int i = 0; i < PATHS; i++) {
		struct path path = random_path(&rng, i), unfilled = random_path(&rng, i);
		memset(seen, 0, sizeof(seen));
		memset(wanted, 0, sizeof(wanted));
		cover(&path, (struct rect){0, 0, WIDTH, HEIGHT}, wanted);
		trace(&unfilled, (struct rect){0, 0, RASTER_WIDTH, RASTER_HEIGHT});
		struct point cut = random_point(&rng, (struct point){WIDTH, HEIGHT});
		struct rect right = {0, 0, WIDTH, HEIGHT}, left = rect_cut(&right, DIR_LEFT, cut.x);
		cover(&path, rect_cut(&left, DIR_UP, cut.y), seen);
		cover(&path, rect_cut(&right, DIR_DOWN, cut.y), seen);
		cover(&path, left, seen);
		cover(&path, right, seen);
		assert_memory_equal(seen, wanted, sizeof(seen));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(coverage_is_what_freetype_gives),
		cmocka_unit_test(neither_the_windows_nor_a_path_left_unfilled_change_any_pixel),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
