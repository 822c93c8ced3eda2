#include "board.h"

#include "base/util.h"

enum { UPPER_HALF_BLOCK = 0x2580, FULL_BLOCK = 0x2588 };

uint8_t text_board_snake_ink(int snake)
{
	static const uint8_t inks[SNAKES_MAX] = {INK_GREEN, INK_CYAN, INK_MAGENTA, INK_YELLOW};
	return inks[snake];
}

struct point text_board_least_size(const struct level *level)
{
	return (struct point){level->rules.width + 2, (level->rules.height + 3) / 2};
}

static void colour_cells(uint8_t inks[], const struct game *game)
{
	static const uint8_t terrain_inks[] = {INK_BLACK, INK_BLUE, INK_BLUE, INK_MAGENTA};
	static const uint8_t item_inks[ITEM_KINDS] = {INK_RED, INK_YELLOW};
	for (int cell = 0; cell < level_cells(&game->level); cell++)
		inks[cell] = terrain_inks[game->level.terrain[cell]];
	for (int i = 0; i < game->item_count; i++)
		inks[game->items[i].cell] = item_inks[game->items[i].kind];
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (snake->crash && snake->crash_step != game->step)
			continue;
		for (int j = 1; j < snake->length; j++)
			inks[snake_segment(snake, j).cell] = text_board_snake_ink(i);
		inks[snake_head(snake)] = snake->crash ? INK_RED : INK_WHITE;
	}
}

/* A solid edge is a line, and a wrapping one is dotted. */
static uint8_t dot_ink(const uint8_t inks[], const struct rules *rules, int scale, struct point dot)
{
	struct rect inside = {1, 1, rules->width * scale, rules->height * scale};
	if (rect_contains(inside, dot))
		return inks[(dot.y - 1) / scale * rules->width + (dot.x - 1) / scale];
	bool is_gap = dot.y > inside.height + 1 || (rules->wrap && (dot.x + dot.y) % 2);
	return is_gap ? INK_BLACK : INK_BLUE;
}

void text_board_draw(struct grid *grid, struct rect area, const struct view_board *board)
{
	const struct rules *rules = &board->game->level.rules;
	int scale = min_int((area.width - 2) / rules->width, (area.height * 2 - 2) / rules->height);
	int columns = rules->width * scale + 2, rows = (rules->height * scale + 3) / 2;
	int left = area.x + (area.width - columns) / 2, top = area.y + (area.height - rows) / 2;
	uint8_t inks[BOARD_CELLS_MAX] = {0};
	colour_cells(inks, board->game);
	for (int y = 0; y < rows; y++) {
		for (int x = 0; x < columns; x++) {
			uint8_t upper = dot_ink(inks, rules, scale, (struct point){x, 2 * y});
			uint8_t lower = dot_ink(inks, rules, scale, (struct point){x, 2 * y + 1});
			uint32_t whole = upper == INK_BLACK ? ' ' : FULL_BLOCK;
			grid_put(grid, left + x, top + y,
				 (struct grid_cell){upper == lower ? whole : UPPER_HALF_BLOCK,
						    upper,
						    lower,
						    false,
						    {0}});
		}
	}
}
