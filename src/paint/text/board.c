#include "board.h"

#include "../dark.h"
#include "../glide.h"
#include "base/util.h"
#include "item_signs.h"

enum { UPPER_HALF_BLOCK = 0x2580, FULL_BLOCK = 0x2588, LIGHT_SHADE = 0x2591 };

enum { LAST_STEPS = 10 }; /* of a pickup */

uint8_t text_board_snake_ink(const struct game *game, int snake)
{
	static const uint8_t inks[SNAKES_MAX] = {INK_GREEN, INK_CYAN, INK_MAGENTA, INK_YELLOW};
	return inks[view_colour_of(game, snake)];
}

/* Teammates wear one colour, so the second has stripes. */
static uint8_t segment_ink(const struct game *game, int snake, int segment)
{
	for (int i = 0; i < snake && segment % 2; i++)
		if (view_colour_of(game, i) == view_colour_of(game, snake))
			return INK_YELLOW;
	return text_board_snake_ink(game, snake);
}

struct point text_board_least_size(const struct level *level)
{
	return (struct point){level->rules.width + 2, (level->rules.height + 3) / 2};
}

/* Not inks, but textures. */
enum { INK_UNLIT = INK_COUNT, INK_GHOST, INK_WARNING };

static uint8_t ground_ink(const struct game *game, int cell)
{
	static const uint8_t terrain_inks[] = {INK_BLACK, INK_BLUE, INK_BLUE, INK_MAGENTA};
	enum terrain terrain = game_terrain(game, cell);
	bool closes = game_closing_in(game) && level_ring(&game->level, cell) == game->closed_rings;
	return closes && !terrain ? INK_WARNING : terrain_inks[terrain];
}

static struct point locate_in_dark(const void *level, int cell)
{
	struct point at = level_point(level, cell);
	return (struct point){at.x * QUARTERS, at.y * QUARTERS};
}

static void colour_cells(uint8_t inks[], const struct view_board *board)
{
	const struct game *game = board->game;
	const struct snake *ghost = board->ghost ? &board->ghost->snakes[0] : NULL;
	for (int cell = 0; cell < level_cells(&game->level); cell++)
		inks[cell] = ground_ink(game, cell);
	for (int i = 0; ghost && !ghost->crash && i < ghost->length; i++)
		if (inks[snake_segment(ghost, i).cell] == INK_BLACK)
			inks[snake_segment(ghost, i).cell] = INK_GHOST;
	for (int i = 0; i < game->item_count; i++)
		inks[game->items[i].cell] = item_sign(game->items[i].kind).ink;
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (snake_is_awaited(game, snake))
			inks[snake->return_place.cell] = text_board_snake_ink(game, i);
		if (snake->crash && snake->crash_step != game->step)
			continue;
		for (int j = 1; j < snake->length; j++)
			inks[snake_segment(snake, j).cell] = segment_ink(game, i, j);
		inks[snake_head(snake)] = snake->crash ? INK_RED : INK_WHITE;
	}
	if (!game_is_dark(game))
		return;
	uint8_t darkness[BOARD_CELLS_MAX];
	const struct rules *rules = &game->level.rules;
	struct dark_grid grid = {
		{rules->width, rules->height}, rules->wrap, false, locate_in_dark, &game->level};
	darkness_find(darkness, &grid, game, VIEW_PROGRESS_FULL);
	for (int cell = 0; cell < level_cells(&game->level); cell++)
		inks[cell] = darkness[cell] == DARKNESS_FULL ? INK_UNLIT : inks[cell];
}

