/* Buttons, selectors, rows and wheels, and where each can be touched. */
#include "parts.h"

/* In points. */
enum {
	PITCH = 104,
	PICTURE_PITCH = 170,
	PICTURE_MARGIN = 16,
	PITCH_MIN = 66,
	TEXT_SIZE = 31,
	PICTURE_TEXT_SIZE = 38,
	LEADING_TEXT_SIZE = 64,
	DETAIL_SIZE_MAX = 28,
	MINOR_TEXT_SIZE = 24,
	COLUMN_WIDTH_MIN = 290
};
enum { WHEEL_ROWS = 3, ONE_COLUMN_ROWS = 7, ROOMY_LETTERS = 11 };

struct item_look {
	colour face, ink, quiet_ink, star;
	int size;
};

/* The title's first button is the way to a game, and twice as tall as the others. */
static bool is_leading(const struct paint *paint, int index)
{
	return paint->view->form == FORM_TITLE && !index;
}

static struct item_look item_look(const struct paint *paint, int index, struct rect place)
{
	const struct palette *palette = paint->palette;
	const struct view_panel *panel = &paint->view->panel;
	int letters = panel->item_count > 2 ? 12 : 7; /* that should fit across it */
	int size = min_int(px(paint, TEXT_SIZE),
			   min_int(place.height * 44 / 100, place.width / letters));
	if (panel->items[index].emblem.kind)
		size = min_int(
			px(paint, is_leading(paint, index) ? LEADING_TEXT_SIZE : PICTURE_TEXT_SIZE),
			place.height * 3 / 10);
	if (index >= panel->item_count - panel->minor_count)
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
	if (item->value[0]) {
		int width =
			row_value_width(paint, room.width - look.size / 2 - star, item, look.size);
		paint_label(paint, rect_cut(&room, DIR_RIGHT, width), item->value,
			    (struct type){look.size, look.quiet_ink, ALIGN_RIGHT});
		rect_cut(&room, DIR_RIGHT, look.size / 2);
	}
	paint_icon(paint, rect_around(rect_centre(rect_cut(&room, DIR_RIGHT, star)), star, star),
		   draw_star, (struct icon){look.star, 0, 0});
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
	    side = min_int(face->height - 2 * margin, face->width * 3 / 10);
	rect_cut(face, DIR_LEFT, margin);
	struct rect tile = rect_around(rect_centre(rect_cut(face, DIR_LEFT, side)), side, side);
	scene_box(paint->scene, tile, side / 4, paint->palette->card);
	paint_emblem(paint, rect_inset(tile, side / 8, side / 8), emblem, 0);
}

static void paint_button(struct paint *paint, struct rect face, const struct view_item *item,
			 struct item_look look)
{
	if (item->emblem.kind)
		paint_picture(paint, &face, item->emblem);
	struct rect room = rect_inset(face, look.size / 2, 0);
	if (item->value[0]) {
		room = rect_around(rect_centre(room), room.width,
				   min_int(room.height * 6 / 7, 3 * look.size));
		paint_label(paint, rect_cut(&room, DIR_DOWN, room.height * 42 / 100), item->value,
			    (struct type){min_int(look.size * 3 / 5, px(paint, DETAIL_SIZE_MAX)),
					  look.quiet_ink, ALIGN_CENTRE});
	}
	paint_label(paint, room, item->label, (struct type){look.size, look.ink, ALIGN_CENTRE});
}

/* `cell` includes half of each gap, so that a touch between two items finds one of them. */
static void paint_item(struct paint *paint, int index, struct rect cell, int gap)
{
	const struct view_item *item = &paint->view->panel.items[index];
	struct hotspot *hotspot = &paint->hotspots[index];
	struct rect place = {cell.x + gap / 2, cell.y + gap / 2, cell.width - gap,
			     cell.height - gap};
	struct item_look look = item_look(paint, index, place);
	struct rect face = paint_slab(paint, place, look.face);
	hotspot->whole = cell;
	if (item->style == STYLE_SELECTOR)
		paint_selector(paint, face, item, look, hotspot);
	else if (item->style == STYLE_ROW)
		paint_row(paint, face, item, look);
	else if (item->style == STYLE_WHEEL)
		paint_wheel(paint, face, item, look, hotspot);
	else
		paint_button(paint, face, item, look);
}

static int listed_count(const struct view_panel *panel)
{
	return panel->item_count - panel->minor_count;
}

/* How many wheels stand side by side from `first` on. */
static int wheel_run(const struct view_panel *panel, int first)
{
	int count = 0;
	while (first + count < panel->item_count &&
	       panel->items[first + count].style == STYLE_WHEEL)
		count++;
	return count;
}

