#include "painting.h"

#include "text_faults.h"

#include "platform/fonts.h"

struct painting painting;

int painting_set_up(void **state)
{
	(void)state;
	painting = (struct painting){fonts_create(NEVER), scene_create(), painter_create(0)};
	scene_use_fonts(painting.scene, painting.fonts);
	return 0;
}

int painting_tear_down(void **state)
{
	(void)state;
	painter_destroy(painting.painter);
	scene_destroy(painting.scene);
	fonts_destroy(painting.fonts);
	return 0;
}

const char *painting_text_fault(const struct view *view, struct point size)
{
	struct view wanted = *view;
	/* A notice may take the place of a page's heading, so that is looked for without it. */
	if (view->notice[0] && view->form == FORM_PAGE) {
		struct view afterwards = *view;
		afterwards.notice[0] = wanted.panel.heading[0] = '\0';
		painter_draw(painting.painter, &afterwards, size, painting.scene);
		const char *fault = scene_text_fault(painting.scene, &afterwards);
		if (fault)
			return fault;
	}
	painter_draw(painting.painter, view, size, painting.scene);
	return scene_text_fault(painting.scene, &wanted);
}
