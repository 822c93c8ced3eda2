#include "raster.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Places, heights and coverage are all in 256ths of a pixel. */
enum { BITS = 8, ONE = 1 << BITS, FRACTION = ONE - 1 };
enum { CURVE_HALVINGS_MAX = 6 };

_Static_assert(RASTER_WIDTH <= UINT8_MAX && RASTER_HEIGHT <= UINT8_MAX, "a span is of bytes");

struct rect raster_window(struct rect area, int index)
{
	int across = max_int(divide_up(area.width, RASTER_WIDTH), 1);
	return rect_intersection(area, (struct rect){area.x + index % across * RASTER_WIDTH,
						     area.y + index / across * RASTER_HEIGHT,
						     RASTER_WIDTH, RASTER_HEIGHT});
}

/* An edge falls by `fall` within one pixel, between places that add up to `sides`. */
static inline void add_to_pixel(int16_t *row, int width, int column, int fall, int sides)
{
	if ((unsigned)column < (unsigned)width) {
		int left_out = fall * sides >> (BITS + 1);
		row[column] = (int16_t)(row[column] + fall - left_out);
		row[column + 1] = (int16_t)(row[column + 1] + left_out);
	} else if (column < 0) {
		row[0] = (int16_t)(row[0] + fall);
	}
}

/* The shares add up to `fall` exactly, so a closed path leaves nothing at a row's end. */
static void add_across(int16_t *row, int width, int left, int right, int fall)
{
	enum { PRECISION = 22 };
	assert(left < right);
	int slope = fall * (1 << PRECISION) / (right - left);
	int column = left >> BITS, from = left & FRACTION, fallen = 0;
	for (; column < right >> BITS; column++, from = 0) {
		int by_its_end = slope * ((column + 1) * ONE - left) >> PRECISION;
		add_to_pixel(row, width, column, by_its_end - fallen, from + ONE);
		fallen = by_its_end;
	}
	add_to_pixel(row, width, column, fall - fallen, right & FRACTION);
}

static inline void add_to_row(int16_t *row, int width, int from, int to, int fall)
{
	if (from >> BITS == to >> BITS)
		add_to_pixel(row, width, from >> BITS, fall, (from & FRACTION) + (to & FRACTION));
	else
		add_across(row, width, min_int(from, to), max_int(from, to), fall);
}

PIXEL_LOOP static void add_edge(struct raster *raster, struct point to)
{
	int sign = raster->pen.y < to.y ? 1 : -1, width = raster->target.area.width;
	struct point top = sign > 0 ? raster->pen : to, bottom = sign > 0 ? to : raster->pen;
	int y = max_int(top.y, 0), end = min_int(bottom.y, raster->target.area.height * ONE);
	raster->pen = to;
	if (y >= end)
		return;
	int left = min_int(top.x, bottom.x), right = max_int(top.x, bottom.x);
	raster->low = (struct point){min_int(raster->low.x, left), min_int(raster->low.y, y)};
	raster->high = (struct point){max_int(raster->high.x, right), max_int(raster->high.y, end)};
	if (left >= width * ONE)
		return;

	/* In 65,536ths, and the same at a row's edge wherever the window starts. */
	int64_t slope = (int64_t)(bottom.x - top.x) * 0x10000 / (bottom.y - top.y);
	int64_t exact_x = (int64_t)top.x * 0x10000 + slope * (y - top.y);
	ptrdiff_t stride = width + 1;
	int16_t *row = raster->changes + (y >> BITS) * stride;
	for (int height = ONE - (y & FRACTION), rest = end - y; rest; height = ONE) {
		int x = (int)(exact_x >> 16);
		height = min_int(height, rest);
		exact_x += slope * height;
		add_to_row(row, width, x, (int)(exact_x >> 16), sign * height);
		row += stride;
		rest -= height;
	}
}

static struct point placed(const struct raster *raster, struct point point)
{
	return (struct point){(point.x - raster->target.area.x * 64) * (ONE / 64),
			      (point.y - raster->target.area.y * 64) * (ONE / 64)};
}

void raster_move(struct raster *raster, struct point to)
{
	add_edge(raster, raster->start);
	raster->start = raster->pen = placed(raster, to);
}

void raster_line(struct raster *raster, struct point to)
{
	add_edge(raster, placed(raster, to));
}

/* One coordinate of a curve: start + linear t + square t² + cube t³, for t from 0 to 1. */
struct polynomial {
	int start, linear, square, cube;
};

/* At t = step / 2^halvings. */
static int polynomial_at(struct polynomial p, int64_t step, int halvings)
{
	int64_t steps = 1 << halvings;
	return p.start +
	       (int)(((p.cube * step + p.square * steps) * step + p.linear * steps * steps) *
			     step >>
		     3 * halvings);
}

/* Whether it stays before 0, or past `end`. */
static bool polynomial_misses(struct polynomial p, int end)
{
	int reach = abs(p.linear) + abs(p.square) + abs(p.cube);
	return p.start + reach < 0 || p.start - reach > end;
}

/* Each halving takes a curve four times as close to its chords. `bulge` is how far it is from
 * one, in units of which ONE / 2 is close enough. */
static void add_curve(struct raster *raster, struct polynomial x, struct polynomial y, int bulge)
{
	int halvings = 0;
	if (!polynomial_misses(x, raster->target.area.width * ONE) &&
	    !polynomial_misses(y, raster->target.area.height * ONE))
		for (; bulge > ONE / 2 && halvings < CURVE_HALVINGS_MAX; bulge /= 4)
			halvings++;
	for (int step = 1; step <= 1 << halvings; step++)
		add_edge(raster, (struct point){polynomial_at(x, step, halvings),
						polynomial_at(y, step, halvings)});
}

