/* FORM_STAGE: the board as large as it goes, and its scores in whatever room is left over. */
#include "camera.h"
#include "clearance.h"
#include "parts.h"
#include "stage_layout.h"

/* In points. */
enum {
	CARD_HEIGHT = 210,
	CAPTION_TEXT = 32,
	TAG_TEXT = 24,
	PAUSE_SIDE = 110,
	HINTED_HEIGHT_MIN = 780, /* below this a panel needs all its room for buttons */
};

static struct type caption_type(const struct paint *paint, enum align align)
{
	return (struct type){px(paint, CAPTION_TEXT), paint->palette->text, align};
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
	paint_stack(paint, &right, split, count);
	struct type type = caption_type(paint, ALIGN_CENTRE);
	type.size = paragraph_size(paint, left.width, view->caption, type.size);
	int height = paragraph_height(paint, left.width, view->caption, type.size,
				      both || docked ? 3 : 2);
	paint_paragraph(paint, rect_cut(&left, DIR_UP, height), view->caption, type);
	paint->has_shown_caption = true;
	if (view->pause_button)
		paint_pause_button(
			paint, rect_cut(both ? &right : &left, DIR_DOWN, px(paint, PAUSE_SIDE)));
	else if (both)
		paint_logo(paint, rect_cut(&right, DIR_DOWN, px(paint, PAUSE_SIDE)), UNIT);
	paint_hints_stacked(paint, left);
}

static void paint_bar(struct paint *paint, struct rect bar, bool docked)
{
	const struct view *view = paint->view;
	int gap = px(paint, STAGE_EDGE), count = card_count(view),
	    height = px(paint, CAPTION_HEIGHT);
	bool has_room_above = bar.y - height >= paint->area.y + gap;
	if (has_room_above)
		paint_caption(paint, (struct rect){bar.x, bar.y - height, bar.width, height},
			      caption_type(paint, ALIGN_CENTRE));
	if (docked) {
		paint_panel_in_row(paint, bar);
		return;
	}
	if (view->pause_button) {
		paint_pause_button(paint, rect_cut(&bar, DIR_RIGHT, px(paint, PAUSE_SIDE)));
		rect_cut(&bar, DIR_RIGHT, gap);
	}
	if (!has_room_above && bar.width >= (count + 1) * px(paint, 290))
		paint_caption(paint,
			      rect_inset(rect_cut(&bar, DIR_LEFT, bar.width / (count + 1)), gap, 0),
			      caption_type(paint, ALIGN_LEFT));
	for (int i = 0; i < count; i++)
		paint_card(paint, rect_column(bar, i, count, gap), i);
}

/* `docked`: the panel or the countdown takes their place. */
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

/* Where the scores have left it no room. Like a notice, it keeps away from the head. */
static void paint_caption_tag(struct paint *paint, struct rect room)
{
	struct type type = {px(paint, TAG_TEXT), paint->palette->text, ALIGN_CENTRE};
	struct rect row = rect_cut(&room, paint->notice_is_low ? DIR_DOWN : DIR_UP, 2 * type.size);
	struct rect tag = rect_around(
		rect_centre(row),
		min_int(text_width(paint, paint->view->caption, type.size) + row.height, row.width),
		row.height);
	scene_box(paint->scene, tag, type.size * 2 / 3, paint->palette->button);
	paint_caption(paint, tag, type);
}

static bool has_panel(const struct view *view)
{
	return view->panel.heading[0] || view->panel.item_count;
}

/* Takes the room, if there is any, between the board and the bottom of the screen. */
static void paint_footer(struct paint *paint, const struct stage_layout *layout, bool with_hints)
{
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
	else if (with_hints && area.height >= height * 3 / 4)
		paint_hints(paint, rect_cut(&area, DIR_UP, height * 3 / 2));
}

/* False if there is something to show and no place for it. */
static bool paint_over_board(struct paint *paint, const struct board *board, struct rect room)
{
	const struct view *view = paint->view;
	if (!has_panel(view) && !view->countdown[0])
		return true;
	struct clearance clearance;
	if (!has_panel(view)) /* the countdown belongs to the board */
		room = rect_intersection(room, board_floor(board));
	clearance_find(&clearance, paint, board,
		       rect_inset(room, px(paint, GUTTER), px(paint, GUTTER)));
	return (has_panel(view) ? paint_panel : paint_countdown)(paint, &clearance);
}

void paint_stage(struct paint *paint)
{
	const struct view *view = paint->view;
	struct rect area = paint->area;
	rect_cut(&area, DIR_DOWN, view->invitation[0] ? px(paint, INVITATION_HEIGHT) : 0);
	struct stage_layout layout = stage_layout_whole(paint, area);
	struct board at_rest = layout.board;
	bool is_followed = camera_is_wanted(paint, layout.board.cell);
	if (is_followed) {
		layout = stage_layout_window(paint, area);
		layout.board = camera_follow(paint, layout.room, &at_rest);
	} else {
		paint_horizon(paint);
	}
	paint_board(paint, &layout.board);
	if (is_followed)
		paint_guides(paint, &layout.board);
	paint->notice_is_low =
		board_head(&at_rest, &view->board.game->snakes[0]).y < area.y + area.height * 3 / 5;
	bool has_row = layout.form == SCORES_BAR || layout.form == SCORES_STRIP;
	paint->hints_in_panel = layout.form == SCORES_BAR &&
				area.height >= px(paint, HINTED_HEIGHT_MIN + 2 * STAGE_EDGE);
	if (!is_followed)
		paint_footer(paint, &layout, has_row && !has_panel(view));
	bool docked = view->board.starting && !paint_over_board(paint, &at_rest, layout.room);
	paint_scores(paint, &layout, docked);
	if (view->caption_is_vital && !paint->has_shown_caption)
		paint_caption_tag(paint, layout.room);
	if (view->board.won_at)
		paint_confetti(paint);
	if (!view->board.starting)
		paint_over_board(paint, &at_rest, layout.room);
}
