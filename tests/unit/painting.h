/* A painter and a scene with the machine's fonts, for a group of tests that need no pixels. */
#pragma once

#include "paint/painter.h"

struct painting {
	struct font_source *fonts;
	struct scene *scene;
	struct painter *painter;
};

extern struct painting painting;

int painting_set_up(void **state);
int painting_tear_down(void **state);

/* Paints the view, and gives its scene_text_fault(). */
const char *painting_text_fault(const struct view *view, struct point size);
