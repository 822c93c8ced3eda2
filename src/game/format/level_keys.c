/* The one table of level keys: for level files, flags and config files. */
#include "game/level_text.h"

#include "base/text.h"

#include <string.h>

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

#define FIELD(member) KEY_FIELD(struct level, member)
#define NUMBER(member, low, high) &key_number, FIELD(rules.member), .min = (low), .max = (high)
#define WORD(member, ...) \
	&key_word, FIELD(rules.member), .words = (const char *const[]) \
	{ \
		__VA_ARGS__, NULL \
	}

/* A game has at most BOARD_CELLS_MAX foods and as many bonuses, so scores stay below 2^31. */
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
	{0},
};

bool level_check(const struct level *level, struct error *error)
{
	int floor = 0;
	for (int i = 0; i < level_cells(level); i++)
		floor += level->terrain[i] == TERRAIN_FLOOR;
	if (level->rules.length > floor)
		return error_set(error, "length %d does not fit on a floor of %d cells",
				 level->rules.length, floor);
	if (floor == level->first_food_count)
		return error_set(error, "the map has no room for a snake");
	return true;
}
