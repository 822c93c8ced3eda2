/* What plays out over the board: meals, crashes, and the tags that say who is who. */
#include "board.h"

#include "base/text.h"

enum {
	BURST_MS = 380,
	POINTS_MS = 650,
	IMPACT_DELAY_MS = 60,
	IMPACT_MS = 220,
	TAG_TEXT = 26, /* points */
};

/* Eight directions, a little uneven, in UNITs. */
static const struct point rays[] = {{980, 280},	  {480, 760},	{-250, 990}, {-800, 440},
				    {-990, -260}, {-460, -780}, {270, -980}, {790, -450}};

/* The size of effects, which must show even where the cells are tiny. */
static int effect_size(const struct paint *paint, const struct board *board)
{
	return clamp_int(board->cell, px(paint, 28), px(paint, 80));
}

static void paint_burst(struct paint *paint, struct point centre, int size, int phase,
			colour paint_colour, bool stars)
{
	int reach = size * (UNIT * 7 / 10 + ease_out(phase) * 4 / 5) / UNIT;
	int side = size * (stars ? 5 : 3) / 10 * (UNIT - phase * phase / UNIT) / UNIT;
	for (int i = 0; i < COUNT_OF(rays); i++) {
		struct point at = {centre.x + rays[i].x * reach / UNIT,
				   centre.y + rays[i].y * reach / UNIT};
		if (stars)
			paint_icon(paint, rect_around(at, side, side), draw_star,
				   (struct icon){paint_colour, 0, 0});
		else
			scene_box(paint->scene, rect_around(at, side, side), side,
				  lighter(paint->palette, paint_colour, i % 2 * 90));
	}
}

static void paint_points(struct paint *paint, const struct board *board,
			 const struct view_meal *meal, int phase)
{
	char text[16];
	TEXT_SET(text, "+%d", meal->points);
	int size = effect_size(paint, board) * (meal->kind == ITEM_BONUS ? 7 : 6) / 10;
	int width = text_width(paint, text, size);
	struct point from = rect_centre(board_cell(board, meal->cell));
	if (!rect_contains(board->window, from))
		return;
	from.y = max_int(from.y - board->cell * 2 / 3, board->window.y + size * 3);
	struct point start = {
		clamp_int(from.x - width / 2, board->window.x, rect_right(board->window) - width),
		from.y - size * 2 * ease_out(phase) / UNIT};
	int opacity = (UNIT - phase_part(phase, UNIT / 2, UNIT)) / 4, drop = 1 + size / 12;
	colour floor = paint->palette->floor;
	scene_text(paint->scene, (struct point){start.x + drop / 2, start.y + drop}, text, size,
		   colour_fade(floor, opacity));
	scene_text(paint->scene, start, text, size,
		   colour_fade(ink_on(paint->palette, floor), opacity));
}

static void paint_meal(struct paint *paint, const struct board *board, const struct view_meal *meal)
{
	int burst = paint_phase(paint, meal->at, BURST_MS);
	int points = paint_phase(paint, meal->at, POINTS_MS);
	bool bonus = meal->kind == ITEM_BONUS;
	if (burst && burst < UNIT)
		paint_burst(paint, rect_centre(board_cell(board, meal->cell)),
			    effect_size(paint, board), burst,
			    bonus ? paint->palette->bonus : paint->palette->food, bonus);
	if (points && points < UNIT && meal->points)
		paint_points(paint, board, meal, points);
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
	int hit = level_move(&board->game->level, snake_head(snake), way);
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
		paint_icon(paint, rect_around(rect_centre(board_cell(board, hit)), side, side),
			   draw_ring,
			   (struct icon){palette->food, 0,
					 max_int(UNIT / 14, 2 * UNIT / max_int(side, 8))});
	}
	struct point contact = rect_centre(board_nudge(board, head, way, UNIT * 6 / 10));
	int side = size * grown / UNIT * 9 / 10;
	if (flung && flung < UNIT)
		paint_burst(paint, contact, size * 5 / 4, flung, palette->bonus, true);
	paint_icon(paint, rect_around(contact, side, side), draw_impact,
		   (struct icon){palette->light, palette->food, 0});
}

void paint_effects(struct paint *paint, const struct board *board)
{
	const struct view_board *view = board->view;
	for (int i = 0; i < VIEW_MEALS_MAX && !view->racing; i++)
		if (view->meals[i].at)
			paint_meal(paint, board, &view->meals[i]);
	for (int i = 0; i < board->game->snake_count; i++)
		if (board->game->snakes[i].crash && !snake_ghostliness(paint, board, i))
			paint_crash(paint, board, i);
}

static bool hides_something(const struct board *board, struct rect place)
{
	const struct game *game = board->game;
	bool hides = !rect_covers(board->window, place);
	for (int i = 0; i < game->item_count; i++)
		hides |= rect_overlaps(place, board_cell(board, game->items[i].cell));
	for (int i = 0; i < game->level.portal_count; i++)
		hides |= rect_overlaps(place, board_cell(board, game->level.portals[i].entry));
	for (int i = 0; i < game->snake_count; i++)
		hides |= rect_overlaps(place, board_head(board, &game->snakes[i]));
	return hides;
}

/* Over the head, or under it if that is better or is where the snake has come from. */
struct rect name_tag_place(const struct paint *paint, const struct board *board, int index)
{
	const struct snake *snake = &board->game->snakes[index];
	int size = px(paint, TAG_TEXT), reach = board->cell / 2 + size * 7 / 4;
	int width = text_width(paint, paint->view->seats[index].name, size) + size * 3 / 2;
	struct rect tag = rect_around(rect_centre(board_head(board, snake)), width, 2 * size);
	tag.x = clamp_int(tag.x, board->window.x, rect_right(board->window) - width);
	reach *= board_way(board, snake_heading(snake)) == DIR_UP ? 1 : -1;
	struct rect first = rect_moved(tag, 0, reach), second = rect_moved(tag, 0, -reach);
	bool is_bad = hides_something(board, first) || first.y < board->field.y;
	tag = is_bad && !hides_something(board, second) ? second : first;
	tag.y = clamp_int(tag.y, board->window.y, rect_bottom(board->window) - tag.height);
	return tag;
}

static void paint_name_tag(struct paint *paint, const struct board *board, int index)
{
	const char *name = paint->view->seats[index].name;
	colour tint = paint_skin(paint, index)->body;
	struct rect tag = name_tag_place(paint, board, index);
	struct point head = rect_centre(board_head(board, &board->game->snakes[index]));
	if (!rect_contains(board->window, head))
		return;
	int size = px(paint, TAG_TEXT), height = tag.height;
	bool is_over = tag.y < head.y;
	paint_icon(
		paint,
		rect_around((struct point){head.x, is_over ? rect_bottom(tag) : tag.y}, size, size),
		draw_arrow, (struct icon){tint, 0, is_over ? DIR_DOWN : DIR_UP});
	scene_box(paint->scene, tag, height / 3, tint);
	paint_label(paint, tag, name,
		    (struct type){size, ink_on(paint->palette, tint), ALIGN_CENTRE});
}

void paint_name_tags(struct paint *paint, const struct board *board)
{
	for (int i = 0; i < min_int(paint->view->seat_count, board->game->snake_count); i++)
		if (!board->game->snakes[i].crash)
			paint_name_tag(paint, board, i);
}
