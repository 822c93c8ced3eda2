/* FORM_STAGE: the board as large as it goes, and its scores in whatever room is left over. */
#include "camera.h"
#include "clearance.h"
#include "parts.h"
#include "surround.h"

/* In points. Below that height a panel needs all its room for buttons. */
enum { TAG_TEXT = 24, HINTED_HEIGHT_MIN = 780 };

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

/* Nothing may cover a game that is about to start, so its panel may have to leave the board. */
static bool must_dock(struct paint *paint, const struct board *board, struct rect room)
{
	if (!paint->view->board.starting)
		return false;
	struct rect clip = scene_clip(paint->scene, (struct rect){0}); /* only to try it */
	bool fits = paint_over_board(paint, board, room);
	scene_unclip(paint->scene, clip);
	return !fits;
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
	}
	paint->notice_is_low =
		board_head(&at_rest, &view->board.game->snakes[0]).y < area.y + area.height * 3 / 5;
	paint->hints_in_panel = layout.form == SCORES_BAR &&
				area.height >= px(paint, HINTED_HEIGHT_MIN + 2 * STAGE_EDGE);
	bool docked = must_dock(paint, &at_rest, layout.room);
	paint_surround(paint, &layout, docked);
	paint_board(paint, &layout.board);
	if (is_followed)
		paint_guides(paint, &layout.board);
	if (view->caption_is_vital && !paint->has_shown_caption)
		paint_caption_tag(paint, layout.room);
	if (view->board.won_at) { /* not over the scores */
		struct rect clip = scene_clip(paint->scene, layout.room);
		paint_confetti(paint);
		scene_unclip(paint->scene, clip);
	}
	if (!docked)
		paint_over_board(paint, &at_rest, layout.room);
}
