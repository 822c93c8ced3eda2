/* Where the panel's items go: in a column, in two, or in a row. */
#include "menu_items.h"
#include "parts.h"

#include <assert.h>

/* In points. */
enum { PITCH = 104, PICTURE_PITCH = 170, PITCH_MIN = 66, COLUMN_WIDTH_MIN = 290 };
enum { BLOCK_ROWS = 3, ONE_COLUMN_ROWS = 7 };

static int listed_count(const struct view_panel *panel)
{
	return panel->item_count - panel->minor_count;
}

static int place_count(const struct view_panel *panel)
{
	return max_int(listed_count(panel), panel->places);
}

/* How many wheels or keys stand together from `first` on, in a block of BLOCK_ROWS. */
static int block_size(const struct view_panel *panel, int first)
{
	int end = first;
	while (end < panel->item_count &&
	       (panel->items[end].style == STYLE_WHEEL || item_is_key(&panel->items[end])))
		end++;
	return end - first;
}

static int rows_taken(const struct paint *paint, int place)
{
	return block_size(&paint->view->panel, place) ? BLOCK_ROWS
						      : 1 + item_is_leading(paint, place);
}

static int row_count(const struct paint *paint)
{
	const struct view_panel *panel = &paint->view->panel;
	int rows = 0;
	for (int i = 0; i < place_count(panel); i += max_int(block_size(panel, i), 1))
		rows += rows_taken(paint, i);
	return rows;
}

static int full_pitch(const struct paint *paint)
{
	return px(paint, item_has_picture(&paint->view->panel.items[0]) ? PICTURE_PITCH : PITCH);
}

int items_height(const struct paint *paint)
{
	return row_count(paint) * full_pitch(paint);
}

bool items_are_cramped(const struct paint *paint, int height)
{
	int rows = row_count(paint);
	return rows > ONE_COLUMN_ROWS && rows * px(paint, PITCH_MIN) > height;
}

static struct rect key_cell(struct rect block, int direction)
{
	assert(direction >= 0 && direction < DIR_NONE);
	return rect_column(rect_row(block, direction != DIR_UP, 2, 0),
			   1 + direction_vector((enum direction)direction).x, 3, 0);
}

static void paint_place(struct paint *paint, int place, struct rect cell, int gap)
{
	const struct view_panel *panel = &paint->view->panel;
	int last = listed_count(panel) - 1;
	if (place < last || place == place_count(panel) - 1)
		paint_item(paint, min_int(place, last), cell, gap);
	else
		paint_spare_place(paint, cell, gap);
}

/* The places from `first` up to `end`. */
static void paint_column(struct paint *paint, struct rect room, int first, int end, int pitch)
{
	const struct view_panel *panel = &paint->view->panel;
	int gap = max_int(min_int(px(paint, 16), pitch / 7), 2);
	room = rect_inset(room, -gap / 2, 0);
	for (int i = first; i < end;) {
		int count = block_size(panel, i);
		struct rect row = rect_cut(&room, DIR_UP, rows_taken(paint, i) * pitch);
		if (!count)
			paint_place(paint, i++, row, gap);
		for (int j = 0; j < count; j++, i++)
			paint_item(paint, i,
				   item_is_key(&panel->items[i])
					   ? key_cell(row, panel->items[i].emblem.count)
					   : rect_column(row, j, count, 0),
				   gap);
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
	int widths[VIEW_ITEMS_MAX], total = 0;
	for (int i = listed_count(panel); i < panel->item_count; i++)
		total += widths[i] = item_width_wanted(paint, i);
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

/* A selector, the rows that it chooses, and a way back. */
static bool is_list(const struct view_panel *panel)
{
	return (panel->items[0].style == STYLE_SELECTOR || panel->above) &&
	       (panel->items[1].style == STYLE_ROW || panel->item_count == 2);
}

/* The columns have the places from `first` and from `second` up to `end`. */
static struct across across_from_focus(const struct view_panel *panel, int first, int second,
				       int end)
{
	int focus = panel->focus, count = listed_count(panel);
	/* The last item has the last place, after any spare ones. */
	int last = min_int(end, count - (count < place_count(panel))) - 1;
	if (focus < first || focus > last || last < second)
		return (struct across){0};
	return focus < second ? (struct across){1, min_int(focus + second - first, last)}
			      : (struct across){-1, focus - second + first};
}

void paint_items(struct paint *paint, struct rect room)
{
	const struct view_panel *panel = &paint->view->panel;
	int rows = row_count(paint), count = place_count(panel);
	if (!rows || !panel->item_count)
		return;
	bool is_split = rows == count && items_are_cramped(paint, room.height) &&
			room.width >= 2 * px(paint, COLUMN_WIDTH_MIN);
	/* The first and the last of a list lie across both columns, as does an odd last button. */
	int head = is_list(panel);
	int foot = head || (count % 2 && panel->items[panel->item_count - 1].style == STYLE_BUTTON);
	int half = (count - head - foot + 1) / 2;
	rows = is_split ? head + half + foot : rows;
	int pitch = min_int(full_pitch(paint), room.height / rows), gap = px(paint, GUTTER * 2 / 3);
	if (panel->above || panel->below)
		paint_scroll_bar(paint, &room, rows * pitch);
	if (!is_split) {
		paint_column(paint, room, 0, count, pitch);
		return;
	}
	paint->across = across_from_focus(panel, head, head + half, count - foot);
	paint_column(paint, rect_cut(&room, DIR_UP, head * pitch), 0, head, pitch);
	struct rect columns = rect_cut(&room, DIR_UP, half * pitch);
	paint_column(paint, rect_column(columns, 0, 2, gap), head, head + half, pitch);
	paint_column(paint, rect_column(columns, 1, 2, gap), head + half, count - foot, pitch);
	paint_column(paint, room, count - foot, count, pitch);
}
