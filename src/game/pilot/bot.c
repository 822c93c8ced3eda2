#include "bot.h"

#include "base/util.h"

#include <stdlib.h>

/* What a step may cost. Each of the last three outweighs all that come before it. */
enum {
	WHIM_MAX = 8,
	TURN_COST = 6,
	FOOD_STEP_COST = 16,
	FOOD_STEPS_MAX = 2048,
	GROUND_WORTH = 500, /* of the whole board */
	CRAMPED_COST = 1 << 19,
	HEAD_ON_COST = 1 << 20,
	TRAP_COST = 1 << 22,
};

/* A bot that crashed before it had eaten much would look broken rather than careless. */
enum { CAREFUL_MEALS = 3, DREAM_STEPS_MAX = 6 };

/* What sets the strengths apart. */
struct character {
	int dream_odds; /* one step in this many starts a daydream; 0 for never */
	int crash_odds; /* in a daydream, it misses one obstacle in this many */
	bool minds_heads;
	bool minds_traps; /* keeps a loop to live on */
	bool schemes;	  /* claims ground, and picks food that it can win */
};

static const struct character characters[SKILL_COUNT] = {
	[SKILL_EASY] = {.dream_odds = 8, .crash_odds = 6, .minds_heads = true},
	[SKILL_NORMAL] = {.dream_odds = 40,
			  .crash_odds = 24,
			  .minds_heads = true,
			  .minds_traps = true},
	[SKILL_HARD] = {.minds_heads = true, .minds_traps = true, .schemes = true},
};
static const struct character no_caution = {0};

/* One bot's view of one position. */
struct outlook {
	const struct game *game;
	const struct character *character;
	struct mind *mind;
	uint16_t *bearings; /* a schemer's steps from the nearest rival; another's to a prize */
};

void bot_init(struct bot *bot, struct mind *mind, enum skill skill)
{
	*bot = (struct bot){.mind = mind, .skill = skill};
	bot->bearings = allocate((size_t)mind->floor.cells + 1, sizeof(*bot->bearings));
}

void bot_finish(struct bot *bot)
{
	free(bot->bearings);
}

static bool is_rival(const struct outlook *outlook, int snake)
{
	return snake != outlook->mind->snake && !outlook->game->snakes[snake].crash;
}

static void measure_rivals(const struct outlook *outlook)
{
	struct mind *mind = outlook->mind;
	uint16_t *nearest = outlook->bearings;
	int cells = mind->floor.cells;
	for (int cell = 0; cell < cells; cell++)
		nearest[cell] = INFINITE;
	for (int snake = 0; snake < outlook->game->snake_count; snake++) {
		if (!is_rival(outlook, snake))
			continue;
		search_room(&mind->search, &mind->floor, &mind->trail,
			    snake_head(&outlook->game->snakes[snake]), cells, mind->distances);
		for (int cell = 0; cell < cells; cell++)
			nearest[cell] = (uint16_t)min_int(nearest[cell], mind->distances[cell]);
	}
}

/* One search back from the prizes serves for all three steps. */
static void measure_prizes(const struct outlook *outlook)
{
	const struct game *game = outlook->game;
	struct mind *mind = outlook->mind;
	int prizes[ITEMS_MAX], count = 0;
	for (; count < game->item_count; count++)
		prizes[count] = game->items[count].cell;
	search_nearest(&mind->search, &mind->floor, &mind->trail, prizes, count, outlook->bearings);
}

/* Whether a rival could enter the cell in this step. A schemer does not mind a shorter one. */
static bool risks_head_on(const struct outlook *outlook, int cell)
{
	const struct mind *mind = outlook->mind;
	for (int snake = 0; snake < outlook->game->snake_count; snake++) {
		const struct snake *rival = &outlook->game->snakes[snake];
		bool is_prey = outlook->character->schemes && rival->length < mind->trail.length;
		if (!is_rival(outlook, snake) || is_prey)
			continue;
		for (enum direction way = DIR_UP; way < DIR_NONE; way++)
			if (mind->floor.nodes[snake_head(rival)].exits[way] == cell)
				return true;
	}
	return false;
}

