#include "paint.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Text is shrunk this far, but never below a size that can be read; then it takes two lines if
 * there is room, and is narrowed by up to a quarter; and only then is it cut. */
enum { SHRUNK_PERCENT = 62, TEXT_SIZE_MIN = 6, CJK_SIZE_MIN = 8, LINE_SIZE = 512 };

static const char ellipsis[] = "…";

int paint_phase(struct paint *paint, nanos start, int milliseconds)
{
	nanos now = paint->view->now, length = milliseconds * MILLISECOND;
	if (now - length >= start)
		return UNIT;
	paint->changes_at = earlier(paint->changes_at, later(start, now));
	return now <= start ? 0 : (int)((now - start) * UNIT / length);
}

static int readable_size(const char *text, int size)
{
	return max_int(size, text_has_cjk(text) ? CJK_SIZE_MIN : TEXT_SIZE_MIN);
}

int text_width(const struct paint *paint, const char *text, int size)
{
	return scene_text_width(paint->scene, text, readable_size(text, size));
}

/* Copies as many whole characters as fit in `width`, and returns how many bytes they are. */
static size_t text_prefix(const struct paint *paint, char line[LINE_SIZE], const char *text,
			  int size, int width)
{
	size_t fits = 0, too_long = strnlen(text, LINE_SIZE - sizeof(ellipsis)) + 1;
	for (size_t length = too_long - 1; fits + 1 < too_long; length = (fits + too_long) / 2) {
		text_copy(line, length + 1, text);
		if (scene_text_width(paint->scene, line, size) <= width)
			fits = length;
		else
			too_long = length;
	}
	text_copy(line, fits + 1, text);
	return strlen(line);
}

static int narrowest(int size)
{
	return size - size / 4;
}

static void paint_line(struct paint *paint, struct rect box, const char *text, struct type type)
{
	if (!*text || rect_is_empty(box))
		return;
	const struct scene *scene = paint->scene;
	char cut[LINE_SIZE];
	int size = min_int(readable_size(text, type.size), box.height * 3 / 4);
	int width = scene_text_width(scene, text, size), across = size;
	if (width > box.width) {
		int smallest = min_int(size, readable_size(text, size * SHRUNK_PERCENT / 100));
		across = max_int(size * box.width / (width + 1), narrowest(smallest));
		size = max_int(across, smallest);
		width = scene_text_width(scene, text, across);
	}
	if (width > box.width) {
		int room = box.width - scene_text_width(scene, ellipsis, across);
		if (room < 0)
			return;
		memcpy(cut + text_prefix(paint, cut, text, across, room), ellipsis,
		       sizeof(ellipsis));
		text = cut;
		width = scene_text_width(scene, text, across);
	}
	struct point start = {box.x + (box.width - width) * (int)type.align / 2,
			      box.y + (box.height + size) / 2};
	scene_narrow_text(paint->scene, start, text, size, across, type.ink);
}

/* Ends `line`, a copy of the start of `text`, after `length` bytes, and returns the rest. The break
 * does the work of a dot that parts two phrases there. */
static const char *break_line(char *line, const char *text, size_t length)
{
	static const char dot[] = " · ";
	size_t before_space = strlen(dot) - 1;
	if (length >= before_space && !strncmp(text + length - before_space, dot, strlen(dot)))
		length -= before_space;
	line[length] = '\0';
	text += length;
	return text + (strncmp(text, dot, strlen(dot)) != 0 ? strspn(text, " ") : strlen(dot));
}

/* Where two lines would be the most even; 0 if it is one word. */
static size_t middle_break(const char *text)
{
	size_t length = strlen(text), best = 0;
	for (size_t at = text_break_after(text, 0); at < length; at = text_break_after(text, at))
		if (abs((int)(2 * at - length)) < abs((int)(2 * best - length)))
			best = at;
	return best;
}

