#include "lanes.h"

#include "base/util.h"

#include <stdlib.h>

enum { RING, CROSSING };

/* Lanes are drawn clockwise from the top left, and may be mirrored onto the board. */
struct layout {
	const struct level *level;
	bool mirror_x, mirror_y;
};

static int layout_cell(const struct layout *layout, struct point at)
{
	const struct rules *rules = &layout->level->rules;
	return (layout->mirror_y ? rules->height - 1 - at.y : at.y) * rules->width +
	       (layout->mirror_x ? rules->width - 1 - at.x : at.x);
}

static void add_exit(struct graph *graph, const struct layout *layout, struct point from, int exit,
		     enum direction way)
{
	if (direction_vector(way).x ? layout->mirror_x : layout->mirror_y)
		way = direction_opposite(way);
	int cell = layout_cell(layout, from);
	graph_set_exit(graph, cell, exit, level_neighbour(layout->level, cell, way), way);
}

static struct rect block_around(const struct rules *rules, struct point at)
{
	int x = min_int(at.x / 2, rules->width / 2 - 1) * 2;
	int y = min_int(at.y / 2, rules->height / 2 - 1) * 2;
	return (struct rect){x, y, rules->width - x == 3 ? 3 : 2, rules->height - y == 3 ? 3 : 2};
}

/* The middle of a 3x3 block leads down, to the same cell as its twin in the corner. */
static enum direction ring_way(struct rect block, struct point at)
{
	int x = at.x - block.x, y = at.y - block.y;
	if (y == 0 && x < block.width - 1)
		return DIR_RIGHT;
	if (x == block.width - 1 && y < block.height - 1)
		return DIR_DOWN;
	if (y == block.height - 1 && x > 0)
		return DIR_LEFT;
	return x ? DIR_DOWN : DIR_UP;
}

/* Each side of a block has one crossing, on its first two cells. Wrapping round two cells would
 * lead only to where the ring goes. */
static bool has_crossing(const struct rules *rules, struct rect block, struct point at)
{
	struct point by = direction_vector(ring_way(block, at));
	struct point first = {at.x + min_int(by.x, 0), at.y + min_int(by.y, 0)};
	if (by.x)
		return first.x == block.x && rules->height > 2;
	return first.y == block.y && rules->width > 2;
}

static void lay_lanes(struct lanes *lanes, const struct layout *layout)
{
	const struct rules *rules = &layout->level->rules;
	graph_init(&lanes->graph, level_cells(layout->level), 2);
	for (int cell = 0; cell < lanes->graph.cells; cell++) {
		struct point at = level_point(layout->level, cell);
		struct rect block = block_around(rules, at);
		enum direction way = ring_way(block, at);
		add_exit(&lanes->graph, layout, at, RING, way);
		if (has_crossing(rules, block, at))
			add_exit(&lanes->graph, layout, at, CROSSING, (way + 3) % 4);
	}
	lanes->twins[0] = lanes->twins[1] = CELL_NONE;
	if (lanes->graph.cells % 2) {
		int right = rules->width - 1, bottom = rules->height - 1;
		lanes->twins[0] = layout_cell(layout, (struct point){right, bottom});
		lanes->twins[1] = layout_cell(layout, (struct point){right - 1, bottom - 1});
		add_exit(&lanes->graph, layout, (struct point){right, bottom - 1}, CROSSING,
			 DIR_LEFT);
	}
	graph_find_entries(&lanes->graph);
}

/* Of the four mirror images, the one that leaves most room. Holding the body counts for more. */
static struct layout best_layout(const struct level *level, struct lookahead *lookahead)
{
	struct layout best = {level, false, false};
	for (int mirrors = 0, most = 0; mirrors < 4; mirrors++) {
		struct layout layout = {level, mirrors & 1, mirrors & 2};
		struct lanes lanes;
		lay_lanes(&lanes, &layout);
		int room = lookahead_room(lookahead, &lanes.graph, lanes.graph.cells) *
			   (lanes_hold(&lanes, &lookahead->track) ? 3 : 2);
		graph_finish(&lanes.graph);
		best = room > most ? layout : best;
		most = max_int(room, most);
	}
	return best;
}

