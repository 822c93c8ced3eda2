/* A picture made of characters, for terminals. */
#pragma once

#include <stdint.h>

enum { GRID_COLUMNS_MAX = 300, GRID_ROWS_MAX = 132, GRID_MARKS_MAX = 2 };
/* In the cell after a character that is two cells wide. */
enum { GRID_RIGHT_HALF = 1 };

/* The eight colours that every colour terminal has, in ANSI's order. */
enum ink {
	INK_BLACK,
	INK_RED,
	INK_GREEN,
	INK_YELLOW,
	INK_BLUE,
	INK_MAGENTA,
	INK_CYAN,
	INK_WHITE,
	INK_COUNT,
};

struct grid_cell {
	uint32_t character;
	uint8_t ink, paper;
	uint8_t bold;
	uint32_t marks[GRID_MARKS_MAX]; /* accents and the like, which take no cell; or 0 */
};

struct grid {
	int columns, rows;
	struct grid_cell cells[GRID_COLUMNS_MAX * GRID_ROWS_MAX]; /* `columns` to a row */
};
