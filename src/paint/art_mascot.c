/* Whole snakes along free curves: the logo's and the one on a player's card. */
#include "skin.h"

#include "base/util.h"

#include <assert.h>
#include <math.h>

enum { STEPS_A_CELL = 6, SPINE_MAX = 14 * STEPS_A_CELL };

/* The point that lies `along` cells from the tail's tip. */
typedef struct vec curve(float along);

/* One point for each step along the curve, the last at its end. Returns how many there are. */
static int spine_along(struct spine_point spine[SPINE_MAX], curve *path, float length)
{
	int last = min_int((int)(length * STEPS_A_CELL) + 1, SPINE_MAX - 1);
	assert(last >= 2);
	for (int i = 0; i <= last; i++) {
		float along = i < last ? (float)i / STEPS_A_CELL : length;
		spine[i] = (struct spine_point){path(along),
						.radius = taper_radius(along / (length * 0.36F))};
	}
	for (int i = 0; i <= last; i++) {
		struct vec before = spine[clamp_int(i - 1, 0, last - 2)].at;
		struct vec ahead = vec_step(spine[min_int(i + 1, last)].at, before, -1);
		spine[i].forward = vec_step(vec(0, 0), ahead,
					    1 / sqrtf(ahead.x * ahead.x + ahead.y * ahead.y));
	}
	return last + 1;
}

static void draw_along(const struct canvas *canvas, curve *path, float length, float head_size,
		       const struct head *head)
{
	struct spine_point spine[SPINE_MAX];
	int count = spine_along(spine, path, length), stride = STEPS_A_CELL / 2;
	struct snake_colours colours = snake_colours_of(head->look);
	skin_body(canvas, spine, count, &colours);
	for (int i = stride; i < count - 1; i += stride)
		if (canvas_shows(canvas, spine[i].at, BODY_RADIUS))
			skin_trace_mark(canvas, spine[i], head->look.player, i / stride);
	canvas_fill(canvas, colours.skin.mark);

	struct canvas neck = canvas_placed(canvas, spine[count - 1].at, vec(head_size, 0));
	if (canvas_shows(&neck, vec(0, 0), HEAD_SPAN / 20.0F))
		skin_head(&neck, head, spine[count - 1].forward);
}

#define SWATCH_LENGTH 5.0F

static struct vec wave(float along)
{
	return vec(along - 2.8F, -0.27F * cosf((along - SWATCH_LENGTH) * 2.1F) + 0.05F);
}

void draw_swatch(const struct canvas *canvas, const void *recipe)
{
	const struct mascot *mascot = recipe;
	struct canvas cells = canvas_in_cells(canvas, SWATCH_WIDTH);
	struct head head = {mascot->look, .gaze = DIR_NONE,
			    .mood = mascot->look.ghost ? MOOD_DAZED : MOOD_ALERT};
	draw_along(&cells, wave, SWATCH_LENGTH, 1.1F, &head);
}

#define S_RADIUS 0.82F
#define S_LEAN 0.16F
#define S_TAIL 6.2F
#define S_BOWL (S_RADIUS * TURN / 2)
#define S_LENGTH (S_TAIL + 2 * S_BOWL + 2 * S_LEAN + 1.55F)

static struct vec letter_s(float along)
{
	along -= S_TAIL;
	if (along < 0)
		return vec(S_LEAN + along, 2 * S_RADIUS + 0.1F * (1 - cosf(along * 1.9F)));
	if (along < S_BOWL)
		return vec_step(vec(S_LEAN, S_RADIUS), vec_polar(1, TURN / 4 - along / S_RADIUS),
				S_RADIUS);
	along -= S_BOWL + 2 * S_LEAN;
	if (along < 0)
		return vec(-S_LEAN - along, 0);
	if (along < S_BOWL)
		return vec_step(vec(-S_LEAN, -S_RADIUS), vec_polar(1, TURN / 4 + along / S_RADIUS),
				S_RADIUS);
	return vec(along - S_BOWL - S_LEAN, -2 * S_RADIUS);
}

void draw_logo_snake(const struct canvas *canvas, const void *recipe)
{
	const struct mascot *mascot = recipe;
	struct canvas cells = canvas_in_cells(canvas, LOGO_SNAKE_WIDTH);
	cells = canvas_placed(&cells, vec((LOGO_SNAKE_MIDDLE - LOGO_SNAKE_WIDTH / 2.0F) / 10, 0),
			      vec(1, 0));
	struct head head = {mascot->look, .gaze = DIR_NONE};
	if (mascot->shown == UNIT) {
		struct canvas mouth =
			canvas_placed(&cells, letter_s(S_LENGTH + 0.8F), vec(1.2F, 0));
		draw_tongue(&mouth, &(struct tongue){mascot->look.theme, DIR_RIGHT});
	}
	draw_along(&cells, letter_s, S_LENGTH * from_units(mascot->shown), 1.3F, &head);
}
