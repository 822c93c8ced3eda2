/* How pickups and poison look and sound. Each is a bold outline that no other shares, so it needs
 * no colour. */
#include "art.h"

#include "base/util.h"
#include "paint/pickup_tunes.h"
#include "text/item_signs.h"

#include <assert.h>

/* What is drawn on a shape once it is filled. */
struct tones {
	colour deep, pale;
	colour detail; /* far from the body in brightness */
};

static void trace_gold(const struct canvas *canvas)
{
	static const struct vec crown[] = {{-0.34F, -0.6F}, {-0.15F, -0.43F}, {0, -0.66F},
					   {0.15F, -0.43F}, {0.34F, -0.6F},   {0.24F, -0.15F},
					   {-0.24F, -0.15F}};
	struct canvas apple = canvas_placed(canvas, vec(0, 0.1F), vec(0.95F, 0));
	trace_apple(&apple);
	canvas_polygon(canvas, crown, COUNT_OF(crown), 0.08F);
}

static void finish_gold(const struct canvas *canvas, struct tones tones)
{
	struct canvas glint = canvas_placed(canvas, vec(-0.14F, 0.1F), vec(1, 0));
	canvas_bar(canvas, vec(-0.27F, -0.22F), vec(0.27F, -0.22F), 0.045F);
	canvas_fill(canvas, tones.detail);
	trace_star(&glint, 4, 0.25F, 0.07F, 0.1F);
	canvas_fill(canvas, tones.pale);
}

static void trace_scissors(const struct canvas *canvas)
{
	static const struct vec blade[] = {
		{0, -0.78F}, {0.13F, -0.3F}, {0.07F, 0.2F}, {-0.07F, 0.2F}, {-0.13F, -0.3F}};
	for (int side = -1; side <= 1; side += 2) {
		struct canvas half =
			canvas_placed(canvas, vec(0, 0.02F), vec_polar(1, 0.62F * (float)side));
		canvas_polygon(&half, blade, COUNT_OF(blade), 0.2F);
		canvas_circle(&half, vec(0, 0.42F), 0.215F);
	}
}

static void finish_scissors(const struct canvas *canvas, struct tones tones)
{
	canvas_circle(canvas, vec(-0.244F, 0.362F), 0.115F);
	canvas_circle(canvas, vec(0.244F, 0.362F), 0.115F);
	canvas_circle(canvas, vec(0, -0.02F), 0.05F);
	canvas_fill(canvas, tones.detail);
}

static void trace_heart(const struct canvas *canvas)
{
	canvas_move(canvas, vec(0, -0.2F));
	canvas_curve(canvas, vec(0.12F, -0.58F), vec(0.54F, -0.5F), vec(0.54F, -0.14F));
	canvas_curve(canvas, vec(0.54F, 0.14F), vec(0.2F, 0.32F), vec(0, 0.52F));
	canvas_curve(canvas, vec(-0.2F, 0.32F), vec(-0.54F, 0.14F), vec(-0.54F, -0.14F));
	canvas_curve(canvas, vec(-0.54F, -0.5F), vec(-0.12F, -0.58F), vec(0, -0.2F));
}

/* The cross keeps it from being taken for a strawberry. */
static void finish_life(const struct canvas *canvas, struct tones tones)
{
	canvas_box(canvas, vec(-0.22F, -0.01F), vec(0.22F, 0.13F), 0.03F);
	canvas_box(canvas, vec(-0.07F, -0.16F), vec(0.07F, 0.28F), 0.03F);
	canvas_fill(canvas, tones.pale);
}

static void trace_reverse(const struct canvas *canvas)
{
	static const struct vec arrow[] = {{0.58F, -0.28F}, {0.14F, 0.02F},  {0.14F, -0.17F},
					   {-0.4F, -0.17F}, {-0.4F, -0.39F}, {0.14F, -0.39F},
					   {0.14F, -0.58F}};
	for (int way = -1; way <= 1; way += 2) {
		struct canvas turned =
			canvas_placed(canvas, vec(0.03F * (float)way, -0.04F * (float)way),
				      vec(0.92F * (float)way, 0));
		canvas_polygon(&turned, arrow, COUNT_OF(arrow), 0.12F);
	}
}

