#include "game/key_value.h"

#include "base/text.h"
#include "base/util.h"

#include <ini.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FORMAT_VERSION = 1, LONGEST_LINE = KEY_LINE_SIZE - 3 /* inih's limit */ };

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
	int row[KEY_LINE_SIZE] = {0}, length = (int)strlen(known);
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

void key_write(const struct key *key, const void *record, struct writer *writer)
{
	char value[KEY_VALUE_SIZE] = "";
	key->type->format(key, (const char *)record + key->offset, value);
	const char *quote = key->type != &key_text && strchr(value, '#') ? "\"" : "";
	char line[KEY_VALUE_SIZE + KEY_LINE_SIZE];
	TEXT_SET(line, "%s =%s%s%s%s", key->name, *value ? " " : "", quote, value, quote);
	writer_line(writer, "%s%s", strlen(line) > LONGEST_LINE ? "# too long: " : "", line);
}

static int keep_pair(void *context, const char *section, const char *name, const char *value)
{
	struct pair *pair = context;
	(void)section;
	memcpy(pair->name, name, strlen(name) + 1);
	memcpy(pair->value, value, strlen(value) + 1);
	return 1;
}

/* inih gets one line at a time. Given more, it would join an indented line to the one before, and
 * report only the first bad one. */
bool pair_read(struct pair *pair, const struct lines *lines, struct error *error)
{
	const char *text = lines->text + lines->indent;
	int length = lines->length - lines->indent;
	char line[KEY_LINE_SIZE] = "";
	pair->name[0] = '\0';
	if (!length || *text == '#' || *text == ';')
		return true;
	if (length > LONGEST_LINE)
		return error_set(error, "the line is longer than %d bytes", LONGEST_LINE);
	memcpy(line, text, (size_t)length);
	for (char *space; (space = strstr(line, "\u00a0"));) { /* as copied from a web page */
		*space = ' ';
		memmove(space + 1, space + 2, strlen(space + 1));
	}
	if (ini_parse_string(line, keep_pair, pair) || !pair->name[0])
		return error_set(error, "expected 'key = value', not '%.80s'", line);
	return true;
}

static void cut_comment(char *value)
{
	for (char *blank = value; (blank = strpbrk(blank, " \t")); blank++)
		if (blank[strspn(blank, " \t")] == '#')
			*blank = '\0';
}

const char *pair_value(struct pair *pair, const struct key *key)
{
	char *value = pair->value;
	char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
	if (key->type != &key_text)
		cut_comment(closing ? closing : value);
	if (closing && !closing[1]) {
		*closing = '\0';
		value++;
	}
	return value;
}

static bool read_line(const struct key keys[], void *record, const struct lines *lines,
		      struct error *error)
{
	struct pair pair;
	if (!pair_read(&pair, lines, error))
		return false;
	if (!pair.name[0])
		return true;
	const struct key *key = key_find(keys, pair.name);
	return key ? key_parse(key, record, pair_value(&pair, key), error)
		   : key_fail_unknown((const struct key *[]){keys, NULL}, "key", pair.name, error);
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
	for (; keys->name; keys++)
		key_write(keys, record, writer);
}

enum reading version_read(struct lines *lines, const char *kind, struct error *error)
{
	char name[32];
	struct pair pair;
	const char *value = pair.value;
	int version;
	TEXT_SET(name, "kmsnake-%s", kind);
	if (!lines_next(lines) || !pair_read(&pair, lines, error) ||
	    strcasecmp(pair.name, name) != 0 || !scan_number(&value, 1, INT_MAX, &version)) {
		lines_fail(lines, error, "not a kmsnake %s file", kind);
		return READ_DAMAGED;
	}
	if (version == FORMAT_VERSION)
		return READ_OK;
	lines_fail(lines, error, "format %d is from a newer version of kmsnake", version);
	return READ_NEWER;
}

void version_write(struct writer *writer, const char *kind)
{
	writer_line(writer, "kmsnake-%s = %d", kind, FORMAT_VERSION);
}
