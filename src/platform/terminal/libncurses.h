/* ncurses, which is loaded by the first call. */
#pragma once

#include "base/library.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

#define NCURSES(name) FROM_LIBRARY("libncursesw.so.6", name)
#define COLS NCURSES(COLS)
#define LINES NCURSES(LINES)
#define curs_set NCURSES(curs_set)
#define delscreen NCURSES(delscreen)
#define endwin NCURSES(endwin)
#define has_colors NCURSES(has_colors)
#define init_pair NCURSES(init_pair)
#define is_term_resized NCURSES(is_term_resized)
#define newterm NCURSES(newterm)
#define resize_term NCURSES(resize_term)
#define setcchar NCURSES(setcchar)
#define start_color NCURSES(start_color)
#define stdscr NCURSES(stdscr)
#define tigetstr NCURSES(tigetstr)
#define typeahead NCURSES(typeahead)
#define wadd_wch NCURSES(wadd_wch)
#define wclear NCURSES(wclear)
#define werase NCURSES(werase)
#define wmove NCURSES(wmove)
#define wrefresh NCURSES(wrefresh)
