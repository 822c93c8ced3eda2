/* Random games on random boards, against a naive model that keeps bodies as plain lists. */
#include "unit.h"

#include "base/util.h"
#include "game/game.h"

#include <string.h>

enum { SIDE_MAX = 9, CELLS = SIDE_MAX * SIDE_MAX, GAMES = 3000, STEPS_MAX = 150 };

struct model_snake {
	int body[CELLS + 1], length, growth, score; /* head first */
	enum direction heading;
	enum crash crash;
};

static struct game game;
static struct level level;
static struct model_snake snakes[SNAKES_MAX];
static int seen_crashes[CRASH_SNAKE + 1], seen_wins, seen_bonuses;

static int take_floor(struct rng *rng, enum terrain terrain)
{
	int cell = rng_below(rng, level_cells(&level));
	if (level.terrain[cell] != TERRAIN_FLOOR)
		return CELL_NONE;
	level.terrain[cell] = (uint8_t)terrain;
	return cell;
}

static void make_level(struct rng *rng)
{
	level_init(&level);
	struct rules *rules = &level.rules;
	rules->width = 2 + rng_below(rng, SIDE_MAX - 1);
	rules->height = 2 + rng_below(rng, SIDE_MAX - 1);
	rules->wrap = rng_below(rng, 2);
	rules->solid_tail = rng_below(rng, 2);
	rules->length = 1 + rng_below(rng, 4);
	rules->foods = 1 + rng_below(rng, 3);
	rules->bonus_every = rng_below(rng, 3);
	rules->bonus_steps = 1 + rng_below(rng, 9);
	rules->goal = rng_below(rng, 2) * 5;
	level.has_map = rng_below(rng, 2);
	for (int i = level.has_map * level_cells(&level) / 5; i > 0; i--)
		take_floor(rng, TERRAIN_HEDGE);
	for (int i = level.has_map * rng_below(rng, 4); i > 0; i--) {
		int entry = take_floor(rng, TERRAIN_PORTAL),
		    exit = rng_below(rng, level_cells(&level));
		if (entry != CELL_NONE)
			level.portals[level.portal_count++] = (struct portal){entry, exit, i};
	}
}

static int model_move(int cell, enum direction heading)
{
	int width = level.rules.width, height = level.rules.height;
	for (int hops = 0;; hops++) {
		int x = cell % width + (int[]){0, 1, 0, -1}[heading & 3];
		int y = cell / width + (int[]){-1, 0, 1, 0}[heading & 3];
		if (!level.rules.wrap && (x < 0 || y < 0 || x == width || y == height))
			return CELL_NONE;
		cell = (y + height) % height * width + (x + width) % width;
		if (level.terrain[cell] != TERRAIN_PORTAL || hops > PORTALS_MAX)
			return cell;
		int portal = 0;
		while (level.portals[portal].entry != cell)
			portal++;
		cell = level.portals[portal].exit;
	}
}

static bool covers(const struct model_snake *snake, int cell, int length)
{
	for (int i = 0; i < length && !snake->crash; i++)
		if (snake->body[i] == cell)
			return true;
	return false;
}

static enum crash model_judge(int index, const int targets[], const bool keeps[])
{
	int cell = targets[index];
	if (cell == CELL_NONE)
		return CRASH_EDGE;
	if (level.terrain[cell] != TERRAIN_FLOOR)
		return CRASH_WALL;
	for (int i = 0; i < game.snake_count; i++)
		if (covers(&snakes[i], cell,
			   snakes[i].length - (!keeps[i] && !level.rules.solid_tail)))
			return i == index ? CRASH_SELF : CRASH_SNAKE;
	for (int i = 0; i < game.snake_count; i++) {
		if (i == index || snakes[i].crash)
			continue;
		if (targets[i] == cell
			    ? snakes[i].length >= snakes[index].length
			    : targets[i] == snakes[index].body[0] && cell == snakes[i].body[0])
			return CRASH_SNAKE;
	}
	return CRASH_NONE;
}

/* Takes the food from the real game, before that steps. */
static void model_step(const enum direction turns[])
{
	int targets[SNAKES_MAX] = {0};
	bool eats[SNAKES_MAX] = {0}, keeps[SNAKES_MAX] = {0};
	enum direction headings[SNAKES_MAX] = {0};
	enum crash crashes[SNAKES_MAX] = {0};
	int count = game.snake_count;
	for (int i = 0; i < count; i++) {
		bool turning = turns[i] != DIR_NONE && turns[i] % 2 != snakes[i].heading % 2;
		headings[i] = turning ? turns[i] : snakes[i].heading;
		targets[i] = model_move(snakes[i].body[0], headings[i]);
		for (int j = 0; j < game.food_count; j++)
			eats[i] |= game.items[j].cell == targets[i];
		keeps[i] = eats[i] || snakes[i].growth;
	}
	for (int i = 0; i < count; i++)
		crashes[i] = snakes[i].crash ? snakes[i].crash : model_judge(i, targets, keeps);
	for (int i = 0; i < count; i++) {
		struct model_snake *snake = &snakes[i];
		if ((snake->crash = crashes[i]))
			continue;
		memmove(snake->body + 1, snake->body, (size_t)snake->length * sizeof(int));
		snake->body[0] = targets[i];
		snake->heading = headings[i];
		snake->length += keeps[i];
		snake->growth -= keeps[i] && !eats[i];
		snake->score += eats[i] * level.rules.points;
		if (targets[i] == game_item(&game, ITEM_BONUS).cell) {
			snake->score += level.rules.bonus_points;
			seen_bonuses++;
		}
	}
}

