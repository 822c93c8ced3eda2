/* What the twists and the pickups add to things that are already on the board. */
#include "art.h"

#include "base/util.h"

/* A ring in more parts for each further pair, with an arrowhead towards the twin. */
void trace_warp_ring(const struct canvas *canvas, const void *recipe)
{
	static const struct vec arrow[] = {{0.51F, 0}, {0.34F, 0.13F}, {0.34F, -0.13F}};
	const struct warp_art *art = recipe;
	struct canvas turned = canvas_placed(canvas, vec(0, 0),
					     vec_polar(1, TURN * (float)art->bearing / BEARINGS));
	int parts = art->dashes;
	for (int i = 0; i < parts; i++) {
		float middle = TURN * (float)i / (float)parts,
		      half = TURN / (float)parts / 2 - 0.17F;
		canvas_arc(&turned, 0.35F, 0.03F, middle - half, middle + half);
	}
	canvas_polygon(&turned, arrow, COUNT_OF(arrow), 0.12F);
}

/* Seen nearly edge on, across the way that a snake goes through it. */
void draw_hoop(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	struct canvas turned =
		canvas_placed(canvas, vec(0, 0), vec_towards((enum direction)icon->value));
	canvas_ellipse(&turned, vec(0, 0), 0.19F, 0.49F);
	canvas_fill(canvas, icon->paint);
	canvas_ellipse(&turned, vec(0, 0), 0.11F, 0.39F);
	canvas_fill(canvas, icon->edge);
}

/* Over a fruit: legs, and eyes that look where it will go. */
void draw_runner(const struct canvas *canvas, const void *recipe)
{
	const struct runner_art *art = recipe;
	const struct palette *palette = &palettes[art->theme];
	struct canvas cells = canvas_in_cells(canvas, RUNNER_SPAN);
	struct vec way = vec_towards((enum direction)art->heading);
	for (int side = -1; side <= 1; side += 2) {
		float lift = art->stride == side ? 0.12F : 0;
		struct vec foot = {(0.2F + lift) * (float)side, 0.64F - lift};
		canvas_bar(&cells, vec(0.15F * (float)side, 0.42F), foot, 0.045F);
		canvas_ellipse(&cells, vec(foot.x + 0.07F * (way.x ? way.x : (float)side), foot.y),
			       0.14F, 0.075F);
	}
	canvas_fill(canvas, ink_on(palette, palette->floor));
	for (int layer = 0; layer < 3; layer++) {
		static const float radii[] = {0.175F, 0.15F, 0.08F};
		for (int side = -1; side <= 1; side += 2)
			canvas_circle(&cells,
				      vec_step(vec(0.16F * (float)side, 0), way,
					       layer == 2 ? 0.13F : 0.06F),
				      radii[layer]);
		canvas_fill(canvas, layer == 1 ? palette->light : palette->shade);
	}
}

/* A ring for each shield, and a glint. */
void trace_bubble(const struct canvas *canvas, const void *recipe)
{
	const int32_t *shields = recipe;
	for (int i = 0; i < *shields; i++) {
		float radius = 0.385F + 0.052F * (float)i, inner = radius - (i ? 0.024F : 0.04F);
		canvas_circle(canvas, vec(0, 0), radius);
		canvas_ellipse(canvas, vec(0, 0), inner, -inner);
	}
	canvas_arc(canvas, 0.305F, 0.016F, TURN * 0.56F, TURN * 0.68F);
}

/* Stripes that run on from cell to cell. */
void paint_warning(const struct canvas *canvas, const struct palette *palette, int stage)
{
	canvas_box(canvas, vec(-1, -1), vec(1, 1), 0);
	canvas_fill(canvas, colour_fade(palette->food, palette->is_monochrome ? 16 : 40));
	for (int i = -2; i <= 2; i++) {
		float x = (float)i / 2 + (float)(stage % 2) / 4;
		const struct vec stripe[] = {
			{x + 0.5F, -0.6F}, {x + 0.7F, -0.6F}, {x - 0.5F, 0.6F}, {x - 0.7F, 0.6F}};
		canvas_polygon(canvas, stripe, COUNT_OF(stripe), 0);
	}
	canvas_fill(canvas, colour_fade(palette->food, 110));
	if (!stage)
		return;
	struct canvas bud = canvas_placed(canvas, vec(0, 0),
					  vec(0.2F + 0.75F * (float)stage / WARNING_STAGES, 0));
	world_of(palette)->hedge(&bud, palette, CODE_HEDGE);
}
