/* The best route so far, kept apart from the track on which others are tried. */
#pragma once

#include "track.h"

struct route {
	int steps;  /* 0 if there is none */
	int taken;  /* by the real snake */
	int shared; /* first steps that the track is known to have in common with it */
	struct footprint *footprints;
	uint8_t *directions; /* at each cell, or DIR_NONE */
};

void route_init(struct route *route, int cells);
/* Accepts a zeroed route. */
void route_finish(struct route *route);

void route_clear(struct route *route);
/* Becomes the track's steps, which must begin with those already taken. */
void route_keep(struct route *route, const struct track *track);
/* Makes the track the route's first `steps` steps. */
void route_retrace(struct route *route, struct track *track, int steps);
