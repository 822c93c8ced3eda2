/* Menus: built afresh by each screen's describe(), and worked the same way everywhere. */
#pragma once

#include "hints.h"

enum { MENU_ITEMS_MAX = 32 };

/* An item's effect: a call for a button or a row, or a step of -1 or 1 for the others. */
struct menu_entry {
	screen_call *choose;
	void (*adjust)(void *self, int step);
	void (*open)(struct session *session); /* in place of `choose` */
};

struct menu {
	int count;
	int minor_count; /* the last so many stand in a row */
	struct view_item items[MENU_ITEMS_MAX];
	struct menu_entry entries[MENU_ITEMS_MAX];
};

struct view_item *menu_add(struct menu *menu, enum item_style style, const char *label,
			   const char *value, struct menu_entry entry);
void menu_button(struct menu *menu, const char *label, screen_call *choose);
void menu_link(struct menu *menu, const char *label, void (*open)(struct session *session));
/* A button with a picture, and `detail` in small letters under its label. */
struct view_item *menu_picture(struct menu *menu, enum emblem_kind picture, const char *label,
			       const char *detail, struct menu_entry entry);
void menu_selector(struct menu *menu, const char *label, const char *value,
		   void (*adjust)(void *self, int step));
/* Shows one name at a time, so that no other script's font is loaded until it is asked for. */
void menu_language_selector(struct menu *menu);
/* Its name for people. */
void theme_title(char title[VIEW_TEXT_SIZE], const char *name);
/* Where the venue has one. */
void menu_quit_button(struct menu *menu, const struct screen *screen);

/* Puts as many items as a panel holds in it, scrolling so that the focus is among them. */
void menu_show(const struct menu *menu, struct screen *screen, struct view_panel *panel);
/* The target counts from the menu's first item, not the panel's. */
void menu_act(const struct menu *menu, struct screen *screen, const struct action *action,
	      struct view_target target);
void menu_focus(struct screen *screen, int item);
screen_call menu_focus_first;
