/* kmsnake simulate: games with no display and no clock. */
#include "commands.h"

#include "base/util.h"
#include "host.h"
#include "platform/loop.h"
#include "trace.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A game in which nobody eats for this many laps of the board is going nowhere. */
enum { HUNGRY_LAPS_MAX = 50 };

struct simulation {
	const struct settings *settings;
	const struct arguments *arguments;
	int snake_count;
	size_t move_counts[SNAKES_MAX], step_limit;
	struct trace *results, *trace;
	struct level level;
	struct game game;

	int outcomes[OUTCOME_KINDS], wins[SNAKES_MAX];
	uint64_t steps;
};

static enum direction scripted_turn(const struct simulation *simulation, int snake)
{
	static const char letters[] = TURN_LETTERS;
	size_t step = simulation->game.step;
	if (step >= simulation->move_counts[snake])
		return DIR_NONE;
	int letter = toupper((unsigned char)simulation->arguments->moves.letters[snake][step]);
	return (enum direction)(strchr(letters, letter) - letters);
}

/* Scripts go to the first snakes. The last ones are the bots, and any between play their best. */
static void create_pilots(const struct simulation *simulation, struct pilot *pilots[])
{
	const struct settings *settings = simulation->settings;
	int scripts = simulation->arguments->moves.count;
	int first_bot = settings->bots ? simulation->snake_count - settings->bots : scripts;
	for (int i = scripts; i < simulation->snake_count; i++)
		pilots[i] =
			pilot_create(&simulation->game, i,
				     i >= first_bot ? settings->skills[i - first_bot] : SKILL_HARD);
}

static void play_out(struct simulation *simulation, struct pilot *pilots[])
{
	struct game *game = &simulation->game;
	uint32_t patience = HUNGRY_LAPS_MAX * (uint32_t)level_cells(&game->level) + 1000,
		 fed_at = 0;
	bool scripted = simulation->arguments->moves.count > 0;
	trace_step(simulation->trace, game);
	while (!game->outcome &&
	       (scripted ? game->step < simulation->step_limit : game->step - fed_at < patience)) {
		enum direction turns[SNAKES_MAX];
		int eaten = game->eaten;
		for (int i = 0; i < game->snake_count; i++)
			turns[i] = pilots[i] && !game->snakes[i].crash
					   ? pilot_choose(pilots[i], game)
					   : scripted_turn(simulation, i);
		game_step(game, turns);
		trace_step(simulation->trace, game);
		if (game->eaten != eaten)
			fed_at = game->step;
	}
}

static bool simulate_game(struct simulation *simulation, uint64_t seed, struct error *error)
{
	struct game *game = &simulation->game;
	struct pilot *pilots[SNAKES_MAX] = {0};
	if (!game_init(game, &simulation->level, seed, simulation->snake_count))
		return error_set(error, "%s has no room for %d snakes", simulation->level.name,
				 simulation->snake_count);
	create_pilots(simulation, pilots);
	play_out(simulation, pilots);
	for (int i = 0; i < SNAKES_MAX; i++)
		pilot_destroy(pilots[i]);

	if (simulation->trace != simulation->results)
		trace_end(simulation->trace, game);
	trace_end(simulation->results, game);
	simulation->outcomes[game->outcome]++;
	simulation->steps += game->step;
	if (game->winner != NOBODY)
		simulation->wins[game->winner]++;
	return true;
}

static void print_summary(const struct simulation *simulation, nanos took)
{
	int games = simulation->arguments->games;
	fflush(stdout);
	fprintf(stderr, "%d game%s: %d won, %d died, %d stopped; mean %.1f steps; %.2f µs a step\n",
		games, games == 1 ? "" : "s", simulation->outcomes[OUTCOME_WON],
		simulation->outcomes[OUTCOME_DIED], simulation->outcomes[OUTCOME_UNDECIDED],
		(double)simulation->steps / games,
		simulation->steps ? (double)took / 1000 / (double)simulation->steps : 0);
	for (int i = 0; simulation->snake_count > 1 && i < simulation->snake_count; i++)
		fprintf(stderr, "snake %d won %d\n", i + 1, simulation->wins[i]);
}

static bool simulate(struct simulation *simulation, struct error *error)
{
	const struct settings *settings = simulation->settings;
	if (!levels_load(&simulation->level, NULL, settings->level[0] ? settings->level : "classic",
			 error) ||
	    !overrides_apply(&settings->overrides, &simulation->level, error))
		return false;
	uint64_t seed = simulation->level.daily.date ? simulation->level.daily.seed
						     : host_first_seed(settings);
	simulation->results = trace_open("-", false, error);
	if (strcmp(settings->trace, "-") == 0)
		simulation->trace = simulation->results;
	else if (settings->trace[0] &&
		 !(simulation->trace = trace_open(settings->trace, false, error)))
		return false;

	nanos began = loop_now();
	for (int i = 0; i < simulation->arguments->games; i++)
		if (!simulate_game(simulation, seed + (uint64_t)i, error))
			return false;
	print_summary(simulation, loop_now() - began);
	return true;
}

int command_simulate(const struct settings *settings, const struct arguments *arguments)
{
	struct simulation *simulation = allocate(1, sizeof(*simulation));
	simulation->settings = settings;
	simulation->arguments = arguments;
	simulation->snake_count = max_int(settings->players, arguments->moves.count);
	for (int i = 0; i < arguments->moves.count; i++) {
		simulation->move_counts[i] = strlen(arguments->moves.letters[i]);
		if (simulation->move_counts[i] > simulation->step_limit)
			simulation->step_limit = simulation->move_counts[i];
	}

	struct error error;
	bool done = simulate(simulation, &error);
	if (!done)
		log_line("%s", error.text);
	bool traced = simulation->trace == simulation->results || trace_close(simulation->trace);
	trace_close(simulation->results);
	free(simulation);
	return !done ? EXIT_USAGE : traced ? EXIT_DONE : EXIT_FAILED;
}
