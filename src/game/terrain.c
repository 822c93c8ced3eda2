/* The ground as it is now: ways across it, stones that rise and hedges that close in. */
#include "board.h"

#include "base/util.h"

#include <limits.h>
#include <string.h>

enum terrain game_terrain(const struct game *game, int cell)
{
	enum terrain terrain = game->level.terrain[cell];
	if (!cell_set_has(&game->raised, cell) || terrain == TERRAIN_STONE)
		return terrain;
	return cell_set_has(&game->stones, cell) ? TERRAIN_STONE : TERRAIN_HEDGE;
}

int game_move(const struct game *game, int cell, enum direction heading)
{
	return level_move_unless_shut(&game->level, cell, heading, &game->raised);
}

void game_moves(const struct game *game, int cell, int to[4])
{
	int width = game->level.rules.width;
	bool is_inner = level_ring(&game->level, cell) > 0;
	const int offsets[] = {-width, 1, width, -1};
	for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
		to[way] = cell + offsets[way];
		if (!is_inner || game->level.terrain[to[way]] == TERRAIN_PORTAL)
			to[way] = game_move(game, cell, way);
	}
}

void terrain_flood(const struct game *game, const int cells[], int count, int steps,
		   struct cell_set *reached)
{
	uint16_t queue[BOARD_CELLS_MAX];
	memset(reached, 0, sizeof(*reached));
	for (int i = 0; i < count; i++) {
		queue[i] = (uint16_t)cells[i];
		cell_set_put(reached, cells[i], true);
	}
	int queued = count;
	for (int next = 0, step = 0; step < steps && next < queued; step++) {
		for (int end = queued; next < end; next++) {
			int to[4];
			game_moves(game, queue[next], to);
			for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
				int cell = to[way];
				if (board_is_floor(game, cell) && !cell_set_has(reached, cell)) {
					cell_set_put(reached, cell, true);
					queue[queued++] = (uint16_t)cell;
				}
			}
		}
	}
}

static bool is_all_floor(const struct game *game)
{
	return !game->terrain_changes &&
	       level_floor_cells(&game->level) == level_cells(&game->level);
}

static void fill_board(const struct game *game, struct cell_set *set)
{
	int cells = level_cells(&game->level);
	memset(set, 0, sizeof(*set));
	memset(set, 0xff, (size_t)cells / 64 * sizeof(set->words[0]));
	for (int cell = cells / 64 * 64; cell < cells; cell++)
		cell_set_put(set, cell, true);
}

bool terrain_flood_from_heads(const struct game *game, int steps, struct cell_set *reached)
{
	int heads[SNAKES_MAX], count = 0;
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash)
			heads[count++] = snake_head(&game->snakes[i]);
	if (count && steps == INT_MAX && is_all_floor(game))
		fill_board(game, reached);
	else if (count)
		terrain_flood(game, heads, count, steps, reached);
	return count;
}

int terrain_free_run(const struct game *game, int cell, enum direction heading, int limit)
{
	int run = 0;
	while (run < limit && board_is_free(game, cell = game_move(game, cell, heading)))
		run++;
	return run;
}

/* A cell with at most one way on is a dead end, and that may make the next cell one. */
static void bar_dead_end(struct game *game, int cell)
{
	while (board_is_floor(game, cell) && !cell_set_has(&game->barren, cell)) {
		int ways = 0, next = CELL_NONE;
		for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
			int to = game_move(game, cell, way);
			if (board_is_floor(game, to) && !cell_set_has(&game->barren, to)) {
				next = to;
				ways++;
			}
		}
		if (ways > 1)
			return;
		cell_set_put(&game->barren, cell, true);
		cell = next;
	}
}

void terrain_bar_dead_ends(struct game *game)
{
	for (int cell = 0; cell < level_cells(&game->level); cell++)
		bar_dead_end(game, cell);
}

static void raise_cell(struct game *game, int cell)
{
	item_remove(game, cell);
	cell_set_put(&game->raised, cell, true);
	cell_set_put(&game->reachable, cell, false);
}

void terrain_raise_stone(struct game *game, int cell)
{
	raise_cell(game, cell);
	cell_set_put(&game->stones, cell, true);
	game->terrain_changes++;
	board_report(game, (struct event){EVENT_STONE, NOBODY, .item.cell = cell});
}

static void close_ring(struct game *game)
{
	for (int cell = 0; cell < level_cells(&game->level); cell++)
		if (level_ring(&game->level, cell) == game->closed_rings)
			raise_cell(game, cell);
	game->closed_rings++;
	game->terrain_changes++;
	board_report(game, (struct event){EVENT_CLOSE, .snake = NOBODY});
}

static bool is_ring_due(const struct game *game)
{
	const struct rules *rules = &game->level.rules;
	int seconds = rules->close_in + game->closed_rings * rules->close_every;
	return rules->close_in && game->elapsed >= seconds * INT64_C(1000) &&
	       2 * game->closed_rings < min_int(rules->width, rules->height);
}

void terrain_close_in(struct game *game)
{
	if (!is_ring_due(game) || game->elapsed < game->closes_at)
		return;
	if (game->closes_at)
		close_ring(game);
	else
		board_report(game, (struct event){EVENT_WARNING, .snake = NOBODY});
	game->closes_at = is_ring_due(game) ? game->elapsed + RING_MS : 0;
}
