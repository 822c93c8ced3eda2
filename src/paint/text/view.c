#include "paint/text_view.h"

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "board.h"
#include "seats.h"
#include "view/medals.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { PANEL_WIDTH = 38, PARAGRAPH_WIDTH = 64, ITEM_TRIMMINGS = 9, SEAT_WIDTH = 32 };
enum { GARDEN_WIDTH = 8, TIGHT_GARDEN_WIDTH = 6 };

static const struct grid_cell plain = {' ', INK_WHITE, INK_BLACK, false, {0}};
static const struct grid_cell strong = {' ', INK_GREEN, INK_BLACK, true, {0}};
static const struct grid_cell focused = {' ', INK_BLACK, INK_GREEN, false, {0}};
static const struct grid_cell starry = {' ', INK_YELLOW, INK_BLACK, true, {0}};
static const struct grid_cell alert = {' ', INK_BLACK, INK_YELLOW, false, {0}};

/* Negative for a character that the C library does not know. */
static int character_columns(uint32_t character)
{
	return wcwidth((wchar_t)character);
}

static int text_columns(const char *text)
{
	int columns = 0;
	while (*text)
		columns += abs(character_columns(text_next(&text)));
	return columns;
}

/* Returns the column after it. */
static int put_text(struct grid *grid, int x, int y, const char *text, struct grid_cell style)
{
	struct grid_cell cell = style;
	int at = -1, marks = 0;
	for (uint32_t character; (character = text_next(&text));) {
		int columns = character_columns(character);
		if (columns) {
			cell = style;
			cell.character = columns < 0 ? '?' : character;
			at = x;
			marks = 0;
			x += abs(columns);
		} else if (marks < GRID_MARKS_MAX) {
			cell.marks[marks++] = character;
		}
		grid_put(grid, at, y, cell);
		style.character = GRID_RIGHT_HALF;
		if (columns == 2)
			grid_put(grid, at + 1, y, style);
	}
	return x;
}

/* Takes as much off `text` as makes a line of at most that many columns. */
static void line_take(char line[VIEW_NOTICE_SIZE], const char **text, int columns)
{
	const char *end = *text, *next = end;
	text_next(&end); /* at least one, however narrow the terminal */
	while (*next && (columns -= abs(character_columns(text_next(&next)))) >= 0)
		end = next;
	size_t length = text_break(*text, (size_t)(end - *text));
	text_format(line, VIEW_NOTICE_SIZE, "%.*s", (int)length, *text);
	*text += length + strspn(*text + length, " ");
}

static void put_centred(struct grid *grid, int y, const char *text, struct grid_cell style)
{
	put_text(grid, max_int((grid->columns - text_columns(text)) / 2, 0), y, text, style);
}

static void fill(struct grid *grid, struct rect area, struct grid_cell style)
{
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			grid_put(grid, x, y, style);
}

static void draw_item(struct grid *grid, struct rect row, const struct view_item *item,
		      bool has_focus, bool is_listed)
{
	struct grid_cell style = has_focus ? focused : item->marked ? strong : plain;
	char value[VIEW_TEXT_SIZE + 8];
	fill(grid, row, style);
	if (item->style == STYLE_BUTTON && !item->value[0] && !is_listed) {
		put_centred(grid, row.y, item->label, style);
		return;
	}
	TEXT_SET(value, item->style == STYLE_SELECTOR ? " < %s >" : " %s", item->value);
	put_text(grid, row.x + 1, row.y, item->label, style);
	put_text(grid, row.x + row.width - 1 - text_columns(value), row.y, value, style);
}

/* Wider than usual where its words need that. */
static int panel_width(const struct grid *grid, const struct view_panel *panel)
{
	int width = max_int(PANEL_WIDTH, text_columns(panel->heading) + 2);
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		width = max_int(width, min_int(text_columns(panel->lines[i]) + 2, PARAGRAPH_WIDTH));
	for (int i = 0; i < panel->item_count; i++)
		width = max_int(width, text_columns(panel->items[i].label) +
					       text_columns(panel->items[i].value) +
					       ITEM_TRIMMINGS);
	return min_int(width, grid->columns);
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
	int y, width;
	int focus_y; /* the row that has to be in sight */
};

