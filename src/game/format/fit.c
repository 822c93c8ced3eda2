/* Other games' files hold only a map. These rules make a game of a few minutes on it. */
#include "map.h"

#include "base/util.h"

/* A small map may be a few cramped rooms, so its goal is a share of its floor. */
enum { FLOOR_PER_GOAL = 5 };

static const struct size {
	int floor_from;
	int speed, foods, growth, goal;
} sizes[] = {
	{2500, 100, 12, 3, 70}, /* GNOME Nibbles' */
	{500, 115, 4, 2, 55},	/* nSnake's that fill a terminal */
	{0, 180, 1, 1, 40},
};

static void fit_rules(struct level *level)
{
	struct rules *rules = &level->rules;
	int floor = level_floor_cells(level);
	const struct size *size = sizes;
	while (floor < size->floor_from)
		size++;
	level->unfitted = *rules;
	rules->speed = size->speed;
	rules->foods = size->foods;
	rules->growth = size->growth;
	rules->goal = min_int(size->goal, floor / FLOOR_PER_GOAL);
	rules->lives = 3;
	rules->dead_ends = false;
	rules->combo = true; /* or every clear would score the same */
}

bool map_apply_fitted(const struct map *map, struct level *level, const struct lines *lines,
		      struct error *error)
{
	if (!map_apply(map, level, lines, error))
		return false;
	fit_rules(level);
	return level_check(level, error) || lines_fail(lines, error, "%s", error->text);
}
