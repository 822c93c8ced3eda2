#include "random_level.h"

static int take_floor(struct level *level, struct rng *rng, enum terrain terrain)
{
	int cell = rng_below(rng, level_cells(level));
	if (level->terrain[cell] != TERRAIN_FLOOR)
		return CELL_NONE;
	level->terrain[cell] = (uint8_t)terrain;
	return cell;
}

/* 0 in half of the calls, else 1 to `most`. */
static int perhaps(struct rng *rng, int most)
{
	return rng_below(rng, 2) ? 1 + rng_below(rng, most) : 0;
}

static void add_rules(struct level *level, struct rng *rng)
{
	struct rules *rules = &level->rules;
	rules->growth += perhaps(rng, 2);
	rules->trail += perhaps(rng, 3);
	rules->time = perhaps(rng, 20);
	rules->close_in = perhaps(rng, 12);
	rules->close_every = perhaps(rng, 6);
	rules->lives = rng_below(rng, 4) ? 1 + perhaps(rng, 3) : LIVES_ENDLESS;
	rules->combo = rng_below(rng, 2);
	rules->dash = rng_below(rng, 2);
	rules->remains = rng_below(rng, 2);
	rules->pickups = (unsigned)rng_below(rng, 1 << PICKUP_KINDS);
	rules->pickup_every = 1 + rng_below(rng, 12);
	rules->twists = (unsigned)rng_below(rng, 1 << TWIST_KINDS);
	rules->teams = (enum teams)perhaps(rng, TEAMS_CROSSED);
	for (int i = 0; i < SNAKES_MAX; i++)
		rules->shields[i] = perhaps(rng, 1);
	int cell = rng_below(rng, level_cells(level));
	if (level->has_map && level->terrain[cell] == TERRAIN_FLOOR)
		level->pickups[level->pickup_count++] = (struct placed_pickup){
			cell, (enum item_kind)(FIRST_PICKUP + rng_below(rng, PICKUP_KINDS))};
}

void random_level(struct level *level, struct rng *rng, int side_max, bool added_rules)
{
	level_init(level);
	struct rules *rules = &level->rules;
	rules->width = 2 + rng_below(rng, side_max - 1);
	rules->height = 2 + rng_below(rng, side_max - 1);
	rules->wrap = rng_below(rng, 2);
	rules->solid_tail = rng_below(rng, 2);
	rules->length = 1 + rng_below(rng, 4);
	rules->foods = 1 + rng_below(rng, 3);
	rules->bonus_every = rng_below(rng, 3);
	rules->bonus_steps = 1 + rng_below(rng, 9);
	rules->goal = rng_below(rng, 2) * 5;
	level->has_map = rng_below(rng, 2);
	for (int i = level->has_map * level_cells(level) / (5 + perhaps(rng, 30)); i > 0; i--)
		take_floor(level, rng, TERRAIN_HEDGE);
	for (int i = level->has_map * rng_below(rng, 4); i > 0; i--) {
		int entry = take_floor(level, rng, TERRAIN_PORTAL);
		int exit = rng_below(rng, level_cells(level));
		if (entry != CELL_NONE)
			level->portals[level->portal_count++] = (struct portal){entry, exit, i};
	}
	if (added_rules)
		add_rules(level, rng);
}

void random_turns(const struct game *game, struct rng *rng, enum direction turns[SNAKES_MAX])
{
	for (int i = 0; i < SNAKES_MAX; i++)
		turns[i] = DIR_NONE;
	for (int i = 0; i < game->snake_count; i++) {
		int tries = rng_below(rng, 12);
		for (enum direction way = DIR_UP; way < DIR_NONE; way++)
			if (game_item_at(game, game_move(game, snake_head(&game->snakes[i]), way)))
				turns[i] = way;
		if (turns[i] == DIR_NONE)
			turns[i] = (enum direction)rng_below(rng, DIR_DASH + 1);
		while (tries-- && game_foresee(game, turns, i))
			turns[i] = (enum direction)rng_below(rng, DIR_NONE + 1);
	}
}
