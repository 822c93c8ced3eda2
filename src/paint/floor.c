/* The floor, its edge and its terrain. */
#include "board_cache.h"

enum { CHECKER_SIDE_MIN = 6 }; /* pixels */

static void paint_solid_edge(struct paint *paint, const struct board *board)
{
	const struct palette *palette = paint->palette;
	int groove = max_int(board->frame / 4, board->frame > 2);
	scene_box(paint->scene, board_outline(board), board->frame * 4 / 3, palette->frame);
	scene_box(paint->scene, rect_inset(board->field, -groove, -groove), groove,
		  colour_mix(palette->frame, palette->shade, 120));
}

/* A thin broken line: there is nothing to hit. */
static void paint_open_edge(struct paint *paint, const struct board *board, struct rect field)
{
	const struct palette *palette = paint->palette;
	int thickness = min_int(px(paint, FRAME_POINTS / 2 - 1), board->frame);
	colour ink = colour_mix(palette->backdrop, palette->muted, 150);
	for (enum direction side = DIR_UP; side < DIR_NONE; side++) {
		struct rect ring = rect_inset(field, -thickness, -thickness);
		if (!board_repeats_towards(board, side))
			scene_checker(paint->scene, rect_cut(&ring, side, thickness), 3 * thickness,
				      ink, palette->backdrop);
	}
}

/* A floor that is dark already would not show where the light falls. */
static colour lamplit(const struct paint *paint, const struct board *board, colour floor)
{
	const struct palette *palette = paint->palette;
	bool is_lit = game_is_dark(board->game) && is_floor_dark(palette);
	return is_lit ? colour_mix(floor, palette->muted, 26) : floor;
}

static void paint_chequered_floor(struct paint *paint, const struct board *board)
{
	if (board->game->level.rules.wrap)
		paint_open_edge(paint, board, board->field);
	else
		paint_solid_edge(paint, board);
	/* Tiny squares shimmer, so several cells share one. */
	int side = board->cell * divide_up(CHECKER_SIDE_MIN, board->cell);
	scene_checker(paint->scene, board->field, side,
		      lamplit(paint, board, paint->palette->floor),
		      lamplit(paint, board, paint->palette->floor_odd));
	paint_ghost(paint, board);
	struct terrain_art art = {.theme = paint->theme};
	paint_board_mosaic(paint, board, board_cache_terrain(paint->cache)->cells,
			   SPRITE(draw_terrain, art));
}

/* The ground is under the ghost, which must hide nothing that has come up in its way. */
static void paint_terrain_over_ghost(struct paint *paint, const struct board *board)
{
	const struct mosaic *terrain = board_cache_terrain(paint->cache)->cells;
	struct glide glide = glide_of(&board->view->ghost->snakes[0], UNIT);
	for (int i = 0; i <= glide.length; i++) {
		int cell = glide_segment(&glide, i).cell;
		struct point at = board_point(board, cell);
		struct terrain_art art = {mosaic_get(terrain, at.y * board->size.x + at.x),
					  paint->theme};
		if (art.code && art.code < CODE_TUFT)
			scene_sprite(paint->scene, board_cell(board, cell),
				     SPRITE(draw_terrain, art));
	}
}

/* Some themes' backdrop is their floor, which a chequer tells apart and a plain floor would not. */
static colour outside_of(const struct palette *palette)
{
	return palette->backdrop == palette->floor ? colour_mix(palette->floor, palette->frame, 56)
						   : palette->backdrop;
}

/* Squares that scroll would change every pixel in every frame. So this floor is plain, tufts show
 * that it moves, and what lies beyond its edges is laid over it. */
static void paint_scrolling_floor(struct paint *paint, const struct board *board)
{
	const struct palette *palette = paint->palette;
	const struct ground ground = {lamplit(paint, board, palette->floor),
				      board_cache_terrain(paint->cache)->cells,
				      {board->field.x, board->field.y},
				      board->cell,
				      board->repeat.x,
				      board->repeat.y};
	struct terrain_art art = {.theme = paint->theme};
	scene_ground(paint->scene, &ground, SPRITE(draw_terrain, art));

	struct rect outside[DIR_NONE], copies[COPIES_MAX];
	bool wraps = board->game->level.rules.wrap;
	for (int i = 0, count = rect_beyond(board->window, board_floor(board), outside); i < count;
	     i++)
		scene_box(paint->scene, outside[i], 0, outside_of(palette));
	for (enum direction side = DIR_UP; side < DIR_NONE && !wraps; side++) {
		struct rect outline = board_outline(board);
		scene_box(paint->scene, rect_cut(&outline, side, board->frame), board->frame,
			  palette->frame);
	}
	for (int i = 0, count = wraps ? board_copies(board, copies) : 0; i < count; i++)
		paint_open_edge(paint, board, copies[i]);
	paint_ghost(paint, board);
	if (board->view->ghost)
		paint_terrain_over_ghost(paint, board);
}

void paint_floor(struct paint *paint, const struct board *board)
{
	(board_is_followed(board) ? paint_scrolling_floor : paint_chequered_floor)(paint, board);
}
