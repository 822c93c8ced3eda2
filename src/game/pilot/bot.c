#include "bot.h"

#include "base/util.h"
#include "bot_appetite.h"

#include <limits.h>
#include <stdlib.h>

/* What a move may cost. */
enum {
	NOISE_MAX = 8,
	TURN_COST = 6,
	STEP_COST = 16,	 /* for each that it lengthens the way to the target by, */
	HUNGER_COST = 2, /* and this much more for each step since the last meal */
	KILL_WORTH = 100,
	EDGE_COST = 100, /* with another snake near, which could shut it in there */
	IDLE_DASH_COST = 200,
	RING_COST = 200, /* as the warning comes; it grows from there */
	HEAD_ON_COST = 20000,
	TRAP_COST = 1 << 20,
};

enum {
	HUNGER_MAX = 100,
	DETOUR_MAX = 10,
	DASHER_LENGTH_MIN = 6, /* or it would wear itself down to a stub */
	DASH_DISTANCE_MIN = 4, /* to a target that is worth one */
	DASH_DOUBLE_AT = 8,    /* a snake of this length pays double */
	DASH_TRUSTED = 2,      /* steps of its own dash, which cannot turn as the race supposes */
	GROUND_LEAST = 4, /* added to each size, so that the last few cells are not everything */
};

/* A bot that crashed before it had eaten much would look broken rather than careless. */
enum { CAREFUL_MEALS = 3, DREAM_STEPS_MAX = 6 };

/* What sets the strengths apart. Odds are one in so many, and 0 is never. */
struct strength {
	int dream_odds; /* that a step starts a daydream */
	int crash_odds; /* that it misses an obstacle in one */
	int dash_odds;	/* that it thinks of a dash */
	struct appetite appetite;
	bool avoids_heads;
	bool avoids_traps; /* keeps a loop to live on */

	/* For a fight: */
	int horizon;	     /* the steps for which it sees who will get where first */
	int attack, defence; /* the weights of a rival's ground, and of its own side's */
	int dash_cost;
};

static const struct strength strengths[SKILL_COUNT] = {
	[SKILL_EASY] = {.dream_odds = 6, .crash_odds = 9, .dash_odds = 40, .avoids_heads = true},
	[SKILL_NORMAL] = {.dream_odds = 40,
			  .crash_odds = 24,
			  .dash_odds = 4,
			  .appetite = {.is_choosy = true, .hunts = true},
			  .avoids_heads = true,
			  .avoids_traps = true,
			  .horizon = 3,
			  .attack = 10000,
			  .defence = 2400,
			  .dash_cost = 110},
	[SKILL_HARD] = {.dash_odds = 1,
			.appetite = {.is_choosy = true, .is_shrewd = true},
			.avoids_heads = true,
			.avoids_traps = true,
			.horizon = 9,
			.attack = 30000,
			.defence = 16000,
			.dash_cost = 280},
};
static const struct strength no_caution = {0};

/* What one bot goes by in one step. */
struct decision {
	struct bot *bot;
	const struct game *game;
	const struct strength *strength;
	const struct snake *own;
	bool has_company; /* near enough for their grounds to meet */
};

void bot_init(struct bot *bot, struct lookahead *lookahead, struct rng *rng, enum skill skill)
{
	*bot = (struct bot){.lookahead = lookahead, .rng = rng, .skill = skill};
	ground_init(&bot->ground, lookahead);
	bot->to_target = graph_allocate_distances(&lookahead->floor);
}

void bot_finish(struct bot *bot)
{
	ground_finish(&bot->ground);
	free(bot->to_target);
}

static bool is_other(const struct decision *decision, int snake)
{
	const struct snake *other = &decision->game->snakes[snake];
	return other != decision->own && !other->crash;
}

static bool is_rival(const struct decision *decision, int snake)
{
	return rules_are_rivals(&decision->game->level.rules, snake,
				decision->bot->lookahead->snake);
}

static bool has_company(const struct decision *decision)
{
	const struct game *game = decision->game;
	for (int i = 0; i < game->snake_count; i++)
		if (is_other(decision, i) &&
		    steps_apart(&game->level, snake_head(decision->own),
				snake_head(&game->snakes[i])) < 2 * decision->strength->horizon)
			return true;
	return false;
}

