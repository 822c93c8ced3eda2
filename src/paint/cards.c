/* The cards that show a figure. Each suits itself to the shape that it is given. */
#include "parts.h"

#include <string.h>

enum { STRIP_SLOT = 340, STRIP_CAPTION_MIN = 240, STACKED_MIN = 70 }; /* points */
enum { HEARTS_MAX = 4 };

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

/* The label, if it has any ink, and then the value. */
static void paint_in_line(struct paint *paint, struct rect room, const struct view_stat *stat,
			  struct type label, struct type value)
{
	int width = text_width(paint, stat->label, label.size);
	int spare = room.width - text_width(paint, stat->value, value.size) - label.size;
	if (label.ink) {
		paint_label(
			paint,
			rect_cut(&room, DIR_LEFT, min_int(width, max_int(spare, room.width / 2))),
			stat->label, label);
		rect_cut(&room, DIR_LEFT, label.size * 2 / 3);
	}
	paint_value(paint, room, stat, value);
}

/* How many digits wide the value is or will be, so that its size holds from step to step. */
static int digit_count(const struct view_stat *stat)
{
	const char *slash = strchr(stat->value, '/');
	return slash ? 2 * (int)strlen(slash) - 2 : max_int((int)strlen(stat->value), 3);
}

static int line_width(const struct paint *paint, const struct view_stat *stat, int height,
		      bool has_label)
{
	int size = height * 3 / 5;
	return digit_count(stat) * size * 4 / 5 + (stat->emblem.kind ? 5 * size / 2 : 0) +
	       (has_label ? text_width(paint, stat->label, height * 2 / 5) + size / 2 : 0);
}

/* Where room is short, a picture or a value such as 1:30 must speak for itself. */
static bool needs_label(const struct view_stat *stat)
{
	return !stat->emblem.kind && !strpbrk(stat->value, ":/") && !strstr(stat->value, "×");
}

static bool keeps_label_in_line(const struct paint *paint, const struct view_stat *stat,
				struct rect room)
{
	return needs_label(stat) ||
	       line_width(paint, stat, room.height * 3 / 4, true) <= room.width;
}

/* Cards of one size look alike, so if one must put its label over its value, all do. */
static bool stacks_labels(const struct paint *paint, struct rect room)
{
	bool is_tight = false;
	for (int i = 0; i < card_count(paint->view) - paint->view->seat_count; i++)
		is_tight |= !keeps_label_in_line(paint, &paint->view->stats[i], room);
	return is_tight && room.height >= px(paint, STACKED_MIN);
}

static void paint_low_stat(struct paint *paint, struct rect room, const struct view_stat *stat)
{
	colour muted = paint->palette->muted;
	int size = room.height * 3 / 10, full = room.height * 56 / 100;
	int fitting = full * room.width / (line_width(paint, stat, room.height, false) + 1);
	if (stacks_labels(paint, room)) {
		room = rect_inset(room, size / 2, room.height / 24);
		struct rect label = rect_cut(&room, DIR_UP, room.height * 2 / 5);
		paint_label(paint, label, stat->label,
			    (struct type){label.height * 2 / 3, muted, ALIGN_CENTRE});
		paint_value(paint, room, stat,
			    value_type(paint, stat, min_int(room.height * 3 / 4, fitting),
				       ALIGN_CENTRE));
		return;
	}
	colour ink = keeps_label_in_line(paint, stat, room) ? muted : 0;
	paint_in_line(paint, rect_inset(room, size, 0), stat, (struct type){size, ink, ALIGN_LEFT},
		      value_type(paint, stat, min_int(full, fitting), ALIGN_RIGHT));
}

static void paint_stat(struct paint *paint, struct rect place, const struct view_stat *stat)
{
	const struct palette *palette = paint->palette;
	struct rect room = paint_slab(paint, place, palette->card);
	if (room.height < px(paint, 100)) {
		paint_low_stat(paint, room, stat);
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
		paint, stat,
		min_int(room.height * 2 / 3, room.width * 6 / 5 / max_int(digit_count(stat), 4)),
		ALIGN_CENTRE);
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

/* In equal parts if each fits one; else by need, and then with fewer labels. */
static void paint_strip_stats(struct paint *paint, struct rect strip, int count, int gap)
{
	const struct view_stat *stats = paint->view->stats;
	int widths[VIEW_STATS_MAX], total = 0, widest = 0, room = strip.width - (count - 1) * gap;
	for (int i = 0; i < count; i++)
		total += line_width(paint, &stats[i], strip.height, true);
	bool has_labels = total * 9 / 10 <= room;
	struct rect clip = scene_clip(paint->scene, strip);
	total = 0;
	for (int i = 0; i < count; i++) {
		total += widths[i] = line_width(paint, &stats[i], strip.height,
						has_labels || needs_label(&stats[i]));
		widest = max_int(widest, widths[i]);
	}
	for (int i = 0; i < count; i++) {
		int width = widest * count <= room ? room / count
						   : room * widths[i] / max_int(total, 1);
		colour ink = has_labels || needs_label(&stats[i]) ? paint->palette->muted : 0;
		paint_in_line(paint, rect_cut(&strip, DIR_LEFT, width), &stats[i],
			      (struct type){strip.height * 2 / 5, ink, ALIGN_LEFT},
			      value_type(paint, &stats[i], strip.height * 3 / 5, ALIGN_LEFT));
		rect_cut(&strip, DIR_LEFT, gap);
	}
	scene_unclip(paint->scene, clip);
}

void paint_caption(struct paint *paint, struct rect place, struct type type)
{
	paint_label(paint, place, paint->view->caption, type);
	paint->has_shown_caption = true;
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
		paint_caption(
			paint, rect_cut(&strip, DIR_RIGHT, spare),
			(struct type){strip.height * 2 / 5, paint->palette->muted, ALIGN_RIGHT});
	for (int i = 0; i < view->seat_count; i++)
		paint_strip_seat(paint, rect_column(strip, i, count, gap), i);
	rect_cut(&strip, DIR_LEFT, (strip.width + gap) * view->seat_count / max_int(count, 1));
	paint_strip_stats(paint, strip, count - view->seat_count, gap);
}
