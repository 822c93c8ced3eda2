/* The one table of level keys: for level files, flags and config files. */
#include "game/level_text.h"

#include "base/text.h"
#include "base/util.h"

#include <string.h>
#include <strings.h>

static bool parse_size(const struct key *key, void *field, const char *value,
		       struct error *expected)
{
	int sides[2];
	if (!scan_size(&value, key->min, key->max, &sides[0], &sides[1]) || *value)
		return error_set(expected, "WxH with %d to %d cells a side", key->min, key->max);
	memcpy(field, sides, sizeof(sides));
	return true;
}

static void format_size(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	const int *sides = field;
	(void)key;
	text_format(value, KEY_VALUE_SIZE, "%dx%d", sides[0], sides[1]);
}

static const struct key_type key_size = {parse_size, format_size};

static bool parse_tenths(const struct key *key, void *field, const char *value,
			 struct error *expected)
{
	int whole, tenth = 0;
	bool is_number = scan_number(&value, 0, key->max, &whole);
	if (is_number && value[0] == '.' && value[1] >= '0' && value[1] <= '9') {
		tenth = value[1] - '0';
		value += 2;
	}
	if (!is_number || *value || (tenth && whole == key->max))
		return error_set(expected, "a number from 0 to %d, with one decimal at most",
				 key->max);
	*(int *)field = whole * 10 + tenth;
	return true;
}

static void format_tenths(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	int tenths = *(const int *)field;
	(void)key;
	text_format(value, KEY_VALUE_SIZE, tenths % 10 ? "%d.%d" : "%d", tenths / 10, tenths % 10);
}

static const struct key_type key_tenths = {parse_tenths, format_tenths};

static bool parse_lives(const struct key *key, void *field, const char *value,
			struct error *expected)
{
	if (strcasecmp(value, "endless") != 0)
		return key_number.parse(key, field, value, expected) ||
		       error_set(expected, "%s, or endless", expected->text);
	*(int *)field = LIVES_ENDLESS;
	return true;
}

static void format_lives(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	if (*(const int *)field == LIVES_ENDLESS)
		text_copy(value, KEY_VALUE_SIZE, "endless");
	else
		key_number.format(key, field, value);
}

static const struct key_type key_lives = {parse_lives, format_lives};

/* A number for each snake; those left out have 0. */
static bool parse_each(const struct key *key, void *field, const char *value,
		       struct error *expected)
{
	int numbers[SNAKES_MAX] = {0}, count = 0;
	while (count < SNAKES_MAX && *value >= '0' && *value <= '9') {
		if (!scan_number(&value, key->min, key->max, &numbers[count++]))
			value = "?";
		value += strspn(value, ", \t");
	}
	if (*value || !count)
		return error_set(expected, "a list of up to %d numbers from %d to %d", SNAKES_MAX,
				 key->min, key->max);
	memcpy(field, numbers, sizeof(numbers));
	return true;
}

static void format_each(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	const int *numbers = field;
	(void)key;
	text_format(value, KEY_VALUE_SIZE, "%d,%d,%d,%d", numbers[0], numbers[1], numbers[2],
		    numbers[3]);
}

const struct key_type key_each_snake = {parse_each, format_each};

#define AS_WORD(constant, word) word,
#define AS_HELP(constant, word) " " word

const char *const pickup_names[] = {PICKUPS(AS_WORD) NULL};
static const char *const twist_names[] = {TWISTS(AS_WORD) NULL};
static const char *const scenery_names[] = {"meadow", "dunes", "frost", NULL};

#define FIELD(member) KEY_FIELD(struct level, member)
#define NUMBER(member, low, high) &key_number, FIELD(rules.member), .min = (low), .max = (high)
#define WORD(member, ...) \
	&key_word, FIELD(rules.member), .words = (const char *const[]) \
	{ \
		__VA_ARGS__, NULL \
	}

#define SWITCH(member) &key_switch, FIELD(rules.member), ADDED("no")
#define ADDED(default_value) .since = 2, .omitted = (default_value)

