/* How often a made-up person fails each garden, as a Markdown table. It is a model, fitted to no
 * real player: use it to compare gardens. `difficulty N...` plays only those. */
#include "game/builtin.h"
#include "game/pilot.h"

#include "base/util.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { TRIES = 200, STEPS_MAX = 5000 };
enum { GRACE_MS = 80, FLIP_REST_MS = 300 }; /* as a match gives them */
enum { SPELL_STEPS = 10, CARELESS_ONE_IN = 4 };

struct reflexes {
	double spread;	 /* of a press about its best time, as a standard deviation in ms */
	int reaction_ms; /* on average, to find the head again, or the next food */
};

static const struct reflexes novice = {55, 400}, practised = {40, 300};

/* A normal bot chooses the way, but for careless spells in which an easy one does. */
struct person {
	struct reflexes reflexes;
	struct rng rng;
	struct pilot *careful, *careless, *now;
	int64_t lost_until, looking_until; /* in the game's `elapsed` */
};

static struct game game, ahead;

/* Whether a press misses its best time by more than that, on one side. */
static bool slips(struct person *person, double margin_ms)
{
	double odds = erfc(margin_ms / person->reflexes.spread / M_SQRT2) / 2;
	return rng_below(&person->rng, 1000000) < odds * 1000000;
}

static enum direction next_turn(struct person *person)
{
	game_copy(&ahead, &game);
	game_step(&ahead, (enum direction[]){DIR_NONE});
	return ahead.event_count || ahead.outcome ? DIR_NONE : pilot_choose(person->now, &ahead);
}

static enum direction press(struct person *person)
{
	const struct snake *snake = &game.snakes[0];
	if (game.step % SPELL_STEPS == 0)
		person->now = rng_below(&person->rng, CARELESS_ONE_IN) ? person->careful
								       : person->careless;
	enum direction meant = pilot_choose(person->now, &game);
	bool must_turn = game_foresee(&game, (enum direction[]){DIR_NONE}, 0);
	int grace = must_turn ? GRACE_MS : 0;
	double margin = game_interval(&game) / (snake->dash_steps ? 4.0 : 2.0);
	if (game.elapsed + game_interval(&game) + grace < person->lost_until ||
	    (game.elapsed < person->looking_until && !must_turn))
		return DIR_NONE;
	if (direction_is_turn(snake_heading(snake), meant))
		return slips(person, margin + grace) ? DIR_NONE : meant;
	return meant != DIR_DASH && slips(person, margin) ? next_turn(person) : meant;
}

static void notice(struct person *person, const struct event *event)
{
	int mean = person->reflexes.reaction_ms;
	int64_t until = game.elapsed + mean / 2 + rng_below(&person->rng, mean);
	if (event->kind == EVENT_PORTAL)
		person->lost_until = until;
	if (event->kind == EVENT_SWAP)
		person->lost_until = until - FLIP_REST_MS;
	if (event->kind == EVENT_EAT && game.level.rules.foods == 1)
		person->looking_until = until;
}

/* Returns the crashes. */
static int play(const struct level *level, struct reflexes reflexes, uint64_t seed)
{
	int crashes = 0;
	game_init(&game, level, PAR_SEED, 1);
	struct person person = {
		reflexes, {seed}, .careful = pilot_create_bot(&game, 0, SKILL_NORMAL, NULL)};
	person.careless = pilot_create_bot(&game, 0, SKILL_EASY, person.careful);
	while (!game.outcome && game.step < STEPS_MAX) {
		game_step(&game, (enum direction[]){press(&person)});
		for (int i = 0; i < game.event_count; i++) {
			notice(&person, &game.events[i]);
			crashes += game.events[i].kind == EVENT_CRASH;
		}
	}
	pilot_destroy(person.careful);
	pilot_destroy(person.careless);
	return crashes;
}

static void print_cells(const struct level *level, struct reflexes reflexes)
{
	int failed = 0, crashes = 0;
	for (int i = 0; i < TRIES; i++) {
		crashes += play(level, reflexes, hash_scramble((uint64_t)i));
		failed += game.outcome != OUTCOME_WON;
	}
	printf(" %d | %.1f |", failed * 100 / TRIES, (double)crashes / TRIES);
}

int main(int count, char *arguments[])
{
	static struct level level;
	puts("| garden | a novice fails, % | crashes a try | practised, fails, % | crashes a try "
	     "|\n"
	     "| --- | --- | --- | --- | --- |");
	for (int i = 1; i <= (count > 1 ? count - 1 : CAMPAIGN_LEVELS); i++) {
		int number = count > 1 ? (int)strtol(arguments[i], NULL, 10) : i;
		builtin_load(
			&level,
			level_id_builtin(LEVEL_GARDEN, clamp_int(number, 1, CAMPAIGN_LEVELS)).text);
		printf("| %d, %s |", number, level.name);
		print_cells(&level, novice);
		print_cells(&level, practised);
		puts("");
	}
	return 0;
}
