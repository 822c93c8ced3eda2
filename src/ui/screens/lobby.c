/* Before a match: people join, choose the game, and say that they are ready. */
#include "lobby.h"

#include "../coins.h"

#include "../versus_view.h"
#include "play.h"

/* From everyone being ready to the start. A friend who joins in that time holds it up. */
#define LAST_CALL (3 * SECOND)
#define FULL_HOUSE_CALL SECOND
/* For which the ready ones wait for someone who presses nothing. */
#define STRAGGLER_TIME (12 * SECOND)

enum { READY_ITEM = 0, PLACES = 8 };

static bool is_full(const struct lobby *lobby)
{
	return lobby_people(lobby) >= party_seats_max(&lobby->visit->party);
}

static void unseat(struct lobby *lobby, int index)
{
	guests_remove(&lobby->joined, index);
	lobby_change_plan(lobby); /* or a pad that falls asleep would start the match */
}

static void unseat_absent(void *self, uint64_t device, bool absent)
{
	struct lobby *lobby = self;
	seats_set_absent(&lobby->joined.seats, device, absent);
	for (int index; (index = seats_first_absent(&lobby->joined.seats)) != NOBODY;)
		unseat(lobby, index);
}

static void get_ready(void *self)
{
	struct lobby *lobby = self;
	struct guest *guest =
		lobby->presser == NOBODY ? NULL : &lobby->joined.guests[lobby->presser];
	if (guest && lobby->screen.session->now >= guest->joined_at + DOUBLE_PRESS)
		guest->is_ready = true;
}

static bool go_back(struct lobby *lobby, const struct action *action)
{
	int index = seats_find_sharing(&lobby->joined.seats, action);
	if (index == NOBODY)
		return false;
	session_sound(lobby->screen.session, SOUND_BACK);
	if (lobby->joined.guests[index].is_ready)
		lobby->joined.guests[index].is_ready = false;
	else
		unseat(lobby, index);
	return true;
}

static bool act_seated(struct lobby *lobby, const struct action *action)
{
	struct guest *guest = &lobby->joined.guests[lobby->presser];
	struct controller controller = lobby->joined.seats.seats[lobby->presser].controller;
	bool is_button = action->kind == ACTION_CONFIRM || action->kind == ACTION_PAUSE;
	if (action->kind == ACTION_STEER && direction_vector(action->direction).y) {
		lobby->mover = controller;
		guest->is_ready = false;
	}
	if (!guest->is_ready)
		lobby->drops_at = 0;
	/* One works the menu, and meanwhile the others' buttons still mean that they are ready. */
	if (!is_button || lobby->screen.focus == READY_ITEM ||
	    controller_equal(lobby->mover, controller))
		return false;
	session_sound(lobby->screen.session, SOUND_SELECT);
	get_ready(lobby);
	return true;
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	struct lobby *lobby = self;
	struct session *session = lobby->screen.session;
	lobby->presser = guests_note_press(&lobby->joined, action);
	if (action->kind == ACTION_BACK && go_back(lobby, action))
		return true;
	if (lobby->presser != NOBODY)
		return act_seated(lobby, action);
	/* To a pad that has yet to join, every button is for that. A finger may work the menu. */
	if (action->kind == ACTION_BACK &&
	    (!lobby_people(lobby) || action->device_kind != DEVICE_GAMEPAD))
		return false;
	if (action->kind == ACTION_TAP && target.item > READY_ITEM)
		return false;
	if (!is_full(lobby)) {
		lobby->presser = guests_add(&lobby->joined, action, session->now);
		lobby->drops_at = 0;
		session_sound(session, SOUND_JOIN);
		lobby_load_level(lobby);
	}
	return true;
}

/* Why it could not start even if everyone were ready; or NULL. */
static const char *obstacle(const struct lobby *lobby)
{
	if (!lobby->preview)
		return _("This level has no room for everyone");
	if (lobby_is_campaign(lobby) && lobby_people(lobby) != lobby_snake_count(lobby))
		return _("The campaign is for two players");
	return coins_buy_a_game(lobby->screen.session->coins) ? NULL : _("Insert a coin");
}

static void start(struct lobby *lobby)
{
	struct session *session = lobby->screen.session;
	struct seats seats = lobby->joined.seats;
	for (int bots = lobby_bot_count(lobby); bots > 0; bots--)
		seats.seats[seats.count++] =
			(struct seat){.is_bot = true, .skill = lobby->visit->bot_skill};
	if (play_open_or_notify(session, &lobby->chosen, &seats))
		((struct play *)session->top)->versus.rotates =
			party_rotates(&session->visit->party);
	else
		lobby_change_plan(lobby);
}

static int seconds_until(const struct lobby *lobby, nanos time)
{
	return seconds_rounded_up(time - lobby->screen.session->now);
}

/* Keeps *deadline at `wait` from when `runs` became true, and at 0 while it is false. Returns
 * whether that time has come. */
static bool count_down(const struct lobby *lobby, nanos *deadline, bool runs, nanos wait)
{
	nanos now = lobby->screen.session->now;
	*deadline = !runs ? 0 : *deadline ? *deadline : now + wait;
	return runs && now >= *deadline;
}

