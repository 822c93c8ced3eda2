/* The moves that a pilot allows itself, as a directed graph over the board's cells. */
#pragma once

#include "game/game.h"

struct node {
	uint16_t exits[4]; /* a missing one leads to the cell numbered `cells`, which never opens */
	uint8_t ways[4];   /* the direction of each */
};

struct graph {
	int cells;
	int degree; /* exits to a node */
	struct node *nodes;
	/* The cells that lead to cell c are entries[first_entry[c]] up to first_entry[c + 1]. */
	int *first_entry;
	uint16_t *entries;
};

/* With no exits yet. Set them, then call graph_find_entries(). */
void graph_init(struct graph *graph, int cells, int degree);
/* Sets four exits to every move from floor to floor, as the terrain is now. Exit i is direction i.
 */
void graph_lay_floor(struct graph *graph, const struct game *game);
/* Accepts a zeroed graph. */
void graph_finish(struct graph *graph);

/* One for each cell and one for where missing exits lead, for free(). */
uint16_t *graph_allocate_distances(const struct graph *graph);

void graph_set_exit(struct graph *graph, int cell, int exit, int to, enum direction way);
void graph_find_entries(struct graph *graph);

/* Which of the cell's exits goes that way, or -1. */
int graph_exit(const struct graph *graph, int cell, enum direction way);
