/* A snake's body: its skin, and the piece of it that lies in one cell. */
#include "skin.h"

#include "base/util.h"

#include <math.h>

/* A piece runs this far past its cell, so that the cell's edge cuts it and leaves no seam. */
#define OVERRUN 0.06F

/* The middle of the tail's round tip, from the start of the body. */
#define TIP_INSET (TIP_RADIUS + RIM + DEPTH)

enum { BEND_STEPS = 12, TAPERED_BEND_STEPS = 8, TAPER_STEPS = 4 };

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

void skin_body(const struct canvas *canvas, const struct spine_point spine[], int count,
	       const struct snake_colours *colours)
{
	struct canvas below = canvas_placed(canvas, vec(0, DEPTH / 2), vec(1, 0));
	struct canvas above = canvas_placed(canvas, vec(0, -DEPTH / 4), vec(1, 0));
	trace_ribbon(&below, spine, count, RIM + DEPTH / 4);
	canvas_fill(canvas, colours->body_rim);
	trace_ribbon(&above, spine, count, 0);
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

static enum direction piece_in(const struct piece *piece)
{
	return (enum direction)(piece->bend >> 2 & 3);
}

static enum direction piece_out(const struct piece *piece)
{
	return (enum direction)(piece->bend & 3);
}

/* A corner is a quarter circle about the cell's corner. Outside the cell the spine is straight. */
static struct spine_point spine_at(const struct piece *piece, float along)
{
	struct vec in = vec_towards(piece_in(piece)), out = vec_towards(piece_out(piece));
	if (along <= 0 || piece_in(piece) == piece_out(piece))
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

static struct spine_point piece_at(const struct piece *piece, float along)
{
	struct spine_point place = spine_at(piece, along);
	if (!piece->taper)
		return place;
	float fraction =
		fmaxf(along - from_units(piece->tip) - TIP_INSET, 0) / from_units(piece->taper);
	float loose = fraction < 1 ? 1 - fraction : 0;
	place.radius = taper_radius(fraction);
	place.at = vec_step(place.at, vec_right(place.forward),
			    from_units(piece->wag) * loose * loose * loose);
	return place;
}

/* A corner has room for only one. They dwindle as the tail's tip comes up to them. */
static void trace_marks(const struct canvas *canvas, const struct piece *piece, float tip,
			float end)
{
	int count = piece_in(piece) == piece_out(piece) ? 2 : 1;
	for (int i = 0; i < count; i++) {
		float along = ((float)i + 0.5F) / (float)count, room = (along - tip) * 3;
		if (room <= 0 || along > end + 0.2F)
			continue;
		struct spine_point place = piece_at(piece, along);
		place.radius *= fminf(room, 1);
		skin_trace_mark(canvas, place, piece->look.player, i);
	}
}

void draw_piece(const struct canvas *canvas, const void *recipe)
{
	const struct piece *piece = recipe;
	float tip = piece->taper ? from_units(piece->tip) + TIP_INSET : -1;
	float from = fmaxf(tip, -OVERRUN);
	float to = fmaxf(from, piece->end ? from_units(piece->end) : 1 + OVERRUN);
	bool bends = piece_in(piece) != piece_out(piece);
	int steps = piece->taper ? (bends ? TAPERED_BEND_STEPS : TAPER_STEPS)
				 : (bends ? BEND_STEPS : 1);

	struct spine_point spine[BEND_STEPS + 3] = {piece_at(piece, from)};
	int count = 1;
	for (int i = 0; i <= steps; i++) {
		float along = (float)i / (float)steps;
		if (along > from && along < to)
			spine[count++] = piece_at(piece, along);
	}
	spine[count++] = piece_at(piece, to);
	spine[0].cut = tip < -OVERRUN;
	spine[count - 1].cut = !piece->end;
	struct snake_colours colours = snake_colours_of(piece->look);
	skin_body(canvas, spine, count, &colours);

	trace_marks(canvas, piece, tip, to);
	canvas_fill(canvas, colours.skin.mark);
}
