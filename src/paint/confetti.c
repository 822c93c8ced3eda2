/* A win: thrown up from the two bottom corners, until it falls out of the picture. */
#include "parts.h"

enum { CONFETTI = 96, FLIGHT_MS = 1900, SPREAD_MS = 800, TURNS = 6, SIDE_POINTS = 40 };

static void paint_confetto(struct paint *paint, int index)
{
	const struct palette *palette = paint->palette;
	const colour colours[] = {palette->food, palette->text, palette->portals[0],
				  palette->portals[2]};
	struct rng rng = {(uint64_t)index};
	nanos start = paint->view->board.won_at + rng_below(&rng, SPREAD_MS) * MILLISECOND;
	int phase = paint_phase(paint, start, FLIGHT_MS), side = px(paint, SIDE_POINTS);
	if (!phase || phase == UNIT)
		return;
	struct rect area = paint->area;
	int across = area.width * (60 + rng_below(&rng, 700)) / UNIT * ease_out(phase) / UNIT;
	int height = area.height * (450 + rng_below(&rng, 600)) / UNIT;
	/* It falls more slowly than it rises. */
	int up = height * ease_there_and_back((ease_out(phase) + 2 * phase) / 3) / UNIT;
	struct point at = {index % 2 ? area.x + across : rect_right(area) - across,
			   rect_bottom(area) + side / 2 - up};
	int kind = rng_below(&rng, COUNT_OF(colours) + 1);
	int turn = (phase / 32 + index) % TURNS * UNIT / (2 * TURNS);
	if (kind == COUNT_OF(colours))
		paint_shape(paint, rect_around(at, side, side), trace_gold_star, 0, palette->bonus);
	else
		paint_icon(paint, rect_around(at, side, side), draw_confetto,
			   (struct icon){colours[kind], 0, turn});
}

void paint_confetti(struct paint *paint)
{
	struct rect clip = scene_clip(paint->scene, paint->area);
	for (int i = 0; i < CONFETTI; i++)
		paint_confetto(paint, i);
	scene_unclip(paint->scene, clip);
}