static int rows_taken(const struct paint *paint, int index)
{
	return wheel_run(&paint->view->panel, index) ? WHEEL_ROWS : 1 + is_leading(paint, index);
}

static int row_count(const struct paint *paint)
{
	const struct view_panel *panel = &paint->view->panel;
	int rows = 0;
	for (int i = 0; i < listed_count(panel); i += max_int(wheel_run(panel, i), 1))
		rows += rows_taken(paint, i);
	return rows;
}

static int full_pitch(const struct paint *paint)
{
	return px(paint, paint->view->panel.items[0].emblem.kind ? PICTURE_PITCH : PITCH);
}

int items_height(const struct paint *paint)
{
	return row_count(paint) * full_pitch(paint);
}

bool items_are_cramped(const struct paint *paint, int height)
{
	int rows = row_count(paint);
	/* The lobby's rows come and go with its game, and must stay under the finger meanwhile. */
	bool is_lobby = paint->view->form == FORM_PAGE && paint->view->seat_count &&
			paint->view->seating == SEATING_LOBBY;
	rows = is_lobby ? max_int(rows, ONE_COLUMN_ROWS + 1) : rows;
	return rows > ONE_COLUMN_ROWS && rows * px(paint, PITCH_MIN) > height;
}

static void paint_column(struct paint *paint, struct rect room, int first, int end, int pitch)
{
	int gap = max_int(min_int(px(paint, 16), pitch / 7), 2);
	room = rect_inset(room, -gap / 2, 0);
	for (int i = first; i < end;) {
		int count = max_int(wheel_run(&paint->view->panel, i), 1);
		struct rect row = rect_cut(&room, DIR_UP, rows_taken(paint, i) * pitch);
		for (int j = 0; j < count; j++)
			paint_item(paint, i++, rect_column(row, j, count, 0), gap);
	}
}

void paint_items_across(struct paint *paint, struct rect row, int reach)
{
	int count = paint->view->panel.item_count;
	for (int i = 0; i < count; i++) {
		paint_item(paint, i, rect_column(row, i, count, 0), px(paint, 6));
		paint->hotspots[i].whole.height = max_int(row.height, reach);
	}
}

/* Each is as wide as its label needs, and they share what is left. */
void paint_minor_items(struct paint *paint, struct rect row)
{
	const struct view_panel *panel = &paint->view->panel;
	int widths[VIEW_ITEMS_MAX], total = 0, size = px(paint, TEXT_SIZE);
	for (int i = listed_count(panel); i < panel->item_count; i++)
		total += widths[i] = text_width(paint, panel->items[i].label, size) + 4 * size;
	for (int i = listed_count(panel), whole = row.width; i < panel->item_count; i++)
		paint_item(paint, i,
			   rect_cut(&row, DIR_LEFT, whole * widths[i] / max_int(total, 1)),
			   max_int(px(paint, 16), 2));
}

/* Takes its strip off the right of `room`. */
static void paint_scroll_bar(struct paint *paint, struct rect *room, int height)
{
	const struct view_panel *panel = &paint->view->panel;
	int total = panel->above + panel->item_count + panel->below, width = px(paint, 12);
	struct rect track = rect_cut(room, DIR_RIGHT, width);
	rect_cut(room, DIR_RIGHT, width);
	track.height = height;
	int length = max_int(track.height * panel->item_count / total, 3 * width);
	int along = (track.height - length) * panel->above / (panel->above + panel->below);
	struct rect thumb = {track.x, track.y + along, track.width, length};
	scene_box(paint->scene, track, width, paint->palette->button);
	scene_box(paint->scene, thumb, width, paint->palette->accent);
}

void paint_items(struct paint *paint, struct rect room)
{
	const struct view_panel *panel = &paint->view->panel;
	int rows = row_count(paint), count = listed_count(panel);
	if (!rows)
		return;
	bool is_split = rows == count && items_are_cramped(paint, room.height) &&
			room.width >= 2 * px(paint, COLUMN_WIDTH_MIN);
	rows = is_split ? (rows + 1) / 2 : rows;
	int pitch = min_int(full_pitch(paint), room.height / rows), gap = px(paint, GUTTER * 2 / 3);
	if (panel->above || panel->below)
		paint_scroll_bar(paint, &room, rows * pitch);
	if (!is_split) {
		paint_column(paint, room, 0, count, pitch);
		return;
	}
	paint_column(paint, rect_column(room, 0, 2, gap), 0, rows, pitch);
	paint_column(paint, rect_column(room, 1, 2, gap), rows, count, pitch);
}
