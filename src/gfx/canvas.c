#include "gfx/canvas.h"

#include "raster.h"

#include <math.h>
#include <stdlib.h>

/* How far a cubic's handles reach, in radii, to make a quarter of a circle. */
#define QUARTER_HANDLE 0.5523F

struct vec vec_polar(float length, float angle)
{
	return vec(length * cosf(angle), length * sinf(angle));
}

static struct vec project(struct vec origin, struct vec axis, struct vec point)
{
	return vec_step(vec_step(origin, axis, point.x), vec_right(axis), point.y);
}

struct canvas canvas_placed(const struct canvas *canvas, struct vec at, struct vec axis)
{
	return (struct canvas){canvas->raster, project(canvas->origin, canvas->axis, at),
			       project(vec(0, 0), canvas->axis, axis)};
}

bool canvas_shows(const struct canvas *canvas, struct vec at, float radius)
{
	struct vec centre = project(canvas->origin, canvas->axis, at);
	int side = (int)(radius * (fabsf(canvas->axis.x) + fabsf(canvas->axis.y))) / 32 + 4;
	return rect_overlaps(
		canvas->raster->target.area,
		rect_around((struct point){(int)centre.x / 64, (int)centre.y / 64}, side, side));
}

static struct point placed(const struct canvas *canvas, struct vec point)
{
	point = project(canvas->origin, canvas->axis, point);
	return (struct point){(int)point.x, (int)point.y};
}

void canvas_move(const struct canvas *canvas, struct vec to)
{
	raster_move(canvas->raster, placed(canvas, to));
}

void canvas_line(const struct canvas *canvas, struct vec to)
{
	raster_line(canvas->raster, placed(canvas, to));
}

void canvas_curve(const struct canvas *canvas, struct vec first, struct vec second, struct vec to)
{
	raster_cubic(canvas->raster, placed(canvas, first), placed(canvas, second),
		     placed(canvas, to));
}

/* From `centre` + `from` to `centre` + `to`. */
static void quarter(const struct canvas *canvas, struct vec centre, struct vec from, struct vec to)
{
	struct vec start = vec_step(centre, from, 1), end = vec_step(centre, to, 1);
	canvas_curve(canvas, vec_step(start, to, QUARTER_HANDLE),
		     vec_step(end, from, QUARTER_HANDLE), end);
}

void canvas_cap(const struct canvas *canvas, struct vec centre, struct vec radius)
{
	quarter(canvas, centre, radius, vec_right(radius));
	quarter(canvas, centre, vec_right(radius), vec(-radius.x, -radius.y));
}

void canvas_ellipse(const struct canvas *canvas, struct vec centre, float across, float down)
{
	const struct vec radii[] = {{across, 0}, {0, down}, {-across, 0}, {0, -down}};
	canvas_move(canvas, vec_step(centre, radii[0], 1));
	for (int i = 0; i < 4; i++)
		quarter(canvas, centre, radii[i], radii[(i + 1) % 4]);
}

void canvas_circle(const struct canvas *canvas, struct vec centre, float radius)
{
	canvas_ellipse(canvas, centre, radius, radius);
}

void canvas_box(const struct canvas *canvas, struct vec low, struct vec high, float radius)
{
	const struct vec centres[] = {{high.x - radius, low.y + radius},
				      {high.x - radius, high.y - radius},
				      {low.x + radius, high.y - radius},
				      {low.x + radius, low.y + radius}};
	struct vec out = {0, -radius};
	for (int i = 0; i < 4; i++, out = vec_right(out)) {
		(i ? canvas_line : canvas_move)(canvas, vec_step(centres[i], out, 1));
		quarter(canvas, centres[i], out, vec_right(out));
	}
}

void canvas_bar(const struct canvas *canvas, struct vec from, struct vec to, float radius)
{
	struct vec along = vec_step(to, from, -1);
	struct vec side = vec_step(vec(0, 0), vec_right(along), radius / hypotf(along.x, along.y));
	canvas_move(canvas, vec_step(from, side, 1));
	canvas_cap(canvas, from, side);
	canvas_line(canvas, vec_step(to, side, -1));
	canvas_cap(canvas, to, vec(-side.x, -side.y));
}

static void sweep(const struct canvas *canvas, float radius, float from, float to)
{
	int pieces = 1 + (int)(fabsf(to - from) * 4 / TURN);
	float angle = (to - from) / (float)pieces, handle = tanf(angle / 4) * 4 / 3;
	struct vec start = vec_polar(radius, from);
	for (int i = 1; i <= pieces; i++) {
		struct vec end = vec_polar(radius, from + angle * (float)i);
		canvas_curve(canvas, vec_step(start, vec_right(start), handle),
			     vec_step(end, vec_right(end), -handle), end);
		start = end;
	}
}

void canvas_arc(const struct canvas *canvas, float radius, float half_width, float from, float to)
{
	canvas_move(canvas, vec_polar(radius + half_width, from));
	sweep(canvas, radius + half_width, from, to);
	canvas_cap(canvas, vec_polar(radius, to), vec_polar(half_width, to));
	sweep(canvas, radius - half_width, to, from);
	canvas_cap(canvas, vec_polar(radius, from), vec_polar(-half_width, from));
}

/* `share` is in 256ths. */
static struct point point_towards(struct point from, struct point to, int share)
{
	return (struct point){from.x + (to.x - from.x) * share / 256,
			      from.y + (to.y - from.y) * share / 256};
}

void canvas_polygon(const struct canvas *canvas, const struct vec corners[], int count,
		    float rounding)
{
	int share = (int)(rounding * 256);
	struct point first = placed(canvas, corners[0]), corner = first;
	struct point before = share ? placed(canvas, corners[count - 1]) : first;
	for (int i = 0; i < count; i++) {
		struct point after = i + 1 < count ? placed(canvas, corners[i + 1]) : first;
		(i ? raster_line : raster_move)(canvas->raster,
						point_towards(corner, before, share));
		if (share)
			raster_conic(canvas->raster, corner, point_towards(corner, after, share));
		before = corner;
		corner = after;
	}
}

void canvas_fill(const struct canvas *canvas, colour paint)
{
	raster_fill(canvas->raster, paint);
}

/* How far a pixel's middle is from `centre` along one side, squared, where `reach` gives 256. Both
 * are in half pixels. */
static int glow_loss(int pixel, int centre, int reach)
{
	int distance = min_int(abs(2 * pixel + 1 - centre), reach);
	return distance * distance * 256 / (reach * reach);
}

PIXEL_LOOP void canvas_glow(const struct canvas *canvas, float radius, colour paint)
{
	const struct bitmap *target = &canvas->raster->target;
	const struct ink ink = ink_of(paint);
	struct rect area = target->area;
	struct point centre = {(int)canvas->origin.x / 32, (int)canvas->origin.y / 32};
	int reach = 1 + (int)(radius * hypotf(canvas->axis.x, canvas->axis.y)) / 32;
	int losses[RASTER_WIDTH];
	for (int x = 0; x < area.width; x++)
		losses[x] = glow_loss(area.x + x, centre.x, reach);
	for (int y = area.y; y < rect_bottom(area); y++) {
		uint32_t *row = bitmap_at(target, area.x, y);
		int most = 255 - glow_loss(y, centre.y, reach);
		for (int x = 0; x < area.width && most > 0; x++) {
			int near = most - losses[x];
			if (near > 0)
				pixel_paint(row + x, ink, (uint32_t)(near * near) >> 8);
		}
	}
}
