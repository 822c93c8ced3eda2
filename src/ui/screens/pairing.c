/* Pairing Bluetooth pads. The box searches, and can pair, only while this screen is seen. */
#include "screens.h"

#include <string.h>

/* Time for devices to be found at boot, and for a paired pad to come back by itself. */
#define OFFER_AFTER (4 * SECOND)
#define SEARCH_TIME (600 * SECOND)
#define PAUSE_BETWEEN_TRIES (3 * SECOND)

struct pairing {
	struct screen screen;
	nanos *offer_at; /* NULL unless it opened by itself */
	nanos next_try;
	int tries;
	/* Rows keep their places while pads come and go, or a press could hit the wrong one. */
	int count;
	struct pad rows[PADS_MAX];
};

struct forgetting {
	struct screen screen;
	struct pad pad;
};

const char *pairing_obstacle(const struct session *session)
{
	enum bluetooth_state state = HOST(session, pads)->state;
	if (state == BLUETOOTH_READY)
		return NULL;
	return state == BLUETOOTH_MISSING ? _("No BlueZ or adapter") : _("No adapter");
}

static void forget(void *self)
{
	const struct forgetting *forgetting = self;
	HOST(screen_session(self), unpair, forgetting->pad.id);
	screen_close(self);
}

static void describe_forgetting(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", ((const struct forgetting *)self)->pad.name);
	TEXT_SET(view->panel.lines[0], "%s", _("Once forgotten, it has to be paired again."));
	menu_button(menu, _("Keep it"), screen_close);
	menu_button(menu, _("Forget it"), forget);
	hint_menu(self, view);
}

static void close_both(void *self)
{
	struct screen *below = ((struct screen *)self)->below;
	screen_close(self);
	screen_close(below);
}

static const struct screen_type forgetting_screen = {
	.name = "unpair",
	.describe = describe_forgetting,
	.back = screen_close,
	.hidden = close_both,
};

/* Item 0 is the way out. */
static void choose_pad(void *self)
{
	const struct pairing *pairing = self;
	struct session *session = pairing->screen.session;
	const struct pad *pad = &pairing->rows[pairing->screen.focus - 1];
	if (pad->is_paired) {
		struct forgetting *next = screen_open(session, &forgetting_screen, sizeof(*next));
		next->pad = *pad;
	} else if (pad->is_in_range) {
		HOST(session, pair, pad->id);
	}
}

static const char *pad_status(const struct pad_list *list, const struct pad *pad)
{
	if (strcmp(list->pairing, pad->id) == 0)
		return _("Pairing…");
	if (pad->is_paired)
		return pad->is_connected ? _("Connected") : _("Paired");
	return pad->is_in_range ? _("Ready to pair") : _("Gone");
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct pairing *pairing = self;
	const struct pad_list *list = HOST(pairing->screen.session, pads);
	struct view_panel *panel = &view->panel;
	view->form = FORM_PAGE;
	TEXT_SET(panel->heading, "%s", _("Pair a Bluetooth controller"));
	if (list->state == BLUETOOTH_MISSING) {
		TEXT_SET(panel->lines[0], "%s", _("BlueZ is not running."));
		TEXT_SET(panel->lines[1], "%s",
			 _("It needs the package bluez and a Bluetooth adapter."));
	} else if (list->state == BLUETOOTH_NO_ADAPTER) {
		TEXT_SET(panel->lines[0], "%s",
			 _("This box has no Bluetooth adapter. Plug one in."));
	} else {
		TEXT_SET(panel->lines[0], "%s",
			 _("Hold its pairing button until its light flashes."));
		TEXT_SET(panel->lines[1], "%s",
			 pairing->offer_at ? _("It pairs by itself. Or plug in any USB controller.")
					   : _("Then choose it when it shows up here."));
	}
	menu_button(menu, _("Back"), screen_close);
	for (int i = 0; i < pairing->count; i++)
		menu_add(menu, STYLE_ROW, pairing->rows[i].name,
			 pad_status(list, &pairing->rows[i]),
			 (struct menu_entry){.choose = choose_pad});
	if (!pairing->offer_at)
		hint_menu(self, view);
}

static bool is_gone(const struct pad *pad)
{
	return !pad->is_paired && !pad->is_in_range;
}

