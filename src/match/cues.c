/* What each event of a step sounds and looks like, and when in the step. */
#include "state.h"

#include <string.h>

enum { TICKING_SECONDS = 10, SCRAPS_MAX = 6 };

_Static_assert(SOUND_PICKUP + PICKUP_KINDS <= 64, "sounds are passed as bits");
_Static_assert(SOUND_EAT_5 - SOUND_EAT + 1 == MULTIPLIER_MAX, "a bite for each multiplier");

/* The mouth reaches the food before the head reaches the centre. */
static nanos bite_time(nanos stepped_at, nanos interval)
{
	return stepped_at + interval * 2 / 3;
}

static void add_effect(struct view_effect effects[], struct view_effect effect)
{
	memmove(effects + 1, effects, (VIEW_EFFECTS_MAX - 1) * sizeof(effects[0]));
	effects[0] = effect;
}

/* Along the cells that its tail has left, each as the tail passes. */
static void add_scraps(struct view_effect effects[], const struct game *game, int index, nanos at,
		       nanos interval)
{
	const struct snake *snake = &game->snakes[index];
	int cells = snake->tail_moved, count = min_int(cells, SCRAPS_MAX);
	for (int i = 0; i < count && !snake->has_swapped; i++) {
		int cell = snake_segment(snake, snake->length + cells - 1 - i * cells / count).cell;
		add_effect(effects, (struct view_effect){EFFECT_SCRAP, cell, index,
							 at + interval * i / count});
	}
}

/* Among several snakes the score decides nothing, so only fruit that counts is shown. */
static int shown_points(const struct game *game, const struct event *meal)
{
	if (game->snake_count == 1)
		return meal->points;
	bool counts = points_are_for_fruit(&game->level.rules) || game->level.rules.goal;
	return counts ? item_foods(meal->item.kind) : 0;
}

static void show_meal(struct view_meal meals[], const struct game *game, const struct event *event,
		      nanos at)
{
	memmove(meals + 1, meals, (VIEW_MEALS_MAX - 1) * sizeof(meals[0]));
	meals[0] = (struct view_meal){
		event->item, event->snake, shown_points(game, event),
		game->snake_count > 1 ? 1 : game->snakes[event->snake].multiplier, at};
}

void cues_show(struct view_meal meals[], struct view_effect effects[], const struct game *game,
	       nanos at, nanos interval)
{
	for (const struct event *event = game->events; event < game->events + game->event_count;
	     event++) {
		const struct snake *snake = &game->snakes[max_int(event->snake, 0)];
		struct view_effect effect = {.cell = snake_head(snake), event->snake, at};
		if (event->kind == EVENT_EAT)
			show_meal(meals, game, event, bite_time(at, interval));
		if (event->kind == EVENT_DASH) {
			add_scraps(effects, game, event->snake, at, interval);
		} else if (event->kind == EVENT_EAT && event->item.kind == ITEM_SCISSORS) {
			add_scraps(effects, game, event->snake, at, interval);
			effect.kind = EFFECT_SNIP;
			effect.cell = snake_segment(snake, snake->length - 1).cell;
		} else if (event->kind == EVENT_DEFLECT) {
			effect.kind =
				event->item.kind == ITEM_SHIELD ? EFFECT_SHATTER : EFFECT_BUMP;
			effect.cell =
				event->item.cell == CELL_NONE ? effect.cell : event->item.cell;
		} else if (event->kind == EVENT_RETURN) {
			effect.kind = EFFECT_RETURN;
		} else if (event->kind == EVENT_SWAP) {
			effect.kind = EFFECT_SWAP;
			effect.at = at + interval;
		} else if (event->kind == EVENT_STONE) {
			effect.kind = EFFECT_STONE;
			effect.cell = event->item.cell;
		}
		if (effect.kind)
			add_effect(effects, effect);
	}
}

static sound_set sounds_at_start(const struct event *event)
{
	static const enum sound sounds[EVENT_KINDS] = {
		[EVENT_CRASH] = SOUND_CRASH,	 [EVENT_DASH] = SOUND_DASH,
		[EVENT_DEFLECT] = SOUND_DEFLECT, [EVENT_RETURN] = SOUND_RETURN,
		[EVENT_STONE] = SOUND_STONE,	 [EVENT_WARNING] = SOUND_WARNING,
		[EVENT_CLOSE] = SOUND_CLOSE,
	};
	return sounds[event->kind] ? sound_bit(sounds[event->kind]) : 0;
}

static sound_set sounds_at_bite(const struct game *game, const struct event *event)
{
	switch (event->kind) {
	case EVENT_EAT:
		if (event->item.kind == ITEM_FOOD)
			return sound_bit(SOUND_EAT + game->snakes[event->snake].multiplier - 1);
		if (event->item.kind == ITEM_BONUS)
			return sound_bit(SOUND_BONUS_EATEN);
		return sound_bit(SOUND_PICKUP + (int)event->item.kind - FIRST_PICKUP);
	case EVENT_DROP:
		return event->item.lasts ? sound_bit(SOUND_BONUS_APPEARS) : 0;
	case EVENT_PORTAL:
		return sound_bit(SOUND_PORTAL);
	case EVENT_SWAP:
		return sound_bit(SOUND_SWAP);
	default:
		return 0;
	}
}

void cues_note(struct round *round, const struct game *game, nanos at, bool is_racing)
{
	for (const struct event *event = game->events; event < game->events + game->event_count;
	     event++) {
		if (event->kind == EVENT_CRASH) {
			round->crashed_at[event->snake] = at;
			if (game->snakes[event->snake].crash == CRASH_POISON)
				round->sounds_now |= sound_bit(SOUND_POISON);
		} else if (is_racing) {
			continue;
		}
		round->sounds_now |= sounds_at_start(event);
		round->sounds_at_bite |= sounds_at_bite(game, event);
	}
	if (is_racing)
		return;
	int seconds = game_seconds_left(game);
	if (seconds && seconds <= TICKING_SECONDS && seconds != round->ticked)
		round->sounds_now |= sound_bit(SOUND_TICK);
	round->ticked = seconds;
	round->bite_at = bite_time(at, round->interval);
	cues_show(round->meals, round->effects, game, at, round->interval);
}
