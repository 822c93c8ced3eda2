/* The lobby's rows, and the level that they come to. */
#include "lobby.h"

const char *lobby_skill_name(const struct lobby *lobby)
{
	static const char *const names[SKILL_COUNT] = {NC_("skill", "Easy"), NC_("skill", "Normal"),
						       NC_("skill", "Hard")};
	return C_("skill", names[lobby->visit->bot_skill]);
}

void lobby_load_level(struct lobby *lobby)
{
	struct session *session = lobby->screen.session;
	struct error error;
	int shields[SNAKES_MAX] = {0};
	for (int i = 0; i < lobby_people(lobby); i++)
		shields[i] = lobby->joined.guests[i].shields;
	if (party_load_level(session->visit, session->chooser, shields, &lobby->chosen, &error)) {
		level_preview(session->chooser, &lobby->chosen.level, lobby_snake_count(lobby),
			      &lobby->preview);
		return;
	}
	notice_post_bad_level(session->notice, &error);
	match_destroy(lobby->preview);
	lobby->preview = NULL;
}

void lobby_change_plan(void *self)
{
	struct lobby *lobby = self;
	for (int i = 0; i < SNAKES_MAX; i++)
		lobby->joined.guests[i].is_ready = false;
	lobby->starts_at = lobby->drops_at = 0;
	lobby_load_level(lobby);
}

static void adjust_game(void *self, int step)
{
	struct party *party = &((struct lobby *)self)->visit->party;
	party->game = (enum party_game)wrap_int((int)party->game + step, PARTY_GAMES);
	lobby_change_plan(self);
}

static void adjust_level(void *self, int step)
{
	struct session *session = screen_session(self);
	party_step_level(session->visit, session->chooser, session->host, lobby_snake_count(self),
			 step);
	lobby_change_plan(self);
}

static void adjust_bots(void *self, int step)
{
	struct lobby *lobby = self;
	int least = lobby_people(lobby) <= 1, most = SNAKES_MAX - max_int(lobby_people(lobby), 1);
	lobby->visit->bots =
		least + wrap_int(lobby_bot_count(lobby) + step - least, most - least + 1);
	lobby_change_plan(lobby);
}

static void adjust_teams(void *self, int step)
{
	(void)step;
	((struct lobby *)self)->visit->party.is_crossed ^= true;
	lobby_change_plan(self);
}

static void adjust_skill(void *self, int step)
{
	struct visit *visit = ((struct lobby *)self)->visit;
	visit->bot_skill = (enum skill)wrap_int((int)visit->bot_skill + step, SKILL_COUNT);
	lobby_change_plan(self);
}

/* Whose shields the selector is for: the presser's own, and for a finger the last to join. */
static int shielded_seat(const struct lobby *lobby)
{
	int last = max_int(lobby_people(lobby) - 1, 0);
	return lobby->presser == NOBODY ? last : min_int(lobby->presser, last);
}

static void adjust_shields(void *self, int step)
{
	struct lobby *lobby = self;
	int *shields = &lobby->joined.guests[shielded_seat(lobby)].shields;
	*shields = wrap_int(*shields + step, SHIELDS_MAX + 1);
	lobby_change_plan(lobby);
}

static void describe_opponents(const struct lobby *lobby, struct menu *menu)
{
	const struct party *party = &lobby->visit->party;
	int mate = party->is_crossed ? 2 : 1;
	char value[VIEW_WORD_SIZE];
	if (party->game == PARTY_TEAMS) {
		TEXT_SET(value, "%s + %s", seat_name(false, 0),
			 seat_name(mate >= lobby_people(lobby), mate));
		menu_selector(menu, _("Team"), value, adjust_teams);
	} else {
		TEXT_SET(value, "%d", lobby_bot_count(lobby));
		menu_selector(menu, _("Bots"), value, adjust_bots);
	}
	menu_selector(menu, _("Bot skill"), lobby_skill_name(lobby), adjust_skill);
}

void lobby_add_choices(const struct lobby *lobby, struct menu *menu)
{
	static const char *const games[PARTY_GAMES] = {N_("Survival"), N_("Teams"), N_("Feast"),
						       N_("Campaign")};
	const struct party *party = &lobby->visit->party;
	int shielded = shielded_seat(lobby);
	char shields[VIEW_WORD_SIZE];
	TEXT_SET(shields, "%s: %d", seat_name(false, shielded),
		 lobby->joined.guests[shielded].shields);
	menu_selector(menu, _("Game"), _(games[party->game]), adjust_game);
	if (party->game != PARTY_FEAST)
		menu_selector(menu, lobby_is_campaign(lobby) ? _("Level") : _("Arena"),
			      party_rotates(party) ? _("All in turn")
						   : level_title(&lobby->chosen.level).text,
			      adjust_level);
	if (!lobby_is_campaign(lobby))
		describe_opponents(lobby, menu);
	menu_selector(menu, _("Shields"), shields, adjust_shields);
}