/* Of entering, at that length, a cell that another head could enter too. Below zero if the bot
 * means to knock that snake out. */
static int head_on_cost(const struct decision *decision, int cell, int length)
{
	const struct lookahead *lookahead = decision->bot->lookahead;
	int cost = 0;
	for (int i = 0; i < decision->game->snake_count; i++) {
		if (!is_other(decision, i))
			continue;
		const struct snake *other = &decision->game->snakes[i];
		const uint16_t *exits = lookahead->floor.nodes[snake_head(other)].exits;
		bool wins = decision->strength->attack && is_rival(decision, i) &&
			    other->length < length;
		for (enum direction way = DIR_UP; way < DIR_NONE; way++)
			if (track_landing(&lookahead->track, exits[way]) == cell)
				cost += (way == snake_heading(other) ? 2 : 1) *
					(wins ? -KILL_WORTH : HEAD_ON_COST);
	}
	return cost;
}

/* Each cell matters more as a snake's ground runs out, so a bot pounces on a rival in a corner. */
static int ground_cost(const struct decision *decision, int cell, int dash_steps)
{
	const struct game *game = decision->game;
	const struct strength *strength = decision->strength;
	bool is_at_edge = (!game->level.rules.wrap || game->closed_rings) &&
			  level_ring(&game->level, cell) == game->closed_rings;
	int sizes[SNAKES_MAX], cost = is_at_edge * EDGE_COST;
	/* In a match for two, a slip gives the whole round away. */
	int defence = strength->defence * (game->snake_count == 2 ? 3 : 2) / 2;
	ground_contest(&decision->bot->ground, clamp_int(dash_steps - 1, 0, DASH_TRUSTED), sizes);
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash)
			cost += (is_rival(decision, i) ? -strength->attack : defence) /
				(sizes[i] + GROUND_LEAST);
	return cost;
}

/* In a race for food the tail is no loss. In a fight it is, so the dash has to win ground. */
static int dash_cost(const struct decision *decision, int steps_to_target)
{
	const struct game *game = decision->game;
	int cost = decision->strength->dash_cost;
	if (cost && !game->level.rules.time && !game_has_one_side(game))
		return cost + cost * DASH_DOUBLE_AT / decision->own->length;
	bool is_far = steps_to_target >= DASH_DISTANCE_MIN && steps_to_target != INFINITE;
	return is_far ? 0 : IDLE_DASH_COST;
}

/* The cell that this step of the track went into, before any warp. */
static int entered(const struct lookahead *lookahead, int step)
{
	const struct footprint *print = track_at(&lookahead->track, step);
	return lookahead->floor.nodes[print[-1].cell].exits[print->way];
}

static int target_cost(const struct decision *decision)
{
	const struct lookahead *lookahead = decision->bot->lookahead;
	const uint16_t *to_target = decision->bot->to_target;
	int first = entered(lookahead, 1), last = entered(lookahead, lookahead->track.steps);
	const struct node *head = &lookahead->floor.nodes[snake_head(decision->own)];
	int hunger = min_int((int)(decision->game->step - decision->own->combo_at), HUNGER_MAX);
	int shortest = INFINITE;
	for (enum direction way = DIR_UP; way < DIR_NONE; way++)
		shortest = min_int(shortest, to_target[head->exits[way]]);
	/* A target on the first cell is eaten, wherever the second leads. */
	int steps = to_target[first] ? to_target[last] : -(to_target[last] == 0);
	return (STEP_COST + hunger * HUNGER_COST) * clamp_int(steps - shortest, -1, DETOUR_MAX);
}

/* Goes straight on for a dash's second cell, unless the dash would brake or end. */
static void take_second_cell(const struct decision *decision)
{
	struct lookahead *lookahead = decision->bot->lookahead;
	enum direction way = track_head(&lookahead->track)->way;
	int cell = lookahead_next_cell(lookahead, way);
	if (cell != CELL_NONE && !decision->game->occupant[cell] &&
	    !track_meal(&lookahead->track).flips)
		track_extend(&lookahead->track, cell, way);
}

