/* The best route so far, kept apart from the trail on which others are tried. */
#pragma once

#include "trail.h"

struct route {
	int steps;  /* 0 if there is none */
	int taken;  /* by the real snake */
	int shared; /* first steps that the trail is known to have in common with it */
	struct footprint *footprints;
	uint8_t *directions; /* at each cell, or DIR_NONE */
};

void route_init(struct route *route, int cells);
/* Accepts a zeroed route. */
void route_finish(struct route *route);

void route_clear(struct route *route);
/* Becomes the trail's steps, which must begin with those already taken. */
void route_keep(struct route *route, const struct trail *trail);
/* Makes the trail the route's first `steps` steps. */
void route_retrace(struct route *route, struct trail *trail, int steps);
