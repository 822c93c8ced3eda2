/* The way in to the screens: it hands them presses, time and news, and gathers their view. */
#include "code_lock.h"
#include "coins.h"
#include "idle.h"
#include "presses.h"
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

struct ui {
	struct session session; /* first, where tests find it */
	struct ui_host host;
	struct ui_options options;
	struct venue venue;
	struct visit visit;
	struct notice notice;

	struct view view;
	struct menu menu;
	nanos due; /* what ui_advance() last returned */

	struct presses presses;
	struct idle idle;
	nanos offer_pairing_at;
	bool hidden;

	bool scores_changed;
	char loaded_id[SCORE_ID_SIZE];
	struct replay *loaded;
	struct saved_game continued;
};

/* For whatever may change the view other than by the passing of time. */
static void outdate_view(struct ui *ui)
{
	ui->view.board.glides_until = 0;
}

/* Each owner takes its own part, and no screen sees the whole. */
void ui_set_options(struct ui *ui, const struct ui_options *options)
{
	outdate_view(ui);
	ui->options = *options;
	ui->venue = venue_from(options);
	ui->idle.hours = options->house.hours;
	ui->idle.screen_off_after = options->house.screen_off * SECOND;
	visit_set_terms(&ui->visit, options, &ui->venue);
	chooser_set_options(ui->session.chooser, options);
	coins_set_price(ui->session.coins, options->house.coins);
	code_lock_set(ui->session.lock, options->house.owner_code);
}

struct ui *ui_create(const struct ui_options *options, const struct ui_host *host, nanos now)
{
	struct ui *ui = allocate(1, sizeof(*ui));
	ui->host = *host;
	ui->presses.idle = &ui->idle;
	visit_init(&ui->visit, &ui->host);
	ui->session = (struct session){
		.host = &ui->host,
		.venue = &ui->venue,
		.visit = &ui->visit,
		.chooser = chooser_create(&ui->host, &ui->visit, &ui->notice, options->seed),
		.coins = coins_create(&ui->host),
		.lock = code_lock_create(&ui->host, now),
		.notice = &ui->notice,
		.now = now,
		.pressed_at = now,
		.device_kind = options->kiosk ? DEVICE_GAMEPAD : DEVICE_KEYBOARD,
		.announced = "",
	};
	ui_set_options(ui, options);
	title_open(&ui->session);
	return ui;
}

static bool open_recording(struct session *session, const struct recording *recording,
			   struct error *error)
{
	if (!recording->replay)
		watch_open_match(session, recording->match);
	else if (!watch_open(session, recording->replay, error))
		return false;
	session->top->is_whole_run = true;
	return true;
}

static bool open_first_screen(struct session *session, const struct ui_options *options,
			      struct error *error)
{
	struct chosen_level chosen;
	if (options->recording)
		return open_recording(session, options->recording, error);
	if ((options->house.welcome && welcome_open(session)) ||
	    (!options->level && !options->autopilot))
		return true;
	struct seats seats = chooser_seats(session->chooser, options->autopilot);
	return (chosen_level_load(session->chooser, &chosen, session->visit->home, error) ||
		(!options->level && chosen_level_take_home(session->chooser, &chosen))) &&
	       play_open(session, &chosen, &seats, error);
}

