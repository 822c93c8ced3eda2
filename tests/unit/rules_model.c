#include "rules_model.h"

#include "base/util.h"

#include <assert.h>
#include <string.h>

struct model model;

static const struct rules *const rules = &model.level.rules;
static struct model_snake *const snakes = model.snakes;

/* Of the move that is being made. A snake that makes none has the heading DIR_NONE. */
static enum direction headings[SNAKES_MAX];

static bool is_closed(int cell)
{
	int x = cell % rules->width, y = cell / rules->width, rings = model.rings;
	return x < rings || y < rings || x >= rules->width - rings || y >= rules->height - rings;
}

bool model_is_floor(int cell)
{
	return cell != CELL_NONE && model.level.terrain[cell] == TERRAIN_FLOOR &&
	       !model.stones[cell] && !is_closed(cell);
}

static int move_from(int cell, enum direction heading)
{
	int width = rules->width, height = rules->height;
	for (int hops = 0;; hops++) {
		int x = cell % width + (int[]){0, 1, 0, -1}[heading & 3];
		int y = cell / width + (int[]){-1, 0, 1, 0}[heading & 3];
		if (!rules->wrap && (x < 0 || y < 0 || x == width || y == height))
			return CELL_NONE;
		cell = (y + height) % height * width + (x + width) % width;
		if (model.level.terrain[cell] != TERRAIN_PORTAL || hops > PORTALS_MAX)
			return cell;
		const struct portal *portal = model.level.portals;
		while (portal->entry != cell)
			portal++;
		if (is_closed(cell) || is_closed(portal->exit))
			return cell;
		cell = portal->exit;
	}
}

void model_distances(int from, int distances[MODEL_CELLS])
{
	memset(distances, -1, MODEL_CELLS * sizeof(int));
	distances[from] = 0;
	for (int distance = 0, grew = 1; grew; distance++) {
		grew = 0;
		for (int way = 0; way < level_cells(&model.level) * 4; way++) {
			int to = distances[way / 4] == distance ? move_from(way / 4, way % 4)
								: CELL_NONE;
			if (model_is_floor(to) && distances[to] < 0)
				grew = distances[to] = distance + 1;
		}
	}
}

int model_snake_on(int cell)
{
	for (int i = 0; i < model.count; i++)
		for (int j = 0; j < snakes[i].length && !snakes[i].crash; j++)
			if (snakes[i].body[j] == cell)
				return i;
	return NOBODY;
}

static bool are_mates(int a, int b)
{
	return rules_team(rules, a) == rules_team(rules, b);
}

static int ahead(int index)
{
	return move_from(snakes[index].body[0], headings[index]);
}

static int item_ahead(int index)
{
	return ahead(index) == CELL_NONE ? -1 : model.items[ahead(index)];
}

static int target(int index)
{
	bool warps = item_ahead(index) >= 0 && model.twins[ahead(index)] != CELL_NONE;
	return warps ? model.twins[ahead(index)] : ahead(index);
}

static int foods_in(int kind)
{
	return kind == ITEM_FOOD ? 1 : kind == ITEM_GOLD ? 5 : 0;
}

static bool keeps_tail(int index)
{
	return headings[index] == DIR_NONE || foods_in(item_ahead(index)) || snakes[index].growth;
}

static enum crash judge(int index, int *into)
{
	if (headings[index] == DIR_NONE)
		return CRASH_NONE;
	int cell = target(index);
	if (!model_is_floor(cell))
		return cell == CELL_NONE ? CRASH_EDGE : CRASH_WALL;
	if (item_ahead(index) == ITEM_POISON)
		return CRASH_POISON;
	int owner = *into = model_snake_on(cell);
	if (owner != NOBODY && (cell != snakes[owner].body[snakes[owner].length - 1] ||
				keeps_tail(owner) || rules->solid_tail))
		return owner == index ? CRASH_SELF : CRASH_SNAKE;
	for (int i = *into = 0; i < model.count; *into = ++i) {
		if (i == index || headings[i] == DIR_NONE)
			continue;
		if (target(i) == cell
			    ? snakes[i].length >= snakes[index].length
			    : target(i) == snakes[index].body[0] && cell == snakes[i].body[0])
			return CRASH_SNAKE;
	}
	return CRASH_NONE;
}

static int room_ahead(int cell, enum direction heading)
{
	int room = 0;
	for (; room < 8; room++) {
		cell = move_from(cell, heading);
		if (!model_is_floor(cell) || model.items[cell] >= 0 || model_snake_on(cell) >= 0)
			break;
	}
	return room;
}

