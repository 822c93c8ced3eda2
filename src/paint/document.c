/* A page of plain text on a card. */
#include "parts.h"

#include <string.h>

/* In points. */
enum { TEXT_SIZE_MAX = 36, PADDING = 14 };

void paint_document(struct paint *paint, struct rect *page)
{
	int items = min_int(items_height(paint), page->height * 3 / 10);
	struct rect room = rect_cut(page, DIR_UP, page->height - items);
	rect_cut(&room, DIR_DOWN, px(paint, PADDING));
	scene_box(paint->scene, room, px(paint, 2 * PADDING), paint->palette->card);
	room = rect_inset(room, px(paint, 2 * PADDING), px(paint, PADDING));
	int pitch = room.height / VIEW_DOCUMENT_ROWS;
	int size = min_int(px(paint, TEXT_SIZE_MAX), pitch * 4 / 5), widest = 1;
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
