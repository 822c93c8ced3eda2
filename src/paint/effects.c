/* What plays out over the board: meals, crashes, and what the pickups and twists do. */
#include "board_cache.h"

#include "base/text.h"

#include <assert.h>

enum {
	BURST_MS = 320,
	POINTS_MS = 650,
	IMPACT_DELAY_MS = 60,
	IMPACT_MS = 220,
	RISE_MS = 420,
};

/* Eight directions, a little uneven, in UNITs. */
static const struct point rays[] = {{980, 280},	  {480, 760},	{-250, 990}, {-800, 440},
				    {-990, -260}, {-460, -780}, {270, -980}, {790, -450}};

/* The size of effects, which must show even where the cells are tiny. */
static int effect_size(const struct paint *paint, const struct board *board)
{
	return clamp_int(board->cell, px(paint, 28), px(paint, 80));
}

enum burst { BURST_STARS, BURST_CRUMBS, BURST_FEW_CRUMBS };

static void paint_burst(struct paint *paint, struct point centre, int size, int phase,
			colour paint_colour, enum burst kind)
{
	bool stars = kind == BURST_STARS;
	int reach = size * (UNIT * 7 / 10 + ease_out(phase) * 4 / 5) / UNIT;
	int side = size * (stars ? 5 : 3) / 10 * (UNIT - phase * phase / UNIT) / UNIT;
	for (int i = 0; i < COUNT_OF(rays); i += kind == BURST_FEW_CRUMBS ? 2 : 1) {
		struct point at = {centre.x + rays[i].x * reach / UNIT,
				   centre.y + rays[i].y * reach / UNIT};
		if (stars)
			paint_shape(paint, rect_around(at, side, side), trace_gold_star, 0,
				    paint_colour);
		else
			scene_box(paint->scene, rect_around(at, side, side), side,
				  lighter(paint->palette, paint_colour, i / 2 % 2 * 90));
	}
}

/* Where something of that size is as it floats up from a cell, kept inside the window. */
static struct point floating(const struct board *board, int cell, int width, int size, int phase)
{
	struct point from = rect_centre(board_cell(board, cell));
	from.y = max_int(from.y - board->cell * 2 / 3, board->window.y + size * 3);
	return (struct point){
		clamp_int(from.x - width / 2, board->window.x, rect_right(board->window) - width),
		from.y - size * 2 * ease_out(phase_part(phase, 0, UNIT / 3)) / UNIT};
}

static void paint_shadowed(struct paint *paint, struct point start, const char *text, int size,
			   colour ink)
{
	int drop = 1 + size / 12;
	scene_text(paint->scene, (struct point){start.x + drop / 2, start.y + drop}, text, size,
		   colour_fade(paint->palette->floor, (int)(ink >> 24) + 1));
	scene_text(paint->scene, start, text, size, ink);
}

static void paint_points(struct paint *paint, const struct board *board,
			 const struct view_meal *meal, int cell, int phase)
{
	char points[16], times[16] = "";
	TEXT_SET(points, "+%d", meal->points / max_int(meal->multiplier, 1));
	if (meal->multiplier > 1)
		TEXT_SET(times, " ×%d", meal->multiplier);
	int size = effect_size(paint, board) * (meal->item.kind == ITEM_FOOD ? 6 : 7) / 10;
	int width = text_width(paint, points, size), small = size * (3 + meal->multiplier) / 8;
	/* It rests between rising and fading, when it is best read and costs nothing. */
	int opacity = (UNIT - phase_part(phase, UNIT * 5 / 6, UNIT)) / 4;
	struct point start =
		floating(board, cell, width + text_width(paint, times, small), size, phase);
	paint_shadowed(paint, start, points, size,
		       colour_fade(ink_on(paint->palette, paint->palette->floor), opacity));
	start.x += width;
	paint_shadowed(paint, start, times, small, colour_fade(paint->palette->bonus, opacity));
}

/* A pickup floats up to say what it was: small, lest it be taken for one that can be eaten. */
static void paint_token(struct paint *paint, const struct board *board, enum item_kind kind,
			int cell, int phase)
{
	int size = effect_size(paint, board) * 3 / 4;
	struct point at = floating(board, cell, size, size / 2, phase);
	int side = size * (phase < UNIT * 5 / 8 ? 4 : phase < UNIT * 7 / 8 ? 3 : 2) / 4;
	paint_food(paint, rect_around((struct point){at.x + size / 2, at.y}, side, side), kind, 0);
}

/* Along a trail each meal takes the place of the last, or together they would hide the head. */
static bool is_overtaken(const struct paint *paint, const struct view_meal meals[],
			 const struct view_meal *meal)
{
	for (const struct view_meal *newer = meals; newer < meal; newer++)
		if (meal->points && newer->points && newer->snake == meal->snake &&
		    newer->at <= paint->view->now && newer->at - meal->at < BURST_MS * MILLISECOND)
			return true;
	return false;
}

