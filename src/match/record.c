/* Keeping a match's rounds, and playing them back. */
#include "state.h"

#include <stdlib.h>

/* Of the game's time, before the deciding step. It is shown at half speed. */
enum { MOMENT_MS = 1200 };

void round_record_finish(struct round_record *round)
{
	for (int i = 0; i < SNAKES_MAX; i++)
		turns_finish(&round->turns[i]);
}

void match_record_finish(struct match_record *record)
{
	for (int i = 0; i < record->count; i++)
		round_record_finish(&record->rounds[i]);
	free(record->rounds);
	*record = (struct match_record){0};
}

struct round_record *match_record_add(struct match_record *record)
{
	assert(record->count < MATCH_ROUNDS_MAX);
	record->rounds =
		reallocate(record->rounds, (size_t)record->count + 1, sizeof(*record->rounds));
	record->rounds[record->count] = (struct round_record){0};
	return &record->rounds[record->count++];
}

const struct round_record *match_record_last(const struct match_record *record)
{
	assert(record->count);
	return &record->rounds[record->count - 1];
}

void match_get_round(const struct match *match, struct round_record *round)
{
	const struct game *game = match->game;
	*round = (struct round_record){game->level, game->seed, game_checksum(game),
				       (int)game->step, .seats = match->seats};
	for (int i = 0; i < SNAKES_MAX; i++)
		round->turns[i] = match->round.drivers[i].taken;
}

void match_catch_up(struct match *match, const struct round_record *round, int step,
		    const atomic_bool *stop)
{
	size_t cursors[SNAKES_MAX] = {0};
	enum direction turns[SNAKES_MAX];
	while ((int)match->game->step < step && !match->game->outcome && !(stop && *stop)) {
		for (int i = 0; i < SNAKES_MAX; i++)
			turns[i] = turns_at(&round->turns[i], match->game->step, &cursors[i]);
		match_apply_turns(match, turns);
	}
}

bool match_is_as_recorded(const struct match *match, const struct round_record *round,
			  struct error *error)
{
	if ((int)match->game->step != round->steps || game_checksum(match->game) != round->checksum)
		return error_set(error, "the moves do not lead to the recorded position");
	for (int i = 0; i < round->seats.count; i++)
		if (match->seats.seats[i].earned != round->seats.seats[i].earned)
			return error_set(error, "the moves earn seat %d %d points, not %d", i + 1,
					 match->seats.seats[i].earned,
					 round->seats.seats[i].earned);
	return true;
}

bool match_record_leads_to(const struct match_record *record, int index, struct error *error)
{
	const struct round_record *round = &record->rounds[index];
	const struct round_record *before = index ? round - 1 : NULL;
	if (before && points_end_match(&before->seats, &before->level.rules, index))
		return error_set(error, "the match was already over");
	if (before && (round->seats.count < before->seats.count ||
		       round->level.rules.teams != before->level.rules.teams))
		return error_set(error, "the sides are not those of the round before");
	for (int i = 0; i < round->seats.count; i++) {
		int points = !before		       ? 0
			     : i < before->seats.count ? seat_total(&before->seats.seats[i])
						       : points_for_newcomer(&before->seats);
		if (round->seats.seats[i].points != points)
			return error_set(error, "seat %d starts with %d points, not %d", i + 1,
					 points, round->seats.seats[i].points);
	}
	return true;
}

static bool verify_round(const struct round_record *round, const atomic_bool *stop,
			 struct error *error)
{
	struct match *match = match_create_playback(round, error);
	if (!match)
		return false;
	match_catch_up(match, round, round->steps, stop);
	bool is_true = match_is_as_recorded(match, round, error) &&
		       (match->game->outcome || match_people_are_out(match) ||
			error_set(error, "it stops before it is decided"));
	match_destroy(match);
	return is_true;
}

bool match_record_verify(const struct match_record *record, const atomic_bool *stop,
			 struct error *error)
{
	struct error cause;
	for (int i = 0; i < record->count; i++)
		if (!match_record_leads_to(record, i, &cause) ||
		    !verify_round(&record->rounds[i], stop, &cause))
			return error_set(error, "round %d: %s", i + 1, cause.text);
	return true;
}

struct match *match_create_moment(const struct match *match)
{
	const struct round_record *round = match_record_last(&match->record);
	int step = (int)match->round.decided_at;
	int run_up = max_int(MOMENT_MS / game_interval(match->game), 1);
	struct match *moment = match_create_playback(round, &(struct error){0});
	assert(moment); /* it has been played */
	match_catch_up(moment, round, step - run_up, NULL);
	moment->round.stop_at = (uint32_t)step;
	moment->round.is_slowed = true;
	return moment;
}
