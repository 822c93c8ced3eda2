/* A snake's body on the board. Nothing here costs more for a longer one than the cells it moves. */
#include "board.h"

static struct segment segment_at(int cell, enum direction heading)
{
	return (struct segment){(unsigned)cell & 0x3fffU, heading & 3U};
}

void body_begin(struct game *game, int index, struct start start, int length)
{
	struct snake *snake = &game->snakes[index];
	snake->length = snake->multiplier = 1;
	snake->growth = length - 1;
	snake->combo_cell = start.cell;
	snake->combo_at = game->step;
	snake->is_reversed = false;
	snake->head_slot = 0;
	snake->ring[0] = segment_at(start.cell, start.heading);
	board_occupy(game, start.cell, index);
}

void body_lay(struct game *game, int index)
{
	struct snake *snake = &game->snakes[index];
	enum direction heading = snake_heading(snake);
	for (int cell = snake_head(snake); snake->growth; snake->growth--, snake->length++) {
		cell = level_neighbour(&game->level, cell, direction_opposite(heading));
		if (!board_is_free(game, cell))
			return;
		snake->ring[snake_slot(snake, snake->length)] = segment_at(cell, heading);
		board_occupy(game, cell, index);
	}
}

void body_push_head(struct game *game, int index, int cell, enum direction heading)
{
	struct snake *snake = &game->snakes[index];
	assert(!game->occupant[cell]);
	if (snake->is_reversed) {
		heading = direction_opposite(heading);
		snake->ring[snake->head_slot].heading = heading & 3U;
	}
	snake->head_slot = snake_slot(snake, -1);
	snake->ring[snake->head_slot] = segment_at(cell, heading);
	snake->length++;
	snake->head_moved++;
	board_occupy(game, cell, index);
}

void body_cut_tail(struct game *game, int index, int cells)
{
	struct snake *snake = &game->snakes[index];
	assert(cells <= snake->length);
	snake->tail_moved += cells;
	for (; cells > 0; cells--)
		board_occupy(game, snake_segment(snake, --snake->length).cell, NOBODY);
}

void body_swap_ends(struct game *game, int index)
{
	struct snake *snake = &game->snakes[index];
	enum direction heading = snake_heading(snake);
	/* A reversed body finds its last heading one slot beyond its tail. */
	if (!snake->is_reversed)
		snake->ring[snake_slot(snake, -1)].heading = heading & 3U;
	snake->head_slot = snake_slot(snake, snake->length - 1);
	snake->is_reversed = !snake->is_reversed;
	snake->has_swapped = !snake->has_swapped;
	snake->dash_steps = 0;
	snake->safe_in = game->step + 1;
	snake->combo_cell = snake_head(snake);
	snake->combo_at = game->step;
	board_report(game, (struct event){EVENT_SWAP, .snake = index});
}
