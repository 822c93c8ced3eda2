/* Buttons, selectors, rows and wheels, and where each can be touched. */
#include "menu_items.h"

#include "parts.h"

/* In points. */
enum {
	PICTURE_MARGIN = 16,
	TEXT_SIZE = 31,
	PICTURE_TEXT_SIZE = 38,
	LEADING_TEXT_SIZE = 64,
	DETAIL_SIZE_MIN = 19,
	DETAIL_SIZE_MAX = 28,
	MINOR_TEXT_SIZE = 24,
	NARROW_WIDTH = 480
};
enum { ROOMY_LETTERS = 11 };

struct item_look {
	colour face, ink, quiet_ink, star;
	int size;
};

int item_width_wanted(const struct paint *paint, int index)
{
	int size = px(paint, TEXT_SIZE);
	return text_width(paint, paint->view->panel.items[index].label, size) + 4 * size;
}

/* How many letters should fit across it. In the lobby's narrow columns most texts would have to
 * shrink, each to a size of its own. */
static int letters_across(const struct paint *paint, struct rect place)
{
	const struct view *view = paint->view;
	if (view->panel.item_count <= 2)
		return 7;
	bool is_lobby =
		view->form == FORM_PAGE && view->seat_count && view->seating == SEATING_LOBBY;
	return is_lobby && place.width < px(paint, NARROW_WIDTH) ? 15 : 12;
}

static struct item_look item_look(const struct paint *paint, int index, struct rect place)
{
	const struct palette *palette = paint->palette;
	const struct view_panel *panel = &paint->view->panel;
	int size =
		min_int(px(paint, TEXT_SIZE), min_int(place.height * 44 / 100,
						      place.width / letters_across(paint, place)));
	if (item_has_picture(&panel->items[index]))
		size = min_int(px(paint, item_is_leading(paint, index) ? LEADING_TEXT_SIZE
								       : PICTURE_TEXT_SIZE),
			       min_int(place.height * 3 / 10, place.width / 8));
	if (index >= panel->item_count - panel->minor_count || item_is_key(&panel->items[index]))
		size = min_int(px(paint, MINOR_TEXT_SIZE), place.height * 44 / 100);
	if (index == panel->focus)
		return (struct item_look){palette->accent, palette->on_accent, palette->on_accent,
					  palette->on_accent, size};
	return (struct item_look){palette->button, palette->text, palette->muted,
				  star_colour(palette), size};
}

static void paint_arrow(struct paint *paint, struct rect zone, enum direction way, int size,
			colour ink)
{
	paint_icon(paint, rect_around(rect_centre(zone), size, size), draw_arrow,
		   (struct icon){ink, 0, way});
}

/* The label's part of a selector's `width`. The value has no say, or an arrow would move away from
 * under a finger. Where there is room, the arrows of all selectors line up. */
static int selector_label_width(const struct paint *paint, int width, const char *label, int size)
{
	int needed = text_width(paint, label, size);
	if (width >= ROOMY_LETTERS * size)
		return clamp_int(needed, width * 2 / 5, width * 3 / 5);
	return min_int(needed * 7 / 8 + 1, width * 11 / 20);
}

/* The value's part of a row's `width`. Where both do not fit, each gets its part by need. */
static int row_value_width(const struct paint *paint, int width, const struct view_item *item,
			   int size)
{
	int label = text_width(paint, item->label, size),
	    value = text_width(paint, item->value, size);
	if (label + value <= width)
		return value;
	return clamp_int(width * value / max_int(label + value, 1), min_int(value, width * 2 / 5),
			 width - min_int(label, width / 4));
}

static void paint_selector(struct paint *paint, struct rect face, const struct view_item *item,
			   struct item_look look, struct hotspot *hotspot)
{
	int arrow = min_int(face.height, face.width / 8);
	struct rect zone = hotspot->whole, value = face;
	rect_cut(&value, DIR_LEFT, look.size * 4 / 5);
	int share = selector_label_width(paint, value.width - 2 * arrow, item->label, look.size);
	struct rect label = rect_cut(&value, DIR_LEFT, share);
	struct rect less = rect_cut(&value, DIR_LEFT, arrow);
	struct rect more = rect_cut(&value, DIR_RIGHT, arrow);
	paint_label(paint, label, item->label,
		    (struct type){look.size, look.quiet_ink, ALIGN_LEFT});
	paint_label(paint, value, item->value, (struct type){look.size, look.ink, ALIGN_CENTRE});
	paint_arrow(paint, less, DIR_LEFT, look.size, look.ink);
	paint_arrow(paint, more, DIR_RIGHT, look.size, look.ink);
	/* An arrow's target is wider than it looks. */
	hotspot->less = (struct rect){less.x - arrow / 2, zone.y, 2 * arrow, zone.height};
	hotspot->more = rect_cut(&zone, DIR_RIGHT, rect_right(zone) - more.x + arrow / 2);
}

