/* A match's life: its seats, its rounds and who wins them. */
#include "state.h"

#include "base/language.h"
#include "base/util.h"

#include <stdlib.h>

/* Once the people are out, the bots hurry, and not for long. */
enum { BOTS_ALONE_SPEED = 3, BOTS_ALONE_STEPS = 150 };

static void give_to_pilot(struct match *match, int snake, enum skill skill)
{
	struct driver *driver = &match->round.drivers[snake];
	if (!driver->pilot)
		*driver = (struct driver){.pilot = pilot_create(match->game, snake, skill),
					  .taken = driver->taken};
}

static void give_to_person(struct match *match, int snake)
{
	struct driver *driver = &match->round.drivers[snake];
	if (!driver->pilot)
		return;
	pilot_destroy(driver->pilot);
	*driver = (struct driver){.taken = driver->taken};
}

static void clear_round(struct match *match)
{
	for (int i = 0; i < SNAKES_MAX; i++) {
		pilot_destroy(match->round.drivers[i].pilot);
		turns_finish(&match->round.drivers[i].taken);
	}
	match->round = (struct round){.speed = 1};
}

static bool start_round(struct match *match, const struct level *level, uint64_t seed)
{
	clear_round(match);
	if (!game_init(match->game, level, seed, match->seats.count))
		return false;
	for (int i = seats_people(&match->seats); i < match->seats.count; i++)
		give_to_pilot(match, i, match->seats.seats[i].skill);
	return true;
}

struct match *match_create(const struct level *level, uint64_t seed, const struct seats *seats,
			   struct error *error)
{
	struct match *match = allocate(1, sizeof(*match));
	match->seats = *seats;
	/* Not zeroed: most of a game's pages are never touched. */
	match->game = reallocate(NULL, 2, sizeof(struct game));
	match->ahead = match->game + 1;
	if (start_round(match, level, seed))
		return match;
	error_set(
		error,
		PLURAL("%s has no room for %d snake", "%s has no room for %d snakes", seats->count),
		C_("level", level->name), seats->count);
	match_destroy(match);
	return NULL;
}

struct match *match_create_replay(struct replay *replay, struct error *error)
{
	struct match *match =
		match_create(&replay->level, replay->seed, &(struct seats){.count = 1}, error);
	if (match) {
		match->script = allocate(1, sizeof(*replay));
		*match->script = *replay;
		replay->turns = (struct turns){0};
	}
	replay_finish(replay);
	return match;
}

void match_destroy(struct match *match)
{
	if (!match)
		return;
	clear_round(match);
	if (match->script)
		replay_finish(match->script);
	free(match->script);
	free(match->game);
	free(match);
}

void match_next_round(struct match *match, uint64_t seed, bool afresh)
{
	struct level level = match->game->level;
	for (int i = 0; afresh && i < match->seats.count; i++)
		match->seats.seats[i].wins = 0;
	bool fits = start_round(match, &level, seed);
	assert(fits); /* where the snakes start does not depend on the seed */
	(void)fits;
}

const struct game *match_game(const struct match *match)
{
	return match->game;
}

const struct seats *match_seats(const struct match *match)
{
	return &match->seats;
}

const struct replay *match_script(const struct match *match)
{
	return match->script;
}

bool match_is_solo(const struct match *match)
{
	return match->seats.count == 1 && seats_people(&match->seats) && !match->script;
}

void match_get_replay(const struct match *match, struct replay *replay)
{
	assert(match_is_solo(match));
	*replay = (struct replay){.turns = match->round.drivers[0].taken};
	replay_seal(replay, match->game);
}

int match_claim_seat(struct match *match, const struct action *action)
{
	int seat = seats_claim(&match->seats, action);
	if (seat != NOBODY)
		give_to_person(match, seat);
	return seat;
}

bool match_set_absent(struct match *match, uint64_t device, bool absent)
{
	return seats_set_absent(&match->seats, device, absent);
}

void match_go_on_without_absent(struct match *match)
{
	int people = seats_people(&match->seats);
	for (int i = 0; people > 1 && i < people; i++) {
		struct seat *seat = &match->seats.seats[i];
		seat->excused = seat->absent;
		if (seat->absent)
			give_to_pilot(match, i, SKILL_EASY);
		else
			give_to_person(match, i);
	}
}

void match_set_autopilot(struct match *match, bool on)
{
	for (int i = 0; i < match->seats.count; i++) {
		if (on)
			give_to_pilot(match, i, SKILL_HARD);
		else
			give_to_person(match, i);
	}
}

void match_apply_turns(struct match *match, const enum direction turns[])
{
	struct game *game = match->game;
	int people = seats_people(&match->seats), people_left = 0;
	for (int i = 0; people && !match->script && i < game->snake_count; i++)
		turns_record(&match->round.drivers[i].taken, game, i, turns[i]);
	game_step(game, turns);
	for (int i = 0; i < people; i++)
		people_left += !snake_is_out(&game->snakes[i]);
	if (people && !people_left && !match->round.people_out_at) {
		match->round.people_out_at = game->step;
		if (!game->outcome)
			match->round.speed = BOTS_ALONE_SPEED;
	}
}

bool match_people_are_out(const struct match *match)
{
	return match->round.people_out_at;
}

bool match_round_is_over(const struct match *match)
{
	uint32_t step = match->game->step, out_at = match->round.people_out_at;
	return match->game->outcome || (match->script && step >= match->script->steps) ||
	       (out_at && step - out_at >= BOTS_ALONE_STEPS);
}

static int longest_survivor(const struct game *game)
{
	int best = NOBODY, best_length = 0;
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (snake->crash || snake->length < best_length)
			continue;
		best = snake->length > best_length ? i : NOBODY;
		best_length = snake->length;
	}
	return best;
}

int match_end_round(struct match *match, nanos now)
{
	const struct game *game = match->game;
	int winner = game->winner;
	if (!game->outcome) {
		match_halt(match, now);
		winner = match_people_are_out(match) ? longest_survivor(game) : NOBODY;
	}
	if (match->seats.count > 1 && winner != NOBODY)
		match->seats.seats[winner].wins++;
	return winner;
}

static int most_wins(const struct match *match)
{
	int most = 0;
	for (int i = 0; i < match->seats.count; i++)
		most = max_int(most, match->seats.seats[i].wins);
	return most;
}

bool match_has_begun(const struct match *match)
{
	return match->game->step || most_wins(match);
}

bool match_is_won(const struct match *match)
{
	return most_wins(match) >= VIEW_ROUNDS_TO_WIN;
}
