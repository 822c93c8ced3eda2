#include "camera.h"

#include <math.h>

/* In pixels: the least at which a whole board is played, and the least that a camera shows. */
enum { WHOLE_CELL_MIN = 10, FOLLOWED_CELL_MIN = 12 };
enum { CELL_POINTS = 40, MAP_GAP = 12, SURROUND = 2 * FRAME_POINTS }; /* points */
enum { LEAD_PERCENT = 22, LEAD_STEPS = 6, CHASE_MS_MAX = 80 };

#define NEAR_ENOUGH 0.4F /* pixels */

static int camera_cell(const struct paint *paint)
{
	return max_int(px(paint, CELL_POINTS), FOLLOWED_CELL_MIN);
}

bool camera_is_wanted(struct paint *paint, int whole_cell)
{
	const struct view *view = paint->view;
	struct board board = board_of(paint);
	int bare = min_int(paint->area.width / board.size.x, paint->area.height / board.size.y);
	bool is_small = view->camera == CAMERA_YES
				? whole_cell < camera_cell(paint)
				: view->camera == CAMERA_AUTO && bare < WHOLE_CELL_MIN;
	bool is_alone = board.game->snake_count == 1 || view->board.people == 1;
	/* Passers-by are shown the whole board, and so is a player whom the bots have outlived. */
	return is_small && is_alone && !view->board.racing && !view->invitation[0] &&
	       (board.game->snakes[0].lives || !snake_ghostliness(paint, &board, 0));
}

/* One side of the picture in one frame. Lengths are in pixels. */
struct track {
	int length, sight; /* of the board and of the window */
	int before, after; /* how far the window may run past the board's two edges */
	int heading;	   /* -1, 0 or 1 */
	int head;	   /* where it is drawn */
	float exact_head;
};

/* The shares of the way that the lead and the camera make up in this frame. */
struct easing {
	float lead, chase;
};

static bool track_scrolls(const struct track *track)
{
	return track->before + track->length + track->after > track->sight;
}

/* The middle of the window, for the head to be `lead` behind it. */
static float track_aim(const struct track *track, float lead, bool repeats)
{
	float low = (float)track->sight / 2 - (float)track->before;
	float high = (float)(track->length + track->after) - (float)track->sight / 2;
	if (repeats)
		return track->exact_head + lead;
	return low < high ? fminf(fmaxf(track->exact_head + lead, low), high) : (low + high) / 2;
}

/* Where the board begins, from the start of the window. */
struct offset {
	int now, at_rest;
};

static struct offset track_follow(struct camera_axis *axis, const struct track *track, bool repeats,
				  int lead, struct easing easing)
{
	axis->lead += ((float)(track->heading * lead) - axis->lead) * easing.lead;
	float aim = track_aim(track, axis->lead, repeats), length = (float)track->length;
	float laps = repeats ? roundf((aim - axis->eased) / length) * length : 0;
	axis->eased += laps + (aim - axis->eased - laps) * easing.chase;
	axis->at += laps + (axis->eased - axis->at - laps) * easing.chase;
	if (fabsf(aim - axis->at) < NEAR_ENOUGH && fabsf(aim - axis->eased) < NEAR_ENOUGH)
		axis->at = axis->eased = aim;
	/* While it follows, it takes on the head's rounding, or the head would tremble. */
	bool follows = aim == track->exact_head + axis->lead;
	float rounding = follows ? (float)track->head - track->exact_head : 0;
	return (struct offset){track->sight / 2 - (int)lroundf(axis->at + rounding),
			       track->sight / 2 - (int)lroundf(aim + rounding)};
}

static struct easing camera_easing(struct paint *paint, const struct board *board)
{
	struct camera *camera = paint->camera;
	const int facts[] = {board->cell, board->size.x, board->size.y, board->window.width,
			     board->window.height};
	uint64_t subject = board->game->seed;
	for (int i = 0; i < COUNT_OF(facts); i++)
		subject = hash_add(subject, (uint64_t)facts[i]);
	bool cuts = subject != camera->subject || !board->game->step;
	camera->subject = subject;
	if (cuts)
		return (struct easing){1, 1};
	nanos passed = camera->seen_at ? later(paint->view->now - camera->seen_at, 0) : 0;
	float ms = (float)passed / (float)MILLISECOND, step = (float)game_interval(board->game);
	return (struct easing){board->view->moving ? 1 - expf(-ms / (LEAD_STEPS * step)) : 0,
			       1 - expf(-ms / fminf(step / 2, CHASE_MS_MAX))};
}

/* A wrapping board that does not fit repeats. No cell may show twice, so the window may shrink. */
static int track_repeat(struct track *track, const struct board *board)
{
	if (!board->game->level.rules.wrap || !track_scrolls(track))
		return 0;
	track->sight = min_int(track->sight, track->length - board->cell);
	return track->length;
}

struct board camera_follow(struct paint *paint, struct rect window, struct board *at_rest)
{
	struct board board = board_of(paint);
	const struct snake *snake = &board.game->snakes[0];
	int cell = board.cell = camera_cell(paint), gap = px(paint, MAP_GAP);
	int surround = px(paint, SURROUND),
	    lead = min_int(window.width, window.height) * LEAD_PERCENT / 100;
	board.frame = px(paint, FRAME_POINTS);
	board.field = (struct rect){0, 0, board.size.x * cell, board.size.y * cell};
	board.window = window;

	struct glide glide = glide_of(snake, board.view->progress);
	struct start focus = {glide_segment(&glide, 0).cell, glide_segment(&glide, 0).heading};
	if (snake_is_awaited(board.game, snake))
		focus = snake->return_place;
	struct rect place = board_cell(&board, focus.cell);
	struct point map = minimap_size(paint, &board), goal = rect_centre(place);
	struct point head =
		rect_centre(board_nudge(&board, place, focus.heading, glide.progress - UNIT));
	struct point way = direction_vector(board_way(&board, focus.heading));
	float short_by = from_units(UNIT - glide.progress) * (float)cell;
	/* The board's right edge comes out from under the map, so the head never goes there. */
	struct track across = {board.field.width,
			       window.width,
			       surround,
			       surround + map.x + gap,
			       way.x,
			       head.x,
			       (float)goal.x - (float)way.x * short_by};
	struct track down = {board.field.height,
			     window.height,
			     surround,
			     surround,
			     way.y,
			     head.y,
			     (float)goal.y - (float)way.y * short_by};
	struct easing easing = camera_easing(paint, &board);
	board.repeat = (struct point){track_repeat(&across, &board), track_repeat(&down, &board)};
	struct offset x =
		track_follow(&paint->camera->across, &across, board.repeat.x, lead, easing);
	struct offset y = track_follow(&paint->camera->down, &down, board.repeat.y, lead, easing);

	bool is_moving = board.view->moving || x.now != x.at_rest || y.now != y.at_rest;
	paint->camera->seen_at = is_moving ? paint->view->now : 0;
	if (is_moving)
		paint->changes_at = paint->view->now;
	board.window = (struct rect){window.x, window.y, across.sight, down.sight};
	board.map = (struct rect){rect_right(window) - gap - map.x, window.y + gap, map.x, map.y};
	*at_rest = board;
	at_rest->field = rect_moved(board.field, window.x + x.at_rest, window.y + y.at_rest);
	board.field = rect_moved(board.field, window.x + x.now, window.y + y.now);
	return board;
}
