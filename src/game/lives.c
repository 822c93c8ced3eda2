/* Crashing, what it leaves behind, and coming back. */
#include "board.h"

#include "base/util.h"

/* A safe place has this many free cells ahead, and no head within as many steps. */
enum { SAFE_ROOM = 6 };

void lives_add(struct game *game, int index, int lives)
{
	for (int i = 0; i < game->snake_count; i++) {
		struct snake *snake = &game->snakes[i];
		bool shares = i == index || game->level.rules.teams == TEAMS_TOGETHER;
		if (shares && snake->lives && snake->lives != LIVES_ENDLESS)
			snake->lives = min_int(snake->lives + lives, LIVES_MAX);
	}
}

void lives_crash(struct game *game, int index, enum crash crash, enum direction heading, int into)
{
	struct snake *snake = &game->snakes[index];
	board_report(game, (struct event){EVENT_CRASH, .snake = index});
	snake->crash = crash;
	snake->crash_heading = heading;
	snake->crash_step = game->step;
	snake->crashed_into = into;
	snake->return_place = snake->home;
	snake->multiplier = 1;
	snake->dash_steps = 0;
	lives_add(game, index, -1);
	for (int i = 0; i < snake->length; i++)
		board_occupy(game, snake_segment(snake, i).cell, NOBODY);
}

static void leave_remains(struct game *game, const struct snake *snake)
{
	for (int i = 0; i < snake->length && game->food_count < FOODS_LYING_MAX; i += 2)
		if (board_takes_food(game, snake_segment(snake, i).cell))
			item_put(game, ITEM_FOOD, snake_segment(snake, i).cell);
}

/* Where the food can be, or at home; but clear of heads, and of the rings that close next. */
static void find_safe_cells(const struct game *game, const struct snake *snake, int room,
			    struct cell_set *safe)
{
	struct cell_set near = {0};
	terrain_flood_from_heads(game, room, &near);
	*safe = game->reachable;
	cell_set_put(safe, snake->home.cell, true);
	for (int i = 0; i < COUNT_OF(safe->words); i++)
		safe->words[i] &= ~near.words[i];
	for (int cell = 0; game->closes_at && cell < level_cells(&game->level); cell++)
		if (level_ring(&game->level, cell) < game->closed_rings + room / 3)
			cell_set_put(safe, cell, false);
}

/* With nowhere left to stand, it is out. */
static void choose_return_place(struct game *game, struct snake *snake)
{
	for (int room = SAFE_ROOM; room >= 0; room -= 2) {
		struct cell_set safe;
		find_safe_cells(game, snake, room, &safe);
		struct start place = start_with_room(game, snake->return_place, room, &safe);
		if (place.cell != CELL_NONE) {
			snake->return_place = place;
			return;
		}
	}
	snake->lives = 0;
}

static void come_back(struct game *game, int index)
{
	struct snake *snake = &game->snakes[index];
	snake->crash = CRASH_NONE;
	snake->safe_in = game->step + 1;
	body_begin(game, index, snake->return_place,
		   max_int(snake->length / 2, game->level.rules.length));
	body_lay(game, index);
	board_report(game, (struct event){EVENT_RETURN, .snake = index});
}

void lives_go_on(struct game *game)
{
	for (int i = 0; i < game->snake_count; i++) {
		struct snake *snake = &game->snakes[i];
		uint32_t waited = game->step - snake->crash_step;
		if (!snake->crash)
			continue;
		if (!waited && game->level.rules.remains)
			leave_remains(game, snake);
		if (snake->lives && (!waited || waited == RETURN_STEPS))
			choose_return_place(game, snake);
		if (snake->lives && waited == RETURN_STEPS)
			come_back(game, i);
	}
}
