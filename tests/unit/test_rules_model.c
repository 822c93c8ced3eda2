/* Random games on random boards under random rules, against the naive model. */
#include "unit.h"

#include "base/util.h"
#include "game/replay.h"
#include "random_level.h"
#include "rules_model.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_MAX = 150 };

static struct game game, before;
static struct level level;
static const struct rules *const rules = &level.rules;

struct tally {
	int crashes[CRASH_POISON + 1], outcomes[OUTCOME_KINDS];
	int events[EVENT_KINDS], meals[ITEM_KINDS];
	int walks, remains, top_multipliers;
};
static struct tally seen;

/* The steps from the nearest living head to each cell, or -1. False if none lives. */
static bool measure_from_heads(int nearest[MODEL_CELLS])
{
	bool any = false;
	memset(nearest, -1, MODEL_CELLS * sizeof(int));
	for (int i = 0; i < model.count; i++) {
		int distances[MODEL_CELLS];
		if (model.snakes[i].crash)
			continue;
		any = true;
		model_distances(model.snakes[i].body[0], distances);
		for (int cell = 0; cell < MODEL_CELLS; cell++)
			if (nearest[cell] < 0 ||
			    (distances[cell] >= 0 && distances[cell] < nearest[cell]))
				nearest[cell] = distances[cell];
	}
	return any;
}

static int count_reached(const int distances[MODEL_CELLS])
{
	int count = 0;
	for (int cell = 0; cell < MODEL_CELLS; cell++)
		count += distances[cell] >= 0;
	return count;
}

/* It leaves time to turn, and takes no floor out of reach but its own. */
static void check_obstacle(int cell)
{
	int with[MODEL_CELLS], without[MODEL_CELLS];
	assert_true(model_is_floor(cell) && model_snake_on(cell) == NOBODY);
	if (!measure_from_heads(without))
		return;
	assert_true(without[cell] > 4);
	model.stones[cell] = true;
	measure_from_heads(with);
	model.stones[cell] = false;
	assert_int_equal(count_reached(with), count_reached(without) - 1);
}

static void check_events(void)
{
	int meals = 0;
	for (const struct event *event = game.events; event < game.events + game.event_count;
	     event++) {
		bool is_stone = event->kind == EVENT_STONE;
		seen.events[event->kind]++;
		seen.meals[event->item.kind] += event->kind == EVENT_EAT;
		meals += (event->kind == EVENT_EAT && event->item.kind == ITEM_FOOD) - is_stone;
		assert_true(meals >= 0);
		if (is_stone || (event->kind == EVENT_DROP && event->item.kind == ITEM_POISON))
			check_obstacle(event->item.cell);
		if (is_stone)
			model.stones[event->item.cell] = true;
	}
}

static void check_item(const struct item *item)
{
	assert_true(game_steps_left(&game, *item) > 0);
	if (item->twin != CELL_NONE)
		assert_int_equal(game_item_at(&game, item->twin)->twin, item->cell);
	if (item->kind == ITEM_BONUS)
		assert_int_equal(item->lasts, rules->bonus_steps);
	if (item->lasts && item->kind != ITEM_BONUS)
		assert_true(rules->pickups >> (item->kind - FIRST_PICKUP) & 1 &&
			    item->step % (unsigned)rules->pickup_every == 0);
	if (item->step == game.step)
		return;
	bool has_walked = item->moved_at == game.step;
	const struct item *earlier = game_item_at(&before, has_walked ? item->from : item->cell);
	assert_true(earlier && earlier->kind == item->kind && earlier->step == item->step);
	if (has_walked)
		assert_true(rules_have_twist(rules, TWIST_RUNAWAY) &&
			    item->cell == level_neighbour(&level, item->from, item->heading));
	seen.walks += has_walked;
}

