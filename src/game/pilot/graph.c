#include "graph.h"

#include "base/util.h"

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
			graph_set_exit(graph, cell, exit, CELL_NONE, DIR_NONE);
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

void graph_shut(struct graph *graph, int cell)
{
	for (int i = graph->first_entry[cell]; i < graph->first_entry[cell + 1]; i++) {
		int from = graph->entries[i];
		for (int exit = 0; from < graph->cells && exit < graph->degree; exit++)
			if (graph->nodes[from].exits[exit] == cell)
				graph_set_exit(graph, from, exit, CELL_NONE, DIR_NONE);
		graph->entries[i] = (uint16_t)graph->cells;
	}
	for (int exit = 0; exit < graph->degree; exit++) {
		int to = graph->nodes[cell].exits[exit];
		if (to == graph->cells)
			continue;
		for (int i = graph->first_entry[to]; i < graph->first_entry[to + 1]; i++)
			if (graph->entries[i] == cell)
				graph->entries[i] = (uint16_t)graph->cells;
		graph_set_exit(graph, cell, exit, CELL_NONE, DIR_NONE);
	}
}

int graph_exit(const struct graph *graph, int cell, enum direction way)
{
	for (int exit = 0; exit < graph->degree; exit++)
		if (graph->nodes[cell].ways[exit] == way)
			return exit;
	return -1;
}
