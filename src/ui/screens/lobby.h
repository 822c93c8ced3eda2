/* What lobby.c and lobby_choices.c share. */
#pragma once

#include "../guests.h"
#include "../party.h"
#include "screens.h"

struct lobby {
	struct screen screen;
	struct visit *visit;
	struct guests joined;
	int presser;		   /* the seat of the latest press, or NOBODY */
	struct controller mover;   /* who last moved the focus */
	nanos starts_at, drops_at; /* the match, and the stragglers; or 0 */
	struct chosen_level chosen;
	struct match *preview; /* NULL if it cannot be played */
};

static inline int lobby_people(const struct lobby *lobby)
{
	return lobby->joined.seats.count;
}

static inline int lobby_bot_count(const struct lobby *lobby)
{
	return party_bots(lobby->visit, lobby_people(lobby));
}

static inline bool lobby_is_campaign(const struct lobby *lobby)
{
	return lobby->visit->party.game == PARTY_CAMPAIGN;
}

static inline int lobby_snake_count(const struct lobby *lobby)
{
	return lobby_is_campaign(lobby) ? party_seats_max(&lobby->visit->party)
					: max_int(lobby_people(lobby), 1) + lobby_bot_count(lobby);
}

/* For the choices and the people as they stand. */
void lobby_load_level(struct lobby *lobby);
/* The same, and asks everyone again: those who were ready had agreed to something else. */
screen_call lobby_change_plan;
const char *lobby_skill_name(const struct lobby *lobby);
/* The last is the shields. */
void lobby_add_choices(const struct lobby *lobby, struct menu *menu);
