/* What the files of the rules share. */
#pragma once

#include "game/game.h"

#include <assert.h>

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

static inline bool board_is_floor(const struct game *game, int cell)
{
	return cell != CELL_NONE && game->level.terrain[cell] == TERRAIN_FLOOR &&
	       !cell_set_has(&game->raised, cell);
}

static inline bool board_is_free(const struct game *game, int cell)
{
	return board_is_floor(game, cell) && cell_set_has(&game->vacant, cell);
}

/* Whether food may come to lie there. */
static inline bool board_takes_food(const struct game *game, int cell)
{
	return board_is_free(game, cell) && !cell_set_has(&game->barren, cell);
}

static inline bool are_rivals(const struct game *game, int snake, int other)
{
	return rules_are_rivals(&game->level.rules, snake, other);
}

/* terrain.c */
/* The floor within that many steps of any of the cells, snakes aside. */
void terrain_flood(const struct game *game, const int cells[], int count, int steps,
		   struct cell_set *reached);
/* The same from every living head. False if there is none. */
bool terrain_flood_from_heads(const struct game *game, int steps, struct cell_set *reached);
/* The free cells in a row beyond `cell`, up to `limit`. */
int terrain_free_run(const struct game *game, int cell, enum direction heading, int limit);
/* Makes the dead ends barren. */
void terrain_bar_dead_ends(struct game *game);
void terrain_raise_stone(struct game *game, int cell);
/* Warns of a ring or closes one, when its time has come. */
void terrain_close_in(struct game *game);

/* body.c */
/* A head alone, with the rest of `length` yet to grow. */
void body_begin(struct game *game, int index, struct start start, int length);
/* Lays what has yet to grow behind the head, as far as cells are free. */
void body_lay(struct game *game, int index);
void body_push_head(struct game *game, int index, int cell, enum direction heading);
void body_cut_tail(struct game *game, int index, int cells);
void body_swap_ends(struct game *game, int index);

/* lives.c */
void lives_add(struct game *game, int index, int lives);
void lives_crash(struct game *game, int index, enum crash crash, enum direction heading, int into);
/* Leaves the remains of this step's crashes, and brings back those who have waited. */
void lives_go_on(struct game *game);

/* start.c */
/* The first place from `wish` on with that much room ahead, among the `allowed` cells if given. */
struct start start_with_room(const struct game *game, struct start wish, int room,
			     const struct cell_set *allowed);

/* outcome.c */
void outcome_settle(struct game *game);
/* Once the food has been topped up. */
void outcome_settle_if_full(struct game *game);

/* pickups.c */
void meal_eat(struct game *game, int index, struct item item);

/* twists.c */
void twists_after_meal(struct game *game, int index);
void twists_after_drops(struct game *game);

/* warp.c: without the twist no item has a twin, and these change nothing. */
/* The foods that are kept on the board. */
int warp_foods_wanted(const struct rules *rules);
void warp_pair_foods(struct game *game);
/* Call it before an item moves to `cell`, or with CELL_NONE before it goes. */
void warp_tell_twin(struct game *game, const struct item *item, int cell);
/* Where the head that eats the item comes out. */
int warp_exit(const struct item *item);
void warp_after_meal(struct game *game, int index, const struct item *food);

/* items.c */
/* These two report nothing. */
struct item *item_put(struct game *game, enum item_kind kind, int cell);
void item_remove(struct game *game, int cell); /* accepts CELL_NONE */
void item_drop_at(struct game *game, enum item_kind kind, int cell, int lasts);
/* Of the kinds from `first` to just before `end`. */
int items_count(const struct game *game, enum item_kind first, enum item_kind end);
/* Finds the floor that the living snakes can get to, and takes back items that lie elsewhere. */
void items_survey(struct game *game);
/* Takes back those whose time is up, tops up the food, and drops what is due. */
void items_renew(struct game *game, int eaten_before);
