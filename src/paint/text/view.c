#include "paint/text_view.h"

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "board.h"

enum { PANEL_WIDTH = 38 };

static const struct grid_cell plain = {' ', INK_WHITE, INK_BLACK, false};
static const struct grid_cell strong = {' ', INK_GREEN, INK_BLACK, true};
static const struct grid_cell focused = {' ', INK_BLACK, INK_GREEN, false};
static const struct grid_cell alert = {' ', INK_BLACK, INK_YELLOW, false};

static int text_length(const char *text)
{
	int length = 0;
	while (text_next(&text))
		length++;
	return length;
}

/* Returns the column after it. */
static int put_text(struct grid *grid, int x, int y, const char *text, struct grid_cell style)
{
	for (; (style.character = text_next(&text)); x++)
		grid_put(grid, x, y, style);
	return x;
}

static void put_centred(struct grid *grid, int y, const char *text, struct grid_cell style)
{
	put_text(grid, max_int((grid->columns - text_length(text)) / 2, 0), y, text, style);
}

static void fill(struct grid *grid, struct rect area, struct grid_cell style)
{
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			grid_put(grid, x, y, style);
}

static void draw_item(struct grid *grid, int y, const struct view_item *item, bool has_focus)
{
	struct grid_cell style = has_focus ? focused : item->marked ? strong : plain;
	int left = (grid->columns - PANEL_WIDTH) / 2 + 1, width = PANEL_WIDTH - 2;
	char value[VIEW_TEXT_SIZE + 8];
	fill(grid, (struct rect){left, y, width, 1}, style);
	if (item->style == STYLE_BUTTON) {
		put_centred(grid, y, item->label, style);
		return;
	}
	TEXT_SET(value, item->style == STYLE_SELECTOR ? " < %s >" : " %s", item->value);
	put_text(grid, left + 1, y, item->label, style);
	put_text(grid, left + width - 1 - text_length(value), y, value, style);
}

static int count_wheels(const struct view_panel *panel)
{
	int wheels = 0;
	while (wheels < panel->item_count && panel->items[wheels].style == STYLE_WHEEL)
		wheels++;
	return wheels;
}

/* Walks down the panel. Without a grid it only measures. */
struct cursor {
	struct grid *grid;
	int y;
};

static void add_line(struct cursor *cursor, const char *text, struct grid_cell style)
{
	if (cursor->grid && text[0])
		put_centred(cursor->grid, cursor->y, text, style);
	cursor->y += text[0] != '\0';
}

static void add_items(struct cursor *cursor, const struct view_panel *panel)
{
	int wheels = count_wheels(panel);
	for (int i = 0; cursor->grid && i < wheels; i++) {
		char text[VIEW_TEXT_SIZE + 2];
		TEXT_SET(text, " %s ", panel->items[i].value);
		put_text(cursor->grid, cursor->grid->columns / 2 + 4 * i - 2 * wheels, cursor->y,
			 text, i == panel->focus ? focused : strong);
	}
	cursor->y += wheels > 0;
	if (panel->above || panel->below)
		add_line(cursor, panel->above ? "↑" : " ", plain);
	for (int i = wheels; i < panel->item_count; i++, cursor->y++)
		if (cursor->grid)
			draw_item(cursor->grid, cursor->y, &panel->items[i], i == panel->focus);
	if (panel->above || panel->below)
		add_line(cursor, panel->below ? "↓" : " ", plain);
}

static struct grid_cell seat_style(int index)
{
	return (struct grid_cell){' ', text_board_snake_ink(index), INK_BLACK, true};
}

