/* What goes with a snake besides its skin: a dash's streaks, a shield, a snail, the hoops of a
 * warp, and the mark where it will come back. */
#include "moving_snake.h"

enum { HOOP_SPAN = 13, HOOP_SIZES = 3, SNAIL_SPAN = 7, MARKER_SPAN = 20 };

/* Beside the neck. Each is so far to the right, from so far behind and so long, in UNITs. */
void paint_streaks(struct paint *paint, const struct moving_snake *moving)
{
	static const struct {
		int aside, behind, length;
	} streaks[] = {{-600, 500, 1900}, {600, 300, 1600}};
	const struct board *board = moving->board;
	if (moving->snake->head_moved < 2 || moving->snake->crash || board->view->racing ||
	    board->game->outcome || is_warp(moving, 0))
		return;
	enum direction heading = moving_segment(moving, 0).heading;
	int thickness = max_int(board->cell / 12, 1), span = UNIT;
	if (moving->snake->dash_steps == DASH_STEPS - 1)
		span = board->view->progress;
	else if (!moving->snake->dash_steps)
		span = UNIT - board->view->progress;
	struct rect head =
		rect_around(rect_centre(board_head(board, moving->snake)), thickness, thickness);
	colour ink = colour_mix(paint_skin(paint, moving->index)->body,
				ink_on(paint->palette, paint->palette->floor), 110);
	for (int i = 0; i < COUNT_OF(streaks) && span; i++) {
		struct rect from =
			board_nudge(board, head, direction_turned(heading, 1), streaks[i].aside);
		from = board_nudge(board, from, heading, -streaks[i].behind);
		struct rect to =
			board_nudge(board, from, heading, -streaks[i].length * span / UNIT);
		/* Cut from a line that stays put, so that only its ends are painted again. */
		struct rect line = board->window;
		if (from.y == to.y)
			line = (struct rect){line.x, from.y, line.width, thickness};
		else
			line = (struct rect){from.x, line.y, thickness, line.height};
		struct rect clip = scene_clip(paint->scene, rect_union(from, to));
		scene_box(paint->scene, line, 0, ink);
		scene_unclip(paint->scene, clip);
	}
}

bool is_warp(const struct moving_snake *moving, int index)
{
	const struct level *level = &moving->board->game->level;
	struct segment to = moving_segment(moving, index);
	return rules_have_twist(&level->rules, TWIST_WARP) &&
	       level_move(level, moving_segment(moving, index + 1).cell, to.heading) != to.cell;
}

/* They hide where the body stops at one cell's edge and goes on from another's. */
static void paint_hoops(struct paint *paint, const struct moving_snake *moving)
{
	const struct board *board = moving->board;
	const struct palette *palette = paint->palette;
	int width = board->game->level.rules.width;
	for (int i = 0; i < moving->glide.length - !moving->glide.lag; i++) {
		struct segment to = moving_segment(moving, i), from = moving_segment(moving, i + 1);
		struct point way = direction_vector(to.heading);
		if (from.cell + way.y * width + way.x == to.cell || !is_warp(moving, i))
			continue;
		int left = i + 1 == moving->glide.length ? moving->glide.lag - UNIT / 2 : UNIT;
		int open = clamp_int(min_int(i ? UNIT : moving->glide.progress, left), 0, UNIT / 4);
		int span = HOOP_SPAN * (open * HOOP_SIZES / (UNIT / 4)) / HOOP_SIZES;
		struct icon hoop = {lighter(palette, palette->portals[0], 70),
				    darker(palette, palette->portals[0], 150),
				    (int32_t)board_way(board, to.heading)};
		for (int side = -1; side <= 1 && span; side += 2) {
			struct rect cell = board_cell(board, side < 0 ? to.cell : from.cell);
			paint_icon(
				paint,
				rect_spanning(board_nudge(board, cell, to.heading, side * UNIT / 2),
					      span),
				draw_hoop, hoop);
		}
	}
}

/* It rides behind the head for as long as the game is slow. */
static void paint_snail(struct paint *paint, const struct moving_snake *moving)
{
	const struct board *board = moving->board;
	struct segment neck = moving_segment(moving, 1);
	if (moving->glide.length < 2 ||
	    blinks_off(paint, board, (int)(board->game->slow_until - board->game->step)))
		return;
	struct rect place = board_nudge(board, board_cell(board, neck.cell), neck.heading,
					moving->glide.progress - UNIT);
	paint_food(paint, rect_spanning(rect_moved(place, 0, -board->cell / 6), SNAIL_SPAN),
		   ITEM_SLOW, 0);
}

void paint_trappings(struct paint *paint, const struct moving_snake *moving)
{
	const struct board *board = moving->board;
	const struct snake *snake = moving->snake;
	if (snake->crash)
		return;
	if (rules_have_twist(&board->game->level.rules, TWIST_WARP))
		paint_hoops(paint, moving);
	if (board->game->step < board->game->slow_until)
		paint_snail(paint, moving);
	if (snake->shields)
		paint_shape(paint, rect_spanning(board_head(board, snake), BUBBLE_SPAN),
			    trace_bubble, snake->shields, item_colour(paint->palette, ITEM_SHIELD));
}

/* A faint head, facing as it will, in a ring that fills. */
void paint_return_mark(struct paint *paint, const struct board *board, int index)
{
	const struct snake *snake = &board->game->snakes[index];
	enum direction way = board_way(board, snake->return_place.heading);
	struct rect place = board_cell(board, snake->return_place.cell);
	struct head head = {snake_look_of(paint, index, 1),
			    wrap_int((int)way - DIR_RIGHT, 4) * HEAD_ANGLES / 4, .gaze = DIR_NONE};
	int waited = (int)(board->game->step - snake->crash_step) + 1;
	colour ink = paint_skin(paint, index)->body;
	scene_sprite(paint->scene, rect_spanning(place, HEAD_SPAN), SPRITE(draw_head, head));
	paint_shape(paint, rect_spanning(place, MARKER_SPAN), trace_timer,
		    waited * UNIT / RETURN_STEPS, ink);
	paint_icon(paint,
		   rect_spanning(
			   board_nudge(board, place, snake->return_place.heading, UNIT * 3 / 2), 6),
		   draw_arrow, (struct icon){ink, 0, (int32_t)way});
}
