/* What the dunes and the frost have in place of the meadow's hedges, stones and grass. */
#include "art.h"

#include "base/util.h"

#include <math.h>

/* Two courses of bricks to a cell, the lower one half a brick along. */
void paint_sandstone(const struct canvas *canvas, const struct palette *palette, int code)
{
	float left = code >> DIR_LEFT & 1 ? -0.7F : -0.41F,
	      right = code >> DIR_RIGHT & 1 ? 0.7F : 0.41F;
	float top = code >> DIR_UP & 1 ? -0.475F : -0.42F;
	float bottom = code >> DIR_DOWN & 1 ? 0.475F : 0.35F, joint = 0.025F;
	trace_wall(canvas, code, 0.47F, 0.1F);
	canvas_fill(canvas, darker(palette, palette->hedge, 80));
	canvas_box(canvas, vec(fmaxf(left, joint - 0.5F), top),
		   vec(fminf(right, 0.5F - joint), -2 * joint), 0.06F);
	canvas_fill(canvas, lighter(palette, palette->hedge, 16));
	canvas_box(canvas, vec(left, 0), vec(-joint, bottom), 0.06F);
	canvas_box(canvas, vec(joint, 0), vec(right, bottom), 0.06F);
	canvas_fill(canvas, palette->hedge);
	canvas_bar(canvas, vec(0.1F, -0.2F), vec(0.26F, -0.2F), 0.022F);
	canvas_circle(canvas, vec(-0.24F, 0.2F), 0.028F);
	canvas_fill(canvas, darker(palette, palette->hedge, 50));
}

/* Dim on a dark floor, where white would outshine the food. */
static colour snow_of(const struct palette *palette)
{
	return lighter(palette, palette->hedge, is_floor_dark(palette) ? 140 : 240);
}

/* Snow lies on it wherever the sky can reach. */
void paint_ice(const struct canvas *canvas, const struct palette *palette, int code)
{
	struct canvas top = canvas_placed(canvas, vec(0, -0.025F), vec(1, 0));
	trace_wall(canvas, code, 0.47F, 0.16F);
	canvas_fill(canvas, darker(palette, palette->hedge, 70));
	trace_wall(&top, code, 0.41F, 0.12F);
	canvas_fill(canvas, palette->hedge);
	canvas_bar(canvas, vec(-0.24F, 0.2F), vec(0.04F, -0.08F), 0.04F);
	canvas_bar(canvas, vec(0.02F, 0.22F), vec(0.2F, 0.04F), 0.024F);
	canvas_fill(canvas, lighter(palette, palette->hedge, 56));
	if (code >> DIR_UP & 1)
		return;
	canvas_box(canvas, vec(code >> DIR_LEFT & 1 ? -0.7F : -0.41F, -0.43F),
		   vec(code >> DIR_RIGHT & 1 ? 0.7F : 0.41F, -0.24F), 0.095F);
	canvas_circle(canvas, vec(-0.22F, -0.25F), 0.11F);
	canvas_circle(canvas, vec(0.2F, -0.27F), 0.085F);
	canvas_fill(canvas, snow_of(palette));
}

/* Its shadow, and then itself a little smaller. `trace` takes how much to add all round. */
static void paint_solid(const struct canvas *canvas, const struct palette *palette, colour paint,
			void (*trace)(const struct canvas *canvas, float extra))
{
	struct canvas lit = canvas_placed(canvas, vec(-0.008F, -0.012F), vec(1, 0));
	trace(canvas, 0.05F);
	canvas_fill(canvas, darker(palette, paint, 90));
	trace(&lit, 0);
	canvas_fill(canvas, paint);
}

static void trace_saguaro(const struct canvas *canvas, float extra)
{
	canvas_box(canvas, vec(-0.14F - extra, -0.44F - extra), vec(0.14F + extra, 0.43F + extra),
		   0.14F);
	for (int side = -1; side <= 1; side += 2) {
		struct vec elbow = {0.33F * (float)side, 0.08F - 0.07F * (float)side};
		canvas_bar(canvas, vec(0, elbow.y + 0.04F), elbow, 0.1F + extra);
		canvas_bar(canvas, elbow, vec(elbow.x, elbow.y - 0.28F), 0.1F + extra);
	}
}

static void trace_barrel(const struct canvas *canvas, float extra)
{
	canvas_ellipse(canvas, vec(0, 0.07F), 0.43F + extra, 0.37F + extra);
}

static void trace_pear(const struct canvas *canvas, float extra)
{
	canvas_bar(canvas, vec(-0.06F, 0.26F), vec(-0.1F, -0.02F), 0.19F + extra);
	canvas_bar(canvas, vec(0.16F, -0.12F), vec(0.27F, -0.28F), 0.16F + extra);
	canvas_bar(canvas, vec(-0.24F, -0.2F), vec(-0.32F, -0.31F), 0.11F + extra);
	canvas_bar(canvas, vec(0.16F, 0.28F), vec(0.32F, 0.2F), 0.12F + extra);
}

