#include "graph.h"

#include "base/util.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void graph_init(struct graph *graph, int cells, int degree)
{
	*graph = (struct graph){
		.cells = cells,
		.degree = degree,
		.nodes = allocate((size_t)cells, sizeof(*graph->nodes)),
		.first_entry = allocate((size_t)cells + 1, sizeof(*graph->first_entry)),
		.entries = allocate((size_t)cells * (size_t)degree, sizeof(*graph->entries)),
	};
	for (int cell = 0; cell < cells; cell++)
		for (int exit = 0; exit < degree; exit++)
			graph_set_exit(graph, cell, exit, cells, DIR_NONE);
}

void graph_lay_floor(struct graph *graph, const struct game *game)
{
	for (int cell = 0; cell < graph->cells; cell++) {
		for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
			int to = game_move(game, cell, way);
			bool is_open = game_terrain(game, cell) == TERRAIN_FLOOR &&
				       to != CELL_NONE && game_terrain(game, to) == TERRAIN_FLOOR;
			graph_set_exit(graph, cell, (int)way, is_open ? to : graph->cells,
				       is_open ? way : DIR_NONE);
		}
	}
	graph_find_entries(graph);
}

void graph_finish(struct graph *graph)
{
	free(graph->nodes);
	free(graph->first_entry);
	free(graph->entries);
}

uint16_t *graph_allocate_distances(const struct graph *graph)
{
	return allocate((size_t)graph->cells + 1, sizeof(uint16_t));
}

void graph_set_exit(struct graph *graph, int cell, int exit, int to, enum direction way)
{
	assert(exit < graph->degree && to >= 0 && to <= graph->cells);
	graph->nodes[cell].exits[exit] = (uint16_t)to;
	graph->nodes[cell].ways[exit] = (uint8_t)way;
}

/* A counting sort, since portals can give a cell any number of entries. */
void graph_find_entries(struct graph *graph)
{
	int cells = graph->cells, total = 0;
	memset(graph->first_entry, 0, ((size_t)cells + 1) * sizeof(*graph->first_entry));
	for (int cell = 0; cell < cells; cell++)
		for (int exit = 0; exit < graph->degree; exit++)
			graph->first_entry[graph->nodes[cell].exits[exit]]++;
	for (int cell = 0; cell < cells; cell++)
		graph->first_entry[cell] = total += graph->first_entry[cell];
	graph->first_entry[cells] = total;
	for (int cell = 0; cell < cells; cell++) {
		for (int exit = 0; exit < graph->degree; exit++) {
			int to = graph->nodes[cell].exits[exit];
			if (to < cells)
				graph->entries[--graph->first_entry[to]] = (uint16_t)cell;
		}
	}
}

int graph_exit(const struct graph *graph, int cell, enum direction way)
{
	for (int exit = 0; exit < graph->degree; exit++)
		if (graph->nodes[cell].ways[exit] == way)
			return exit;
	return -1;
}