bool ui_start(struct ui *ui, struct error *error)
{
	struct session *session = &ui->session;
	if (!open_first_screen(session, &ui->options, error)) {
		if (!session->venue->survives_faults)
			return false;
		HOST(session, report, error);
		ui->options.level = NULL;
		visit_set_terms(&ui->visit, &ui->options, &ui->venue);
		notice_post_bad_level(session->notice, error);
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
	free(ui->session.lock);
	free(ui->session.coins);
	free(ui->session.chooser);
	visit_finish(&ui->visit);
	drop_loaded(ui);
	match_destroy(ui->continued.match);
	free(ui);
}

static void describe(struct ui *ui, nanos shown_at)
{
	const struct session *session = &ui->session;
	struct view *view = &ui->view;
	*view = (struct view){
		.theme = visit_theme(session->visit),
		.look = ui->options.look,
		.camera = ui->options.camera,
		.now = shown_at,
		.since = session->top->since,
		.pointer_shown = session->now < ui->presses.pointer_until,
		.pointer = ui->presses.pointer,
	};
	memcpy(view->notice, session->notice->text, sizeof(view->notice));
	ui->menu.count = ui->menu.minor_count = 0;
	session->top->type->describe(session->top, view, &ui->menu);
	menu_show(&ui->menu, session->top, &view->panel);
}

const struct view *ui_view(struct ui *ui, nanos shown_at)
{
	struct view *view = &ui->view;
	if (shown_at <= view->now || shown_at >= view->board.glides_until) {
		describe(ui, shown_at);
	} else {
		view->now = shown_at;
		view->board.progress = view_progress_at(view->board.step, shown_at);
	}
	return view;
}

static void pass_news_on(struct ui *ui);

const struct view *ui_jump_to(struct ui *ui, const char *name, int steps, struct error *error)
{
	outdate_view(ui);
	nanos shown_at;
	if (!screens_jump_to(&ui->session, name, steps, &shown_at, error))
		return NULL;
	pass_news_on(ui); /* such as a ghost's replay */
	return ui_view(ui, shown_at);
}

void ui_act(struct ui *ui, const struct action *action, struct view_target target, nanos now)
{
	outdate_view(ui);
	struct session *session = &ui->session;
	session->now = now;
	session->quit |= action->kind == ACTION_QUIT && session->venue->may_quit;
	if (presses_take_coin(&ui->presses, session, action) || action->kind == ACTION_QUIT ||
	    ui->hidden)
		return;
	describe(ui, now); /* for the menu as it stands */
	outdate_view(ui);
	presses_take(&ui->presses, session, &ui->menu, action, target);
	screen_announce(session);
}

static void change_device(struct ui *ui, uint64_t device, bool absent, nanos now)
{
	outdate_view(ui);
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
	outdate_view(ui);
	ui->session.picture = size;
}

void ui_set_controls(struct ui *ui, enum controls_present controls)
{
	outdate_view(ui);
	struct session *session = &ui->session;
	if (controls == CONTROLS_TOUCH_ONLY && session->controls != controls)
		session->device_kind = DEVICE_TOUCH;
	session->controls = controls;
}

bool ui_pause(struct ui *ui, nanos now)
{
	outdate_view(ui);
	struct screen *top = ui->session.top;
	const struct screen_type *type = top->type;
	ui->session.now = now;
	if (type->hidden)
		type->hidden(top);
	return ui->session.top->type != type;
}

void ui_set_visible(struct ui *ui, bool visible, nanos now)
{
	outdate_view(ui);
	struct session *session = &ui->session;
	session->now = now;
	if (visible == !ui->hidden)
		return;
	ui->hidden = !visible;
	if (visible) {
		idle_come_into_view(session);
		return;
	}
	ui_pause(ui, now);
	notice_hide(&ui->notice);
}

void ui_notify_fault(struct ui *ui, const char *sentence, const struct error *cause)
{
	outdate_view(ui);
	notice_post_fault(&ui->notice, sentence, cause);
}

void ui_notify(struct ui *ui, const char *text)
{
	outdate_view(ui);
	notice_post(&ui->notice, text);
}

void ui_game_loaded(struct ui *ui, const struct saved_game *saved, const struct error *error)
{
	outdate_view(ui);
	match_destroy(ui->continued.match);
	ui->continued = *saved;
	if (error)
		ui_notify_fault(ui, _("The saved game cannot be continued"), error);
}

void ui_scores_changed(struct ui *ui)
{
	outdate_view(ui);
	ui->scores_changed = true;
}

void ui_replay_loaded(struct ui *ui, const char *id, struct replay *replay,
		      const struct error *error)
{
	outdate_view(ui);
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

static nanos advance_screens(struct ui *ui)
{
	struct session *session = &ui->session;
	const struct screen_type *type;
	nanos now = session->now, next;
	do {
		/* It closes all the same, so that it wakes when it opens. */
		if (ui->idle.is_asleep) {
			next = idle_keep_hours(&ui->idle, session);
			if (!session->top->type->is_closed)
				return next;
			ui->idle.is_asleep = false;
		}
		pass_news_on(ui);
		type = session->top->type;
		next = type->advance ? type->advance(session->top) : NEVER;
		next = earlier(next, pairing_offer_when_due(session, &ui->offer_pairing_at));
		next = earlier(next, idle_give_up(session->top));
		next = earlier(next, idle_keep_hours(&ui->idle, session));
		next = earlier(next, idle_fall_asleep(&ui->idle, session));
		screen_announce(session);
	} while (session->top->type != type || ui->idle.is_asleep || ui->loaded ||
		 ui->continued.match);
	next = earlier(next, notice_advance(&ui->notice, now));
	return now < ui->presses.pointer_until ? earlier(next, ui->presses.pointer_until) : next;
}

nanos ui_advance(struct ui *ui, nanos now)
{
	ui->session.now = now;
	/* Nothing is due, but bots think between steps. A jump of the clock waits for the next. */
	if (now < earlier(ui->due, ui->view.board.glides_until)) {
		struct screen *top = ui->session.top;
		const struct screen_type *type = top->type;
		if (type->advance)
			type->advance(top);
		assert(ui->session.top == top && top->type == type);
		return ui->due;
	}
	outdate_view(ui);
	nanos next = ui->hidden ? NEVER : advance_screens(ui);
	return ui->due = earlier(next, code_lock_advance(ui->session.lock, now));
}

const char *ui_screen_name(const struct ui *ui)
{
	return ui->session.top->type->name;
}

bool ui_game_moves(const struct ui *ui)
{
	const struct screen *top = ui->session.top;
	return top && top->type && screen_activity(top) == ACTIVITY_GAME_MOVES;
}

bool ui_expects_sound(const struct ui *ui)
{
	const struct session *session = &ui->session;
	const struct screen_type *type = session->top->type;
	return (type->is_attract ? ui->venue.attract_has_sound : type->makes_sound) &&
	       session->visit->choices.volume && !ui->hidden && !ui->idle.is_asleep;
}

bool ui_wants_screen_off(const struct ui *ui)
{
	return ui->idle.is_asleep || ui->session.top->type->is_closed;
}

bool ui_has_quit(const struct ui *ui)
{
	return ui->session.quit;
}
