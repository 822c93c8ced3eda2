/* A snake's body: its skin, and the piece of it that lies in one cell. */
#include "skin.h"

#include "base/util.h"

#include <math.h>

/* A piece runs this far past its cell, so that the cell's edge cuts it and leaves no seam. */
#define OVERRUN 0.06F

/* The middle of the tail's round tip, from the start of the body. */
#define TIP_INSET (TIP_RADIUS + RIM + DEPTH)

enum { CURVE_STEPS = 12, SPINE_MAX = CURVE_STEPS + 3 };

struct snake_colours snake_colours_of(struct snake_look look)
{
	const struct palette *palette = &palettes[look.theme];
	struct skin skin = palette->skins[look.skin];
	int fade = look.ghost * 226 / GHOST_FULL;
	colour outline = colour_mix(colour_mix(skin.body, palette->frame, 90), palette->floor, 130);
	return (struct snake_colours){
		.skin = {colour_mix(skin.head, palette->floor, fade),
			 colour_mix(skin.body, palette->floor, fade),
			 colour_mix(skin.mark, palette->floor, fade)},
		.body_rim = colour_mix(darker(palette, skin.body, 112), outline, fade),
		.head_rim = colour_mix(darker(palette, skin.head, 112), outline, fade),
		.sheen = colour_mix(lighter(palette, skin.head, 44), palette->floor, fade),
	};
}

float taper_radius(float fraction)
{
	float left = fraction < 1 ? 1 - fraction : 0;
	return BODY_RADIUS - (BODY_RADIUS - TIP_RADIUS) * left * left;
}

static struct vec flank(struct spine_point place, float extra)
{
	return vec_step(vec(0, 0), vec_right(place.forward), place.radius + extra);
}

static void trace_end(const struct canvas *canvas, struct spine_point place, struct vec side)
{
	if (place.cut)
		canvas_line(canvas, vec_step(place.at, side, -1));
	else
		canvas_cap(canvas, place.at, side);
}

static void trace_ribbon(const struct canvas *canvas, const struct spine_point spine[], int count,
			 float extra)
{
	canvas_move(canvas, vec_step(spine[0].at, flank(spine[0], extra), 1));
	trace_end(canvas, spine[0], flank(spine[0], extra));
	for (int i = 1; i < count; i++)
		canvas_line(canvas, vec_step(spine[i].at, flank(spine[i], extra), -1));
	struct vec side = flank(spine[count - 1], extra);
	trace_end(canvas, spine[count - 1], vec(-side.x, -side.y));
	for (int i = count - 2; i > 0; i--)
		canvas_line(canvas, vec_step(spine[i].at, flank(spine[i], extra), 1));
}

static void trace_body(const struct canvas *canvas, const struct spine_point spine[], int count,
		       bool is_rim)
{
	struct canvas moved =
		canvas_placed(canvas, vec(0, is_rim ? DEPTH / 2 : -DEPTH / 4), vec(1, 0));
	trace_ribbon(&moved, spine, count, is_rim ? RIM + DEPTH / 4 : 0);
}

void skin_body(const struct canvas *canvas, const struct spine_point spine[], int count,
	       const struct snake_colours *colours)
{
	trace_body(canvas, spine, count, true);
	canvas_fill(canvas, colours->body_rim);
	trace_body(canvas, spine, count, false);
	canvas_fill(canvas, colours->skin.body);
}

/* Diamonds, bands, spots and chevrons: players differ in more than colour. */
void skin_trace_mark(const struct canvas *canvas, struct spine_point place, int player, int index)
{
	static const struct vec diamond[] = {{0.6F, 0}, {0, 0.6F}, {-0.6F, 0}, {0, -0.6F}};
	static const struct vec band[] = {
		{0.22F, -0.8F}, {0.22F, 0.8F}, {-0.22F, 0.8F}, {-0.22F, -0.8F}};
	static const struct vec chevron[] = {{0.5F, 0},	 {-0.05F, 0.75F}, {-0.5F, 0.75F},
					     {0.02F, 0}, {-0.5F, -0.75F}, {-0.05F, -0.75F}};
	struct vec forward = player ? place.forward : vec(1, 0); /* a tilted diamond is a square */
	struct canvas mark = canvas_placed(canvas, vec(place.at.x, place.at.y - DEPTH / 4),
					   vec_step(vec(0, 0), forward, place.radius));
	if (player == 0)
		canvas_polygon(&mark, diamond, COUNT_OF(diamond), 0);
	else if (player == 1)
		canvas_polygon(&mark, band, COUNT_OF(band), 0.3F);
	else if (player == 2)
		canvas_circle(&mark, vec(0, index % 2 ? 0.3F : -0.3F), 0.36F);
	else
		canvas_polygon(&mark, chevron, COUNT_OF(chevron), 0.15F);
}

