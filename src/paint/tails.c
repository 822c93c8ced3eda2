/* A snake's tail. It takes only so many shapes, each the same for all snakes, so that the cache can
 * keep them: a straight tail slides along whole, and one at a corner moves in small steps. */
#include "board_cache.h"
#include "moving_snake.h"
#include "skin.h"

#include <stdlib.h>

enum {
	TAPER = UNIT * 13 / 10,
	STRAIGHT_SPAN = 14,
	CORNER_GRAIN = UNIT / 16,
	WAG = UNIT * 22 / 100,
	WAG_GRAIN = UNIT / 32,
	WAG_STEPS = 4,
	/* A mark dwindles to nothing between these distances from the tip. It is whole for as long
	 * as any of it lies beyond the taper. */
	MARK_WHOLE = TAPER - UNIT / 4,
	MARK_GONE = UNIT / 4,
};

_Static_assert(TAPER + CORNER_GRAIN <= (TAIL_SEGMENTS - 1) * UNIT + TAPER_CLEAR,
	       "the mosaic has no tapered pieces");
_Static_assert(TAPER < STRAIGHT_SPAN * UNIT / 10, "a straight tail fits in its sprite");

/* It follows the distance travelled, not the clock, so it stops and starts with the snake. */
static int wag_at(uint32_t step, int progress)
{
	int swing = ((int)(step % WAG_STEPS) * UNIT + progress) * 2 / WAG_STEPS % (2 * UNIT);
	return (swing < UNIT ? WAG : -WAG) * ease_there_and_back(swing % UNIT) / UNIT;
}

static bool bends_in(const struct moving_snake *moving, int index)
{
	struct segment in = moving_segment(moving, index), out = moving_segment(moving, index - 1);
	return in.heading != out.heading &&
	       level_move(&moving->board->game->level, in.cell, out.heading) == out.cell;
}

void tail_shape(struct moving_snake *moving)
{
	const struct snake *snake = moving->snake;
	const struct view_board *view = moving->board->view;
	int length = moving->glide.length, clear = UNIT; /* from the taper to the nearest corner */
	for (int i = max_int(length - TAIL_SEGMENTS, 1); i <= length + (moving->glide.lag > 0);
	     i++) {
		int tip = moving->tip + i * UNIT;
		if (bends_in(moving, i))
			clear = min_int(clear, max_int(tip - UNIT, -tip - TAPER));
	}
	int grain = clear < 0 ? CORNER_GRAIN * grain_of(moving->board) : 1;
	moving->tip += grain / 2 - wrap_int(moving->tip + grain / 2, grain);
	moving->taper = min_int(TAPER, moving->end - moving->tip);
	if (view->racing)
		return;
	/* The head may turn at any step. */
	clear = min_int(clear, moving->end - moving->tip - TAPER - UNIT / 4);
	int wag = wag_at(moving->step, snake->crash || !snake->head_moved ? UNIT : view->progress);
	wag = wag * ease_in_out(phase_part(clear, 0, UNIT * 2 / 3)) / UNIT;
	moving->wag = wag / WAG_GRAIN * WAG_GRAIN;
}

void paint_piece_in_shapes(struct paint *paint, const struct moving_snake *moving, int index,
			   struct stretch stretch, bool tapers)
{
	const struct board *board = moving->board;
	struct segment segment = moving_segment(moving, index);
	struct rect cell = board_cell(board, segment.cell), place = cell;
	int tip = moving->tip + index * UNIT;
	struct tail tail = {stretch, UNIT, true};
	if (tapers)
		tail.stretch = (struct stretch){stretch.bend, stretch.end, tip, moving->taper,
						moving->wag};
	if (tapers && is_straight(stretch.bend)) {
		tail.stretch.tip = (10 - STRAIGHT_SPAN) * UNIT / 20;
		place = board_nudge(board, rect_spanning(cell, STRAIGHT_SPAN), segment.heading,
				    tip - tail.stretch.tip);
		tail.span = place.width * UNIT / cell.width;
	}
	struct snake_colours colours = snake_colours_of(moving->look);
	scene_shape(paint->scene, place, SPRITE(trace_tail, tail), colours.body_rim);
	tail.is_rim = false;
	scene_shape(paint->scene, place, SPRITE(trace_tail, tail), colours.skin.body);

	struct marks marks = {stretch.bend, moving->look.player, {0}};
	for (int i = 0; i < marks_in(stretch.bend); i++) {
		int along = mark_place(stretch.bend, i);
		int size = tapers ? phase_part(along - tip, MARK_GONE, MARK_WHOLE) : UNIT;
		if (!stretch.end || along <= stretch.end + UNIT / 5)
			marks.sizes[i] = size * MARK_FULL / UNIT;
	}
	if (marks.sizes[0] || marks.sizes[1])
		scene_shape(paint->scene, cell, SPRITE(trace_marks, marks), colours.skin.mark);
}
