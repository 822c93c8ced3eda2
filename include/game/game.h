/* The rules. The same level, seed and turns give the same game on every machine.
 * Anyone may read a struct game; only these functions change one. It holds no pointers. */
#pragma once

#include "base/rng.h"
#include "game/level.h"

enum crash { CRASH_NONE, CRASH_EDGE, CRASH_WALL, CRASH_SELF, CRASH_SNAKE };
enum outcome { OUTCOME_UNDECIDED, OUTCOME_WON, OUTCOME_DIED };
enum { NOBODY = -1 };

struct segment {
	uint16_t cell : 14;
	uint16_t heading : 2; /* the head's, as it entered this cell */
};

struct snake {
	int length;
	int growth; /* steps for which the tail has yet to stay put */
	int score;
	enum crash crash;	      /* CRASH_NONE while it lives */
	enum direction crash_heading; /* the way it was going; its body is as it was before */
	uint32_t crash_step;
	bool tail_moved;	/* in the latest step */
	struct segment vacated; /* what the tail left, if it moved */
	unsigned head_slot;
	struct segment ring[BOARD_CELLS_MAX]; /* read it with snake_segment() */
};

/* What can lie on the floor. What each does is in item_traits(). */
enum item_kind { ITEM_FOOD, ITEM_BONUS, ITEM_KINDS };

struct item {
	enum item_kind kind;
	int cell;
	uint32_t step; /* when it fell */
};

enum event_kind { EVENT_EAT, EVENT_DROP, EVENT_PORTAL, EVENT_CRASH };

/* One thing that a step did. */
struct event {
	enum event_kind kind;
	int snake;	  /* NOBODY for a drop */
	struct item item; /* eaten or dropped */
	int points;
};

enum { ITEMS_MAX = FOODS_MAX + 1, EVENTS_MAX = ITEMS_MAX + 2 * SNAKES_MAX };

struct cell_set {
	uint64_t words[BOARD_CELLS_MAX / 64];
};

struct game {
	struct level level;
	uint64_t seed;
	struct rng rng;
	uint32_t step;
	enum outcome outcome; /* among several, OUTCOME_DIED is a draw */
	int winner;	      /* or NOBODY */
	int eaten;	      /* foods, by all snakes */
	int item_count, food_count;
	struct item items[ITEMS_MAX]; /* by kind, so the foods come first; then by age */
	int event_count;
	struct event events[EVENTS_MAX]; /* of the latest step */
	struct cell_set reachable, surveyed_from;
	struct cell_set vacant;		   /* no living snake and no item */
	uint8_t occupant[BOARD_CELLS_MAX]; /* a living snake's index plus one, or 0 */
	int snake_count;
	struct snake snakes[SNAKES_MAX];
};

/* Lays out step 0. False if the level has no room for that many snakes. */
bool game_init(struct game *game, const struct level *level, uint64_t seed, int snake_count);

/* Takes one step, with a turn or DIR_NONE for each snake. Does nothing once it is decided. */
void game_step(struct game *game, const enum direction turns[]);

/* What game_step() would do to `snake`, without doing it. */
enum crash game_foresee(const struct game *game, const enum direction turns[], int snake);

/* Milliseconds from this step to the next. */
int game_interval(const struct game *game);

/* The oldest item of that kind, or one whose cell is CELL_NONE. */
struct item game_item(const struct game *game, enum item_kind kind);
/* The steps in which it can still be eaten: 0 for no item, INT_MAX for one that stays. */
int game_steps_left(const struct game *game, struct item item);

/* Sums up everything that a player can see. Stored in replays. */
uint64_t game_checksum(const struct game *game);

/* Like assignment, but passes over the unused snakes. */
void game_copy(struct game *copy, const struct game *game);

/* Segment 0 is the head and length - 1 the tail. */
static inline struct segment snake_segment(const struct snake *snake, int index)
{
	return snake->ring[(snake->head_slot - (unsigned)index) % BOARD_CELLS_MAX];
}

static inline int snake_head(const struct snake *snake)
{
	return snake_segment(snake, 0).cell;
}

static inline enum direction snake_heading(const struct snake *snake)
{
	return snake_segment(snake, 0).heading;
}

static inline bool cell_set_has(const struct cell_set *set, int cell)
{
	return set->words[cell / 64] >> (cell & 63) & 1;
}

static inline void cell_set_put(struct cell_set *set, int cell, bool member)
{
	uint64_t bit = UINT64_C(1) << (cell & 63), *word = &set->words[cell / 64];
	*word = member ? *word | bit : *word & ~bit;
}