static bool deflect(int index)
{
	struct model_snake *snake = &snakes[index];
	int into = NOBODY, most = -1;
	enum crash crash = judge(index, &into);
	bool is_free = snake->surprised_at == model.step - 1 ||
		       (crash == CRASH_SNAKE && are_mates(index, into));
	if (!crash || (!is_free && !snake->shields))
		return false;
	enum direction best = headings[index];
	for (int turn = 3; turn <= 5; turn++) {
		headings[index] = (snake->headings[0] + turn) % 4;
		if (!judge(index, &into) && room_ahead(snake->body[0], headings[index]) > most) {
			best = headings[index];
			most = room_ahead(snake->body[0], best);
		}
	}
	headings[index] = best;
	snake->shields -= most >= 0 && !is_free;
	return most >= 0;
}

static void add_lives(int index, int lives)
{
	for (int i = 0; i < model.count && rules->lives != LIVES_ENDLESS; i++)
		if (snakes[i].lives && (i == index || rules->teams == TEAMS_TOGETHER))
			snakes[i].lives = min_int(snakes[i].lives + lives, LIVES_MAX);
}

static void crash_snake(int index, enum crash crash)
{
	snakes[index].crash = crash;
	snakes[index].crashed_at = model.step;
	snakes[index].multiplier = 1;
	snakes[index].dash_steps = 0;
	headings[index] = DIR_NONE;
	add_lives(index, -1);
}

static void start_counting(struct model_snake *snake)
{
	snake->combo_cell = snake->body[0];
	snake->combo_at = model.step;
}

static void reverse(struct model_snake *snake)
{
	struct model_snake old = *snake;
	for (int i = 0; i < old.length; i++) {
		snake->body[i] = old.body[old.length - 1 - i];
		snake->headings[i] = (old.headings[max_int(old.length - 2 - i, 0)] + 2) % 4;
	}
	snake->dash_steps = 0;
	snake->surprised_at = model.step;
	start_counting(snake);
}

static void eat(int index, int kind, int cell)
{
	struct model_snake *snake = &snakes[index];
	int foods = foods_in(kind), distances[MODEL_CELLS];
	if (foods && rules->combo) {
		model_distances(snake->combo_cell, distances);
		bool is_quick =
			distances[cell] < 0 || model.step - snake->combo_at <= distances[cell] + 4;
		snake->multiplier = is_quick ? min_int(snake->multiplier + 1, 5) : 1;
	}
	start_counting(snake);
	snake->score += snake->multiplier *
			(kind == ITEM_BONUS ? rules->bonus_points : foods * rules->points);
	snake->eaten += foods;
	model.eaten += foods;
	snake->growth += foods ? foods * rules->growth - 1 : 0;
	if (kind == ITEM_FOOD && rules_have_twist(rules, TWIST_FLIP))
		reverse(snake);
	if (kind == ITEM_SCISSORS)
		snake->length -= snake->length / 3;
	if (kind == ITEM_LIFE)
		add_lives(index, 1);
	for (int i = 0; kind == ITEM_REVERSE && i < model.count; i++)
		if (!are_mates(i, index) && !snakes[i].crash)
			reverse(&snakes[i]);
	if (kind == ITEM_SLOW)
		model.slow_until = model.step + SLOW_STEPS;
	if (kind == ITEM_SHIELD)
		snake->shields = min_int(snake->shields + 1, SHIELDS_MAX);
}

static void move_all(void)
{
	int kinds[SNAKES_MAX] = {0}, entries[SNAKES_MAX] = {0}, count = model.count;
	for (int i = 0; i < count; i++) {
		struct model_snake *snake = &snakes[i];
		kinds[i] = headings[i] == DIR_NONE ? -1 : item_ahead(i);
		if (headings[i] == DIR_NONE)
			continue;
		int cell = target(i), keeps = keeps_tail(i);
		entries[i] = ahead(i);
		if (cell != entries[i])
			snake->surprised_at = model.step;
		memmove(snake->body + 1, snake->body, (size_t)snake->length * sizeof(int));
		memmove(snake->headings + 1, snake->headings,
			(size_t)snake->length * sizeof(snake->headings[0]));
		snake->body[0] = cell;
		snake->headings[0] = headings[i];
		snake->length += keeps;
		snake->growth -= keeps && !foods_in(kinds[i]);
	}
	for (int i = 0; i < count; i++)
		if (kinds[i] >= 0)
			model.items[entries[i]] = model.items[snakes[i].body[0]] = -1;
	for (int i = 0; i < count; i++)
		if (kinds[i] >= 0)
			eat(i, kinds[i], entries[i]);
}