/* Three or four snakes eat so often that full bursts would hide their heads. */
static enum burst burst_of(const struct board *board, const struct item *item)
{
	if (item->kind != ITEM_FOOD)
		return BURST_STARS;
	return board->game->snake_count > 2 ? BURST_FEW_CRUMBS : BURST_CRUMBS;
}

/* A meal that warps is eaten at both ends, and counted where the head comes out. A single point
 * goes without saying. */
static void paint_meal(struct paint *paint, const struct board *board, const struct view_meal *meal)
{
	int burst = paint_phase(paint, meal->at, BURST_MS);
	int phase = paint_phase(paint, meal->at, POINTS_MS);
	if (!phase || phase == UNIT || is_overtaken(paint, board->view->meals, meal))
		return;
	const struct item *item = &meal->item;
	const int cells[] = {item->cell, item->twin};
	int count = item->twin == CELL_NONE ? 1 : 2, cell = cells[count - 1];
	for (int i = 0; i < count && burst && burst < UNIT; i++)
		paint_burst(paint, rect_centre(board_cell(board, cells[i])),
			    effect_size(paint, board), burst,
			    item_colour(paint->palette, item->kind), burst_of(board, item));
	if (!rect_contains(board->window, rect_centre(board_cell(board, cell))))
		return;
	if (meal->points > 1)
		paint_points(paint, board, meal, cell, phase);
	else if (item->kind > ITEM_BONUS && item->kind != ITEM_SCISSORS) /* shown at the cut */
		paint_token(paint, board, item->kind, cell, phase);
}

/* One effect, part of the way through. */
struct playing {
	const struct board *board;
	int cell, snake, phase;
	struct point centre;
	int size;
};

/* A ring of dots, from `from` tenths of the effect's size to `to`. */
static void paint_ripple(struct paint *paint, const struct playing *playing, int from, int to,
			 colour ink)
{
	int reach =
		playing->size * (from * UNIT + (to - from) * ease_out(playing->phase)) / 10 / UNIT;
	int side = playing->size / 4 * (UNIT - playing->phase * playing->phase / UNIT) / UNIT;
	for (int i = 0; i < BEARINGS; i++) {
		struct point way = bearing_vector(i);
		struct point at = {playing->centre.x + way.x * reach / UNIT,
				   playing->centre.y + way.y * reach / UNIT};
		scene_box(paint->scene, rect_around(at, side, side), side, ink);
	}
}

static void paint_scrap(struct paint *paint, const struct playing *playing)
{
	int side = playing->board->cell / 2 * (UNIT - playing->phase) / UNIT;
	int reach = playing->board->cell * ease_out(playing->phase) / UNIT / 3;
	struct point ray = rays[playing->cell * 3 % COUNT_OF(rays)];
	struct point at = {playing->centre.x + ray.x * reach / UNIT,
			   playing->centre.y + ray.y * reach / UNIT};
	scene_box(paint->scene, rect_around(at, side, side), side,
		  paint_skin(paint, playing->snake)->body);
}

static void paint_snip(struct paint *paint, const struct playing *playing)
{
	paint_token(paint, playing->board, ITEM_SCISSORS, playing->cell, playing->phase);
}

/* The bubble flies apart, and the shield that it was flies up in two halves. */
static void paint_shatter(struct paint *paint, const struct playing *playing)
{
	paint_ripple(paint, playing, 8, 20, item_colour(paint->palette, ITEM_SHIELD));
	int size = playing->size, apart = size * ease_out(playing->phase) / UNIT / 2;
	int fall = -size * (UNIT / 2 + ease_there_and_back(playing->phase * 3 / 4) * 3 / 2) / UNIT;
	for (int side = -1; side <= 1 && playing->phase < UNIT * 7 / 8; side += 2) {
		struct point at = {playing->centre.x + side * apart, playing->centre.y + fall};
		struct rect half = {at.x - (side < 0) * size, at.y - size, size, 2 * size};
		struct rect clip = scene_clip(paint->scene, half);
		paint_food(paint, rect_around(at, size, size), ITEM_SHIELD, 0);
		scene_unclip(paint->scene, clip);
	}
}

static void paint_bump(struct paint *paint, const struct playing *playing)
{
	paint_ripple(paint, playing, 6, 11, ink_on(paint->palette, paint->palette->floor));
}

static void paint_arrival(struct paint *paint, const struct playing *playing)
{
	paint_ripple(paint, playing, 8, 22, paint_skin(paint, playing->snake)->body);
}

/* It closes in, to lead the eye to the new head. */
static void paint_swap(struct paint *paint, const struct playing *playing)
{
	paint_ripple(paint, playing, 22, 8, item_colour(paint->palette, ITEM_REVERSE));
	paint_token(paint, playing->board, ITEM_REVERSE, playing->cell, playing->phase);
}

static void paint_dust(struct paint *paint, const struct playing *playing)
{
	paint_burst(paint, playing->centre, playing->size * 3 / 4, playing->phase,
		    paint->palette->stone, BURST_CRUMBS);
}

