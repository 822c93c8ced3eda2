/* The level of the day: one quarter of a garden, mirrored both ways. Two cells of floor lie around
 * every shape and no shape has a nook, so there is never a sealed pocket or a dead end. Boxes of
 * different versions must agree on it, so neither the tables nor the order of draws may change. */
#include "game/builtin.h"

#include "base/date.h"
#include "base/language.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/util.h"
#include "format/map.h"

#include <assert.h>
#include <string.h>

enum { WIDTH = 32, HEIGHT = 22, GAP = 2, ATTEMPTS = 64 };

static const char name_prefix[] = "Daily ";

/* A shape is one or two strokes. */
static const struct shape {
	struct rect strokes[2];
	struct point size;
	char cell;
} shapes[] = {
	{{{0, 0, 5, 1}}, {5, 1}, '#'},
	{{{0, 0, 7, 1}}, {7, 1}, '#'},
	{{{0, 0, 1, 4}}, {1, 4}, '#'},
	{{{0, 0, 3, 2}}, {3, 2}, '#'},
	{{{0, 0, 4, 1}, {0, 0, 1, 3}}, {4, 3}, '#'},
	{{{0, 3, 4, 1}, {3, 0, 1, 4}}, {4, 4}, '#'},
	{{{0, 0, 5, 1}, {2, 0, 1, 3}}, {5, 3}, '#'},
	{{{0, 1, 3, 1}, {1, 0, 1, 3}}, {3, 3}, '#'},
	{{{0, 0, 2, 2}}, {2, 2}, '%'},
	{{{0, 0, 1, 1}}, {1, 1}, '%'},
};

/* Their number is prime, so that no twist keeps to one day of the week. They set only keys that
 * 1.0.0 lacks, so that its table for a day is found by leaving those out. */
static const struct daily_twist {
	const char *name, *hint, *keys;
	/* Scores with two foods: about a lone easy bot's median and a normal one's lower quartile.
	 * They are lower under dark and flip, which trouble people more. */
	int bronze, gold;
} rota[] = {
	{NC_("level", "Rockfall"), NC_("level", "Every meal raises a stone"), "twists = stones",
	 200, 900},
	{NC_("level", "Gold Rush"), NC_("level", "Gold counts as five fruits"),
	 "pickups = gold\npickup-every = 50", 400, 2000},
	{NC_("level", "Nightfall"), NC_("level", "You see only what is near"), "twists = dark", 200,
	 1000},
	{NC_("level", "Sprint"), NC_("level", "Ninety seconds. Confirm or tap to dash"),
	 "time = 90\nlives = endless\ndash = yes", 600, 1200},
	{NC_("level", "Twins"), NC_("level", "Eat one fruit, and come out of its twin"),
	 "twists = warp", 300, 1300},
	{NC_("level", "Big Appetite"), NC_("level", "You grow fast. Scissors trim your tail"),
	 "growth = 4\npickups = scissors", 200, 900},
	{NC_("level", "Poison"), NC_("level", "Stay away from the skulls"), "twists = poison", 200,
	 1100},
	{NC_("level", "Hot Streak"), NC_("level", "Take the shortest way to build a combo"),
	 "combo = yes", 600, 4500},
	{NC_("level", "Heads or Tails"), NC_("level", "Each meal swaps your head and tail"),
	 "twists = flip", 200, 1000},
	{NC_("level", "The Squeeze"), NC_("level", "Eat fast. The walls close in"),
	 "close-in = 30\nclose-every = 20", 250, 700},
	{NC_("level", "Runaways"), NC_("level", "The fruit runs away. Head it off"),
	 "twists = runaway", 250, 1100},
};

static void stamp(struct map *map, struct rect area, char cell)
{
	for (int y = area.y; y < area.y + area.height; y++) {
		for (int x = area.x; x < area.x + area.width; x++) {
			map->cells[y][x] = map->cells[y][WIDTH - 1 - x] = cell;
			map->cells[HEIGHT - 1 - y][x] = cell;
			map->cells[HEIGHT - 1 - y][WIDTH - 1 - x] = cell;
		}
	}
}

static bool has_room(const struct map *map, struct point at, struct point size)
{
	for (int y = at.y - GAP; y < at.y + size.y + GAP; y++)
		for (int x = at.x - GAP; x < at.x + size.x + GAP; x++)
			if (map->cells[y][x])
				return false;
	return true;
}

/* Never on the middle rows or columns: the mirror image needs its gap, and the start its run. */
static bool find_room(const struct map *map, struct rng *rng, struct point size, struct point *at)
{
	for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
		at->x = GAP + rng_below(rng, WIDTH / 2 - GAP - size.x);
		at->y = GAP + rng_below(rng, HEIGHT / 2 - GAP - size.y);
		if (has_room(map, *at, size))
			return true;
	}
	return false;
}

