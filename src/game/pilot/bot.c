#include "bot.h"

#include "base/util.h"

#include <stdlib.h>

/* What a step may cost. Each of the last three outweighs all that come before it. */
enum {
	NOISE_MAX = 8,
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
struct strength {
	int dream_odds; /* one step in this many starts a daydream; 0 for never */
	int crash_odds; /* in a daydream, it misses one obstacle in this many */
	bool avoids_heads;
	bool avoids_traps;  /* keeps a loop to live on */
	bool claims_ground; /* and picks food that it can win */
};

static const struct strength strengths[SKILL_COUNT] = {
	[SKILL_EASY] = {.dream_odds = 8, .crash_odds = 6, .avoids_heads = true},
	[SKILL_NORMAL] = {.dream_odds = 40,
			  .crash_odds = 24,
			  .avoids_heads = true,
			  .avoids_traps = true},
	[SKILL_HARD] = {.avoids_heads = true, .avoids_traps = true, .claims_ground = true},
};
static const struct strength no_caution = {0};

/* What one bot goes by in one step. */
struct decision {
	const struct game *game;
	const struct strength *strength;
	struct lookahead *lookahead;
	uint16_t *from_rival, *to_item; /* only the first if it claims ground, else the second */
};

void bot_init(struct bot *bot, struct lookahead *lookahead, enum skill skill)
{
	*bot = (struct bot){.lookahead = lookahead, .skill = skill};
	bot->from_rival = graph_allocate_distances(&lookahead->floor);
	bot->to_item = graph_allocate_distances(&lookahead->floor);
}

void bot_finish(struct bot *bot)
{
	free(bot->from_rival);
	free(bot->to_item);
}

static bool is_rival(const struct decision *decision, int snake)
{
	return snake != decision->lookahead->snake && !decision->game->snakes[snake].crash;
}

static void measure_rivals(const struct decision *decision)
{
	struct lookahead *lookahead = decision->lookahead;
	uint16_t *nearest = decision->from_rival;
	int cells = lookahead->floor.cells;
	for (int cell = 0; cell < cells; cell++)
		nearest[cell] = INFINITE;
	for (int snake = 0; snake < decision->game->snake_count; snake++) {
		if (!is_rival(decision, snake))
			continue;
		search_room(&lookahead->search, &lookahead->floor, &lookahead->trail,
			    snake_head(&decision->game->snakes[snake]), cells,
			    lookahead->distances);
		for (int cell = 0; cell < cells; cell++)
			nearest[cell] =
				(uint16_t)min_int(nearest[cell], lookahead->distances[cell]);
	}
}

/* One search back from the items serves for all three steps. */
static void measure_items(const struct decision *decision)
{
	const struct game *game = decision->game;
	struct lookahead *lookahead = decision->lookahead;
	int items[ITEMS_MAX], count = 0;
	for (; count < game->item_count; count++)
		items[count] = game->items[count].cell;
	search_nearest(&lookahead->search, &lookahead->floor, &lookahead->trail, items, count,
		       decision->to_item);
}

/* Whether a rival could enter the cell in this step. One that claims ground fears no shorter one.
 */
static bool risks_head_on(const struct decision *decision, int cell)
{
	const struct lookahead *lookahead = decision->lookahead;
	for (int snake = 0; snake < decision->game->snake_count; snake++) {
		const struct snake *rival = &decision->game->snakes[snake];
		bool is_prey = decision->strength->claims_ground &&
			       rival->length < lookahead->trail.length;
		if (!is_rival(decision, snake) || is_prey)
			continue;
		for (enum direction way = DIR_UP; way < DIR_NONE; way++)
			if (lookahead->floor.nodes[snake_head(rival)].exits[way] == cell)
				return true;
	}
	return false;
}

/* Here and below, the lookahead's distances are from the cell one step ahead. */
static bool is_ours(const struct decision *decision, int cell)
{
	return decision->lookahead->distances[cell] + 1 < decision->from_rival[cell];
}

/* More ground is always better, and too little is the start of a trap. */
static int ground_cost(const struct decision *decision)
{
	int cells = decision->lookahead->floor.cells,
	    wanted = 2 * decision->lookahead->trail.length + 4;
	int ground = 0;
	for (int cell = 0; cell < cells; cell++)
		ground += is_ours(decision, cell);
	return max_int(wanted - ground, 0) * (CRAMPED_COST / wanted) -
	       ground * GROUND_WORTH / cells;
}

static int steps_to_item(const struct decision *decision)
{
	const struct game *game = decision->game;
	const uint16_t *distances = decision->lookahead->distances;
	int nearest = FOOD_STEPS_MAX, across = game->level.rules.width + game->level.rules.height;
	for (int i = 0; i < game->food_count; i++) {
		int cell = game->items[i].cell;
		nearest = min_int(nearest, distances[cell] + !is_ours(decision, cell) * across);
	}
	for (int i = game->food_count; i < game->item_count; i++)
		if (distances[game->items[i].cell] < game_steps_left(game, game->items[i]))
			nearest = min_int(nearest, distances[game->items[i].cell]);
	return nearest;
}

static int step_cost(struct lookahead *lookahead, void *context)
{
	const struct decision *decision = context;
	const struct strength *strength = decision->strength;
	int cost = rng_below(&lookahead->rng, NOISE_MAX) +
		   trail_has_turned(&lookahead->trail) * TURN_COST;
	int danger = strength->avoids_traps ? lookahead_danger(lookahead, &lookahead->floor) : 0;
	if (danger > SPARE_ENOUGH)
		cost += TRAP_COST + danger * FOOD_STEP_COST;
	if (strength->avoids_heads && risks_head_on(decision, trail_head(&lookahead->trail)->cell))
		cost += HEAD_ON_COST;

	if (!strength->claims_ground) {
		int steps = decision->to_item[trail_head(&lookahead->trail)->cell];
		return cost + min_int(steps, FOOD_STEPS_MAX) * FOOD_STEP_COST;
	}
	lookahead_room(lookahead, &lookahead->floor, lookahead->floor.cells);
	return cost + ground_cost(decision) + steps_to_item(decision) * FOOD_STEP_COST;
}

/* Whether it lets this step go by. An obstacle usually wakes it. */
static bool daydreams(struct bot *bot, const struct decision *decision)
{
	const struct strength *strength = decision->strength;
	struct lookahead *lookahead = bot->lookahead;
	if (!strength->dream_odds)
		return false;
	if (!bot->daydream && !rng_below(&lookahead->rng, strength->dream_odds))
		bot->daydream = 1 + rng_below(&lookahead->rng, DREAM_STEPS_MAX);
	if (!bot->daydream)
		return false;
	int ahead = lookahead_next_cell(lookahead, trail_head(&lookahead->trail)->way);
	if (ahead != CELL_NONE && !risks_head_on(decision, ahead)) {
		bot->daydream--;
		return true;
	}
	bot->daydream = 0;
	return lookahead->trail.length >= decision->game->level.rules.length + CAREFUL_MEALS &&
	       !rng_below(&lookahead->rng, strength->crash_odds);
}

enum direction bot_choose(struct bot *bot, const struct game *game, bool reckless)
{
	struct decision decision = {game, reckless ? &no_caution : &strengths[bot->skill],
				    bot->lookahead, bot->from_rival, bot->to_item};
	if (daydreams(bot, &decision))
		return DIR_NONE;
	if (decision.strength->claims_ground)
		measure_rivals(&decision);
	else
		measure_items(&decision);
	return lookahead_cheapest_step(bot->lookahead, step_cost, &decision);
}
