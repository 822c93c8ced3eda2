/* A level: the rules of one way to play, and its board. A plain value that may be copied. */
#pragma once

#include "base/geometry.h"
#include "game/pickups.h"
#include "game/twists.h"

#include <stdint.h>

enum {
	BOARD_SIDE_MIN = 2,
	BOARD_SIDE_MAX = 128,
	BOARD_CELLS_MAX = BOARD_SIDE_MAX * BOARD_SIDE_MAX,
	SNAKES_MAX = 4,
	FOODS_MAX = 32,
	PICKUPS_MAX = 32,
	PORTALS_MAX = 20,
	TRAIL_MAX = 16,
	LIVES_MAX = 9,
	LIVES_ENDLESS = LIVES_MAX + 1,
	SHIELDS_MAX = 3,
	LEVEL_NAME_SIZE = 64,
	LEVEL_HINT_SIZE = 128,
};

/* People play a level that has a par on this seed, so that their steps can be compared. */
enum { PAR_SEED = 1 };

/* A cell is y * width + x. */
enum { CELL_NONE = -1 };

enum terrain { TERRAIN_FLOOR, TERRAIN_HEDGE, TERRAIN_STONE, TERRAIN_PORTAL };

/* In pairs, snakes 0 and 1 play against 2 and 3; crossed, 0 and 2 against 1 and 3. Together, all
 * share their lives and the goal. */
enum teams { TEAMS_NONE, TEAMS_PAIRS, TEAMS_TOGETHER, TEAMS_CROSSED };

enum scenery_kind { SCENERY_MEADOW, SCENERY_DUNES, SCENERY_FROST, SCENERY_KINDS };

/* One field for each key of a level file. */
struct rules {
	int width, height;
	int wrap, solid_tail; /* 0 or 1 */
	int length;
	int speed, speed_up_every;
	int speed_up_tenths; /* speed-up-by, so fine that every pace scales it exactly */
	int fastest;
	int points, foods;
	int bonus_every, bonus_points, bonus_steps;
	int goal;
	int growth, trail;
	int time, close_in, close_every; /* seconds */
	int lives;
	bool combo, dash, remains;
	bool dead_ends;	  /* things may fall there */
	unsigned pickups; /* a bit for each kind, from FIRST_PICKUP */
	int pickup_every;
	unsigned twists; /* a bit for each */
	enum teams teams;
	int shields[SNAKES_MAX];
	int par;
};

/* One way in. Two equal capitals on a map make two of these; a small letter's `exit` is floor. */
struct portal {
	int entry, exit;
	int letter; /* 0 for A */
};

struct start {
	int cell;
	enum direction heading;
};

struct placed_pickup {
	int cell;
	enum item_kind kind;
};

struct level {
	char name[LEVEL_NAME_SIZE], author[LEVEL_NAME_SIZE]; /* already through text_copy() */
	char hint[LEVEL_HINT_SIZE];
	enum scenery_kind scenery;
	/* Of another game's level, the rules under which 1.0.0 kept its scores; otherwise zero. */
	struct rules unfitted;
	struct rules rules;
	struct {
		int date; /* 0 unless it is the level of that day, as opposed to a copy */
		uint64_t seed;
	} daily;
	struct {
		bool is_on; /* every game is on this seed, for a table of its own */
		uint64_t seed;
	} tournament;
	bool has_map; /* without one, everything below is zero */
	int start_count, portal_count, first_food_count, pickup_count;
	struct start starts[SNAKES_MAX];
	struct portal portals[PORTALS_MAX];
	int first_foods[FOODS_MAX];
	struct placed_pickup pickups[PICKUPS_MAX];
	uint8_t terrain[BOARD_CELLS_MAX];
};

/* An open board with every key at its default. */
void level_init(struct level *level);

struct cell_set {
	uint64_t words[BOARD_CELLS_MAX / 64];
};

static inline bool cell_set_has(const struct cell_set *set, int cell)
{
	return set->words[cell / 64] >> (cell & 63) & 1;
}

static inline void cell_set_put(struct cell_set *set, int cell, bool member)
{
	uint64_t bit = UINT64_C(1) << (cell & 63), *word = &set->words[cell / 64];
	*word = member ? *word | bit : *word & ~bit;
}

/* Where a head on `cell` lands, by way of wrapping and portals; CELL_NONE past a solid edge. The
 * cell may hold a wall, or a portal if portals lead round in a circle. */
int level_move(const struct level *level, int cell, enum direction heading);
/* The same, but it stops on a portal that has either end in `shut`. */
int level_move_unless_shut(const struct level *level, int cell, enum direction heading,
			   const struct cell_set *shut);

/* The next cell along, by way of wrapping alone; CELL_NONE past a solid edge. */
int level_neighbour(const struct level *level, int cell, enum direction heading);

int level_floor_cells(const struct level *level);

/* How many cells lie between this one and the nearest edge. */
int level_ring(const struct level *level, int cell);

/* The portal whose entry is `cell`, or NULL. */
const struct portal *level_portal_at(const struct level *level, int cell);

/* 1 to 3, for a clear in that many steps. */
int rules_stars(const struct rules *rules, uint32_t steps);
/* The most that still earn two or three. */
int rules_steps_for_stars(const struct rules *rules, int stars);

static inline bool rules_have_twist(const struct rules *rules, enum twist twist)
{
	return rules->twists >> twist & 1;
}

/* Snakes with the same number are on one side. */
static inline int rules_team(const struct rules *rules, int snake)
{
	return (int[]){snake, snake / 2, 0, snake % 2}[rules->teams];
}

static inline bool rules_are_rivals(const struct rules *rules, int snake, int other)
{
	return rules_team(rules, snake) != rules_team(rules, other);
}

static inline int level_cells(const struct level *level)
{
	return level->rules.width * level->rules.height;
}

static inline bool level_contains(const struct level *level, struct point at)
{
	return rect_contains((struct rect){0, 0, level->rules.width, level->rules.height}, at);
}

static inline int level_cell(const struct level *level, struct point at)
{
	return at.y * level->rules.width + at.x;
}

static inline struct point level_point(const struct level *level, int cell)
{
	return (struct point){cell % level->rules.width, cell / level->rules.width};
}