/* The track has taken the move's first cell. */
static int move_cost(const struct decision *decision, bool starts_dash)
{
	struct lookahead *lookahead = decision->bot->lookahead;
	const struct track *track = &lookahead->track;
	int first = track_head(track)->cell;
	int dash_steps = starts_dash ? DASH_STEPS : decision->own->dash_steps;
	int cost = rng_below(decision->bot->rng, NOISE_MAX) + track_has_turned(track) * TURN_COST;
	if (starts_dash)
		cost += dash_cost(decision, decision->bot->to_target[first]);
	if (decision->strength->avoids_heads)
		cost += head_on_cost(decision, first, track->length - starts_dash * DASH_PRICE);
	if (dash_steps)
		take_second_cell(decision);

	int last = track_head(track)->cell;
	cost += target_cost(decision);
	if (is_in_closing_ring(decision->game, last))
		cost += RING_COST * RING_MS /
			max_int(game_closing_in(decision->game), RING_MS / 25);
	if (decision->has_company)
		cost += ground_cost(decision, last, dash_steps);
	return cost;
}

/* The slowest to work out, so it is asked only of a move that could still be the cheapest. */
static int trap_cost(struct lookahead *lookahead)
{
	int danger = lookahead_danger(lookahead, &lookahead->floor);
	return danger > SPARE_ENOUGH ? TRAP_COST + danger * STEP_COST : 0;
}

/* With no way that is sure to be open, one that is if the others go straight on. */
static enum direction last_hope(const struct decision *decision)
{
	enum direction turns[SNAKES_MAX] = {DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE};
	int snake = decision->bot->lookahead->snake;
	for (turns[snake] = DIR_UP; turns[snake] < DIR_NONE; turns[snake]++)
		if (!game_foresee(decision->game, turns, snake))
			break;
	return turns[snake];
}

static bool happens(const struct decision *decision, int odds)
{
	return odds && !rng_below(decision->bot->rng, odds);
}

static enum direction cheapest_move(const struct decision *decision)
{
	static const enum direction moves[] = {DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_DASH};
	struct lookahead *lookahead = decision->bot->lookahead;
	bool may_dash = game_can_dash(decision->game, lookahead->snake) &&
			decision->own->length >= DASHER_LENGTH_MIN &&
			happens(decision, decision->strength->dash_odds);
	enum direction best = DIR_NONE;
	int least = INT_MAX;
	for (int i = 0; i < COUNT_OF(moves) - !may_dash; i++) {
		enum direction way = moves[i] == DIR_DASH ? snake_heading(decision->own) : moves[i];
		int cell = lookahead_next_cell(lookahead, way);
		if (cell == CELL_NONE)
			continue;
		track_extend(&lookahead->track, cell, way);
		int cost = move_cost(decision, moves[i] == DIR_DASH);
		if (cost < least && decision->strength->avoids_traps)
			cost += trap_cost(lookahead);
		track_rewind(&lookahead->track, 0);
		best = cost < least ? moves[i] : best;
		least = min_int(cost, least);
	}
	return best == DIR_NONE ? last_hope(decision) : best;
}

/* Whether it lets this step go by. An obstacle usually wakes it. */
static bool daydreams(const struct decision *decision)
{
	struct bot *bot = decision->bot;
	if (!bot->daydream && happens(decision, decision->strength->dream_odds))
		bot->daydream = 1 + rng_below(bot->rng, DREAM_STEPS_MAX);
	if (!bot->daydream)
		return false;
	int ahead = lookahead_next_cell(bot->lookahead, snake_heading(decision->own));
	if (ahead != CELL_NONE && !is_in_closing_ring(decision->game, ahead) &&
	    head_on_cost(decision, ahead, decision->own->length) <= 0) {
		bot->daydream--;
		return true;
	}
	bot->daydream = 0;
	return decision->own->eaten >= CAREFUL_MEALS &&
	       happens(decision, decision->strength->crash_odds);
}

enum direction bot_choose(struct bot *bot, const struct game *game, bool reckless)
{
	struct decision decision = {bot, game, reckless ? &no_caution : &strengths[bot->skill],
				    &game->snakes[bot->lookahead->snake], false};
	if (daydreams(&decision))
		return DIR_NONE;
	appetite_measure(decision.strength->appetite, bot->lookahead, game, bot->to_target);
	/* Where everyone comes back, a fight is time away from the food. */
	decision.has_company = decision.own->lives != LIVES_ENDLESS && has_company(&decision);
	if (decision.has_company)
		ground_survey(&bot->ground, game, decision.strength->horizon);
	return cheapest_move(&decision);
}
