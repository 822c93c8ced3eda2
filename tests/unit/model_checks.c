#include "model_checks.h"

#include "rules_model.h"

#include <assert.h>
#include <string.h>

struct model_seen model_seen;

static const struct game *game;
static struct game before;
static const struct rules *const rules = &model.level.rules;

/* The steps from the nearest living head to each cell, or -1. False if none lives. */
static bool measure_from_heads(int nearest[MODEL_CELLS])
{
	bool any = false;
	memset(nearest, -1, MODEL_CELLS * sizeof(int));
	for (int i = 0; i < model.count; i++) {
		int distances[MODEL_CELLS];
		if (model.snakes[i].crash)
			continue;
		any = true;
		model_distances(model.snakes[i].body[0], distances);
		for (int cell = 0; cell < MODEL_CELLS; cell++)
			if (nearest[cell] < 0 ||
			    (distances[cell] >= 0 && distances[cell] < nearest[cell]))
				nearest[cell] = distances[cell];
	}
	return any;
}

static int count_reached(const int distances[MODEL_CELLS])
{
	int count = 0;
	for (int cell = 0; cell < MODEL_CELLS; cell++)
		count += distances[cell] >= 0;
	return count;
}

/* It leaves time to turn, and takes no floor out of reach but its own. */
static void check_obstacle(int cell)
{
	int with[MODEL_CELLS], without[MODEL_CELLS];
	assert(model_is_floor(cell) && model_snake_on(cell) == NOBODY);
	if (!measure_from_heads(without))
		return;
	assert(without[cell] > 4);
	model.stones[cell] = true;
	measure_from_heads(with);
	model.stones[cell] = false;
	assert(count_reached(with) == count_reached(without) - 1);
}

static void check_events(void)
{
	int meals = 0;
	for (const struct event *event = game->events; event < game->events + game->event_count;
	     event++) {
		bool is_stone = event->kind == EVENT_STONE;
		model_seen.events[event->kind]++;
		model_seen.meals[event->item.kind] += event->kind == EVENT_EAT;
		meals += (event->kind == EVENT_EAT && event->item.kind == ITEM_FOOD) - is_stone;
		assert(meals >= 0);
		if (is_stone || (event->kind == EVENT_DROP && event->item.kind == ITEM_POISON))
			check_obstacle(event->item.cell);
		if (is_stone)
			model.stones[event->item.cell] = true;
	}
}

static void check_item(const struct item *item)
{
	assert(game_steps_left(game, *item) > 0);
	if (item->twin != CELL_NONE)
		assert(game_item_at(game, item->twin)->twin == item->cell);
	if (item->kind == ITEM_BONUS)
		assert(item->lasts == rules->bonus_steps);
	if (item->lasts && item->kind != ITEM_BONUS)
		assert(rules->pickups >> (item->kind - FIRST_PICKUP) & 1 &&
		       item->step % (unsigned)rules->pickup_every == 0);
	if (item->step == game->step)
		return;
	bool has_walked = item->moved_at == game->step;
	const struct item *earlier = game_item_at(&before, has_walked ? item->from : item->cell);
	assert(earlier && earlier->kind == item->kind && earlier->step == item->step);
	if (has_walked)
		assert(rules_have_twist(rules, TWIST_RUNAWAY) &&
		       item->cell == level_neighbour(&model.level, item->from, item->heading));
	model_seen.walks += has_walked;
}

static bool takes_food(int cell, const int distances[MODEL_CELLS])
{
	return distances[cell] >= 0 && model_snake_on(cell) == NOBODY &&
	       !cell_set_has(&game->barren, cell);
}

/* Returns whether there is room for a food. */
static bool check_items(void)
{
	int distances[MODEL_CELLS], room = 0, singles = 0;
	bool any_lives = measure_from_heads(distances), taken[MODEL_CELLS] = {0};
	for (const struct item *item = game->items; item < game->items + game->item_count; item++) {
		assert(model_is_floor(item->cell) && model_snake_on(item->cell) == NOBODY);
		assert(!taken[item->cell] && (!any_lives || distances[item->cell] >= 0));
		taken[item->cell] = true;
		singles += item->kind == ITEM_FOOD && item->twin == CELL_NONE;
		check_item(item);
	}
	for (int cell = 0; cell < level_cells(&model.level); cell++)
		room += takes_food(cell, distances) && !taken[cell];
	if (game->food_count < rules->foods && !rules->twists)
		assert(room == 0);
	if (rules->trail == 1 && !rules->remains)
		assert(game->food_count <= rules->foods + rules_have_twist(rules, TWIST_WARP));
	assert(singles ==
	       (rules_have_twist(rules, TWIST_WARP) ? game->food_count % 2 : game->food_count));
	return room || game->item_count;
}

