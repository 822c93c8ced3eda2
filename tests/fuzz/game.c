/* Whole games. The bytes choose the rules, the map, the players and their turns: the position stays
 * sound, the naive model agrees, and what was recorded plays back to the same end. */
#include "../unit/model_checks.h"
#include "../unit/rules_model.h"
#include "base/util.h"
#include "game/level_text.h"
#include "game/pilot.h"
#include "game/replay.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS_MAX = 300, WORK_MAX = 60000 /* steps times cells */ };

enum player { PLAYER_BLIND, PLAYER_CAREFUL, PLAYER_PILOT, PLAYER_JOSTLED, PLAYER_KINDS };

static const uint8_t *input, *input_end;
static struct game game;

/* 0 once the input has run out, which is each choice's plainest. */
static int pick(int count)
{
	return input < input_end ? *input++ % count : 0;
}

/* Mostly small, so that it comes into play within a short game. */
static int pick_up_to(int usual, int most)
{
	int byte = pick(256);
	return byte < 240 ? byte % (usual + 1) : most * (byte - 239) / 16;
}

static int pick_side(void)
{
	return BOARD_SIDE_MIN +
	       pick_up_to(MODEL_SIDE_MAX - BOARD_SIDE_MIN, BOARD_SIDE_MAX - BOARD_SIDE_MIN);
}

static void pick_rules(struct rules *rules)
{
	rules->wrap = pick(2);
	rules->solid_tail = pick(2);
	rules->length = 1 + pick_up_to(5, rules->width * rules->height - 1);
	rules->speed = SPEED_MIN + 10 * pick_up_to(60, 5000);
	rules->speed_up_every = pick(4);
	rules->speed_up_tenths = 7 * pick(256);
	rules->points = pick_up_to(10, 10000);
	rules->foods = 1 + pick_up_to(3, FOODS_MAX - 1);
	rules->bonus_every = pick(4);
	rules->bonus_steps = 1 + pick(20);
	rules->goal = pick_up_to(12, 200);
	rules->growth = 1 + pick_up_to(2, 15);
	rules->trail = 1 + pick_up_to(2, TRAIL_MAX - 1);
	rules->time = pick(30);
	rules->close_in = pick(12);
	rules->close_every = pick(6);
	rules->lives = 1 + pick(LIVES_ENDLESS);
	rules->combo = pick(2);
	rules->dash = pick(2);
	rules->remains = pick(2);
	rules->dead_ends = !pick(2);
	rules->pickups = (unsigned)pick(1 << PICKUP_KINDS);
	rules->pickup_every = 1 + pick(16);
	rules->twists = (unsigned)pick(1 << TWIST_KINDS);
	rules->teams = (enum teams)pick(TEAMS_CROSSED + 1);
	for (int i = 0; i < SNAKES_MAX; i++)
		rules->shields[i] = pick(SHIELDS_MAX + 1);
	rules->par = pick(2);
}

static int pick_cell(const struct rules *rules)
{
	int x = pick(rules->width);
	return pick(rules->height) * rules->width + x;
}

/* By way of text, so that it is one that a file could hold. False if it is refused. */
static bool pick_map(struct level *level)
{
	static const char marks[] = "####%*^>v<123456ABCabc";
	const struct rules *rules = &level->rules;
	char cells[BOARD_CELLS_MAX];
	memset(cells, '.', (size_t)level_cells(level));
	for (int count = pick(64); count; count--) {
		char mark = marks[pick(COUNT_OF(marks) - 1)];
		cells[pick_cell(rules)] = mark;
		if (mark >= 'A' && mark != '^' && mark != 'v') /* a portal's other end */
			cells[pick_cell(rules)] = (char)(mark >= 'a' ? mark - 'a' + 'A' : mark);
	}
	struct writer text = {0};
	level_write(level, &text);
	writer_line(&text, "[map]");
	for (int y = 0; y < rules->height; y++)
		writer_line(&text, "%.*s", rules->width, &cells[y * rules->width]);
	bool is_level = level_parse(level, "fuzz", text.text, text.size, &(struct error){0});
	free(text.text);
	return is_level;
}

static bool pick_level(struct level *level)
{
	level_init(level);
	level->rules.width = pick_side();
	level->rules.height = pick_side();
	pick_rules(&level->rules);
	return pick(2) ? pick_map(level) : level_check(level, &(struct error){0});
}

