#include "stage_layout.h"

#include "parts.h"

#include <string.h>

/* In points. */
enum {
	COLUMN_MIN = 230,
	COLUMN_MAX = 380,
	BAR_MIN = 84,
	BAR_MAX = 220,
	BAR_WIDTH_MIN = 1100,
	STRIP_MIN = 48,
	STRIP_MAX = 60,
	THIN_FRAME = 4,
};
enum { SMALL_SCREEN = 600 }; /* pixels along the shorter side */
/* In percent: what the cells must gain for a large screen to give up its cards, and the least that
 * they get of what the bare board would have. */
enum { WORTHWHILE_GAIN = 15, LEAST_SHARE = 85 };

static struct rect within_edge(const struct paint *paint, struct rect area)
{
	return rect_inset(area, px(paint, STAGE_EDGE), px(paint, STAGE_EDGE));
}

/* The strip of `area` on one side of `outline`. */
static struct rect column_beside(const struct paint *paint, struct rect area, struct rect outline,
				 enum direction side)
{
	int gap = px(paint, GUTTER), room = outline.x - area.x;
	int height = clamp_int(outline.height, area.height * 9 / 10, area.height);
	int width = min_int(room - gap, px(paint, COLUMN_MAX));
	gap = min_int(max_int(gap, (room - width) / 2), 2 * gap);
	return (struct rect){side == DIR_LEFT ? outline.x - gap - width : rect_right(outline) + gap,
			     rect_centre(area).y - height / 2, width, height};
}

/* A frame that was fitted thin takes what the cells have left over. It is cut off where that is
 * nothing. */
static void thicken_frame(const struct paint *paint, struct board *board, struct rect room)
{
	int spare = min_int(room.width - board->field.width, room.height - board->field.height);
	board->frame = clamp_int(spare / 2, px(paint, THIN_FRAME), px(paint, FRAME_POINTS));
}

/* The board may use `reach`, and the columns keep to `area`. */
static struct stage_layout with_columns(const struct paint *paint, struct rect area,
					struct rect reach, enum scores_form form, int frame)
{
	int width = px(paint, COLUMN_MIN + GUTTER);
	rect_cut(&reach, DIR_LEFT, area.x - reach.x + width);
	rect_cut(&reach, DIR_RIGHT, form == SCORES_TWO_COLUMNS ? width : 0);
	struct stage_layout layout = {form, board_fit(paint, reach, frame), .room = area};
	thicken_frame(paint, &layout.board, reach);
	int edge = rect_right(reach) - rect_right(area);
	int spare = max_int(reach.width - board_outline(&layout.board).width - 2 * edge, 0);
	if (form == SCORES_COLUMN) /* the column takes what it can, but not the far edge */
		layout.board.field.x += min_int(spare, px(paint, COLUMN_MAX - COLUMN_MIN)) / 2;
	struct rect outline = board_outline(&layout.board);
	layout.scores = column_beside(paint, area, outline, DIR_LEFT);
	rect_cut(&layout.room, DIR_LEFT, rect_right(layout.scores) - area.x);
	if (form == SCORES_TWO_COLUMNS) {
		layout.second_column = column_beside(paint, area, outline, DIR_RIGHT);
		rect_cut(&layout.room, DIR_RIGHT, rect_right(area) - layout.second_column.x);
	}
	return layout;
}

