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

void route_keep(struct route *route, const struct trail *trail)
{
	assert(trail->steps >= route->taken);
	memset(route->directions, DIR_NONE, (size_t)trail->cells);
	for (int step = 0; step < trail->steps; step++) {
		route->footprints[step] = *trail_at(trail, step + 1);
		route->directions[trail_at(trail, step)->cell] = route->footprints[step].way;
	}
	route->steps = route->shared = trail->steps;
}

void route_retrace(struct route *route, struct trail *trail, int steps)
{
	assert(steps <= route->steps);
	trail_rewind(trail, min_int(steps, route->shared));
	while (trail->steps < steps)
		trail_extend(trail, route->footprints[trail->steps].cell,
			     route->footprints[trail->steps].way);
	route->shared = steps;
}
