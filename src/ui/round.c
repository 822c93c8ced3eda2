#include "round.h"

#include <string.h>

/* Steps shorter than this are too quick to follow one by one. */
#define RACING_INTERVAL (25 * MILLISECOND)
/* Lateness up to a frame of the slowest display is made up. */
#define FRAME_LATENESS (42 * MILLISECOND)

void round_finish(struct round *round)
{
	for (int i = 0; i < SNAKES_MAX; i++)
		pilot_destroy(round->drivers[i].pilot);
	memset(round, 0, offsetof(struct round, game));
}

bool round_start(struct round *round, const struct level *level, uint64_t seed, int snake_count)
{
	round_finish(round);
	round->haste = 1;
	return game_init(&round->game, level, seed, snake_count);
}

void round_give_to_pilot(struct round *round, int snake, enum skill skill)
{
	if (!round->drivers[snake].pilot)
		round->drivers[snake] =
			(struct driver){.pilot = pilot_create(&round->game, snake, skill)};
}

void round_give_to_person(struct round *round, int snake)
{
	if (!round->drivers[snake].pilot)
		return;
	pilot_destroy(round->drivers[snake].pilot);
	round->drivers[snake] = (struct driver){0};
}

void round_run(struct round *round, nanos now)
{
	if (round->running)
		return;
	round->step_due = now + later(round->step_due - round->stopped_at, 0);
	round->running = true;
}

void round_halt(struct round *round, nanos now)
{
	if (!round->running)
		return;
	round->running = round->in_grace = false;
	round->stopped_at = now;
	for (int i = 0; i < SNAKES_MAX; i++)
		round->drivers[i].queued = 0;
}

bool round_is_over(const struct round *round)
{
	return round->game.outcome || (round->script && round->game.step >= round->script->steps);
}

void round_steer(struct round *round, int snake, enum direction direction)
{
	struct driver *driver = &round->drivers[snake];
	enum direction last = snake_heading(&round->game.snakes[snake]);
	/* Before the snake moves the last press counts, and a saving turn overrules a fatal one. */
	if (!round->running || (round->in_grace && !game_foresee(&round->game, &direction, snake)))
		driver->queued = 0;
	if (driver->queued)
		last = driver->queue[driver->queued - 1];
	if (driver->queued < TURN_QUEUE_SIZE && direction_is_turn(last, direction))
		driver->queue[driver->queued++] = direction;
}

static enum direction next_turn(struct round *round, int snake)
{
	struct driver *driver = &round->drivers[snake];
	if (round->game.snakes[snake].crash)
		return DIR_NONE;
	if (!driver->pilot && !round->script)
		return driver->queued ? driver->queue[0] : DIR_NONE;
	if (!driver->has_plan)
		driver->plan = driver->pilot ? pilot_choose(driver->pilot, &round->game)
					     : replay_next_turn(round->script, &round->game,
								&round->script_cursor);
	driver->has_plan = true;
	return driver->plan;
}

static void gather_turns(struct round *round, enum direction turns[SNAKES_MAX])
{
	for (int i = 0; i < SNAKES_MAX; i++)
		turns[i] = i < round->game.snake_count ? next_turn(round, i) : DIR_NONE;
}

static void spend_turns(struct round *round)
{
	for (int i = 0; i < round->game.snake_count; i++) {
		struct driver *driver = &round->drivers[i];
		driver->has_plan = false;
		if (driver->queued)
			memmove(driver->queue, driver->queue + 1,
				(size_t)--driver->queued * sizeof(driver->queue[0]));
	}
}

static bool is_racing(const struct round *round)
{
	return round->haste > 1 && round->game.step && round->interval < RACING_INTERVAL;
}

static nanos interval_after(const struct round *round, const struct game *game)
{
	return game_interval(game) * MILLISECOND / round->haste;
}

/* The mouth reaches the food before the head reaches the centre. */
static nanos bite_time(nanos stepped_at, nanos interval)
{
	return stepped_at + interval * 2 / 3;
}

static void note_meals(struct view_meal meals[VIEW_MEALS_MAX], const struct game *game, nanos at)
{
	for (int i = 0; i < game->event_count; i++) {
		const struct event *event = &game->events[i];
		if (event->kind != EVENT_EAT)
			continue;
		memmove(meals + 1, meals, (VIEW_MEALS_MAX - 1) * sizeof(meals[0]));
		meals[0] = (struct view_meal){event->item.kind, event->item.cell, event->snake,
					      event->points, at};
	}
}

