/* Where a head is, which way it faces, and what its face is doing. */
#include "moving_snake.h"

#include <stdlib.h>

enum { TURN_END = UNIT * 3 / 4, TONGUE_STEPS = 11, GULP_MS = 120 };

static int appetite_for(const struct board *board, struct rect head, int cell)
{
	struct rect food = board_cell(board, cell);
	int distance = (abs(food.x - head.x) + abs(food.y - head.y)) * UNIT / board->cell;
	return UNIT - phase_part(min_int(distance, 3 * UNIT), UNIT * 3 / 5, UNIT * 17 / 10);
}

/* The heading before the latest step, for as long as the head is still coming round from it. */
static enum direction old_heading(const struct moving_snake *moving)
{
	return moving_segment(moving, moving->glide.progress < UNIT).heading;
}

/* Measured from the snout, so that food which it has passed does not tempt it. */
static int appetite_at(const struct moving_snake *moving, struct rect head, nanos now)
{
	const struct board *board = moving->board;
	const struct game *game = board->game;
	head = board_nudge(board, head, old_heading(moving),
			   (UNIT - moving->glide.progress) * 3 / 5);
	head = board_nudge(board, head, moving_segment(moving, 0).heading,
			   moving->glide.progress * 3 / 5);
	int appetite = 0;
	for (int i = 0; i < game->item_count && game->items[i].kind != ITEM_POISON; i++) {
		int ripeness = game->items[i].step == game->step ? moving->glide.progress : UNIT;
		appetite = max_int(appetite, appetite_for(board, head, game->items[i].cell) *
						     ripeness / UNIT);
	}
	for (int i = 0; i < VIEW_MEALS_MAX; i++)
		if (board->view->meals[i].at > now)
			appetite = max_int(appetite, appetite_for(board, head,
								  board->view->meals[i].item.cell));
	return appetite;
}

static int mouth_of(struct paint *paint, const struct moving_snake *moving, struct rect going,
		    struct rect coming)
{
	const struct view_board *view = moving->board->view;
	if (moving->snake->crash || view->racing)
		return 0;
	nanos now = paint->view->now;
	int appetite = appetite_at(moving, coming, now);
	if (going.x != coming.x || going.y != coming.y)
		appetite += (appetite_at(moving, going, now) - appetite) *
			    (UNIT - moving->glide.progress) / UNIT;
	for (int i = 0; i < VIEW_MEALS_MAX; i++) {
		const struct view_meal *meal = &view->meals[i];
		if (meal->at && meal->snake == moving->index && meal->at <= now)
			appetite = max_int(appetite, UNIT - paint_phase(paint, meal->at, GULP_MS));
	}
	return (appetite * MOUTH_WIDE + UNIT / 2) / UNIT;
}

static int angle_between(const struct board *board, enum direction from, enum direction to,
			 int phase)
{
	int quarter = HEAD_ANGLES / 4, turn = quarters_turned(from, to);
	int turned =
		(ease_out(phase) * quarter / grain_of(board) + UNIT / 2) / UNIT * grain_of(board);
	return wrap_int(((int)board_way(board, from) - DIR_RIGHT) * quarter + turn * turned,
			HEAD_ANGLES);
}

static struct head head_of(struct paint *paint, const struct moving_snake *moving)
{
	const struct view_board *view = moving->board->view;
	const struct snake *snake = moving->snake;
	enum direction heading = moving_segment(moving, 0).heading;
	struct head head = {moving->look, .gaze = DIR_NONE};
	if (snake->crash) {
		head.angle = angle_between(moving->board, heading, snake->crash_heading,
					   phase_part(moving->crash, 0, UNIT / 3));
		head.mood = moving->crash > UNIT / 4 ? MOOD_DAZED : MOOD_ALERT;
		return head;
	}
	head.angle = angle_between(moving->board, old_heading(moving), heading,
				   phase_part(moving->glide.progress, 0, TURN_END));
	head.gaze = (int32_t)board_way(moving->board, view->looks[moving->index]);
	if (view->won_at && paint_phase(paint, view->won_at, 0))
		head.mood = MOOD_HAPPY;
	return head;
}

