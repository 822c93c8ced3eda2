/* What lies round the stage's board: the hills, the scores, the hints. It changes only now and
 * then, so the scene keeps it from frame to frame. */
#pragma once

#include "stage_layout.h"

/* What painting it found out, for the frames that repeat it. */
struct surround {
	bool has_shown_caption;
	struct rect pause_hotspot;
};

/* It is kept only if it is painted first. `docked`: the panel or the countdown takes the scores'
 * place. */
void paint_surround(struct paint *paint, const struct stage_layout *layout, bool docked);

static inline bool has_panel(const struct view *view)
{
	return view->panel.heading[0] || view->panel.item_count;
}