static void add_line(struct cursor *cursor, const char *text, struct grid_cell style)
{
	for (char line[VIEW_NOTICE_SIZE]; *text; cursor->y++) {
		line_take(line, &text, cursor->width);
		if (cursor->grid)
			put_centred(cursor->grid, cursor->y, line, style);
	}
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
	if (panel->focus >= 0 && panel->focus < wheels)
		cursor->focus_y = cursor->y;
	cursor->y += wheels > 0;
	if (panel->above || panel->below)
		add_line(cursor, panel->above ? "↑" : " ", plain);
	for (int i = wheels; i < panel->item_count; i++) {
		if (cursor->grid)
			draw_item(cursor->grid,
				  (struct rect){(cursor->grid->columns - cursor->width) / 2 + 1,
						cursor->y, cursor->width - 2, 1},
				  &panel->items[i], i == panel->focus,
				  i < panel->item_count - panel->minor_count && panel->minor_count);
		if (i == panel->focus && !cursor->focus_y)
			cursor->focus_y = cursor->y;
		cursor->y++;
		if (panel->items[i].emblem.kind == EMBLEM_MEDAL)
			add_line(cursor, medal_text((enum medal)panel->items[i].emblem.count),
				 starry);
	}
	if (panel->above || panel->below)
		add_line(cursor, panel->below ? "↓" : " ", plain);
}

static struct grid_cell seat_style(const struct view *view, int index)
{
	return (struct grid_cell){
		' ', text_board_snake_ink(view->board.game, index), INK_BLACK, true, {0}};
}

/* A line for each; on a podium, in the order of their places. */
static void add_seats(struct cursor *cursor, const struct view *view)
{
	for (int turn = 0; turn < SNAKES_MAX * view->seat_count; turn++) {
		int index = view_seat_at(view, turn % view->seat_count);
		const struct view_seat *seat = &view->seats[index];
		char left[VIEW_TEXT_SIZE], right[VIEW_TEXT_SIZE], text[VIEW_TEXT_SIZE];
		if (turn / view->seat_count != (view->seating == SEATING_PODIUM ? seat->place : 0))
			continue;
		text_seat_line(view, seat, left, right);
		int gap = SEAT_WIDTH - text_columns(left) - text_columns(right);
		TEXT_SET(text, "%s%*s%s", left, max_int(gap, 1), "", right);
		add_line(cursor, text, seat->taken ? seat_style(view, index) : plain);
	}
}

/* On the right of the header, and known by colour alone where their names do not fit. Returns the
 * column at which they start. */
static int draw_seats(struct grid *grid, const struct view *view)
{
	char text[VIEW_TEXT_SIZE];
	int x = grid->columns, needed = 0;
	for (int i = 0; i < view->seat_count; i++) {
		text_seat_card(view, &view->seats[i], true, text);
		needed += text_columns(text);
	}
	for (int i = view->seat_count - 1; i >= 0; i--) {
		text_seat_card(view, &view->seats[view_seat_at(view, i)], needed <= grid->columns,
			       text);
		x -= text_columns(text);
		put_text(grid, x, 0, text, seat_style(view, view_seat_at(view, i)));
	}
	return x;
}

static const char *title_of(const struct view *view, const char *otherwise)
{
	return view->look && view->look->title[0] ? view->look->title : otherwise;
}

static const char *stars_text(int stars)
{
	return (const char *[]){"···", "*··", "**·", "***"}[stars];
}

