/* Hearts, stars and medals. */
#include "board.h"
#include "parts.h"

enum { POP_DELAY_MS = 200, POP_GAP_MS = 260, POP_MS = 320, POP_STEPS = 8 };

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

static int part_count(struct view_emblem emblem)
{
	return emblem.kind == EMBLEM_HEARTS  ? emblem.count
	       : emblem.kind == EMBLEM_STARS ? VIEW_STARS
					     : emblem.kind == EMBLEM_MEDAL;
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

void paint_emblem(struct paint *paint, struct rect room, struct view_emblem emblem, nanos since)
{
	static const colour metals[] = {[MEDAL_BRONZE] = RGB(0xcd8446),
					[MEDAL_SILVER] = RGB(0xc9d0da),
					[MEDAL_GOLD] = RGB(0xffcf33)};
	const struct palette *palette = paint->palette;
	int count = part_count(emblem), side = min_int(room.height, room.width / max_int(count, 1));
	struct rect row = rect_around(rect_centre(room), count * side, side);
	for (int i = 0; i < count && side > 0; i++) {
		struct rect place = rect_cut(&row, DIR_LEFT, side);
		if (emblem.kind == EMBLEM_HEARTS)
			paint_food(paint, rect_spanning(place, 8), ITEM_LIFE, 0, UNIT);
		else if (emblem.kind == EMBLEM_MEDAL)
			paint_icon(paint, popped(paint, place, since, i), draw_medal,
				   (struct icon){metals[emblem.count], palette->food, 0});
		else if (i < emblem.count)
			paint_icon(paint, popped(paint, place, since, i), draw_star,
				   (struct icon){star_colour(palette), 0, 0});
		else
			paint_icon(
				paint, popped(paint, place, since, i), draw_star,
				(struct icon){colour_mix(palette->card, palette->muted, 70), 0, 0});
	}
}
