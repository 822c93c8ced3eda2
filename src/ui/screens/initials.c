/* Three letters for a score that is already saved. */
#include "../state.h"

#include <string.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

static void spin_wheel(struct ui *ui, int step)
{
	char *letter = &ui->initials.letters[ui->focus];
	int index = (int)(strchr(alphabet, *letter) - alphabet);
	*letter = alphabet[wrap_int(index - step, COUNT_OF(alphabet) - 1)];
	ui->initials.edited = true;
}

static void next_wheel(struct ui *ui)
{
	ui->focus++;
}

static bool is_refused(const struct ui *ui)
{
	return ui->options.kiosk && initials_are_rude(ui->initials.letters);
}

static void save(struct ui *ui)
{
	memcpy(ui->recording.initials, ui->initials.letters, sizeof(ui->recording.initials));
	ui->initials.accepted = true;
	match_save_score(ui);
}

static void accept(struct ui *ui)
{
	if (is_refused(ui)) {
		ui_notify(ui, "Please choose other letters");
		ui->focus = 0;
		return;
	}
	save(ui);
	ui->initials.next(ui);
}

static void time_out(struct ui *ui)
{
	if (ui->initials.edited && !is_refused(ui))
		save(ui);
	ui->initials.next(ui);
}

static void back(struct ui *ui)
{
	ui->focus = max_int(ui->focus - 1, 0);
}

static void describe(struct ui *ui, struct view *view)
{
	stage_describe(ui, view);
	TEXT_SET(view->panel.heading, "%s", ui->result.place ? "High score!" : "New record!");
	TEXT_SET(view->panel.lines[0], "Enter your initials");
	for (int i = 0; i < INITIALS_LENGTH; i++)
		menu_add(ui, STYLE_WHEEL, "", (char[]){ui->initials.letters[i], '\0'},
			 (struct menu_entry){next_wheel, spin_wheel});
	menu_button(ui, "Done", accept);
	hint_add(ui, HINT_STEER, "Change");
	hint_add(ui, HINT_CONFIRM, "Next");
}

static bool act(struct ui *ui, const struct action *action, struct view_target target)
{
	(void)target;
	bool is_on_done = ui->focus == INITIALS_LENGTH;
	if (action->letter == '\b' ||
	    (is_on_done && action->kind == ACTION_STEER && action->direction == DIR_LEFT)) {
		back(ui);
	} else if (action->letter && !is_on_done) {
		ui->initials.letters[ui->focus++] = action->letter;
		ui->initials.edited = true;
	} else {
		return action->letter != '\0';
	}
	ui_sound(ui, SOUND_MOVE);
	return true;
}

static const struct screen screen = {
	.name = "initials",
	.describe = describe,
	.act = act,
	.back = back,
	.patience = 20 * SECOND,
	.abandoned = time_out,
};

void initials_open(struct ui *ui, screen_call *next)
{
	if (!ui->result.initials_owed) {
		next(ui);
		return;
	}
	ui->result.initials_owed = false;
	ui->initials.edited = false;
	ui->initials.next = next;
	if (is_refused(ui))
		TEXT_SET(ui->initials.letters, "AAA");
	ui_open(ui, &screen, 0);
}
