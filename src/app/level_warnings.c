/* What makes a valid level unfair, for `kmsnake level` to point out. */
#include "commands.h"

#include "base/util.h"
#include "game/game.h"

#include <stdlib.h>

static void warn(const char *name, const struct level *level, int cell, const char *what,
		 const char *fault)
{
	struct point at = level_point(level, cell);
	log_line("%s: warning: the %s in row %d, column %d %s", name, what, at.y + 1, at.x + 1,
		 fault);
}

void level_warn(const struct level *level, const char *name)
{
	struct game *game = allocate(1, sizeof(*game));
	bool room = false;
	game_init(game, level, 0, max_int(level->start_count, 1));
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		int ahead = level_move(level, snake_head(snake), snake_heading(snake));
		if (ahead == CELL_NONE || level->terrain[ahead] != TERRAIN_FLOOR)
			warn(name, level, snake_head(snake), "start", "faces a wall");
	}
	for (int i = 0; i < level->first_food_count; i++)
		if (!cell_set_has(&game->reachable, level->first_foods[i]))
			warn(name, level, level->first_foods[i], "food", "is sealed off");
	for (int cell = 0; cell < level_cells(level); cell++)
		room |= cell_set_has(&game->reachable, cell) && !game->occupant[cell];
	if (!room)
		log_line("%s: warning: no room for food; any free floor is sealed off", name);
	free(game);
}
