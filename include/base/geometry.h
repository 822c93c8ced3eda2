/* x grows to the right and y downwards. */
#pragma once

#include <stdbool.h>

/* Clockwise, so that adding one is a right turn. A dash is what a snake may do instead of one. */
enum direction { DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_NONE, DIR_DASH };

/* By enum direction, in replays and in --moves. */
#define TURN_LETTERS "URDL.!"

struct point {
	int x, y;
};

struct rect {
	int x, y, width, height;
};

static inline enum direction direction_opposite(enum direction direction)
{
	return direction ^ 2;
}

/* Negative quarters turn it anticlockwise. DIR_NONE stays as it is. */
static inline enum direction direction_turned(enum direction direction, int quarters)
{
	return direction == DIR_NONE ? DIR_NONE : (enum direction)(((int)direction + quarters) & 3);
}

/* Whether a snake with `heading` can turn to `turn`: only sideways. */
static inline bool direction_is_turn(enum direction heading, enum direction turn)
{
	return turn < DIR_NONE && ((heading ^ turn) & 1);
}

static inline struct point direction_vector(enum direction direction)
{
	return (struct point){(direction == DIR_RIGHT) - (direction == DIR_LEFT),
			      (direction == DIR_DOWN) - (direction == DIR_UP)};
}

static inline bool rect_contains(struct rect rect, struct point point)
{
	return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
	       point.y < rect.y + rect.height;
}
