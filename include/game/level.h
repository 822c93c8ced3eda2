/* A level: the rules of one way to play, and its board. A plain value that may be copied. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum {
	BOARD_SIDE_MIN = 2,
	BOARD_SIDE_MAX = 128,
	BOARD_CELLS_MAX = BOARD_SIDE_MAX * BOARD_SIDE_MAX,
	SNAKES_MAX = 4,
	FOODS_MAX = 32,
	PORTALS_MAX = 20,
	LEVEL_NAME_SIZE = 64,
};

/* A cell is y * width + x. */
enum { CELL_NONE = -1 };

enum terrain { TERRAIN_FLOOR, TERRAIN_HEDGE, TERRAIN_STONE, TERRAIN_PORTAL };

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

struct level {
	char name[LEVEL_NAME_SIZE], author[LEVEL_NAME_SIZE]; /* already through text_copy() */
	struct rules rules;
	struct {
		int date; /* 0 unless it is the level of that day, as opposed to a copy */
		uint64_t seed;
	} daily;
	struct {
		int is_on; /* 1: every game is on this seed, for a table of its own */
		uint64_t seed;
	} tournament;
	bool has_map; /* without one, everything below is zero */
	int start_count, portal_count, first_food_count;
	struct start starts[SNAKES_MAX];
	struct portal portals[PORTALS_MAX];
	int first_foods[FOODS_MAX];
	uint8_t terrain[BOARD_CELLS_MAX];
};

/* An open board with every key at its default. */
void level_init(struct level *level);

/* Where a head on `cell` lands, by way of wrapping and portals; CELL_NONE past a solid edge. The
 * cell may hold a wall, or a portal if portals lead round in a circle. */
int level_move(const struct level *level, int cell, enum direction heading);

/* The next cell along, by way of wrapping alone; CELL_NONE past a solid edge. */
int level_neighbour(const struct level *level, int cell, enum direction heading);

/* The portal whose entry is `cell`, or NULL. */
const struct portal *level_portal_at(const struct level *level, int cell);

static inline int level_cells(const struct level *level)
{
	return level->rules.width * level->rules.height;
}

static inline struct point level_point(const struct level *level, int cell)
{
	return (struct point){cell % level->rules.width, cell / level->rules.width};
}
