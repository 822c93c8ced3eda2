#include "game/key_value.h"

#include "base/text.h"
#include "base/util.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const struct key *key_find(const struct key keys[], const char *name)
{
	for (; keys->name; keys++)
		if (!strcasecmp(keys->name, name))
			return keys;
	return NULL;
}

const struct key *key_find_in(const struct key *const tables[], const char *name)
{
	const struct key *key = NULL;
	while (*tables && !key)
		key = key_find(*tables++, name);
	return key;
}

/* Levenshtein's, a row at a time. */
static int edit_distance(const char *known, const char *typed)
{
	int row[KEY_NAME_SIZE] = {0}, length = (int)strlen(known);
	for (int j = 0; j <= length; j++)
		row[j] = j;
	for (; *typed; typed++) {
		int diagonal = row[0]++;
		for (int j = 1; j <= length; j++) {
			int replaced = diagonal + (strncasecmp(typed, &known[j - 1], 1) != 0);
			diagonal = row[j];
			row[j] = min_int(replaced, min_int(row[j], row[j - 1]) + 1);
		}
	}
	return row[length];
}

bool key_fail_unknown(const struct key *const tables[], const char *what, const char *name,
		      struct error *error)
{
	const char *nearest = NULL, *bare = name + strspn(name, "-");
	int least = strlen(bare) > 3 ? 3 : 2;
	for (; *tables; tables++) {
		for (const struct key *key = *tables; key->name; key++) {
			if (abs((int)strlen(key->name) - (int)strlen(bare)) >= least)
				continue;
			int distance = edit_distance(key->name, bare);
			if (distance < least) {
				least = distance;
				nearest = key->name;
			}
		}
	}
	if (!nearest)
		return error_set(error, "unknown %s '%s'", what, name);
	return error_set(error, "unknown %s '%s'; did you mean '%s%s'?", what, name,
			 bare == name ? "" : "--", nearest);
}

bool key_parse(const struct key *key, void *record, const char *value, struct error *error)
{
	struct error expected;
	return key->type->parse(key, (char *)record + key->offset, value, &expected) ||
	       error_set(error, "%s must be %s, not '%.80s'", key->name, expected.text, value);
}

void key_format(const struct key *key, const void *record, char value[KEY_VALUE_SIZE])
{
	*value = '\0';
	key->type->format(key, (const char *)record + key->offset, value);
}

void key_write(const struct key *key, const void *record, struct writer *writer)
{
	char value[KEY_VALUE_SIZE];
	key_format(key, record, value);
	pair_write(key, value, writer);
	writer_need_version(writer, key->since);
}

bool pair_read_key(struct pair *pair, const struct key *const tables[], const struct key **key,
		   const struct lines *lines, struct error *error)
{
	*key = NULL;
	if (!pair_read(pair, lines, error))
		return false;
	if (!pair->name[0])
		return true;
	*key = key_find_in(tables, pair->name);
	return *key ? pair_value(pair, *key, error)
		    : key_fail_unknown(tables, "key", pair->name, error);
}

static bool read_line(const struct key keys[], void *record, const struct lines *lines,
		      struct error *error)
{
	struct pair pair;
	const struct key *key;
	return pair_read_key(&pair, (const struct key *[]){keys, NULL}, &key, lines, error) &&
	       (!key || key_parse(key, record, pair.value, error));
}

bool keys_read(const struct key keys[], void *record, struct lines *lines, struct error *error)
{
	while (lines_next(lines))
		if (!read_line(keys, record, lines, error))
			return lines_fail(lines, error, "%s", error->text);
	return true;
}

void keys_write(const struct key keys[], const void *record, struct writer *writer)
{
	for (; keys->name; keys++) {
		char value[KEY_VALUE_SIZE];
		assert(!keys->since == !keys->omitted);
		key_format(keys, record, value);
		if (!keys->omitted || strcmp(value, keys->omitted) != 0)
			key_write(keys, record, writer);
	}
}

enum reading version_read(struct lines *lines, const struct file_format *format,
			  struct error *error)
{
	char name[KEY_NAME_SIZE];
	int version = 0;
	TEXT_SET(name, "kmsnake-%s", format->kind);
	const struct key keys[] = {{name, &key_number, .min = 1, .max = INT_MAX}, {0}};
	if (!lines_next(lines) || !read_line(keys, &version, lines, error) || !version) {
		lines_fail(lines, error, "not a kmsnake %s file", format->kind);
		return READ_DAMAGED;
	}
	lines->verbatim = version < VERSION_WITH_QUOTES;
	if (version <= format->version)
		return READ_OK;
	lines_fail(lines, error, "format %d is from a newer version of kmsnake", version);
	return READ_NEWER;
}

void version_stamp(struct writer *writer, const struct file_format *format)
{
	struct writer stamped = {0};
	assert(writer->version <= format->version);
	writer_line(&stamped, "kmsnake-%s = %d", format->kind, max_int(writer->version, 1));
	writer_add(&stamped, writer->text, writer->size);
	free(writer->text);
	*writer = stamped;
}
