#include "par.h"

#include "game/pilot.h"

#include <assert.h>
#include <stdlib.h>

enum { LATE_ONE_IN = 20, LOST = 20000 };

/* Where food falls depends on where the snake lies, so one seed holds many games. A turn that is
 * now and then a step late, though never fatally, leads the autopilot into a different one. */
static int steps_to_clear(const struct level *level, struct rng lateness)
{
	static struct game game;
	bool fits = game_init(&game, level, PAR_SEED, 1);
	assert(fits);
	struct pilot *pilot = pilot_create(&game, 0, SKILL_HARD);
	while (!game.outcome && game.step < LOST) {
		enum direction turn = pilot_choose(pilot, &game), straight = DIR_NONE;
		bool is_late =
			!rng_below(&lateness, LATE_ONE_IN) && !game_foresee(&game, &straight, 0);
		game_step(&game, is_late ? &straight : &turn);
	}
	pilot_destroy(pilot);
	return game.outcome == OUTCOME_WON ? (int)game.step : LOST;
}

static int compare_ints(const void *a, const void *b)
{
	return *(const int *)a - *(const int *)b;
}

int par_measure(const struct level *level, int games)
{
	int steps[PAR_GAMES_MAX];
	assert(games > 0 && games <= PAR_GAMES_MAX);
	for (int i = 0; i < games; i++)
		steps[i] = steps_to_clear(level, (struct rng){(uint64_t)i});
	qsort(steps, (size_t)games, sizeof(*steps), compare_ints);
	return steps[games / 2] % LOST;
}