static struct polynomial conic_through(int from, int handle, int to)
{
	return (struct polynomial){from, 2 * (handle - from), from - 2 * handle + to, 0};
}

/* Letters are made of these, so they are followed twice as closely. */
void raster_conic(struct raster *raster, struct point handle, struct point to)
{
	handle = placed(raster, handle);
	to = placed(raster, to);
	struct polynomial x = conic_through(raster->pen.x, handle.x, to.x),
			  y = conic_through(raster->pen.y, handle.y, to.y);
	add_curve(raster, x, y, 2 * max_int(abs(x.square), abs(y.square)));
}

static struct polynomial cubic_through(int from, int first, int second, int to)
{
	return (struct polynomial){from, 3 * (first - from), 3 * (from - 2 * first + second),
				   to - from + 3 * (first - second)};
}

/* Three times as far as a handle is from its third of the chord. */
static int cubic_bulge(struct polynomial p)
{
	return max_int(abs(p.square + p.cube), abs(p.square + 2 * p.cube));
}

void raster_cubic(struct raster *raster, struct point first, struct point second, struct point to)
{
	first = placed(raster, first);
	second = placed(raster, second);
	to = placed(raster, to);
	struct polynomial x = cubic_through(raster->pen.x, first.x, second.x, to.x),
			  y = cubic_through(raster->pen.y, first.y, second.y, to.y);
	add_curve(raster, x, y, max_int(cubic_bulge(x), cubic_bulge(y)));
}

static void forget_reach(struct raster *raster)
{
	raster->low = (struct point){INT_MAX, INT_MAX};
	raster->high = (struct point){INT_MIN, 0};
}

/* Closes the path, and gives the pixels of the window that it may cover. */
static struct rect take_reach(struct raster *raster)
{
	add_edge(raster, raster->start);
	int width = raster->target.area.width, top = raster->low.y >> BITS;
	int left = clamp_int(raster->low.x >> BITS, 0, width);
	struct rect reach = {left, top, clamp_int((raster->high.x >> BITS) + 2, 1, width) - left,
			     divide_up(raster->high.y, ONE) - top};
	forget_reach(raster);
	return reach;
}

static inline bool four_are_zero(const int16_t *changes)
{
	return !*(const unaligned_64 *)changes;
}

/* Leaves the changes zeroed. The one at `end` is not zero, which stops any run. */
static inline void fill_row(uint32_t *pixels, int16_t *changes, ptrdiff_t x, ptrdiff_t end,
			    colour paint, struct ink ink)
{
	for (int sum = 0; x < end;) {
		sum += changes[x];
		changes[x] = 0;
		uint32_t coverage = (uint32_t)abs(sum);
		if (!sum) {
			while (four_are_zero(changes + x))
				x += 4;
			while (!changes[x])
				x++;
		} else if (coverage >= ONE && paint >= RGB(0)) {
			for (; four_are_zero(changes + x); x += 4) {
				pair_put(pixels + x, pair_of(paint));
				pair_put(pixels + x + 2, pair_of(paint));
			}
			while (!changes[x])
				pixels[x++] = paint;
		} else {
			pixel_paint(pixels + x++, ink, coverage < ONE ? coverage : ONE);
		}
	}
}

PIXEL_LOOP void raster_fill(struct raster *raster, colour paint)
{
	const struct ink ink = ink_of(paint);
	struct rect reach = take_reach(raster);
	ptrdiff_t width = raster->target.area.width, stride = raster->target.stride;
	ptrdiff_t end = rect_right(reach);
	if (reach.height <= 0)
		return;
	int16_t *row = raster->changes + reach.y * (width + 1);
	uint32_t *pixels = raster->target.pixels + reach.y * stride;
	for (int rows = reach.height; rows > 0; rows--, row += width + 1, pixels += stride) {
		row[end] = 1;
		fill_row(pixels, row, reach.x, end, paint, ink);
		row[end] = 0;
	}
}

PIXEL_LOOP struct rect raster_spans(struct raster *raster, struct spans *spans)
{
	struct rect reach = take_reach(raster);
	struct span *edge = spans->edge, *runs = spans->runs;
	int end = rect_right(reach);
	for (int y = reach.y; y < rect_bottom(reach); y++) {
		int16_t *row = raster->changes + y * (raster->target.area.width + 1);
		row[end] = 1;
		for (int x = reach.x, sum = 0; x < end;) {
			int start = x;
			sum += row[x];
			row[x] = 0;
			while (four_are_zero(row + x))
				x += 4;
			while (!row[x])
				x++;
			if (abs(sum) >= ONE)
				*--runs = (struct span){(uint16_t)(x - start), (uint8_t)start,
							(uint8_t)y};
			else
				for (; sum && start < x; start++)
					*edge++ = (struct span){(uint16_t)abs(sum), (uint8_t)start,
								(uint8_t)y};
		}
		row[end] = 0;
	}
	*spans = (struct spans){edge, runs};
	return reach.height > 0 ? reach : (struct rect){0};
}

void raster_begin(struct raster *raster, struct bitmap target)
{
	assert(target.area.width <= RASTER_WIDTH && target.area.height <= RASTER_HEIGHT);
	if (raster->high.y)
		memset(raster->changes, 0, sizeof(raster->changes));
	raster->target = target;
	raster->start = raster->pen = (struct point){0, 0};
	forget_reach(raster);
}
