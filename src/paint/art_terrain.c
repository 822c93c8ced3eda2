/* Hedges, stones and portals. */
#include "art.h"

#include "base/util.h"

/* It has a bit for each direction in which the hedge goes on, and four bits higher one for each
 * corner, clockwise from that direction, that lies inside a block of hedge. */
uint16_t hedge_code(bool (*is_hedge)(const void *map, struct point at), const void *map,
		    struct point at)
{
	unsigned code = CODE_HEDGE;
	for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
		struct point ahead = direction_vector(way), right = direction_vector((way + 1) % 4);
		struct point next = {at.x + ahead.x, at.y + ahead.y};
		if (!is_hedge(map, next))
			continue;
		code |= 1U << way;
		if (is_hedge(map, (struct point){at.x + right.x, at.y + right.y}) &&
		    is_hedge(map, (struct point){next.x + right.x, next.y + right.y}))
			code |= 16U << way;
	}
	return (uint16_t)code;
}

void trace_wall(const struct canvas *canvas, int code, float half, float rounding)
{
	canvas_box(canvas, vec(-half, -half), vec(half, half), rounding);
	for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
		struct canvas arm = canvas_placed(canvas, vec(0, 0), vec_towards(way));
		if (code >> way & 1)
			canvas_box(&arm, vec(0, -half), vec(0.8F, half), 0);
		if (code >> way & 16)
			canvas_box(&arm, vec(0, 0), vec(0.8F, 0.8F), 0);
	}
}

/* A wall with a round tuft on each outer corner. */
static void trace_hedge(const struct canvas *canvas, int code, float tuft)
{
	trace_wall(canvas, code, 0.15F + tuft, tuft);
	for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
		struct canvas arm = canvas_placed(canvas, vec(0, 0), vec_towards(way));
		if (!(code >> way & 16))
			canvas_circle(&arm, vec(0.225F, 0.225F), tuft);
	}
}

static void trace_leaf(const struct canvas *canvas, struct vec at, float angle)
{
	static const struct vec leaf[] = {{1.3F, 0}, {0, 0.8F}, {-1.3F, 0}, {0, -0.8F}};
	struct canvas turned = canvas_placed(canvas, at, vec_polar(0.115F, angle));
	canvas_polygon(&turned, leaf, COUNT_OF(leaf), 0.4F);
}

static void paint_hedge(const struct canvas *canvas, const struct palette *palette, int code)
{
	struct canvas below = canvas_placed(canvas, vec(0, 0.005F), vec(1, 0));
	struct canvas top = canvas_placed(canvas, vec(0, -0.035F), vec(1, 0));
	trace_hedge(&below, code, 0.27F);
	canvas_fill(canvas, darker(palette, palette->hedge, 96));
	trace_hedge(&top, code, 0.22F);
	canvas_fill(canvas, palette->hedge);

	trace_leaf(&top, vec(-0.17F, -0.19F), 0.8F);
	trace_leaf(&top, vec(0.2F, 0.06F), -0.7F);
	if (code >> DIR_DOWN & 1)
		trace_leaf(&top, vec(0.14F, 0.41F), 1);
	if (code >> DIR_LEFT & 1)
		trace_leaf(&top, vec(-0.38F, 0.08F), -1);
	canvas_fill(canvas, lighter(palette, colour_mix(palette->hedge, palette->leaf, 70), 24));
	trace_leaf(&top, vec(0.12F, -0.23F), -0.5F);
	trace_leaf(&top, vec(-0.12F, 0.19F), 0.5F);
	if (code >> DIR_RIGHT & 1)
		trace_leaf(&top, vec(0.38F, -0.16F), 1.1F);
	if (code >> DIR_UP & 1)
		trace_leaf(&top, vec(-0.05F, -0.36F), 0);
	canvas_fill(canvas, darker(palette, palette->hedge, 44));
}

enum { ROCK_CORNERS = 6 };

struct rock {
	float rounding;
	struct vec corners[ROCK_CORNERS];
};

static const struct rock boulder = {0.5F,
				    {{-0.24F, -0.44F},
				     {0.28F, -0.42F},
				     {0.55F, 0.06F},
				     {0.36F, 0.47F},
				     {-0.4F, 0.47F},
				     {-0.54F, 0.02F}}};
static const struct rock crag = {0.12F,
				 {{-0.08F, -0.49F},
				  {0.3F, -0.3F},
				  {0.5F, 0.2F},
				  {0.33F, 0.46F},
				  {-0.47F, 0.44F},
				  {-0.4F, -0.12F}}};

static void paint_rock(const struct canvas *canvas, const struct palette *palette,
		       const struct rock *rock)
{
	const struct {
		struct vec at;
		float size;
		colour paint;
	} layers[] = {
		{{0, 0}, 1, darker(palette, palette->stone, 90)},
		{{-0.015F, -0.045F}, 0.85F, palette->stone},
		{{-0.1F, -0.17F}, 0.42F, lighter(palette, palette->stone, 36)},
	};
	for (int i = 0; i < COUNT_OF(layers); i++) {
		struct canvas layer = canvas_placed(canvas, layers[i].at, vec(layers[i].size, 0));
		canvas_polygon(&layer, rock->corners, ROCK_CORNERS, rock->rounding);
		canvas_fill(canvas, layers[i].paint);
	}
}