/* The game's grids and counts say what its lists do. */
static void check_position(void)
{
	uint8_t occupant[BOARD_CELLS_MAX];
	struct cell_set has_item = {0};
	int foods = 0, eaten = 0;
	memset(occupant, 0, (size_t)level_cells(&game.level));
	for (int i = 0; i < game.snake_count; i++) {
		const struct snake *snake = &game.snakes[i];
		assert(snake->length >= 1 && snake->growth >= 0 && snake->score >= 0);
		assert(snake->crash || game_terrain(&game, snake_head(snake)) == TERRAIN_FLOOR);
		for (int j = 0; j < snake->length && !snake->crash; j++) {
			assert(!occupant[snake_segment(snake, j).cell]);
			occupant[snake_segment(snake, j).cell] = (uint8_t)(i + 1);
		}
		eaten += snake->eaten;
	}
	for (const struct item *item = game.items; item < game.items + game.item_count; item++) {
		assert(item == game.items || item[-1].kind <= item->kind);
		assert(game_terrain(&game, item->cell) == TERRAIN_FLOOR && !occupant[item->cell]);
		assert(game_item_at(&game, item->cell) == item);
		assert(item->twin == CELL_NONE ||
		       game_item_at(&game, item->twin)->twin == item->cell);
		cell_set_put(&has_item, item->cell, true);
		foods += item->kind == ITEM_FOOD;
	}
	for (int cell = 0; cell < level_cells(&game.level); cell++) {
		assert(game.occupant[cell] == occupant[cell]);
		assert(cell_set_has(&game.vacant, cell) ==
		       !(occupant[cell] || cell_set_has(&has_item, cell)));
	}
	assert(foods == game.food_count && foods <= FOODS_LYING_MAX && eaten == game.eaten);
	assert(game_interval(&game) >= SPEED_MIN);
}

static void pick_turn(enum player player, struct pilot *pilot, enum direction turns[], int snake)
{
	if (pilot)
		turns[snake] = pilot_choose(pilot, &game);
	if (!pilot || (player == PLAYER_JOSTLED && pick(8) == 1))
		turns[snake] = (enum direction)pick(DIR_DASH + 1);
	for (int way = 0; player == PLAYER_CAREFUL && way < DIR_NONE; way++)
		if (game_foresee(&game, turns, snake))
			turns[snake] = (enum direction)way;
}

static void play(struct turns taken[])
{
	const struct rules *rules = &game.level.rules;
	bool is_modelled = max_int(rules->width, rules->height) <= MODEL_SIDE_MAX;
	int steps = min_int(10 + WORK_MAX / level_cells(&game.level), STEPS_MAX);
	enum player players[SNAKES_MAX] = {0};
	struct pilot *pilots[SNAKES_MAX] = {0};
	for (int i = 0; i < game.snake_count; i++) {
		enum skill skill = (enum skill)pick(SKILL_COUNT);
		players[i] = (enum player)pick(PLAYER_KINDS);
		if (players[i] >= PLAYER_PILOT)
			pilots[i] =
				pick(2) ? pilot_create_bot(&game, i, skill, i ? pilots[0] : NULL)
					: pilot_create(&game, i, skill);
	}
	if (is_modelled)
		checked_begin(&game);
	for (check_position(); !game.outcome && steps--; check_position()) {
		enum direction turns[SNAKES_MAX] = {DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE};
		for (int i = 0; i < game.snake_count; i++) {
			pick_turn(players[i], pilots[i], turns, i);
			turns_record(&taken[i], &game, i, turns[i]);
		}
		(is_modelled ? checked_step : game_step)(&game, turns);
	}
	for (int i = 0; i < SNAKES_MAX; i++)
		pilot_destroy(pilots[i]);
}

static void check_replay(const struct turns *taken)
{
	static struct replay played, read;
	struct error error;
	played.turns = *taken;
	replay_seal(&played, &game);
	char *text = replay_print(&played);
	assert(replay_parse(&read, "fuzz", text, strlen(text), &error) == READ_OK);
	assert(replay_verify(&read, NULL, &error));
	replay_finish(&read);
	free(text);
}

/* Among several, as a match plays a round again. */
static void check_playback(const struct turns taken[])
{
	static struct game again;
	size_t cursors[SNAKES_MAX] = {0};
	game_init(&again, &game.level, game.seed, game.snake_count);
	while (again.step < game.step && !again.outcome) {
		enum direction turns[SNAKES_MAX];
		for (int i = 0; i < SNAKES_MAX; i++)
			turns[i] = turns_at(&taken[i], again.step, &cursors[i]);
		game_step(&again, turns);
	}
	assert(game_checksum(&again) == game_checksum(&game));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct level level;
	struct turns taken[SNAKES_MAX] = {0};
	input = data;
	input_end = data + size;
	int seed = pick(256), snakes = 1 + pick(SNAKES_MAX);
	if (!pick_level(&level) || !game_init(&game, &level, (uint64_t)seed, snakes))
		return 0;
	play(taken);
	(snakes == 1 ? check_replay : check_playback)(taken);
	for (int i = 0; i < SNAKES_MAX; i++)
		turns_finish(&taken[i]);
	return 0;
}
