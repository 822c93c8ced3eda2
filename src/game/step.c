/* One step: aim every head, judge all crashes at once, move the survivors, let them eat. */
#include "board.h"

#include "base/util.h"

/* How far a snake that is turned aside looks, to choose the better side. */
enum { DEFLECT_SIGHT = 8 };

struct move {
	bool is_made;
	enum direction heading;
	int cell;
	struct item item; /* what it eats, if item.cell is not CELL_NONE */
	bool feeds, keeps_tail;
};

struct verdict {
	enum crash crash;
	int into;
};

static struct move aim(const struct game *game, int index, enum direction turn)
{
	const struct snake *snake = &game->snakes[index];
	struct move move = {!snake->crash, snake_heading(snake), .item.cell = CELL_NONE};
	if (direction_is_turn(move.heading, turn))
		move.heading = turn;
	move.cell = game_move(game, snake_head(snake), move.heading);
	const struct item *item = game_item_at(game, move.cell);
	if (item) {
		move.item = *item;
		move.feeds = item_foods(item->kind);
		move.cell = warp_exit(item);
	}
	move.keeps_tail = move.feeds || snake->growth;
	return move;
}

static bool is_leaving(const struct game *game, const struct move moves[], int owner, int cell)
{
	const struct snake *snake = &game->snakes[owner];
	return !game->level.rules.solid_tail && moves[owner].is_made && !moves[owner].keeps_tail &&
	       cell == snake_segment(snake, snake->length - 1).cell;
}

static bool loses_head_on(const struct game *game, const struct move moves[], int index, int rival)
{
	const struct snake *snake = &game->snakes[index], *other = &game->snakes[rival];
	if (moves[index].cell == moves[rival].cell)
		return snake->length <= other->length;
	return moves[index].cell == snake_head(other) && moves[rival].cell == snake_head(snake);
}

static struct verdict judge(const struct game *game, const struct move moves[], int index)
{
	int cell = moves[index].cell;
	if (!moves[index].is_made)
		return (struct verdict){CRASH_NONE, NOBODY};
	if (!board_is_floor(game, cell))
		return (struct verdict){cell == CELL_NONE ? CRASH_EDGE : CRASH_WALL, NOBODY};
	if (moves[index].item.kind == ITEM_POISON)
		return (struct verdict){CRASH_POISON, NOBODY};
	int owner = game->occupant[cell] - 1;
	if (owner != NOBODY && !is_leaving(game, moves, owner, cell))
		return (struct verdict){owner == index ? CRASH_SELF : CRASH_SNAKE, owner};
	for (int rival = 0; rival < game->snake_count; rival++)
		if (rival != index && moves[rival].is_made &&
		    loses_head_on(game, moves, index, rival))
			return (struct verdict){CRASH_SNAKE, rival};
	return (struct verdict){CRASH_NONE, NOBODY};
}

enum crash game_foresee(const struct game *game, const enum direction turns[], int snake)
{
	struct move moves[SNAKES_MAX];
	for (int i = 0; i < game->snake_count; i++)
		moves[i] = aim(game, i, turns[i]);
	return judge(game, moves, snake).crash;
}

/* Takes the safe way with the most room ahead. False if there is none. */
static bool turn_aside(const struct game *game, struct move moves[], int index)
{
	const struct snake *snake = &game->snakes[index];
	struct move best = moves[index];
	int best_room = -1;
	for (int quarters = -1; quarters <= 1; quarters++) {
		enum direction way = direction_turned(snake_heading(snake), quarters);
		moves[index] = aim(game, index, way);
		int room = terrain_free_run(game, snake_head(snake), way, DEFLECT_SIGHT);
		if (!judge(game, moves, index).crash && room > best_room) {
			best = moves[index];
			best_room = room;
		}
	}
	moves[index] = best;
	return best_room >= 0;
}

/* A teammate in the way, or a crash that there was no time to see coming, costs no shield. */
static bool deflect(struct game *game, struct move moves[], int index)
{
	struct snake *snake = &game->snakes[index];
	if (!snake->shields && snake->safe_in != game->step && !game->level.rules.teams)
		return false;
	struct verdict verdict = judge(game, moves, index);
	bool is_free = snake->safe_in == game->step ||
		       (verdict.crash == CRASH_SNAKE && !are_rivals(game, index, verdict.into));
	struct item cause = {is_free ? ITEM_FOOD : ITEM_SHIELD, .cell = moves[index].cell};
	if (!verdict.crash || !(is_free || snake->shields) || !turn_aside(game, moves, index))
		return false;
	snake->shields -= !is_free;
	board_report(game, (struct event){EVENT_DEFLECT, index, cause, 0});
	return true;
}

