/* FORM_STAGE: the board as large as it goes, and its cards in whatever room is left over. */
#include "board.h"
#include "parts.h"

/* In points. */
enum {
	EDGE = 14,
	COLUMN_MIN = 230,
	COLUMN_MAX = 380,
	CARD_HEIGHT = 210,
	BAR_MIN = 84,
	BAR_MAX = 220,
	CAPTION_TEXT = 32,
	CAPTION_HEIGHT = 76,
	PAUSE_SIDE = 110,
	HINTED_HEIGHT_MIN = 780, /* below this a panel needs all its room for buttons */
};

static int card_count(const struct view *view)
{
	int stats = 0;
	while (stats < VIEW_STATS_MAX && view->stats[stats].label[0])
		stats++;
	return view->seat_count + stats;
}

static void paint_card(struct paint *paint, struct rect place, int index)
{
	const struct view *view = paint->view;
	if (index < view->seat_count)
		paint_seat(paint, place, index);
	else
		paint_stat(paint, place, &view->stats[index - view->seat_count], index == 0);
}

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

/* The strip of `area` on one side of `outline`. */
static struct rect column_beside(const struct paint *paint, struct rect area, struct rect outline,
				 enum direction side)
{
	int gap = px(paint, GUTTER), room = outline.x - area.x;
	int height = max_int(outline.height, area.height * 9 / 10);
	int width = min_int(room - gap, px(paint, COLUMN_MAX));
	gap = min_int(max_int(gap, (room - width) / 2), 2 * gap);
	return (struct rect){side == DIR_LEFT ? outline.x - gap - width : rect_right(outline) + gap,
			     rect_centre(area).y - height / 2, width, height};
}

/* Returns the room between them. */
static struct rect paint_columns(struct paint *paint, struct rect area, struct rect outline,
				 bool both)
{
	const struct view *view = paint->view;
	struct rect left = column_beside(paint, area, outline, DIR_LEFT);
	struct rect right = column_beside(paint, area, outline, DIR_RIGHT);
	struct rect *last = both ? &right : &left;
	int count = card_count(view), split = both ? max_int(count / 2, min_int(count, 1)) : count;
	paint_stack(paint, &left, 0, split);
	paint_stack(paint, last, split, count);
	int height = paragraph_height(paint, left.width, view->caption, px(paint, CAPTION_TEXT),
				      both ? 3 : 1);
	paint_paragraph(paint, rect_cut(&left, DIR_UP, height), view->caption,
			caption_type(paint, ALIGN_CENTRE));
	if (view->pause_button)
		paint_pause_button(paint, rect_cut(last, DIR_DOWN, px(paint, PAUSE_SIDE)));
	else if (both)
		paint_logo(paint, rect_cut(&right, DIR_DOWN, px(paint, PAUSE_SIDE)), UNIT);
	paint_hints_stacked(paint, left);
	rect_cut(&area, DIR_LEFT, rect_right(left) - area.x);
	rect_cut(&area, DIR_RIGHT, both ? rect_right(area) - right.x : 0);
	return area;
}

/* Returns the room beneath it. */
static struct rect paint_bar(struct paint *paint, struct rect area, struct rect outline,
			     int bar_height)
{
	const struct view *view = paint->view;
	int gap = px(paint, EDGE), count = card_count(view);
	int width = min_int(max_int(outline.width, px(paint, 1100)), area.width);
	struct rect bar = {rect_centre(area).x - width / 2, outline.y - gap - bar_height, width,
			   bar_height};
	struct rect above = {bar.x, area.y, width, bar.y - area.y};
	if (view->pause_button) {
		paint_pause_button(paint, rect_cut(&bar, DIR_RIGHT, px(paint, PAUSE_SIDE)));
		rect_cut(&bar, DIR_RIGHT, gap);
	}
	if (above.height >= px(paint, CAPTION_HEIGHT))
		paint_label(paint, rect_cut(&above, DIR_DOWN, px(paint, CAPTION_HEIGHT)),
			    view->caption, caption_type(paint, ALIGN_CENTRE));
	else if (bar.width >= (count + 1) * px(paint, 290))
		paint_label(paint,
			    rect_inset(rect_cut(&bar, DIR_LEFT, bar.width / (count + 1)), gap, 0),
			    view->caption, caption_type(paint, ALIGN_LEFT));
	for (int i = 0; i < count; i++)
		paint_card(paint, rect_column(bar, i, count, gap), i);

	rect_cut(&area, DIR_UP, rect_bottom(bar) - area.y);
	return area;
}

static bool has_panel(const struct view *view)
{
	return view->panel.heading[0] || view->panel.item_count;
}

