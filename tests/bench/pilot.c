/* What a move costs the autopilot and the bots, in the thread's CPU time. `pilot NAME` runs only
 * the rows whose names contain NAME, for a profiler. */
#include "game/pilot.h"

#include "base/nanos.h"
#include "base/util.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct trial {
	const char *name;
	int side, length, snakes;
	bool has_stones;
	int games;
	uint32_t step_limit;
	unsigned twists;
};

enum { ALL_TWISTS = (1 << TWIST_KINDS) - 1 };

/* Filling 128x128 takes minutes, so those rows start at several lengths instead. */
static const struct trial trials[] = {
	{"30x30", 30, 1, 1, false, 10, 100000, 0},
	{"30x30, stones", 30, 3, 1, true, 1, 100000, 0},
	{"30x30, every twist", 30, 3, 1, false, 2, 5000, ALL_TWISTS},
	{"30x30, four hard bots", 30, 4, 4, false, 2, 10000, 0},
	{"128x128", 128, 1, 1, false, 1, 100000, 0},
	{"128x128, from half full", 128, 8192, 1, false, 1, 100000, 0},
	{"128x128, from 90% full", 128, 14746, 1, false, 1, 100000, 0},
	{"128x128, stones", 128, 2000, 1, true, 1, 50000, 0},
	{"128x128, every twist", 128, 200, 1, false, 1, 5000, ALL_TWISTS},
	{"128x128, four hard bots", 128, 4, 4, false, 1, 500, 0},
};

struct tally {
	nanos total, worst;
	int moves;
};

static struct level level;
static struct game game;

static nanos thread_time(void)
{
	struct timespec now;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return now.tv_sec * SECOND + now.tv_nsec;
}

static void make_level(const struct trial *trial)
{
	level_init(&level);
	level.rules.width = level.rules.height = trial->side;
	level.rules.length = trial->length;
	level.rules.solid_tail = true;
	level.rules.twists = trial->twists;
	level.has_map = trial->has_stones;
	for (int y = 3; trial->has_stones && y < trial->side - 2; y += 5)
		for (int x = 3; x < trial->side - 2; x += 7)
			level.terrain[y * trial->side + x] = TERRAIN_STONE;
}

/* Twin pilots make each move, and the quicker counts: an interrupt seldom hits both. */
static enum direction time_move(struct pilot *twins[2], struct tally *tally)
{
	enum direction turn = DIR_NONE;
	nanos least = NEVER;
	for (int i = 0; i < 2; i++) {
		nanos began = thread_time();
		turn = pilot_choose(twins[i], &game);
		least = earlier(least, thread_time() - began);
	}
	tally->total += least;
	tally->worst = later(tally->worst, least);
	tally->moves++;
	return turn;
}

static void play(const struct trial *trial, uint64_t seed, struct tally *tally)
{
	struct pilot *pilots[SNAKES_MAX][2] = {0};
	if (!game_init(&game, &level, seed, trial->snakes))
		abort();
	for (int i = 0; i < trial->snakes * 2; i++)
		pilots[i / 2][i % 2] = pilot_create(&game, i / 2, SKILL_HARD);
	while (!game.outcome && game.step < trial->step_limit) {
		enum direction turns[SNAKES_MAX];
		for (int i = 0; i < trial->snakes; i++)
			turns[i] = game.snakes[i].crash ? DIR_NONE : time_move(pilots[i], tally);
		game_step(&game, turns);
	}
	for (int i = 0; i < trial->snakes * 2; i++)
		pilot_destroy(pilots[i / 2][i % 2]);
}

int main(int count, char *arguments[])
{
	printf("| board | moves | mean, µs | worst, µs |\n| --- | --- | --- | --- |\n");
	for (const struct trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
		if (count > 1 && !strstr(trial->name, arguments[1]))
			continue;
		struct tally tally = {0};
		make_level(trial);
		for (int i = 1; i <= trial->games; i++)
			play(trial, (uint64_t)i, &tally);
		printf("| %s | %d | %.1f | %.0f |\n", trial->name, tally.moves,
		       (double)tally.total / 1000 / tally.moves, (double)tally.worst / 1000);
	}
	return 0;
}
