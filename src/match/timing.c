/* When each step falls, which turns it takes, and how the picture and the sounds follow it. */
#include "state.h"

#include <string.h>

/* Steps shorter than this are too quick to follow one by one. */
#define RACING_INTERVAL (25 * MILLISECOND)
/* A frame of the slowest display. */
#define SLOW_FRAME (42 * MILLISECOND)
/* For the eye to find the other end of a snake that has flipped. */
#define FLIP_REST (300 * MILLISECOND)

static void forget_presses(struct driver *driver)
{
	driver->queued = 0;
	driver->wants_dash = false;
}

void match_run(struct match *match, nanos now)
{
	struct round *round = &match->round;
	if (round->running)
		return;
	round->step_due = now + later(round->step_due - round->stopped_at, 0);
	round->running = true;
}

void match_halt(struct match *match, nanos now)
{
	struct round *round = &match->round;
	if (!round->running)
		return;
	round->running = round->in_grace = false;
	round->stopped_at = now;
	for (int i = 0; i < SNAKES_MAX; i++)
		forget_presses(&round->drivers[i]);
}

bool match_is_running(const struct match *match)
{
	return match->round.running;
}

void match_set_speed(struct match *match, int speed)
{
	assert(speed >= 1);
	match->round.speed = speed;
}

int match_speed(const struct match *match)
{
	return match->round.speed;
}

void match_steer(struct match *match, int snake, enum direction direction)
{
	assert(snake >= 0 && snake < match->seats.count);
	struct round *round = &match->round;
	struct driver *driver = &round->drivers[snake];
	enum direction last = snake_heading(&match->game->snakes[snake]);
	/* Before the snake moves the last press counts, and a saving turn overrules a fatal one. */
	if (!round->running || (round->in_grace && !game_foresee(match->game, &direction, snake)))
		driver->queued = 0;
	if (driver->queued)
		last = driver->queue[driver->queued - 1];
	if (driver->queued < TURN_QUEUE_SIZE && direction_is_turn(last, direction))
		driver->queue[driver->queued++] = direction;
}

void match_dash(struct match *match, int snake)
{
	assert(snake >= 0 && snake < match->seats.count);
	match->round.drivers[snake].wants_dash = game_can_dash(match->game, snake);
}

static bool needs_plan(const struct match *match, int snake)
{
	const struct driver *driver = &match->round.drivers[snake];
	return (driver->pilot || driver->script) && !driver->has_plan &&
	       !match->game->snakes[snake].crash;
}

/* At most `count` of them. */
static void make_plans(struct match *match, int count)
{
	for (int i = 0; i < match->seats.count && count; i++) {
		struct driver *driver = &match->round.drivers[i];
		if (!needs_plan(match, i))
			continue;
		driver->plan = driver->pilot ? pilot_choose(driver->pilot, match->game)
					     : turns_at(driver->script, match->game->step,
							&driver->script_cursor);
		driver->has_plan = true;
		count--;
	}
}

/* False while a plan is missing. */
static bool gather_turns(const struct match *match, enum direction turns[SNAKES_MAX])
{
	for (int i = 0; i < SNAKES_MAX; i++) {
		const struct driver *driver = &match->round.drivers[i];
		if (i < match->seats.count && needs_plan(match, i))
			return false;
		turns[i] = driver->has_plan	? driver->plan
			   : driver->queued	? driver->queue[0]
			   : driver->wants_dash ? DIR_DASH
						: DIR_NONE;
	}
	return true;
}

static void spend_turns(struct round *round)
{
	for (struct driver *driver = round->drivers; driver < round->drivers + SNAKES_MAX;
	     driver++) {
		driver->has_plan = false;
		driver->wants_dash &= driver->queued > 0;
		if (driver->queued)
			memmove(driver->queue, driver->queue + 1,
				(size_t)--driver->queued * sizeof(driver->queue[0]));
	}
}

/* What was pressed for one head is no use to another. Returns how long a person needs to find it,
 * where that keeps no rival waiting. */
static nanos follow_new_heads(struct match *match)
{
	nanos rest = 0;
	for (int i = 0; i < match->seats.count; i++) {
		const struct snake *snake = &match->game->snakes[i];
		struct driver *driver = &match->round.drivers[i];
		if (snake->has_swapped || !snake->head_moved)
			forget_presses(driver);
		if (snake->has_swapped && !driver->pilot && !match->script &&
		    game_has_one_side(match->game))
			rest = FLIP_REST;
	}
	return rest;
}

static bool is_racing(const struct match *match)
{
	return match->round.speed > 1 && match->game->step &&
	       match->round.interval < RACING_INTERVAL;
}

static nanos interval_after(const struct round *round, const struct game *game)
{
	return game_interval(game) * MILLISECOND * (round->is_slowed ? 2 : 1) / round->speed;
}

static bool deserves_grace(const struct match *match, const enum direction turns[])
{
	return match_is_solo(match) && !match->round.drivers[0].pilot &&
	       game_foresee(match->game, turns, 0);
}