static struct grid_cell character_of(uint8_t upper, uint8_t lower)
{
	if (upper == INK_UNLIT && lower == INK_UNLIT)
		return (struct grid_cell){LIGHT_SHADE, INK_BLUE, .paper = INK_BLACK};
	bool has_ghost = upper == INK_GHOST || lower == INK_GHOST;
	int ghost = upper == lower ? ':' : upper == INK_GHOST ? '\'' : '.';
	upper = upper < INK_COUNT ? upper : INK_BLACK;
	lower = lower < INK_COUNT ? lower : INK_BLACK;
	if (upper != lower)
		return (struct grid_cell){UPPER_HALF_BLOCK, upper, .paper = lower};
	if (has_ghost)
		return (struct grid_cell){(uint32_t)ghost, INK_GREEN, .paper = INK_BLACK};
	return (struct grid_cell){upper == INK_BLACK ? ' ' : FULL_BLOCK, upper, .paper = lower};
}

/* One side of what is shown, in dots. The board's first is 0, and its border is -1 and `length`. */
struct axis {
	int length;
	int first, count;
	bool repeats; /* it scrolls and wraps, so it has no border */
};

static struct axis axis_of(int length, int room, int head, bool wraps)
{
	if (length + 2 <= room)
		return (struct axis){length, -1, length + 2, false};
	if (!wraps)
		return (struct axis){length, clamp_int(head - room / 2, -1, length + 1 - room),
				     room, false};
	room = min_int(room, length);
	return (struct axis){length, head - room / 2, room, true};
}

/* Which of the board's dots is shown at `place`. */
static int axis_dot(struct axis axis, int place)
{
	return axis.repeats ? wrap_int(axis.first + place, axis.length) : axis.first + place;
}

/* Where `dot` is shown, or would be by the shortest way. */
static int axis_place(struct axis axis, int dot)
{
	int spare = (axis.length - axis.count) / 2;
	return axis.repeats ? wrap_int(dot - axis.first + spare, axis.length) - spare
			    : dot - axis.first;
}

struct sight {
	const struct game *game;
	int scale; /* dots to a cell */
	struct axis across, down;
	struct point corner; /* in the grid */
};

/* A solid edge is a line, and a wrapping one is dotted. So is a ring that is about to close. */
static uint8_t dot_ink(const struct sight *sight, const uint8_t inks[], int x, int y)
{
	const struct rules *rules = &sight->game->level.rules;
	struct point dot = {axis_dot(sight->across, x), axis_dot(sight->down, y)};
	if (y >= sight->down.count)
		return INK_BLACK;
	bool is_gap = (dot.x + dot.y) % 2;
	if (!rect_contains((struct rect){0, 0, sight->across.length, sight->down.length}, dot))
		return rules->wrap && is_gap ? INK_BLACK : INK_BLUE;
	uint8_t ink = inks[dot.y / sight->scale * rules->width + dot.x / sight->scale];
	return ink != INK_WARNING ? ink : is_gap ? INK_BLACK : INK_YELLOW;
}

static struct point place_of(const struct sight *sight, int cell)
{
	struct point at = level_point(&sight->game->level, cell);
	return (struct point){axis_place(sight->across, at.x * sight->scale),
			      axis_place(sight->down, at.y * sight->scale)};
}

/* An arrow at the edge, in line with food that lies beyond it. */
static void point_to(struct grid *grid, const struct sight *sight, struct item item)
{
	struct point at = place_of(sight, item.cell);
	struct point edge = {clamp_int(at.x, 0, sight->across.count - 1),
			     clamp_int(at.y, 0, sight->down.count - 1)};
	int arrow = at.x < edge.x ? '<' : at.x > edge.x ? '>' : at.y < edge.y ? '^' : 'v';
	if (at.x != edge.x || at.y != edge.y)
		grid_put(grid, sight->corner.x + edge.x, sight->corner.y + edge.y / 2,
			 (struct grid_cell){(uint32_t)arrow, item_sign(item.kind).ink,
					    .bold = true});
}

/* On a cell that has a whole character to itself. Else beside it, where that hides nothing, since a
 * character is two cells high. */
