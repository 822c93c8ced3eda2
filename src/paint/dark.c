#include "dark.h"

#include "game/dark.h"
#include "glide.h"

#include <string.h>

/* In quarters: it is at its `brightest` within `near`, and lights nothing from `far` on. */
struct lamp {
	int near, far, brightest;
};

static const struct lamp head_lamp = {11, HEAD_LIGHT *QUARTERS + 1, 0};
static const struct lamp food_lamp = {3, FOOD_LIGHT *QUARTERS + 1, 0};
static const struct lamp warning_lamp = {3, 4, 2};

static void shine(uint8_t darkness[], const struct dark_grid *grid, struct point light,
		  struct lamp lamp)
{
	struct rect whole = {0, 0, grid->size.x, grid->size.y};
	struct point centre = {light.x / QUARTERS, light.y / QUARTERS};
	int reach = lamp.far / QUARTERS + (light.x % QUARTERS || light.y % QUARTERS);
	int inner = lamp.near * lamp.near, outer = lamp.far * lamp.far;
	for (int y = centre.y - reach; y <= centre.y + reach; y++) {
		for (int x = centre.x - reach; x <= centre.x + reach; x++) {
			struct point at = {x, y},
				     way = {x * QUARTERS - light.x, y * QUARTERS - light.y};
			int square = way.x * way.x + way.y * way.y, dimmed = lamp.brightest;
			if (square >= outer || !(grid->wraps || rect_contains(whole, at)))
				continue;
			if (!rect_contains(whole, at))
				at = (struct point){wrap_int(x, whole.width),
						    wrap_int(y, whole.height)};
			if (square > inner)
				dimmed += 1 +
					  (square - inner) * (DARKNESS_FULL - 1) / (outer - inner);
			uint8_t *known = &darkness[at.y * whole.width + at.x];
			*known = (uint8_t)min_int(*known, dimmed);
		}
	}
}

static void shine_on(uint8_t darkness[], const struct dark_grid *grid, int cell, struct lamp lamp)
{
	shine(darkness, grid, grid->locate(grid->context, cell), lamp);
}

static void shine_on_ring(uint8_t darkness[], const struct dark_grid *grid, const struct game *game)
{
	int width = game->level.rules.width, ring = game->closed_rings;
	struct point last = {width - 1 - ring, game->level.rules.height - 1 - ring};
	for (int y = ring; y <= last.y; y++)
		for (int x = ring; x <= last.x;
		     x += y == ring || y == last.y ? 1 : max_int(last.x - ring, 1))
			shine_on(darkness, grid, y * width + x, warning_lamp);
}

void darkness_find(uint8_t darkness[], const struct dark_grid *grid, const struct game *game,
		   int progress)
{
	memset(darkness, DARKNESS_FULL, (size_t)grid->size.x * (size_t)grid->size.y);
	if (game_closing_in(game))
		shine_on_ring(darkness, grid, game);
	for (int i = 0; i < game->food_count; i++)
		shine_on(darkness, grid, game->items[i].cell, food_lamp);
	for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
	     snake++) {
		struct glide glide = glide_of(snake, progress);
		struct segment head = glide_segment(&glide, 0);
		struct point at = grid->locate(grid->context, head.cell);
		struct point way = direction_vector(direction_turned(head.heading, -grid->turned));
		int behind = QUARTERS - glide.progress * QUARTERS / VIEW_PROGRESS_FULL;
		if (snake_is_awaited(game, snake))
			shine_on(darkness, grid, snake->return_place.cell, head_lamp);
		if (!snake->crash || game->step - snake->crash_step < RETURN_STEPS)
			shine(darkness, grid,
			      (struct point){at.x - way.x * behind, at.y - way.y * behind},
			      head_lamp);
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
