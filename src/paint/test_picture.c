/* Marks the very edge of the picture, to set the margin by. */
#include "parts.h"

void paint_test_picture(struct paint *paint)
{
	int line = px(paint, 4), thick = px(paint, 18), arm = px(paint, 130);
	for (enum direction side = DIR_UP; side < DIR_NONE; side++) {
		struct rect area = paint->area;
		scene_box(paint->scene, rect_cut(&area, side, line), 0, paint->palette->muted);
	}
	for (enum direction side = DIR_UP; side < DIR_NONE; side++) {
		struct rect area = paint->area, edge = rect_cut(&area, side, thick);
		for (enum direction end = (side + 1) % 2; end < DIR_NONE; end += 2)
			scene_box(paint->scene, rect_cut(&edge, end, arm), 0,
				  paint->palette->accent);
	}
}
