/* The facts about lanes on which the autopilot's safety rests (docs/autopilot.md). */
#include "unit.h"

#include "game/pilot/lanes.h"

static struct level level;
static struct game game;
static struct lookahead *lookahead;
static struct rng rng;
static struct lanes lanes;

/* Runs `check` on a one-cell snake on every board from 2x2 to 9x9, walled and wrapping. */
static void on_small_boards(void (*check)(void), bool solid_tail)
{
	for (int board = 0; board < 8 * 8 * 2; board++) {
		level_init(&level);
		level.rules.width = 2 + board % 8;
		level.rules.height = 2 + board / 8 % 8;
		level.rules.wrap = board / 64;
		level.rules.solid_tail = solid_tail;
		level.rules.length = 1;
		assert_true(game_init(&game, &level, (uint64_t)board, 1));
		lookahead = lookahead_create(&game, false);
		lookahead_read(lookahead, &game, 0);
		lanes_init(&lanes, &level, lookahead);
		assert_true(lanes_hold(&lanes, &lookahead->track));
		check();
		lanes_finish(&lanes);
		lookahead_release(lookahead);
	}
}

static void take(enum direction way)
{
	game_step(&game, &way);
	assert_int_equal(game.snakes[0].crash, CRASH_NONE);
}

static void step_at_random(void)
{
	const struct node *node = &lanes.graph.nodes[snake_head(&game.snakes[0])];
	int exit = rng_below(&rng, 2);
	lookahead_read(lookahead, &game, 0);
	take(node->ways[track_may_enter(&lookahead->track, node->exits[exit], node->ways[exit])
				? exit
				: !exit]);
}

static void take_tour(void)
{
	int eaten = game.eaten;
	lookahead_read(lookahead, &game, 0);
	lanes_tour(&lanes, &lookahead->track);
	for (int step = 1; step <= lookahead->track.steps; step++)
		take(track_at(&lookahead->track, step)->way);
	assert_int_equal(game.eaten, eaten + 1);
}

static void wander_and_tour(void)
{
	if (level_cells(&level) % 2)
		return; /* a meal on a twin can leave no way on */
	while (!game.outcome) {
		for (int i = 0; i < 20 && !game.outcome; i++)
			step_at_random();
		if (!game.outcome)
			take_tour();
	}
	assert_int_equal(game.snakes[0].length, level_cells(&level));
}

TEST(with_a_moving_tail_a_lane_is_always_open_and_the_tour_always_eats)
{
	on_small_boards(wander_and_tour, false);
}

static void tour_to_the_end(void)
{
	int cells = level_cells(&level), spare = cells % 2;
	while (game.snakes[0].length < cells - spare) {
		take_tour();
		assert_true(lookahead_room(lookahead, &lanes.graph, cells) >=
			    cells - game.snakes[0].length - spare);
	}
}

TEST(with_a_solid_tail_the_tour_shuts_no_cell_off)
{
	on_small_boards(tour_to_the_end, true);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(with_a_moving_tail_a_lane_is_always_open_and_the_tour_always_eats),
		cmocka_unit_test(with_a_solid_tail_the_tour_shuts_no_cell_off),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