void lanes_init(struct lanes *lanes, const struct level *level, struct lookahead *lookahead)
{
	struct layout layout = best_layout(level, lookahead);
	lay_lanes(lanes, &layout);
	size_t cells = (size_t)lanes->graph.cells;
	lanes->next = allocate(cells, sizeof(*lanes->next));
	lanes->loops = allocate(cells, sizeof(*lanes->loops));
	lanes->joined = allocate(cells, sizeof(*lanes->joined));
}

void lanes_finish(struct lanes *lanes)
{
	graph_finish(&lanes->graph);
	free(lanes->next);
	free(lanes->loops);
	free(lanes->joined);
}

bool lanes_hold(const struct lanes *lanes, const struct track *track)
{
	/* Even a lone head has a heading, and cannot take a lane that turns straight back. */
	const struct footprint *head = track_head(track);
	if (graph_exit(&lanes->graph, head->cell, direction_opposite(head->way)) >= 0)
		return false;
	for (const struct footprint *print = head - track_length(track) + 1; print < head; print++)
		if (graph_exit(&lanes->graph, print->cell, print[1].way) < 0)
			return false;
	return true;
}

/* Sends `cell` to `to`, and whichever cell went there to where `cell` went. */
static void redirect(struct lanes *lanes, int cell, int to)
{
	const struct graph *graph = &lanes->graph;
	for (int i = graph->first_entry[to]; i < graph->first_entry[to + 1]; i++)
		if (graph->entries[i] != cell && lanes->next[graph->entries[i]] == to)
			lanes->next[graph->entries[i]] = lanes->next[cell];
	lanes->next[cell] = (uint16_t)to;
}

/* Sets the crossings that the body has used, and names each loop after one of its cells. */
static void find_loops(struct lanes *lanes, const struct track *track)
{
	for (int cell = 0; cell < lanes->graph.cells; cell++) {
		lanes->next[cell] = lanes->graph.nodes[cell].exits[RING];
		lanes->loops[cell] = INFINITE;
		lanes->joined[cell] = false;
	}
	for (int i = 1; i < track->length; i++)
		redirect(lanes, track->footprints[i - 1].cell, track->footprints[i].cell);
	for (int first = 0; first < lanes->graph.cells; first++)
		for (int cell = first; lanes->loops[cell] == INFINITE; cell = lanes->next[cell])
			lanes->loops[cell] = (uint16_t)first;
}

static bool is_twin(const struct lanes *lanes, int cell)
{
	return cell == lanes->twins[0] || cell == lanes->twins[1];
}

/* Whether to leave the head's loop for `other`: to take in another loop, or for a twin's food. */
static bool is_worth_crossing(const struct lanes *lanes, const struct track *track, int next,
			      int other)
{
	if (other == lanes->graph.cells)
		return false;
	if (is_twin(lanes, other))
		return track->meals[other].growth || track->opens[next] > track->steps + 1;
	return !lanes->joined[lanes->loops[other]];
}

void lanes_tour(struct lanes *lanes, struct track *track)
{
	assert(!track->steps && lanes_hold(lanes, track));
	find_loops(lanes, track);
	while (!track_has_eaten(track) && track->steps < track->cells) {
		int cell = track_head(track)->cell;
		const struct node *node = &lanes->graph.nodes[cell];
		int exit = node->exits[CROSSING] == lanes->next[cell];
		lanes->joined[lanes->loops[cell]] = true;
		if (is_worth_crossing(lanes, track, node->exits[exit], node->exits[!exit])) {
			exit = !exit;
			redirect(lanes, cell, node->exits[exit]);
		}
		if (!track_may_enter(track, node->exits[exit], node->ways[exit]))
			return;
		track_extend(track, node->exits[exit], node->ways[exit]);
	}
}
