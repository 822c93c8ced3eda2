/* Turns a view into a display list. */
#pragma once

#include "gfx/renderer.h"
#include "view/view.h"

struct painter;

/* `margin` is the percentage of the picture to keep clear on each side. */
struct painter *painter_create(int margin);
void painter_set_margin(struct painter *painter, int margin);
void painter_destroy(struct painter *painter);

/* Replaces the scene with the view, at `size` pixels. Returns when the same view would next look
 * different: view->now while something moves, NEVER once all is still. */
nanos painter_draw(struct painter *painter, const struct view *view, struct point size,
		   struct scene *scene);

/* In the view last drawn: what is under a tap or the pointer, or the item in another column that a
 * direction leads to from the focus. */
struct view_target painter_target_of(const struct painter *painter, const struct action *action);