static void put_sign(struct grid *grid, const struct sight *sight, int cell, int sign, uint8_t ink)
{
	struct point at = place_of(sight, cell);
	struct rect shown = {0, 0, sight->across.count, sight->down.count};
	bool fits = sight->scale > 2 || (sight->scale == 2 && at.y % 2 == 0);
	if (!sign || !rect_contains(shown, at))
		return;
	if (fits) {
		grid_put(grid, sight->corner.x + at.x + (sight->scale - 1) / 2,
			 sight->corner.y + (at.y + (sight->scale - 1) / 2) / 2,
			 (struct grid_cell){(uint32_t)sign, INK_BLACK, .paper = ink});
		return;
	}
	const int columns[] = {at.x + sight->scale, at.x - 1};
	for (int i = 0; i < 2 * sight->scale; i++) {
		struct point dot = {columns[i % 2], at.y + i / 2};
		struct point in_grid = {sight->corner.x + dot.x, sight->corner.y + dot.y / 2};
		if (rect_contains(shown, dot) &&
		    rect_contains((struct rect){0, 0, grid->columns, grid->rows}, in_grid) &&
		    grid->cells[in_grid.y * grid->columns + in_grid.x].character == ' ') {
			grid_put(grid, in_grid.x, in_grid.y,
				 (struct grid_cell){(uint32_t)sign, ink, .bold = true});
			return;
		}
	}
}

static void put_signs(struct grid *grid, const struct sight *sight, const uint8_t inks[],
		      bool name_tags)
{
	const struct game *game = sight->game;
	for (const struct item *item = game->items; item < game->items + game->item_count; item++) {
		int sign = item->twin == CELL_NONE ? item_sign(item->kind).character
						   : '1' + item->pair % 9;
		/* It cannot blink, since the terminal is drawn only once a step. */
		if (sign && game_steps_left(game, *item) <= LAST_STEPS)
			sign = '?';
		if (inks[item->cell] != INK_UNLIT)
			put_sign(grid, sight, item->cell, sign, item_sign(item->kind).ink);
	}
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (snake_is_awaited(game, snake))
			put_sign(grid, sight, snake->return_place.cell,
				 "^>v<"[snake->return_place.heading],
				 text_board_snake_ink(game, i));
		else if (name_tags && !snake->crash)
			put_sign(grid, sight, snake_head(snake), '1' + i, INK_WHITE);
		else if (snake->shields && !snake->crash)
			put_sign(grid, sight, snake_head(snake), item_sign(ITEM_SHIELD).character,
				 INK_WHITE);
	}
}

static int followed_head(const struct game *game)
{
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash || game->snakes[i].crash_step == game->step)
			return snake_head(&game->snakes[i]);
	return game->snakes[0].lives ? game->snakes[0].return_place.cell
				     : snake_head(&game->snakes[0]);
}

int text_board_draw(struct grid *grid, struct rect area, const struct view_board *board)
{
	const struct game *game = board->game;
	const struct rules *rules = &game->level.rules;
	struct point room = {max_int(area.width, 1), max_int(area.height, 1) * 2};
	struct point head = level_point(&game->level, followed_head(game));
	int scale = max_int(min_int((room.x - 2) / rules->width, (room.y - 2) / rules->height), 1);
	struct sight sight = {game, scale,
			      axis_of(rules->width * scale, room.x, head.x, rules->wrap),
			      .down = axis_of(rules->height * scale, room.y, head.y, rules->wrap)};
	int columns = sight.across.count, rows = (sight.down.count + 1) / 2;
	sight.corner = (struct point){area.x + (area.width - columns) / 2,
				      area.y + (area.height - rows) / 2};
	uint8_t inks[BOARD_CELLS_MAX] = {0};
	colour_cells(inks, board);
	for (int y = 0; y < rows; y++) {
		for (int x = 0; x < columns; x++)
			grid_put(grid, sight.corner.x + x, sight.corner.y + y,
				 character_of(dot_ink(&sight, inks, x, 2 * y),
					      dot_ink(&sight, inks, x, 2 * y + 1)));
	}
	put_signs(grid, &sight, inks, board->name_tags);
	for (int i = 0; i < items_guided_to(game); i++)
		point_to(grid, &sight, game->items[i]);
	return sight.corner.y + place_of(&sight, followed_head(game)).y / 2;
}
