/* The cards that show a figure. Each suits itself to the shape that it is given. */
#include "parts.h"

enum { STRIP_SLOT = 340, STRIP_CAPTION_MIN = 240 }; /* points */
enum { HEARTS_MAX = 4, PICTURED_LETTERS = 10 };

static struct type value_type(const struct paint *paint, const struct view_stat *stat, int size,
			      enum align align)
{
	const struct palette *palette = paint->palette;
	colour ink = stat->tone == STAT_URGENT	  ? palette->food
		     : stat->tone == STAT_GOOD	  ? star_colour(palette)
		     : stat == paint->view->stats ? palette->accent
						  : palette->text;
	return (struct type){size, ink, align};
}

/* A few hearts need no number, and more are one heart and the number. */
static void paint_value(struct paint *paint, struct rect room, const struct view_stat *stat,
			struct type type)
{
	struct view_emblem emblem = stat->emblem;
	bool is_all = emblem.kind == EMBLEM_HEARTS && emblem.count && emblem.count <= HEARTS_MAX;
	if (emblem.kind == EMBLEM_HEARTS && !is_all)
		emblem.count = 1;
	int height = min_int(room.height, type.size * (emblem.kind == EMBLEM_STARS ? 4 : 6) / 4);
	int picture =
		min_int(emblem_width(emblem, height), is_all ? room.width : room.width * 2 / 5);
	if (picture) {
		int words = is_all ? 0 : text_width(paint, stat->value, type.size) + type.size / 3;
		rect_cut(&room, DIR_LEFT, (room.width - picture - words) * (int)type.align / 2);
		struct rect place = rect_cut(&room, DIR_LEFT, picture);
		paint_emblem(paint, rect_around(rect_centre(place), picture, height), emblem, 0);
		rect_cut(&room, DIR_LEFT, type.size / 3);
		type.align = ALIGN_LEFT;
	}
	if (!is_all)
		paint_label(paint, room, stat->value, type);
}

/* The label and then the value. A picture says as much as the label, and may take its room. */
static void paint_in_line(struct paint *paint, struct rect room, const struct view_stat *stat,
			  struct type label, struct type value)
{
	int width = text_width(paint, stat->label, label.size);
	int spare = room.width - text_width(paint, stat->value, value.size) - label.size;
	/* By the room alone, so that the label does not come and go with the value. */
	if (!stat->emblem.kind || room.width >= width + PICTURED_LETTERS * value.size) {
		paint_label(paint,
			    rect_cut(&room, DIR_LEFT,
				     min_int(width, max_int(spare, room.width * 2 / 5))),
			    stat->label, label);
		rect_cut(&room, DIR_LEFT, label.size * 2 / 3);
	}
	paint_value(paint, room, stat, value);
}

static void paint_stat(struct paint *paint, struct rect place, const struct view_stat *stat)
{
	const struct palette *palette = paint->palette;
	struct rect room = paint_slab(paint, place, palette->card);
	if (room.height < px(paint, 100)) {
		int size = room.height * 3 / 10;
		paint_in_line(paint, rect_inset(room, size, 0), stat,
			      (struct type){size, palette->muted, ALIGN_LEFT},
			      value_type(paint, stat, room.height * 56 / 100, ALIGN_RIGHT));
		return;
	}
	room = rect_inset(room, px(paint, 14), room.height / 12);
	struct rect label = rect_cut(&room, DIR_UP, room.height * 3 / 10);
	paint_label(paint, label, stat->label,
		    (struct type){label.height / 2, palette->muted, ALIGN_CENTRE});
	bool has_stars = stat->emblem.kind == EMBLEM_STARS;
	if (has_stars)
		paint_emblem(paint, rect_cut(&room, DIR_DOWN, room.height * 2 / 5), stat->emblem,
			     0);
	struct type type = value_type(
		paint, stat, min_int(room.height * 2 / 3, room.width * 3 / 10), ALIGN_CENTRE);
	if (has_stars)
		paint_label(paint, room, stat->value, type);
	else
		paint_value(paint, room, stat, type);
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
		paint_stat(paint, place, &view->stats[index - view->seat_count]);
}

static void paint_strip_stat(struct paint *paint, struct rect room, int index)
{
	const struct view_stat *stat = &paint->view->stats[index];
	paint_in_line(paint, room, stat,
		      (struct type){room.height * 2 / 5, paint->palette->muted, ALIGN_LEFT},
		      value_type(paint, stat, room.height * 3 / 5, ALIGN_LEFT));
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