static void paint_row(struct paint *paint, struct rect face, const struct view_item *item,
		      struct item_look look)
{
	struct rect room = rect_inset(face, look.size * 4 / 5, 0);
	int star = item->marked ? look.size * 6 / 5 : 0;
	int emblem = emblem_width(item->emblem, min_int(look.size * 2, face.height * 4 / 5));
	int words = text_width(paint, item->label, look.size) +
		    text_width(paint, item->value, look.size);
	if (words + look.size / 2 + star + emblem > room.width) /* the words come first */
		emblem = 0;
	if (item->value[0]) {
		int width = row_value_width(paint, room.width - look.size / 2 - star - emblem, item,
					    look.size);
		paint_label(paint, rect_cut(&room, DIR_RIGHT, width), item->value,
			    (struct type){look.size, look.quiet_ink, ALIGN_RIGHT});
		rect_cut(&room, DIR_RIGHT, look.size / 2);
	}
	paint_emblem(paint, rect_cut(&room, DIR_RIGHT, emblem), item->emblem, 0);
	paint_shape(paint, rect_around(rect_centre(rect_cut(&room, DIR_RIGHT, star)), star, star),
		    trace_gold_star, 0, look.star);
	paint_label(paint, room, item->label, (struct type){look.size, look.ink, ALIGN_LEFT});
}

static void paint_wheel(struct paint *paint, struct rect face, const struct view_item *item,
			struct item_look look, struct hotspot *hotspot)
{
	struct rect zone = hotspot->whole;
	int arrow = face.height / 4;
	paint_arrow(paint, rect_cut(&face, DIR_UP, arrow), DIR_UP, arrow / 2, look.quiet_ink);
	paint_arrow(paint, rect_cut(&face, DIR_DOWN, arrow), DIR_DOWN, arrow / 2, look.quiet_ink);
	paint_label(paint, face, item->value,
		    (struct type){face.height * 2 / 3, look.ink, ALIGN_CENTRE});
	hotspot->less = rect_cut(&zone, DIR_UP, hotspot->whole.height / 3);
	hotspot->more = rect_cut(&zone, DIR_DOWN, hotspot->whole.height / 3);
}

/* Takes a tile off the left of `face`, so that the picture shows on a button of any colour. */
static void paint_picture(struct paint *paint, struct rect *face, struct view_emblem emblem)
{
	int margin = px(paint, PICTURE_MARGIN),
	    side = min_int(face->height - 2 * margin, face->width * 27 / 100);
	rect_cut(face, DIR_LEFT, min_int((face->height - side) / 2, margin * 3 / 2));
	struct rect tile = rect_around(rect_centre(rect_cut(face, DIR_LEFT, side)), side, side);
	scene_box(paint->scene, tile, side / 4, paint->palette->card);
	paint_emblem(paint, rect_inset(tile, side / 8, side / 8), emblem, 0);
}

static void paint_key(struct paint *paint, struct rect face, const struct view_item *item,
		      struct item_look look)
{
	face = rect_inset(face, look.size / 2, face.height / 10);
	paint_label(paint, rect_cut(&face, DIR_DOWN, face.height * 2 / 5), item->label,
		    (struct type){look.size, look.quiet_ink, ALIGN_CENTRE});
	paint_arrow(paint, face, (enum direction)item->emblem.count, face.height * 4 / 5, look.ink);
}

static void paint_button(struct paint *paint, struct rect face, const struct view_item *item,
			 struct item_look look)
{
	if (item->emblem.kind)
		paint_picture(paint, &face, item->emblem);
	struct rect room = rect_inset(face, look.size / 2, 0);
	if (item->value[0]) {
		int size = max_int(look.size * 3 / 5,
				   min_int(px(paint, DETAIL_SIZE_MIN), look.size * 3 / 4));
		room = rect_around(rect_centre(room), room.width,
				   min_int(room.height * 6 / 7, 3 * look.size));
		paint_label(paint, rect_cut(&room, DIR_DOWN, room.height * 42 / 100), item->value,
			    (struct type){min_int(size, px(paint, DETAIL_SIZE_MAX)), look.quiet_ink,
					  ALIGN_CENTRE});
	}
	paint_label(paint, room, item->label, (struct type){look.size, look.ink, ALIGN_CENTRE});
}

static struct rect place_in(struct rect cell, int gap)
{
	return (struct rect){cell.x + gap / 2, cell.y + gap / 2, cell.width - gap,
			     cell.height - gap};
}

void paint_spare_place(struct paint *paint, struct rect cell, int gap)
{
	struct rect place = place_in(cell, gap);
	scene_box(paint->scene, place, slab_radius(paint, place),
		  colour_mix(paint->palette->backdrop, paint->palette->button, 60));
}

void paint_item(struct paint *paint, int index, struct rect cell, int gap)
{
	const struct view_item *item = &paint->view->panel.items[index];
	struct hotspot *hotspot = &paint->hotspots[index];
	struct rect place = place_in(cell, gap);
	struct item_look look = item_look(paint, index, place);
	struct rect face = paint_slab(paint, place, look.face);
	hotspot->whole = cell;
	if (item->style == STYLE_SELECTOR)
		paint_selector(paint, face, item, look, hotspot);
	else if (item->style == STYLE_ROW)
		paint_row(paint, face, item, look);
	else if (item->style == STYLE_WHEEL)
		paint_wheel(paint, face, item, look, hotspot);
	else if (item_is_key(item))
		paint_key(paint, face, item, look);
	else
		paint_button(paint, face, item, look);
}
