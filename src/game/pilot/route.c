#include "route.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

void route_init(struct route *route, int cells)
{
	route->footprints = allocate((size_t)cells, sizeof(*route->footprints));
	route->directions = allocate((size_t)cells, sizeof(*route->directions));
}

void route_finish(struct route *route)
{
	free(route->footprints);
	free(route->directions);
}

void route_clear(struct route *route)
{
	route->steps = route->taken = route->shared = 0;
}

void route_keep(struct route *route, const struct track *track)
{
	assert(track->steps >= route->taken);
	memset(route->directions, DIR_NONE, (size_t)track->cells);
	for (int step = 0; step < track->steps; step++) {
		route->footprints[step] = *track_at(track, step + 1);
		route->directions[track_at(track, step)->cell] = route->footprints[step].way;
	}
	route->steps = route->shared = track->steps;
}

void route_retrace(struct route *route, struct track *track, int steps)
{
	assert(steps <= route->steps);
	track_rewind(track, min_int(steps, route->shared));
	while (track->steps < steps)
		track_extend(track, route->footprints[track->steps].cell,
			     route->footprints[track->steps].way);
	route->shared = steps;
}