const struct key level_keys[] = {
	{"name", &key_text, FIELD(name), .hint = "TEXT", .help = "the level's name"},
	{"author", &key_text, FIELD(author), .hint = "TEXT", .help = "who made it"},
	{"size", &key_size, offsetof(struct level, rules.width), 2 * sizeof(int), BOARD_SIDE_MIN,
	 BOARD_SIDE_MAX, .hint = "WxH", .help = "cells, on a level without a map"},
	{"walls", WORD(wrap, "solid", "wrap"), .hint = "solid|wrap",
	 .help = "what the board's edge does"},
	{"tail", WORD(solid_tail, "moving", "solid"), .hint = "moving|solid",
	 .help = "whether the head may follow right behind the tail"},
	{"length", NUMBER(length, 1, BOARD_CELLS_MAX), .hint = "N", .help = "starting length"},
	{"speed", NUMBER(speed, SPEED_MIN, SPEED_MAX), .hint = "MS", .help = "time for a step"},
	{"speed-up-every", NUMBER(speed_up_every, 0, BOARD_CELLS_MAX), .hint = "N",
	 .help = "foods between speed-ups; 0 for none"},
	{"speed-up-by", &key_tenths, FIELD(rules.speed_up_tenths), .max = SPEED_MAX, .hint = "MS",
	 .help = "what each takes off a step"},
	{"fastest", NUMBER(fastest, SPEED_MIN, SPEED_MAX), .hint = "MS",
	 .help = "where speeding up ends"},
	{"points", NUMBER(points, 0, 10000), .hint = "N", .help = "points for a food"},
	{"foods", NUMBER(foods, 1, FOODS_MAX), .hint = "N", .help = "foods on the board at once"},
	{"bonus-every", NUMBER(bonus_every, 0, BOARD_CELLS_MAX), .hint = "N",
	 .help = "foods between bonuses; 0 for none"},
	{"bonus-points", NUMBER(bonus_points, 0, 100000), .hint = "N",
	 .help = "points for a bonus"},
	{"bonus-steps", NUMBER(bonus_steps, 1, 1000000), .hint = "N",
	 .help = "steps until a bonus is gone"},
	{"goal", NUMBER(goal, 0, BOARD_CELLS_MAX), .hint = "N",
	 .help = "foods that clear the level; 0 to fill the board"},
	{"growth", NUMBER(growth, 1, 16), ADDED("1"), .hint = "N",
	 .help = "cells that a food adds"},
	{"trail", NUMBER(trail, 1, TRAIL_MAX), ADDED("1"), .hint = "N",
	 .help = "foods that fall in a line"},
	{"time", NUMBER(time, 0, SECONDS_MAX), ADDED("0"), .hint = "SECONDS",
	 .help = "until the game ends; 0 for no limit"},
	{"lives", &key_lives, FIELD(rules.lives), 1, LIVES_MAX, ADDED("1"), .hint = "N|endless",
	 .help = "crashes that end a snake's game"},
	{"combo", SWITCH(combo), .help = "quick meals multiply their points"},
	{"dash", SWITCH(dash), .help = "confirm dashes, at the price of some tail"},
	{"pickups", &key_words, FIELD(rules.pickups), .words = pickup_names, ADDED("none"),
	 .hint = "LIST", .help = "any of:" PICKUPS(AS_HELP)},
	{"pickup-every", NUMBER(pickup_every, 1, 1000000), ADDED("80"), .hint = "N",
	 .help = "steps between pickups"},
	{"twists", &key_words, FIELD(rules.twists), .words = twist_names, ADDED("none"),
	 .hint = "LIST", .help = "any of:" TWISTS(AS_HELP)},
	{"close-in", NUMBER(close_in, 0, SECONDS_MAX), ADDED("0"), .hint = "SECONDS",
	 .help = "until hedges close in; 0 for never"},
	{"close-every", NUMBER(close_every, 0, SECONDS_MAX), ADDED("0"), .hint = "SECONDS",
	 .help = "from one ring to the next; 0 for no rest"},
	{"remains", SWITCH(remains), .help = "a crashed snake turns into food"},
	{"dead-ends", &key_switch, FIELD(rules.dead_ends), ADDED("yes"),
	 .help = "food may fall where no snake can turn round"},
	{"teams", WORD(teams, "none", "pairs", "together", "crossed"), ADDED("none"),
	 .hint = "none|pairs|together|crossed", .help = "who is on one side"},
	{"shields", &key_each_snake, FIELD(rules.shields), 0, SHIELDS_MAX, ADDED("0,0,0,0"),
	 .hint = "LIST", .help = "how many each snake starts with"},
	{"par", NUMBER(par, 0, 10000000), ADDED("0"), .hint = "N",
	 .help = "steps that stars are measured against"},
	{"hint", &key_text, FIELD(hint), ADDED(""), .hint = "TEXT",
	 .help = "a line for the ready screen"},
	{"scenery", &key_word, FIELD(scenery), .words = scenery_names, ADDED("meadow"),
	 .hint = "meadow|dunes|frost", .help = "how the board looks"},
	{0},
};

_Static_assert(COUNT_OF(level_keys) <= 64 + 1, "struct overrides has a bit for each");

bool level_drop_added_keys(struct level *level)
{
	bool differs = false;
	level->rules.par = 0;
	for (const struct key *key = level_keys; key->name; key++) {
		char value[KEY_VALUE_SIZE];
		if (!key->since || key->offset < offsetof(struct level, rules))
			continue;
		key_format(key, level, value);
		differs |= strcmp(value, key->omitted) != 0;
		key_parse(key, level, key->omitted, &(struct error){0});
	}
	return differs;
}

bool level_check(const struct level *level, struct error *error)
{
	int floor = level_floor_cells(level);
	if (level->rules.length > floor)
		return error_set(error, "length %d does not fit on a floor of %d cells",
				 level->rules.length, floor);
	if (floor == level->first_food_count + level->pickup_count)
		return error_set(error, "the map has no room for a snake");
	return true;
}
