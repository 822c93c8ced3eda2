#include "board.h"

/* On a board of tiny cells, food is drawn larger than its cell so that it can be found. */
enum { FOOD_POINTS_MIN = 18, TIMER_NOTCHES = 48 };

static struct rect food_place(const struct paint *paint, const struct board *board, int cell)
{
	int wanted = min_int(px(paint, FOOD_POINTS_MIN), 2 * board->cell + 2);
	int extra = max_int(wanted - board->cell, 0) / 2;
	return rect_inset(board_cell(board, cell), -extra, -extra);
}

void paint_food(struct paint *paint, struct rect place, enum item_kind kind, int cell, int size)
{
	struct food_art art = {paint->theme, (int32_t)kind, size};
	if (kind == ITEM_FOOD)
		art.kind = (int32_t)(hash_scramble((uint64_t)cell) % FRUIT_KINDS);
	struct sprite sprite = SPRITE(kind == ITEM_FOOD	   ? draw_fruit
				      : kind == ITEM_BONUS ? draw_bonus
							   : draw_pickup,
				      art);
	sprite.fleeting = size != UNIT;
	if (size)
		scene_sprite(paint->scene, rect_spanning(place, FOOD_SPAN), sprite);
}

/* New food swells during the step in which it fell. */
static int food_size(const struct board *board, struct item food)
{
	if (!food.step || food.step != board->game->step || board->view->racing ||
	    !board->view->moving)
		return UNIT;
	return ease_pop(board->view->progress);
}

static void paint_timer(struct paint *paint, const struct board *board, struct item item, int size)
{
	const struct game *game = board->game;
	int64_t left = (int64_t)game_steps_left(game, item) * UNIT - board->view->progress;
	int notches = (int)(left * TIMER_NOTCHES / UNIT / game->level.rules.bonus_steps) + 1;
	struct icon timer = {colour_fade(paint->palette->bonus, min_int(size, UNIT) / 4), 0,
			     clamp_int(notches, 1, TIMER_NOTCHES) * UNIT / TIMER_NOTCHES};
	struct sprite sprite = SPRITE(draw_timer, timer);
	sprite.fleeting = true;
	scene_sprite(paint->scene, rect_spanning(food_place(paint, board, item.cell), TIMER_SPAN),
		     sprite);
}

void paint_foods(struct paint *paint, const struct board *board)
{
	const struct game *game = board->game;
	for (int i = 0; i < VIEW_MEALS_MAX && !board->view->racing; i++) {
		const struct view_meal *meal = &board->view->meals[i];
		if (paint->view->now < meal->at)
			paint_food(paint, food_place(paint, board, meal->cell), meal->kind,
				   meal->cell, UNIT);
	}
	for (int i = 0; i < game->item_count; i++) {
		struct item item = game->items[i];
		paint_food(paint, food_place(paint, board, item.cell), item.kind, item.cell,
			   food_size(board, item));
		if (item.kind == ITEM_BONUS)
			paint_timer(paint, board, item, food_size(board, item));
	}
}
