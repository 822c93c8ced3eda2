#include "board.h"

#include "base/util.h"

enum { UPPER_HALF_BLOCK = 0x2580, FULL_BLOCK = 0x2588 };

uint8_t text_board_snake_ink(const struct game *game, int snake)
{
	static const uint8_t inks[SNAKES_MAX] = {INK_GREEN, INK_CYAN, INK_MAGENTA, INK_YELLOW};
	return inks[view_colour_of(game, snake)];
}

struct point text_board_least_size(const struct level *level)
{
	return (struct point){level->rules.width + 2, (level->rules.height + 3) / 2};
}

static const uint8_t item_inks[ITEM_KINDS] = {INK_RED, INK_YELLOW};

static void colour_cells(uint8_t inks[], const struct game *game)
{
	static const uint8_t terrain_inks[] = {INK_BLACK, INK_BLUE, INK_BLUE, INK_MAGENTA};
	for (int cell = 0; cell < level_cells(&game->level); cell++)
		inks[cell] = terrain_inks[game->level.terrain[cell]];
	for (int i = 0; i < game->item_count; i++)
		inks[game->items[i].cell] = item_inks[game->items[i].kind];
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (snake->crash && snake->crash_step != game->step)
			continue;
		for (int j = 1; j < snake->length; j++)
			inks[snake_segment(snake, j).cell] = text_board_snake_ink(game, i);
		inks[snake_head(snake)] = snake->crash ? INK_RED : INK_WHITE;
	}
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

/* A solid edge is a line, and a wrapping one is dotted. */
static uint8_t dot_ink(const struct sight *sight, const uint8_t inks[], int x, int y)
{
	const struct rules *rules = &sight->game->level.rules;
	struct point dot = {axis_dot(sight->across, x), axis_dot(sight->down, y)};
	if (y >= sight->down.count)
		return INK_BLACK;
	if (rect_contains((struct rect){0, 0, sight->across.length, sight->down.length}, dot))
		return inks[dot.y / sight->scale * rules->width + dot.x / sight->scale];
	return rules->wrap && (dot.x + dot.y) % 2 ? INK_BLACK : INK_BLUE;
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
			 (struct grid_cell){(uint32_t)arrow, item_inks[item.kind], .bold = true});
}

static int followed_head(const struct game *game)
{
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash || game->snakes[i].crash_step == game->step)
			return snake_head(&game->snakes[i]);
	return snake_head(&game->snakes[0]);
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
	colour_cells(inks, game);
	for (int y = 0; y < rows; y++) {
		for (int x = 0; x < columns; x++) {
			uint8_t upper = dot_ink(&sight, inks, x, 2 * y);
			uint8_t lower = dot_ink(&sight, inks, x, 2 * y + 1);
			uint32_t whole = upper == INK_BLACK ? ' ' : FULL_BLOCK;
			grid_put(grid, sight.corner.x + x, sight.corner.y + y,
				 (struct grid_cell){upper == lower ? whole : UPPER_HALF_BLOCK,
						    upper, .paper = lower});
		}
	}
	for (int i = 0; i < game->item_count; i++)
		point_to(grid, &sight, game->items[i]);
	return sight.corner.y + place_of(&sight, followed_head(game)).y / 2;
}