static void plant_shape(struct map *map, struct rng *rng)
{
	const struct shape *shape = &shapes[rng_below(rng, COUNT_OF(shapes))];
	struct point at;
	if (!find_room(map, rng, shape->size, &at))
		return;
	for (int i = 0; i < COUNT_OF(shape->strokes); i++) {
		struct rect stroke = shape->strokes[i];
		stamp(map,
		      (struct rect){at.x + stroke.x, at.y + stroke.y, stroke.width, stroke.height},
		      shape->cell);
	}
}

/* Each leads to the opposite quarter. */
static void plant_portals(struct map *map, struct rng *rng)
{
	struct point at;
	at.x = GAP + 2 + rng_below(rng, 6);
	at.y = GAP + 2 + rng_below(rng, 3);
	stamp(map, (struct rect){at.x, at.y, 1, 1}, 'B');
	map->cells[at.y][at.x] = map->cells[HEIGHT - 1 - at.y][WIDTH - 1 - at.x] = 'A';
}

/* A hedge round each corner leaves four gates to wrap through. */
static void plant_gates(struct map *map, struct rng *rng)
{
	stamp(map, (struct rect){0, 0, 5 + rng_below(rng, 8), 1}, '#');
	stamp(map, (struct rect){0, 0, 1, 4 + rng_below(rng, 4)}, '#');
}

static void choose_rules(struct rules *rules, struct rng *rng)
{
	rules->length = 4;
	rules->wrap = rng_below(rng, 5) < 2;
	rules->foods = 1 + rng_below(rng, 3);
	rules->speed = 130 + 10 * rng_below(rng, 3);
	rules->speed_up_every = 4 + 2 * rules->foods;
	rules->fastest = 80;
	rules->bonus_every = 5;
}

/* Short months skip a few, so the rota never falls into step with the calendar. */
static const struct daily_twist *twist_of(const struct level *level)
{
	int date = level->daily.date;
	assert(date);
	return &rota[((date_year(date) * 12 + date_month(date)) * 31 + date_day(date)) %
		     COUNT_OF(rota)];
}

static void add_twist(struct level *level)
{
	const struct daily_twist *twist = twist_of(level);
	struct lines keys;
	struct error error;
	bool is_read = lines_init(&keys, "daily", twist->keys, strlen(twist->keys), &error) &&
		       keys_read(level_keys, level, &keys, &error);
	assert(is_read);
	TEXT_SET(level->hint, "%s", twist->hint);
}

void builtin_daily(struct level *level, int date)
{
	struct rng rng = {hash_scramble((uint64_t)date)};
	struct map map = {.width = WIDTH, .height = HEIGHT};
	level_init(level);
	TEXT_SET(level->name, "%s" DATE_FORMAT, name_prefix, DATE_PARTS(date));
	choose_rules(&level->rules, &rng);
	map.cells[HEIGHT / 2 - 1][6] = '>'; /* first, so that the shapes keep clear of it */
	if (level->rules.wrap)
		plant_gates(&map, &rng);
	if (rng_below(&rng, 3) == 0)
		plant_portals(&map, &rng);
	for (int count = 3 + rng_below(&rng, 2); count > 0; count--)
		plant_shape(&map, &rng);

	struct error error;
	map_apply(&map, level, &(struct lines){.path = "daily"}, &error);
	level->daily.date = date;
	level->daily.seed = rng_next(&rng) >> 32; /* small enough for any JSON reader */
	add_twist(level);
}

const char *daily_twist_name(const struct level *level)
{
	return twist_of(level)->name;
}

int daily_medal_score(const struct level *level, enum medal medal)
{
	const struct daily_twist *twist = twist_of(level);
	const int scores[] = {0, twist->bronze, (twist->bronze + twist->gold) / 2, twist->gold};
	int tenths = 8 + level->rules.foods; /* more foods lie nearer together */
	return scores[medal] * tenths / 100 * 10;
}

enum medal daily_medal(const struct level *level, int score)
{
	enum medal medal = MEDAL_NONE;
	while (medal < MEDAL_GOLD && score >= daily_medal_score(level, medal + 1))
		medal++;
	return medal;
}

int daily_date_in_name(const char *name)
{
	const char *text = name + strlen(name_prefix);
	int date;
	if (strncmp(name, name_prefix, strlen(name_prefix)) != 0 || !scan_date(&text, &date) ||
	    *text)
		return 0;
	return date;
}

void daily_recognise(struct level *level, uint64_t seed)
{
	struct level daily;
	if (!daily_date_in_name(level->name))
		return;
	builtin_daily(&daily, daily_date_in_name(level->name));
	if (daily.daily.seed == seed)
		level->daily = daily.daily;
}
