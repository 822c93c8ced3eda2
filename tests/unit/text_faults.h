/* Finds text that a player could not read. Each call gives NULL, or says what is wrong. */
#pragma once

#include "base/grid.h"
#include "gfx/scene.h"
#include "view/view.h"

/* Text that is cut, left out, clipped, lies on other text or lacks a glyph. */
const char *scene_text_fault(const struct scene *scene, const struct view *view);
const char *grid_text_fault(const struct grid *grid, const struct view *view);

/* Every text of a view that is not empty. The first `vital` may never be left out. */
struct view_texts {
	int count, vital;
	const char *texts[64];
	bool has_full_buffer;
};

struct view_texts view_texts(const struct view *view);
