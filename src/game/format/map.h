/* What the level formats share. Each draws its map in our characters, and map_apply() makes the
 * board from that. */
#pragma once

#include "game/level_text.h"

/* Starts zeroed. */
struct map {
	int width, height;
	char cells[BOARD_SIDE_MAX][BOARD_SIDE_MAX]; /* 0 is floor too */
	int line_numbers[BOARD_SIDE_MAX];	    /* where each row came from */
};

_Static_assert(PICKUP_KINDS <= 9, "each pickup has a digit");

static inline bool map_is_pickup(uint32_t character)
{
	return character >= '1' && character < '1' + PICKUP_KINDS;
}

/* Grows the map to hold the cell. False past the largest board. */
bool map_put(struct map *map, struct point at, char cell, const struct lines *lines,
	     struct error *error);
/* Decodes the character at *offset in the current line, and moves past it. */
uint32_t map_next_character(const struct lines *lines, int *offset);
bool map_fail_character(const struct lines *lines, int start, int stop, struct error *error);
/* Gives a level that has no map yet this one. */
bool map_apply(const struct map *map, struct level *level, const struct lines *lines,
	       struct error *error);
/* The same for another game's map, with rules that suit its size. It checks the level too. */
bool map_apply_fitted(const struct map *map, struct level *level, const struct lines *lines,
		      struct error *error);
void map_write(const struct level *level, struct writer *writer);

/* Like level_read(). */
bool nsnake_read(struct level *level, struct lines *lines, struct error *error);
bool nibbles_read(struct level *level, struct lines *lines, struct error *error);
