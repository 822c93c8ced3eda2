/* Snakes in motion.
 *
 * The head goes straight from one cell's centre to the next, and the body is laid down NECK behind
 * it, out of its sight. So a cell's shape shows only once the head has left it, and is by then
 * known. */
#include "board_cache.h"
#include "moving_snake.h"

enum {
	NECK = UNIT / 4,
	BEND_BEGUN = UNIT * 2 / 5,
	BEND_HIDDEN = UNIT * 3 / 5,
	LUNGE = UNIT * 22 / 100,
	CRASH_MS = 260,
	GHOST_AFTER_MS = 900,
	VANISH_AFTER_MS = 450,
	GHOST_MS = 300,
	LOOSE_LENGTH_MAX = 256,
};

_Static_assert((int)UNIT == (int)VIEW_PROGRESS_FULL, "progress is a length");

int snake_ghostliness(struct paint *paint, const struct board *board, int index)
{
	const struct game *game = board->game;
	const struct snake *snake = &game->snakes[index];
	if (!snake->crash || (game->outcome && snake->crash_step == game->step))
		return 0;
	bool vanishes = snake_vanishes(game, snake);
	int last = vanishes ? GHOST_GONE : GHOST_FULL;
	if (board->view->racing)
		return last;
	nanos start = board->view->crashed_at[index] +
		      (vanishes ? VANISH_AFTER_MS : GHOST_AFTER_MS) * MILLISECOND;
	return paint_phase(paint, start, GHOST_MS) * last / UNIT;
}

/* Into what it hit, and most of the way back. */
static int lunge_at(int crash)
{
	return LUNGE *
	       (ease_out(phase_part(crash, 0, UNIT / 3)) -
		ease_in_out(phase_part(crash, UNIT / 3, UNIT)) * 3 / 4) /
	       UNIT;
}

static struct moving_snake moving_snake_of(struct paint *paint, const struct board *board,
					   int index, int ghost)
{
	const struct snake *snake = &board->game->snakes[index];
	struct moving_snake moving = {board, snake, index,
				      .look = snake_look_of(paint, index, ghost)};
	moving.step = snake->crash ? snake->crash_step - 1 : board->game->step;
	moving.glide = glide_of(snake, board->view->progress);
	if (snake->crash)
		moving.crash = paint_phase(paint, board->view->crashed_at[index], CRASH_MS);
	moving.end = moving.glide.progress - UNIT / 2 - NECK;
	moving.tip = (1 - moving.glide.length) * UNIT - moving.glide.lag;
	tail_shape(&moving);
	moving.lunge = lunge_at(moving.crash);
	moving.end += moving.lunge;
	return moving;
}

/* The cache has room for pictures only of the whole pieces of the living. */
static void paint_part(struct paint *paint, const struct moving_snake *moving, int index,
		       struct stretch stretch, struct rect shown, bool tapers)
{
	const struct piece piece = {stretch.bend, moving->look};
	struct rect clip = scene_clip(paint->scene, shown);
	if (tapers || stretch.end || moving->look.ghost)
		paint_piece_in_shapes(paint, moving, index, stretch, tapers);
	else
		scene_sprite(paint->scene,
			     board_cell(moving->board, moving_segment(moving, index).cell),
			     SPRITE(draw_piece, piece));
	scene_unclip(paint->scene, clip);
}

