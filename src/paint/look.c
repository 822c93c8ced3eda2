/* The owner's logo and title. */
#include "parts.h"

#include <stdlib.h>

/* In points. */
enum { TITLE_SIZE = 120, CAPTION_SIZE = 64, BANNER_HEIGHT = 112, BANNER_TEXT = 48 };
/* A title shrinks this far rather than take a second line. */
enum { ONE_LINE_PERCENT = 65 };

bool has_look(const struct view *view)
{
	return view->look && (view->look->title[0] || view->look->logo.pixels);
}

static struct point logo_size(const struct paint *paint, struct rect room)
{
	const struct pixmap *logo = &paint->view->look->logo;
	if (!logo->pixels || rect_is_empty(room))
		return (struct point){0};
	return pixmap_fit(logo, (struct point){room.width, room.height});
}

/* Scaled only when its size changes. */
static void paint_owners_logo(struct paint *paint, struct rect place, struct pixmap *scaled)
{
	if (rect_is_empty(place))
		return;
	if (scaled->size.x != place.width || scaled->size.y != place.height) {
		free(scaled->pixels);
		*scaled = pixmap_scale(&paint->view->look->logo,
				       (struct point){place.width, place.height});
	}
	scene_pixmap(paint->scene, (struct point){place.x, place.y}, scaled);
}

/* The largest at which the whole title fits, with no word broken. */
static int title_size(const struct paint *paint, struct rect room, int size)
{
	const char *title = paint->view->look->title;
	int on_one_line = size * room.width / (text_width(paint, title, size) + 1);
	if (on_one_line >= size * ONE_LINE_PERCENT / 100)
		size = min_int(size, on_one_line);
	while (size > 1 &&
	       (paragraph_height(paint, room.width, title, size, LOOK_TITLE_SIZE) > room.height ||
		!paragraph_keeps_words(paint, room.width, title, size)))
		size -= 1 + size / 12;
	return size;
}

static int title_height(const struct paint *paint, int width, int size)
{
	return paragraph_height(paint, width, paint->view->look->title, size, LOOK_TITLE_SIZE);
}

struct look_layout look_lay_out(const struct paint *paint, struct rect room)
{
	bool has_logo = paint->view->look->logo.pixels;
	struct rect words = room;
	words.height /= has_logo ? 3 : 1;
	int size = title_size(paint, words, px(paint, has_logo ? CAPTION_SIZE : TITLE_SIZE));
	int height = min_int(title_height(paint, room.width, size), room.height);
	int gap = has_logo && height ? px(paint, GUTTER) : 0;
	struct point logo =
		logo_size(paint, (struct rect){0, 0, room.width, room.height - height - gap});
	struct look_layout layout = {.title_size = size};
	layout.whole =
		rect_around(rect_centre(room), height ? room.width : logo.x, logo.y + gap + height);
	layout.title = layout.whole;
	layout.logo =
		rect_around(rect_centre(rect_cut(&layout.title, DIR_UP, logo.y)), logo.x, logo.y);
	rect_cut(&layout.title, DIR_UP, gap);
	return layout;
}

void paint_look(struct paint *paint, const struct look_layout *layout)
{
	paint_owners_logo(paint, layout->logo, &paint->logos->on_title);
	paint_paragraph(paint, layout->title, paint->view->look->title,
			(struct type){layout->title_size, paint->palette->text, ALIGN_CENTRE});
}

struct rect banner_take(struct paint *paint)
{
	bool is_shown = paint->view->banner && has_look(paint->view);
	return rect_cut(&paint->area, DIR_UP, is_shown ? px(paint, BANNER_HEIGHT) : 0);
}

void paint_banner(struct paint *paint, struct rect place)
{
	if (rect_is_empty(place))
		return;
	const char *title = paint->view->look->title;
	scene_box(paint->scene, (struct rect){0, 0, paint->screen.width, rect_bottom(place)}, 0,
		  paint->palette->backdrop);
	struct rect room = rect_inset(place, px(paint, GUTTER), px(paint, GUTTER / 3)),
		    share = room;
	share.width /= title[0] ? 3 : 1;
	struct point logo = logo_size(paint, share);
	int gap = logo.x && title[0] ? px(paint, GUTTER) : 0;
	int size = title_size(paint, (struct rect){0, 0, room.width - logo.x - gap, place.height},
			      px(paint, BANNER_TEXT));
	int width = min_int(logo.x + gap + text_width(paint, title, size), room.width);
	room = rect_around(rect_centre(room), width, room.height);
	paint_owners_logo(
		paint, rect_around(rect_centre(rect_cut(&room, DIR_LEFT, logo.x)), logo.x, logo.y),
		&paint->logos->on_banner);
	rect_cut(&room, DIR_LEFT, gap);
	room = (struct rect){room.x, place.y, room.width, place.height};
	paint_paragraph(paint,
			rect_around(rect_centre(room), room.width,
				    min_int(title_height(paint, room.width, size), room.height)),
			title, (struct type){size, paint->palette->text, ALIGN_CENTRE});
}
