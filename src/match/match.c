/* A match's life: its seats, its rounds and who wins them. */
#include "state.h"

#include "base/language.h"

#include <stdlib.h>

/* Once the people are out, the bots hurry, and not for long. */
enum { BOTS_ALONE_SPEED = 3, BOTS_ALONE_STEPS = 100 };

static void give_to_pilot(struct match *match, int snake, enum skill skill)
{
	struct driver *driver = &match->round.drivers[snake];
	struct pilot *fellow = NULL;
	if (driver->pilot)
		return;
	for (int i = 0; i < SNAKES_MAX && !fellow; i++)
		fellow = match->round.drivers[i].pilot;
	*driver = (struct driver){
		.pilot = fellow ? pilot_create_bot(match->game, snake, skill, fellow)
				: pilot_create(match->game, snake, skill),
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
	match->round = (struct round){.speed = 1, .leader = NOBODY};
}

static bool start_round(struct match *match, const struct level *level, uint64_t seed)
{
	clear_round(match);
	if (!game_init(match->game, level, seed, match->seats.count))
		return false;
	for (int i = 0; i < match->seats.count; i++)
		match->seats.seats[i].earned = 0;
	return true;
}

static void seat_bots(struct match *match)
{
	for (int i = seats_people(&match->seats); i < match->seats.count; i++)
		give_to_pilot(match, i, match->seats.seats[i].skill);
}

static struct match *create(const struct level *level, uint64_t seed, const struct seats *seats,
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

struct match *match_create(const struct level *level, uint64_t seed, const struct seats *seats,
			   struct error *error)
{
	struct match *match = create(level, seed, seats, error);
	if (match)
		seat_bots(match);
	return match;
}

static void follow_script(struct match *match, const struct turns turns[], uint32_t steps)
{
	struct round *round = &match->round;
	round->is_scripted = true;
	round->script_ends = round->stop_at = steps;
	for (int i = 0; i < match->seats.count; i++)
		round->drivers[i].script = &turns[i];
}

struct match *match_create_playback(const struct round_record *round, struct error *error)
{
	struct match *match = create(&round->level, round->seed, &round->seats, error);
	if (match)
		follow_script(match, round->turns, (uint32_t)round->steps);
	return match;
}

struct match *match_create_replay(struct replay *replay, struct error *error)
{
	struct match *match =
		match_create(&replay->level, replay->seed, &(struct seats){.count = 1}, error);
	if (match) {
		match->script = allocate(1, sizeof(*replay));
		*match->script = *replay;
		replay->turns = (struct turns){0};
		follow_script(match, &match->script->turns, replay->steps);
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
	match_record_finish(&match->record);
	free(match->script);
	free(match->game);
	free(match);
}

static bool has_room(struct match *match, const struct level *level, int snake_count)
{
	return game_init(match->ahead, level, 0, snake_count);
}

void match_next_round(struct match *match, uint64_t seed, bool afresh)
{
	bool fits = match_next_round_on(match, &match->game->level, seed, afresh);
	assert(fits); /* where the snakes start does not depend on the seed */
	(void)fits;
}

bool match_next_round_on(struct match *match, const struct level *level, uint64_t seed, bool afresh)
{
	struct level next = *level; /* it may be the game's own */
	assert(next.rules.teams == match->game->level.rules.teams);
	if (level != &match->game->level && !has_room(match, &next, match->seats.count))
		return false;
	assert(afresh || !match->is_over);
	for (int i = 0; i < match->seats.count; i++) {
		struct seat *seat = &match->seats.seats[i];
		int earned = match->round.is_recorded ? seat->earned : 0;
		seat->points = afresh ? 0 : seat->points + earned;
	}
	if (afresh)
		match_record_finish(&match->record);
	match->is_over = false;
	if (!start_round(match, &next, seed))
		return false;
	seat_bots(match);
	return true;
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

const struct match_record *match_record(const struct match *match)
{
	return &match->record;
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

int match_join(struct match *match, const struct action *action)
{
	struct seats *seats = &match->seats;
	const struct level *level = &match->game->level;
	int index = seats_people(seats);
	assert(match->record.count);
	if (index == seats->count) {
		if (index == SNAKES_MAX || level->rules.teams || !has_room(match, level, index + 1))
			return NOBODY;
		seats->seats[index] = (struct seat){
			.points = points_for_newcomer(&match_record_last(&match->record)->seats)};
		seats->count++;
	}
	seat_take(&seats->seats[index], action);
	return index;
}

bool match_undo_join(struct match *match, const struct action *action)
{
	int seat = seats_people(&match->seats) - 1;
	const struct seats *before = &match_record_last(&match->record)->seats;
	if (seat < seats_people(before) ||
	    match->seats.seats[seat].controller.device != action->controller.device)
		return false;
	if (seat < before->count)
		match->seats.seats[seat] = before->seats[seat];
	else
		match->seats.count--;
	return true;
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
		if (seat->absent || seat_is_reserved(seat))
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

/* A feast is decided by the last change of lead; a round that is left to bots, for its people, by
 * the last of their crashes. */
static void note_points(struct match *match)
{
	const struct game *game = match->game;
	struct round *round = &match->round;
	bool is_over = game->outcome || (round->is_scripted && game->step >= round->script_ends);
	if (!points_are_for_fruit(&game->level.rules)) {
		round->decided_at = round->people_out_at ? round->people_out_at : game->step;
	} else {
		points_award(&match->seats, game, true);
		int leader = points_round_leader(&match->seats, &game->level.rules);
		round->decided_at = leader == round->leader ? round->decided_at : game->step;
		round->leader = leader;
	}
	points_award(&match->seats, game, is_over);
}

void match_apply_turns(struct match *match, const enum direction turns[])
{
	struct game *game = match->game;
	struct round *round = &match->round;
	int people = seats_people(&match->seats), people_left = 0;
	for (int i = 0; people && !round->is_scripted && i < game->snake_count; i++)
		turns_record(&round->drivers[i].taken, game, i, turns[i]);
	game_step(game, turns);
	for (int i = 0; i < people; i++)
		people_left += !snake_is_out(&game->snakes[i]);
	if (people && !people_left && !round->people_out_at) {
		round->people_out_at = game->step;
		if (!game->outcome && !round->is_slowed)
			round->speed = max_int(round->speed, BOTS_ALONE_SPEED);
	}
	if (game->snake_count > 1)
		note_points(match);
}

bool match_people_are_out(const struct match *match)
{
	return match->round.people_out_at;
}

bool match_round_is_over(const struct match *match)
{
	const struct round *round = &match->round;
	uint32_t step = match->game->step, out_at = round->people_out_at;
	return match->game->outcome ||
	       (round->is_scripted ? step >= round->stop_at
				   : out_at && step - out_at >= BOTS_ALONE_STEPS);
}

static void record_round(struct match *match)
{
	const struct game *game = match->game;
	points_award(&match->seats, game, true);
	match_get_round(match, match_record_add(&match->record));
	for (int i = 0; i < SNAKES_MAX; i++)
		match->round.drivers[i].taken = (struct turns){0};
	match->round.is_recorded = true;
	match->is_over = game_has_one_side(game) ||
			 points_end_match(&match->seats, &game->level.rules, match->record.count);
}

int match_end_round(struct match *match, nanos now)
{
	const struct game *game = match->game;
	if (!game->outcome)
		match_halt(match, now);
	if (game->snake_count == 1 || !(game->outcome || match_people_are_out(match)))
		return game->winner;
	record_round(match);
	return game_has_one_side(game) ? game->winner
				       : points_round_leader(&match->seats, &game->level.rules);
}

bool match_has_begun(const struct match *match)
{
	return match->game->step || match->record.count;
}

bool match_is_over(const struct match *match)
{
	return match->is_over;
}

void match_give_up(struct match *match)
{
	match->is_over = true;
}