/* The cells that food may lie on: floor that a living head can get to, with no snake on it. */
static int model_free_cells(bool free_cells[CELLS])
{
	bool reached[CELLS] = {0}, grew = true;
	int count = 0;
	for (int i = 0; i < game.snake_count; i++)
		reached[snakes[i].body[0]] |= !snakes[i].crash;
	while (grew) {
		grew = false;
		for (int way = 0; way < level_cells(&level) * 4; way++) {
			int to = reached[way / 4] ? model_move(way / 4, way % 4) : CELL_NONE;
			if (to != CELL_NONE && level.terrain[to] == TERRAIN_FLOOR && !reached[to])
				grew = reached[to] = true;
		}
	}
	for (int cell = 0; cell < level_cells(&level); cell++) {
		free_cells[cell] = reached[cell];
		for (int i = 0; i < game.snake_count; i++)
			free_cells[cell] &= !covers(&snakes[i], cell, snakes[i].length);
		count += free_cells[cell];
	}
	return count;
}

static void check_food(void)
{
	bool free_cells[CELLS] = {0};
	int room = model_free_cells(free_cells);
	if (game_item(&game, ITEM_BONUS).cell != CELL_NONE) {
		assert_in_range(game_steps_left(&game, game_item(&game, ITEM_BONUS)), 1,
				level.rules.bonus_steps);
		assert_true(free_cells[game_item(&game, ITEM_BONUS).cell]);
		free_cells[game_item(&game, ITEM_BONUS).cell] = false;
		room--;
	}
	assert_int_equal(game.food_count, min_int(level.rules.foods, room));
	for (int i = 0; i < game.food_count; i++) {
		assert_true(free_cells[game.items[i].cell]);
		free_cells[game.items[i].cell] = false;
	}
}

static void check_against_model(void)
{
	bool free_cells[CELLS];
	int living = 0;
	for (int i = 0; i < game.snake_count; i++) {
		const struct snake *snake = &game.snakes[i];
		assert_int_equal(snake->crash, snakes[i].crash);
		assert_int_equal(snake->score, snakes[i].score);
		assert_int_equal(snake->length, snakes[i].length);
		assert_int_equal(snake_heading(snake), snakes[i].heading);
		for (int j = 0; j < snake->length; j++)
			assert_int_equal(snake_segment(snake, j).cell, snakes[i].body[j]);
		living += !snake->crash;
	}
	bool cleared = (level.rules.goal && game.eaten >= level.rules.goal) ||
		       !model_free_cells(free_cells);
	bool won = living == 1 && (game.snake_count > 1 || cleared);
	assert_int_equal(game.outcome, won	? OUTCOME_WON
				       : living ? OUTCOME_UNDECIDED
						: OUTCOME_DIED);
	if (!game.outcome)
		check_food();
}

static void copy_start(void)
{
	for (int i = 0; i < game.snake_count; i++) {
		const struct snake *snake = &game.snakes[i];
		snakes[i] = (struct model_snake){.length = snake->length,
						 .growth = level.rules.length - snake->length,
						 .heading = snake_heading(snake)};
		for (int j = 0; j < snake->length; j++)
			snakes[i].body[j] = snake_segment(snake, j).cell;
	}
}

/* Mostly safe, or the games would be over in three steps. */
static void choose_turns(struct rng *rng, enum direction turns[SNAKES_MAX])
{
	for (int i = 0; i < game.snake_count; i++) {
		int tries = rng_below(rng, 12);
		do
			turns[i] = (enum direction)rng_below(rng, DIR_NONE + 1);
		while (tries-- && game_foresee(&game, turns, i));
	}
}

TEST(follows_the_model)
{
	struct rng rng = {2027};
	for (int i = 0; i < GAMES; i++) {
		make_level(&rng);
		uint64_t seed = rng_next(&rng);
		if (!game_init(&game, &level, seed, 1 + rng_below(&rng, SNAKES_MAX)))
			continue;
		copy_start();
		check_food();
		while (!game.outcome && game.step < STEPS_MAX) {
			enum direction turns[SNAKES_MAX] = {0};
			choose_turns(&rng, turns);
			model_step(turns);
			game_step(&game, turns);
			check_against_model();
		}
		seen_crashes[game.snakes[0].crash]++;
		seen_wins += game.snake_count == 1 && game.outcome == OUTCOME_WON;
	}
	for (int crash = CRASH_NONE; crash <= CRASH_SNAKE; crash++)
		assert_true(seen_crashes[crash] > 20);
	assert_true(seen_wins > 20 && seen_bonuses > 20);
}

TEST(food_falls_evenly)
{
	enum { DROPS = 13000 };
	int counts[16] = {0};
	level_init(&level);
	level.rules.width = level.rules.height = 4;
	for (uint64_t seed = 0; seed < DROPS; seed++) {
		game_init(&game, &level, seed, 1);
		counts[game.items[0].cell]++;
	}
	for (int cell = 0; cell < 16; cell++) {
		if (game.occupant[cell])
			assert_int_equal(counts[cell], 0);
		else
			assert_in_range(counts[cell], 880, 1120);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(follows_the_model),
		cmocka_unit_test(food_falls_evenly),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
