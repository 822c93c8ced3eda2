/* Hands presses and time to the top screen, and sees to what is the same on all of them. */
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

#define POINTER_TIME (3 * SECOND)
#define BRIEF_NOTICE_TIME (1500 * MILLISECOND)
#define USUAL_PATIENCE (60 * SECOND)

enum { CONFIRMERS_KEPT = 16 };

struct ui {
	struct session session;
	struct view view;
	struct menu menu;

	bool hidden, asleep;
	struct point pointer;
	nanos pointer_until, notice_until;
	int unmuted_volume;
	uint64_t pressed_on_title; /* the device of the latest button, if it was pressed there */
	uint64_t confirmers[CONFIRMERS_KEPT]; /* devices that are known to have a confirm button */

	bool scores_changed;
	char loaded_id[SCORE_ID_SIZE];
	struct replay *loaded;
	struct saved_game continued;
};

struct ui *ui_create(const struct ui_options *options, const struct ui_host *host, nanos now)
{
	struct ui *ui = allocate(1, sizeof(*ui));
	session_init(&ui->session, options, host, now);
	title_open(&ui->session);
	return ui;
}

static bool open_first_screen(struct session *session, struct error *error)
{
	const struct ui_options *options = &session->options;
	struct chosen_level chosen;
	if (options->replay)
		return watch_open(session, options->replay, error);
	if ((options->house.welcome && welcome_open(session)) ||
	    (!options->level && !options->autopilot))
		return true;
	struct seats seats = play_seats_as_asked(options, options->autopilot);
	return (chosen_level_load(session, &chosen, home_level(session), error) ||
		(!options->level && chosen_level_take_home(session, &chosen))) &&
	       play_open(session, &chosen, &seats, error);
}

bool ui_start(struct ui *ui, struct error *error)
{
	struct session *session = &ui->session;
	if (!open_first_screen(session, error)) {
		if (!session->venue.survives_faults)
			return false;
		HOST(session, report, error);
		session->options.level = NULL;
		session_begin_visit(session);
		session_notify_fault(session, _("This level cannot be played"), error);
	}
	screen_announce(session);
	return true;
}

static void drop_loaded(struct ui *ui)
{
	if (ui->loaded)
		replay_finish(ui->loaded);
	free(ui->loaded);
	ui->loaded = NULL;
}

void ui_destroy(struct ui *ui, nanos now)
{
	if (!ui)
		return;
	ui->session.now = now;
	screen_close_all(ui->session.top);
	screen_close(ui->session.top);
	drop_loaded(ui);
	match_destroy(ui->continued.match);
	free(ui);
}

const struct view *ui_view(struct ui *ui, nanos shown_at)
{
	const struct session *session = &ui->session;
	struct view *view = &ui->view;
	*view = (struct view){
		.theme = session_theme(session),
		.look = session->options.look,
		.camera = session->options.camera,
		.now = shown_at,
		.since = session->top->since,
		.pointer_shown = session->now < ui->pointer_until,
		.pointer = ui->pointer,
	};
	if (session->notice_time || session->now < ui->notice_until)
		memcpy(view->notice, session->notice, sizeof(view->notice));
	ui->menu.count = 0;
	session->top->type->describe(session->top, view, &ui->menu);
	menu_show(&ui->menu, session->top, &view->panel);
	return view;
}

const struct view *ui_jump_to(struct ui *ui, const char *name, int steps, struct error *error)
{
	nanos shown_at;
	return screens_jump_to(&ui->session, name, steps, &shown_at, error) ? ui_view(ui, shown_at)
									    : NULL;
}

static void move_pointer(struct ui *ui, const struct action *action, struct view_target target)
{
	struct session *session = &ui->session;
	ui->pointer = action->at;
	ui->pointer_until = session->now + POINTER_TIME;
	if (target.item < 0 || target.item >= ui->menu.count || target.item == session->top->focus)
		return;
	session->pressed_at = session->now; /* more than a jolt of the table */
	menu_focus(session->top, target.item);
}