/* Takes those who would crash out of the move, all at once. Returns whether there were any. */
static bool stop_crashers(bool for_good)
{
	enum crash crashes[SNAKES_MAX] = {0};
	bool any = false;
	for (int i = 0, into; i < model.count; i++)
		any |= crashes[i] = judge(i, &into);
	for (int i = 0; i < model.count; i++) {
		if (crashes[i] && for_good)
			crash_snake(i, crashes[i]);
		else if (crashes[i])
			headings[i] = DIR_NONE;
	}
	return any;
}

static void close_in(void)
{
	if (model.warned_at && model.elapsed - model.warned_at >= RING_MS) {
		model.rings += 2 * model.rings < min_int(rules->width, rules->height);
		model.warned_at = 0;
	}
	if (rules->close_in && !model.warned_at &&
	    model.elapsed >= (rules->close_in + model.rings * rules->close_every) * 1000)
		model.warned_at = model.elapsed;
	for (int i = 0; i < model.count; i++)
		if (!snakes[i].crash && is_closed(snakes[i].body[0]))
			crash_snake(i, CRASH_WALL);
}

int model_interval(void)
{
	int speed_ups = rules->speed_up_every ? model.eaten / rules->speed_up_every : 0;
	int interval = rules->speed - speed_ups * rules->speed_up_tenths / 10;
	if (interval < rules->fastest)
		interval = min_int(rules->fastest, rules->speed);
	return model.step < model.slow_until ? interval * 3 / 2 : interval;
}

static void read_items(const struct game *game)
{
	memset(model.items, -1, sizeof(model.items));
	for (int i = 0; i < game->item_count; i++) {
		model.items[game->items[i].cell] = (int)game->items[i].kind;
		model.twins[game->items[i].cell] = game->items[i].twin;
	}
}

void model_step(const struct game *before, const enum direction turns[])
{
	read_items(before);
	model.elapsed += model_interval();
	model.step++;
	for (int i = 0; i < model.count; i++) {
		struct model_snake *snake = &snakes[i];
		bool turning = turns[i] < DIR_NONE && turns[i] % 2 != snake->headings[0] % 2;
		headings[i] = snake->crash ? DIR_NONE : turning ? turns[i] : snake->headings[0];
		if (turns[i] == DIR_DASH && rules->dash && !snake->crash && !snake->dash_steps &&
		    snake->length > 2) {
			snake->dash_steps = 4;
			snake->length = max_int(snake->length - 2, 2);
		}
	}
	bool was_turned[SNAKES_MAX] = {0};
	for (int pass = 0; pass < model.count; pass++)
		for (int i = 0; i < model.count; i++)
			was_turned[i] = was_turned[i] || deflect(i);
	stop_crashers(true);
	move_all();
	for (int i = 0; i < model.count; i++) {
		headings[i] = snakes[i].dash_steps ? snakes[i].headings[0] : DIR_NONE;
		snakes[i].dash_steps -= snakes[i].dash_steps > 0;
	}
	while (stop_crashers(false))
		continue;
	move_all();
	close_in();
}

static void copy_body(struct model_snake *snake, const struct snake *real, int length)
{
	assert(real->length >= 1 && real->length <= length);
	snake->length = real->length;
	snake->growth = length - real->length;
	for (int i = 0; i < real->length; i++) {
		int cell = snake->body[i] = snake_segment(real, i).cell;
		snake->headings[i] = snake_heading(real);
		assert(model_is_floor(cell) && model_snake_on(cell) == NOBODY);
		assert(!i || move_from(cell, snake->headings[i]) == snake->body[i - 1]);
	}
	snake->crash = CRASH_NONE;
	start_counting(snake);
}

void model_return(int index, const struct snake *real)
{
	copy_body(&snakes[index], real, max_int(snakes[index].length / 2, rules->length));
	snakes[index].surprised_at = model.step;
}

void model_begin(const struct game *game)
{
	model = (struct model){.level = game->level};
	for (int i = 0; i < game->snake_count; model.count = ++i) {
		snakes[i] = (struct model_snake){.lives = rules->lives,
						 .shields = rules->shields[i],
						 .multiplier = 1,
						 .surprised_at = -1};
		copy_body(&snakes[i], &game->snakes[i], rules->length);
	}
}