void paint_label(struct paint *paint, struct rect box, const char *text, struct type type)
{
	int smallest = readable_size(text, type.size * SHRUNK_PERCENT / 100);
	int size = min_int(readable_size(text, type.size), box.height * 3 / 10);
	/* Without spaces to go by, a break may fall inside a word, so narrowing comes first. */
	int least = scene_text_width(paint->scene, text,
				     text_has_cjk(text) ? narrowest(smallest) : smallest);
	size_t split = size >= smallest && least > box.width ? middle_break(text) : 0;
	if (split) {
		char first[LINE_SIZE];
		TEXT_SET(first, "%.*s", (int)split, text);
		text = break_line(first, text, strlen(first));
		int widest = max_int(text_width(paint, first, size), text_width(paint, text, size));
		type.size = clamp_int(size * box.width / (widest + 1), smallest, size);
		box = rect_around(rect_centre(box), box.width, type.size * 10 / 3);
		paint_line(paint, rect_cut(&box, DIR_UP, box.height / 2), first, type);
	}
	paint_line(paint, box, text, type);
}

/* Takes the next line off `text`. */
static void line_take(const struct paint *paint, char line[LINE_SIZE], const char **text, int size,
		      int width)
{
	size_t length = text_break(*text, text_prefix(paint, line, *text, size, width));
	*text = break_line(line, *text, length);
}

static int line_height(int size)
{
	return size * 9 / 5;
}

int paragraph_height(const struct paint *paint, int width, const char *text, int size,
		     int lines_max)
{
	char line[LINE_SIZE];
	int lines = 0;
	size = readable_size(text, size);
	for (; *text && lines < lines_max; lines++)
		line_take(paint, line, &text, size, width);
	return lines * line_height(size);
}

bool paragraph_keeps_words(const struct paint *paint, int width, const char *text, int size)
{
	char word[LINE_SIZE];
	for (size_t length; (length = text_break_after(text, 0)); text += length) {
		TEXT_SET(word, "%.*s", (int)length, text);
		if (text_width(paint, word + strspn(word, " "), size) > width)
			return false;
	}
	return true;
}

int paragraph_size(const struct paint *paint, int width, const char *text, int size)
{
	int smallest = size * SHRUNK_PERCENT / 100;
	while (size > smallest && !paragraph_keeps_words(paint, width, text, size))
		size--;
	return size;
}

void paint_paragraph(struct paint *paint, struct rect box, const char *text, struct type type)
{
	char line[LINE_SIZE];
	type.size = readable_size(text, type.size);
	int height = line_height(type.size);
	while (box.height >= 2 * height && text_width(paint, text, type.size) > box.width) {
		line_take(paint, line, &text, type.size, box.width);
		paint_label(paint, rect_cut(&box, DIR_UP, height), line, type);
	}
	paint_label(paint, rect_cut(&box, DIR_UP, height), text, type);
}

int slab_radius(const struct paint *paint, struct rect place)
{
	return min_int(px(paint, 22), place.height * 3 / 10);
}

struct rect paint_slab(struct paint *paint, struct rect place, colour face)
{
	int radius = slab_radius(paint, place);
	int lip = min_int(px(paint, 6), max_int(place.height / 12, 1));
	struct rect rest = place;
	scene_box(paint->scene, rect_cut(&rest, DIR_DOWN, 2 * radius + lip), radius,
		  darker(paint->palette, face, 70));
	place.height -= lip;
	scene_box(paint->scene, place, radius, face);
	return place;
}

void paint_icon(struct paint *paint, struct rect place,
		void (*draw)(const struct canvas *canvas, const void *icon), struct icon icon)
{
	scene_sprite(paint->scene, place, SPRITE(draw, icon));
}

void paint_shape(struct paint *paint, struct rect place,
		 void (*trace)(const struct canvas *canvas, const void *value), int32_t value,
		 colour ink)
{
	scene_shape(paint->scene, place, SPRITE(trace, value), ink);
}
