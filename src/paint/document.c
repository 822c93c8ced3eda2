/* A page of plain text on a card. */
#include "parts.h"

#include <string.h>

/* In points. */
enum { TEXT_SIZE_MAX = 36, PITCH_MAX = 70, PADDING = 14, ITEMS_HEIGHT = 104 };

/* A wide screen needs its height for the text, so there the items stand side by side. */
static int foot_height(const struct paint *paint)
{
	return rect_is_wide(paint->area) ? px(paint, ITEMS_HEIGHT) : items_height(paint);
}

int document_height(const struct paint *paint)
{
	return px(paint, VIEW_DOCUMENT_ROWS * PITCH_MAX + 3 * PADDING) + foot_height(paint);
}

void paint_document(struct paint *paint, struct rect room)
{
	struct rect foot =
		rect_cut(&room, DIR_DOWN, min_int(foot_height(paint), room.height * 3 / 10));
	if (rect_is_wide(paint->area))
		paint_items_across(paint, foot, 0);
	else
		paint_items(paint, foot);
	rect_cut(&room, DIR_DOWN, px(paint, PADDING));
	scene_box(paint->scene, room, px(paint, 2 * PADDING), paint->palette->card);
	room = rect_inset(room, px(paint, 2 * PADDING), px(paint, PADDING));
	int pitch = room.height / VIEW_DOCUMENT_ROWS;
	int size = min_int(px(paint, TEXT_SIZE_MAX), pitch * 3 / 5), widest = 1;
	for (int i = 0; i < VIEW_DOCUMENT_ROWS; i++)
		widest = max_int(widest, text_width(paint, paint->view->document[i], size));
	size = min_int(size, size * room.width * 9 / 10 / widest); /* one size for every row */
	for (int i = 0; i < VIEW_DOCUMENT_ROWS; i++) {
		const char *text = paint->view->document[i];
		int indent = (int)strspn(text, " ");
		struct rect row = rect_cut(&room, DIR_UP, pitch);
		rect_cut(&row, DIR_LEFT, indent * size / 3);
		paint_label(paint, row, text + indent,
			    (struct type){size, paint->palette->text, ALIGN_LEFT});
	}
}