/* Returns whether there is room for a food. */
static bool check_items(void)
{
	int distances[MODEL_CELLS], room = 0, singles = 0;
	bool any_lives = measure_from_heads(distances), taken[MODEL_CELLS] = {0};
	for (const struct item *item = game.items; item < game.items + game.item_count; item++) {
		assert_true(model_is_floor(item->cell) && model_snake_on(item->cell) == NOBODY);
		assert_true(!taken[item->cell] && (!any_lives || distances[item->cell] >= 0));
		taken[item->cell] = true;
		singles += item->kind == ITEM_FOOD && item->twin == CELL_NONE;
		check_item(item);
	}
	for (int cell = 0; cell < level_cells(&level); cell++)
		room += distances[cell] >= 0 && !taken[cell] && model_snake_on(cell) == NOBODY;
	if (game.food_count < rules->foods && !rules->twists)
		assert_int_equal(room, 0);
	if (rules->trail == 1 && !rules->remains)
		assert_true(game.food_count <= rules->foods + rules_have_twist(rules, TWIST_WARP));
	assert_int_equal(singles, rules_have_twist(rules, TWIST_WARP) ? game.food_count % 2
								      : game.food_count);
	return room || game.item_count;
}

static void check_remains(const struct model_snake *snake)
{
	int distances[MODEL_CELLS];
	measure_from_heads(distances);
	for (int i = 0; i < snake->length; i += 2) {
		int cell = snake->body[i];
		if (distances[cell] >= 0 && model_snake_on(cell) == NOBODY) {
			assert_int_equal(game_item_at(&game, cell)->kind, ITEM_FOOD);
			seen.remains++;
		}
	}
}

static void follow_returns(void)
{
	for (int i = 0; i < model.count; i++) {
		struct model_snake *snake = &model.snakes[i];
		int waited = model.step - snake->crashed_at;
		if (!snake->crash || !snake->lives)
			continue;
		/* Only a board with no room to speak of may turn a snake away. */
		if (snake_is_out(&game.snakes[i]) && (!waited || waited == RETURN_STEPS) &&
		    (model.rings || level.has_map || level_cells(&level) < 50))
			snake->lives = 0;
		else if (waited == RETURN_STEPS)
			model_return(i, &game.snakes[i]);
	}
}

static void check_snake(const struct snake *real, const struct model_snake *snake)
{
	assert_int_equal(real->crash, snake->crash);
	assert_int_equal(real->score, snake->score);
	assert_int_equal(real->eaten, snake->eaten);
	assert_int_equal(real->lives, snake->lives);
	assert_int_equal(real->shields, snake->shields);
	assert_int_equal(real->multiplier, snake->multiplier);
	assert_int_equal(real->length, snake->length);
	assert_int_equal(snake_heading(real), snake->headings[0]);
	for (int i = 0; i < real->length; i++) {
		assert_int_equal(snake_segment(real, i).cell, snake->body[i]);
	}
	seen.top_multipliers += real->multiplier == MULTIPLIER_MAX;
	if (snake->crash && snake->crashed_at == model.step && rules->remains)
		check_remains(snake);
}

static enum outcome expected_outcome(void)
{
	unsigned sides = 0, sides_in = 0;
	int out = 0;
	for (int i = 0; i < model.count; i++) {
		bool is_out = model.snakes[i].crash && !model.snakes[i].lives;
		sides |= 1U << rules_team(rules, i);
		sides_in |= (unsigned)!is_out << rules_team(rules, i);
		out += is_out;
	}
	if (sides == 1 ? rules->goal && model.eaten >= rules->goal
		       : __builtin_popcount(sides_in) == 1)
		return OUTCOME_WON;
	if (!sides_in || (out && rules->teams == TEAMS_TOGETHER))
		return OUTCOME_DIED;
	if (rules->time && model.elapsed >= rules->time * 1000)
		return OUTCOME_TIME;
	bool is_filled = !check_items() && sides == 1 && !model.snakes[0].crash && !model.rings;
	return is_filled ? OUTCOME_WON : OUTCOME_UNDECIDED;
}

