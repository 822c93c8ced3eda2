/* Chooses who thinks about each step, and sees to it that no game goes on for ever. */
#include "game/pilot.h"

#include "base/util.h"
#include "bot.h"
#include "planner.h"

#include <stdlib.h>

/* A plan costs more on a large board, so it waits a step longer for each so many cells. */
enum { DODGES_BETWEEN_PLANS = 3, CELLS_PER_DODGE = 2048 };

/* Each degree of impatience accepts a tighter loop after a meal. Later it takes any meal at all,
 * and at last, when none can be had, it gives up. */
enum { IMPATIENCE_RECKLESS = SPARE_ENOUGH + 2, IMPATIENCE_GIVING_UP = 2 * IMPATIENCE_RECKLESS };

struct pilot {
	int snake;
	struct rng rng; /* which has nothing to do with the game's */
	struct lookahead *lookahead;
	struct lanes lanes;	/* alone on an open board */
	struct planner planner; /* alone */
	struct bot bot;		/* in place of both */
	int eaten;
	int hunger; /* steps spent in vain since anyone last ate, or it came back */
	int dodges; /* since it last had a route */
};

/* Lanes are for filling much of an open board that stays as it is. Any other way is quicker. */
static bool suits_lanes(const struct level *level)
{
	const struct rules *rules = &level->rules;
	int last_length = rules->length + rules->goal * rules->growth;
	if (rules->twists & ~(1U << TWIST_DARK) || rules->close_in || rules->time ||
	    (rules->goal && last_length < level_cells(level) / 4))
		return false;
	for (int cell = 0; cell < level_cells(level); cell++)
		if (level->terrain[cell] != TERRAIN_FLOOR)
			return false;
	return true;
}

static struct pilot *create(const struct game *game, int snake, struct lookahead *lookahead)
{
	assert(snake >= 0 && snake < game->snake_count);
	struct pilot *pilot = allocate(1, sizeof(*pilot));
	pilot->snake = snake;
	pilot->lookahead = lookahead;
	/* Seeded by the position, so that games differ. */
	pilot->rng.state = hash_add(game_checksum(game), (uint32_t)snake);
	return pilot;
}

struct pilot *pilot_create_bot(const struct game *game, int snake, enum skill skill,
			       struct pilot *fellow)
{
	assert(skill < SKILL_COUNT && (!fellow || fellow->bot.lookahead));
	if (fellow)
		fellow->lookahead->users++;
	struct pilot *pilot =
		create(game, snake, fellow ? fellow->lookahead : lookahead_create(game, true));
	bot_init(&pilot->bot, pilot->lookahead, &pilot->rng, skill);
	return pilot;
}

struct pilot *pilot_create(const struct game *game, int snake, enum skill skill)
{
	if (game->snake_count > 1)
		return pilot_create_bot(game, snake, skill, NULL);
	struct pilot *pilot = create(game, snake, lookahead_create(game, false));
	struct lanes *lanes = suits_lanes(&game->level) ? &pilot->lanes : NULL;
	lookahead_read(pilot->lookahead, game, snake);
	if (lanes)
		lanes_init(lanes, &game->level, pilot->lookahead);
	planner_init(&pilot->planner, &game->level.rules, pilot->lookahead, lanes, &pilot->rng);
	return pilot;
}

void pilot_destroy(struct pilot *pilot)
{
	if (!pilot)
		return;
	bot_finish(&pilot->bot);
	planner_finish(&pilot->planner);
	lanes_finish(&pilot->lanes);
	lookahead_release(pilot->lookahead);
	free(pilot);
}

/* How many times over it has waited long enough for its body to lie quite differently. */
static int impatience(const struct pilot *pilot, const struct game *game)
{
	const struct rules *rules = &game->level.rules;
	return pilot->hunger /
	       (2 * (pilot->lookahead->track.length + rules->width + rules->height));
}

/* In lane a route is always there, and waiting would not make it safer. */
static bool accepts_route(const struct pilot *pilot, const struct game *game)
{
	const struct planner *planner = &pilot->planner;
	int level = impatience(pilot, game);
	return planner->route.steps &&
	       (planner->rating.danger <= min_int(level, SPARE_ENOUGH) ||
		level >= IMPATIENCE_RECKLESS ||
		(planner->lanes && lanes_hold(planner->lanes, &pilot->lookahead->track)));
}

static enum direction choose_alone(struct pilot *pilot, const struct game *game)
{
	struct planner *planner = &pilot->planner;
	if (planner_is_under_way(planner, game))
		return planner_advance(planner, game);

	pilot->hunger += planner_stop(planner);
	lookahead_read(pilot->lookahead, game, pilot->snake);
	lookahead_mind_ring(pilot->lookahead, game);
	if (impatience(pilot, game) >= IMPATIENCE_GIVING_UP)
		return lookahead_give_up(pilot->lookahead, &pilot->rng);
	int wait = DODGES_BETWEEN_PLANS + level_cells(&game->level) / CELLS_PER_DODGE;
	if (game->food_count && pilot->dodges % wait == 0) {
		planner_start(planner, game, !pilot->dodges);
		if (accepts_route(pilot, game)) {
			pilot->dodges = 0;
			return planner_advance(planner, game);
		}
	}
	pilot->hunger++;
	pilot->dodges++;
	return lookahead_dodge(pilot->lookahead, &pilot->rng);
}

static enum direction choose_as_bot(struct pilot *pilot, const struct game *game)
{
	lookahead_read(pilot->lookahead, game, pilot->snake);
	pilot->hunger++;
	int level = impatience(pilot, game);
	if (level >= IMPATIENCE_GIVING_UP)
		return lookahead_give_up(pilot->lookahead, &pilot->rng);
	return bot_choose(&pilot->bot, game, level >= IMPATIENCE_RECKLESS);
}

enum direction pilot_choose(struct pilot *pilot, const struct game *game)
{
	const struct snake *snake = &game->snakes[pilot->snake];
	if (snake->crash)
		return DIR_NONE;
	if (game->eaten != pilot->eaten ||
	    (snake->crash_step && game->step == snake->crash_step + RETURN_STEPS))
		pilot->hunger = pilot->dodges = 0;
	pilot->eaten = game->eaten;
	return pilot->bot.lookahead ? choose_as_bot(pilot, game) : choose_alone(pilot, game);
}
