/* The board and all that happens on it. */
#pragma once

#include "paint.h"

struct board {
	const struct view_board *view;
	const struct game *game;
	struct rect field; /* the cells */
	int cell;	   /* the side of one */
};

/* The largest board that fits in `room` with its frame, in the middle of it. */
struct board board_fit(const struct paint *paint, struct rect room);
/* The field and its frame. */
struct rect board_outline(const struct paint *paint, const struct board *board);
void paint_board(struct paint *paint, const struct board *board);

static inline struct rect board_cell(const struct board *board, int cell)
{
	struct point at = level_point(&board->game->level, cell);
	return (struct rect){board->field.x + at.x * board->cell,
			     board->field.y + at.y * board->cell, board->cell, board->cell};
}

/* `place` moved by `amount` of a cell, in UNITs. */
static inline struct rect board_nudge(const struct board *board, struct rect place,
				      enum direction way, int amount)
{
	struct point by = direction_vector(way);
	int pixels = ((amount + 2 * UNIT) * board->cell + UNIT / 2) / UNIT - 2 * board->cell;
	return rect_moved(place, by.x * pixels, by.y * pixels);
}

/* A square of `span` tenths of `place`, about the same centre. */
static inline struct rect rect_spanning(struct rect place, int span)
{
	int extra = (place.width * (span - 10) + (span > 10 ? 10 : -10)) / 20;
	return rect_inset(place, -extra, -extra);
}

/* The parts of a board, from the back. */
void paint_foods(struct paint *paint, const struct board *board);
void paint_snakes(struct paint *paint, const struct board *board, bool ghosts);
void paint_effects(struct paint *paint, const struct board *board);
void paint_name_tags(struct paint *paint, const struct board *board);

/* 0 for a snake that is alive or has only just crashed, up to GHOST_FULL. */
int snake_ghostliness(struct paint *paint, const struct board *board, int snake);
