#include "platform/terminal.h"

#include "base/util.h"
#include "libncurses.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

struct terminal_screen {
	SCREEN *curses;
	char reset_sequence[256]; /* what endwin() would send, ready for a signal handler */
	struct grid grid;
};

static short pair_of(int ink, int paper)
{
	/* Pair 0 is fixed as white on black, and some terminals have only 64. */
	return (short)(paper * INK_COUNT + INK_WHITE - ink);
}

static void prepare_reset_sequence(struct terminal_screen *screen)
{
	static const char *const capabilities[] = {"sgr0", "op", "cnorm", "rmcup"};
	for (int i = 0; i < COUNT_OF(capabilities); i++) {
		const char *sequence = tigetstr(capabilities[i]);
		size_t used = strlen(screen->reset_sequence);
		if (sequence)
			snprintf(screen->reset_sequence + used,
				 sizeof(screen->reset_sequence) - used, "%s", sequence);
	}
}

struct terminal_screen *terminal_screen_create(struct error *error)
{
	if (!isatty(STDOUT_FILENO)) {
		error_set(error, "standard output is not a terminal");
		return NULL;
	}
	setlocale(LC_CTYPE, "C.UTF-8");
	struct terminal_screen *screen = allocate(1, sizeof(*screen));
	screen->curses = newterm(NULL, stdout, stdin);
	if (!screen->curses || !has_colors()) {
		const char *name = getenv("TERM");
		error_set(error, "TERM is \"%s\", which is not a known colour terminal",
			  name ? name : "");
		terminal_screen_destroy(screen);
		return NULL;
	}
	start_color();
	for (int paper = 0; paper < INK_COUNT; paper++)
		for (int ink = 0; ink < INK_COUNT; ink++)
			init_pair(pair_of(ink, paper), (short)ink, (short)paper);
	curs_set(0);
	typeahead(-1);
	prepare_reset_sequence(screen);
	return screen;
}

void terminal_screen_destroy(struct terminal_screen *screen)
{
	if (screen && screen->curses) {
		erase();
		refresh();
		endwin();
		delscreen(screen->curses);
	}
	free(screen);
}

void terminal_screen_restore(const struct terminal_screen *screen)
{
	if (screen &&
	    write(STDOUT_FILENO, screen->reset_sequence, strlen(screen->reset_sequence)) < 0)
		return; /* the terminal has gone, and needs nothing */
}

struct grid *terminal_screen_begin(struct terminal_screen *screen, bool overwritten)
{
	struct winsize size;
	if (overwritten)
		clear();
	if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 &&
	    is_term_resized(size.ws_row, size.ws_col)) {
		resize_term(size.ws_row, size.ws_col);
		clear();
	}
	screen->grid.columns = clamp_int(COLS, 1, GRID_COLUMNS_MAX);
	screen->grid.rows = clamp_int(LINES, 1, GRID_ROWS_MAX);
	return &screen->grid;
}

/* Returns the columns that it took. Half of a wide character, whose other half has been drawn
 * over, is a blank. */
static int put_cell(const struct grid *grid, int x, int y)
{
	const struct grid_cell *cell = &grid->cells[y * grid->columns + x];
	int columns = x + 1 < grid->columns && cell[1].character == GRID_RIGHT_HALF ? 2 : 1;
	wchar_t text[1 + GRID_MARKS_MAX + 1] = {(wchar_t)cell->character};
	for (int i = 0; i < GRID_MARKS_MAX; i++)
		text[1 + i] = (wchar_t)cell->marks[i];
	int needed = wcwidth(text[0]);
	if (needed < 1 || needed > columns)
		wcscpy(text, L" ");
	cchar_t glyph;
	setcchar(&glyph, text, cell->bold ? A_BOLD : A_NORMAL, pair_of(cell->ink, cell->paper),
		 NULL);
	mvadd_wch(y, x, &glyph);
	return wcwidth(text[0]);
}

void terminal_screen_present(struct terminal_screen *screen)
{
	const struct grid *grid = &screen->grid;
	for (int y = 0; y < grid->rows; y++)
		for (int x = 0; x < grid->columns;)
			x += put_cell(grid, x, y);
	refresh();
}
