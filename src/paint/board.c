/* The floor, its edge and its terrain, and the order of everything on it. */
#include "board.h"

#include "board_cache.h"

enum { FRAME_POINTS = 12, CELL_POINTS_MAX = 240, CHECKER_SIDE_MIN = 6, LETTER_CELL_MIN = 14 };

struct board board_fit(const struct paint *paint, struct rect room)
{
	const struct view_board *view = &paint->view->board;
	const struct rules *rules = &view->game->level.rules;
	int frame = px(paint, FRAME_POINTS);
	int cell = min_int((room.width - 2 * frame) / rules->width,
			   (room.height - 2 * frame) / rules->height);
	cell = clamp_int(cell, 1, px(paint, CELL_POINTS_MAX));
	return (struct board){
		view, view->game,
		rect_around(rect_centre(room), cell * rules->width, cell * rules->height), cell};
}

struct rect board_outline(const struct paint *paint, const struct board *board)
{
	return rect_inset(board->field, -px(paint, FRAME_POINTS), -px(paint, FRAME_POINTS));
}

static void paint_solid_edge(struct paint *paint, const struct board *board)
{
	const struct palette *palette = paint->palette;
	int frame = px(paint, FRAME_POINTS), groove = max_int(frame / 4, 1);
	scene_box(paint->scene, board_outline(paint, board), frame * 4 / 3, palette->frame);
	scene_box(paint->scene, rect_inset(board->field, -groove, -groove), groove,
		  colour_mix(palette->frame, palette->shade, 120));
}

/* A thin broken line: there is nothing to hit. */
static void paint_open_edge(struct paint *paint, const struct board *board)
{
	const struct palette *palette = paint->palette;
	int thickness = px(paint, FRAME_POINTS / 2 - 1), dash = 3 * thickness;
	colour ink = colour_mix(palette->backdrop, palette->muted, 150);
	struct rect ring = rect_inset(board->field, -thickness, -thickness);
	for (enum direction side = DIR_UP; side < DIR_NONE; side++) {
		struct rect whole = ring;
		scene_checker(paint->scene, rect_cut(&whole, side, thickness), dash, ink,
			      palette->backdrop);
	}
}

static void paint_floor(struct paint *paint, const struct board *board)
{
	const struct level *level = &board->game->level;
	if (level->rules.wrap)
		paint_open_edge(paint, board);
	else
		paint_solid_edge(paint, board);
	/* Tiny squares shimmer, so several cells share one. */
	int side = board->cell * ((CHECKER_SIDE_MIN + board->cell - 1) / board->cell);
	scene_checker(paint->scene, board->field, side, paint->palette->floor,
		      paint->palette->floor_odd);

	const struct mosaic *walls = board_cache_terrain(paint->cache, level);
	struct terrain_art art = {.theme = paint->view->theme};
	if (walls)
		scene_mosaic(paint->scene, (struct point){board->field.x, board->field.y},
			     board->cell, walls, SPRITE(draw_terrain, art));
}

static void paint_portal(struct paint *paint, const struct board *board, int cell,
			 struct portal_art art)
{
	struct rect place = board_cell(board, cell);
	colour tint = paint->palette->portals[art.letter % PORTAL_COLOURS];
	scene_sprite(paint->scene, rect_spanning(place, PORTAL_SPAN), SPRITE(draw_portal, art));
	if (board->cell >= LETTER_CELL_MIN)
		paint_label(paint, place, (char[]){(char)('A' + art.letter), '\0'},
			    (struct type){board->cell * 2 / 5,
					  art.exit_only ? tint : lighter(paint->palette, tint, 170),
					  ALIGN_CENTRE});
}

static void paint_portals(struct paint *paint, const struct board *board, bool exits_only)
{
	const struct level *level = &board->game->level;
	for (int i = 0; i < level->portal_count; i++) {
		const struct portal *portal = &level->portals[i];
		struct portal_art art = {paint->view->theme, portal->letter, exits_only};
		if (!exits_only)
			paint_portal(paint, board, portal->entry, art);
		else if (level->terrain[portal->exit] != TERRAIN_PORTAL)
			paint_portal(paint, board, portal->exit, art);
	}
}

void paint_board(struct paint *paint, const struct board *board)
{
	if (board->view->moving)
		paint->changes_at = paint->view->now;
	paint_floor(paint, board);
	paint_portals(paint, board, true);
	paint_snakes(paint, board, true);
	paint_foods(paint, board);
	paint_snakes(paint, board, false);
	paint_portals(paint, board, false);
	paint_effects(paint, board);
	if (board->view->name_tags)
		paint_name_tags(paint, board);
}
