#include "dark.h"

#include "glide.h"

#include <string.h>

/* Lights are placed to a quarter of a cell, so that a head's creeps along with it. */
enum { QUARTERS = 4 };
enum { DARKNESS_OF_A_WARNING = 2 };

/* In quarters: all is seen within `near`, and nothing from `far` on. */
struct lamp {
	int near, far;
};

static const struct lamp head_lamp = {11, 21}, food_lamp = {3, 9};

static void shine(uint8_t darkness[], const struct level *level, int cell, struct point offset,
		  struct lamp lamp)
{
	const struct rules *rules = &level->rules;
	struct point centre = level_point(level, cell);
	int reach = lamp.far / QUARTERS + (offset.x || offset.y);
	int inner = lamp.near * lamp.near, outer = lamp.far * lamp.far;
	for (int down = -reach; down <= reach; down++) {
		for (int across = -reach; across <= reach; across++) {
			struct point at = {centre.x + across, centre.y + down};
			struct point way = {across * QUARTERS - offset.x,
					    down * QUARTERS - offset.y};
			int square = way.x * way.x + way.y * way.y;
			if (square >= outer)
				continue;
			if (!rect_contains((struct rect){0, 0, rules->width, rules->height}, at)) {
				if (!rules->wrap)
					continue;
				at = (struct point){wrap_int(at.x, rules->width),
						    wrap_int(at.y, rules->height)};
			}
			int dimmed = square <= inner ? 0
						     : 1 + (square - inner) * (DARKNESS_FULL - 1) /
								       (outer - inner);
			uint8_t *known = &darkness[at.y * rules->width + at.x];
			*known = (uint8_t)min_int(*known, dimmed);
		}
	}
}

void darkness_find(uint8_t darkness[BOARD_CELLS_MAX], const struct view_board *view)
{
	const struct game *game = view->game;
	const struct level *level = &game->level;
	memset(darkness, DARKNESS_FULL, (size_t)level_cells(level));
	for (int cell = 0; game_closing_in(game) && cell < level_cells(level); cell++)
		if (level_ring(level, cell) == game->closed_rings)
			darkness[cell] = DARKNESS_OF_A_WARNING;
	for (int i = 0; i < game->food_count; i++)
		shine(darkness, level, game->items[i].cell, (struct point){0}, food_lamp);
	for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
	     snake++) {
		struct glide glide = glide_of(snake, view->progress);
		struct segment head = glide_segment(&glide, 0);
		struct point way = direction_vector(head.heading);
		int behind = glide.progress * QUARTERS / VIEW_PROGRESS_FULL - QUARTERS;
		if (snake_is_awaited(game, snake))
			shine(darkness, level, snake->return_place.cell, (struct point){0},
			      head_lamp);
		if (!snake->crash || game->step - snake->crash_step < RETURN_STEPS)
			shine(darkness, level, head.cell,
			      (struct point){way.x * behind, way.y * behind}, head_lamp);
	}
}

int items_guided_to(const struct game *game)
{
	int count = game->food_count;
	while (!game_is_dark(game) && count < game->item_count &&
	       game->items[count].kind != ITEM_POISON)
		count++;
	return count;
}
