/* The rules. The same level, seed and turns give the same game on every machine.
 * Anyone may read a struct game; only these functions change one. It holds no pointers. */
#pragma once

#include "base/rng.h"
#include "game/level.h"

enum crash { CRASH_NONE, CRASH_EDGE, CRASH_WALL, CRASH_SELF, CRASH_SNAKE, CRASH_POISON };
enum outcome { OUTCOME_UNDECIDED, OUTCOME_WON, OUTCOME_DIED, OUTCOME_TIME, OUTCOME_KINDS };
enum { NOBODY = -1 };

enum {
	DASH_STEPS = 4,
	DASH_PRICE = 2,	     /* cells of tail */
	DASH_LENGTH_MIN = 3, /* it keeps all but one of these */
	COMBO_SLACK = 4,     /* steps beyond the shortest way */
	MULTIPLIER_MAX = 5,
	RETURN_STEPS = 8, /* from a crash to the next life */
	SLOW_STEPS = 40,
	RUNAWAY_EVERY = 3, /* steps */
	RING_MS = 2500,	   /* from a warning until its ring of hedges closes */
};

struct segment {
	uint16_t cell : 14;
	uint16_t heading : 2; /* the head's, as it entered this cell */
};

struct snake {
	int length;
	int growth; /* steps for which the tail has yet to stay put */
	int score, eaten;
	int lives; /* with the present one; or LIVES_ENDLESS */
	int shields;
	int dash_steps;	   /* still to come */
	uint32_t safe_in;  /* a step in which a crash only turns it aside, after a surprise */
	int multiplier;	   /* of its points, under `combo` */
	int combo_cell;	   /* where the way to its next food is counted from, */
	uint32_t combo_at; /* and since which step */

	enum crash crash;	      /* CRASH_NONE while it is on the board */
	enum direction crash_heading; /* the way it was going; its body is as it was before */
	uint32_t crash_step;
	int crashed_into;	   /* a snake, or NOBODY */
	struct start home;	   /* where it started */
	struct start return_place; /* with a life left; it changes only if it becomes unsafe */

	/* In the latest step: */
	int head_moved;	  /* cells, up to 2 */
	int tail_moved;	  /* cells, with any that were cut off */
	bool has_swapped; /* head and tail changed places, after moving */

	/* Read the body with snake_segment(). A ring's headings lead from one slot to the next, and
	 * the head moves the other way while it is reversed. */
	bool is_reversed;
	unsigned head_slot;
	struct segment ring[BOARD_CELLS_MAX];
};

struct item {
	enum item_kind kind;
	int cell;
	uint32_t step; /* when it fell */
	int lasts;     /* steps; 0 if it stays */
	int twin;      /* the cell of the food that this one warps to, or CELL_NONE */
	int pair;      /* with a twin: a small number that no other pair has */
	/* A runaway's latest move, or DIR_NONE and 0 before its first. */
	enum direction heading;
	int from;
	uint32_t moved_at;
};

enum event_kind {
	EVENT_EAT,
	EVENT_DROP,
	EVENT_PORTAL, /* or a warp */
	EVENT_CRASH,
	EVENT_DASH,
	EVENT_DEFLECT, /* turned aside from item.cell; item.kind is ITEM_SHIELD if that cost one */
	EVENT_RETURN,
	EVENT_SWAP,    /* head and tail changed places */
	EVENT_STONE,   /* rose on item.cell */
	EVENT_WARNING, /* of the first ring; each one that closes warns of the next */
	EVENT_CLOSE,
	EVENT_KINDS,
};

/* One thing that a step did. */
struct event {
	enum event_kind kind;
	int snake;	  /* or NOBODY */
	struct item item; /* eaten or dropped */
	int points;
};

enum {
	FOODS_LYING_MAX = 256, /* with trails and remains */
	POISONS_MAX = 16,
	ITEMS_MAX = FOODS_LYING_MAX + 1 + 2 * PICKUPS_MAX + POISONS_MAX,
	EVENTS_MAX = FOODS_MAX + TRAIL_MAX + POISONS_MAX + 24 * SNAKES_MAX,
};

