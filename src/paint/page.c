/* FORM_PAGE: a heading, any seats, then the items with a preview of the board beside them. */
#include "board.h"
#include "parts.h"

/* In points. */
enum { PAGE_WIDTH_MAX = 1700, LIST_WIDTH_MAX = 900, TWO_COLUMNS_WIDTH_MAX = 1200 };
enum { SEAT_HEIGHT = 220, STANDING_HEIGHT = 340 };

/* In pixels. On a smaller screen, seats and a table of scores leave no room for a preview. */
enum { CROWDED_WIDTH = 400, TABLE_CROWDED_SIDE = 560 };

static void paint_seats(struct paint *paint, struct rect *room)
{
	int count = paint->view->seat_count, gap = px(paint, GUTTER * 2 / 3);
	int rows = rect_is_wide(paint->area) ? 1 : 2, across = (count + rows - 1) / rows;
	int height = paint->view->seating == SEATING_STANDINGS
			     ? min_int(rows * px(paint, STANDING_HEIGHT), room->height / 2)
			     : min_int(rows * px(paint, SEAT_HEIGHT), room->height * 3 / 10);
	struct rect block = rect_cut(room, DIR_UP, height);
	for (int i = 0; i < count; i++)
		paint_seat(paint,
			   rect_column(rect_row(block, i / across, rows, gap), i % across, across,
				       gap),
			   i);
	rect_cut(room, DIR_UP, gap);
}

void paint_preview(struct paint *paint, struct rect room)
{
	struct board board = board_fit(paint, room, px(paint, FRAME_POINTS));
	if (rect_covers(room, board_outline(&board)))
		paint_board(paint, &board);
}

/* Takes the preview's share out of `room`. */
static struct rect preview_room(const struct paint *paint, struct rect *room)
{
	int gap = px(paint, GUTTER * 3 / 2);
	if (rect_is_wide(paint->area)) {
		int percent = items_are_cramped(paint, room->height) ? 28 : 46;
		struct rect share = rect_cut(room, DIR_RIGHT, room->width * percent / 100);
		rect_cut(&share, DIR_LEFT, gap);
		return share;
	}
	struct rect share = rect_cut(
		room, DIR_UP,
		clamp_int(room->height - items_height(paint), room->height * 3 / 10, room->width));
	rect_cut(&share, DIR_DOWN, gap / 2);
	return share;
}

static void paint_podium_page(struct paint *paint, struct rect room)
{
	int gap = px(paint, GUTTER * 3 / 2);
	struct rect items =
		rect_is_wide(paint->area)
			? rect_cut(&room, DIR_RIGHT, room.width / 3)
			: rect_cut(&room, DIR_DOWN, min_int(items_height(paint), room.height / 2));
	rect_cut(&room, rect_is_wide(paint->area) ? DIR_RIGHT : DIR_DOWN, gap);
	paint_podium(paint, rect_inset(room, 0, max_int(room.height - room.width, gap) / 2));
	if (paint->view->board.won_at)
		paint_confetti(paint);
	rect_cut(&items, DIR_UP, max_int(items.height - items_height(paint), 0) / 2);
	paint_items(paint, items);
}

static int page_width(const struct paint *paint, struct rect room)
{
	if (paint->view->board.game || paint->view->has_document)
		return px(paint, PAGE_WIDTH_MAX);
	int height = room.height - heading_height(paint, room.width) - px(paint, FOOTER_HEIGHT);
	return px(paint, items_are_cramped(paint, height) ? TWO_COLUMNS_WIDTH_MAX : LIST_WIDTH_MAX);
}

static bool is_crowded(const struct paint *paint)
{
	if (paint->view->seat_count)
		return paint->area.width < CROWDED_WIDTH;
	return paint->view->panel.places &&
	       max_int(paint->area.width, paint->area.height) < TABLE_CROWDED_SIDE;
}

void paint_page(struct paint *paint)
{
	const struct view *view = paint->view;
	int gutter = px(paint, GUTTER);
	struct rect room = rect_inset(paint->area, gutter * 3 / 2, gutter / 2);
	room = rect_around(rect_centre(room), min_int(room.width, page_width(paint, room)),
			   room.height);
	paint_lawn(paint);
	struct rect footer = {0};
	if (view->invitation[0]) {
		footer = rect_cut(&room, DIR_DOWN, px(paint, INVITATION_HEIGHT));
		paint_invitation(paint, footer);
	} else if (hint_count(view) || view->seat_count) { /* where pads and fingers take turns */
		footer = paint_hints(paint, rect_cut(&room, DIR_DOWN, px(paint, FOOTER_HEIGHT)));
	}

	int spare = room.height - heading_height(paint, room.width) -
		    (view->has_document ? document_height(paint) : items_height(paint));
	if (!view->board.game && !view->seat_count) {
		room = rect_inset(room, 0, max_int(spare, 0) / 2);
		const struct rect taken[] = {room, footer};
		paint_scenery(paint, taken, COUNT_OF(taken));
	}
	paint_heading(paint, &room);
	if (view->seating == SEATING_PODIUM) {
		paint_podium_page(paint, room);
		return;
	}
	if (view->has_document) {
		paint_document(paint, room);
		return;
	}
	if (view->seat_count)
		paint_seats(paint, &room);
	if (view->board.game && !is_crowded(paint)) {
		paint_preview(paint, preview_room(paint, &room));
		if (rect_is_wide(paint->area))
			rect_cut(&room, DIR_UP, (room.height - items_height(paint)) / 2);
	}
	paint_items(paint, room);
}