void paint_cactus(const struct canvas *canvas, const struct palette *palette, int kind)
{
	static void (*const kinds[STONE_KINDS])(const struct canvas *,
						float) = {trace_saguaro, trace_barrel, trace_pear};
	static const struct vec spines[] = {{-0.14F, 0.02F},
					    {-0.03F, 0.22F},
					    {-0.29F, -0.27F},
					    {0.22F, -0.22F},
					    {0.28F, 0.22F}};
	paint_solid(canvas, palette, palette->stone, kinds[kind]);
	if (kind == 0)
		canvas_bar(canvas, vec(-0.03F, -0.3F), vec(-0.03F, 0.3F), 0.028F);
	for (int i = -1; kind == 1 && i <= 1; i++)
		canvas_ellipse(canvas, vec(0.22F * (float)i, 0.06F), 0.03F, i ? 0.22F : 0.3F);
	for (int i = 0; kind == 2 && i < COUNT_OF(spines); i++)
		canvas_circle(canvas, spines[i], 0.032F);
	canvas_fill(canvas, lighter(palette, palette->stone, 64));
	if (kind == 1) {
		struct canvas flower = canvas_placed(canvas, vec(0, -0.31F), vec(1, 0));
		trace_star(&flower, 6, 0.18F, 0.09F, 0.3F);
		canvas_fill(canvas, lighter(palette, palette->hedge, 90));
	}
}

static void trace_peak(const struct canvas *canvas, float top, float bottom, float half)
{
	const struct vec corners[] = {{0, top}, {half, bottom}, {-half, bottom}};
	canvas_polygon(canvas, corners, COUNT_OF(corners), 0.14F);
}

static void trace_fir(const struct canvas *canvas, float extra)
{
	trace_peak(canvas, -0.47F - 2 * extra, 0.03F + extra, 0.35F + 2 * extra);
	trace_peak(canvas, -0.25F - 2 * extra, 0.36F + extra, 0.47F + 2 * extra);
	canvas_box(canvas, vec(-0.05F - extra, 0.2F), vec(0.05F + extra, 0.44F + extra), 0);
}

static void trace_snowman(const struct canvas *canvas, float extra)
{
	canvas_ellipse(canvas, vec(0, 0.17F), 0.35F + extra, 0.27F + extra);
	canvas_circle(canvas, vec(0, -0.22F), 0.22F + extra);
}

/* Mostly firs, since a crowd of snowmen would be taken for something to eat. */
void paint_fir(const struct canvas *canvas, const struct palette *palette, int kind)
{
	if (kind == 2) {
		paint_solid(canvas, palette, lighter(palette, palette->hedge, 30), trace_snowman);
		canvas_circle(canvas, vec(-0.09F, -0.26F), 0.04F);
		canvas_circle(canvas, vec(0.07F, -0.26F), 0.04F);
		canvas_circle(canvas, vec(0, 0.22F), 0.04F);
		canvas_bar(canvas, vec(-0.18F, -0.03F), vec(0.17F, -0.03F), 0.05F);
		canvas_fill(canvas, darker(palette, palette->stone, 110));
		return;
	}
	paint_solid(canvas, palette, palette->stone, trace_fir);
	trace_peak(canvas, -0.46F, -0.18F, 0.19F);
	if (kind)
		canvas_bar(canvas, vec(-0.2F, 0.2F), vec(0.08F, 0.25F), 0.05F);
	canvas_fill(canvas, snow_of(palette));
}

void draw_ripple(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	for (int i = 0; i < 2; i++) {
		struct canvas crest = canvas_placed(
			canvas, vec(0.2F * (float)i - 0.1F, 0.3F + 0.36F * (float)i), vec(1, 0));
		canvas_arc(&crest, 0.5F, 0.06F, TURN * 0.64F, TURN * 0.86F);
	}
	canvas_fill(canvas, icon->paint);
}

void draw_snowflake(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	for (int i = 0; i < 3; i++) {
		struct vec tip = vec_polar(0.38F, TURN * ((float)i / 6 + 0.25F));
		canvas_bar(canvas, vec(-tip.x, -tip.y), tip, 0.06F);
	}
	canvas_fill(canvas, icon->paint);
}

/* Two ranges of hills: rounded, or with `value` jagged. The canvas is HORIZON_ASPECT to 1. */
void draw_horizon(const struct canvas *canvas, const void *recipe)
{
	static const float heights[] = {0.5F, 0.95F, 0.3F, 0.7F, 0.2F, 0.8F, 0.4F, 1, 0.25F, 0.65F};
	const struct icon *icon = recipe;
	const float foot = 0.5F / HORIZON_ASPECT;
	for (int range = 0; range < 2; range++) {
		int count = icon->value ? 17 - 4 * range : 7 - range;
		float pitch = 1 / (float)count, reach = icon->value ? 0 : pitch / 2;
		struct vec at = {-0.5F, foot};
		canvas_move(canvas, at);
		for (int i = 0; i <= count; i++) {
			float height = heights[(i + 3 * range) % COUNT_OF(heights)];
			struct vec to = {pitch * (float)i - 0.5F,
					 foot - height * foot * (float)(2 - range)};
			canvas_curve(canvas, vec(at.x + (i ? reach : 0), at.y),
				     vec(to.x - reach, to.y), to);
			at = to;
		}
		canvas_line(canvas, vec(0.5F, foot));
		canvas_fill(canvas, range ? icon->edge : icon->paint);
	}
}