/* The head hides all but two stages of a bend. */
static void paint_piece(struct paint *paint, const struct moving_snake *moving, int index)
{
	int tip = moving->tip + index * UNIT, end = moving->end + index * UNIT;
	if (end <= 0 || tip >= UNIT)
		return;
	struct segment segment = moving_segment(moving, index);
	enum direction in = segment.heading,
		       out = moving->crash ? moving->snake->crash_heading : in;
	if (index)
		out = moving_segment(moving, index - 1).heading;
	const struct board *board = moving->board;
	struct rect cell = board_cell(board, segment.cell), shown = cell;
	struct stretch piece = {.bend = bend_code(board_way(board, in), board_way(board, out))};
	int full_from = tip + moving->taper;
	if (end < UNIT && in == out)
		shown = rect_intersection(shown, board_nudge(board, cell, in, end - UNIT));
	else if (end < UNIT && (moving->crash || full_from > 0 || index != 1))
		piece.end = end;
	else if (end < BEND_HIDDEN)
		piece.end = BEND_BEGUN;
	if (in == out && full_from > 0 && full_from < UNIT) {
		struct rect full = board_nudge(board, cell, in, full_from);
		paint_part(paint, moving, index, piece, rect_intersection(shown, full), false);
		shown = rect_intersection(shown, board_nudge(board, full, in, -UNIT));
	}
	if (in == out && tip > 0)
		shown = rect_intersection(shown, board_nudge(board, cell, in, tip));
	paint_part(paint, moving, index, piece, shown, full_from > 0);
}

/* A mosaic that fades, comes, goes or changes layer has the whole board repainted. So a snake that
 * vanishes stays among the living, drawn piece by piece, and its mosaic stays too, empty. */
static bool is_loose(const struct game *game, const struct snake *snake)
{
	return snake->crash && snake_vanishes(game, snake) && snake->length <= LOOSE_LENGTH_MAX;
}

static void paint_body(struct paint *paint, const struct moving_snake *moving, int body)
{
	const struct board *board = moving->board;
	bool loose = is_loose(board->game, moving->snake);
	struct glide cached = loose ? (struct glide){.snake = moving->snake} : moving->glide;
	struct piece piece = {.look = loose ? snake_look_of(paint, moving->index, 0)
					    : moving->look};
	paint_board_mosaic(paint, board,
			   board_cache_body(paint->cache, board, &cached, body)->cells,
			   SPRITE(draw_piece, piece));
	if (moving->look.ghost == GHOST_GONE)
		return;
	struct middle middle = middle_of(&cached);
	for (int i = moving->glide.length; i >= middle.first + middle.count; i--)
		paint_piece(paint, moving, i);
	for (int i = middle.first - 1; i >= 0; i--)
		paint_piece(paint, moving, i);
}

static void paint_heads(struct paint *paint, const struct board *board,
			const struct moving_snake snakes[], int count)
{
	struct rect clip = scene_clip(
		paint->scene, board->game->level.rules.wrap ? board_floor(board) : board->window);
	for (int i = 0; i < count; i++)
		paint_head(paint, &snakes[i]);
	scene_unclip(paint->scene, clip);
}

void paint_snakes(struct paint *paint, const struct board *board, bool crashed)
{
	struct moving_snake snakes[SNAKES_MAX] = {0};
	int count = 0;
	for (int i = 0; i < board->game->snake_count; i++) {
		int ghost = snake_ghostliness(paint, board, i);
		const struct snake *snake = &board->game->snakes[i];
		bool loose = is_loose(board->game, snake);
		if ((snake->crash && snake->crash_step != board->game->step && !loose) != crashed ||
		    (ghost == GHOST_GONE && !loose))
			continue;
		snakes[count] = moving_snake_of(paint, board, i, ghost);
		paint_streaks(paint, &snakes[count]);
		paint_body(paint, &snakes[count], i);
		count += ghost != GHOST_GONE;
	}
	paint_heads(paint, board, snakes, count);
	for (int i = 0; i < count; i++)
		paint_trappings(paint, &snakes[i]);
}

/* It is a snake on a board of its own, which lies in the same place. */
void paint_ghost(struct paint *paint, const struct board *board)
{
	const struct game *game = board->view->ghost;
	if (!game || game->snakes[0].crash)
		return;
	struct view_board view = {game, .looks = {DIR_NONE}, .racing = board->view->racing};
	view.progress = game->step == board->game->step ? board->view->progress : UNIT;
	struct board own = *board;
	own.view = &view;
	own.game = game;
	struct moving_snake ghost = moving_snake_of(paint, &own, 0, GHOST_FULL);
	paint_body(paint, &ghost, GHOST_BODY);
	paint_heads(paint, &own, &ghost, 1);
}
