#include "game/level.h"

#include "base/util.h"

void level_init(struct level *level)
{
	*level = (struct level){.rules = {
					.width = 30,
					.height = 30,
					.length = 3,
					.speed = 150,
					.speed_up_tenths = 100,
					.fastest = 60,
					.points = 10,
					.foods = 1,
					.bonus_points = 50,
					.bonus_steps = 40,
					.growth = 1,
					.trail = 1,
					.lives = 1,
					.dead_ends = true,
					.pickup_every = 80,
				}};
}

int level_neighbour(const struct level *level, int cell, enum direction heading)
{
	const struct rules *rules = &level->rules;
	struct point from = level_point(level, cell), by = direction_vector(heading);
	struct point to = {from.x + by.x, from.y + by.y};
	if (level_contains(level, to))
		return level_cell(level, to);
	if (!rules->wrap)
		return CELL_NONE;
	return wrap_int(to.y, rules->height) * rules->width + wrap_int(to.x, rules->width);
}

int level_floor_cells(const struct level *level)
{
	int floor = 0;
	for (int i = 0; i < level_cells(level); i++)
		floor += level->terrain[i] == TERRAIN_FLOOR;
	return floor;
}

int level_ring(const struct level *level, int cell)
{
	struct point at = level_point(level, cell);
	return min_int(min_int(at.x, level->rules.width - 1 - at.x),
		       min_int(at.y, level->rules.height - 1 - at.y));
}

int rules_steps_for_stars(const struct rules *rules, int stars)
{
	return (int)((int64_t)rules->par * (stars == 3 ? 115 : 150) / 100);
}

int rules_stars(const struct rules *rules, uint32_t steps)
{
	return 1 + (steps <= (uint32_t)rules_steps_for_stars(rules, 2)) +
	       (steps <= (uint32_t)rules_steps_for_stars(rules, 3));
}

const struct portal *level_portal_at(const struct level *level, int cell)
{
	for (int i = 0; i < level->portal_count; i++)
		if (level->portals[i].entry == cell)
			return &level->portals[i];
	return NULL;
}

int level_move_unless_shut(const struct level *level, int cell, enum direction heading,
			   const struct cell_set *shut)
{
	cell = level_neighbour(level, cell, heading);
	for (int hops = 0; hops < level->portal_count; hops++) {
		if (cell == CELL_NONE || level->terrain[cell] != TERRAIN_PORTAL)
			break;
		int exit = level_portal_at(level, cell)->exit;
		if (shut && (cell_set_has(shut, cell) || cell_set_has(shut, exit)))
			break;
		cell = level_neighbour(level, exit, heading);
	}
	return cell;
}

int level_move(const struct level *level, int cell, enum direction heading)
{
	return level_move_unless_shut(level, cell, heading, NULL);
}