static void trace_snail(const struct canvas *canvas)
{
	canvas_circle(canvas, vec(-0.16F, -0.02F), 0.37F);
	canvas_bar(canvas, vec(-0.5F, 0.34F), vec(0.3F, 0.34F), 0.1F);
	canvas_bar(canvas, vec(0.33F, 0.3F), vec(0.42F, 0), 0.135F);
	canvas_bar(canvas, vec(0.38F, 0), vec(0.32F, -0.36F), 0.04F);
	canvas_bar(canvas, vec(0.46F, 0), vec(0.55F, -0.33F), 0.04F);
}

static void finish_snail(const struct canvas *canvas, struct tones tones)
{
	struct canvas shell = canvas_placed(canvas, vec(-0.16F, -0.02F), vec(1, 0));
	struct canvas inner = canvas_placed(&shell, vec(0.07F, 0), vec(1, 0));
	canvas_arc(&shell, 0.35F, 0.03F, -TURN / 12, TURN * 2 / 5);
	canvas_arc(&shell, 0.2F, 0.042F, TURN / 4, TURN);
	canvas_arc(&inner, 0.13F, 0.042F, 0, TURN / 4);
	canvas_circle(&shell, vec(0, 0), 0.06F);
	canvas_circle(canvas, vec(0.45F, 0.02F), 0.04F);
	canvas_fill(canvas, tones.detail);
}

static void trace_shield_half(const struct canvas *canvas)
{
	canvas_move(canvas, vec(0, -0.54F));
	canvas_curve(canvas, vec(0.14F, -0.44F), vec(0.28F, -0.41F), vec(0.44F, -0.41F));
	canvas_curve(canvas, vec(0.46F, 0.1F), vec(0.34F, 0.38F), vec(0, 0.56F));
}

static void trace_shield(const struct canvas *canvas)
{
	trace_shield_half(canvas);
	canvas_curve(canvas, vec(-0.34F, 0.38F), vec(-0.46F, 0.1F), vec(-0.44F, -0.41F));
	canvas_curve(canvas, vec(-0.28F, -0.41F), vec(-0.14F, -0.44F), vec(0, -0.54F));
}

static void finish_shield(const struct canvas *canvas, struct tones tones)
{
	struct canvas boss = canvas_placed(canvas, vec(0, 0), vec(0.72F, 0));
	trace_shield(&boss);
	canvas_fill(canvas, tones.deep);
	trace_shield_half(&boss);
	canvas_fill(canvas, tones.pale);
}

static void trace_skull_fruit(const struct canvas *canvas)
{
	canvas_ellipse(canvas, vec(0, -0.03F), 0.47F, 0.37F);
	canvas_box(canvas, vec(-0.25F, 0.1F), vec(0.25F, 0.52F), 0.09F);
	canvas_bar(canvas, vec(0, -0.35F), vec(0.1F, -0.57F), 0.045F);
}

static void finish_skull_fruit(const struct canvas *canvas, struct tones tones)
{
	static const struct vec nose[] = {{0, 0.1F}, {0.07F, 0.24F}, {-0.07F, 0.24F}};
	for (int side = -1; side <= 1; side += 2) {
		canvas_ellipse(canvas, vec(0.2F * (float)side, -0.02F), 0.145F, 0.155F);
		canvas_bar(canvas, vec(0.085F * (float)side, 0.37F),
			   vec(0.085F * (float)side, 0.5F), 0.027F);
	}
	canvas_polygon(canvas, nose, COUNT_OF(nose), 0.2F);
	canvas_fill(canvas, tones.detail);
}