struct face {
	struct head head;
	int mouth; /* 0 to MOUTH_WIDE */
};

static void paint_head_at(struct paint *paint, const struct face *face, struct rect place, int size)
{
	struct mouth mouth = {face->head.look.theme, face->head.angle, face->mouth};
	struct sprite parts[] = {SPRITE(draw_head, face->head), SPRITE(draw_mouth, mouth)};
	for (int i = 0; i < 1 + (face->mouth > 0); i++) {
		parts[i].fleeting = size < UNIT;
		scene_sprite(paint->scene, rect_spanning(place, HEAD_SPAN * size / UNIT), parts[i]);
	}
}

/* Now and then, out and in again within one straight step. */
static void paint_tongue(struct paint *paint, const struct moving_snake *moving, struct rect head)
{
	enum direction heading = moving_segment(moving, 0).heading;
	if (moving->board->view->racing || moving->glide.progress == UNIT ||
	    (moving->step + 3U * (unsigned)moving->index) % TONGUE_STEPS ||
	    old_heading(moving) != heading)
		return;
	struct tongue tongue = {paint->theme, board_way(moving->board, heading)};
	int reach = ease_there_and_back(moving->glide.progress) * 3 / 5;
	scene_sprite(paint->scene, board_nudge(moving->board, head, heading, reach),
		     SPRITE(draw_tongue, tongue));
}

/* Cut off at the edge by which it leaves segment 1, or enters segment 0. */
static void paint_head_in_hoop(struct paint *paint, const struct moving_snake *moving,
			       const struct face *face, struct rect place, int index)
{
	const struct board *board = moving->board;
	struct rect side = rect_spanning(board_cell(board, moving_segment(moving, index).cell), 30);
	side = board_nudge(board, side, moving_segment(moving, 0).heading, index ? -UNIT : UNIT);
	struct rect clip = scene_clip(paint->scene, side);
	paint_head_at(paint, face, place, UNIT);
	scene_unclip(paint->scene, clip);
}

/* Through an edge, a portal or a warp the head is in two places: one going and one coming. */
static void paint_split_head(struct paint *paint, const struct moving_snake *moving,
			     const struct face *face, struct rect going, struct rect coming)
{
	const struct board *board = moving->board;
	const struct level *level = &board->game->level;
	enum direction heading = moving_segment(moving, 0).heading;
	bool wraps = level_neighbour(level, moving_segment(moving, 1).cell, heading) ==
		     moving_segment(moving, 0).cell;
	bool warps = is_warp(moving, 0);
	int lead = wraps || warps ? UNIT / 6 : 0; /* a head is longer than a cell */
	going = board_nudge(board, going, heading, lead * moving->glide.progress / UNIT);
	coming = board_nudge(board, coming, heading, lead * (moving->glide.progress - UNIT) / UNIT);
	if (warps) {
		paint_head_in_hoop(paint, moving, face, going, 1);
		paint_head_in_hoop(paint, moving, face, coming, 0);
		return;
	}
	paint_head_at(paint, face, going, UNIT);
	paint_head_at(paint, face, coming,
		      wraps ? UNIT : ease_out(phase_part(moving->glide.progress, 0, UNIT / 2)));
}

void paint_head(struct paint *paint, const struct moving_snake *moving)
{
	const struct board *board = moving->board;
	enum direction heading = moving_segment(moving, 0).heading;
	struct rect place = board_head(board, moving->snake), going = place;
	if (moving->glide.progress < UNIT)
		going = board_nudge(board, board_cell(board, moving_segment(moving, 1).cell),
				    heading, moving->glide.progress);
	const struct face face = {head_of(paint, moving), mouth_of(paint, moving, going, place)};
	if (going.x != place.x || going.y != place.y) {
		paint_split_head(paint, moving, &face, going, place);
		return;
	}
	if (moving->crash)
		place = board_nudge(board, place, moving->snake->crash_heading, moving->lunge);
	if (!face.mouth)
		paint_tongue(paint, moving, place);
	paint_head_at(paint, &face, place, UNIT);
}
