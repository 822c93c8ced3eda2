/* kmsnake simulate: games with no display and no clock. */
#include "commands.h"

#include "base/util.h"
#include "host.h"
#include "platform/loop.h"
#include "trace.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A game that makes no progress in this many laps of the board is going nowhere. */
enum { IDLE_LAPS_MAX = 50 };
/* The summary's seconds are those of the first so many games. */
enum { TIMED_GAMES_MAX = 1000000 };

struct simulation {
	const struct settings *settings;
	const struct arguments *arguments;
	int snake_count;
	size_t move_counts[SNAKES_MAX], step_limit;
	struct trace *results, *trace;
	struct level level;
	struct game game;

	int outcomes[OUTCOME_KINDS], wins[SNAKES_MAX];
	uint64_t steps, crashes, crashes_into_rivals, scores[SNAKES_MAX];
	int timed_games;
	int64_t *durations; /* in milliseconds */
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
	const struct game *game = &simulation->game;
	for (int i = scripts; i < simulation->snake_count; i++) {
		enum skill skill = i >= first_bot ? settings->skills[i - first_bot] : SKILL_HARD;
		pilots[i] = settings->bots || i > scripts
				    ? pilot_create_bot(game, i, skill,
						       i > scripts ? pilots[scripts] : NULL)
				    : pilot_create(game, i, skill);
	}
}

/* It has a limit, which eating alone has not: scissors, dashes and crashes take length off. */
static int progress(const struct game *game)
{
	int sum = min_int(game->eaten, game->level.rules.goal);
	for (int i = 0; i < game->snake_count; i++)
		sum += game->snakes[i].length;
	return sum;
}

static void count_crashes(struct simulation *simulation)
{
	const struct game *game = &simulation->game;
	const struct rules *rules = &game->level.rules;
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (!snake->crash || snake->crash_step != game->step)
			continue;
		simulation->crashes++;
		simulation->crashes_into_rivals += snake->crash == CRASH_SNAKE &&
						   rules_are_rivals(rules, i, snake->crashed_into);
	}
}

static void play_out(struct simulation *simulation, struct pilot *pilots[])
{
	struct game *game = &simulation->game;
	size_t patience = IDLE_LAPS_MAX * (size_t)level_cells(&game->level) + 1000;
	bool scripted = simulation->arguments->moves.count > 0;
	size_t step_limit = scripted ? simulation->step_limit : patience;
	int furthest = progress(game);
	trace_step(simulation->trace, game);
	while (!game->outcome && game->step < step_limit) {
		enum direction turns[SNAKES_MAX];
		for (int i = 0; i < game->snake_count; i++)
			turns[i] = pilots[i] ? pilot_choose(pilots[i], game)
					     : scripted_turn(simulation, i);
		game_step(game, turns);
		trace_step(simulation->trace, game);
		count_crashes(simulation);
		if (!scripted && (game->level.rules.time || progress(game) > furthest))
			step_limit = game->step + patience;
		furthest = max_int(furthest, progress(game));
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
	if (simulation->timed_games < TIMED_GAMES_MAX)
		simulation->durations[simulation->timed_games++] = game->elapsed;
	for (int i = 0; i < game->snake_count; i++) {
		const struct rules *rules = &game->level.rules;
		simulation->scores[i] += (uint64_t)game->snakes[i].score;
		simulation->wins[i] +=
			game->winner != NOBODY && !rules_are_rivals(rules, i, game->winner);
	}
	return true;
}

static int compare_durations(const void *first, const void *second)
{
	int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
	return (a > b) - (a < b);
}

static void print_seconds(int64_t durations[], int count)
{
	qsort(durations, (size_t)count, sizeof(*durations), compare_durations);
	int64_t twice_median = durations[(count - 1) / 2] + durations[count / 2];
	fprintf(stderr, "seconds: shortest %.1f, median %.1f, longest %.1f\n",
		(double)durations[0] / 1000, (double)twice_median / 2000,
		(double)durations[count - 1] / 1000);
}

static void print_summary(const struct simulation *simulation, nanos took)
{
	const int *outcomes = simulation->outcomes;
	int games = simulation->arguments->games;
	fflush(stdout);
	fprintf(stderr, "%d game%s: %d won, %d died, %d stopped", games, games == 1 ? "" : "s",
		outcomes[OUTCOME_WON], outcomes[OUTCOME_DIED], outcomes[OUTCOME_UNDECIDED]);
	if (simulation->level.rules.time)
		fprintf(stderr, ", %d out of time", outcomes[OUTCOME_TIME]);
	fprintf(stderr, "; mean %.1f steps; %.2f µs a step\n", (double)simulation->steps / games,
		simulation->steps ? (double)took / 1000 / (double)simulation->steps : 0);
	for (int i = 0; simulation->snake_count > 1 && i < simulation->snake_count; i++)
		fprintf(stderr, "snake %d won %d\n", i + 1, simulation->wins[i]);
	print_seconds(simulation->durations, simulation->timed_games);
	fprintf(stderr, "crashes: %" PRIu64, simulation->crashes);
	if (simulation->snake_count > 1 && simulation->crashes)
		fprintf(stderr, ", %.1f%% into a rival",
			100 * (double)simulation->crashes_into_rivals /
				(double)simulation->crashes);
	fputs("\nmean score:", stderr);
	for (int i = 0; i < simulation->snake_count; i++)
		fprintf(stderr, " %.1f", (double)simulation->scores[i] / games);
	fputc('\n', stderr);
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
	simulation->durations =
		allocate((size_t)min_int(arguments->games, TIMED_GAMES_MAX), sizeof(int64_t));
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
	free(simulation->durations);
	free(simulation);
	return !done ? EXIT_USAGE : traced ? EXIT_DONE : EXIT_FAILED;
}
