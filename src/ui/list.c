#include "list.h"

static int first_item(const struct list *list)
{
	return list->total > list->rows;
}

static int rows_shown(const struct list *list)
{
	return min_int(list->total, list->rows);
}

static void scroll_to(struct list *list, int first)
{
	list->first = clamp_int(first, 0, list->total - rows_shown(list));
}

static void tell_screen(struct list *list)
{
	if (list->screen.type->focus_moved)
		list->screen.type->focus_moved(list);
}

int list_end(const struct list *list)
{
	return list->first + rows_shown(list);
}

int list_row_of(const struct list *list, int item)
{
	int row = item - first_item(list);
	return row >= 0 && row < rows_shown(list) ? list->first + row : -1;
}

int list_focused(const struct list *list)
{
	return list_row_of(list, list->screen.focus);
}

int list_nearest(const struct list *list)
{
	return list->first +
	       clamp_int(list->screen.focus - first_item(list), 0, rows_shown(list) - 1);
}

void list_focus(struct list *list, int row)
{
	assert(row >= 0 && row < list->total);
	scroll_to(list, clamp_int(list->first, row + 1 - list->rows, row));
	list->screen.focus = first_item(list) + row - list->first;
}

void list_set_size(struct list *list, int total, int rows)
{
	int row = list->total ? list_focused(list) : 0;
	int past_rows = list->screen.focus - first_item(list) - rows_shown(list);
	list->total = total;
	list->rows = rows;
	scroll_to(list, list->first);
	if (row >= 0 && total)
		list_focus(list, min_int(row, total - 1));
	else
		list->screen.focus =
			past_rows < 0 ? 0 : first_item(list) + rows_shown(list) + past_rows;
}

void list_turn_page(void *self, int step)
{
	struct list *list = self;
	int before = list->first;
	scroll_to(list, before + step * list->rows);
	if (list->first == before) /* round to the other end */
		scroll_to(list, step > 0 ? 0 : list->total);
	tell_screen(list);
}

int list_describe(const struct list *list, struct menu *menu)
{
	int end = list_end(list);
	char range[VIEW_WORD_SIZE];
	TEXT_SET(range, "%d–%d / %d", list->first + 1, end, list->total);
	if (first_item(list))
		menu_selector(menu, _("Page"), range, list_turn_page);
	return end;
}

bool list_act(void *self, const struct action *action, struct view_target target)
{
	struct list *list = self;
	int row = list_focused(list);
	int step = action->kind == ACTION_STEER ? direction_vector(action->direction).y : 0;
	(void)target;
	if (row < 0 || !step || row + step < 0 || row + step >= list->total)
		return false;
	list_focus(list, row + step);
	tell_screen(list);
	session_sound(list->screen.session, SOUND_MOVE);
	return true;
}