/* One bot a frame, so that no frame bears them all; but all in time for describe_ahead().
 * Before the first step nothing moves, and the first picture should not wait. */
static void think_ahead(struct match *match, nanos now)
{
	if (match->game->step && !is_racing(match))
		make_plans(match, match->round.step_due - now > SLOW_FRAME ? 1 : SNAKES_MAX);
}

bool match_step(struct match *match, nanos now)
{
	struct round *round = &match->round;
	if (!round->running || match_round_is_over(match))
		return false;
	if (now < round->step_due) {
		think_ahead(match, now);
		return false;
	}
	/* Time lost in a stall is written off, or it would come back as a burst of steps. */
	if (!round->in_grace && now - round->step_due > later(round->interval / 2, SLOW_FRAME))
		round->step_due = now;

	enum direction turns[SNAKES_MAX];
	make_plans(match, SNAKES_MAX);
	gather_turns(match, turns);
	if (now < round->step_due + MATCH_GRACE && deserves_grace(match, turns)) {
		round->in_grace = true;
		return false;
	}
	nanos at = round->in_grace ? now : round->step_due;
	match_apply_turns(match, turns);
	spend_turns(round);
	round->in_grace = false;
	round->interval = interval_after(round, match->game);
	round->rest = follow_new_heads(match);
	round->step_due = at + round->interval + round->rest;
	cues_note(round, match->game, at, is_racing(match));
	return true;
}

void match_force_step(struct match *match, nanos *now)
{
	match_run(match, *now);
	*now = later(*now, match->round.step_due);
	if (!match_step(match, *now) && match->round.in_grace)
		match_step(match, *now += MATCH_GRACE);
}

sound_set match_take_sounds(struct match *match, nanos now)
{
	struct round *round = &match->round;
	sound_set due = round->sounds_now | (now >= round->bite_at ? round->sounds_at_bite : 0);
	round->sounds_now = 0;
	round->sounds_at_bite &= ~due;
	return due;
}

nanos match_deadline(const struct match *match, nanos now)
{
	const struct round *round = &match->round;
	nanos sounds_at = round->sounds_at_bite ? round->bite_at : NEVER;
	if (!round->running || match_round_is_over(match))
		return sounds_at;
	if (is_racing(match))
		return later(round->step_due, now + RACING_INTERVAL); /* several steps a wake-up */
	return earlier(sounds_at, round->step_due + (round->in_grace ? MATCH_GRACE : 0));
}

nanos match_settles_at(const struct match *match)
{
	return match->round.step_due;
}

/* Without this the heads would rest on their centres for part of a frame, at every step. A crash
 * or a win is never shown on a guess. */
static void describe_ahead(const struct match *match, struct view_board *board, nanos shown_at)
{
	const struct round *round = &match->round;
	struct game *ahead = match->ahead;
	enum direction turns[SNAKES_MAX];
	if (!gather_turns(match, turns))
		return;
	game_copy(ahead, match->game);
	game_step(ahead, turns);
	for (int i = 0; i < ahead->event_count; i++)
		if (ahead->events[i].kind == EVENT_CRASH)
			return;
	if (ahead->outcome)
		return;

	nanos interval = interval_after(round, ahead);
	board->game = ahead;
	board->step = (struct view_step){round->step_due + interval, interval};
	board->progress = view_progress_at(board->step, shown_at);
	cues_show(board->meals, board->effects, ahead, round->step_due, interval);
	for (int i = 0; i < ahead->snake_count; i++) {
		const struct driver *driver = &round->drivers[i];
		board->looks[i] = driver->queued > 1 ? driver->queue[1] : DIR_NONE;
	}
}

void match_describe(const struct match *match, struct view_board *board, nanos shown_at)
{
	const struct round *round = &match->round;
	bool over = match_round_is_over(match);
	board->game = match->game;
	board->racing = is_racing(match);
	board->step = (struct view_step){round->step_due - round->rest, round->interval};
	board->progress =
		view_progress_at(board->step, round->running ? shown_at : round->stopped_at);
	board->moving = round->running && !(over && shown_at >= round->step_due);
	board->won_at = match->game->outcome == OUTCOME_WON ? round->step_due : 0;
	memcpy(board->crashed_at, round->crashed_at, sizeof(board->crashed_at));
	memcpy(board->meals, round->meals, sizeof(board->meals));
	memcpy(board->effects, round->effects, sizeof(board->effects));
	for (int i = 0; i < SNAKES_MAX; i++)
		board->looks[i] = round->drivers[i].queued ? round->drivers[i].queue[0] : DIR_NONE;
	bool glides = round->running && !over && !board->racing;
	board->glides_until = glides ? round->step_due : 0;
	/* The score goes up as the mouth gets there. */
	for (const struct view_meal *meal = board->meals; meal < board->meals + VIEW_MEALS_MAX;
	     meal++)
		if (meal->at > shown_at)
			board->glides_until = earlier(board->glides_until, meal->at);
	if (glides && shown_at > round->step_due)
		describe_ahead(match, board, shown_at);
}
