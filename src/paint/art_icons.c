#include "art.h"

#include "base/util.h"

enum { STAR_POINTS_MAX = 9 };

void trace_star(const struct canvas *canvas, int points, float outer, float inner, float rounding)
{
	struct vec corners[2 * STAR_POINTS_MAX];
	for (int i = 0; i < 2 * points; i++)
		corners[i] = vec_polar(i % 2 ? inner : outer,
				       TURN * ((float)i / (float)(2 * points) - 0.25F));
	canvas_polygon(canvas, corners, 2 * points, rounding);
}

void draw_arrow(const struct canvas *canvas, const void *recipe)
{
	static const struct vec corners[] = {{0.44F, 0}, {-0.32F, 0.5F}, {-0.32F, -0.5F}};
	const struct icon *icon = recipe;
	struct canvas turned =
		canvas_placed(canvas, vec(0, 0), vec_towards((enum direction)icon->value));
	canvas_polygon(&turned, corners, COUNT_OF(corners), 0.2F);
	canvas_fill(canvas, icon->paint);
}

void trace_timer(const struct canvas *canvas, const void *recipe)
{
	const int32_t *left = recipe;
	canvas_arc(canvas, 0.44F, 0.04F, -TURN / 4, TURN * (from_units(*left) - 0.25F));
}

void trace_ring(const struct canvas *canvas, const void *recipe)
{
	const int32_t *thickness = recipe;
	float inner = 0.49F - from_units(*thickness);
	canvas_circle(canvas, vec(0, 0), 0.49F);
	canvas_ellipse(canvas, vec(0, 0), inner, -inner); /* anticlockwise: a hole */
}

static struct canvas spun(const struct canvas *canvas, int32_t turn)
{
	return canvas_placed(canvas, vec(0, 0), vec_polar(1, TURN * from_units(turn)));
}

void trace_gold_star(const struct canvas *canvas, const void *recipe)
{
	const int32_t *turn = recipe;
	struct canvas turned = spun(canvas, *turn);
	trace_star(&turned, 5, 0.54F, 0.25F, 0.2F);
}

void draw_confetto(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	struct canvas turned = spun(canvas, icon->value);
	canvas_box(&turned, vec(-0.44F, -0.2F), vec(0.44F, 0.2F), 0.08F);
	canvas_fill(canvas, icon->paint);
}

void draw_bearing(const struct canvas *canvas, const void *recipe)
{
	static const struct vec corners[] = {{0.51F, 0}, {0.26F, 0.2F}, {0.3F, 0}, {0.26F, -0.2F}};
	const struct icon *icon = recipe;
	struct canvas turned = spun(canvas, icon->value);
	canvas_polygon(&turned, corners, COUNT_OF(corners), 0.12F);
	canvas_fill(canvas, icon->paint);
}

void draw_tuft(const struct canvas *canvas, const void *recipe)
{
	static const struct vec tips[] = {{-0.4F, -0.12F}, {0.03F, -0.4F}, {0.4F, -0.05F}};
	const struct icon *icon = recipe;
	for (int i = 0; i < COUNT_OF(tips); i++)
		canvas_bar(canvas, vec(tips[i].x / 2, 0.38F), tips[i], 0.085F);
	canvas_fill(canvas, icon->paint);
}

void draw_impact(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	trace_star(canvas, STAR_POINTS_MAX, 0.52F, 0.28F, 0.08F);
	canvas_fill(canvas, icon->edge);
	trace_star(canvas, STAR_POINTS_MAX, 0.38F, 0.19F, 0.08F);
	canvas_fill(canvas, icon->paint);
}

void draw_pointer(const struct canvas *canvas, const void *recipe)
{
	static const struct vec corners[] = {
		{-0.5F, -0.5F}, {0.42F, 0}, {-0.02F, 0.1F}, {-0.24F, 0.5F}};
	const struct icon *icon = recipe;
	struct canvas inside = canvas_placed(canvas, vec(-0.055F, -0.035F), vec(0.66F, 0));
	canvas_polygon(canvas, corners, COUNT_OF(corners), 0.1F);
	canvas_fill(canvas, icon->edge);
	canvas_polygon(&inside, corners, COUNT_OF(corners), 0.06F);
	canvas_fill(canvas, icon->paint);
}
