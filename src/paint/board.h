/* The board and all that happens on it. */
#pragma once

#include "glide.h"
#include "paint.h"

enum { FRAME_POINTS = 12 };

/* Cells and directions are the game's. Rectangles and points are the picture's, in which the board
 * may be turned. */
struct board {
	const struct view_board *view;
	const struct game *game;
	bool turned;	    /* a quarter anticlockwise */
	struct point size;  /* in cells, across and down the picture */
	struct rect field;  /* the cells */
	int cell;	    /* the side of one */
	int frame;	    /* its thickness */
	struct rect window; /* nothing is drawn outside it */
	/* Under a camera a wrapping board repeats this many pixels on, so that it has no edge. */
	struct point repeat;
	struct rect map; /* empty unless a camera follows the snake */
};

/* The view's board, with no place in the picture yet. */
struct board board_of(const struct paint *paint);
/* The largest board that fits in `room` with that frame, in the middle of it. */
struct board board_fit(const struct paint *paint, struct rect room, int frame);
void paint_board(struct paint *paint, const struct board *board);
/* A mosaic of the whole board, wherever that shows. */
void paint_board_mosaic(struct paint *paint, const struct board *board, const struct mosaic *mosaic,
			struct sprite sprite);

/* The field and its frame. */
static inline struct rect board_outline(const struct board *board)
{
	return rect_inset(board->field, -board->frame, -board->frame);
}

static inline bool board_is_followed(const struct board *board)
{
	return !rect_is_empty(board->map);
}

/* `side` is the picture's. */
static inline bool board_repeats_towards(const struct board *board, enum direction side)
{
	return direction_vector(side).x ? board->repeat.x : board->repeat.y;
}

/* As much of the window as has floor. */
struct rect board_floor(const struct board *board);

/* The field, wherever it may show. The window is less than one repeat across, so that is at most
 * twice each way. Returns how many. */
enum { COPIES_MAX = 4 };
int board_copies(const struct board *board, struct rect copies[COPIES_MAX]);

static inline enum direction board_way(const struct board *board, enum direction way)
{
	return direction_turned(way, -board->turned);
}

/* The column and the row in which the picture has it. */
static inline struct point board_point(const struct board *board, int cell)
{
	struct point at = level_point(&board->game->level, cell);
	return board->turned ? (struct point){at.y, board->size.y - 1 - at.x} : at;
}

/* Where the board repeats, the copy that is nearest to the middle of the window. */
struct rect board_cell(const struct board *board, int cell);

/* `place` moved by `amount` of a cell, in UNITs. */
static inline struct rect board_nudge(const struct board *board, struct rect place,
				      enum direction way, int amount)
{
	struct point by = direction_vector(board_way(board, way));
	int pixels = ((amount + 2 * UNIT) * board->cell + UNIT / 2) / UNIT - 2 * board->cell;
	return rect_moved(place, by.x * pixels, by.y * pixels);
}

/* Where its head is at this moment. Through an edge or a portal, the one that is coming. */
static inline struct rect board_head(const struct board *board, const struct snake *snake)
{
	struct glide glide = glide_of(snake, board->view->progress);
	struct segment head = glide_segment(&glide, 0);
	return board_nudge(board, board_cell(board, head.cell), head.heading,
			   glide.progress - UNIT);
}

/* A square of `span` tenths of `place`, about the same centre. */
static inline struct rect rect_spanning(struct rect place, int span)
{
	int extra = (place.width * (span - 10) + (span > 10 ? 10 : -10)) / 20;
	return rect_inset(place, -extra, -extra);
}

/* As it looks on `cell`, but filling `place`. */
void paint_food(struct paint *paint, struct rect place, enum item_kind kind, int cell);

/* Whether something that has that many steps left is hidden for the moment. */
bool blinks_off(const struct paint *paint, const struct board *board, int steps_left);

/* The parts of a board, from the back. */
void paint_floor(struct paint *paint, const struct board *board);
void paint_ghost(struct paint *paint, const struct board *board);
void paint_rising_stones(struct paint *paint, const struct board *board);
void paint_foods(struct paint *paint, const struct board *board);
/* The bonus, pickups, poison, and meals that a mouth has yet to reach. */
void paint_other_items(struct paint *paint, const struct board *board);
void paint_snakes(struct paint *paint, const struct board *board, bool crashed);
void paint_effects(struct paint *paint, const struct board *board);
void paint_name_tags(struct paint *paint, const struct board *board);
struct rect name_tag_place(const struct paint *paint, const struct board *board, int snake);

/* How far that effect's stone is out of the ground, up to UNIT. */
int stone_rise(struct paint *paint, const struct board *board, const struct view_effect *effect);
void paint_return_mark(struct paint *paint, const struct board *board, int snake);

/* 0 for a snake that is alive or has only just crashed, up to GHOST_FULL. One that will come back,
 * or has turned to food, goes on to GHOST_GONE. */
enum { GHOST_GONE = GHOST_FULL + 1 };
int snake_ghostliness(struct paint *paint, const struct board *board, int snake);
