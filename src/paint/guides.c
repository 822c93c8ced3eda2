/* What shows the way when a camera hides most of the board: a map, and pointers to food. */
#include "board_cache.h"
#include "camera.h"
#include "dark.h"

#include <math.h>
#include <stdlib.h>

/* In points. */
enum { MAP_WIDTH = 216, MAP_HEIGHT = 168, MAP_RIM = 4, DOT = 10, POINTER = 76 };
enum { POINTED_TO = 3, POINTER_ANGLES = 32 };

static int block_side(const struct paint *paint, const struct board *board)
{
	return max_int(min_int(px(paint, MAP_WIDTH) * BLOCK_SIDE / board->size.x,
			       px(paint, MAP_HEIGHT) * BLOCK_SIDE / board->size.y),
		       1);
}

struct point minimap_size(const struct paint *paint, const struct board *board)
{
	int side = block_side(paint, board), rims = 2 * px(paint, MAP_RIM);
	return (struct point){divide_up(board->size.x * side, BLOCK_SIDE) + rims,
			      divide_up(board->size.y * side, BLOCK_SIDE) + rims};
}

static struct rect minimap_field(const struct paint *paint, const struct board *board)
{
	return rect_inset(board->map, px(paint, MAP_RIM), px(paint, MAP_RIM));
}

static void paint_minimap_layer(struct paint *paint, const struct board *board,
				const struct layer *layer, colour ink)
{
	struct rect field = minimap_field(paint, board);
	struct block_art art = {.paint = ink};
	scene_mosaic(paint->scene, (struct point){field.x, field.y}, block_side(paint, board),
		     layer->blocks, SPRITE(draw_block, art));
}

static void paint_minimap_dot(struct paint *paint, const struct board *board, int cell, int side,
			      colour ink)
{
	struct rect field = minimap_field(paint, board);
	struct point at = board_point(board, cell);
	int block = block_side(paint, board);
	struct point centre = {field.x + (2 * at.x + 1) * block / (2 * BLOCK_SIDE),
			       field.y + (2 * at.y + 1) * block / (2 * BLOCK_SIDE)};
	side = max_int(side, block / BLOCK_SIDE);
	scene_box(paint->scene, rect_around(centre, side, side), side / 2, ink);
}

/* The part that the window shows, which on a repeating board runs over the map's edges. */
static void paint_minimap_window(struct paint *paint, const struct board *board)
{
	struct rect field = minimap_field(paint, board), window = board->window;
	int block = block_side(paint, board), scale = BLOCK_SIDE * board->cell;
	struct point from = {window.x - board->field.x, window.y - board->field.y};
	from.x = board->repeat.x ? wrap_int(from.x, board->repeat.x) : from.x;
	from.y = board->repeat.y ? wrap_int(from.y, board->repeat.y) : from.y;
	struct rect seen = {field.x + from.x * block / scale, field.y + from.y * block / scale,
			    window.width * block / scale, window.height * block / scale};
	for (int y = 0; y <= (board->repeat.y > 0); y++)
		for (int x = 0; x <= (board->repeat.x > 0); x++)
			scene_box(paint->scene,
				  rect_intersection(field, rect_moved(seen, -x * field.width,
								      -y * field.height)),
				  0, paint->palette->floor);
}

static void paint_minimap(struct paint *paint, const struct board *board)
{
	const struct palette *palette = paint->palette;
	const struct game *game = board->game;
	int dot = px(paint, DOT);
	scene_box(paint->scene, board->map, px(paint, MAP_RIM),
		  colour_mix(palette->frame, ink_on(palette, palette->floor), 90));
	scene_box(paint->scene, minimap_field(paint, board), 0,
		  colour_mix(palette->floor, palette->frame, 70));
	paint_minimap_window(paint, board);
	struct rect clip = scene_clip(paint->scene, board->map);
	if (!game_is_dark(game))
		paint_minimap_layer(
			paint, board, board_cache_terrain(paint->cache),
			colour_mix(palette->hedge, ink_on(palette, palette->floor), 40));
	for (int i = 0; i < game->level.portal_count && !game_is_dark(game); i++)
		paint_minimap_dot(paint, board, game->level.portals[i].entry, dot * 2 / 3,
				  palette->portals[game->level.portals[i].letter % PORTAL_COLOURS]);
	for (int i = 0; i < items_guided_to(game); i++)
		paint_minimap_dot(paint, board, game->items[i].cell, dot,
				  item_colour(palette, game->items[i].kind));
	for (int i = game->snake_count - 1; i >= 0; i--) {
		struct glide glide = glide_of(&game->snakes[i], board->view->progress);
		if (game->snakes[i].crash && (i || snake_vanishes(game, &game->snakes[i])))
			continue;
		paint_minimap_layer(paint, board, board_cache_body(paint->cache, board, &glide, i),
				    paint_skin(paint, i)->body);
		paint_minimap_dot(paint, board, glide_segment(&glide, 0).cell, dot + 1,
				  paint_skin(paint, i)->head);
	}
	scene_unclip(paint->scene, clip);
}

