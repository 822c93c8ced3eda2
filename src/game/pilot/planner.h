/* The route to the next meal: the best of many walks, bettered further while it is followed. */
#pragma once

#include "rating.h"
#include "route.h"
#include "walk.h"
#include "wants.h"

struct planner {
	struct lookahead *lookahead;
	struct rng *rng;
	struct lanes *lanes; /* NULL in a maze */
	struct judge judge;
	uint16_t *phases; /* the steps from each cell to one fixed cell, on an empty board */

	struct walk walk; /* what all walks from this position have in common */
	int target;	  /* the food that it aims for */
	int earliest;	  /* the soonest that it could be there */
	int prize_worth;
	int combo_due;
	int credit;  /* the work that it may do in this step */
	int put_off; /* and in later ones, beyond their own */
	int rungs;   /* of the ladder, tried so far */
	struct guide guide;

	struct route route;
	struct rating rating;
	struct guide route_guide; /* the one that led to the route */
};

/* Keeps all pointers but the first. */
void planner_init(struct planner *planner, const struct rules *rules, struct lookahead *lookahead,
		  struct lanes *lanes, struct rng *rng);
/* Accepts a zeroed planner. */
void planner_finish(struct planner *planner);

/* Plans from the lookahead's track, which must be freshly read and is left so. There must be food:
 * it aims for the nearest food or else for any. The route that it finds may be dangerous, or there
 * may be none. */
void planner_start(struct planner *planner, const struct game *game, bool nearest);

/* Whether the game has followed the route so far, with no surprise, and more of it is left. */
bool planner_is_under_way(const struct planner *planner, const struct game *game);
/* Call it when the route is no longer under way, before the track is read again. Returns the steps
 * that were spent on it in vain. */
int planner_stop(struct planner *planner);

/* Thinks a little more, then takes the route's next step, or two of them in a dash. */
enum direction planner_advance(struct planner *planner, const struct game *game);