/* Takes the room, if there is any, between the board and the bottom of `area`. */
static void paint_footer(struct paint *paint, struct rect area, struct rect outline,
			 bool with_hints)
{
	int height = px(paint, FOOTER_HEIGHT);
	rect_cut(&area, DIR_UP, rect_bottom(outline) + px(paint, EDGE) - area.y);
	if (paint->view->invitation[0])
		paint_invitation(paint, rect_cut(&area, DIR_UP, 3 * px(paint, INVITATION_HEIGHT)));
	else if (with_hints && area.height >= height * 3 / 4)
		paint_hints(paint, rect_cut(&area, DIR_UP, height * 3 / 2));
}

static void keep_cell_clear(const struct paint *paint, const struct board *board,
			    struct panel_room *where, int cell)
{
	int reach = board->cell + px(paint, board->view->name_tags ? 72 : 40);
	where->keep_clear[where->keep_clear_count++] =
		rect_inset(board_cell(board, cell), -reach, -reach);
}

enum { RUN_UP = 8 }; /* cells */

/* The crashes that ended the game come first, then the living heads, then the first food. */
static void find_keep_clear(const struct paint *paint, const struct board *board,
			    struct panel_room *where)
{
	const struct game *game = board->game;
	for (int i = 0; i < game->snake_count; i++)
		if (game->snakes[i].crash && game->snakes[i].crash_step == game->step)
			keep_cell_clear(paint, board, where, snake_head(&game->snakes[i]));
	where->first_is_vital = where->keep_clear_count || !game->step;
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash)
			keep_cell_clear(paint, board, where, snake_head(&game->snakes[i]));
	if (game->step || game->snake_count > 1)
		return;
	/* The game starts the moment the card goes, so the way ahead must be in view too. */
	struct rect *head = &where->keep_clear[0];
	*head = rect_union(
		*head, board_nudge(board, *head, snake_heading(&game->snakes[0]), RUN_UP * UNIT));
	if (game->food_count)
		keep_cell_clear(paint, board, where, game->items[0].cell);
}

static struct board fit_with_columns(const struct paint *paint, struct rect area, int columns)
{
	int width = px(paint, COLUMN_MIN + GUTTER);
	struct rect room = area;
	rect_cut(&room, DIR_LEFT, width);
	rect_cut(&room, DIR_RIGHT, columns == 2 ? width : 0);
	struct board board = board_fit(paint, room);
	int spare = room.width - board_outline(paint, &board).width;
	if (columns == 1) /* the column takes what it can of the spare width */
		board.field.x += min_int(spare, px(paint, COLUMN_MAX - COLUMN_MIN)) / 2;
	return board;
}

static struct board fit_under_bar(const struct paint *paint, struct rect area, int *bar_height)
{
	int gap = px(paint, EDGE);

	rect_cut(&area, DIR_UP, px(paint, BAR_MIN) + gap);
	struct board board = board_fit(paint, area);
	int spare = max_int(area.height - board_outline(paint, &board).height, 0);
	int extra = min_int(spare, px(paint, BAR_MAX - BAR_MIN));
	*bar_height = px(paint, BAR_MIN) + extra;
	/* On a tall screen it sits high, which leaves room for a panel beneath it. */
	int lift = max_int(spare - extra - 2 * px(paint, CAPTION_HEIGHT), 0) / 3;
	board.field.y += extra / 2 - lift;
	return board;
}

void paint_stage(struct paint *paint)
{
	const struct view *view = paint->view;
	struct rect whole = rect_inset(paint->area, px(paint, EDGE), px(paint, EDGE)), area = whole;
	rect_cut(&area, DIR_DOWN, view->invitation[0] ? px(paint, INVITATION_HEIGHT) : 0);
	int bar_height;
	struct board two = fit_with_columns(paint, area, 2), one = fit_with_columns(paint, area, 1);
	struct board barred = fit_under_bar(paint, area, &bar_height);
	/* Columns read better from afar, and are worth a slightly smaller board. */
	bool columns = rect_is_wide(area) && one.cell * 100 >= barred.cell * 97;
	const struct board *board = !columns ? &barred : two.cell == one.cell ? &two : &one;

	struct rect outline = board_outline(paint, board);
	paint_board(paint, board);
	struct rect room = columns ? paint_columns(paint, area, outline, board == &two)
				   : paint_bar(paint, area, outline, bar_height);
	paint_footer(paint, whole, rect_union(outline, columns ? area : outline),
		     !columns && !has_panel(view));
	struct panel_room where = {rect_inset(room, px(paint, GUTTER), px(paint, GUTTER)), outline,
				   .has_hints =
					   !columns && area.height >= px(paint, HINTED_HEIGHT_MIN)};
	find_keep_clear(paint, board, &where);
	if (view->countdown[0])
		paint_countdown(paint, board->field, where.keep_clear[0]);
	if (view->board.won_at)
		paint_confetti(paint);
	if (has_panel(view))
		paint_panel(paint, &where);
}
