#include "menu.h"

#include <ctype.h>
#include <string.h>

struct view_item *menu_add(struct menu *menu, enum item_style style, const char *label,
			   const char *value, struct menu_entry entry)
{
	assert(menu->count < MENU_ITEMS_MAX);
	struct view_item *item = &menu->items[menu->count];
	menu->entries[menu->count++] = entry;
	*item = (struct view_item){.style = style};
	text_copy(item->label, sizeof(item->label), label);
	text_copy(item->value, sizeof(item->value), value);
	return item;
}

void menu_button(struct menu *menu, const char *label, screen_call *choose)
{
	menu_add(menu, STYLE_BUTTON, label, "", (struct menu_entry){.choose = choose});
}

void menu_link(struct menu *menu, const char *label, void (*open)(struct session *session))
{
	menu_add(menu, STYLE_BUTTON, label, "", (struct menu_entry){.open = open});
}

struct view_item *menu_picture(struct menu *menu, enum emblem_kind picture, const char *label,
			       const char *detail, struct menu_entry entry)
{
	struct view_item *item = menu_add(menu, STYLE_BUTTON, label, detail, entry);
	item->emblem.kind = picture;
	return item;
}

void menu_selector(struct menu *menu, const char *label, const char *value,
		   void (*adjust)(void *self, int step))
{
	menu_add(menu, STYLE_SELECTOR, label, value, (struct menu_entry){.adjust = adjust});
}

static void adjust_language(void *self, int step)
{
	int index =
		wrap_int((int)language_in_use() - LANGUAGE_EN + step, LANGUAGE_COUNT - LANGUAGE_EN);
	visit_set_language(screen_session(self)->visit, (enum language)(LANGUAGE_EN + index));
}

void menu_language_selector(struct menu *menu)
{
	menu_selector(menu, _("Language"), language_name(language_in_use()), adjust_language);
}

void theme_title(char title[VIEW_TEXT_SIZE], const char *name)
{
	char words[VIEW_WORD_SIZE];
	TEXT_SET(words, "%s", C_("theme", name));
	text_format(title, VIEW_TEXT_SIZE, "%c%s", toupper((unsigned char)words[0]), words + 1);
}

static void quit(void *self)
{
	screen_session(self)->quit = true;
}

void menu_quit_button(struct menu *menu, const struct screen *screen)
{
	if (screen->session->venue->may_quit)
		menu_button(menu, _("Quit"), quit);
}

void menu_show(const struct menu *menu, struct screen *screen, struct view_panel *panel)
{
	if (menu->count) /* it may have lost items */
		screen->focus = min_int(screen->focus, menu->count - 1);
	int count = min_int(menu->count, VIEW_ITEMS_MAX), focus = screen->focus;
	/* One item beyond the focus stays in view, so that a finger too can get further. */
	if (focus >= 0)
		screen->scroll = clamp_int(screen->scroll, focus + 2 - count, focus - 1);
	screen->scroll = clamp_int(screen->scroll, 0, menu->count - count);
	memcpy(panel->items, menu->items + screen->scroll, (size_t)count * sizeof(menu->items[0]));
	panel->item_count = count;
	panel->minor_count = menu->minor_count;
	panel->above = screen->scroll;
	panel->below = menu->count - count - screen->scroll;
	panel->focus = focus >= 0 && focus < menu->count ? focus - screen->scroll : -1;
}

void menu_focus(struct screen *screen, int item)
{
	if (item == screen->focus)
		return;
	screen->focus = item;
	if (screen->type->focus_moved)
		screen->type->focus_moved(screen);
}

void menu_focus_first(void *self)
{
	menu_focus(self, 0);
}

static void adjust(struct screen *screen, struct menu_entry entry, int step)
{
	if (!entry.adjust)
		return;
	struct session *session = screen->session;
	entry.adjust(screen, step);
	session_sound(session, SOUND_MOVE); /* afterwards, so that it is at a new volume */
}

static void choose(struct screen *screen, struct menu_entry entry)
{
	if (!entry.choose && !entry.open) {
		adjust(screen, entry, 1);
		return;
	}
	session_sound(screen->session, SOUND_SELECT);
	if (entry.open)
		entry.open(screen->session);
	else
		entry.choose(screen);
}

/* Down goes on from the foot of one column to the head of the next, since a selector keeps left and
 * right for itself. `across` is the item that they would lead to, or -1. */
static void steer(const struct menu *menu, struct screen *screen, enum direction direction,
		  int across)
{
	struct point by = direction_vector(direction);
	if (menu->items[screen->focus].style == STYLE_WHEEL) /* these stand side by side */
		by = (struct point){by.y, by.x};
	else if (screen->focus >= menu->count - menu->minor_count)
		by = (struct point){0, by.x + by.y};
	bool is_selector = menu->items[screen->focus].style == STYLE_SELECTOR;
	if (by.x && across >= 0 && across < menu->count && !is_selector) {
		session_sound(screen->session, SOUND_MOVE);
		menu_focus(screen, across);
	} else if (by.x) {
		adjust(screen, menu->entries[screen->focus], by.x);
	} else if (menu->count > 1) {
		session_sound(screen->session, SOUND_MOVE);
		menu_focus(screen, wrap_int(screen->focus + by.y, menu->count));
	}
}

static void tap(const struct menu *menu, struct screen *screen, struct view_target target)
{
	if (target.item < 0 || target.item >= menu->count)
		return;
	menu_focus(screen, target.item);
	if (target.step)
		adjust(screen, menu->entries[target.item], target.step);
	else if (menu->items[target.item].style != STYLE_WHEEL) /* a swipe is to turn this one */
		choose(screen, menu->entries[target.item]);
}

void menu_act(const struct menu *menu, struct screen *screen, const struct action *action,
	      struct view_target target)
{
	if (action->kind == ACTION_BACK && screen->type->back) {
		session_sound(screen->session, SOUND_BACK);
		screen->type->back(screen);
	} else if (action->kind == ACTION_TAP) {
		tap(menu, screen, target);
	} else if (screen->focus < 0 || screen->focus >= menu->count) {
		return;
	} else if (action->kind == ACTION_STEER) {
		steer(menu, screen, action->direction, target.item);
	} else if (action->kind == ACTION_CONFIRM || action->kind == ACTION_PAUSE) {
		choose(screen, menu->entries[screen->focus]);
	}
}
