/* Hearts, stars, medals and cups, and the pictures on buttons. */
#include "board.h"
#include "parts.h"

#include <assert.h>

enum { POP_DELAY_MS = 200, POP_GAP_MS = 260, POP_MS = 320, POP_STEPS = 8 };
enum { PAD_SPAN = 24 }; /* tenths of its place, whose height it then fills */

static void draw_medal(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	struct canvas disc = canvas_placed(canvas, vec(0, 0.12F), vec(0.72F, 0));
	canvas_bar(canvas, vec(-0.2F, -0.39F), vec(0, -0.05F), 0.1F);
	canvas_bar(canvas, vec(0.2F, -0.39F), vec(0, -0.05F), 0.1F);
	canvas_fill(canvas, icon->edge);
	canvas_circle(&disc, vec(0, 0), 0.5F);
	canvas_fill(canvas, colour_mix(icon->paint, RGB(0), 80));
	canvas_circle(&disc, vec(0, 0), 0.42F);
	canvas_fill(canvas, icon->paint);
	trace_star(&disc, 5, 0.34F, 0.16F, 0.2F);
	canvas_fill(canvas, colour_mix(icon->paint, RGB(0), 80));
}

static void draw_stopwatch(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	const struct vec middle = {0, 0.07F};
	canvas_bar(canvas, vec(-0.1F, -0.43F), vec(0.1F, -0.43F), 0.055F);
	canvas_bar(canvas, vec(0, -0.43F), middle, 0.045F);
	canvas_fill(canvas, icon->edge);
	canvas_circle(canvas, middle, 0.41F);
	canvas_fill(canvas, icon->edge);
	canvas_circle(canvas, middle, 0.32F);
	canvas_fill(canvas, icon->paint);
	canvas_bar(canvas, middle, vec(0.14F, -0.1F), 0.045F);
	canvas_fill(canvas, icon->edge);
}

static void draw_cup(const struct canvas *canvas, const void *recipe)
{
	static const struct vec bowl[] = {{-0.3F, -0.44F}, {0.3F, -0.44F},  {0.3F, -0.1F},
					  {0.12F, 0.12F},  {-0.12F, 0.12F}, {-0.3F, -0.1F}};
	const struct icon *icon = recipe;
	for (int i = 0; i < 2; i++) {
		struct canvas handle =
			canvas_placed(canvas, vec(i ? 0.28F : -0.28F, -0.19F), vec(i ? 1 : -1, 0));
		canvas_arc(&handle, 0.15F, 0.04F, -TURN / 4, TURN / 4);
	}
	canvas_bar(canvas, vec(0, 0), vec(0, 0.34F), 0.06F);
	canvas_box(canvas, vec(-0.22F, 0.3F), vec(0.22F, 0.44F), 0.05F);
	canvas_fill(canvas, colour_mix(icon->paint, RGB(0), 60));
	canvas_polygon(canvas, bowl, COUNT_OF(bowl), 0.25F);
	canvas_fill(canvas, icon->paint);
	struct canvas badge = canvas_placed(canvas, vec(0, -0.18F), vec(1, 0));
	trace_star(&badge, 5, 0.17F, 0.08F, 0.2F);
	canvas_fill(canvas, colour_mix(icon->paint, RGB(0), 80));
}

static void trace_pad_control(const struct canvas *canvas, int binding)
{
	const struct vec cross = {-0.23F, 0};
	if (binding < DIR_NONE) {
		struct vec at = vec_step(cross, vec_towards((enum direction)binding), 0.095F);
		canvas_box(canvas, vec(at.x - 0.045F, at.y - 0.045F),
			   vec(at.x + 0.045F, at.y + 0.045F), 0.016F);
	} else {
		canvas_circle(canvas,
			      binding == BINDING_CONFIRM ? vec(0.17F, 0.05F) : vec(0.31F, -0.05F),
			      0.062F);
	}
}

static void draw_pad(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	canvas_bar(canvas, vec(-0.24F, 0), vec(0.24F, 0), 0.22F);
	canvas_fill(canvas, icon->paint);
	for (int binding = 0; binding < BINDING_COUNT; binding++)
		trace_pad_control(canvas, binding);
	canvas_fill(canvas, icon->edge);
}

static void draw_pad_control(const struct canvas *canvas, const void *recipe)
{
	const struct icon *icon = recipe;
	trace_pad_control(canvas, icon->value);
	canvas_fill(canvas, icon->paint);
}

