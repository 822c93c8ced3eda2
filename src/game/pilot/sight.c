#include "sight.h"

#include "game/dark.h"

static void shut_cells(struct graph *floor, int word, uint64_t cells)
{
	for (; cells; cells &= cells - 1)
		graph_shut(floor, word * 64 + __builtin_ctzll(cells));
}

static int word_count(const struct graph *floor)
{
	return (floor->cells + 63) / 64;
}

static void lay_floor(struct sight *sight, struct graph *floor, const struct game *game)
{
	for (int cell = 0; cell < floor->cells; cell++) {
		int to[4];
		game_moves(game, cell, to);
		for (enum direction way = DIR_UP; way < DIR_NONE; way++)
			graph_set_exit(floor, cell, (int)way, to[way], way);
	}
	graph_find_entries(floor);
	for (int i = 0; i < word_count(floor); i++)
		shut_cells(floor, i, sight->shut.words[i]);
	sight->closed_rings = game->closed_rings;
}

void sight_init(struct sight *sight, struct graph *floor, const struct game *game, bool minds_dark)
{
	*sight = (struct sight){.minds_dark = minds_dark};
	for (int cell = 0; cell < floor->cells; cell++) {
		enum terrain terrain = game->level.terrain[cell];
		if (terrain != TERRAIN_FLOOR)
			cell_set_put(terrain == TERRAIN_PORTAL ? &sight->shut : &sight->walls, cell,
				     true);
	}
	lay_floor(sight, floor, game);
}

void sight_read(struct sight *sight, struct graph *floor, const struct game *game)
{
	if (sight->minds_dark)
		dark_find_unlit(game, &sight->unlit);
	if (game->level.portal_count && sight->closed_rings != game->closed_rings)
		lay_floor(sight, floor, game); /* a ring may have shut one */
	for (int i = 0; i < word_count(floor); i++) {
		uint64_t stones = game->stones.words[i];
		uint64_t rings = game->raised.words[i] & ~stones; /* their warning is lit */
		uint64_t seen = rings | ((sight->walls.words[i] | stones) & ~sight->unlit.words[i]);
		shut_cells(floor, i, seen & ~sight->shut.words[i]);
		sight->shut.words[i] |= seen;
	}
}
