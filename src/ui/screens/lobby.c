/* Before a match: people join, choose the game, and say that they are ready. */
#include "../party.h"
#include "../versus_view.h"
#include "play.h"

#include <string.h>

/* From everyone being ready to the start. A friend who joins in that time holds it up. */
#define LAST_CALL (3 * SECOND)
#define FULL_HOUSE_CALL SECOND

enum { READY_ITEM = 0 };

struct guest {
	bool is_ready;
	int shields;
	nanos joined_at;
};

struct lobby {
	struct screen screen;
	struct visit *visit;
	struct seats joined;
	struct guest guests[SNAKES_MAX];
	int presser;		 /* the seat of the latest press, or NOBODY */
	struct controller mover; /* who last moved the focus */
	nanos starts_at;
	struct chosen_level chosen;
	struct match *preview; /* NULL if it cannot be played */
};

static const char *const skill_names[SKILL_COUNT] = {NC_("skill", "Easy"), NC_("skill", "Normal"),
						     NC_("skill", "Hard")};

static int bot_count(const struct lobby *lobby)
{
	return party_bots(lobby->visit, lobby->joined.count);
}

static bool is_campaign(const struct lobby *lobby)
{
	return lobby->visit->party.game == PARTY_CAMPAIGN;
}

static int snake_count(const struct lobby *lobby)
{
	return is_campaign(lobby) ? party_seats_max(&lobby->visit->party)
				  : max_int(lobby->joined.count, 1) + bot_count(lobby);
}

static void load_level(struct lobby *lobby)
{
	struct session *session = lobby->screen.session;
	struct error error;
	int shields[SNAKES_MAX] = {0};
	for (int i = 0; i < lobby->joined.count; i++)
		shields[i] = lobby->guests[i].shields;
	if (party_load_level(session, shields, &lobby->chosen, &error)) {
		level_preview(session, &lobby->chosen.level, snake_count(lobby), &lobby->preview);
		return;
	}
	session_notify_fault(session, _("This level cannot be played"), &error);
	match_destroy(lobby->preview);
	lobby->preview = NULL;
}

/* Those who were ready had agreed to something else. */
static void change_plan(void *self)
{
	struct lobby *lobby = self;
	for (int i = 0; i < SNAKES_MAX; i++)
		lobby->guests[i].is_ready = false;
	load_level(lobby);
}

static void adjust_game(void *self, int step)
{
	struct party *party = &((struct lobby *)self)->visit->party;
	party->game = (enum party_game)wrap_int((int)party->game + step, PARTY_GAMES);
	change_plan(self);
}

static void adjust_level(void *self, int step)
{
	party_step_level(screen_session(self), snake_count(self), step);
	change_plan(self);
}

static void adjust_bots(void *self, int step)
{
	struct lobby *lobby = self;
	int people = max_int(lobby->joined.count, 1), least = people == 1;
	lobby->visit->bots =
		least + wrap_int(bot_count(lobby) + step - least, SNAKES_MAX - people - least + 1);
	change_plan(lobby);
}

static void adjust_teams(void *self, int step)
{
	(void)step;
	((struct lobby *)self)->visit->party.is_crossed ^= true;
	change_plan(self);
}

static void adjust_skill(void *self, int step)
{
	struct visit *visit = ((struct lobby *)self)->visit;
	visit->bot_skill = (enum skill)wrap_int((int)visit->bot_skill + step, SKILL_COUNT);
	change_plan(self);
}

/* Whose shields the selector is for: the presser's own, and for a finger the last to join. */
static int shielded_seat(const struct lobby *lobby)
{
	int last = max_int(lobby->joined.count - 1, 0);
	return lobby->presser == NOBODY ? last : min_int(lobby->presser, last);
}

static void adjust_shields(void *self, int step)
{
	struct lobby *lobby = self;
	int *shields = &lobby->guests[shielded_seat(lobby)].shields;
	*shields = wrap_int(*shields + step, SHIELDS_MAX + 1);
	change_plan(lobby);
}

static void unseat(struct lobby *lobby, int index)
{
	struct seats *seats = &lobby->joined;
	size_t after = (size_t)(--seats->count - index);
	memmove(&seats->seats[index], &seats->seats[index + 1], after * sizeof(seats->seats[0]));
	memmove(&lobby->guests[index], &lobby->guests[index + 1], after * sizeof(lobby->guests[0]));
	lobby->guests[seats->count] = (struct guest){0};
	change_plan(lobby); /* or a pad that falls asleep would start the match */
}

static void unseat_absent(void *self, uint64_t device, bool absent)
{
	struct lobby *lobby = self;
	seats_set_absent(&lobby->joined, device, absent);
	for (int index; (index = seats_first_absent(&lobby->joined)) != NOBODY;)
		unseat(lobby, index);
}

