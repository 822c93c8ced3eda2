/* What the start, the step and the items share. */
#pragma once

#include "game/game.h"

#include <assert.h>

static inline struct segment segment_at(int cell, enum direction heading)
{
	return (struct segment){(unsigned)cell & 0x3fffU, heading & 3U};
}

static inline void board_occupy(struct game *game, int cell, int snake)
{
	game->occupant[cell] = (uint8_t)(snake + 1);
	cell_set_put(&game->vacant, cell, snake == NOBODY);
}

static inline void board_report(struct game *game, struct event event)
{
	assert(game->event_count < EVENTS_MAX);
	game->events[game->event_count++] = event;
}

struct item_traits {
	int points;
	bool feeds; /* grows the snake, and counts towards the goal */
	int steps;  /* until it is gone; 0 if it stays */
};

struct item_traits item_traits(const struct rules *rules, enum item_kind kind);

/* NULL if there is none. */
const struct item *item_at(const struct game *game, int cell);
void item_put(struct game *game, enum item_kind kind, int cell);
/* Accepts CELL_NONE. */
void item_remove(struct game *game, int cell);
/* Finds the floor that the living snakes can get to, and takes back items that lie elsewhere. */
void items_survey(struct game *game);
/* Takes back those whose time is up, tops up the food, and drops what the latest meals earned. */
void items_renew(struct game *game, int eaten_before);