int pointer_reach(const struct paint *paint)
{
	return px(paint, POINTER);
}

/* The share of the way from `from` to `to` at which it leaves the range from `low` to `high`. */
static float share_inside(int from, int to, int low, int high)
{
	return to == from ? 1 : (float)(clamp_int(to, low, high) - from) / (float)(to - from);
}

/* Where the line from `from` to `to` leaves the window or meets the map in its top right. */
static struct point pointer_place(const struct paint *paint, const struct board *board,
				  struct point from, struct point to)
{
	int half = pointer_reach(paint) / 2;
	struct rect room = rect_inset(board->window, half, half);
	struct point corner = {board->map.x - half, rect_bottom(board->map) + half};
	from.x = clamp_int(from.x, room.x, rect_right(room));
	from.y = clamp_int(from.y, room.y, rect_bottom(room));
	float share = fminf(share_inside(from.x, to.x, room.x, rect_right(room)),
			    share_inside(from.y, to.y, room.y, rect_bottom(room)));
	float left = from.x > corner.x ? 0 : share_inside(from.x, to.x, INT16_MIN, corner.x);
	float below = from.y < corner.y ? 0 : share_inside(from.y, to.y, corner.y, INT16_MAX);
	float entry = fmaxf(left, below);
	bool passes_by = (!below && share_inside(from.y, to.y, INT16_MIN, corner.y) < entry) ||
			 (!left && share_inside(from.x, to.x, corner.x, INT16_MAX) < entry);
	if (entry && !passes_by)
		share = fminf(share, entry);
	return (struct point){from.x + (int)((float)(to.x - from.x) * share),
			      from.y + (int)((float)(to.y - from.y) * share)};
}

static void paint_pointer_to(struct paint *paint, const struct board *board, struct item item,
			     struct point head)
{
	const struct palette *palette = paint->palette;
	struct point food = rect_centre(board_cell(board, item.cell));
	struct point at = pointer_place(paint, board, head, food);
	float angle = atan2f((float)(food.y - head.y), (float)(food.x - head.x));
	int bearing = wrap_int((int)lroundf(angle / TURN * POINTER_ANGLES), POINTER_ANGLES);
	int side = pointer_reach(paint), badge = side * 56 / 100;
	colour ink = ink_on(palette, palette->floor);
	paint_icon(paint, rect_around(at, side, side), draw_bearing,
		   (struct icon){ink, 0, bearing * UNIT / POINTER_ANGLES});
	scene_box(paint->scene, rect_around(at, badge, badge), badge, ink);
	badge -= 2 * px(paint, 3);
	scene_box(paint->scene, rect_around(at, badge, badge), badge, palette->floor);
	paint_food(paint, rect_around(at, badge * 3 / 5, badge * 3 / 5), item.kind, item.cell);
}

/* To the nearest few foods and the nearest few rarer things, unless they are in sight. */
static void paint_pointers(struct paint *paint, const struct board *board)
{
	const struct game *game = board->game;
	struct point head = rect_centre(board_head(board, &game->snakes[0]));
	int distances[ITEMS_MAX] = {0}, count = items_guided_to(game);
	for (int i = 0; i < count; i++) {
		struct point at = rect_centre(board_cell(board, game->items[i].cell));
		distances[i] = (abs(at.x - head.x) + abs(at.y - head.y)) * ITEMS_MAX + i;
	}
	for (int i = 0; i < count; i++) {
		struct point at = rect_centre(board_cell(board, game->items[i].cell));
		bool is_food = i < game->food_count;
		int nearer = 0, end = is_food ? game->food_count : count;
		for (int j = is_food ? 0 : game->food_count; j < end && nearer < POINTED_TO; j++)
			nearer += distances[j] < distances[i];
		if (nearer < POINTED_TO &&
		    (!rect_contains(board->window, at) || rect_contains(board->map, at)))
			paint_pointer_to(paint, board, game->items[i], head);
	}
}

void paint_guides(struct paint *paint, const struct board *board)
{
	paint_minimap(paint, board);
	if (!board->game->outcome)
		paint_pointers(paint, board);
}
