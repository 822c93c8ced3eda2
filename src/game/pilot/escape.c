#include "escape.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

/* One cell of the path that is being tried. */
struct branch {
	uint16_t cell;
	uint8_t way, exits_tried;
	int now;
};

void escape_init(struct escape *escape, struct search *search, const struct graph *floor)
{
	size_t cells = (size_t)floor->cells;
	*escape = (struct escape){
		.search = search,
		.path = allocate(cells + 2, sizeof(*escape->path)),
		.kept = allocate(cells, sizeof(*escape->kept)),
		.wound = allocate(cells, sizeof(*escape->wound)),
		.distances = graph_allocate_distances(floor),
	};
}

void escape_finish(struct escape *escape)
{
	free(escape->path);
	free(escape->kept);
	free(escape->wound);
	free(escape->distances);
}

/* Depth first, because long ways round are the ones that give the tail time. `reopens` holds the
 * times for the cells of the path, and INFINITE for those that led nowhere. */
static int explore(struct escape *escape, const struct graph *graph, const struct track *track,
		   const uint8_t first_exits[], int enough)
{
	uint16_t *reopens = escape->search->marks;
	int depth = 0, spare = NO_ESCAPE, empty_by = track_empty_by(track);
	memset(reopens, 0, ((size_t)graph->cells + 1) * sizeof(*reopens));
	escape->room = 0;
	escape->door = graph->cells;
	escape->path[0] = (struct branch){track_head(track)->cell, track_head(track)->way, 0,
					  track_now(track)};
	for (; depth >= 0 && spare < enough; escape->search->work += 2) {
		struct branch *branch = &escape->path[depth];
		if (branch->exits_tried == graph->degree) {
			reopens[branch->cell] = INFINITE;
			depth--;
			continue;
		}
		int exit =
			(first_exits[branch->cell] + branch->exits_tried++) & (graph->degree - 1);
		uint8_t way = graph->nodes[branch->cell].ways[exit];
		uint16_t cell = graph->nodes[branch->cell].exits[exit];
		if (way == direction_opposite(branch->way))
			continue;
		branch[1] =
			(struct branch){cell, way, 0, branch->now + 1 - track->meals[cell].growth};
		int opens = max_int(reopens[cell], track->opens[cell]);
		if (opens < escape->joined_at) {
			if (opens > max_int(branch->now + 1, empty_by))
				continue;
		} else if (opens > empty_by) {
			spare = max_int(spare, branch->now + 1 - opens);
			if (!reopens[cell] && opens < track->opens[escape->door])
				escape->door = cell;
			continue;
		}
		if (track->meals[cell].flips || track->meals[cell].warps)
			continue;
		escape->room++;
		reopens[cell] = (uint16_t)(track->steps + ++depth + track->span);
	}
	escape->depth = depth;
	return min_int(spare, enough);
}

static bool is_unused(const struct escape *escape, const struct track *track, int cell)
{
	return track->opens[cell] <= track_empty_by(track) && escape->wound[cell] == DIR_NONE;
}

/* Bends the step from `cell` out over two unused cells beside it, if there are two. */
static bool bulge(struct escape *escape, const struct graph *floor, const struct track *track,
		  int cell)
{
	const struct node *nodes = floor->nodes;
	uint8_t *wound = escape->wound, way = wound[cell];
	for (int turn = 1; turn < 4; turn += 2) {
		uint8_t out = (uint8_t)((way + turn) % 4), back = (uint8_t)direction_opposite(out);
		int first = nodes[cell].exits[out];
		if (!is_unused(escape, track, first))
			continue;
		int second = nodes[first].exits[way];
		if (second == first || !is_unused(escape, track, second) ||
		    nodes[second].exits[back] != nodes[cell].exits[way])
			continue;
		wound[cell] = out;
		wound[first] = way;
		wound[second] = back;
		return true;
	}
	return false;
}

/* Takes the shortest way to the door, and bulges it until it fills what it can of the room. */
static void wind(struct escape *escape, const struct graph *floor, const struct track *track)
{
	const uint16_t *distances = escape->distances;
	int head = track_head(track)->cell, door = escape->door, steps = 0;
	search_nearest(escape->search, floor, track, &door, 1, escape->distances);
	memset(escape->wound, DIR_NONE, (size_t)floor->cells);
	for (int cell = head; !steps || cell != door; steps++) {
		const uint16_t *exits = floor->nodes[cell].exits;
		uint8_t best = 0;
		for (uint8_t way = 1; way < 4; way++)
			best = distances[exits[way]] < distances[exits[best]] ? way : best;
		assert(distances[exits[best]] != INFINITE);
		escape->wound[cell] = best;
		cell = exits[best];
	}
	for (int cell = head; steps; steps--) {
		while (bulge(escape, floor, track, cell))
			steps += 2;
		cell = floor->nodes[cell].exits[escape->wound[cell]];
	}
	escape->search->work += escape->room * floor->degree * 2;
}

/* When the last gap in the body will have passed; 0 if there is none. */
static int find_gap(const struct graph *floor, const struct track *track)
{
	for (int step = track->steps; step > track->steps - track_length(track) + 1; step--) {
		const struct footprint *print = track_at(track, step);
		if (floor->nodes[print[-1].cell].exits[print->way] != print->cell)
			return step + track->span;
	}
	return 0;
}

int escape_find(struct escape *escape, const struct graph *graph, const struct track *track,
		int enough)
{
	bool is_floor = graph->degree == 4;
	escape->joined_at = is_floor ? find_gap(graph, track) : 0;
	int spare = explore(escape, graph, track, escape->kept, enough);
	int spare_at_most = track_now(track) + escape->room + 1 - track->opens[escape->door];
	if (spare == enough || !is_floor || escape->joined_at || spare_at_most <= spare)
		return spare;
	wind(escape, graph, track);
	return max_int(spare, explore(escape, graph, track, escape->wound, enough));
}

void escape_keep(struct escape *escape, const struct graph *floor, const struct track *track,
		 int enough)
{
	/* Asked for no more than it can have, the search stops with the loop in its path. */
	int spare = escape_find(escape, floor, track, enough);
	if (spare == NO_ESCAPE)
		return;
	escape_find(escape, floor, track, spare);
	for (const struct footprint *print = track->footprints; print < track_head(track); print++)
		escape->kept[print->cell] = print[1].way;
	for (int i = 0; i <= escape->depth; i++)
		escape->kept[escape->path[i].cell] = escape->path[i + 1].way;
}