static void put_garden(struct grid *grid, int y, const struct view_map *map, int garden)
{
	char number[16];
	bool is_tight = grid->columns < MAP_COLUMNS * GARDEN_WIDTH;
	int width = is_tight ? TIGHT_GARDEN_WIDTH : GARDEN_WIDTH;
	int x = (grid->columns - MAP_COLUMNS * width) / 2 + view_map_point(garden).x * width;
	struct grid_cell style = garden <= map->cleared + 1 ? strong : plain;
	TEXT_SET(number, is_tight ? " %2d" : " %2d ", garden);
	x = put_text(grid, x, y, number, garden == map->chosen ? focused : style);
	if (garden <= map->cleared + 1)
		put_text(grid, x, y, stars_text(map->stars[garden - 1]), starry);
}

static void add_map(struct cursor *cursor, const struct view_map *map, bool has_focus)
{
	char title[VIEW_TEXT_SIZE];
	TEXT_SET(title, "%s   * %s", map->title, map->total);
	add_line(cursor, title, starry);
	for (int garden = 1; garden <= CAMPAIGN_LEVELS; garden++) {
		if (garden % WORLD_GARDENS == 1)
			add_line(cursor, map->worlds[garden / WORLD_GARDENS], plain);
		if (cursor->grid)
			put_garden(cursor->grid, cursor->y, map, garden);
		if (has_focus && garden == map->chosen)
			cursor->focus_y = cursor->y;
		cursor->y += garden % MAP_COLUMNS == 0;
	}
	cursor->y++;
}

static void add_panel(struct cursor *cursor, const struct view *view)
{
	if (view->form == FORM_MAP)
		add_map(cursor, &view->map, view->panel.focus == 0);
	add_line(cursor,
		 view->form == FORM_TITLE ? title_of(view, "k m s n a k e") : view->panel.heading,
		 strong);
	add_line(cursor, view->countdown, strong);
	if (view->panel.award.kind == EMBLEM_STARS)
		add_line(cursor, stars_text(view->panel.award.count), starry);
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		add_line(cursor, view->panel.lines[i], plain);
	if (view->form == FORM_PAGE)
		add_seats(cursor, view);
	for (int i = 0; view->has_document && i < VIEW_DOCUMENT_ROWS; i++, cursor->y++)
		if (cursor->grid)
			put_text(cursor->grid,
				 max_int((cursor->grid->columns - VIEW_DOCUMENT_COLUMNS) / 2, 0),
				 cursor->y, view->document[i], plain);
	cursor->y += view->form != FORM_STAGE;
	add_items(cursor, &view->panel);
}

/* On the stage it goes to the end that is far from `head_row`. */
static void draw_panel(struct grid *grid, const struct view *view, int head_row)
{
	int width = panel_width(grid, &view->panel);
	struct cursor cursor = {.width = width};
	add_panel(&cursor, view);
	int height = cursor.y, top = max_int((grid->rows - height) / 2, 0);
	if (!height)
		return;
	if (view->form == FORM_STAGE)
		top = head_row * 2 >= grid->rows ? 1 : grid->rows - 1 - height;
	/* One that is too tall scrolls until the row after the focus is above the footer. A
	 * document stays, since nothing would bring its first rows back. */
	if (height >= grid->rows)
		top = view->has_document ? 0
					 : clamp_int(grid->rows - 3 - cursor.focus_y,
						     grid->rows - 1 - height, 0);
	fill(grid, (struct rect){(grid->columns - width) / 2, top, width, height}, plain);
	add_panel(&(struct cursor){.grid = grid, .y = top, .width = width}, view);
}

static const char *stat_text(char text[VIEW_TEXT_SIZE], const struct view_stat *stat)
{
	text_format(text, VIEW_TEXT_SIZE, "%s %s", stat->label, stat->value);
	if (stat->emblem.kind == EMBLEM_STARS)
		text_format(text, VIEW_TEXT_SIZE, "%s %s", text, stars_text(stat->emblem.count));
	return text;
}

