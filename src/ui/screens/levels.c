/* The list of levels. Only the page on screen is read, however many files there are. */
#include "../state.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_ROW = 1 }; /* under the page selector */

static const char *row_id(struct ui *ui, int row)
{
	return HOST(ui, level_id, ui->page.first + row);
}

static void preview_focused(struct ui *ui)
{
	int row = clamp_int(ui->focus - FIRST_ROW, 0, ui->page.count - 1);
	ui->page.problem.text[0] = '\0';
	ui->has_preview = false;
	if (setup_load(ui, row_id(ui, row), &ui->page.problem))
		setup_preview(ui, 1);
}

static void load_page(struct ui *ui, int first)
{
	struct level_page *page = &ui->page;
	page->first = first;
	page->count = min_int(LEVELS_PER_PAGE, page->total - first);
	for (int row = 0; row < page->count; row++) {
		page->broken[row] = !setup_load(ui, row_id(ui, row), &page->problem);
		text_copy(page->names[row], sizeof(page->names[row]),
			  page->broken[row] ? row_id(ui, row) : ui->level.name);
	}
	ui->focus = min_int(ui->focus, page->count);
	preview_focused(ui);
}

static int page_count(const struct level_page *page)
{
	return (page->total + LEVELS_PER_PAGE - 1) / LEVELS_PER_PAGE;
}

static void turn_page(struct ui *ui, int step)
{
	int number = wrap_int(ui->page.first / LEVELS_PER_PAGE + step, page_count(&ui->page));
	load_page(ui, number * LEVELS_PER_PAGE);
}

static void choose_level(struct ui *ui)
{
	const char *id = row_id(ui, ui->focus - FIRST_ROW);
	if (setup_is_locked(ui, id)) {
		ui_notify(ui, "Clear the gardens before it to open this one");
		return;
	}
	if (!setup_take(ui, id))
		return;
	snprintf(ui->choices.level, sizeof(ui->choices.level), "%s", id);
	ui->home_level = ui->choices.level;
	ui_remember(ui);
	match_begin_home(ui, false);
}

static const char *row_remark(struct ui *ui, int row)
{
	int garden = setup_garden_number(row_id(ui, row));
	if (ui->page.broken[row])
		return "Cannot be read";
	if (setup_is_locked(ui, row_id(ui, row)))
		return "Locked";
	if (ui->device_kind == DEVICE_TOUCH && ui->focus == FIRST_ROW + row)
		return "Tap to play";
	return garden && garden <= ui->choices.gardens_cleared ? "Cleared" : "";
}

static void describe(struct ui *ui, struct view *view)
{
	const struct level_page *page = &ui->page;
	char number[32];
	TEXT_SET(number, "%d / %d", page->first / LEVELS_PER_PAGE + 1, page_count(page));
	stage_describe_preview(ui, view);
	TEXT_SET(view->panel.heading, "Levels");
	if (page->problem.text[0])
		text_copy(view->notice, sizeof(view->notice), page->problem.text);
	menu_selector(ui, "Page", number, turn_page);
	for (int row = 0; row < page->count; row++)
		menu_add(ui, STYLE_ROW, page->names[row], row_remark(ui, row),
			 (struct menu_entry){choose_level, turn_page})
			->marked = strcmp(row_id(ui, row), ui->home_level) == 0;
	menu_button(ui, "Back", options_open);
	hint_menu(ui);
}

/* A finger cannot hover, so its first tap on a level only shows it. */
static bool act(struct ui *ui, const struct action *action, struct view_target target)
{
	int row = target.item - FIRST_ROW;
	if (action->kind != ACTION_TAP || target.item == ui->focus || row < 0 ||
	    row >= ui->page.count)
		return false;
	ui_sound(ui, SOUND_MOVE);
	menu_focus(ui, target.item);
	return true;
}

static const struct screen screen = {
	.name = "levels",
	.describe = describe,
	.act = act,
	.back = options_open,
	.focus_moved = preview_focused,
};

void levels_open(struct ui *ui)
{
	ui->page.total = ui->host.scan_levels(ui->host.context);
	int index = setup_level_index(ui, ui->page.total);
	ui_open(ui, &screen, FIRST_ROW + index % LEVELS_PER_PAGE);
	load_page(ui, index - index % LEVELS_PER_PAGE);
}