struct game {
	struct level level; /* never changes; see game_terrain() */
	uint64_t seed;
	struct rng rng;
	uint32_t step;
	enum outcome outcome; /* among several, OUTCOME_DIED is a draw */
	int winner;	      /* or NOBODY; of a team, one of its snakes */
	int64_t elapsed;      /* the steps' intervals so far, in milliseconds */
	uint32_t slow_until;  /* the step at which a slow pickup wears off */
	int closed_rings;
	int64_t closes_at;   /* the `elapsed` at which the next ring does; 0 if none is about to */
	int terrain_changes; /* counts up with each stone and ring */
	int eaten;	     /* foods, by all snakes */
	int item_count, food_count, event_count, snake_count;
	struct cell_set stones;	       /* those that have risen */
	struct cell_set raised;	       /* those, and the closed rings */
	struct cell_set reachable;     /* by a living snake, bodies aside */
	struct cell_set surveyed_from; /* the heads' cells from which that was found */
	struct cell_set barren;	       /* where nothing falls */
	struct cell_set vacant;	       /* no living snake and no item */

	/* game_copy() copies only the part of these that is in use. */
	struct item items[ITEMS_MAX];	   /* by kind, so the foods come first; then by age */
	struct event events[EVENTS_MAX];   /* of the latest step */
	uint8_t occupant[BOARD_CELLS_MAX]; /* a living snake's index plus one, or 0 */
	struct snake snakes[SNAKES_MAX];
};

/* Lays out step 0. False if the level has no room for that many snakes. */
bool game_init(struct game *game, const struct level *level, uint64_t seed, int snake_count);

/* Takes one step, with a turn, DIR_DASH or DIR_NONE for each snake; none once it is decided. */
void game_step(struct game *game, const enum direction turns[]);

/* What `snake` would run into in the next step, shield or no shield. The second cell of a dash is
 * left out where it would crash, so it never counts. */
enum crash game_foresee(const struct game *game, const enum direction turns[], int snake);

/* Milliseconds from this step to the next. */
int game_interval(const struct game *game);

/* Of its time limit, rounded up. 0 if it has none. */
int game_seconds_left(const struct game *game);
bool game_can_dash(const struct game *game, int snake);
/* One snake, or several on one side: there is a goal to reach, and nobody to beat. */
bool game_has_one_side(const struct game *game);
/* The foods that this snake's side has eaten. */
int game_team_eaten(const struct game *game, int snake);
/* Milliseconds until the ring `closed_rings` closes, once it has been warned of; else 0. */
int game_closing_in(const struct game *game);

/* The level's terrain, with the stones that have risen and the rings that have closed. */
enum terrain game_terrain(const struct game *game, int cell);
/* level_move() over that terrain. It knows nothing of warps. */
int game_move(const struct game *game, int cell, enum direction heading);
/* The same in each direction, and quicker. */
void game_moves(const struct game *game, int cell, int to[4]);

/* What a kind of item is worth, in foods: that many meals' growth and way to the goal. */
int item_foods(enum item_kind kind);
/* NULL if there is none. Accepts CELL_NONE. */
const struct item *game_item_at(const struct game *game, int cell);
/* The oldest item of that kind, or one whose cell is CELL_NONE. */
struct item game_item(const struct game *game, enum item_kind kind);
/* The steps in which it can still be eaten: 0 for no item, INT_MAX for one that stays. */
int game_steps_left(const struct game *game, struct item item);

/* Sums up everything that a player can see. Stored in replays. */
uint64_t game_checksum(const struct game *game);

/* Like assignment, but passes over what is unused, which is most of it. */
void game_copy(struct game *copy, const struct game *game);

static inline struct segment ring_segment(const struct segment ring[], unsigned head_slot,
					  bool is_reversed, int index)
{
	if (!is_reversed)
		return ring[(head_slot - (unsigned)index) % BOARD_CELLS_MAX];
	unsigned slot = head_slot + (unsigned)index;
	return (struct segment){ring[slot % BOARD_CELLS_MAX].cell,
				(ring[(slot + 1) % BOARD_CELLS_MAX].heading ^ 2U) & 3U};
}

/* Segment 0 is the head and length - 1 the tail. The `tail_moved` beyond are those that it left. */
static inline struct segment snake_segment(const struct snake *snake, int index)
{
	return ring_segment(snake->ring, snake->head_slot, snake->is_reversed, index);
}

static inline unsigned snake_slot(const struct snake *snake, int index)
{
	return (snake->head_slot + (unsigned)(snake->is_reversed ? index : -index)) %
	       BOARD_CELLS_MAX;
}

/* Crashed, and not coming back. */
static inline bool snake_is_out(const struct snake *snake)
{
	return snake->crash && !snake->lives;
}

static inline int snake_head(const struct snake *snake)
{
	return snake_segment(snake, 0).cell;
}

static inline enum direction snake_heading(const struct snake *snake)
{
	return snake_segment(snake, 0).heading;
}
