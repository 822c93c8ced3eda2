/* The panel's words, and the card that carries the panel over a board. */
#include "parts.h"

#include <limits.h>
#include <stdlib.h>

/* In points. */
enum { HEADING_HEIGHT = 104, LINE_TEXT = 26, CARD_WIDTH = 600, PADDING = 36 };
enum { LINE_WRAPS = 2, ENTRANCE_MS = 200, ZOOM_MIN = 50, ZOOM_STEP = 10 };

static int title_height(const struct paint *paint)
{
	return min_int(px(paint, HEADING_HEIGHT), paint->area.height / 9);
}

static int line_height(const struct paint *paint, int width, int index)
{
	return paragraph_height(paint, width, paint->view->panel.lines[index], px(paint, LINE_TEXT),
				LINE_WRAPS);
}

int heading_height(const struct paint *paint, int width)
{
	int lines = 0;
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		lines += line_height(paint, width, i);
	return (paint->view->panel.heading[0] ? title_height(paint) : 0) + lines +
	       (lines ? px(paint, 14) : 0);
}

void paint_heading(struct paint *paint, struct rect *room)
{
	const struct view_panel *panel = &paint->view->panel;
	struct rect words = rect_cut(room, DIR_UP, heading_height(paint, room->width));
	if (panel->heading[0])
		paint_label(paint, rect_cut(&words, DIR_UP, title_height(paint)), panel->heading,
			    (struct type){title_height(paint) * 54 / 100, paint->palette->text,
					  ALIGN_CENTRE});
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		paint_paragraph(
			paint, rect_cut(&words, DIR_UP, line_height(paint, words.width, i)),
			panel->lines[i],
			(struct type){px(paint, LINE_TEXT), paint->palette->muted, ALIGN_CENTRE});
}

static int footer_height(const struct paint *paint, const struct panel_room *where)
{
	return where->has_hints && hint_count(paint->view) ? px(paint, FOOTER_HEIGHT) : 0;
}

static struct point card_size(const struct paint *paint, const struct panel_room *where)
{
	int footer = footer_height(paint, where), padding = px(paint, PADDING);
	int width = px(paint, footer ? CARD_WIDTH + 2 * PADDING : CARD_WIDTH);
	return (struct point){width, heading_height(paint, width - 2 * padding) +
					     items_height(paint) + footer + padding * 3 / 2};
}

/* A place for the card at one scale. The cheapest wins. */
struct placing {
	struct rect card;
	int scale, cost;
};

static int placing_cost(const struct panel_room *where, struct rect card)
{
	struct point at = rect_centre(card), middle = rect_centre(where->board);
	int penalty = where->room.height;
	/* Off to one side looks less intended than above or below. */
	int cost = 3 * abs(at.x - middle.x) / 2 + abs(at.y - middle.y);
	for (int i = 0; i < where->keep_clear_count; i++)
		if (rect_overlaps(card, where->keep_clear[i]))
			cost += i ? penalty / 4 : where->first_is_vital ? 8 * penalty : penalty / 2;
	return rect_overlaps(card, where->board) ? cost + penalty / 2 : cost;
}

/* Tries the place in `room` that is nearest to the middle of the board. */
static void consider(const struct panel_room *where, struct placing *best, struct placing trial,
		     struct rect room)
{
	struct rect *card = &trial.card;
	if (card->width > room.width || card->height > room.height)
		return;
	card->x = clamp_int(card->x, room.x, rect_right(room) - card->width);
	card->y = clamp_int(card->y, room.y, rect_bottom(room) - card->height);
	trial.cost += placing_cost(where, *card);
	if (trial.cost < best->cost)
		*best = trial;
}

static void consider_around(const struct panel_room *where, struct placing *best,
			    struct placing trial, struct rect avoid)
{
	struct rect room = where->room;
	const int clear[] = {avoid.y - room.y, rect_right(room) - rect_right(avoid),
			     rect_bottom(room) - rect_bottom(avoid), avoid.x - room.x};
	for (enum direction side = DIR_UP; side < DIR_NONE; side++) {
		struct rect rest = room;
		consider(where, best, trial, rect_cut(&rest, side, clear[side]));
	}
}

static struct placing card_place(struct paint *paint, const struct panel_room *where)
{
	int scale = paint->scale, gap = px(paint, 2 * GUTTER);
	struct placing best = {where->room, scale * ZOOM_MIN / 100, INT_MAX};
	for (int zoom = 100; zoom >= ZOOM_MIN; zoom -= ZOOM_STEP) {
		/* Costlier than standing to one side, since its buttons are for fingers too. */
		int cost = (100 - zoom) * where->room.height / 25;
		if (cost >= best.cost)
			break;
		paint->scale = scale * zoom / 100;
		struct point size = card_size(paint, where);
		struct placing trial = {rect_around(rect_centre(where->board), size.x, size.y),
					paint->scale, cost};
		consider(where, &best, trial, where->room);
		consider_around(where, &best, trial, where->keep_clear[0]);
		consider_around(where, &best, trial, rect_inset(where->board, -gap, -gap));
	}
	paint->scale = scale;
	return best;
}

static void paint_card_ground(struct paint *paint, struct rect card)
{
	const struct palette *palette = paint->palette;
	int radius = px(paint, 40), rim = px(paint, 4);
	struct rect outer = rect_inset(card, -rim, -rim), under = rect_moved(outer, 0, 3 * rim);
	scene_box(paint->scene, rect_cut(&under, DIR_DOWN, 3 * radius), radius + rim,
		  colour_fade(palette->shade, 80));
	scene_box(paint->scene, outer, radius + rim,
		  colour_mix(palette->card, palette->muted, 110));
	scene_box(paint->scene, card, radius, palette->card);
}

void paint_panel(struct paint *paint, const struct panel_room *where)
{
	struct placing placing = card_place(paint, where);
	int scale = paint->scale;
	paint->scale = placing.scale;
	int to_go = UNIT - ease_out(paint_phase(paint, paint->view->since, ENTRANCE_MS));
	struct rect card = rect_moved(placing.card, 0, px(paint, GUTTER) * to_go / UNIT);
	paint_card_ground(paint, card);

	struct rect room = rect_inset(card, px(paint, PADDING), px(paint, PADDING) * 3 / 4);
	struct rect footer = rect_cut(&room, DIR_DOWN, footer_height(paint, where));
	paint_heading(paint, &room);
	paint_items(paint, room);
	if (footer.height)
		paint_hints(paint, rect_inset(footer, -px(paint, PADDING) / 2, 0));
	paint->scale = scale;
}