static nanos advance(void *self)
{
	struct lobby *lobby = self;
	int ready = guests_count_ready(&lobby->joined);
	bool is_held_up = ready && ready < lobby_people(lobby) &&
			  coins_buy_a_game(lobby->screen.session->coins);
	if (count_down(lobby, &lobby->drops_at, is_held_up, STRAGGLER_TIME)) {
		guests_remove_unready(&lobby->joined);
		lobby->drops_at = 0;
		lobby_load_level(lobby);
	}
	if (count_down(lobby, &lobby->starts_at,
		       ready && ready == lobby_people(lobby) && !obstacle(lobby),
		       is_full(lobby) ? FULL_HOUSE_CALL : LAST_CALL)) {
		start(lobby);
		return NEVER;
	}
	nanos deadline = later(lobby->starts_at, lobby->drops_at);
	return deadline ? deadline - (seconds_until(lobby, deadline) - 1) * SECOND : NEVER;
}

static const char *vacancy(const struct lobby *lobby)
{
	if (!session_has_buttons(lobby->screen.session))
		return _("Tap to join");
	return guests_hold_enter(&lobby->joined) ? _("Arrows to join") : _("Press to join");
}

static void describe_seats(const struct lobby *lobby, struct view *view)
{
	int first_bot = max_int(lobby_people(lobby), 1);
	view->seat_count = max_int(party_seats_max(&lobby->visit->party), lobby_people(lobby));
	if (!session_has_buttons(lobby->screen.session)) /* a screen is one player */
		view->seat_count = min_int(view->seat_count, first_bot + lobby_bot_count(lobby));
	for (int i = 0; i < view->seat_count; i++) {
		struct view_seat *seat = &view->seats[i];
		bool is_bot = i >= first_bot && i < first_bot + lobby_bot_count(lobby);
		seat->taken = i < lobby_people(lobby) || is_bot;
		seat->ready = lobby->joined.guests[i].is_ready;
		seat->shields = seat->taken ? lobby->chosen.level.rules.shields[i] : 0;
		TEXT_SET(seat->name, "%s", seat_name(is_bot, i));
		TEXT_SET(seat->detail, "%s",
			 is_bot		   ? lobby_skill_name(lobby)
			 : !seat->taken	   ? vacancy(lobby)
			 : seat->ready	   ? _("Ready!")
			 : lobby->drops_at ? _("Ready?")
					   : guests_controls_name(&lobby->joined, i));
	}
}

static void describe_words(const struct lobby *lobby, struct view_panel *panel, bool is_on_shields)
{
	TEXT_SET(panel->heading, _("Versus"));
	if (lobby->starts_at)
		TEXT_SET(panel->heading, _("Starting in %d"),
			 seconds_until(lobby, lobby->starts_at));
	if (lobby->drops_at)
		TEXT_SET(panel->lines[0], _("Whoever is not ready in %d s sits out"),
			 seconds_until(lobby, lobby->drops_at));
	else if (is_on_shields)
		TEXT_SET(panel->lines[0], _("Set your own. Each stops one crash"));
	else if (obstacle(lobby))
		TEXT_SET(panel->lines[0], "%s", obstacle(lobby));
	else if (lobby_people(lobby) || !session_has_buttons(lobby->screen.session))
		versus_view_aim(&lobby->chosen.level.rules, lobby_snake_count(lobby),
				panel->lines[0]);
	else
		TEXT_SET(panel->lines[0], _("Everyone: press a button to join"));
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct lobby *lobby = self;
	match_view_page(lobby->preview, view);
	describe_seats(lobby, view);
	view->panel.places = PLACES;
	menu_button(menu, lobby_people(lobby) ? _("Ready") : _("Join"), get_ready);
	lobby_add_choices(lobby, menu);
	describe_words(lobby, &view->panel, lobby->screen.focus == menu->count - 1);
	menu_link(menu, _("Recent matches"), matches_open);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
	hint_credits(self, view);
}

static void finish(void *self)
{
	match_destroy(((struct lobby *)self)->preview);
}

static const struct screen_type lobby_screen = {
	.name = "lobby",
	.describe = describe,
	.act = act,
	.advance = advance,
	.back = screen_close,
	.uncovered = lobby_change_plan,
	.hidden = lobby_change_plan,
	.device_changed = unseat_absent,
	.close = finish,
	.has_seats = true,
};

void lobby_open_seated(struct session *session, const struct seats *seats,
		       const int shields[SNAKES_MAX])
{
	struct lobby *lobby = screen_open(session, &lobby_screen, sizeof(*lobby));
	lobby->visit = session->visit;
	guests_take_seats(&lobby->joined, seats, shields, session->now);
	lobby_load_level(lobby);
}

void lobby_open(struct session *session)
{
	lobby_open_seated(session, &(struct seats){0}, NULL);
}

void lobby_open_campaign(struct session *session, int garden)
{
	session->visit->party.game = PARTY_CAMPAIGN;
	party_choose_garden(session->visit, garden);
	lobby_open(session);
}