/* A corner is a quarter circle about the cell's corner. Outside the cell the spine is straight. */
static struct spine_point spine_at(int32_t bend, float along)
{
	struct vec in = vec_towards((enum direction)(bend >> 2 & 3));
	struct vec out = vec_towards((enum direction)(bend & 3));
	if (along <= 0 || is_straight(bend))
		return (struct spine_point){vec_step(vec(0, 0), in, along - 0.5F), in,
					    .radius = BODY_RADIUS};
	if (along >= 1)
		return (struct spine_point){vec_step(vec(0, 0), out, along - 0.5F), out,
					    .radius = BODY_RADIUS};
	struct vec turned = vec_polar(1, along * TURN / 4);
	return (struct spine_point){
		vec_step(vec_step(vec(0, 0), in, (turned.y - 1) / 2), out, (1 - turned.x) / 2),
		vec_step(vec_step(vec(0, 0), in, turned.x), out, turned.y), .radius = BODY_RADIUS};
}

static struct spine_point stretch_at(const struct stretch *stretch, float along)
{
	struct spine_point place = spine_at(stretch->bend, along);
	if (!stretch->taper)
		return place;
	float fraction =
		fmaxf(along - from_units(stretch->tip) - TIP_INSET, 0) / from_units(stretch->taper);
	float loose = fraction < 1 ? 1 - fraction : 0;
	place.radius = taper_radius(fraction);
	place.at = vec_step(place.at, vec_right(place.forward),
			    from_units(stretch->wag) * loose * loose * loose);
	return place;
}

/* As much of it as lies in a sprite of `span` cells. Returns how many points that takes. */
static int stretch_lay(const struct stretch *stretch, float span,
		       struct spine_point spine[SPINE_MAX])
{
	float start = (1 - span) / 2;
	float tip = stretch->taper ? from_units(stretch->tip) + TIP_INSET : start - 1;
	float from = fmaxf(tip, start - OVERRUN);
	float to = fmaxf(from, stretch->end ? from_units(stretch->end) : start + span + OVERRUN);
	int steps = stretch->taper || !is_straight(stretch->bend) ? CURVE_STEPS : 1, count = 1;
	spine[0] = stretch_at(stretch, from);
	for (int i = 0; i <= steps; i++) {
		float along = start + span * (float)i / (float)steps;
		if (along > from && along < to)
			spine[count++] = stretch_at(stretch, along);
	}
	spine[count++] = stretch_at(stretch, to);
	spine[0].cut = tip < from;
	spine[count - 1].cut = !stretch->end;
	return count;
}

void trace_tail(const struct canvas *canvas, const void *recipe)
{
	const struct tail *tail = recipe;
	struct canvas cells = canvas_placed(canvas, vec(0, 0), vec(1 / from_units(tail->span), 0));
	struct spine_point spine[SPINE_MAX];
	int count = stretch_lay(&tail->stretch, from_units(tail->span), spine);
	trace_body(&cells, spine, count, tail->is_rim);
}

void trace_marks(const struct canvas *canvas, const void *recipe)
{
	const struct marks *marks = recipe;
	for (int i = 0; i < marks_in(marks->bend); i++) {
		struct spine_point place =
			spine_at(marks->bend, from_units(mark_place(marks->bend, i)));
		place.radius *= (float)marks->sizes[i] / MARK_FULL;
		if (marks->sizes[i])
			skin_trace_mark(canvas, place, marks->player, i);
	}
}

void draw_piece(const struct canvas *canvas, const void *recipe)
{
	const struct piece *piece = recipe;
	struct snake_colours colours = snake_colours_of(piece->look);
	struct spine_point spine[SPINE_MAX];
	int count = stretch_lay(&(struct stretch){.bend = piece->bend}, 1, spine);
	skin_body(canvas, spine, count, &colours);

	trace_marks(canvas,
		    &(struct marks){piece->bend, piece->look.player, {MARK_FULL, MARK_FULL}});
	canvas_fill(canvas, colours.skin.mark);
}