static void draw_header(struct grid *grid, const struct view *view)
{
	char text[VIEW_TEXT_SIZE];
	const char *caption = view->banner ? title_of(view, view->caption) : view->caption;
	int room = draw_seats(grid, view) - 1, x = 0,
	    gap = view->stats[VIEW_STATS_MAX - 1].label[0] ? 2 : 3;
	for (int i = 0; i < VIEW_STATS_MAX && view->stats[i].label[0]; i++)
		room -= text_columns(stat_text(text, &view->stats[i])) + gap;
	if (text_columns(caption) <= room ||
	    (!view->stats[0].label[0] && !view->seat_count)) /* the figures matter more */
		x = put_text(grid, 1, 0, caption, strong);
	for (int i = 0; i < VIEW_STATS_MAX && view->stats[i].label[0]; i++) {
		const struct view_stat *stat = &view->stats[i];
		x = put_text(grid, x + gap, 0, stat_text(text, stat),
			     stat->tone == STAT_URGENT ? alert
			     : stat->tone	       ? starry
						       : plain);
	}
}

/* In the header's place, since nothing on a board that is about to move may be covered. */
static void draw_prompt(struct grid *grid, const struct view *view)
{
	char text[3 * VIEW_TEXT_SIZE];
	TEXT_SET(text, "%s%s  %s", view->countdown, view->panel.heading, view->panel.lines[0]);
	if (text_columns(text) > grid->columns)
		TEXT_SET(text, "%s", view->panel.lines[0]);
	fill(grid, (struct rect){0, 0, grid->columns, 1}, focused);
	put_centred(grid, 0, text, focused);
}

/* Where they do not all fit, the first hints are left out, as the easiest to guess. */
static void draw_footer(struct grid *grid, const struct view *view)
{
	char text[VIEW_TEXT_SIZE * 2];
	for (int first = 0; first < VIEW_HINTS_MAX; first++) {
		TEXT_SET(text, "%s", view->invitation);
		for (int i = first; i < VIEW_HINTS_MAX && view->hints[i].control[0]; i++)
			TEXT_SET(text, "%s%s%s: %s", text, i > first ? "   " : "",
				 view->hints[i].control, view->hints[i].effect);
		if (text_columns(text) <= grid->columns)
			break;
	}
	fill(grid, (struct rect){0, grid->rows - 1, grid->columns, 1}, plain);
	put_centred(grid, grid->rows - 1, text, plain);
}

static void draw_notice(struct grid *grid, const char *text)
{
	struct cursor cursor = {.width = grid->columns};
	add_line(&cursor, text, alert);
	int top = max_int(grid->rows - cursor.y, 0);
	fill(grid, (struct rect){0, top, grid->columns, cursor.y}, alert);
	add_line(&(struct cursor){.grid = grid, .y = top, .width = grid->columns}, text, alert);
}

/* False if the board does not fit and may not scroll. Several people cannot share one that does. */
static bool draw_stage(struct grid *grid, const struct view *view)
{
	struct rect area = {0, 1, grid->columns, grid->rows - 2};
	struct point need = text_board_least_size(&view->board.game->level);
	if ((view->board.people > 1 || view->camera == CAMERA_NO) &&
	    (need.x > area.width || need.y > area.height)) {
		char text[VIEW_NOTICE_SIZE];
		TEXT_SET(text, _("This level needs a terminal of %dx%d. Enlarge it, or go back."),
			 need.x, need.y + 2);
		draw_panel(grid, view, grid->rows);
		draw_notice(grid, text);
		return false;
	}
	int head_row = text_board_draw(grid, area, &view->board);
	if (view->board.starting && !view->panel.item_count) {
		draw_prompt(grid, view);
		return true;
	}
	draw_header(grid, view);
	draw_panel(grid, view, head_row);
	return true;
}

bool text_view_draw(const struct view *view, struct grid *grid)
{
	fill(grid, (struct rect){0, 0, grid->columns, grid->rows}, plain);
	if (view->form != FORM_STAGE)
		draw_panel(grid, view, 0);
	else if (!draw_stage(grid, view))
		return false;
	draw_footer(grid, view);
	draw_notice(grid, view->notice);
	return true;
}
