/* What lies on the floor: where it falls and when it goes. */
#include "board.h"

#include "base/util.h"

#include <limits.h>
#include <stddef.h>

enum { PICKUP_STEPS_MIN = 50, TRAIL_BENDS_EVERY = 4 };

/* Food has to fall somewhere, or the board would count as filled. */
static void unbar_if_all_barren(struct game *game)
{
	for (int i = 0; i < COUNT_OF(game->barren.words); i++)
		if (game->reachable.words[i] & ~game->barren.words[i])
			return;
	game->barren = (struct cell_set){0};
}

void items_survey(struct game *game)
{
	/* A lone snake that is back where it surveyed before has lost no ground since, unless it
	 * came by some other way than its head's own. */
	const struct rules *rules = &game->level.rules;
	if (game->snake_count == 1 && !rules->twists && !rules->close_in &&
	    !game->snakes[0].crash_step) {
		if (cell_set_has(&game->surveyed_from, snake_head(&game->snakes[0])))
			return;
		cell_set_put(&game->surveyed_from, snake_head(&game->snakes[0]), true);
	}
	if (!terrain_flood_from_heads(game, INT_MAX, &game->reachable))
		return;
	unbar_if_all_barren(game);
	for (int i = game->item_count - 1; i >= 0; i--)
		if (!cell_set_has(&game->reachable, game->items[i].cell))
			item_remove(game, game->items[i].cell);
}

static uint64_t free_cells(const struct game *game, int word)
{
	return game->vacant.words[word] & game->reachable.words[word] & ~game->barren.words[word];
}

/* One that a snake can get to, or CELL_NONE. It counts in reading order, so that the choice depends
 * on the position and not on its history. */
static int pick_free_cell(struct game *game)
{
	int word_count = (level_cells(&game->level) + 63) / 64, total = 0;
	for (int i = 0; i < word_count; i++)
		total += __builtin_popcountll(free_cells(game, i));
	if (!total)
		return CELL_NONE;

	int skip = rng_below(&game->rng, total);
	for (int i = 0;; i++) {
		uint64_t word = free_cells(game, i);
		if (skip >= __builtin_popcountll(word)) {
			skip -= __builtin_popcountll(word);
			continue;
		}
		while (skip--)
			word &= word - 1;
		return i * 64 + __builtin_ctzll(word);
	}
}

const struct item *game_item_at(const struct game *game, int cell)
{
	if (cell == CELL_NONE || cell_set_has(&game->vacant, cell))
		return NULL;
	for (int i = 0; i < game->item_count; i++)
		if (game->items[i].cell == cell)
			return &game->items[i];
	return NULL;
}

struct item *item_put(struct game *game, enum item_kind kind, int cell)
{
	assert(game->item_count < ITEMS_MAX && board_is_free(game, cell));
	int place = game->item_count++;
	for (; place && game->items[place - 1].kind > kind; place--)
		game->items[place] = game->items[place - 1];
	game->items[place] =
		(struct item){kind, cell, game->step, .twin = CELL_NONE, .heading = DIR_NONE};
	game->food_count += kind == ITEM_FOOD;
	cell_set_put(&game->vacant, cell, false);
	return &game->items[place];
}

void item_remove(struct game *game, int cell)
{
	const struct item *item = game_item_at(game, cell);
	if (!item)
		return;
	warp_tell_twin(game, item, CELL_NONE);
	game->food_count -= item->kind == ITEM_FOOD;
	game->item_count--;
	for (ptrdiff_t i = item - game->items; i < game->item_count; i++)
		game->items[i] = game->items[i + 1];
	cell_set_put(&game->vacant, cell, !game->occupant[cell]);
}

void item_drop_at(struct game *game, enum item_kind kind, int cell, int lasts)
{
	if (cell == CELL_NONE)
		return;
	struct item *item = item_put(game, kind, cell);
	item->lasts = lasts;
	board_report(game, (struct event){EVENT_DROP, NOBODY, *item, 0});
}

int items_count(const struct game *game, enum item_kind first, enum item_kind end)
{
	int count = 0;
	for (int i = 0; i < game->item_count; i++)
		count += game->items[i].kind >= first && game->items[i].kind < end;
	return count;
}

/* The rest of a trail runs on from its first food, and bends now and then. */
static void lay_trail(struct game *game, int cell)
{
	enum direction heading = (enum direction)rng_below(&game->rng, DIR_NONE);
	for (int left = game->level.rules.trail - 1; left; left--) {
		int side = rng_below(&game->rng, 2) * 2 - 1, next = CELL_NONE;
		int bends = !rng_below(&game->rng, TRAIL_BENDS_EVERY);
		const int turns[] = {bends * side, !bends * side, -side};
		for (int i = 0; i < COUNT_OF(turns) && next == CELL_NONE; i++) {
			enum direction way = direction_turned(heading, turns[i]);
			int neighbour = level_neighbour(&game->level, cell, way);
			if (board_takes_food(game, neighbour)) {
				next = neighbour;
				heading = way;
			}
		}
		if (next == CELL_NONE)
			return;
		item_drop_at(game, ITEM_FOOD, cell = next, 0);
	}
}

/* False if there is no room. */
static bool drop_food(struct game *game)
{
	int cell = pick_free_cell(game);
	item_drop_at(game, ITEM_FOOD, cell, 0);
	if (cell != CELL_NONE && game->level.rules.trail > 1)
		lay_trail(game, cell);
	return cell != CELL_NONE;
}

/* It stays for long enough to cross the board. */
static void drop_pickup(struct game *game)
{
	const struct rules *rules = &game->level.rules;
	unsigned kinds = rules->pickups;
	for (int skip = rng_below(&game->rng, __builtin_popcount(kinds)); skip; skip--)
		kinds &= kinds - 1;
	if (items_count(game, ITEM_BONUS + 1, ITEM_POISON) < 2 * PICKUPS_MAX)
		item_drop_at(game, (enum item_kind)(FIRST_PICKUP + __builtin_ctz(kinds)),
			     pick_free_cell(game),
			     max_int(rules->width + rules->height, PICKUP_STEPS_MIN));
}

void items_renew(struct game *game, int eaten_before)
{
	const struct rules *rules = &game->level.rules;
	for (int i = game->item_count - 1; i >= game->food_count; i--)
		if (game_steps_left(game, game->items[i]) <= 0)
			item_remove(game, game->items[i].cell);
	while (game->food_count < warp_foods_wanted(rules)) {
		if (drop_food(game))
			continue;
		if (game->food_count || !game->item_count)
			break;
		item_remove(game, game->items[0].cell); /* or it is won with a cell to spare */
	}
	if (rules->bonus_every &&
	    game->eaten / rules->bonus_every > eaten_before / rules->bonus_every) {
		item_remove(game, game_item(game, ITEM_BONUS).cell);
		item_drop_at(game, ITEM_BONUS, pick_free_cell(game), rules->bonus_steps);
	}
	if (rules->pickups && game->step && game->step % (uint32_t)rules->pickup_every == 0)
		drop_pickup(game);
	twists_after_drops(game);
}

struct item game_item(const struct game *game, enum item_kind kind)
{
	for (int i = 0; i < game->item_count; i++)
		if (game->items[i].kind == kind)
			return game->items[i];
	return (struct item){kind, CELL_NONE, .twin = CELL_NONE};
}

int game_steps_left(const struct game *game, struct item item)
{
	if (item.cell == CELL_NONE)
		return 0;
	return item.lasts ? item.lasts - (int)(game->step - item.step) : INT_MAX;
}