/* Its own, a new one, or else that of a pad that has gone. NULL if there is none. */
static struct pad *row_for(struct pairing *pairing, const struct pad *pad)
{
	for (int i = 0; i < pairing->count; i++)
		if (strcmp(pairing->rows[i].id, pad->id) == 0)
			return &pairing->rows[i];
	if (pairing->count < PADS_MAX)
		return &pairing->rows[pairing->count++];
	for (int i = 0; i < pairing->count; i++)
		if (is_gone(&pairing->rows[i]))
			return &pairing->rows[i];
	return NULL;
}

static void update_rows(struct pairing *pairing, const struct pad_list *list)
{
	for (int i = 0; i < pairing->count; i++) {
		struct pad *row = &pairing->rows[i];
		row->is_paired = row->is_in_range = false;
		for (int j = 0; j < list->count; j++)
			if (strcmp(row->id, list->pads[j].id) == 0)
				*row = list->pads[j];
	}
	for (int i = 0; i < list->count; i++) {
		struct pad *row = row_for(pairing, &list->pads[i]);
		if (row)
			*row = list->pads[i];
	}
}

/* In turn, so that one that always fails does not keep the others out. */
static nanos pair_any_gamepad(struct pairing *pairing, const struct pad_list *list)
{
	struct session *session = pairing->screen.session;
	for (int i = 0; i < list->count && !list->pairing[0]; i++) {
		const struct pad *pad = &list->pads[(pairing->tries + i) % list->count];
		if (!pad->is_gamepad || !pad->is_in_range || (pad->is_paired && pad->is_connected))
			continue;
		if (session->now < pairing->next_try)
			return pairing->next_try;
		pairing->tries += i + 1;
		pairing->next_try = session->now + PAUSE_BETWEEN_TRIES;
		HOST(session, pair, pad->id);
		break;
	}
	return NEVER;
}

static nanos advance(void *self)
{
	struct pairing *pairing = self;
	const struct session *session = pairing->screen.session;
	const struct pad_list *list = HOST(session, pads);
	nanos end = screen_idle_since(self) + SEARCH_TIME;
	if (session->now >= end ||
	    (pairing->offer_at && !list->pairing[0] && HOST(session, has_controller))) {
		screen_close(self);
		return NEVER;
	}
	update_rows(pairing, list);
	return pairing->offer_at ? earlier(end, pair_any_gamepad(pairing, list)) : end;
}

static void stop_search(void *self)
{
	HOST(screen_session(self), search_for_pads, false);
}

/* An offer that a TV has cut short is made again when it is back on. */
static void hidden(void *self)
{
	struct pairing *pairing = self;
	if (pairing->offer_at)
		*pairing->offer_at = 0;
	screen_close(self);
}

#define PAIRING \
	.name = "pairing", .describe = describe, .advance = advance, .back = screen_close, \
	.hidden = hidden, .close = stop_search

static const struct screen_type pairing_screen = {PAIRING, .patience = 120 * SECOND};
static const struct screen_type offer_screen = {PAIRING, .patience = NEVER};

static void open_search(struct session *session, nanos *offer_at)
{
	struct pairing *pairing =
		screen_open(session, offer_at ? &offer_screen : &pairing_screen, sizeof(*pairing));
	pairing->offer_at = offer_at;
	HOST(session, search_for_pads, true);
}

void pairing_open(struct session *session)
{
	open_search(session, NULL);
}

/* The first start cannot ask where the box is until it has a controller. */
static bool may_offer(const struct session *session)
{
	const struct screen *top = session->top;
	if (top->type->is_welcome && session->venue->may_lack_controller)
		return session->venue->offers_pairing ||
		       !HOST(session, owner.is_setting_given, "venue");
	return session->venue->offers_pairing && (!top->below || top->type->is_attract);
}

nanos pairing_offer_when_due(struct session *session, nanos *at)
{
	if (HOST(session, has_controller))
		*at = 0;
	else if (!*at)
		*at = session->now + OFFER_AFTER;
	if (!*at || !may_offer(session))
		return NEVER;
	if (session->now < *at)
		return *at;
	if (pairing_obstacle(session))
		return NEVER;
	*at = NEVER;
	if (session->top->type->is_attract)
		screen_close_all(session->top);
	open_search(session, at);
	return NEVER;
}