static void change_volume(struct ui *ui, enum direction direction)
{
	struct session *session = &ui->session;
	int *volume = &session->visit.choices.volume, was = *volume;
	if (direction != DIR_NONE)
		session_adjust_volume(session, direction == DIR_UP ? 1 : -1);
	else
		*volume = was ? 0 : ui->unmuted_volume;
	session_adjust_volume(session, 0); /* the owner may have lowered the limit since */
	ui->unmuted_volume = direction == DIR_NONE ? was : 0;
	TEXT_SET(session->notice, *volume ? _("Volume %d%%") : _("Sound off"), *volume);
	session->notice_time = BRIEF_NOTICE_TIME;
	session_sound(session, SOUND_MOVE);
	session_remember(session);
}

static bool is_title(const struct screen *screen)
{
	return !screen->below || screen->type->is_attract;
}

static bool is_past_the_code(const struct session *session)
{
	for (const struct screen *screen = session->top; screen; screen = screen->below)
		if (screen->type->is_owners_menu)
			return session->options.house.owner_code[0];
	return false;
}

static void notice_visitor(struct ui *ui)
{
	struct session *session = &ui->session;
	session->pressed_at = session->now;
	ui->asleep = false;
	if (session->top->type->is_attract)
		screen_close(session->top);
}

static void take_coin(struct ui *ui)
{
	struct session *session = &ui->session;
	session_add_coins(session, 1);
	session->host.count_coin(session->host.context);
	if (session->top->type->is_closed)
		return;
	notice_visitor(ui);
	session_sound(session, SOUND_BONUS_EATEN);
	screen_announce(session);
}

/* The press that began the hold may have left the title, or have meant nothing. */
static void set_up_held_device(struct ui *ui, const struct action *action)
{
	struct session *session = &ui->session;
	bool from_title =
		is_title(session->top) || ui->pressed_on_title == action->controller.device;
	if (!from_title || !action->model || !session->venue.may_set_up_controls)
		return;
	notice_visitor(ui);
	screen_close_all(session->top);
	controls_open(session, action);
}

/* So that directions and any one button reach everything. */
static enum action_kind in_menu(struct ui *ui, const struct action *action)
{
	uint64_t device = action->controller.device;
	for (int i = 0; i < CONFIRMERS_KEPT; i++)
		if (ui->confirmers[i] == device)
			return action->kind;
	if (action->kind == ACTION_CONFIRM) {
		memmove(ui->confirmers + 1, ui->confirmers,
			sizeof(ui->confirmers) - sizeof(device));
		ui->confirmers[0] = device;
	}
	bool is_button = action->kind == ACTION_BUTTON || action->kind == ACTION_PAUSE;
	return is_button && ui->view.panel.focus >= 0 ? ACTION_CONFIRM : action->kind;
}

static void press(struct ui *ui, struct action action, struct view_target target)
{
	struct session *session = &ui->session;
	struct screen *top = session->top;
	session->pressed_at = session->now;
	session->device_kind = action.device_kind;
	if (session->controls == CONTROLS_UNKNOWN) /* a mouse or a remote is all there is */
		session->controls = CONTROLS_BUTTONS;
	if (action.device_kind != DEVICE_MOUSE)
		ui->pointer_until = 0;
	if (!action.control.sign)
		ui->pressed_on_title = is_title(top) ? action.controller.device : 0;
	action.kind = in_menu(ui, &action);
	if (ui->asleep)
		ui->asleep = false;
	else if (!top->type->act || !top->type->act(top, &action, target))
		menu_act(&ui->menu, top, &action, target);
}

void ui_act(struct ui *ui, const struct action *action, struct view_target target, nanos now)
{
	struct session *session = &ui->session;
	session->now = now;
	session->quit |= action->kind == ACTION_QUIT && session->venue.may_quit;
	if (action->is_coin && action->kind != ACTION_LONG_PRESS && session->options.house.coins &&
	    !session->top->type->hears_any_control) {
		take_coin(ui);
		return;
	}
	if (action->kind == ACTION_QUIT || ui->hidden ||
	    (action->kind == ACTION_LONG_PRESS && !session->top->type->hears_long_press))
		return;
	if (target.item >= 0)
		target.item += session->top->scroll;
	ui_view(ui, now); /* for the menu as it stands */
	bool hears_all = session->top->type->hears_any_control;
	if (action->kind == ACTION_POINT) {
		if (!ui->asleep)
			move_pointer(ui, action, target);
	} else if (action->kind == ACTION_VOLUME && !hears_all) {
		if (session->top->type->is_closed)
			return;
		if (session->venue.unattended) /* so that the visit ends, and the change with it */
			notice_visitor(ui);
		change_volume(ui, action->direction);
	} else if (action->kind == ACTION_HOLD && !hears_all) {
		set_up_held_device(ui, action);
	} else if (hears_all || (action->kind != ACTION_AXIS && action->kind != ACTION_RELEASE)) {
		press(ui, *action, target);
	}
	screen_announce(session);
}

