/* Small things that any form may carry. */
#include "clearance.h"
#include "parts.h"

/* In points. */
enum { HINT_TEXT = 19, NOTICE_TEXT = 25, NOTICE_WIDTH = 1200, NOTICE_LINES = 6 };
enum { COUNTDOWN_SIDE = 260, COUNTDOWN_ZOOM_MIN = 50 };

int hint_count(const struct view *view)
{
	int count = 0;
	while (count < VIEW_HINTS_MAX && view->hints[count].control[0])
		count++;
	return count;
}

static int hint_size(const struct paint *paint)
{
	return max_int(px(paint, HINT_TEXT), 7);
}

static int keycap_width(const struct paint *paint, const struct view_hint *hint)
{
	return text_width(paint, hint->control, hint_size(paint)) + hint_size(paint) * 3 / 2;
}

static int hint_width(const struct paint *paint, const struct view_hint *hint)
{
	return keycap_width(paint, hint) + text_width(paint, hint->effect, hint_size(paint)) +
	       hint_size(paint) * 3 / 2;
}

static void paint_hint(struct paint *paint, struct rect place, const struct view_hint *hint)
{
	const struct palette *palette = paint->palette;
	struct type type = {hint_size(paint), palette->text, ALIGN_CENTRE};
	place = rect_around(rect_centre(place), place.width,
			    min_int(place.height, type.size * 9 / 4));
	scene_box(paint->scene, place, type.size * 2 / 3,
		  colour_mix(palette->card, palette->button, 70));
	struct rect key =
		rect_cut(&place, DIR_LEFT, min_int(keycap_width(paint, hint), place.width * 2 / 3));
	scene_box(paint->scene, key, type.size * 2 / 3, palette->button);
	paint_label(paint, key, hint->control, type);
	type.ink = palette->muted;
	paint_label(paint, place, hint->effect, type);
}

struct rect paint_hints(struct paint *paint, struct rect place)
{
	const struct view_hint *hints = paint->view->hints;
	int gap = hint_size(paint), width = -gap, count = 0;
	while (count < hint_count(paint->view) &&
	       width + gap + hint_width(paint, &hints[count]) <= place.width)
		width += gap + hint_width(paint, &hints[count++]);
	place = rect_around(rect_centre(place), width, place.height);
	struct rect rest = place;
	for (int i = 0; i < count; i++) {
		paint_hint(paint, rect_cut(&rest, DIR_LEFT, hint_width(paint, &hints[i])),
			   &hints[i]);
		rect_cut(&rest, DIR_LEFT, gap);
	}
	return place;
}

void paint_hints_stacked(struct paint *paint, struct rect place)
{
	int pitch = hint_size(paint) * 11 / 4;
	for (int i = min_int(hint_count(paint->view), place.height / pitch) - 1; i >= 0; i--) {
		const struct view_hint *hint = &paint->view->hints[i];
		struct rect row = rect_cut(&place, DIR_DOWN, pitch);
		paint_hint(paint, rect_cut(&row, DIR_LEFT, hint_width(paint, hint)), hint);
	}
}

void paint_invitation(struct paint *paint, struct rect place)
{
	const char *text = paint->view->invitation;
	struct type type = {px(paint, 34), paint->palette->on_accent, ALIGN_CENTRE};
	int width = min_int(text_width(paint, text, type.size) + 2 * type.size, place.width);
	int lines = max_int((place.height - type.size) / (type.size * 9 / 5), 1);
	int height = paragraph_height(paint, width - type.size, text, type.size, lines);
	struct rect slab = rect_around(rect_centre(place), width, height + type.size * 3 / 4);
	/* Against burn-in it takes five places in turn, as far apart as there is room for. */
	int turn = wrap_int(paint->view->shift * 2 + 2, 5) - 2;
	slab = rect_moved(slab, turn * (place.width - width) / 4,
			  turn * max_int(place.height - slab.height, 0) / 4);
	struct rect face = paint_slab(paint, slab, paint->palette->accent);
	paint_paragraph(paint, rect_around(rect_centre(face), width - type.size, height), text,
			type);
}

void paint_pause_button(struct paint *paint, struct rect place)
{
	struct rect face = paint_slab(paint, place, paint->palette->button);
	int side = min_int(face.width, face.height) * 2 / 5;
	paint->pause_hotspot =
		rect_inset(place, -side, -side); /* a near miss should not be a dash */
	for (int i = 0; i < 2; i++)
		scene_box(paint->scene,
			  rect_column(rect_around(rect_centre(face), side, side), i, 2, side / 4),
			  side / 8, paint->palette->text);
}

static struct point countdown_size(const struct paint *paint)
{
	return (struct point){px(paint, COUNTDOWN_SIDE), px(paint, COUNTDOWN_SIDE)};
}

bool paint_countdown(struct paint *paint, const struct clearance *clearance)
{
	const struct palette *palette = paint->palette;
	struct rect place =
		clearance_place(clearance, paint, countdown_size, COUNTDOWN_ZOOM_MIN).card;
	int side = place.width;
	if (!side)
		return false;
	paint_shape(paint, place, trace_ring, UNIT * 49 / 100, colour_fade(palette->card, 170));
	paint_shape(paint, place, trace_ring, UNIT / 28, palette->accent);
	paint_label(paint, rect_inset(place, side / 8, 0), paint->view->countdown,
		    (struct type){side / 2, palette->text, ALIGN_CENTRE});
	return true;
}

static struct rect notice_words(const struct paint *paint)
{
	const char *text = paint->view->notice;
	int size = px(paint, NOTICE_TEXT), padding = px(paint, GUTTER);
	int width = min_int(min_int(text_width(paint, text, size), px(paint, NOTICE_WIDTH)),
			    paint->area.width - 4 * padding);
	int height = paragraph_height(paint, width, text, size, NOTICE_LINES);
	struct rect words = {rect_centre(paint->area).x - width / 2,
			     rect_bottom(paint->area) - height - padding * 3 / 2, width, height};
	if (!paint->notice_is_low) /* over a menu's heading, and not over its buttons */
		words.y = paint->area.y + padding * 3 / 2;
	return words;
}

bool notice_overlaps(const struct paint *paint, struct rect place)
{
	return paint->view->notice[0] && rect_overlaps(notice_words(paint), place);
}

void paint_notice(struct paint *paint)
{
	struct type type = {px(paint, NOTICE_TEXT), paint->palette->backdrop, ALIGN_CENTRE};
	struct rect words = notice_words(paint);
	int padding = px(paint, GUTTER);
	scene_box(paint->scene, rect_inset(words, -padding, -padding / 2), padding,
		  paint->palette->text);
	paint_paragraph(paint, words, paint->view->notice, type);
}

void paint_pointer(struct paint *paint)
{
	struct point tip = paint->view->pointer;
	int side = px(paint, 44);
	paint_icon(paint, (struct rect){tip.x, tip.y, side, side}, draw_pointer,
		   (struct icon){paint->palette->light, paint->palette->shade, 0});
}