/* A boulder, a cracked crag, or a heap of three. */
static void paint_stone(const struct canvas *canvas, const struct palette *palette, int kind)
{
	static const struct vec heap[] = {{0.02F, -0.17F}, {-0.21F, 0.21F}, {0.23F, 0.23F}};
	if (kind == 2) {
		for (int i = 0; i < COUNT_OF(heap); i++) {
			struct canvas pebble =
				canvas_placed(canvas, heap[i], vec(0.7F - 0.08F * (float)i, 0));
			paint_rock(&pebble, palette, &boulder);
		}
		return;
	}
	paint_rock(canvas, palette, kind ? &crag : &boulder);
	if (kind) {
		canvas_bar(canvas, vec(0.26F, -0.14F), vec(0.1F, 0.1F), 0.022F);
		canvas_bar(canvas, vec(0.1F, 0.1F), vec(0.17F, 0.32F), 0.022F);
	} else {
		canvas_circle(canvas, vec(0.2F, 0.1F), 0.05F);
		canvas_circle(canvas, vec(0.06F, 0.2F), 0.032F);
	}
	canvas_fill(canvas, darker(palette, palette->stone, 80));
}

const struct world *world_of(const struct palette *palette)
{
	static const struct world worlds[] = {
		[SCENERY_MEADOW] = {paint_hedge, paint_stone, draw_tuft},
		[SCENERY_DUNES] = {paint_sandstone, paint_cactus, draw_ripple},
		[SCENERY_FROST] = {paint_ice, paint_fir, draw_snowflake},
	};
	return &worlds[palette->scenery];
}

static void paint_tuft(const struct canvas *canvas, const struct palette *palette, int place)
{
	struct canvas small =
		canvas_placed(canvas, vec_polar(0.18F, 2.1F * (float)(place + 1)), vec(0.5F, 0));
	/* The meadow has them only under a camera, where they alone show that it moves. */
	colour paint = palette->scenery == SCENERY_MEADOW
			       ? colour_mix(palette->floor, ink_on(palette, palette->floor), 40)
			       : colour_mix(palette->floor, palette->frame, 80);
	world_of(palette)->tuft(&small, &(struct icon){paint, 0, 0});
}

void draw_terrain(const struct canvas *canvas, const void *recipe)
{
	const struct terrain_art *art = recipe;
	const struct palette *palette = &palettes[art->theme];
	if (art->code & CODE_TUFT)
		paint_tuft(canvas, palette, art->code - CODE_TUFT);
	else if (art->code & CODE_WARNING)
		paint_warning(canvas, palette, art->code - CODE_WARNING);
	else if (art->code & CODE_HEDGE)
		world_of(palette)->hedge(canvas, palette, art->code);
	else
		world_of(palette)->stone(canvas, palette, art->code - CODE_STONE);
}

void draw_block(const struct canvas *canvas, const void *recipe)
{
	const struct block_art *art = recipe;
	const float side = 1.0F / BLOCK_SIDE;
	for (int y = 0; y < BLOCK_SIDE; y++) {
		for (int x = 0; x < BLOCK_SIDE; x++) {
			struct vec low = vec((float)x * side - 0.5F, (float)y * side - 0.5F);
			if (art->cells >> (y * BLOCK_SIDE + x) & 1)
				canvas_box(canvas, low, vec(low.x + side, low.y + side), 0);
		}
	}
	canvas_fill(canvas, art->paint);
}

/* It lies over the snakes, and is wide enough to hide where a body stops at its cell's edge. */
void draw_portal(const struct canvas *canvas, const void *recipe)
{
	const struct portal_art *art = recipe;
	const struct palette *palette = &palettes[art->theme];
	colour paint = palette->portals[art->letter % PORTAL_COLOURS];
	struct canvas cells = canvas_in_cells(canvas, PORTAL_SPAN);
	if (!art->exit_only) {
		const colour rings[] = {darker(palette, paint, 50), paint,
					colour_mix(paint, palette->floor, 130),
					colour_mix(paint, palette->floor, 210)};
		static const float radii[] = {0.68F, 0.635F, 0.49F, 0.38F};
		for (int i = 0; i < COUNT_OF(rings); i++) {
			canvas_circle(&cells, vec(0, 0), radii[i]);
			canvas_fill(canvas, rings[i]);
		}
	}
	for (int i = 0; i < 4; i++) {
		float start = TURN * ((float)i / 4 + 0.055F);
		canvas_arc(&cells, 0.56F, art->exit_only ? 0.06F : 0.035F, start,
			   start + TURN * 0.14F);
	}
	canvas_fill(canvas, lighter(palette, paint, art->exit_only ? 0 : 130));
}