static void change_device(struct ui *ui, uint64_t device, bool absent, nanos now)
{
	struct screen *top = ui->session.top;
	ui->session.now = now;
	if (top->type->device_changed)
		top->type->device_changed(top, device, absent);
}

void ui_device_found(struct ui *ui, uint64_t device, nanos now)
{
	change_device(ui, device, false, now);
}

void ui_device_lost(struct ui *ui, uint64_t device, nanos now)
{
	change_device(ui, device, true, now);
}

void ui_set_picture(struct ui *ui, struct point size)
{
	ui->session.picture = size;
}

void ui_set_controls(struct ui *ui, enum controls_present controls)
{
	struct session *session = &ui->session;
	if (controls == CONTROLS_TOUCH_ONLY && session->controls != controls)
		session->device_kind = DEVICE_TOUCH;
	session->controls = controls;
}

bool ui_pause(struct ui *ui, nanos now)
{
	struct screen *top = ui->session.top;
	const struct screen_type *type = top->type;
	ui->session.now = now;
	if (type->hidden)
		type->hidden(top);
	return ui->session.top->type != type;
}

void ui_set_visible(struct ui *ui, bool visible, nanos now)
{
	struct session *session = &ui->session;
	session->now = now;
	if (visible == !ui->hidden)
		return;
	ui->hidden = !visible;
	if (visible) {
		if (is_past_the_code(session) && now - session->pressed_at >= USUAL_PATIENCE)
			screen_end_visit(session->top);
		session->pressed_at = now;
		return;
	}
	ui_pause(ui, now);
	if (now < ui->notice_until)
		session_notify(session, session->notice);
}

void ui_notify_fault(struct ui *ui, const char *sentence, const struct error *cause)
{
	session_notify_fault(&ui->session, sentence, cause);
}

void ui_notify(struct ui *ui, const char *text)
{
	session_notify(&ui->session, text);
}

void ui_set_options(struct ui *ui, const struct ui_options *options)
{
	session_set_options(&ui->session, options);
}

void ui_game_loaded(struct ui *ui, const struct saved_game *saved, const struct error *error)
{
	match_destroy(ui->continued.match);
	ui->continued = *saved;
	ui->session.has_saved_game = !error;
	if (error)
		ui_notify_fault(ui, _("The saved game cannot be continued"), error);
}

void ui_scores_changed(struct ui *ui)
{
	ui->scores_changed = true;
}

void ui_replay_loaded(struct ui *ui, const char *id, struct replay *replay,
		      const struct error *error)
{
	drop_loaded(ui);
	if (error && !ui->session.top->type->is_attract)
		ui_notify_fault(ui, _("This replay cannot be shown"), error);
	if (error)
		return;
	TEXT_SET(ui->loaded_id, "%s", id);
	ui->loaded = allocate(1, sizeof(*replay));
	*ui->loaded = *replay;
}

static void pass_news_on(struct ui *ui)
{
	struct screen *top = ui->session.top;
	assert(top);
	for (struct screen *screen = top; ui->scores_changed && screen; screen = screen->below)
		if (screen->type->scores_changed)
			screen->type->scores_changed(screen);
	ui->scores_changed = false;
	if (ui->loaded && top->type->replay_loaded)
		top->type->replay_loaded(top, ui->loaded_id, ui->loaded);
	drop_loaded(ui);
	if (ui->continued.match && !ui->session.top->below)
		play_continue(&ui->session, &ui->continued);
	else
		match_destroy(ui->continued.match);
	ui->continued.match = NULL;
}

static enum activity activity_of(const struct screen *screen)
{
	return screen->type->activity ? screen->type->activity(screen) : ACTIVITY_NONE;
}

static bool may_close(const struct session *session)
{
	for (const struct screen *screen = session->top; screen; screen = screen->below)
		if (screen->type->is_owners_menu || screen->type->is_welcome ||
		    screen->type->is_closed || activity_of(screen) > ACTIVITY_BOTS_PLAY)
			return false;
	return !session->options.replay;
}

