/* Where a card may lie over the stage without hiding what the player needs. */
#pragma once

#include "board.h"

enum { CLEARANCE_SIDE = 64 };

/* The screen as a coarse grid, with a bit for each square that has something in it. */
struct clearance {
	struct rect screen;
	struct rect room;  /* that a card may use */
	struct rect board; /* as much of it as shows */
	bool is_strict;	   /* better no card at all than one over something vital */
	uint64_t vital[CLEARANCE_SIDE], wanted[CLEARANCE_SIDE];
};

/* A place for a card at one size. The cheapest wins. */
struct placing {
	struct rect card; /* empty: there is none */
	int zoom;	  /* percent */
	int cost;
};

void clearance_find(struct clearance *clearance, const struct paint *paint,
		    const struct board *board, struct rect room);
/* Tries sizes from 100% down to `zoom_min`. `measure` is called with the paint scaled to each. */
struct placing clearance_place(const struct clearance *clearance, const struct paint *paint,
			       struct point (*measure)(const struct paint *paint), int zoom_min);
