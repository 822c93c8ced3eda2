#include "game/dark.h"

#include "base/util.h"

#include <string.h>

/* The light's very rim is too dim to make anything out in. */
static void shine(const struct level *level, int cell, int reach, struct cell_set *unlit)
{
	const struct rules *rules = &level->rules;
	struct point centre = level_point(level, cell);
	for (int y = -reach; y <= reach; y++) {
		for (int x = -reach; x <= reach; x++) {
			struct point at = {centre.x + x, centre.y + y};
			if (rules->wrap)
				at = (struct point){wrap_int(at.x, rules->width),
						    wrap_int(at.y, rules->height)};
			if (x * x + y * y < reach * reach && level_contains(level, at))
				cell_set_put(unlit, level_cell(level, at), false);
		}
	}
}

void dark_find_unlit(const struct game *game, struct cell_set *unlit)
{
	bool is_dark = rules_have_twist(&game->level.rules, TWIST_DARK);
	memset(unlit, is_dark ? 0xff : 0, sizeof(*unlit));
	if (!is_dark)
		return;
	for (int i = 0; i < game->food_count; i++)
		shine(&game->level, game->items[i].cell, FOOD_LIGHT, unlit);
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash)
			shine(&game->level, snake_head(&game->snakes[i]), HEAD_LIGHT, unlit);
}
