/* The forms of a view, and the parts that they are put together from. */
#pragma once

#include "paint.h"

/* In points. */
enum { GUTTER = 24, FOOTER_HEIGHT = 60, INVITATION_HEIGHT = 96 };

void paint_title(struct paint *paint);
void paint_page(struct paint *paint);
void paint_map(struct paint *paint);
void paint_stage(struct paint *paint);

/* As large as fits, in the middle of `room`. `shown` is how far its snake has come out, of UNIT. */
void paint_logo(struct paint *paint, struct rect room, int shown);

/* The owner's logo over their title, in the middle of `room`. */
struct look_layout {
	struct rect whole, logo, title;
	int title_size;
};

bool has_look(const struct view *view);
struct look_layout look_lay_out(const struct paint *paint, struct rect room);
void paint_look(struct paint *paint, const struct look_layout *layout);
/* The two side by side. Its room, if the view has a banner, comes off the top of paint->area. */
struct rect banner_take(struct paint *paint);
void paint_banner(struct paint *paint, struct rect place);

/* The view's board, if it fits. */
void paint_preview(struct paint *paint, struct rect room);

/* The ground of a menu, and what grows on it outside the `taken` places. */
void paint_lawn(struct paint *paint);
/* The hills behind the stage, in a world that has them. */
void paint_horizon(struct paint *paint);
void paint_scenery(struct paint *paint, const struct rect taken[], int count);

/* The panel's heading and lines. Painting takes their height off the top of `room`. */
int heading_height(const struct paint *paint, int width);
void paint_heading(struct paint *paint, struct rect *room);

/* The panel's items. They are squeezed to fit, and every one is always shown. */
int items_height(const struct paint *paint);
/* Whether, in one column of that height, they would be too small to touch. */
bool items_are_cramped(const struct paint *paint, int height);
void paint_items(struct paint *paint, struct rect room);
/* Side by side. Each can be touched as far down as `reach`. */
void paint_items_across(struct paint *paint, struct rect row, int reach);
void paint_minor_items(struct paint *paint, struct rect row);

/* With the panel's items under it. */
int document_height(const struct paint *paint);
void paint_document(struct paint *paint, struct rect room);

int emblem_width(struct view_emblem emblem, int height);
/* As large as fits, in the middle of `room`. It pops up at `since`; with 0 it is simply there. */
void paint_emblem(struct paint *paint, struct rect room, struct view_emblem emblem, nanos since);

struct clearance;

/* Over the stage. False, with nothing painted, if it would hide what must be seen. */
bool paint_panel(struct paint *paint, const struct clearance *clearance);
bool paint_countdown(struct paint *paint, const struct clearance *clearance);
/* Either of those in the place of the scores instead. It takes its height off a column. */
void paint_panel_in_column(struct paint *paint, struct rect *column);
void paint_panel_in_row(struct paint *paint, struct rect row);

/* The stage's cards: the seats, then the figures. */
int card_count(const struct view *view);
void paint_card(struct paint *paint, struct rect place, int index);
/* All of them on one line, with the caption if there is room. */
void paint_strip(struct paint *paint, struct rect strip);
void paint_caption(struct paint *paint, struct rect place, struct type type);
void paint_seat(struct paint *paint, struct rect place, int position);
void paint_strip_seat(struct paint *paint, struct rect room, int position);
void paint_podium(struct paint *paint, struct rect room);
/* A seat's snake, and its points after their sign; each in the middle of `room`. */
void paint_swatch(struct paint *paint, struct rect room, int index, bool faded);
void paint_points(struct paint *paint, struct rect room, int points, colour ink);

int hint_count(const struct view *view);
/* Side by side, as many as fit. Returns the place that they took. */
struct rect paint_hints(struct paint *paint, struct rect place);
void paint_hints_stacked(struct paint *paint, struct rect place);
void paint_invitation(struct paint *paint, struct rect place);
void paint_pause_button(struct paint *paint, struct rect place);
void paint_confetti(struct paint *paint);
void paint_test_picture(struct paint *paint);
bool notice_overlaps(const struct paint *paint, struct rect place);
void paint_notice(struct paint *paint);
void paint_pointer(struct paint *paint);

static inline bool rect_is_wide(struct rect rect)
{
	return rect.width * 10 > rect.height * 11;
}
