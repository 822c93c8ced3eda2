/* The moves that a pilot allows itself, as a directed graph over the board's cells. */
#pragma once

#include "game/game.h"

#include <assert.h>

struct node {
	uint16_t exits[4]; /* a missing one leads to the cell numbered `cells`, which never opens */
	uint8_t ways[4];   /* the direction of each */
};

struct graph {
	int cells;
	int degree; /* exits to a node */
	struct node *nodes;
	/* The cells that lead to cell c are entries[first_entry[c]] up to first_entry[c + 1]. One
	 * that has been shut is `cells` too. */
	int *first_entry;
	uint16_t *entries;
};

/* With no exits yet. Set them, then call graph_find_entries(). */
void graph_init(struct graph *graph, int cells, int degree);
/* Accepts a zeroed graph. */
void graph_finish(struct graph *graph);

/* One for each cell and one for where missing exits lead, for free(). */
uint16_t *graph_allocate_distances(const struct graph *graph);

/* `to` may be CELL_NONE. */
static inline void graph_set_exit(struct graph *graph, int cell, int exit, int to,
				  enum direction way)
{
	assert(exit < graph->degree && to < graph->cells);
	graph->nodes[cell].exits[exit] = (uint16_t)(to == CELL_NONE ? graph->cells : to);
	graph->nodes[cell].ways[exit] = (uint8_t)(to == CELL_NONE ? DIR_NONE : way);
}

void graph_find_entries(struct graph *graph);
/* Takes away every move to and from the cell. */
void graph_shut(struct graph *graph, int cell);

/* Which of the cell's exits goes that way, or -1. */
int graph_exit(const struct graph *graph, int cell, enum direction way);
