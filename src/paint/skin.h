/* What every drawing of a snake shares. Lengths are in cells. */
#pragma once

#include "art.h"

#define BODY_RADIUS 0.37F
#define TIP_RADIUS 0.06F
#define RIM 0.035F  /* the dark line around a snake */
#define DEPTH 0.07F /* how much of its dark side shows beneath it */

/* A place on a snake's spine. */
struct spine_point {
	struct vec at, forward;
	float radius;
	bool cut; /* an end here is out of sight, and need not be round */
};

struct snake_colours {
	struct skin skin;
	colour body_rim, head_rim, sheen;
};

struct snake_colours snake_colours_of(struct snake_look look);

/* The radius at `fraction` of the way from the tail's tip to where the body is full. */
float taper_radius(float fraction);
/* A body, from the tail forwards. */
void skin_body(const struct canvas *canvas, const struct spine_point spine[], int count,
	       const struct snake_colours *colours);
/* Adds one of a player's marks, of which there are two to a cell, to the path. */
void skin_trace_mark(const struct canvas *canvas, struct spine_point place, int player, int index);
/* A head about the origin. */
void skin_head(const struct canvas *canvas, const struct head *head, struct vec forward);