static unsigned step_sounds(const struct game *game)
{
	static const unsigned sounds[EVENT_CRASH + 1][ITEM_KINDS] = {
		[EVENT_EAT] = {1U << SOUND_EAT, 1U << SOUND_BONUS_EATEN},
		[EVENT_DROP] = {0, 1U << SOUND_BONUS_APPEARS},
		[EVENT_PORTAL] = {1U << SOUND_PORTAL},
	};
	unsigned bits = 0;
	for (int i = 0; i < game->event_count; i++)
		bits |= sounds[game->events[i].kind][game->events[i].item.kind];
	return bits;
}

static void take_step(struct round *round, const enum direction turns[], nanos at)
{
	struct game *game = &round->game;
	if (round->recording)
		replay_record(round->recording, game, turns[0]);
	game_step(game, turns);
	spend_turns(round);

	round->in_grace = false;
	round->interval = interval_after(round, game);
	round->step_due = at + round->interval;
	for (int i = 0; i < game->snake_count; i++)
		if (game->snakes[i].crash && !round->crashed_at[i])
			round->crashed_at[i] = at;
	if (is_racing(round))
		return;
	round->sounds |= step_sounds(game);
	round->sounds_at = bite_time(at, round->interval);
	note_meals(round->meals, game, round->sounds_at);
}

static bool deserves_grace(const struct round *round, const enum direction turns[])
{
	return round->game.snake_count == 1 && !round->drivers[0].pilot && !round->script &&
	       game_foresee(&round->game, turns, 0);
}

bool round_step(struct round *round, nanos now)
{
	if (!round->running || now < round->step_due || round_is_over(round))
		return false;
	/* Time lost in a stall is written off, or it would come back as a burst of steps. */
	if (!round->in_grace && now - round->step_due > later(round->interval / 2, FRAME_LATENESS))
		round->step_due = now;

	enum direction turns[SNAKES_MAX];
	gather_turns(round, turns);
	if (now < round->step_due + ROUND_GRACE && deserves_grace(round, turns)) {
		round->in_grace = true;
		return false;
	}
	take_step(round, turns, round->in_grace ? now : round->step_due);
	return true;
}

unsigned round_take_sounds(struct round *round, nanos now)
{
	unsigned due = now >= round->sounds_at ? round->sounds : 0;
	round->sounds &= ~due;
	return due;
}

nanos round_deadline(const struct round *round, nanos now)
{
	nanos sounds_at = round->sounds ? round->sounds_at : NEVER;
	if (!round->running || round_is_over(round))
		return sounds_at;
	if (is_racing(round))
		return later(round->step_due, now + RACING_INTERVAL); /* several steps a wake-up */
	return earlier(sounds_at, round->step_due + (round->in_grace ? ROUND_GRACE : 0));
}

static int progress_at(nanos step_due, nanos interval, nanos time)
{
	if (time >= step_due)
		return VIEW_PROGRESS_FULL;
	return (int)later(VIEW_PROGRESS_FULL - (step_due - time) * VIEW_PROGRESS_FULL / interval,
			  0);
}

/* Without this the heads would rest on their centres for part of a frame, at every step. A crash
 * or a win is never shown on a guess. */
static void describe_ahead(struct round *round, struct view_board *board, nanos shown_at)
{
	enum direction turns[SNAKES_MAX];
	struct game *ahead = &round->ahead;
	gather_turns(round, turns);
	game_copy(ahead, &round->game);
	game_step(ahead, turns);
	for (int i = 0; i < ahead->snake_count; i++)
		if (ahead->outcome || ahead->snakes[i].crash != round->game.snakes[i].crash)
			return;

	nanos interval = interval_after(round, ahead);
	board->game = ahead;
	board->progress = progress_at(round->step_due + interval, interval, shown_at);
	note_meals(board->meals, ahead, bite_time(round->step_due, interval));
	for (int i = 0; i < ahead->snake_count; i++) {
		const struct driver *driver = &round->drivers[i];
		board->looks[i] = driver->queued > 1 ? driver->queue[1] : DIR_NONE;
	}
}

void round_describe(struct round *round, struct view_board *board, nanos shown_at)
{
	bool over = round_is_over(round);
	board->game = &round->game;
	board->racing = is_racing(round);
	board->progress = progress_at(round->step_due, round->interval,
				      round->running ? shown_at : round->stopped_at);
	board->moving = round->running && !(over && shown_at >= round->step_due);
	board->won_at = round->game.outcome == OUTCOME_WON ? round->step_due : 0;
	memcpy(board->crashed_at, round->crashed_at, sizeof(board->crashed_at));
	memcpy(board->meals, round->meals, sizeof(board->meals));
	for (int i = 0; i < SNAKES_MAX; i++)
		board->looks[i] = round->drivers[i].queued ? round->drivers[i].queue[0] : DIR_NONE;
	if (round->running && !over && !board->racing && shown_at > round->step_due)
		describe_ahead(round, board, shown_at);
}