static void paint_effect(struct paint *paint, const struct board *board,
			 const struct view_effect *effect)
{
	static const struct {
		int milliseconds;
		void (*paint)(struct paint *paint, const struct playing *playing);
	} kinds[EFFECT_KINDS] = {
		[EFFECT_SCRAP] = {450, paint_scrap},	 [EFFECT_SNIP] = {650, paint_snip},
		[EFFECT_SHATTER] = {600, paint_shatter}, [EFFECT_BUMP] = {260, paint_bump},
		[EFFECT_RETURN] = {480, paint_arrival},	 [EFFECT_SWAP] = {480, paint_swap},
		[EFFECT_STONE] = {RISE_MS, paint_dust},
	};
	int phase = paint_phase(paint, effect->at, kinds[effect->kind].milliseconds);
	if (!phase || phase == UNIT)
		return;
	struct playing playing = {board,
				  effect->cell,
				  effect->snake,
				  phase,
				  rect_centre(board_cell(board, effect->cell)),
				  effect_size(paint, board)};
	assert(kinds[effect->kind].paint);
	if (rect_contains(board->window, playing.centre))
		kinds[effect->kind].paint(paint, &playing);
}

int stone_rise(struct paint *paint, const struct board *board, const struct view_effect *effect)
{
	if (effect->kind != EFFECT_STONE || board->view->racing)
		return UNIT;
	return paint_phase(paint, effect->at, RISE_MS);
}

/* Each comes up through the bottom of its cell, shaking. */
void paint_rising_stones(struct paint *paint, const struct board *board)
{
	for (const struct view_effect *effect = board->view->effects;
	     effect < board->view->effects + VIEW_EFFECTS_MAX && effect->kind; effect++) {
		int rise = stone_rise(paint, board, effect);
		if (rise == UNIT)
			continue;
		struct rect place = board_cell(board, effect->cell);
		struct terrain_art art = {stone_code(effect->cell), .theme = paint->theme};
		int shake = (rise * 8 / UNIT % 2 * 2 - 1) * board->cell * (UNIT - rise) / UNIT / 12;
		struct rect clip = scene_clip(paint->scene, rect_inset(place, -board->cell, 0));
		scene_sprite(paint->scene,
			     rect_moved(place, shake, board->cell * (UNIT - ease_out(rise)) / UNIT),
			     SPRITE(draw_terrain, art));
		scene_unclip(paint->scene, clip);
	}
}

/* A ring around what was hit, or the stretch of edge, and a star where they met. */
static void paint_crash(struct paint *paint, const struct board *board, int index)
{
	const struct palette *palette = paint->palette;
	const struct snake *snake = &board->game->snakes[index];
	nanos start = board->view->crashed_at[index] + IMPACT_DELAY_MS * MILLISECOND;
	int grown = ease_pop(paint_phase(paint, start, IMPACT_MS));
	int flung = paint_phase(paint, start, 2 * IMPACT_MS), size = effect_size(paint, board);
	enum direction way = snake->crash_heading;
	struct rect head = board_cell(board, snake_head(snake));
	bool is_buried = cell_set_has(&board->game->raised, snake_head(snake));
	int hit = is_buried ? snake_head(snake) : game_move(board->game, snake_head(snake), way);
	if (hit == CELL_NONE) {
		struct rect reach =
			rect_spanning(head, 10 + 40 * size / board->cell * grown / UNIT);
		struct rect outline = board_outline(board);
		struct rect edge = rect_cut(&outline, board_way(board, way), board->frame);
		if (grown)
			scene_box(paint->scene, rect_intersection(edge, reach), size,
				  palette->food);
	} else {
		int side = max_int(size, board->cell) * 29 / 20 * grown / UNIT;
		paint_shape(paint, rect_around(rect_centre(board_cell(board, hit)), side, side),
			    trace_ring, max_int(UNIT / 14, 2 * UNIT / max_int(side, 8)),
			    palette->food);
	}
	struct point contact = rect_centre(board_nudge(board, head, way, UNIT * 6 / 10));
	int side = size * grown / UNIT * 9 / 10;
	if (flung && flung < UNIT)
		paint_burst(paint, contact, size * 5 / 4, flung,
			    item_colour(palette,
					snake->crash == CRASH_POISON ? ITEM_POISON : ITEM_BONUS),
			    BURST_STARS);
	paint_icon(paint, rect_around(contact, side, side), draw_impact,
		   (struct icon){palette->light, palette->food, 0});
}

void paint_effects(struct paint *paint, const struct board *board)
{
	const struct view_board *view = board->view;
	for (int i = 0; i < VIEW_MEALS_MAX && !view->racing; i++)
		if (view->meals[i].at)
			paint_meal(paint, board, &view->meals[i]);
	for (int i = 0; i < VIEW_EFFECTS_MAX && view->effects[i].kind && !view->racing; i++)
		paint_effect(paint, board, &view->effects[i]);
	for (int i = 0; i < board->game->snake_count; i++) {
		const struct snake *snake = &board->game->snakes[i];
		if (snake->crash && !snake_ghostliness(paint, board, i))
			paint_crash(paint, board, i);
		if (snake_is_awaited(board->game, snake) && !view->racing)
			paint_return_mark(paint, board, i);
	}
}
