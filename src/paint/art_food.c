/* Fruit is round and the bonus is a star, so they differ in more than colour. */
#include "art.h"

#include "base/util.h"

static void paint_leaf(const struct canvas *canvas, struct vec stalk, struct vec to_tip,
		       colour paint)
{
	struct canvas leaf = canvas_placed(canvas, stalk, to_tip);
	canvas_move(&leaf, vec(0, 0));
	canvas_curve(&leaf, vec(0.15F, -0.4F), vec(0.7F, -0.36F), vec(1, 0));
	canvas_curve(&leaf, vec(0.7F, 0.36F), vec(0.15F, 0.4F), vec(0, 0));
	canvas_fill(&leaf, paint);
}

static void paint_shine(const struct canvas *canvas, const struct palette *palette, struct vec at,
			float size)
{
	struct canvas shine = canvas_placed(canvas, at, vec(0.6F * size, -0.8F * size));
	canvas_ellipse(&shine, vec(0, 0), 1, 0.55F);
	canvas_fill(&shine, lighter(palette, palette->food, 180));
}

/* Far from the floor in brightness, so that food shows in any theme and to any eyes. */
static colour rim_of(const struct palette *palette, colour paint)
{
	return colour_mix(paint, ink_on(palette, palette->floor), 170);
}

/* Fills a shape as its rim, in a dark tone, and again a little smaller so that it looks round. */
static void paint_flesh(const struct canvas *canvas, const struct palette *palette,
			void (*trace)(const struct canvas *canvas))
{
	struct canvas lit = canvas_placed(canvas, vec(-0.02F, -0.025F), vec(0.88F, 0));
	struct canvas rim = canvas_placed(canvas, vec(0, -0.005F), vec(1.16F, 0));
	trace(&rim);
	canvas_fill(canvas, rim_of(palette, palette->food));
	trace(canvas);
	canvas_fill(canvas, darker(palette, palette->food, 48));
	trace(&lit);
	canvas_fill(canvas, palette->food);
}

void trace_apple(const struct canvas *canvas)
{
	canvas_move(canvas, vec(0, -0.29F));
	canvas_curve(canvas, vec(0.22F, -0.46F), vec(0.48F, -0.3F), vec(0.47F, 0));
	canvas_curve(canvas, vec(0.46F, 0.3F), vec(0.24F, 0.55F), vec(0, 0.45F));
	canvas_curve(canvas, vec(-0.24F, 0.55F), vec(-0.46F, 0.3F), vec(-0.47F, 0));
	canvas_curve(canvas, vec(-0.48F, -0.3F), vec(-0.22F, -0.46F), vec(0, -0.29F));
}

static void paint_apple(const struct canvas *canvas, const struct palette *palette)
{
	paint_flesh(canvas, palette, trace_apple);
	canvas_bar(canvas, vec(0, -0.25F), vec(-0.05F, -0.5F), 0.036F);
	canvas_fill(canvas, darker(palette, colour_mix(palette->leaf, palette->food, 140), 50));
	paint_leaf(canvas, vec(0, -0.38F), vec(0.36F, -0.18F), palette->leaf);
	paint_shine(canvas, palette, vec(-0.24F, -0.1F), 0.12F);
}

static void trace_berry(const struct canvas *canvas)
{
	canvas_move(canvas, vec(0, -0.35F));
	canvas_curve(canvas, vec(0.3F, -0.42F), vec(0.48F, -0.26F), vec(0.44F, -0.03F));
	canvas_curve(canvas, vec(0.4F, 0.22F), vec(0.16F, 0.53F), vec(0, 0.53F));
	canvas_curve(canvas, vec(-0.16F, 0.53F), vec(-0.4F, 0.22F), vec(-0.44F, -0.03F));
	canvas_curve(canvas, vec(-0.48F, -0.26F), vec(-0.3F, -0.42F), vec(0, -0.35F));
}

static void paint_strawberry(const struct canvas *canvas, const struct palette *palette)
{
	static const struct vec seeds[] = {{-0.25F, -0.05F}, {-0.02F, -0.02F}, {0.21F, -0.05F},
					   {-0.14F, 0.14F},  {0.1F, 0.14F},    {-0.02F, 0.3F}};
	static const struct vec leaves[] = {
		{-0.34F, 0.02F}, {0.34F, 0.02F}, {-0.16F, 0.2F}, {0.16F, 0.2F}, {0.05F, -0.22F}};
	paint_flesh(canvas, palette, trace_berry);
	for (int i = 0; i < COUNT_OF(seeds); i++)
		canvas_ellipse(canvas, seeds[i], 0.028F, 0.045F);
	canvas_fill(canvas, lighter(palette, palette->food, 190));
	for (int i = 0; i < COUNT_OF(leaves); i++)
		paint_leaf(canvas, vec(0, -0.37F), leaves[i], palette->leaf);
}

static void trace_cherry(const struct canvas *canvas)
{
	canvas_circle(canvas, vec(0, 0), 0.48F);
}

static void paint_cherries(const struct canvas *canvas, const struct palette *palette)
{
	static const struct vec cherries[] = {{0.25F, 0.15F}, {-0.23F, 0.23F}};
	const struct vec stalk = {0.06F, -0.46F};
	for (int i = 0; i < COUNT_OF(cherries); i++)
		canvas_bar(canvas, cherries[i], stalk, 0.034F);
	canvas_fill(canvas, darker(palette, palette->leaf, 40));
	paint_leaf(canvas, stalk, vec(-0.42F, 0.04F), palette->leaf);
	for (int i = 0; i < COUNT_OF(cherries); i++) {
		struct canvas cherry = canvas_placed(canvas, cherries[i], vec(0.61F, 0));
		paint_flesh(&cherry, palette, trace_cherry);
		paint_shine(&cherry, palette, vec(-0.18F, -0.16F), 0.15F);
	}
}

struct canvas food_canvas(const struct canvas *canvas, const struct food_art *food, colour paint)
{
	struct canvas cells = canvas_in_cells(canvas, FOOD_SPAN);
	canvas_glow(&cells, FOOD_SPAN / 20.0F, colour_fade(paint, palettes[food->theme].glow));
	return cells;
}

void draw_fruit(const struct canvas *canvas, const void *recipe)
{
	static void (*const kinds[FRUIT_KINDS])(const struct canvas *, const struct palette *) = {
		paint_apple, paint_strawberry, paint_cherries};
	const struct food_art *food = recipe;
	const struct palette *palette = &palettes[food->theme];
	struct canvas fruit = canvas_in_cells(canvas, FOOD_SPAN);
	kinds[food->kind](&fruit, palette);
}

void draw_bonus(const struct canvas *canvas, const void *recipe)
{
	const struct food_art *food = recipe;
	const struct palette *palette = &palettes[food->theme];
	struct canvas star = food_canvas(canvas, food, palette->bonus);
	struct canvas lit = canvas_placed(&star, vec(0, -0.015F), vec(1, 0));
	trace_star(&star, 5, 0.72F, 0.38F, 0.22F);
	canvas_fill(&star, rim_of(palette, palette->bonus));
	trace_star(&lit, 5, 0.56F, 0.27F, 0.22F);
	canvas_fill(&star, palette->bonus);
	trace_star(&lit, 5, 0.28F, 0.135F, 0.22F);
	canvas_fill(&star, lighter(palette, palette->bonus, 130));
}
