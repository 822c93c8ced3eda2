/* The cards that show a figure. Each suits itself to the shape that it is given. */
#include "parts.h"

enum { STRIP_SLOT = 340, STRIP_CAPTION_MIN = 240 }; /* points */

static void paint_stat(struct paint *paint, struct rect place, const struct view_stat *stat,
		       bool chief)
{
	const struct palette *palette = paint->palette;
	struct rect room = paint_slab(paint, place, palette->card);
	colour ink = chief ? palette->accent : palette->text;
	if (room.height < px(paint, 100)) {
		int size = room.height * 3 / 10;
		room = rect_inset(room, size, 0);
		int width = min_int(text_width(paint, stat->label, size), room.width * 2 / 5);
		paint_label(paint, rect_cut(&room, DIR_LEFT, width), stat->label,
			    (struct type){size, palette->muted, ALIGN_LEFT});
		rect_cut(&room, DIR_LEFT, size / 2);
		paint_label(paint, room, stat->value,
			    (struct type){room.height * 56 / 100, ink, ALIGN_RIGHT});
		return;
	}
	room = rect_inset(room, px(paint, 14), room.height / 12);
	struct rect label = rect_cut(&room, DIR_UP, room.height * 3 / 10);
	paint_label(paint, label, stat->label,
		    (struct type){label.height / 2, palette->muted, ALIGN_CENTRE});
	paint_label(paint, room, stat->value,
		    (struct type){min_int(room.height * 2 / 3, room.width * 3 / 10), ink,
				  ALIGN_CENTRE});
}

int card_count(const struct view *view)
{
	int stats = 0;
	while (stats < VIEW_STATS_MAX && view->stats[stats].label[0])
		stats++;
	return view->seat_count + stats;
}

void paint_card(struct paint *paint, struct rect place, int index)
{
	const struct view *view = paint->view;
	if (index < view->seat_count)
		paint_seat(paint, place, index);
	else
		paint_stat(paint, place, &view->stats[index - view->seat_count], index == 0);
}

static void paint_strip_stat(struct paint *paint, struct rect room, int index)
{
	const struct palette *palette = paint->palette;
	const struct view_stat *stat = &paint->view->stats[index];
	struct type label = {room.height * 2 / 5, palette->muted, ALIGN_LEFT};
	struct type value = {room.height * 3 / 5, index ? palette->text : palette->accent,
			     ALIGN_LEFT};
	int spare = room.width - text_width(paint, stat->value, value.size) - label.size;
	int width =
		min_int(text_width(paint, stat->label, label.size), max_int(spare, room.width / 2));
	paint_label(paint, rect_cut(&room, DIR_LEFT, width), stat->label, label);
	rect_cut(&room, DIR_LEFT, label.size * 2 / 3);
	paint_label(paint, room, stat->value, value);
}

void paint_strip(struct paint *paint, struct rect strip)
{
	const struct view *view = paint->view;
	int count = card_count(view), gap = strip.height / 3;
	if (view->pause_button)
		paint_pause_button(paint, rect_cut(&strip, DIR_RIGHT, strip.height * 3 / 2));
	strip = rect_inset(strip, gap, 0);
	int spare = strip.width - count * px(paint, STRIP_SLOT);
	if (spare >= px(paint, STRIP_CAPTION_MIN))
		paint_label(
			paint, rect_cut(&strip, DIR_RIGHT, spare), view->caption,
			(struct type){strip.height * 2 / 5, paint->palette->muted, ALIGN_RIGHT});
	for (int i = 0; i < count; i++)
		(i < view->seat_count ? paint_strip_seat : paint_strip_stat)(
			paint, rect_column(strip, i, count, gap),
			i < view->seat_count ? i : i - view->seat_count);
}
