/* The tags that say who is who. */
#include "board.h"

#include <limits.h>

enum { TAG_TEXT = 26 }; /* points */

static bool hides_something(const struct board *board, struct rect place)
{
	const struct game *game = board->game;
	bool hides = false;
	for (int i = 0; i < game->item_count; i++)
		hides |= rect_overlaps(place, board_cell(board, game->items[i].cell));
	for (int i = 0; i < game->level.portal_count; i++)
		hides |= rect_overlaps(place, board_cell(board, game->level.portals[i].entry));
	for (int i = 0; i < game->snake_count; i++)
		hides |= rect_overlaps(place, board_head(board, &game->snakes[i]));
	return hides;
}

static bool lies_on_bare_floor(const struct board *board, struct rect place)
{
	const struct game *game = board->game;
	for (int cell = 0; cell < level_cells(&game->level); cell++)
		if ((game->occupant[cell] || game_terrain(game, cell)) &&
		    rect_overlaps(place, board_cell(board, cell)))
			return false;
	return rect_covers(board_floor(board), place);
}

/* It may slide along that side to stay in sight. */
static struct rect tag_beside(const struct paint *paint, const struct board *board, int index,
			      enum direction side)
{
	int size = px(paint, TAG_TEXT), reach = board->cell / 2 + size * 3 / 4;
	int width = text_width(paint, paint->view->seats[index].name, size) + size * 3 / 2;
	struct point way = direction_vector(side);
	struct point head = rect_centre(board_head(board, &board->game->snakes[index]));
	struct rect tag = rect_moved(rect_around(head, width, 2 * size),
				     way.x * (reach + width / 2), way.y * (reach + size));
	tag.x = clamp_int(tag.x, board->window.x, rect_right(board->window) - tag.width);
	tag.y = clamp_int(tag.y, board->window.y, rect_bottom(board->window) - tag.height);
	return tag;
}

/* To one side of the snake's way, and over or away from the middle for choice; or else behind. */
static enum direction tag_side(const struct paint *paint, const struct board *board, int index)
{
	const struct snake *snake = &board->game->snakes[index];
	enum direction heading = board_way(board, snake_heading(snake));
	bool is_left = board_head(board, snake).x < rect_centre(board->window).x;
	enum direction first = direction_vector(heading).x ? DIR_UP
			       : is_left		   ? DIR_LEFT
							   : DIR_RIGHT;
	const enum direction sides[] = {first, direction_turned(first, 2),
					direction_turned(heading, 2)};
	int best = 0, least = INT_MAX;
	for (int i = 0; i < COUNT_OF(sides) && least; i++) {
		struct rect tag = tag_beside(paint, board, index, sides[i]);
		int harm = 2 * hides_something(board, tag) + !lies_on_bare_floor(board, tag);
		if (harm < least) {
			least = harm;
			best = i;
		}
	}
	return sides[best];
}

struct rect name_tag_place(const struct paint *paint, const struct board *board, int index)
{
	return tag_beside(paint, board, index, tag_side(paint, board, index));
}

static void paint_name_tag(struct paint *paint, const struct board *board, int index)
{
	const char *name = paint->view->seats[index].name;
	colour tint = paint_skin(paint, index)->body;
	enum direction side = tag_side(paint, board, index);
	struct rect tag = tag_beside(paint, board, index, side);
	struct point head = rect_centre(board_head(board, &board->game->snakes[index]));
	if (!rect_contains(board->window, head))
		return;
	int size = px(paint, TAG_TEXT), height = tag.height;
	struct point way = direction_vector(side), tip = head;
	if (way.x)
		tip.x = way.x < 0 ? rect_right(tag) : tag.x;
	else
		tip.y = way.y < 0 ? rect_bottom(tag) : tag.y;
	paint_icon(paint, rect_around(tip, size, size), draw_arrow,
		   (struct icon){tint, 0, (int)direction_turned(side, 2)});
	scene_box(paint->scene, tag, height / 3, tint);
	paint_label(paint, tag, name,
		    (struct type){size, ink_on(paint->palette, tint), ALIGN_CENTRE});
}

void paint_name_tags(struct paint *paint, const struct board *board)
{
	for (int i = 0; i < min_int(paint->view->seat_count, board->game->snake_count); i++)
		if (!board->game->snakes[i].crash)
			paint_name_tag(paint, board, i);
}
