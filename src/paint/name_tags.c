/* The tags that say who is who. */
#include "board.h"

enum { TAG_TEXT = 26 }; /* points */

static bool hides_something(const struct board *board, struct rect place)
{
	const struct game *game = board->game;
	bool hides = !rect_covers(board->window, place);
	for (int i = 0; i < game->item_count; i++)
		hides |= rect_overlaps(place, board_cell(board, game->items[i].cell));
	for (int i = 0; i < game->level.portal_count; i++)
		hides |= rect_overlaps(place, board_cell(board, game->level.portals[i].entry));
	for (int i = 0; i < game->snake_count; i++)
		hides |= rect_overlaps(place, board_head(board, &game->snakes[i]));
	return hides;
}

/* Over the head, or under it if that is better or is where the snake has come from. */
struct rect name_tag_place(const struct paint *paint, const struct board *board, int index)
{
	const struct snake *snake = &board->game->snakes[index];
	int size = px(paint, TAG_TEXT), reach = board->cell / 2 + size * 7 / 4;
	int width = text_width(paint, paint->view->seats[index].name, size) + size * 3 / 2;
	struct rect tag = rect_around(rect_centre(board_head(board, snake)), width, 2 * size);
	tag.x = clamp_int(tag.x, board->window.x, rect_right(board->window) - width);
	reach *= board_way(board, snake_heading(snake)) == DIR_UP ? 1 : -1;
	struct rect first = rect_moved(tag, 0, reach), second = rect_moved(tag, 0, -reach);
	bool is_bad = hides_something(board, first) || first.y < board->field.y;
	tag = is_bad && !hides_something(board, second) ? second : first;
	tag.y = clamp_int(tag.y, board->window.y, rect_bottom(board->window) - tag.height);
	return tag;
}

static void paint_name_tag(struct paint *paint, const struct board *board, int index)
{
	const char *name = paint->view->seats[index].name;
	colour tint = paint_skin(paint, index)->body;
	struct rect tag = name_tag_place(paint, board, index);
	struct point head = rect_centre(board_head(board, &board->game->snakes[index]));
	if (!rect_contains(board->window, head))
		return;
	int size = px(paint, TAG_TEXT), height = tag.height;
	bool is_over = tag.y < head.y;
	paint_icon(
		paint,
		rect_around((struct point){head.x, is_over ? rect_bottom(tag) : tag.y}, size, size),
		draw_arrow, (struct icon){tint, 0, is_over ? DIR_DOWN : DIR_UP});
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
