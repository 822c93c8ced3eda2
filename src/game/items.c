/* What lies on the floor: what each kind does, where it falls and when it goes. */
#include "board.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

struct item_traits item_traits(const struct rules *rules, enum item_kind kind)
{
	const struct item_traits kinds[ITEM_KINDS] = {
		[ITEM_FOOD] = {rules->points, .feeds = true},
		[ITEM_BONUS] = {rules->bonus_points, .steps = rules->bonus_steps},
	};
	return kinds[kind];
}

static bool is_floor(const struct level *level, int cell)
{
	return cell != CELL_NONE && level->terrain[cell] == TERRAIN_FLOOR;
}

static void flood_from_heads(struct game *game)
{
	uint16_t queue[BOARD_CELLS_MAX];
	int count = 0;
	memset(&game->reachable, 0, sizeof(game->reachable));
	for (int i = 0; i < game->snake_count; i++) {
		if (game->snakes[i].crash)
			continue;
		queue[count++] = (uint16_t)snake_head(&game->snakes[i]);
		cell_set_put(&game->reachable, queue[count - 1], true);
	}
	for (int next = 0; next < count; next++) {
		for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
			int cell = level_move(&game->level, queue[next], way);
			if (is_floor(&game->level, cell) && !cell_set_has(&game->reachable, cell)) {
				cell_set_put(&game->reachable, cell, true);
				queue[count++] = (uint16_t)cell;
			}
		}
	}
}

void items_survey(struct game *game)
{
	/* A lone snake that is back where it surveyed before has lost no ground since. */
	if (game->snake_count == 1) {
		if (cell_set_has(&game->surveyed_from, snake_head(&game->snakes[0])))
			return;
		cell_set_put(&game->surveyed_from, snake_head(&game->snakes[0]), true);
	}
	flood_from_heads(game);
	for (int i = game->item_count - 1; i >= 0; i--)
		if (!cell_set_has(&game->reachable, game->items[i].cell))
			item_remove(game, game->items[i].cell);
}

/* Counts in reading order, so that the choice depends on the position and not on its history. */
static int pick_free_cell(struct game *game)
{
	const uint64_t *vacant = game->vacant.words, *reachable = game->reachable.words;
	int word_count = (level_cells(&game->level) + 63) / 64, total = 0;
	for (int i = 0; i < word_count; i++)
		total += __builtin_popcountll(vacant[i] & reachable[i]);
	if (!total)
		return CELL_NONE;

	int skip = rng_below(&game->rng, total);
	for (int i = 0;; i++) {
		uint64_t word = vacant[i] & reachable[i];
		if (skip >= __builtin_popcountll(word)) {
			skip -= __builtin_popcountll(word);
			continue;
		}
		while (skip--)
			word &= word - 1;
		return i * 64 + __builtin_ctzll(word);
	}
}

const struct item *item_at(const struct game *game, int cell)
{
	for (int i = 0; i < game->item_count; i++)
		if (game->items[i].cell == cell)
			return &game->items[i];
	return NULL;
}

void item_put(struct game *game, enum item_kind kind, int cell)
{
	assert(game->item_count < ITEMS_MAX && cell_set_has(&game->vacant, cell));
	int place = game->item_count++;
	for (; place && game->items[place - 1].kind > kind; place--)
		game->items[place] = game->items[place - 1];
	game->items[place] = (struct item){kind, cell, game->step};
	game->food_count += kind == ITEM_FOOD;
	cell_set_put(&game->vacant, cell, false);
	board_report(game, (struct event){EVENT_DROP, NOBODY, game->items[place], 0});
}

void item_remove(struct game *game, int cell)
{
	const struct item *item = item_at(game, cell);
	if (!item)
		return;
	game->food_count -= item->kind == ITEM_FOOD;
	game->item_count--;
	for (ptrdiff_t i = item - game->items; i < game->item_count; i++)
		game->items[i] = game->items[i + 1];
	cell_set_put(&game->vacant, cell, !game->occupant[cell]);
}

/* False if there is no room. */
static bool drop(struct game *game, enum item_kind kind)
{
	int cell = pick_free_cell(game);
	if (cell != CELL_NONE)
		item_put(game, kind, cell);
	return cell != CELL_NONE;
}

void items_renew(struct game *game, int eaten_before)
{
	const struct rules *rules = &game->level.rules;
	for (int i = game->item_count - 1; i >= game->food_count; i--)
		if (game_steps_left(game, game->items[i]) <= 0)
			item_remove(game, game->items[i].cell);
	while (game->food_count < rules->foods) {
		if (drop(game, ITEM_FOOD))
			continue;
		if (game->food_count || !game->item_count)
			break;
		item_remove(game, game->items[0].cell); /* or it is won with a cell to spare */
	}
	if (rules->bonus_every &&
	    game->eaten / rules->bonus_every > eaten_before / rules->bonus_every) {
		item_remove(game, game_item(game, ITEM_BONUS).cell);
		drop(game, ITEM_BONUS);
	}
}

struct item game_item(const struct game *game, enum item_kind kind)
{
	for (int i = 0; i < game->item_count; i++)
		if (game->items[i].kind == kind)
			return game->items[i];
	return (struct item){kind, CELL_NONE, 0};
}

int game_steps_left(const struct game *game, struct item item)
{
	int steps = item_traits(&game->level.rules, item.kind).steps;
	if (item.cell == CELL_NONE)
		return 0;
	return steps ? steps - (int)(game->step - item.step) : INT_MAX;
}