static void join(struct lobby *lobby, const struct action *action)
{
	struct session *session = lobby->screen.session;
	lobby->presser = lobby->joined.count++;
	lobby->joined.seats[lobby->presser] = (struct seat){0};
	seat_take(&lobby->joined.seats[lobby->presser], action);
	lobby->guests[lobby->presser].joined_at = session->now;
	session_sound(session, SOUND_JOIN);
	load_level(lobby);
}

static void get_ready(void *self)
{
	struct lobby *lobby = self;
	struct guest *guest = lobby->presser == NOBODY ? NULL : &lobby->guests[lobby->presser];
	if (guest && lobby->screen.session->now >= guest->joined_at + DOUBLE_PRESS)
		guest->is_ready = true;
}

static bool go_back(struct lobby *lobby, const struct action *action)
{
	int index = seats_find_sharing(&lobby->joined, action);
	if (index == NOBODY)
		return false;
	session_sound(lobby->screen.session, SOUND_BACK);
	if (lobby->guests[index].is_ready)
		lobby->guests[index].is_ready = false;
	else
		unseat(lobby, index);
	return true;
}

static bool act_seated(struct lobby *lobby, const struct action *action)
{
	bool is_button = action->kind == ACTION_CONFIRM || action->kind == ACTION_PAUSE;
	if (action->kind == ACTION_STEER && direction_vector(action->direction).y) {
		lobby->mover = action->controller;
		lobby->guests[lobby->presser].is_ready = false;
	}
	/* One works the menu, and meanwhile the others' buttons still mean that they are ready. */
	if (!is_button || lobby->screen.focus == READY_ITEM ||
	    controller_equal(lobby->mover, action->controller))
		return false;
	session_sound(lobby->screen.session, SOUND_SELECT);
	get_ready(lobby);
	return true;
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	struct lobby *lobby = self;
	const struct seats *joined = &lobby->joined;
	lobby->presser = seats_find(joined, action->controller);
	if (action->kind == ACTION_BACK && go_back(lobby, action))
		return true;
	if (lobby->presser != NOBODY)
		return act_seated(lobby, action);
	/* To a pad that has yet to join, every button is for that. A finger may work the menu. */
	if (action->kind == ACTION_BACK &&
	    (!joined->count || action->device_kind != DEVICE_GAMEPAD))
		return false;
	if (action->kind == ACTION_TAP && target.item > READY_ITEM)
		return false;
	if (joined->count < party_seats_max(&lobby->visit->party))
		join(lobby, action);
	return true;
}

/* Why it could not start even if everyone were ready; or NULL. */
static const char *obstacle(const struct lobby *lobby)
{
	if (!lobby->preview)
		return _("This level has no room for everyone");
	if (is_campaign(lobby) && lobby->joined.count != snake_count(lobby))
		return _("The campaign is for two players");
	return session_credits(lobby->screen.session) ? NULL : _("Insert a coin");
}

static bool may_start(const struct lobby *lobby)
{
	for (int i = 0; i < lobby->joined.count; i++)
		if (!lobby->guests[i].is_ready)
			return false;
	return lobby->joined.count && !obstacle(lobby);
}

static void start(struct lobby *lobby)
{
	struct session *session = lobby->screen.session;
	struct seats seats = lobby->joined;
	for (int bots = bot_count(lobby); bots > 0; bots--)
		seats.seats[seats.count++] =
			(struct seat){.is_bot = true, .skill = lobby->visit->bot_skill};
	if (play_open_or_notify(session, &lobby->chosen, &seats))
		((struct play *)session->top)->versus.rotates =
			party_rotates(&session->visit.party);
	else
		change_plan(lobby);
}

static int seconds_to_start(const struct lobby *lobby)
{
	return (int)((lobby->starts_at - lobby->screen.session->now + SECOND - 1) / SECOND);
}

static nanos advance(void *self)
{
	struct lobby *lobby = self;
	nanos now = lobby->screen.session->now;
	bool is_full = lobby->joined.count == party_seats_max(&lobby->visit->party);
	lobby->starts_at = !may_start(lobby)  ? 0
			   : lobby->starts_at ? lobby->starts_at
					      : now + (is_full ? FULL_HOUSE_CALL : LAST_CALL);
	if (!lobby->starts_at)
		return NEVER;
	if (now < lobby->starts_at)
		return lobby->starts_at - (seconds_to_start(lobby) - 1) * SECOND;
	start(lobby);
	return NEVER;
}

static void hold_start(void *self)
{
	((struct lobby *)self)->starts_at = 0;
	change_plan(self);
}

static const char *controls_name(const struct seat *seat)
{
	static const char *const names[] = {N_("Arrows"), N_("Gamepad"), N_("Remote"), N_("Touch"),
					    N_("Mouse")};
	if (seat->device_kind == DEVICE_KEYBOARD && seat->controller.side)
		return _("WASD + E");
	return _(names[seat->device_kind]);
}

