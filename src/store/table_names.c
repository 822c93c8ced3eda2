#include "table_names.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/util.h"
#include "game/level_text.h"

#include <inttypes.h>
#include <string.h>

static uint64_t hash_ints(uint64_t hash, const int values[], int count)
{
	hash = hash_add(hash, (uint32_t)count);
	for (int i = 0; i < count; i++)
		hash = hash_add(hash, (uint32_t)values[i]);
	return hash;
}

/* The rules that format 1 lacks, each only where it is not at its default. `par` changes no game.
 */
static uint64_t hash_added_rules(uint64_t hash, const struct level *level)
{
	for (const struct key *key = level_keys; key->name; key++) {
		char value[KEY_VALUE_SIZE];
		if (!key->since || key->offset < offsetof(struct level, rules) ||
		    key->offset == offsetof(struct level, rules.par))
			continue;
		key_format(key, level, value);
		if (strcmp(value, key->omitted) != 0)
			hash = hash_add_text(hash_add_text(hash, key->name), value);
	}
	for (int i = 0; i < level->pickup_count; i++)
		hash = hash_ints(hash, (int[]){level->pickups[i].cell, (int)level->pickups[i].kind},
				 2);
	return hash;
}

/* Changing this would hide every stored score. A new rule may join it only where the rule differs
 * from its default. */
static uint64_t hash_level(const struct level *level)
{
	const struct rules *r = &level->rules;
	const int rules[] = {
		r->width,	 r->height,	 r->wrap,	    r->solid_tail,
		r->length,	 r->speed,	 r->speed_up_every, r->speed_up_tenths / 10,
		r->fastest,	 r->points,	 r->foods,	    r->bonus_every,
		r->bonus_points, r->bonus_steps, r->goal,	    level->has_map};
	uint64_t hash = hash_ints(0, rules, COUNT_OF(rules));
	if (r->speed_up_tenths % 10)
		hash = hash_ints(hash, &r->speed_up_tenths, 1);
	hash = hash_ints(hash, level->first_foods, level->first_food_count);
	for (int i = 0; i < level->start_count; i++)
		hash = hash_ints(hash,
				 (int[]){level->starts[i].cell, (int)level->starts[i].heading}, 2);
	for (int i = 0; i < level->portal_count; i++)
		hash = hash_ints(hash, (int[]){level->portals[i].entry, level->portals[i].exit}, 2);
	for (int i = 0; i < level_cells(level); i++)
		hash = hash_add(hash, level->terrain[i]);
	return hash_scramble(hash_added_rules(hash, level));
}

void table_name(char name[SCORE_ID_SIZE], const struct level *level)
{
	int date = level->daily.date;
	uint64_t hash = hash_level(level);
	if (level->tournament.is_on)
		hash = hash_scramble(hash_add(hash, level->tournament.seed));
	text_format(name, SCORE_ID_SIZE, "%.0d%s%s%012" PRIx64, date, date ? "." : "",
		    level->tournament.is_on ? "t" : "", hash >> 16);
}

int table_date(const char *name)
{
	int date;
	return scan_number(&name, 0, 99999999, &date) && *name == '.' ? date : 0;
}

const char *table_undated(const char *name)
{
	return table_date(name) ? strchr(name, '.') + 1 : name;
}

int table_places(const char *name)
{
	return *table_undated(name) == 't' ? SCORE_TABLE_SIZE : ORDINARY_PLACES;
}

struct table_id table_of_score(const char *id)
{
	struct table_id table = {0};
	TEXT_SET(table.name, "%.*s", (int)strcspn(id, "-"), id);
	return table;
}

void score_name(char id[SCORE_ID_SIZE], const struct replay *replay, uint64_t salt)
{
	char table[SCORE_ID_SIZE];
	uint64_t game = hash_add(hash_add(salt, replay->seed), replay->checksum);
	game = hash_scramble(hash_add(game, (uint64_t)replay->played_at));
	table_name(table, &replay->level);
	text_format(id, SCORE_ID_SIZE, "%s-%010" PRIx64, table, game >> 24);
}
