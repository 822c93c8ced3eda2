#include "../state.h"

#include "paint/theme.h"

enum { VOLUME_STEP = 10 };

static void show_choices(struct ui *ui)
{
	if (setup_take_home(ui))
		setup_preview(ui, 1);
}

static void adjust_pace(struct ui *ui, int step)
{
	ui->choices.pace = (enum pace)wrap_int((int)ui->choices.pace + step, PACE_COUNT);
	ui->choices_changed = true;
	show_choices(ui);
}

static void adjust_walls(struct ui *ui, int step)
{
	ui->choices.walls =
		(enum walls_choice)wrap_int((int)ui->choices.walls + step, WALLS_CHOICES);
	ui->choices_changed = true;
	show_choices(ui);
}

static void adjust_theme(struct ui *ui, int step)
{
	int count = 1;
	while (theme_names[count])
		count++;
	TEXT_SET(ui->choices.theme, "%s", theme_names[wrap_int(ui->view.theme + step, count)]);
	ui->choices_changed = true;
}

static void adjust_volume(struct ui *ui, int step)
{
	ui->choices.volume = clamp_int(ui->choices.volume + step * VOLUME_STEP, 0, 100);
	ui->choices_changed = true;
}

static void leave(struct ui *ui)
{
	if (ui->choices_changed)
		ui_remember(ui);
	title_open(ui);
}

static void describe(struct ui *ui, struct view *view)
{
	static const char *const walls[] = {"Level's own", "Solid", "Wrap"};
	char theme[THEME_NAME_SIZE], volume[16] = "Off";
	TEXT_SET(theme, "%c%s", theme_names[view->theme][0] - 'a' + 'A',
		 theme_names[view->theme] + 1);
	if (ui->choices.volume)
		TEXT_SET(volume, "%d%%", ui->choices.volume);

	stage_describe_preview(ui, view);
	TEXT_SET(view->panel.heading, "Options");
	menu_add(ui, STYLE_ROW, "Level", ui->level.name,
		 (struct menu_entry){.choose = levels_open});
	menu_selector(ui, "Speed", setup_pace_name(ui->choices.pace), adjust_pace);
	menu_selector(ui, "Walls", walls[ui->choices.walls], adjust_walls);
	menu_selector(ui, "Theme", theme, adjust_theme);
	menu_selector(ui, "Volume", volume, adjust_volume);
	if (!ui->options.kiosk || ui->options.controls_menu)
		menu_button(ui, "Set up a controller", controls_open);
	menu_button(ui, "Back", leave);
	hint_menu(ui);
}

static const struct screen screen = {.name = "options", .describe = describe, .back = leave};

void options_open(struct ui *ui)
{
	show_choices(ui);
	ui_open(ui, &screen, 0);
}
