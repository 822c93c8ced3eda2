/* Menus: built afresh by each screen's describe(), and worked the same way everywhere. */
#include "state.h"

struct view_item *menu_add(struct ui *ui, enum item_style style, const char *label,
			   const char *value, struct menu_entry entry)
{
	struct view_panel *panel = &ui->view.panel;
	struct view_item *item = &panel->items[panel->item_count];
	ui->menu[panel->item_count++] = entry;
	item->style = style;
	text_copy(item->label, sizeof(item->label), label);
	text_copy(item->value, sizeof(item->value), value);
	return item;
}

void menu_button(struct ui *ui, const char *label, screen_call *choose)
{
	menu_add(ui, STYLE_BUTTON, label, "", (struct menu_entry){.choose = choose});
}

void menu_selector(struct ui *ui, const char *label, const char *value,
		   void (*adjust)(struct ui *ui, int step))
{
	menu_add(ui, STYLE_SELECTOR, label, value, (struct menu_entry){.adjust = adjust});
}

void menu_focus(struct ui *ui, int item)
{
	if (item == ui->focus)
		return;
	ui->focus = item;
	if (ui->screen->focus_moved)
		ui->screen->focus_moved(ui);
}

static void adjust(struct ui *ui, struct menu_entry entry, int step)
{
	if (!entry.adjust)
		return;
	entry.adjust(ui, step);
	ui_sound(ui, SOUND_MOVE); /* afterwards, so that it is at a new volume */
}

static void choose(struct ui *ui, struct menu_entry entry)
{
	if (!entry.choose) {
		adjust(ui, entry, 1);
		return;
	}
	ui_sound(ui, SOUND_SELECT);
	entry.choose(ui);
}

static void steer(struct ui *ui, enum direction direction)
{
	const struct view_panel *panel = &ui->view.panel;
	struct point by = direction_vector(direction);
	if (panel->items[ui->focus].style == STYLE_WHEEL) /* these stand side by side */
		by = (struct point){by.y, by.x};
	if (by.x) {
		adjust(ui, ui->menu[ui->focus], by.x);
	} else if (panel->item_count > 1) {
		ui_sound(ui, SOUND_MOVE);
		menu_focus(ui, wrap_int(ui->focus + by.y, panel->item_count));
	}
}

static void tap(struct ui *ui, struct view_target target)
{
	if (target.item < 0 || target.item >= ui->view.panel.item_count)
		return;
	menu_focus(ui, target.item);
	if (target.step)
		adjust(ui, ui->menu[target.item], target.step);
	else
		choose(ui, ui->menu[target.item]);
}

void menu_act(struct ui *ui, const struct action *action, struct view_target target)
{
	if (action->kind == ACTION_BACK && ui->screen->back) {
		ui_sound(ui, SOUND_BACK);
		ui->screen->back(ui);
	} else if (action->kind == ACTION_TAP) {
		tap(ui, target);
	} else if (ui->view.panel.focus < 0) {
		return;
	} else if (action->kind == ACTION_STEER) {
		steer(ui, action->direction);
	} else if (action->kind == ACTION_CONFIRM || action->kind == ACTION_PAUSE) {
		choose(ui, ui->menu[ui->focus]);
	}
}
