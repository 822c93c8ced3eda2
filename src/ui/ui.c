/* Hands presses and time to the open screen, and keeps what outlasts any one screen. */
#include "state.h"

#include "paint/theme.h"

#include <stdlib.h>
#include <string.h>

#define NOTICE_TIME (6 * SECOND)
#define POINTER_TIME (3 * SECOND)
#define USUAL_PATIENCE (60 * SECOND)

void ui_open(struct ui *ui, const struct screen *screen, int focus)
{
	bool renamed = !ui->screen || strcmp(ui->screen->name, screen->name) != 0;
	ui->screen = screen;
	ui->since = ui->now;
	ui->focus = focus;
	if (renamed)
		HOST(ui, screen_opened, screen->name);
}

void ui_sound(struct ui *ui, enum sound sound)
{
	if (ui->choices.volume && (ui->options.attract_sound || !attract_is_open(ui)))
		HOST(ui, play_sound, sound, ui->choices.volume);
}

void ui_notify(struct ui *ui, const char *text)
{
	text_copy(ui->notice, sizeof(ui->notice), text);
	ui->notice_until = ui->now + NOTICE_TIME;
}

void ui_show_notice(struct ui *ui, const char *text, nanos now)
{
	ui->now = now;
	ui_notify(ui, text);
}

void ui_quit(struct ui *ui)
{
	ui->quit = !ui->options.kiosk;
}

void ui_remember(struct ui *ui)
{
	struct error error;
	ui->choices_changed = false;
	if (!ui->options.kiosk && !HOST(ui, save_choices, &ui->choices, &error))
		ui_notify(ui, error.text);
}

static void start_afresh(struct ui *ui)
{
	ui->choices = ui->options.choices;
	ui->home_level = ui->options.level ? ui->options.level : ui->choices.level;
	ui->lobby =
		(struct lobby){.bots = ui->options.bots,
			       .skill = ui->options.bots ? ui->options.skills[0] : SKILL_NORMAL};
	ui->initials = (struct initials_entry){.letters = "AAA"};
	ui->result = (struct result){.place = SCORE_TABLE_SIZE};
}

void ui_abandon(struct ui *ui)
{
	match_end_round(ui);
	if (ui->options.kiosk)
		start_afresh(ui);
	title_open(ui);
}

static bool open_first_screen(struct ui *ui, struct error *error)
{
	const struct ui_options *options = &ui->options;
	if (options->replay) {
		watch_open(ui, options->replay);
		return ui->screen || error_set(error, "the replay's level has no room for a snake");
	}
	if (!options->level && !options->autopilot) {
		title_open(ui);
		return true;
	}
	match_seat_as_asked(ui, options->autopilot);
	return (options->level ? setup_load(ui, ui->home_level, error) : setup_take_home(ui)) &&
	       match_begin(ui, error);
}

struct ui *ui_create(const struct ui_options *options, const struct ui_host *host, nanos now,
		     struct error *error)
{
	struct ui *ui = allocate(1, sizeof(*ui));
	ui->options = *options;
	ui->host = *host;
	ui->now = ui->pressed_at = now;
	ui->next_seed = options->seed;
	ui->device_kind = options->kiosk ? DEVICE_GAMEPAD : DEVICE_KEYBOARD;
	start_afresh(ui);
	if (open_first_screen(ui, error))
		return ui;
	if (!options->kiosk) {
		ui_destroy(ui, now);
		return NULL;
	}
	ui->options.level = NULL;
	ui_abandon(ui);
	ui_notify(ui, error->text);
	return ui;
}

void ui_destroy(struct ui *ui, nanos now)
{
	if (!ui)
		return;
	ui->now = now;
	match_end_round(ui);
	if (ui->choices_changed)
		ui_remember(ui);
	round_finish(&ui->round);
	replay_finish(&ui->recording);
	replay_finish(&ui->watched);
	free(ui);
}

static int theme_index(const char *name)
{
	for (int i = 0; theme_names[i]; i++)
		if (strcmp(theme_names[i], name) == 0)
			return i;
	return 0;
}

const struct view *ui_view(struct ui *ui, nanos shown_at)
{
	struct view *view = &ui->view;
	*view = (struct view){
		.theme = theme_index(ui->choices.theme),
		.now = shown_at,
		.since = ui->since,
		.panel.focus = ui->focus,
		.pointer_shown = ui->now < ui->pointer_until,
		.pointer = ui->pointer,
	};
	if (ui->now < ui->notice_until)
		memcpy(view->notice, ui->notice, sizeof(view->notice));
	ui->screen->describe(ui, view);
	if (view->panel.focus >= view->panel.item_count)
		view->panel.focus = -1;
	return view;
}

