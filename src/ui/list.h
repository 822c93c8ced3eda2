/* A screen whose menu starts with a window on a list of any length. Up and down scroll it, left and
 * right turn a page, and a selector above it does that for a finger. */
#pragma once

#include "menu.h"

struct list {
	struct screen screen;
	int total, rows; /* in all, and in view at most */
	int first;	 /* in view */
};

/* Keeps the window and the focus where they were, as far as they still exist. */
void list_set_size(struct list *list, int total, int rows);
/* Just past the last row in view. */
int list_end(const struct list *list);
/* The row that a menu's item stands for, from 0; or -1. */
int list_row_of(const struct list *list, int item);
int list_focused(const struct list *list);
/* The row in view that is nearest to the focus. */
int list_nearest(const struct list *list);
void list_focus(struct list *list, int row);

/* Adds the selector if it is needed, and returns the end of the rows to add from list->first. */
int list_describe(const struct list *list, struct menu *menu);
/* The `adjust` of each row. This and list_act() call the screen's `focus_moved`. */
void list_turn_page(void *self, int step);
/* The screen's `act`. */
bool list_act(void *self, const struct action *action, struct view_target target);