static void check_against_model(void)
{
	follow_returns();
	check_events();
	for (int i = 0; i < game.snake_count; i++)
		check_snake(&game.snakes[i], &model.snakes[i]);
	for (int cell = 0; cell < level_cells(&level); cell++) {
		assert_int_equal(game_terrain(&game, cell) == TERRAIN_FLOOR, model_is_floor(cell));
		assert_int_equal(game.occupant[cell] - 1, model_snake_on(cell));
	}
	assert_int_equal(game_interval(&game), model_interval());
	assert_int_equal(game.outcome, expected_outcome());
}

static void play_games(int games, int side_max, bool added_rules)
{
	struct rng rng = {2027};
	seen = (struct tally){0};
	for (int i = 0; i < games; i++) {
		random_level(&level, &rng, side_max, added_rules);
		uint64_t seed = rng_next(&rng);
		if (!game_init(&game, &level, seed, 1 + rng_below(&rng, SNAKES_MAX)))
			continue;
		model_begin(&game);
		check_items();
		while (!game.outcome && game.step < STEPS_MAX) {
			enum direction turns[SNAKES_MAX];
			random_turns(&game, &rng, turns);
			game_copy(&before, &game);
			model_step(&before, turns);
			game_step(&game, turns);
			check_against_model();
		}
		seen.crashes[game.snakes[0].crash]++;
		seen.outcomes[game.outcome] += game.snake_count == 1;
	}
}

TEST(plain_rules_follow_the_model)
{
	play_games(2000, 9, false);
	for (int crash = CRASH_NONE; crash <= CRASH_SNAKE; crash++)
		assert_true(seen.crashes[crash] > 20);
	assert_true(seen.outcomes[OUTCOME_WON] > 20 && seen.meals[ITEM_BONUS] > 20);
}

TEST(any_mix_of_rules_follows_the_model)
{
	play_games(1500, MODEL_SIDE_MAX, true);
	for (int kind = 0; kind < EVENT_KINDS; kind++)
		assert_true(seen.events[kind] > 20);
	for (int kind = 0; kind < ITEM_POISON; kind++)
		assert_true(seen.meals[kind] > 20);
	for (int outcome = OUTCOME_WON; outcome < OUTCOME_KINDS; outcome++)
		assert_true(seen.outcomes[outcome] > 5);
	assert_true(seen.crashes[CRASH_POISON] && seen.walks && seen.remains &&
		    seen.top_multipliers);
}

/* A map of these levels has no text form, since their portals may lead anywhere. */
TEST(replays_of_any_rules_verify_and_plain_ones_stay_format_1)
{
	struct rng rng = {7};
	for (int i = 0; i < 400; i++) {
		struct replay played = {0}, read = {0};
		struct error error;
		random_level(&level, &rng, MODEL_SIDE_MAX, i % 4);
		if (level.has_map || !game_init(&game, &level, rng_next(&rng), 1))
			continue;
		while (!game.outcome && game.step < STEPS_MAX) {
			enum direction turns[SNAKES_MAX];
			random_turns(&game, &rng, turns);
			turns_record(&played.turns, &game, 0, turns[0]);
			game_step(&game, turns);
		}
		replay_seal(&played, &game);
		char *text = replay_print(&played);
		assert_memory_equal(text, i % 4 ? "kmsnake-replay = 2" : "kmsnake-replay = 1", 18);
		assert_int_equal(replay_parse(&read, "x", text, strlen(text), &error), READ_OK);
		assert_true(replay_verify(&read, NULL, &error));
		free(text);
		replay_finish(&played);
		replay_finish(&read);
	}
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
		cmocka_unit_test(plain_rules_follow_the_model),
		cmocka_unit_test(any_mix_of_rules_follows_the_model),
		cmocka_unit_test(replays_of_any_rules_verify_and_plain_ones_stay_format_1),
		cmocka_unit_test(food_falls_evenly),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
