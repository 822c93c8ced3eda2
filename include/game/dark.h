/* The `dark` twist: what people are shown, and all that bots go by. The rules ignore it. */
#pragma once

#include "game/game.h"

/* How far the light of a head and of a food reaches, in cells. */
enum { HEAD_LIGHT = 5, FOOD_LIGHT = 2 };

/* The cells that no living head and no food lights. None without the twist. */
void dark_find_unlit(const struct game *game, struct cell_set *unlit);