static void check_remains(const struct model_snake *snake)
{
	int distances[MODEL_CELLS];
	measure_from_heads(distances);
	for (int i = 0; i < snake->length; i += 2) {
		int cell = snake->body[i];
		if (takes_food(cell, distances)) {
			assert(game_item_at(game, cell)->kind == ITEM_FOOD);
			model_seen.remains++;
		}
	}
}

/* Whether a cell within reach has stayed empty through this step. */
static bool has_room_to_return(void)
{
	for (int cell = 0; cell < level_cells(&model.level); cell++)
		if (model_is_floor(cell) && cell_set_has(&before.reachable, cell) &&
		    cell_set_has(&before.vacant, cell) && cell_set_has(&game->vacant, cell))
			return true;
	return false;
}

static void follow_returns(void)
{
	for (int i = 0; i < model.count; i++) {
		struct model_snake *snake = &model.snakes[i];
		int waited = model.step - snake->crashed_at;
		if (!snake->crash || !snake->lives)
			continue;
		if (snake_is_out(&game->snakes[i]) && (!waited || waited == RETURN_STEPS) &&
		    !has_room_to_return())
			snake->lives = 0;
		else if (waited == RETURN_STEPS)
			model_return(i, &game->snakes[i]);
	}
}

static void check_snake(const struct snake *real, const struct model_snake *snake)
{
	assert(real->crash == snake->crash);
	assert(real->score == snake->score);
	assert(real->eaten == snake->eaten);
	assert(real->lives == snake->lives);
	assert(real->shields == snake->shields);
	assert(real->multiplier == snake->multiplier);
	assert(real->length == snake->length);
	assert(snake_heading(real) == snake->headings[0]);
	for (int i = 0; i < real->length; i++) {
		assert(snake_segment(real, i).cell == snake->body[i]);
	}
	model_seen.top_multipliers += real->multiplier == MULTIPLIER_MAX;
	if (snake->crash && snake->crashed_at == model.step && rules->remains)
		check_remains(snake);
}

static enum outcome expected_outcome(void)
{
	unsigned sides = 0, sides_in = 0;
	int out = 0, on_board = 0;
	for (int i = 0; i < model.count; i++) {
		bool is_out = model.snakes[i].crash && !model.snakes[i].lives;
		sides |= 1U << rules_team(rules, i);
		sides_in |= (unsigned)!is_out << rules_team(rules, i);
		out += is_out;
		on_board += !model.snakes[i].crash;
	}
	if (sides == 1 ? rules->goal && model.eaten >= rules->goal
		       : __builtin_popcount(sides_in) == 1)
		return OUTCOME_WON;
	if (!sides_in || (out && rules->teams == TEAMS_TOGETHER))
		return OUTCOME_DIED;
	if (rules->time && model.elapsed >= rules->time * 1000)
		return OUTCOME_TIME;
	bool is_filled = !check_items() && sides == 1 && on_board && !model.rings;
	return is_filled ? OUTCOME_WON : OUTCOME_UNDECIDED;
}

void checked_begin(const struct game *real)
{
	game = real;
	model_begin(game);
	check_items();
}

void checked_step(struct game *real, const enum direction turns[])
{
	assert(real == game);
	game_copy(&before, game);
	model_step(&before, turns);
	game_step(real, turns);
	follow_returns();
	check_events();
	for (int i = 0; i < game->snake_count; i++)
		check_snake(&game->snakes[i], &model.snakes[i]);
	for (int cell = 0; cell < level_cells(&model.level); cell++) {
		assert((game_terrain(game, cell) == TERRAIN_FLOOR) == model_is_floor(cell));
		assert(game->occupant[cell] - 1 == model_snake_on(cell));
	}
	assert(game_interval(game) == model_interval());
	assert(game->outcome == expected_outcome());
}