/* Each once at most. One that is turned may come into the way of one that was safe before. */
static void deflect_all(struct game *game, struct move moves[])
{
	for (unsigned turned = 0, before = 1; turned != before;) {
		before = turned;
		for (int i = 0; i < game->snake_count; i++)
			if (!(turned >> i & 1) && deflect(game, moves, i))
				turned |= 1U << i;
	}
}

static void move_tail(struct game *game, int index, const struct move *move)
{
	struct snake *snake = &game->snakes[index];
	if (move->keeps_tail) {
		snake->growth -= !move->feeds;
		return;
	}
	body_cut_tail(game, index, 1);
}

/* None of them may crash. */
static void make_moves(struct game *game, const struct move moves[])
{
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (!moves[i].is_made)
			continue;
		if ((game->level.portal_count || game->level.rules.twists) &&
		    moves[i].cell !=
			    level_neighbour(&game->level, snake_head(snake), moves[i].heading))
			board_report(game, (struct event){EVENT_PORTAL, .snake = i});
		move_tail(game, i, &moves[i]);
	}
	for (int i = 0; i < game->snake_count; i++)
		if (moves[i].is_made)
			body_push_head(game, i, moves[i].cell, moves[i].heading);
	for (int i = 0; i < game->snake_count; i++) {
		if (!moves[i].is_made || moves[i].item.cell == CELL_NONE)
			continue;
		item_remove(game, moves[i].item.cell);
		meal_eat(game, i, moves[i].item);
	}
}

static void take_first_cells(struct game *game, const enum direction turns[])
{
	struct move moves[SNAKES_MAX];
	struct verdict verdicts[SNAKES_MAX];
	int count = game->snake_count;
	for (int i = 0; i < count; i++)
		moves[i] = aim(game, i, turns[i]);
	deflect_all(game, moves);
	for (int i = 0; i < count; i++)
		verdicts[i] = judge(game, moves, i);
	for (int i = 0; i < count; i++) {
		if (verdicts[i].crash) {
			lives_crash(game, i, verdicts[i].crash, moves[i].heading, verdicts[i].into);
			moves[i].is_made = false;
		}
	}
	make_moves(game, moves);
}

/* A dash brakes where its second cell would crash, since no turn could be in time for that. */
static void take_second_cells(struct game *game)
{
	struct move moves[SNAKES_MAX] = {0};
	for (int i = 0; i < game->snake_count; i++) {
		if (game->snakes[i].dash_steps) {
			game->snakes[i].dash_steps--;
			moves[i] = aim(game, i, DIR_NONE);
		}
	}
	/* One that brakes leaves its tail in the way of the next. */
	for (unsigned brakes = 1; brakes;) {
		brakes = 0;
		for (int i = 0; i < game->snake_count; i++)
			brakes |= judge(game, moves, i).crash ? 1U << i : 0;
		for (int i = 0; i < game->snake_count; i++)
			moves[i].is_made &= !(brakes >> i & 1);
	}
	make_moves(game, moves);
}

static void begin_step(struct game *game, const enum direction turns[])
{
	game->elapsed += game_interval(game);
	game->step++;
	game->event_count = 0;
	for (int i = 0; i < game->snake_count; i++) {
		struct snake *snake = &game->snakes[i];
		snake->head_moved = snake->tail_moved = 0;
		snake->has_swapped = false;
		if (turns[i] != DIR_DASH || !game_can_dash(game, i))
			continue;
		snake->dash_steps = DASH_STEPS;
		body_cut_tail(game, i, min_int(DASH_PRICE, snake->length - (DASH_LENGTH_MIN - 1)));
		board_report(game, (struct event){EVENT_DASH, .snake = i});
	}
}

/* A ring closes on a head, but only behind a body. */
static void crash_buried_heads(struct game *game)
{
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (!snake->crash && cell_set_has(&game->raised, snake_head(snake)))
			lives_crash(game, i, CRASH_WALL, snake_heading(snake), NOBODY);
	}
}

/* After a portal there may be no way back, and a snake that comes or goes takes its part along. */
static bool reach_may_have_changed(const struct game *game)
{
	for (int i = 0; i < game->event_count; i++) {
		enum event_kind kind = game->events[i].kind;
		if (kind == EVENT_PORTAL || kind == EVENT_CRASH || kind == EVENT_RETURN ||
		    kind == EVENT_SWAP || kind == EVENT_CLOSE)
			return true;
	}
	return false;
}

void game_step(struct game *game, const enum direction turns[])
{
	if (game->outcome)
		return;
	int eaten_before = game->eaten;
	begin_step(game, turns);
	take_first_cells(game, turns);
	if (game->level.rules.dash)
		take_second_cells(game);
	terrain_close_in(game);
	crash_buried_heads(game);
	lives_go_on(game);
	outcome_settle(game);
	if (game->outcome)
		return;

	if (reach_may_have_changed(game))
		items_survey(game);
	items_renew(game, eaten_before);
	outcome_settle_if_full(game);
}