static void paint_pad(struct paint *paint, struct rect place, int lit)
{
	const struct palette *palette = paint->palette;
	place = rect_spanning(place, PAD_SPAN);
	paint_icon(
		paint, place, draw_pad,
		(struct icon){palette->button, colour_mix(palette->button, palette->muted, 70), 0});
	paint_icon(paint, place, draw_pad_control, (struct icon){palette->accent, 0, lit});
}

/* Two heads that face each other across the square. */
static void paint_rivals(struct paint *paint, struct rect place)
{
	int side = place.width * 9 / 16;
	for (int i = 0; i < 2; i++) {
		struct head head = {snake_look_of(paint, i, 0), .gaze = DIR_NONE,
				    .angle = HEAD_ANGLES / 8 + i * HEAD_ANGLES / 2};
		int along = i * (place.width - side);
		scene_sprite(
			paint->scene,
			rect_spanning((struct rect){place.x + along, place.y + along, side, side},
				      HEAD_SPAN),
			SPRITE(draw_head, head));
	}
}

static int part_count(struct view_emblem emblem)
{
	return emblem.kind == EMBLEM_HEARTS  ? emblem.count
	       : emblem.kind == EMBLEM_STARS ? VIEW_STARS
					     : emblem.kind != EMBLEM_NONE;
}

int emblem_width(struct view_emblem emblem, int height)
{
	return part_count(emblem) * height;
}

/* It takes only a few sizes on the way, since each is drawn afresh. */
static struct rect popped(struct paint *paint, struct rect place, nanos since, int index)
{
	if (!since)
		return place;
	int phase = paint_phase(paint, since + (POP_DELAY_MS + index * POP_GAP_MS) * MILLISECOND,
				POP_MS);
	int side =
		place.width * ease_pop(phase * POP_STEPS / UNIT * UNIT / POP_STEPS) * 4 / 5 / UNIT;
	return rect_around(rect_centre(place), side, side);
}

static void paint_part(struct paint *paint, struct rect place, struct view_emblem emblem, int index)
{
	const struct palette *palette = paint->palette;
	const colour unlit = colour_mix(palette->card, palette->muted, 70);
	const colour metals[] = {[MEDAL_NONE] = unlit,
				 [MEDAL_BRONZE] = RGB(0xcd8446),
				 [MEDAL_SILVER] = RGB(0xc9d0da),
				 [MEDAL_GOLD] = RGB(0xffcf33)};
	bool is_lit = emblem.kind == EMBLEM_STAR || index < emblem.count;
	switch (emblem.kind) {
	case EMBLEM_HEARTS:
		paint_food(paint, rect_spanning(place, 8), ITEM_LIFE, 0);
		break;
	case EMBLEM_FRUIT:
		paint_food(paint, rect_spanning(place, 8), ITEM_FOOD, 0);
		break;
	case EMBLEM_STAR:
	case EMBLEM_STARS:
		paint_shape(paint, place, trace_gold_star, 0,
			    is_lit ? star_colour(palette) : unlit);
		break;
	case EMBLEM_MEDAL:
		paint_icon(paint, place, draw_medal,
			   (struct icon){metals[emblem.count], palette->food, 0});
		break;
	case EMBLEM_PLAY:
	case EMBLEM_BACK:
		paint_icon(paint, rect_spanning(place, 8), draw_arrow,
			   emblem.kind == EMBLEM_PLAY ? (struct icon){palette->accent, 0, DIR_RIGHT}
						      : (struct icon){palette->muted, 0, DIR_LEFT});
		break;
	case EMBLEM_CLOCK:
		paint_icon(paint, place, draw_stopwatch,
			   (struct icon){palette->light, palette->food, 0});
		break;
	case EMBLEM_RIVALS:
		paint_rivals(paint, place);
		break;
	case EMBLEM_CUP:
		assert(emblem.count < VIEW_CUPS);
		paint_icon(paint, place, draw_cup,
			   (struct icon){palette->is_monochrome
						 ? colour_mix(palette->text, palette->button,
							      90 + 40 * emblem.count)
						 : metals[MEDAL_GOLD - emblem.count],
					 0, 0});
		break;
	case EMBLEM_PAD:
		paint_pad(paint, place, emblem.count);
		break;
	case EMBLEM_ARROW: /* a key draws it in its own ink */
	case EMBLEM_NONE:
		break;
	}
}

void paint_emblem(struct paint *paint, struct rect room, struct view_emblem emblem, nanos since)
{
	int count = part_count(emblem), side = min_int(room.height, room.width / max_int(count, 1));
	struct rect row = rect_around(rect_centre(room), count * side, side);
	for (int i = 0; i < count && side > 0; i++)
		paint_part(paint, popped(paint, rect_cut(&row, DIR_LEFT, side), since, i), emblem,
			   i);
}
