#include "surround.h"

#include "parts.h"

#include <string.h>

enum { CARD_HEIGHT = 210, CAPTION_TEXT = 32, PAUSE_SIDE = 110 }; /* points */

static struct type caption_type(const struct paint *paint, enum align align)
{
	return (struct type){px(paint, CAPTION_TEXT), paint->palette->text, align};
}

static bool heading_is_caption(const struct view *view)
{
	return !strcmp(view->panel.heading, view->caption);
}

/* Cards `first` up to `end`, taken off the top of `column`. */
static void paint_stack(struct paint *paint, struct rect *column, int first, int end)
{
	int gap = px(paint, GUTTER * 2 / 3);
	int height = min_int(min_int(px(paint, CARD_HEIGHT), column->width * 2 / 3),
			     column->height * 3 / 4 / max_int(end - first, 1) - gap);
	for (int i = first; i < end; i++) {
		paint_card(paint, rect_cut(column, DIR_UP, height), i);
		rect_cut(column, DIR_UP, gap);
	}
}

static void paint_columns(struct paint *paint, const struct stage_layout *layout, bool docked)
{
	const struct view *view = paint->view;
	bool both = layout->form == SCORES_TWO_COLUMNS;
	struct rect left = layout->scores, right = layout->second_column;
	int count = card_count(view), split = both ? max_int(count / 2, min_int(count, 1)) : count;
	if (docked)
		paint_panel_in_column(paint, &left);
	else
		paint_stack(paint, &left, 0, split);
	if (!docked || !view->seat_count) /* every player's card, or none */
		paint_stack(paint, &right, split, count);
	const char *caption = docked && heading_is_caption(view) ? "" : view->caption;
	struct type type = caption_type(paint, ALIGN_CENTRE);
	type.size = paragraph_size(paint, left.width, caption, type.size);
	int height =
		paragraph_height(paint, left.width, caption, type.size, both || docked ? 3 : 2);
	paint_paragraph(paint, rect_cut(&left, DIR_UP, height), caption, type);
	paint->has_shown_caption = true;
	if (view->pause_button)
		paint_pause_button(
			paint, rect_cut(both ? &right : &left, DIR_DOWN, px(paint, PAUSE_SIDE)));
	else if (both && !has_look(view))
		paint_logo(paint, rect_cut(&right, DIR_DOWN, px(paint, PAUSE_SIDE)), UNIT);
	paint_hints_stacked(paint, left);
}

static void paint_bar(struct paint *paint, struct rect bar, bool docked)
{
	const struct view *view = paint->view;
	int gap = px(paint, STAGE_EDGE), count = card_count(view),
	    height = px(paint, CAPTION_HEIGHT);
	bool has_room_above = bar.y - height >= paint->area.y + gap;
	if (has_room_above && !(docked && heading_is_caption(view)))
		paint_caption(paint, (struct rect){bar.x, bar.y - height, bar.width, height},
			      caption_type(paint, ALIGN_CENTRE));
	if (docked) {
		paint_panel_in_row(paint, bar);
		return;
	}
	if (view->pause_button) {
		int side = px(paint, PAUSE_SIDE);
		paint_pause_button(paint, rect_around(rect_centre(rect_cut(&bar, DIR_RIGHT, side)),
						      side, min_int(side, bar.height)));
		rect_cut(&bar, DIR_RIGHT, gap);
	}
	if (!has_room_above && bar.width >= (count + 1) * px(paint, 290))
		paint_caption(paint,
			      rect_inset(rect_cut(&bar, DIR_LEFT, bar.width / (count + 1)), gap, 0),
			      caption_type(paint, ALIGN_LEFT));
	for (int i = 0; i < count; i++)
		paint_card(paint, rect_column(bar, i, count, gap), i);
}

static void paint_scores(struct paint *paint, const struct stage_layout *layout, bool docked)
{
	if (layout->form == SCORES_BAR) {
		paint_bar(paint, layout->scores, docked);
	} else if (layout->form != SCORES_STRIP) {
		paint_columns(paint, layout, docked);
	} else {
		scene_box(paint->scene, layout->scores, 0, paint->palette->card);
		(docked ? paint_panel_in_row : paint_strip)(paint, layout->scores);
	}
}

/* Takes the room, if there is any, between the board and the bottom of the screen. */
static void paint_footer(struct paint *paint, const struct stage_layout *layout)
{
	bool has_row = layout->form == SCORES_BAR || layout->form == SCORES_STRIP;
	int height = px(paint, FOOTER_HEIGHT), edge = px(paint, STAGE_EDGE);
	struct rect area = rect_inset(paint->area, edge, edge);
	struct rect taken = rect_union(board_outline(&layout->board), layout->scores);
	rect_cut(&area, DIR_UP,
		 min_int(rect_bottom(taken) + edge - area.y,
			 area.height - (paint->view->invitation[0]
						? px(paint, INVITATION_HEIGHT) - edge
						: 0)));
	if (paint->view->invitation[0])
		paint_invitation(paint, rect_cut(&area, DIR_UP, 3 * px(paint, INVITATION_HEIGHT)));
	else if (has_row && !has_panel(paint->view) && area.height >= height * 3 / 4)
		paint_hints(paint, rect_cut(&area, DIR_UP, height * 3 / 2));
}

#define HASH_ADD(hash, object) hash_add_bytes(hash, &(object), sizeof(object))

/* Of all that decides how it looks, unless it is docked. */
static uint64_t surround_key(const struct paint *paint, const struct stage_layout *layout)
{
	const struct view *view = paint->view;
	bool is_followed = board_is_followed(&layout->board);
	const struct rect places[] = {paint->screen, paint->area, layout->scores,
				      layout->second_column,
				      is_followed ? layout->room : board_outline(&layout->board)};
	const int facts[] = {paint->scale,	paint->theme,
			     (int)layout->form, is_followed,
			     has_panel(view),	view->pause_button,
			     view->seat_count,	view->target,
			     view->shift,	(int)view->board.game->level.rules.teams,
			     has_look(view)};
	uint64_t key = HASH_ADD(HASH_ADD(0, places), facts);
	key = HASH_ADD(HASH_ADD(HASH_ADD(key, view->stats), view->seats), view->hints);
	return HASH_ADD(HASH_ADD(key, view->caption), view->invitation);
}

void paint_surround(struct paint *paint, const struct stage_layout *layout, bool docked)
{
	struct surround *last = paint->surround;
	uint64_t key = surround_key(paint, layout);
	if (!docked && scene_repeat_part(paint->scene, key)) {
		paint->has_shown_caption = last->has_shown_caption;
		paint->pause_hotspot = last->pause_hotspot;
		return;
	}
	if (!board_is_followed(&layout->board)) {
		paint_horizon(paint);
		paint_footer(paint, layout);
	}
	paint_scores(paint, layout, docked);
	*last = (struct surround){paint->has_shown_caption, paint->pause_hotspot};
	if (!docked)
		scene_keep_part(paint->scene, key);
}
