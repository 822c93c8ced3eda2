/* The syntax of one `key = value` line, both ways. */
#include "game/key_value.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What web pages and word processors put in place of a space and of quotes counts too. */
static const char *const blanks[] = {" ", "\t", "\u00a0", NULL};
static const char *const double_quotes[] = {"\"", "“", "”", "„", "«", "»", NULL};
static const char *const single_quotes[] = {"'", "‘", "’", "‚", NULL};

/* The length of the mark that stands at `at`, or 0. */
static size_t mark_at(const char *at, const char *end, const char *const marks[])
{
	for (; *marks; marks++)
		if ((size_t)(end - at) >= strlen(*marks) && !memcmp(at, *marks, strlen(*marks)))
			return strlen(*marks);
	return 0;
}

static const char *skip_blanks(const char *at, const char *end)
{
	for (size_t length; (length = mark_at(at, end, blanks));)
		at += length;
	return at;
}

/* Where the text stops, without trailing blanks or a comment that starts with one of `signs`. */
static const char *text_end(const char *at, const char *end, const char *signs)
{
	for (;;) {
		const char *next = skip_blanks(at, end);
		if (next == end || (next > at && strchr(signs, *next)))
			return at;
		at = next + 1;
	}
}

bool pair_read(struct pair *pair, const struct lines *lines, struct error *error)
{
	const char *end = lines->text + lines->length, *start = skip_blanks(lines->text, end);
	const char *sign = start;
	pair->name[0] = '\0';
	if (start == end || *start == '#' || *start == ';')
		return true;
	while (sign < end && *sign != '=' && *sign != ':')
		sign++;
	if (sign == start || sign == end)
		return error_set(error, "expected 'key = value', not '%.*s'",
				 end - start < 80 ? (int)(end - start) : 80, start);
	TEXT_SET(pair->name, "%.*s", (int)(text_end(start, sign, "") - start), start);
	pair->start = sign + 1;
	pair->end = end;
	pair->verbatim = lines->verbatim;
	return true;
}

/* Narrows the span to what stands between quotes. False if it is not a quoted value. */
static bool strip_quotes(const char **start, const char **end, bool hash_is_text)
{
	const char *const *quotes =
		mark_at(*start, *end, double_quotes) ? double_quotes : single_quotes;
	size_t opening = mark_at(*start, *end, quotes), closing = 0;
	const char *at = *start + opening;
	const char *const straight[] = {*quotes, NULL}; /* closed only by its like */
	while (at < *end && !(closing = mark_at(at, *end, opening == 1 ? straight : quotes)))
		at++;
	const char *rest = skip_blanks(at + closing, *end);
	bool comment = rest < *end && (*rest == ';' || *rest == '#');
	if (comment && *rest == '#' && hash_is_text) /* "Room" #1 */
		comment = mark_at(rest + 1, *end, blanks);
	if (!closing || (rest < *end && !comment))
		return false;
	*start += opening;
	*end = at;
	return true;
}

/* The byte that a \xNN at `at` stands for, or 0. */
static char escaped_byte(const char *at, const char *end)
{
	if (end - at < 4 || memcmp(at, "\\x", 2) != 0 || !isxdigit((unsigned char)at[2]) ||
	    !isxdigit((unsigned char)at[3]))
		return 0;
	return (char)strtol((char[]){at[2], at[3], 0}, NULL, 16);
}

bool pair_value(struct pair *pair, const struct key *key, struct error *error)
{
	const char *end = pair->end, *at = skip_blanks(pair->start, end);
	bool text = key->type == &key_text, quoted = false, escapes = false;
	bool verbatim = pair->verbatim && (text || key->type == &key_string);
	if (!verbatim && (mark_at(at, end, double_quotes) || mark_at(at, end, single_quotes))) {
		quoted = strip_quotes(&at, &end, text);
		if (!quoted && !text)
			return error_set(error, "%s: the quotes must close at the value's end",
					 key->name);
	}
	if (!verbatim && !quoted)
		end = text_end(pair->start, end, text ? ";" : ";#");

	size_t used = 0;
	for (; at < end && used < KEY_VALUE_SIZE - 1; used++) {
		char byte = (char)(quoted ? escaped_byte(at, end) : 0);
		size_t blank = verbatim || quoted ? 0 : mark_at(at, end, blanks);
		pair->value[used] = (char)(byte ? byte : blank ? ' ' : *at);
		at += byte ? 4 : blank ? blank : 1;
		escapes |= byte != 0;
	}
	pair->value[used] = '\0';
	if (at < end)
		return error_set(error, "%s must be shorter than %d bytes", key->name,
				 KEY_VALUE_SIZE);
	return escapes || text_is_utf8(pair->value) ||
	       error_set(error, "%s is not UTF-8; save the file as UTF-8", key->name);
}

static bool reads_back_bare(const struct key *key, const char *value)
{
	char bare[KEY_VALUE_SIZE + 1] = " ";
	text_copy(bare + 1, KEY_VALUE_SIZE, value);
	struct pair pair = {.start = bare, .end = strchr(bare, 0)};
	return pair_value(&pair, key, &(struct error){0}) && !strcmp(pair.value, value);
}

static void write_quoted(const char *value, struct writer *writer)
{
	char quote = strchr(value, '"') ? '\'' : '"';
	writer_add(writer, &quote, 1);
	while (*value) {
		const char *next = value;
		char shown[8];
		text_next(&next);
		TEXT_SET(shown, "%.*s", (int)(next - value), value);
		if (*shown != *value || *value == quote || !strncmp(value, "\\x", 2)) {
			TEXT_SET(shown, "\\x%02x", (unsigned char)*value);
			next = value + 1;
		}
		writer_add(writer, shown, strlen(shown));
		value = next;
	}
	writer_add(writer, &quote, 1);
}

void pair_write(const struct key *key, const char *value, struct writer *writer)
{
	writer_add(writer, key->name, strlen(key->name));
	writer_add(writer, " = ", *value ? 3 : 2);
	if (reads_back_bare(key, value)) {
		writer_add(writer, value, strlen(value));
	} else {
		write_quoted(value, writer);
		writer_need_version(writer, VERSION_WITH_QUOTES);
	}
	writer_add(writer, "\n", 1);
}