/* Here and below, the mind's distances are from the cell one step ahead. */
static bool is_ours(const struct outlook *outlook, int cell)
{
	return outlook->mind->distances[cell] + 1 < outlook->bearings[cell];
}

/* More ground is always better, and too little is the start of a trap. */
static int ground_cost(const struct outlook *outlook)
{
	int cells = outlook->mind->floor.cells, wanted = 2 * outlook->mind->trail.length + 4;
	int ground = 0;
	for (int cell = 0; cell < cells; cell++)
		ground += is_ours(outlook, cell);
	return max_int(wanted - ground, 0) * (CRAMPED_COST / wanted) -
	       ground * GROUND_WORTH / cells;
}

static int steps_to_prize(const struct outlook *outlook)
{
	const struct game *game = outlook->game;
	const uint16_t *distances = outlook->mind->distances;
	int nearest = FOOD_STEPS_MAX, across = game->level.rules.width + game->level.rules.height;
	for (int i = 0; i < game->food_count; i++) {
		int cell = game->items[i].cell;
		nearest = min_int(nearest, distances[cell] + !is_ours(outlook, cell) * across);
	}
	for (int i = game->food_count; i < game->item_count; i++)
		if (distances[game->items[i].cell] < game_steps_left(game, game->items[i]))
			nearest = min_int(nearest, distances[game->items[i].cell]);
	return nearest;
}

static int step_cost(struct mind *mind, void *context)
{
	const struct outlook *outlook = context;
	const struct character *character = outlook->character;
	int cost = rng_below(&mind->rng, WHIM_MAX) + trail_has_turned(&mind->trail) * TURN_COST;
	int danger = character->minds_traps ? mind_danger(mind, &mind->floor) : 0;
	if (danger > SPARE_ENOUGH)
		cost += TRAP_COST + danger * FOOD_STEP_COST;
	if (character->minds_heads && risks_head_on(outlook, trail_head(&mind->trail)->cell))
		cost += HEAD_ON_COST;

	if (!character->schemes) {
		int steps = outlook->bearings[trail_head(&mind->trail)->cell];
		return cost + min_int(steps, FOOD_STEPS_MAX) * FOOD_STEP_COST;
	}
	mind_room(mind, &mind->floor, mind->floor.cells);
	return cost + ground_cost(outlook) + steps_to_prize(outlook) * FOOD_STEP_COST;
}

/* Whether it lets this step go by. An obstacle usually wakes it. */
static bool daydreams(struct bot *bot, const struct outlook *outlook)
{
	const struct character *character = outlook->character;
	struct mind *mind = bot->mind;
	if (!character->dream_odds)
		return false;
	if (!bot->daydream && !rng_below(&mind->rng, character->dream_odds))
		bot->daydream = 1 + rng_below(&mind->rng, DREAM_STEPS_MAX);
	if (!bot->daydream)
		return false;
	int ahead = mind_look(mind, trail_head(&mind->trail)->way);
	if (ahead != CELL_NONE && !risks_head_on(outlook, ahead)) {
		bot->daydream--;
		return true;
	}
	bot->daydream = 0;
	return mind->trail.length >= outlook->game->level.rules.length + CAREFUL_MEALS &&
	       !rng_below(&mind->rng, character->crash_odds);
}

enum direction bot_choose(struct bot *bot, const struct game *game, bool reckless)
{
	struct outlook outlook = {game, reckless ? &no_caution : &characters[bot->skill], bot->mind,
				  bot->bearings};
	if (daydreams(bot, &outlook))
		return DIR_NONE;
	if (outlook.character->schemes)
		measure_rivals(&outlook);
	else
		measure_prizes(&outlook);
	return mind_cheapest_step(bot->mind, step_cost, &outlook);
}