/* The board may use the width of `reach`. */
static struct stage_layout with_bar(const struct paint *paint, struct rect area, struct rect reach,
				    int frame)
{
	int gap = px(paint, STAGE_EDGE);
	struct rect room = {reach.x, area.y, reach.width, area.height};
	rect_cut(&room, DIR_UP, px(paint, BAR_MIN) + gap);
	struct board board = board_fit(paint, room, frame);
	thicken_frame(paint, &board, room);
	int spare = max_int(room.height - board_outline(&board).height, 0);
	int extra = min_int(spare, px(paint, BAR_MAX - BAR_MIN));
	/* On a tall screen it sits high, which leaves room for a panel beneath it. */
	board.field.y += extra / 2 - max_int(spare - extra - 2 * px(paint, CAPTION_HEIGHT), 0) / 3;

	struct rect outline = board_outline(&board);
	int height = px(paint, BAR_MIN) + extra;
	int width = min_int(max_int(outline.width, px(paint, BAR_WIDTH_MIN)), area.width);
	struct rect bar = {rect_centre(area).x - width / 2, outline.y - gap - height, width,
			   height};
	rect_cut(&area, DIR_UP, rect_bottom(bar) - area.y);
	return (struct stage_layout){SCORES_BAR, board, bar, .room = area};
}

static struct stage_layout strip_over(struct rect area, int height)
{
	struct rect strip = rect_cut(&area, DIR_UP, height);
	return (struct stage_layout){SCORES_STRIP, .scores = strip, .room = area};
}

static struct stage_layout with_strip(const struct paint *paint, struct rect area, int frame)
{
	struct board board = board_fit(paint, strip_over(area, px(paint, STRIP_MIN)).room, frame);
	int spare = area.height - board.field.height - 2 * px(paint, FRAME_POINTS);
	struct stage_layout layout =
		strip_over(area, clamp_int(spare, px(paint, STRIP_MIN), px(paint, STRIP_MAX)));
	layout.board = board_fit(paint, layout.room, frame);
	layout.board.window = layout.room;
	thicken_frame(paint, &layout.board, layout.room);
	return layout;
}

static struct stage_layout with_cards(const struct paint *paint, struct rect area)
{
	int frame = px(paint, FRAME_POINTS);
	struct stage_layout two = with_columns(paint, area, area, SCORES_TWO_COLUMNS, frame);
	struct stage_layout one = with_columns(paint, area, area, SCORES_COLUMN, frame);
	struct stage_layout bar = with_bar(paint, area, area, frame);
	/* Columns read better from afar, and are worth a slightly smaller board. */
	if (!rect_is_wide(area) || one.board.cell * 100 < bar.board.cell * 97)
		return bar;
	return two.board.cell == one.board.cell ? two : one;
}

/* With no room to spare round the board. */
static struct stage_layout tight(const struct paint *paint, struct rect area, int frame)
{
	struct stage_layout strip = with_strip(paint, area, frame);
	struct rect inner = within_edge(paint, area);
	struct stage_layout cards = rect_is_wide(area)
					    ? with_columns(paint, inner, area, SCORES_COLUMN, frame)
					    : with_bar(paint, inner, area, frame);
	return cards.board.cell >= strip.board.cell ? cards : strip;
}

static struct stage_layout best_layout(const struct paint *paint, struct rect area)
{
	struct stage_layout best = with_cards(paint, within_edge(paint, area));
	int gain = min_int(area.width, area.height) > SMALL_SCREEN ? WORTHWHILE_GAIN : 0;
	int bare = board_fit(paint, area, 0).cell;
	if (bare * 100 <= best.board.cell * (100 + gain))
		return best;
	struct stage_layout other = tight(paint, area, px(paint, THIN_FRAME));
	if (other.board.cell * 100 < bare * LEAST_SHARE)
		other = tight(paint, area, 0);
	return other.board.cell * 100 > best.board.cell * (100 + gain) ? other : best;
}

struct stage_layout stage_layout_whole(const struct paint *paint, struct rect area)
{
	struct known_layout *known = paint->known_layout;
	const struct board board = board_of(paint);
	const struct layout_facts facts = {area, board.window, board.size, board.turned,
					   paint->scale};
	if (memcmp(&facts, &known->facts, sizeof(facts)) != 0)
		*known = (struct known_layout){facts, best_layout(paint, area)};
	known->layout.board.view = board.view;
	known->layout.board.game = board.game;
	return known->layout;
}

struct stage_layout stage_layout_window(const struct paint *paint, struct rect area)
{
	return strip_over(area, px(paint, STRIP_MAX));
}