static void move_pointer(struct ui *ui, const struct action *action, struct view_target target)
{
	ui->pointer = action->at;
	ui->pointer_until = ui->now + POINTER_TIME;
	if (target.item < 0 || target.item >= ui->view.panel.item_count || target.item == ui->focus)
		return;
	ui->pressed_at = ui->now; /* more than a jolt of the table */
	menu_focus(ui, target.item);
}

void ui_act(struct ui *ui, const struct action *action, struct view_target target, nanos now)
{
	ui->now = now;
	if (action->kind == ACTION_QUIT)
		ui_quit(ui);
	if (action->kind == ACTION_QUIT || ui->hidden)
		return;
	ui_view(ui, now); /* for the menu as it stands */
	if (action->kind == ACTION_POINT) {
		if (!ui->asleep)
			move_pointer(ui, action, target);
		return;
	}
	if (action->kind == ACTION_AXIS && !controls_is_asking(ui))
		return;

	ui->pressed_at = now;
	ui->attract.spent = false;
	ui->device_kind = action->device_kind;
	if (action->device_kind != DEVICE_MOUSE)
		ui->pointer_until = 0;
	if (ui->asleep)
		ui->asleep = false;
	else if (!ui->screen->act || !ui->screen->act(ui, action, target))
		menu_act(ui, action, target);
}

void ui_device_found(struct ui *ui, uint64_t device, nanos now)
{
	ui->now = now;
	seats_set_absent(&ui->seats, device, false);
}

void ui_device_lost(struct ui *ui, uint64_t device, nanos now)
{
	ui->now = now;
	if (seats_set_absent(&ui->seats, device, true) && ui->screen->seat_lost)
		ui->screen->seat_lost(ui);
}

bool ui_pause(struct ui *ui, nanos now)
{
	const struct screen *screen = ui->screen;
	ui->now = now;
	if (screen->hidden)
		screen->hidden(ui);
	return ui->screen != screen;
}

void ui_set_visible(struct ui *ui, bool visible, nanos now)
{
	ui->now = now;
	if (visible == !ui->hidden)
		return;
	ui->hidden = !visible;
	if (ui->hidden) {
		ui->hidden_at = now;
		ui_pause(ui, now);
		return;
	}
	ui->pressed_at = now;
	if (ui->notice_until > ui->hidden_at)
		ui->notice_until = now + NOTICE_TIME;
}

static nanos fall_asleep_when_idle(struct ui *ui)
{
	/* No game is cut short. In a kiosk it ends in its own time; elsewhere it stays paused. */
	bool has_game = ui->in_play && ui->round.game.step;
	if (!ui->options.screen_off_after || (has_game && (ui->options.kiosk || ui->round.running)))
		return NEVER;
	nanos at = ui->pressed_at + ui->options.screen_off_after;
	if (ui->now < at)
		return at;
	if (ui->options.kiosk || attract_is_open(ui))
		ui_abandon(ui);
	else
		ui_pause(ui, ui->now);
	ui->asleep = true;
	return NEVER;
}

static nanos give_up_when_idle(struct ui *ui)
{
	const struct screen *screen = ui->screen;
	if (!ui->options.kiosk || screen->patience == NEVER)
		return NEVER;
	nanos at = later(ui->pressed_at, ui->since) +
		   (screen->patience ? screen->patience : USUAL_PATIENCE);
	if (ui->now < at)
		return at;
	(screen->abandoned ? screen->abandoned : ui_abandon)(ui);
	return NEVER;
}

static nanos if_ahead(const struct ui *ui, nanos time)
{
	return time > ui->now ? time : NEVER;
}

nanos ui_advance(struct ui *ui, nanos now)
{
	const struct screen *screen;
	nanos next;
	ui->now = now;
	do {
		if (ui->hidden || ui->asleep)
			return NEVER;
		screen = ui->screen;
		next = screen->advance ? screen->advance(ui) : NEVER;
		next = earlier(next, give_up_when_idle(ui));
		next = earlier(next, fall_asleep_when_idle(ui));
	} while (ui->screen != screen || ui->asleep);
	return earlier(next,
		       earlier(if_ahead(ui, ui->notice_until), if_ahead(ui, ui->pointer_until)));
}

bool ui_wants_screen_off(const struct ui *ui)
{
	return ui->asleep;
}

bool ui_has_quit(const struct ui *ui)
{
	return ui->quit;
}
