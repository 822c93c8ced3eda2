#include "party.h"

#include "base/util.h"
#include "progress.h"

enum { SHARED_LIVES_MIN = 3 };

int party_seats_max(const struct party *party)
{
	return party->game == PARTY_CAMPAIGN ? 2 : SNAKES_MAX;
}

/* As many as were asked for and fit, and enough to make a match. */
int party_bots(const struct visit *visit, int people)
{
	int free_seats = SNAKES_MAX - max_int(people, 1);
	if (visit->party.game == PARTY_CAMPAIGN)
		return 0;
	return visit->party.game == PARTY_TEAMS ? free_seats
						: clamp_int(visit->bots, people <= 1, free_seats);
}

bool party_rotates(const struct party *party)
{
	return !party->has_level && (party->game == PARTY_SURVIVAL || party->game == PARTY_TEAMS);
}

void party_set_rules(struct chosen_level *chosen, enum teams teams, const int shields[SNAKES_MAX])
{
	struct rules *rules = &chosen->level.rules;
	rules->teams = teams;
	for (int i = 0; i < SNAKES_MAX; i++) {
		chosen->handicaps[i] = shields[i];
		rules->shields[i] = max_int(rules->shields[i], shields[i]);
	}
	if (teams == TEAMS_TOGETHER)
		rules->lives = max_int(rules->lives, SHARED_LIVES_MIN);
	else if (rules->lives == LIVES_ENDLESS && !rules->time)
		rules->lives = 1; /* or no round would end: among rivals a goal ends none */
}

static int garden(const struct visit *visit)
{
	int chosen = visit->party.garden;
	return chosen ? min_int(chosen, progress_next_garden(visit)) : progress_next_garden(visit);
}

void party_choose_garden(struct visit *visit, int garden)
{
	visit->party.garden = garden < progress_next_garden(visit) ? garden : 0;
}

static struct level_id level_id_of(const struct visit *visit, const struct chooser *chooser)
{
	const struct party *party = &visit->party;
	if (party->game == PARTY_CAMPAIGN)
		return level_id_builtin(LEVEL_GARDEN, garden(visit));
	if (party->game == PARTY_FEAST)
		return level_id_builtin(LEVEL_FEAST, 1);
	/* Each round spends a seed, so the next match starts where the last one stopped. */
	return party->has_level
		       ? party->level
		       : level_id_builtin(LEVEL_ARENA,
					  (int)(chooser_next_seed(chooser) % ARENA_LEVELS) + 1);
}

bool party_load_level(const struct visit *visit, struct chooser *chooser,
		      const int shields[SNAKES_MAX], struct chosen_level *chosen,
		      struct error *error)
{
	const struct party *party = &visit->party;
	enum teams teams = party->game == PARTY_CAMPAIGN ? TEAMS_TOGETHER
			   : party->game != PARTY_TEAMS	 ? TEAMS_NONE
			   : party->is_crossed		 ? TEAMS_CROSSED
							 : TEAMS_PAIRS;
	if (!chosen_level_load(chooser, chosen, level_id_of(visit, chooser), error))
		return false;
	party_set_rules(chosen, teams, shields);
	return true;
}

static bool is_playable(const struct visit *visit, struct chooser *chooser, struct level_id id,
			int snake_count)
{
	struct chosen_level chosen;
	struct match *trial = NULL;
	if ((id.kind != LEVEL_GARDEN || id.number <= progress_next_garden(visit)) &&
	    chosen_level_load(chooser, &chosen, id, &(struct error){0}))
		level_preview(chooser, &chosen.level, snake_count, &trial);
	bool has_room = trial;
	match_destroy(trial);
	return has_room;
}

/* The arenas come first, then the rest in the list's order, which starts with the owner's own. */
static struct level_id level_at(const struct ui_host *host, int place, int first_arena)
{
	int index = place < ARENA_LEVELS		 ? first_arena + place
		    : place < first_arena + ARENA_LEVELS ? place - ARENA_LEVELS
							 : place;
	return level_id_parse(host->level_name(host->context, index));
}

void party_step_level(struct visit *visit, struct chooser *chooser, const struct ui_host *host,
		      int snake_count, int step)
{
	struct party *party = &visit->party;
	if (party->game == PARTY_CAMPAIGN) {
		int index = wrap_int(garden(visit) - 1 + step, progress_next_garden(visit));
		party_choose_garden(visit, index + 1);
		return;
	}
	struct level_id arena = level_id_builtin(LEVEL_ARENA, 1);
	int total = host->scan_levels(host->context);
	int first_arena = level_list_index(chooser, &arena, total);
	int place = party->has_level ? party->place : total; /* the rotation comes after them all */
	do {
		place = wrap_int(min_int(place, total) + step, total + 1);
		party->has_level = place < total;
		party->place = place;
		if (party->has_level)
			party->level = level_at(host, place, first_arena);
	} while (party->has_level && !is_playable(visit, chooser, party->level, snake_count));
}