static void describe_seats(const struct lobby *lobby, struct view *view)
{
	const char *vacancy =
		session_has_buttons(lobby->screen.session) ? _("Press to join") : _("Tap to join");
	int people = lobby->joined.count, first_bot = max_int(people, 1);
	view->seat_count = max_int(party_seats_max(&lobby->visit->party), people);
	for (int i = 0; i < view->seat_count; i++) {
		struct view_seat *seat = &view->seats[i];
		bool is_bot = i >= first_bot && i < first_bot + bot_count(lobby);
		seat->taken = i < people || is_bot;
		seat->ready = lobby->guests[i].is_ready;
		seat->shields = seat->taken ? lobby->chosen.level.rules.shields[i] : 0;
		TEXT_SET(seat->name, "%s", seat_name(is_bot, i));
		TEXT_SET(seat->detail, "%s",
			 seat->ready  ? _("Ready!")
			 : i < people ? controls_name(&lobby->joined.seats[i])
			 : is_bot     ? C_("skill", skill_names[lobby->visit->bot_skill])
				      : vacancy);
	}
}

static void describe_words(const struct lobby *lobby, struct view_panel *panel, bool is_on_shields)
{
	TEXT_SET(panel->heading, _("Versus"));
	if (lobby->starts_at)
		TEXT_SET(panel->heading, _("Starting in %d"), seconds_to_start(lobby));
	if (is_on_shields)
		TEXT_SET(panel->lines[0], _("Set your own. Each stops one crash"));
	else if (obstacle(lobby))
		TEXT_SET(panel->lines[0], "%s", obstacle(lobby));
	else if (lobby->joined.count || !session_has_buttons(lobby->screen.session))
		versus_view_aim(&lobby->chosen.level.rules, snake_count(lobby), panel->lines[0]);
	else
		TEXT_SET(panel->lines[0], _("Everyone: press a button to join"));
}

static void describe_opponents(const struct lobby *lobby, struct menu *menu)
{
	const struct party *party = &lobby->visit->party;
	int mate = party->is_crossed ? 2 : 1;
	char value[VIEW_WORD_SIZE];
	if (party->game == PARTY_TEAMS) {
		TEXT_SET(value, "%s + %s", seat_name(false, 0),
			 seat_name(mate >= lobby->joined.count, mate));
		menu_selector(menu, _("Team"), value, adjust_teams);
	} else {
		TEXT_SET(value, "%d", bot_count(lobby));
		menu_selector(menu, _("Bots"), value, adjust_bots);
	}
	menu_selector(menu, _("Bot skill"), C_("skill", skill_names[lobby->visit->bot_skill]),
		      adjust_skill);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	static const char *const games[PARTY_GAMES] = {N_("Survival"), N_("Teams"), N_("Feast"),
						       N_("Campaign")};
	const struct lobby *lobby = self;
	const struct party *party = &lobby->visit->party;
	int shielded = shielded_seat(lobby);
	char shields[VIEW_WORD_SIZE];
	TEXT_SET(shields, "%s: %d", seat_name(false, shielded), lobby->guests[shielded].shields);
	match_view_page(lobby->preview, view);
	describe_seats(lobby, view);
	menu_button(menu, lobby->joined.count ? _("Ready") : _("Join"), get_ready);
	menu_selector(menu, _("Game"), _(games[party->game]), adjust_game);
	if (party->game != PARTY_FEAST)
		menu_selector(menu, is_campaign(lobby) ? _("Level") : _("Arena"),
			      party_rotates(party) ? _("All in turn")
						   : level_title(&lobby->chosen.level).text,
			      adjust_level);
	if (!is_campaign(lobby))
		describe_opponents(lobby, menu);
	describe_words(lobby, &view->panel, lobby->screen.focus == menu->count);
	menu_selector(menu, _("Shields"), shields, adjust_shields);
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
	.uncovered = hold_start,
	.hidden = hold_start,
	.device_changed = unseat_absent,
	.close = finish,
	.has_seats = true,
};

void lobby_open_seated(struct session *session, const struct seats *seats,
		       const int shields[SNAKES_MAX])
{
	struct lobby *lobby = screen_open(session, &lobby_screen, sizeof(*lobby));
	lobby->visit = &session->visit;
	for (int i = 0; i < seats->count; i++) {
		struct seat seat = seats->seats[i];
		if (!seat.claimed || seat.absent)
			continue;
		seat.points = seat.earned = 0;
		lobby->guests[lobby->joined.count] =
			(struct guest){false, shields[i], session->now};
		lobby->joined.seats[lobby->joined.count++] = seat;
	}
	load_level(lobby);
}

void lobby_open(struct session *session)
{
	lobby_open_seated(session, &(struct seats){0}, NULL);
}

void lobby_open_campaign(struct session *session, int garden)
{
	session->visit.party.game = PARTY_CAMPAIGN;
	session->visit.party.garden = garden;
	lobby_open(session);
}
