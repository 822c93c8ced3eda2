/* Where things are on the board, and the order in which they are drawn. */
#include "board.h"

#include "board_cache.h"
#include "dark.h"

enum { CELL_POINTS_MAX = 240, LETTER_CELL_MIN = 14 };

struct board board_of(const struct paint *paint)
{
	const struct view *view = paint->view;
	const struct rules *rules = &view->board.game->level.rules;
	struct point picture = {paint->screen.width, paint->screen.height};
	bool turned = view->form == FORM_STAGE && view_turns_board(picture, rules);
	return (struct board){&view->board, view->board.game, turned,
			      turned ? (struct point){rules->height, rules->width}
				     : (struct point){rules->width, rules->height},
			      .window = paint->area};
}

struct board board_fit(const struct paint *paint, struct rect room, int frame)
{
	struct board board = board_of(paint);
	int cell = min_int((room.width - 2 * frame) / board.size.x,
			   (room.height - 2 * frame) / board.size.y);
	board.cell = clamp_int(cell, 1, px(paint, CELL_POINTS_MAX));
	board.frame = frame;
	board.field = rect_around(rect_centre(room), board.cell * board.size.x,
				  board.cell * board.size.y);
	return board;
}

/* The first of start, start + repeat, start - repeat and so on that is not before `least`. */
static int repeated_from(int start, int repeat, int least)
{
	return repeat ? least + wrap_int(start - least, repeat) : start;
}

struct rect board_cell(const struct board *board, int cell)
{
	struct point at = board_point(board, cell), middle = rect_centre(board->window);
	int side = board->cell;
	return (struct rect){repeated_from(board->field.x + at.x * side, board->repeat.x,
					   middle.x - (board->repeat.x + side) / 2),
			     repeated_from(board->field.y + at.y * side, board->repeat.y,
					   middle.y - (board->repeat.y + side) / 2),
			     side, side};
}

struct rect board_floor(const struct board *board)
{
	return rect_intersection(board->window,
				 rect_inset(board->field, -board->repeat.x, -board->repeat.y));
}

int board_copies(const struct board *board, struct rect copies[COPIES_MAX])
{
	struct rect first = board->field, window = board->window;
	struct point repeat = board->repeat;
	first.x = repeated_from(first.x, repeat.x, window.x - repeat.x + 1);
	first.y = repeated_from(first.y, repeat.y, window.y - repeat.y + 1);
	int count = 0;
	for (int y = 0; y <= (repeat.y > 0); y++)
		for (int x = 0; x <= (repeat.x > 0); x++)
			copies[count++] = rect_moved(first, x * repeat.x, y * repeat.y);
	return count;
}

void paint_board_mosaic(struct paint *paint, const struct board *board, const struct mosaic *mosaic,
			struct sprite sprite)
{
	struct rect copies[COPIES_MAX];
	sprite.scrolls = board_is_followed(board);
	for (int i = 0, count = board_copies(board, copies); i < count; i++)
		scene_mosaic(paint->scene, (struct point){copies[i].x, copies[i].y}, board->cell,
			     mosaic, sprite);
}

static void paint_portal(struct paint *paint, const struct board *board, int cell,
			 struct portal_art art)
{
	struct rect place = board_cell(board, cell);
	colour tint = paint->palette->portals[art.letter % PORTAL_COLOURS];
	colour ink = colour_mix(tint, ink_on(paint->palette, paint->palette->floor), 150);
	scene_sprite(paint->scene, rect_spanning(place, PORTAL_SPAN), SPRITE(draw_portal, art));
	if (board->cell >= LETTER_CELL_MIN)
		paint_label(paint, place, (char[]){(char)('A' + art.letter), '\0'},
			    (struct type){board->cell * 2 / 5, ink, ALIGN_CENTRE});
}

static void paint_portals(struct paint *paint, const struct board *board, bool exits_only)
{
	const struct level *level = &board->game->level;
	for (int i = 0; i < level->portal_count; i++) {
		const struct portal *portal = &level->portals[i];
		struct portal_art art = {paint->theme, portal->letter, exits_only};
		if (!portal_is_open(board->game, portal))
			continue;
		if (!exits_only)
			paint_portal(paint, board, portal->entry, art);
		else if (level->terrain[portal->exit] != TERRAIN_PORTAL)
			paint_portal(paint, board, portal->exit, art);
	}
}

/* Under a camera the dark stays put like the floor, or every pixel would change in every frame. */
static struct rect dark_area(const struct board *board)
{
	return board_is_followed(board) ? board->window : board->field;
}

static struct point locate_in_dark(const void *context, int cell)
{
	const struct board *board = context;
	struct rect place = board_cell(board, cell), area = dark_area(board);
	return (struct point){(place.x - area.x) * QUARTERS / board->cell,
			      (place.y - area.y) * QUARTERS / board->cell};
}

static void paint_darkness(struct paint *paint, const struct board *board)
{
	struct rect area = dark_area(board);
	struct dark_grid grid = {
		{divide_up(area.width, board->cell), divide_up(area.height, board->cell)},
		board->game->level.rules.wrap && !board_is_followed(board),
		board->turned,
		locate_in_dark,
		board};
	grid.size.y = min_int(grid.size.y, BOARD_CELLS_MAX / max_int(grid.size.x, 1));
	if (!rect_is_empty(area))
		scene_veil(paint->scene, (struct point){area.x, area.y}, board->cell,
			   board_cache_darkness(paint->cache, board, &grid), paint->palette->shade);
}

void paint_board(struct paint *paint, const struct board *board)
{
	if (board->view->moving)
		paint->changes_at = paint->view->now;
	struct rect clip = scene_clip(paint->scene, board->window);
	int theme = paint->theme;
	paint_use_palette(paint, palette_of(paint->view->theme, board->game->level.scenery));
	board_cache_update(paint, board);
	paint_floor(paint, board);
	paint_portals(paint, board, true);
	paint_rising_stones(paint, board);
	paint_snakes(paint, board, true);
	bool is_dark = game_is_dark(board->game);
	if (!is_dark)
		paint_foods(paint, board);
	paint_other_items(paint, board);
	paint_snakes(paint, board, false);
	paint_portals(paint, board, false);
	if (is_dark) {
		paint_darkness(paint, board);
		paint_foods(paint, board); /* each is a lamp, so no part of it is dimmed */
	}
	paint_effects(paint, board);
	if (board->view->name_tags)
		paint_name_tags(paint, board);
	paint_use_palette(paint, theme);
	scene_unclip(paint->scene, clip);
}
