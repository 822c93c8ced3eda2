/* One step: aim every head, judge all crashes at once, move the survivors, let them eat. */
#include "board.h"

struct move {
	enum direction heading;
	int cell;
	bool feeds, keeps_tail;
};

static int tail_cell(const struct snake *snake)
{
	return snake_segment(snake, snake->length - 1).cell;
}

static void aim_heads(const struct game *game, const enum direction turns[], struct move moves[])
{
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		struct move *move = &moves[i];
		enum direction heading = snake_heading(snake);
		move->heading = direction_is_turn(heading, turns[i]) ? turns[i] : heading;
		move->cell = level_move(&game->level, snake_head(snake), move->heading);
		const struct item *item = item_at(game, move->cell);
		move->feeds = item && item_traits(&game->level.rules, item->kind).feeds;
		move->keeps_tail = move->feeds || snake->growth;
	}
}

static bool is_leaving(const struct game *game, const struct move moves[], int owner, int cell)
{
	return !game->level.rules.solid_tail && !moves[owner].keeps_tail &&
	       cell == tail_cell(&game->snakes[owner]);
}

static bool loses_head_on(const struct game *game, const struct move moves[], int index, int rival)
{
	const struct snake *snake = &game->snakes[index], *other = &game->snakes[rival];
	if (moves[index].cell == moves[rival].cell)
		return snake->length <= other->length;
	return moves[index].cell == snake_head(other) && moves[rival].cell == snake_head(snake);
}

static enum crash judge(const struct game *game, const struct move moves[], int index)
{
	int cell = moves[index].cell;
	if (cell == CELL_NONE)
		return CRASH_EDGE;
	if (game->level.terrain[cell] != TERRAIN_FLOOR)
		return CRASH_WALL;
	int owner = game->occupant[cell] - 1;
	if (owner != NOBODY && !is_leaving(game, moves, owner, cell))
		return owner == index ? CRASH_SELF : CRASH_SNAKE;
	for (int rival = 0; rival < game->snake_count; rival++)
		if (rival != index && !game->snakes[rival].crash &&
		    loses_head_on(game, moves, index, rival))
			return CRASH_SNAKE;
	return CRASH_NONE;
}

enum crash game_foresee(const struct game *game, const enum direction turns[], int snake)
{
	struct move moves[SNAKES_MAX] = {0};
	aim_heads(game, turns, moves);
	return judge(game, moves, snake);
}

static void crash_snake(struct game *game, int index, enum crash crash, enum direction heading)
{
	struct snake *snake = &game->snakes[index];
	board_report(game, (struct event){EVENT_CRASH, .snake = index});
	snake->crash = crash;
	snake->crash_heading = heading;
	snake->crash_step = game->step;
	for (int i = 0; i < snake->length; i++)
		board_occupy(game, snake_segment(snake, i).cell, NOBODY);
}

static void move_tail(struct game *game, struct snake *snake, const struct move *move)
{
	if (move->keeps_tail) {
		snake->growth -= !move->feeds;
		return;
	}
	snake->tail_moved = true;
	snake->vacated = snake_segment(snake, --snake->length);
	board_occupy(game, snake->vacated.cell, NOBODY);
}

static void move_head(struct game *game, int index, const struct move *move)
{
	struct snake *snake = &game->snakes[index];
	snake->head_slot = (snake->head_slot + 1) % BOARD_CELLS_MAX;
	snake->ring[snake->head_slot] = segment_at(move->cell, move->heading);
	snake->length++;
	assert(!game->occupant[move->cell]);
	board_occupy(game, move->cell, index);
	const struct item *item = item_at(game, move->cell);
	if (!item)
		return;
	int points = item_traits(&game->level.rules, item->kind).points;
	snake->score += points;
	game->eaten += move->feeds;
	board_report(game, (struct event){EVENT_EAT, index, *item, points});
	item_remove(game, move->cell);
}

/* After a portal there may be no way back. */
static bool takes_portal(const struct game *game, const struct snake *snake,
			 const struct move *move)
{
	return game->level.portal_count &&
	       move->cell != level_neighbour(&game->level, snake_head(snake), move->heading);
}

/* Returns whether the floor that the snakes can reach may have changed. */
static bool move_snakes(struct game *game, const struct move moves[])
{
	enum crash crashes[SNAKES_MAX] = {0};
	bool reach_changed = false;
	for (int i = 0; i < game->snake_count; i++)
		crashes[i] = game->snakes[i].crash ? CRASH_NONE : judge(game, moves, i);
	for (int i = 0; i < game->snake_count; i++) {
		struct snake *snake = &game->snakes[i];
		snake->tail_moved = false;
		if (snake->crash)
			continue;
		bool jumps = !crashes[i] && takes_portal(game, snake, &moves[i]);
		reach_changed |= crashes[i] || jumps;
		if (jumps)
			board_report(game, (struct event){EVENT_PORTAL, .snake = i});
		if (crashes[i])
			crash_snake(game, i, crashes[i], moves[i].heading);
		else
			move_tail(game, snake, &moves[i]);
	}
	for (int i = 0; i < game->snake_count; i++)
		if (!game->snakes[i].crash)
			move_head(game, i, &moves[i]);
	return reach_changed;
}

static void declare_winner(struct game *game, int winner)
{
	game->outcome = winner == NOBODY ? OUTCOME_DIED : OUTCOME_WON;
	game->winner = winner;
}

static void settle_outcome(struct game *game)
{
	int living = 0, last = NOBODY, goal = game->level.rules.goal;
	for (int i = 0; i < game->snake_count; i++) {
		if (!game->snakes[i].crash) {
			living++;
			last = i;
		}
	}
	if (game->snake_count > 1 ? living <= 1 : !living || (goal && game->eaten >= goal))
		declare_winner(game, last);
}

void game_step(struct game *game, const enum direction turns[])
{
	if (game->outcome)
		return;
	struct move moves[SNAKES_MAX] = {0};
	int eaten_before = game->eaten;
	game->step++;
	game->event_count = 0;
	aim_heads(game, turns, moves);
	bool reach_changed = move_snakes(game, moves);
	settle_outcome(game);
	if (game->outcome)
		return;

	if (reach_changed)
		items_survey(game);
	items_renew(game, eaten_before);
	if (game->snake_count == 1 && !game->food_count)
		declare_winner(game, 0);
}