/* A box that cannot trust its clock stays open. */
static nanos keep_hours(struct session *session)
{
	enum { LOOK_AHEAD = 60 }; /* minutes; summer time moves the clock without a word */
	const struct hours *hours = &session->options.house.hours;
	struct local_time time;
	bool is_timed = hours->is_limited && HOST(session, local_time, &time);
	bool is_open = !is_timed || hours_are_open(hours, time.weekday, time.second / 60);
	if (is_open && session->top->type->is_closed) {
		session->pressed_at = session->now;
		screen_close(session->top);
	} else if (!is_open && may_close(session)) {
		screen_end_visit(session->top);
		closed_open(session);
	}
	if (!is_timed)
		return NEVER;
	int minute = time.second / 60 + 1;
	while (minute % LOOK_AHEAD && hours_are_open(hours, time.weekday, minute) == is_open)
		minute++;
	return session->now + (minute * 60 - time.second) * SECOND;
}

static nanos fall_asleep_when_idle(struct ui *ui)
{
	struct session *session = &ui->session;
	struct screen *top = session->top;
	/* No game is cut short. Unattended it ends in its own time; elsewhere it stays paused. */
	enum activity activity = activity_of(top);
	if (!session->options.screen_off_after || top->type->is_closed ||
	    (activity && (activity != ACTIVITY_GAME_WAITS || session->venue.unattended)))
		return NEVER;
	nanos at = session->pressed_at + session->options.screen_off_after;
	if (session->now < at)
		return at;
	if (session->venue.unattended || top->type->is_attract || is_past_the_code(session))
		screen_end_visit(top);
	else
		ui_pause(ui, session->now);
	ui->asleep = true;
	return NEVER;
}

static nanos give_up_when_idle(struct screen *top)
{
	const struct screen_type *type = top->type;
	if (!(top->session->venue.unattended || is_past_the_code(top->session)) ||
	    type->patience == NEVER)
		return NEVER;
	nanos at = screen_idle_since(top) + (type->patience ? type->patience : USUAL_PATIENCE);
	if (top->session->now < at)
		return at;
	(type->abandoned ? type->abandoned : screen_end_visit)(top);
	return NEVER;
}

static nanos if_ahead(nanos time, nanos now)
{
	return time > now ? time : NEVER;
}

static nanos advance_screens(struct ui *ui)
{
	struct session *session = &ui->session;
	const struct screen_type *type;
	nanos now = session->now, next;
	do {
		if (ui->asleep) { /* it closes all the same, so that it wakes when it opens */
			next = keep_hours(session);
			if (!session->top->type->is_closed)
				return next;
			ui->asleep = false;
		}
		pass_news_on(ui);
		type = session->top->type;
		next = type->advance ? type->advance(session->top) : NEVER;
		next = earlier(next, pairing_offer_when_due(session));
		next = earlier(next, give_up_when_idle(session->top));
		next = earlier(next, keep_hours(session));
		next = earlier(next, fall_asleep_when_idle(ui));
		screen_announce(session);
	} while (session->top->type != type || ui->asleep || ui->loaded || ui->continued.match);
	if (session->notice_time)
		ui->notice_until = now + session->notice_time;
	session->notice_time = 0;
	return earlier(next,
		       earlier(if_ahead(ui->notice_until, now), if_ahead(ui->pointer_until, now)));
}

nanos ui_advance(struct ui *ui, nanos now)
{
	ui->session.now = now;
	nanos next = ui->hidden ? NEVER : advance_screens(ui);
	return earlier(next, code_end_wait_when_due(&ui->session));
}

const char *ui_screen_name(const struct ui *ui)
{
	return ui->session.top->type->name;
}

bool ui_game_moves(const struct ui *ui)
{
	const struct screen *top = ui->session.top;
	return top && top->type && activity_of(top) == ACTIVITY_GAME_MOVES;
}

bool ui_expects_sound(const struct ui *ui)
{
	const struct session *session = &ui->session;
	const struct screen_type *type = session->top->type;
	return (type->is_attract ? session->options.attract_sound : type->makes_sound) &&
	       session->visit.choices.volume && !ui->hidden && !ui->asleep;
}

bool ui_wants_screen_off(const struct ui *ui)
{
	return ui->asleep || ui->session.top->type->is_closed;
}

bool ui_has_quit(const struct ui *ui)
{
	return ui->session.quit;
}
