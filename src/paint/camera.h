/* Follows a lone snake over a board that would be too small if it were shown whole. */
#pragma once

#include "board.h"

/* Along one side of the picture, in pixels of the board. */
struct camera_axis {
	float lead; /* how far ahead of the head it aims */
	/* `eased` chases the aim and `at` chases that, so that no change of speed is sudden. */
	float eased, at;
};

/* All that the painter carries from one frame to the next. Starts zeroed. */
struct camera {
	uint64_t subject; /* a hash of the game and the window; it cuts to a new one */
	nanos seen_at;	  /* 0 once it has come to rest */
	struct camera_axis across, down;
};

/* `whole_cell` is the size that cells would have without it. */
bool camera_is_wanted(struct paint *paint, int whole_cell);
/* Moves the camera on to the view's time, and returns the board as seen through `window`. `at_rest`
 * is how it will lie once the camera has caught up. */
struct board camera_follow(struct paint *paint, struct rect window, struct board *at_rest);

/* The map's size, with its rim. */
struct point minimap_size(const struct paint *paint, const struct board *board);
/* The map, and pointers to food that is out of sight. */
void paint_guides(struct paint *paint, const struct board *board);
/* How far the pointers reach in from the window's edge. */
int pointer_reach(const struct paint *paint);