static void add_panel(struct cursor *cursor, const struct view *view)
{
	add_line(cursor, view->form == FORM_TITLE ? "k m s n a k e" : view->panel.heading, strong);
	add_line(cursor, view->countdown, strong);
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		add_line(cursor, view->panel.lines[i], plain);
	for (int i = 0; view->form == FORM_PAGE && i < view->seat_count; i++) {
		char text[64];
		TEXT_SET(text, "%-6s %14s", view->seats[i].name, view->seats[i].detail);
		add_line(cursor, text, view->seats[i].taken ? seat_style(i) : plain);
	}
	for (int i = 0; view->has_document && i < VIEW_DOCUMENT_ROWS; i++, cursor->y++)
		if (cursor->grid)
			put_text(cursor->grid,
				 max_int((cursor->grid->columns - VIEW_DOCUMENT_COLUMNS) / 2, 0),
				 cursor->y, view->document[i], plain);
	cursor->y += view->form != FORM_STAGE;
	add_items(cursor, &view->panel);
}

/* On the stage it goes to the end that is far from the first snake's head. */
static void draw_panel(struct grid *grid, const struct view *view)
{
	struct cursor cursor = {0};
	add_panel(&cursor, view);
	int height = cursor.y, top = max_int((grid->rows - height) / 2, 0);
	if (!height)
		return;
	if (view->form == FORM_STAGE) {
		const struct game *game = view->board.game;
		int head_row = level_point(&game->level, snake_head(&game->snakes[0])).y;
		top = head_row * 2 >= game->level.rules.height ? 1 : grid->rows - 1 - height;
	}
	fill(grid, (struct rect){(grid->columns - PANEL_WIDTH) / 2, top, PANEL_WIDTH, height},
	     plain);
	add_panel(&(struct cursor){grid, top}, view);
}

static void draw_header(struct grid *grid, const struct view *view)
{
	char text[80];
	int x = put_text(grid, 1, 0, view->caption, strong);
	for (int i = 0; i < VIEW_STATS_MAX && view->stats[i].label[0]; i++) {
		TEXT_SET(text, "   %s %s", view->stats[i].label, view->stats[i].value);
		x = put_text(grid, x, 0, text, plain);
	}
	for (int i = 0; i < view->seat_count; i++) {
		const struct view_seat *seat = &view->seats[i];
		TEXT_SET(text, "  %s: %s %.*s", seat->name, seat->detail, seat->wins, "***");
		x = put_text(grid, x, 0, text, seat_style(i));
	}
}

static void draw_footer(struct grid *grid, const struct view *view)
{
	char text[VIEW_TEXT_SIZE * 2];
	TEXT_SET(text, "%s", view->invitation);
	for (int i = 0; i < VIEW_HINTS_MAX && view->hints[i].control[0]; i++)
		TEXT_SET(text, "%s%s%s: %s", text, i ? "   " : "", view->hints[i].control,
			 view->hints[i].effect);
	put_centred(grid, grid->rows - 1, text, plain);
}

static void draw_notice(struct grid *grid, const char *text)
{
	int rows = (text_length(text) + grid->columns - 1) / grid->columns;
	fill(grid, (struct rect){0, grid->rows - rows, grid->columns, rows}, alert);
	for (int row = 0; row < rows; row++)
		put_text(grid, -row * grid->columns, grid->rows - rows + row, text, alert);
}

bool text_view_draw(const struct view *view, struct grid *grid)
{
	fill(grid, (struct rect){0, 0, grid->columns, grid->rows}, plain);
	if (view->form == FORM_STAGE) {
		struct rect area = {0, 1, grid->columns, grid->rows - 2};
		struct point need = text_board_least_size(&view->board.game->level);
		if (need.x > area.width || need.y > area.height) {
			char text[VIEW_NOTICE_SIZE];
			TEXT_SET(text,
				 _("This level needs a terminal of %dx%d. Enlarge it, or go back."),
				 need.x, need.y + 2);
			draw_panel(grid, view);
			draw_notice(grid, text);
			return false;
		}
		text_board_draw(grid, area, &view->board);
		draw_header(grid, view);
	}
	draw_panel(grid, view);
	draw_footer(grid, view);
	draw_notice(grid, view->notice);
	return true;
}
