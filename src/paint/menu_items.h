/* One item of the panel. menu_layout.c says where each goes. */
#pragma once

#include "paint.h"

/* The title's first button is the way to a game, and twice as tall as the others. */
static inline bool item_is_leading(const struct paint *paint, int index)
{
	return paint->view->form == FORM_TITLE && !index;
}

static inline bool item_is_key(const struct view_item *item)
{
	return item->emblem.kind == EMBLEM_ARROW;
}

static inline bool item_has_picture(const struct view_item *item)
{
	return item->style == STYLE_BUTTON && item->emblem.kind && !item_is_key(item);
}

int item_width_wanted(const struct paint *paint, int index);
/* `cell` includes half of each gap, so that a touch between two items finds one of them. */
void paint_item(struct paint *paint, int index, struct rect cell, int gap);
void paint_spare_place(struct paint *paint, struct rect cell, int gap);
