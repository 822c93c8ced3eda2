/* What a pilot knows of the board. Under `dark` a bot sees only what people are shown. It remembers
 * the walls that it has seen, and knows from the start where the portals are. */
#pragma once

#include "graph.h"

struct sight {
	bool minds_dark;
	int closed_rings;      /* when the floor was laid */
	struct cell_set unlit; /* just now */
	struct cell_set walls; /* of the level */
	struct cell_set shut;  /* the cells that the floor has lost */
};

/* Lays `floor`, whose exit i is direction i. */
void sight_init(struct sight *sight, struct graph *floor, const struct game *game, bool minds_dark);
/* Looks afresh, and takes each wall that it finds out of the floor. */
void sight_read(struct sight *sight, struct graph *floor, const struct game *game);

static inline bool sight_has(const struct sight *sight, int cell)
{
	return !cell_set_has(&sight->unlit, cell);
}
