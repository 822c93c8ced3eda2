/* The three forms of a view, and the parts that they are put together from. */
#pragma once

#include "paint.h"

/* In points. */
enum { GUTTER = 24, FOOTER_HEIGHT = 60, INVITATION_HEIGHT = 96 };

void paint_title(struct paint *paint);
void paint_page(struct paint *paint);
void paint_stage(struct paint *paint);

/* As large as fits, in the middle of `room`. `shown` is how far its snake has come out, of UNIT. */
void paint_logo(struct paint *paint, struct rect room, int shown);

/* The ground of a menu, and what grows on it outside the `taken` places. */
void paint_lawn(struct paint *paint);
void paint_scenery(struct paint *paint, const struct rect taken[], int count);

/* The panel's heading and lines. Painting takes their height off the top of `room`. */
int heading_height(const struct paint *paint, int width);
void paint_heading(struct paint *paint, struct rect *room);

/* The panel's items. They are squeezed to fit, and every one is always shown. */
int items_height(const struct paint *paint);
/* Whether, in one column of that height, they would be too small to touch. */
bool items_are_cramped(const struct paint *paint, int height);
void paint_items(struct paint *paint, struct rect room);

/* Where the view's panel may lie over the stage. */
struct panel_room {
	struct rect room, board;
	struct rect keep_clear[SNAKES_MAX + 1]; /* to be left uncovered */
	int keep_clear_count;
	bool first_is_vital; /* worth shrinking the card for */
	bool has_hints;
};

void paint_panel(struct paint *paint, const struct panel_room *where);

void paint_stat(struct paint *paint, struct rect place, const struct view_stat *stat, bool chief);
void paint_seat(struct paint *paint, struct rect place, int index);

int hint_count(const struct view *view);
/* Side by side, as many as fit. Returns the place that they took. */
struct rect paint_hints(struct paint *paint, struct rect place);
void paint_hints_stacked(struct paint *paint, struct rect place);
void paint_invitation(struct paint *paint, struct rect place);
void paint_pause_button(struct paint *paint, struct rect place);
/* In the middle of `field`, unless that would hide `head`. */
void paint_countdown(struct paint *paint, struct rect field, struct rect head);
void paint_confetti(struct paint *paint);
void paint_notice(struct paint *paint);
void paint_pointer(struct paint *paint);

static inline bool rect_is_wide(struct rect rect)
{
	return rect.width * 10 > rect.height * 11;
}

/* Takes what the items can spare off the top of `page`. */
void paint_document(struct paint *paint, struct rect *page);
