#include "clearance.h"

#include "camera.h"

#include <limits.h>
#include <stdlib.h>

enum { RUN_UP = 8 };		      /* cells */
enum { HEAD_ROOM = 30, SHADOW = 16 }; /* points */
enum { ZOOM_STEP = 10, PLACES = 16 };

/* The squares that `place` touches. */
static struct rect squares_of(const struct clearance *clearance, struct rect place)
{
	struct rect screen = clearance->screen;
	place = rect_intersection(place, screen);
	if (rect_is_empty(place))
		return (struct rect){0};
	int x = place.x * CLEARANCE_SIDE / screen.width,
	    y = place.y * CLEARANCE_SIDE / screen.height;
	return (struct rect){x, y, (rect_right(place) - 1) * CLEARANCE_SIDE / screen.width + 1 - x,
			     (rect_bottom(place) - 1) * CLEARANCE_SIDE / screen.height + 1 - y};
}

static uint64_t row_bits(struct rect squares)
{
	return UINT64_MAX >> (CLEARANCE_SIDE - squares.width) << squares.x;
}

static void mark(const struct clearance *clearance, uint64_t rows[], struct rect place)
{
	struct rect squares = squares_of(clearance, place);
	for (int y = squares.y; y < rect_bottom(squares); y++)
		rows[y] |= row_bits(squares);
}

static bool is_marked(const uint64_t rows[], struct rect squares)
{
	for (int y = squares.y; y < rect_bottom(squares); y++)
		if (rows[y] & row_bits(squares))
			return true;
	return false;
}

static void keep_cell(struct clearance *clearance, const struct board *board, int cell, int reach)
{
	mark(clearance, clearance->vital, rect_inset(board_cell(board, cell), -reach, -reach));
}

/* The game moves the moment the card goes, so only bare floor may be under it, and not the floor
 * that a snake is about to cross. */
static void keep_all_but_bare_floor(struct clearance *clearance, const struct paint *paint,
				    const struct board *board)
{
	const struct game *game = board->game;
	const struct level *level = &game->level;
	for (int cell = 0; cell < level_cells(level); cell++)
		if (game_terrain(game, cell) || game->occupant[cell])
			keep_cell(clearance, board, cell,
				  level->terrain[cell] == TERRAIN_PORTAL ? board->cell : 0);
	for (int i = 0; i < level->portal_count; i++)
		keep_cell(clearance, board, level->portals[i].exit, board->cell);
	for (int i = 0; i < game->item_count; i++)
		keep_cell(clearance, board, game->items[i].cell, board->cell);
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (snake->crash)
			continue;
		int cell = snake_head(snake);
		for (int step = 0; step <= RUN_UP && cell != CELL_NONE; step++) {
			keep_cell(clearance, board, cell, board->cell);
			cell = level_move(level, cell, snake_heading(snake));
		}
		if (board->view->name_tags &&
		    rect_overlaps(board->window, board_head(board, snake)))
			mark(clearance, clearance->vital, name_tag_place(paint, board, i));
	}
	for (enum direction side = DIR_UP; side < DIR_NONE; side++) {
		struct rect outline = board_outline(board);
		if (!board_repeats_towards(board, side))
			mark(clearance, clearance->vital, rect_cut(&outline, side, board->frame));
	}
	mark(clearance, clearance->vital, board->map);
}

/* The crashes that ended the game, or else the people's heads; and better the rest. A pause's menu
 * does not shrink for a head, since a countdown shows the board before it moves again. */
static void keep_heads(struct clearance *clearance, const struct paint *paint,
		       const struct board *board)
{
	const struct game *game = board->game;
	int reach = board->cell + px(paint, HEAD_ROOM);
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		bool is_vital = snake->crash ? snake->crash_step == game->step
					     : !game->outcome && i < board->view->people &&
						       !paint->view->panel.item_count;
		if (is_vital || !snake->crash)
			mark(clearance, is_vital ? clearance->vital : clearance->wanted,
			     rect_inset(board_head(board, snake), -reach, -reach));
	}
	mark(clearance, clearance->wanted, board->map);
}

void clearance_find(struct clearance *clearance, const struct paint *paint,
		    const struct board *board, struct rect room)
{
	*clearance = (struct clearance){
		.screen = paint->screen,
		.room = room,
		.board = board_is_followed(board) ? board->window : board_outline(board),
		.is_strict = board->view->starting,
	};
	if (!clearance->is_strict) {
		keep_heads(clearance, paint, board);
		return;
	}
	keep_all_but_bare_floor(clearance, paint, board);
	if (board_is_followed(board))
		clearance->room =
			rect_inset(board->window, pointer_reach(paint) + px(paint, SHADOW),
				   pointer_reach(paint) + px(paint, SHADOW));
}

static void consider(const struct clearance *clearance, struct placing *best, struct placing trial,
		     int shadow)
{
	struct point at = rect_centre(trial.card), middle = rect_centre(clearance->board);
	struct rect covered = rect_inset(trial.card, -shadow, -shadow);
	int penalty = clearance->room.height;
	/* Off to one side looks less intended than above or below. */
	trial.cost += 3 * abs(at.x - middle.x) / 2 + abs(at.y - middle.y);
	trial.cost += rect_overlaps(covered, clearance->board) ? penalty / 2 : 0;
	if (trial.cost >= best->cost)
		return;
	struct rect squares = squares_of(clearance, covered);
	bool hides_vital = is_marked(clearance->vital, squares);
	trial.cost += hides_vital ? 8 * penalty : 0;
	trial.cost += is_marked(clearance->wanted, squares) ? penalty / 2 : 0;
	if (trial.cost < best->cost && !(hides_vital && clearance->is_strict))
		*best = trial;
}

/* Place 0 is in line with the board's middle, and the others are spread evenly over the room. */
static int place_along(int index, int start, int spare, int centred)
{
	return index ? start + spare * (index - 1) / PLACES
		     : clamp_int(centred, start, start + spare);
}

struct placing clearance_place(const struct clearance *clearance, const struct paint *paint,
			       struct point (*measure)(const struct paint *paint), int zoom_min)
{
	struct rect room = clearance->room;
	struct placing best = {.zoom = zoom_min, .cost = INT_MAX};
	struct paint zoomed = *paint;
	for (int zoom = 100; zoom >= zoom_min; zoom -= ZOOM_STEP) {
		/* Costlier than standing to one side, since buttons are for fingers too. */
		int cost = (100 - zoom) * room.height / 25;
		if (cost >= best.cost)
			break;
		zoomed.scale = paint->scale * zoom / 100;
		struct point size = measure(&zoomed);
		struct point spare = {room.width - size.x, room.height - size.y};
		struct rect centred = rect_around(rect_centre(clearance->board), size.x, size.y);
		for (int row = 0; row <= PLACES + 1 && spare.y >= 0; row++) {
			for (int column = 0; column <= PLACES + 1 && spare.x >= 0; column++) {
				struct rect card = {place_along(column, room.x, spare.x, centred.x),
						    place_along(row, room.y, spare.y, centred.y),
						    size.x, size.y};
				consider(clearance, &best, (struct placing){card, zoom, cost},
					 px(paint, SHADOW));
			}
		}
	}
	return best;
}