static const struct pickup_art {
	colour tint;  /* of its glow, its rim and its burst */
	bool is_pale; /* its body is the palette's lightest tone, where others' is their tint */
	struct item_sign sign; /* in a terminal */
	void (*trace)(const struct canvas *canvas);
	void (*finish)(const struct canvas *canvas, struct tones tones);
	struct note tune[TUNE_NOTES];
} pickups[ITEM_KINDS] = {
	[ITEM_GOLD] = {RGB(0xffc41f),
		       false,
		       {INK_YELLOW, '$'},
		       trace_gold,
		       finish_gold,
		       .tune = {{0, 90, A5, A5, 32, TIMBRE_REED},
				{70, 480, E6, E6, 28, TIMBRE_BELL},
				{70, 480, A5, A5, 16, TIMBRE_SOFT},
				{200, 320, A6, A6, 14, TIMBRE_SOFT}}},
	[ITEM_SCISSORS] = {RGB(0xff9140),
			   false,
			   {INK_YELLOW, '%'},
			   trace_scissors,
			   finish_scissors,
			   .tune = {{0, 50, 2400, 3600, 22, TIMBRE_NOISE},
				    {30, 60, G6, E6, 30, TIMBRE_SOFT},
				    {130, 50, 2400, 3600, 22, TIMBRE_NOISE},
				    {160, 90, G6, C6, 32, TIMBRE_SOFT}}},
	[ITEM_LIFE] = {RGB(0xff5fa8),
		       false,
		       {INK_RED, '+'},
		       trace_heart,
		       finish_life,
		       .tune = {{0, 130, E5, E5, 30, TIMBRE_BELL},
				{80, 130, A5, A5, 30, TIMBRE_BELL},
				{160, 130, G5, G5, 30, TIMBRE_BELL},
				{240, 130, D6, D6, 28, TIMBRE_BELL},
				{320, 420, E6, E6, 26, TIMBRE_BELL},
				{320, 420, C6, C6, 16, TIMBRE_SOFT}}},
	[ITEM_REVERSE] = {RGB(0x2fe0d0),
			  false,
			  {INK_CYAN, '~'},
			  trace_reverse,
			  NULL,
			  .tune = {{0, 130, E6, C5, 26, TIMBRE_SOFT},
				   {110, 200, C5, E6, 26, TIMBRE_SOFT}}},
	[ITEM_SLOW] = {RGB(0xb4e650),
		       false,
		       {INK_GREEN, '@'},
		       trace_snail,
		       finish_snail,
		       .tune = {{0, 200, G5, E5, 30, TIMBRE_SOFT},
				{150, 300, D5, C5, 32, TIMBRE_SOFT},
				{380, 620, A4, C4, 36, TIMBRE_SOFT}}},
	[ITEM_SHIELD] = {RGB(0x4aa8ff),
			 false,
			 {INK_CYAN, 'O'},
			 trace_shield,
			 finish_shield,
			 .tune = {{0, 260, C4, G4, 30, TIMBRE_REED},
				  {90, 480, G5, G5, 22, TIMBRE_BELL},
				  {90, 480, D6, D6, 18, TIMBRE_SOFT}}},
	[ITEM_POISON] = {RGB(0x9a3df0),
			 true,
			 {INK_MAGENTA, 'X'},
			 trace_skull_fruit,
			 .finish = finish_skull_fruit},
};

const struct note *pickup_tune(int pickup)
{
	assert(pickup >= 0 && pickup < PICKUP_KINDS);
	return pickups[FIRST_PICKUP + pickup].tune;
}

struct item_sign item_sign(enum item_kind kind)
{
	if (kind == ITEM_FOOD || kind == ITEM_BONUS)
		return (struct item_sign){kind == ITEM_FOOD ? INK_RED : INK_YELLOW, 0};
	return pickups[kind].sign;
}

colour item_colour(const struct palette *palette, enum item_kind kind)
{
	if (kind == ITEM_BONUS)
		return palette->bonus;
	return kind == ITEM_FOOD || palette->is_monochrome ? palette->food : pickups[kind].tint;
}

/* The shape, moved a little way in each of eight directions. */
static void paint_outline(const struct canvas *canvas, const struct pickup_art *art, colour paint)
{
	for (int i = 0; i < 8; i++) {
		struct canvas moved =
			canvas_placed(canvas, vec_polar(0.07F, TURN * (float)i / 8), vec(1, 0));
		art->trace(&moved);
		canvas_fill(canvas, paint);
	}
}

void draw_pickup(const struct canvas *canvas, const void *recipe)
{
	const struct food_art *food = recipe;
	const struct palette *palette = &palettes[food->theme];
	const struct pickup_art *art = &pickups[food->kind];
	colour tint = item_colour(palette, (enum item_kind)food->kind);
	colour body = art->is_pale ? palette->light : tint, ink = darker(palette, tint, 190);
	struct canvas shape = food->kind == ITEM_POISON ? canvas_in_cells(canvas, FOOD_SPAN)
							: food_canvas(canvas, food, tint);
	paint_outline(&shape, art, art->is_pale && is_floor_dark(palette) ? tint : ink);
	art->trace(&shape);
	canvas_fill(canvas, body);
	if (art->finish)
		art->finish(&shape,
			    (struct tones){darker(palette, body, 110), lighter(palette, body, 220),
					   palette->is_monochrome ? ink_on(palette, body) : ink});
}
