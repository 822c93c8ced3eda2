/* The high scores of the level in hand. Choosing one plays its replay. */
#include "../state.h"

#include <string.h>

enum { FIRST_ROW = 1 }; /* under the level selector */

static void load_table(struct ui *ui)
{
	HOST(ui, load_scores, &ui->level, &ui->table);
	setup_preview(ui, 1);
}

/* Passes over levels that cannot be read. */
static void change_level(struct ui *ui, int step)
{
	struct error error;
	int total = ui->host.scan_levels(ui->host.context), index = setup_level_index(ui, total);
	for (int tries = 0; tries < total; tries++) {
		index = wrap_int(index + step, total);
		if (setup_load(ui, HOST(ui, level_id, index), &error))
			break;
	}
	ui->focus = 0;
	load_table(ui);
}

static void watch_focused(struct ui *ui)
{
	struct error error;
	ui->watched_item = ui->focus;
	if (HOST(ui, load_replay, ui->table.scores[ui->focus - FIRST_ROW].id, &ui->watched, &error))
		watch_open(ui, &ui->watched);
	else
		ui_notify(ui, error.text);
}

void scores_describe_table(struct ui *ui, struct menu_entry entry)
{
	for (int i = 0; i < ui->table.count; i++) {
		const struct score *score = &ui->table.scores[i];
		char label[32], points[16];
		TEXT_SET(label, "%d.  %s", i + 1, score->initials[0] ? score->initials : "---");
		TEXT_SET(points, "%d", score->points);
		menu_add(ui, STYLE_ROW, label, points, entry)->marked =
			strcmp(score->id, ui->result.score_id) == 0;
	}
}

static void describe(struct ui *ui, struct view *view)
{
	stage_describe_preview(ui, view);
	TEXT_SET(view->panel.heading, "High scores");
	/* Each speed and kind of walls has a table of its own. */
	TEXT_SET(view->panel.lines[0], "%s speed, %s walls. %s",
		 setup_pace_name(ui->has_own_seed ? PACE_NORMAL : ui->choices.pace),
		 ui->level.rules.wrap ? "wrapping" : "solid",
		 ui->table.count ? "Choose one to watch it" : "None yet: be the first!");
	menu_selector(ui, "Level", ui->level.name, change_level);
	scores_describe_table(ui, (struct menu_entry){watch_focused, change_level});
	menu_button(ui, "Back", title_open);
	hint_menu(ui);
}

static const struct screen screen = {.name = "scores", .describe = describe, .back = title_open};

void scores_open(struct ui *ui)
{
	int focus = 0;
	load_table(ui);
	for (int i = 0; i < ui->table.count; i++)
		if (strcmp(ui->table.scores[i].id, ui->result.score_id) == 0)
			focus = FIRST_ROW + i;
	ui_open(ui, &screen, focus);
}

void scores_reopen(struct ui *ui)
{
	load_table(ui);
	ui_open(ui, &screen, min_int(ui->watched_item, ui->table.count));
}
