/* What lies on the floor: falling, walking, paired, and about to go. */
#include "board.h"

/* On a board of tiny cells, food is drawn larger than its cell so that it can be found. */
enum { FOOD_POINTS_MIN = 18, TIMER_NOTCHES = 48 };
/* Two and a half blinks a second, whatever the pace. */
enum { BLINK_MS = 400, BLINK_OFF_MS = 140, BLINK_STEPS = 18 };
/* What swells goes through only so many sizes, which the cache keeps. */
enum { SWELLING_SIZES = 5 };
/* A runaway hops this high, and lands this far through the step. */
enum { HOP = UNIT / 5, HOP_END = UNIT / 2 };

static struct rect food_place(const struct paint *paint, const struct board *board, int cell)
{
	int wanted = min_int(px(paint, FOOD_POINTS_MIN), 2 * board->cell + 2);
	int extra = max_int(wanted - board->cell, 0) / 2;
	return rect_inset(board_cell(board, cell), -extra, -extra);
}

static void paint_item(struct paint *paint, struct rect place, enum item_kind kind, int fruit)
{
	struct food_art art = {paint->theme, kind == ITEM_FOOD ? fruit : (int32_t)kind};
	struct sprite sprite = SPRITE(draw_pickup, art);
	if (kind <= ITEM_BONUS)
		sprite.draw = kind == ITEM_FOOD ? draw_fruit : draw_bonus;
	scene_sprite(paint->scene, rect_spanning(place, FOOD_SPAN), sprite);
}

static int fruit_on(int cell)
{
	return (int)(hash_scramble((uint64_t)cell) % FRUIT_KINDS);
}

void paint_food(struct paint *paint, struct rect place, enum item_kind kind, int cell)
{
	paint_item(paint, place, kind, fruit_on(cell));
}

/* Twins are the same fruit, and one that walks stays the same fruit: one with room for a face. */
static int fruit_of(const struct game *game, const struct item *item)
{
	if (rules_have_twist(&game->level.rules, TWIST_RUNAWAY))
		return (item->twin == CELL_NONE ? (int)item->step : item->pair) & 1;
	return item->twin == CELL_NONE ? fruit_on(item->cell) : item->pair % FRUIT_KINDS;
}

static bool is_gliding(const struct board *board, uint32_t step)
{
	return step && step == board->game->step && !board->view->racing && board->view->moving;
}

static void paint_timer(struct paint *paint, const struct board *board, struct item item, int size)
{
	const struct game *game = board->game;
	int64_t left = (int64_t)game_steps_left(game, item) * UNIT - board->view->progress;
	int notches = (int)(left * TIMER_NOTCHES / UNIT / game->level.rules.bonus_steps) + 1;
	paint_shape(paint, rect_spanning(food_place(paint, board, item.cell), TIMER_SPAN),
		    trace_timer, clamp_int(notches, 1, TIMER_NOTCHES) * UNIT / TIMER_NOTCHES,
		    colour_fade(paint->palette->bonus, size / 4));
}

bool blinks_off(const struct paint *paint, const struct board *board, int steps_left)
{
	return steps_left <= BLINK_STEPS && board->view->moving && !board->view->racing &&
	       paint->view->now / MILLISECOND % BLINK_MS < BLINK_OFF_MS;
}

static int bearing_towards(struct point way)
{
	int best = 0, furthest = 0;
	for (int bearing = 0; bearing < BEARINGS; bearing++) {
		struct point unit = bearing_vector(bearing);
		int along = unit.x * way.x + unit.y * way.y;
		best = along > furthest ? bearing : best;
		furthest = max_int(furthest, along);
	}
	return best;
}

static void paint_warp_ring(struct paint *paint, const struct board *board, const struct item *item,
			    struct rect place)
{
	const struct palette *palette = paint->palette;
	struct rect from = board_cell(board, item->cell), to = board_cell(board, item->twin);
	struct warp_art art = {3 + item->pair % 4 * 2,
			       bearing_towards((struct point){to.x - from.x, to.y - from.y})};
	scene_shape(paint->scene, rect_spanning(place, WARP_SPAN), SPRITE(trace_warp_ring, art),
		    colour_mix(palette->portals[item->pair % PORTAL_COLOURS],
			       ink_on(palette, palette->floor), 64));
}

/* A runaway hops from the cell that it has left. */
static void paint_fruit(struct paint *paint, const struct board *board, const struct item *item,
			struct rect place, bool is_ripe)
{
	struct runner_art runner = {paint->theme, board_way(board, item->heading), 0};
	int progress = phase_part(board->view->progress, 0, HOP_END);
	if (is_gliding(board, item->moved_at) && progress < UNIT) {
		place = board_nudge(board, place, item->heading, ease_in_out(progress) - UNIT);
		place.y -= board->cell * ease_there_and_back(progress) / UNIT * HOP / UNIT;
		runner.stride = progress < UNIT / 2 ? -1 : 1;
	}
	if (item->twin != CELL_NONE && is_ripe)
		paint_warp_ring(paint, board, item, place);
	paint_item(paint, place, ITEM_FOOD, fruit_of(board->game, item));
	if (rules_have_twist(&board->game->level.rules, TWIST_RUNAWAY) && is_ripe)
		scene_sprite(paint->scene, rect_spanning(place, RUNNER_SPAN),
			     SPRITE(draw_runner, runner));
}

/* New things swell during the step in which they fell. */
static void paint_lying(struct paint *paint, const struct board *board, const struct item *item)
{
	struct rect place = food_place(paint, board, item->cell);
	int size = is_gliding(board, item->step) ? ease_out(board->view->progress) : UNIT;
	int share = (size * SWELLING_SIZES + UNIT / 2) / UNIT;
	if (!share)
		return;
	if (share < SWELLING_SIZES)
		place = rect_spanning(place, 10 * share / SWELLING_SIZES);
	if (item->kind == ITEM_FOOD)
		paint_fruit(paint, board, item, place, share == SWELLING_SIZES);
	else if (item->kind == ITEM_BONUS ||
		 !blinks_off(paint, board, game_steps_left(board->game, *item)))
		paint_item(paint, place, item->kind, 0);
	else
		paint_shape(paint, place, trace_ring, UNIT / 12,
			    colour_fade(item_colour(paint->palette, item->kind), 150));
	if (item->kind == ITEM_BONUS)
		paint_timer(paint, board, *item, size);
}

void paint_foods(struct paint *paint, const struct board *board)
{
	for (int i = 0; i < board->game->food_count; i++)
		paint_lying(paint, board, &board->game->items[i]);
}

void paint_other_items(struct paint *paint, const struct board *board)
{
	const struct game *game = board->game;
	for (int i = game->food_count; i < game->item_count; i++)
		paint_lying(paint, board, &game->items[i]);
	for (int i = 0; i < VIEW_MEALS_MAX && !board->view->racing; i++) {
		const struct view_meal *meal = &board->view->meals[i];
		if (paint->view->now < meal->at)
			paint_lying(paint, board, &meal->item);
	}
}
