/* What the lobby's choices come to: the game, its level and its seats. */
#pragma once

#include "chosen_level.h"

int party_seats_max(const struct party *party);
/* To go with that many people. */
int party_bots(const struct visit *visit, int people);

/* Of the first round, with its teams and shields. */
bool party_load_level(const struct visit *visit, struct chooser *chooser,
		      const int shields[SNAKES_MAX], struct chosen_level *chosen,
		      struct error *error);
/* Whether the rounds go from arena to arena. */
bool party_rotates(const struct party *party);
/* The furthest, or 0, keeps up with the campaign from then on. */
void party_choose_garden(struct visit *visit, int garden);
/* To the garden or the level before or after, of those that are open and have room. */
void party_step_level(struct visit *visit, struct chooser *chooser, const struct ui_host *host,
		      int snake_count, int step);

/* Makes any level one for those teams, with at least those shields. */
void party_set_rules(struct chosen_level *chosen, enum teams teams, const int shields[SNAKES_MAX]);
