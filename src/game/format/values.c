/* The kinds of value that keys have. */
#include "game/key_value.h"

#include "base/date.h"
#include "base/text.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

static bool scan_big(const char **text, uint64_t *number)
{
	const char *start = *text;
	uint64_t sum = 0;
	for (; **text >= '0' && **text <= '9'; ++*text)
		if (__builtin_mul_overflow(sum, 10U, &sum) ||
		    __builtin_add_overflow(sum, (unsigned)(**text - '0'), &sum))
			return false;
	*number = sum;
	return *text != start;
}

bool scan_number(const char **text, int min, int max, int *number)
{
	uint64_t big;
	if (!scan_big(text, &big) || big < (uint64_t)min || big > (uint64_t)max)
		return false;
	*number = (int)big;
	return true;
}

bool scan_size(const char **text, int min, int max, int *width, int *height)
{
	if (!scan_number(text, min, max, width))
		return false;
	*text += strspn(*text, " ");
	uint32_t cross = text_next(text);
	*text += strspn(*text, " ");
	return (cross == 'x' || cross == 'X' || cross == U'×') &&
	       scan_number(text, min, max, height);
}

bool scan_date(const char **text, int *date)
{
	int year, month, day;
	if (!scan_number(text, 1000, 9999, &year) || *(*text)++ != '-' ||
	    !scan_number(text, 1, 12, &month) || *(*text)++ != '-' ||
	    !scan_number(text, 1, 31, &day))
		return false;
	*date = date_from_parts(year, month, day);
	return true;
}

int word_find(const char *const words[], const char *word, struct error *expected)
{
	for (int i = 0; words[i]; i++)
		if (!strcasecmp(words[i], word))
			return i;
	error_set(expected, "%s", words[0]);
	for (int i = 1; words[i]; i++)
		error_set(expected, "%s%s%s", expected->text, words[i + 1] ? ", " : " or ",
			  words[i]);
	return -1;
}

static bool parse_number(const struct key *key, void *field, const char *value,
			 struct error *expected)
{
	int number;
	if (!scan_number(&value, key->min, key->max, &number) || *value)
		return error_set(expected, "a whole number from %d to %d", key->min, key->max);
	*(int *)field = number;
	return true;
}

static void format_number(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	(void)key;
	text_format(value, KEY_VALUE_SIZE, "%d", *(const int *)field);
}

static bool parse_big(const struct key *key, void *field, const char *value, struct error *expected)
{
	uint64_t number;
	if (!scan_big(&value, &number) || *value)
		return error_set(expected, "a whole number from 0 to %" PRIu64, UINT64_MAX);
	(void)key;
	*(uint64_t *)field = number;
	return true;
}

static void format_big(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	(void)key;
	text_format(value, KEY_VALUE_SIZE, "%" PRIu64, *(const uint64_t *)field);
}

static bool parse_word(const struct key *key, void *field, const char *value,
		       struct error *expected)
{
	int index = word_find(key->words, value, expected);
	if (index >= 0)
		*(int *)field = index;
	return index >= 0;
}

static void format_word(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	text_copy(value, KEY_VALUE_SIZE, key->words[*(const int *)field]);
}

static bool parse_words(const struct key *key, void *field, const char *value,
			struct error *expected)
{
	unsigned bits = 0;
	while (*value && strcasecmp(value, "none") != 0) {
		char word[KEY_NAME_SIZE];
		size_t length = strcspn(value, ", \t");
		TEXT_SET(word, "%.*s", (int)length, value);
		int index = word_find(key->words, word, expected);
		if (index < 0)
			break;
		bits |= 1U << index;
		value += length + strspn(value + length, ", \t");
	}
	if (*value && (bits || strcasecmp(value, "none") != 0)) {
		word_find(key->words, "", expected);
		return error_set(expected, "none, or a list of %s", expected->text);
	}
	*(unsigned *)field = bits;
	return true;
}

static void format_words(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	for (int i = 0; key->words[i]; i++) {
		size_t used = strlen(value);
		if (*(const unsigned *)field >> i & 1)
			text_format(value + used, KEY_VALUE_SIZE - used, "%s%s", used ? "," : "",
				    key->words[i]);
	}
	if (!*value)
		text_copy(value, KEY_VALUE_SIZE, "none");
}

static bool parse_switch(const struct key *key, void *field, const char *value,
			 struct error *expected)
{
	static const char *const words[] = {"no", "yes", "false", "true", "off",
					    "on", "0",	 "1",	  NULL};
	int index = word_find(words, value, expected);
	(void)key;
	if (index < 0)
		return error_set(expected, "yes or no");
	*(bool *)field = index % 2;
	return true;
}

static void format_switch(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	(void)key;
	text_copy(value, KEY_VALUE_SIZE, no_or_yes[*(const bool *)field]);
}

static bool parse_text(const struct key *key, void *field, const char *value,
		       struct error *expected)
{
	if (!text_is_utf8(value))
		return error_set(expected, "UTF-8 text");
	text_copy(field, key->size, value);
	return true;
}

static bool parse_string(const struct key *key, void *field, const char *value,
			 struct error *expected)
{
	if (strlen(value) >= key->size)
		return error_set(expected, "shorter than %zu bytes", key->size);
	memcpy(field, value, strlen(value) + 1);
	return true;
}

void key_format_string(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	assert(key->size <= KEY_VALUE_SIZE);
	memcpy(value, field, strlen(field) + 1);
}

const char *const no_or_yes[] = {"no", "yes", NULL};

const struct key_type key_number = {parse_number, format_number};
const struct key_type key_big = {parse_big, format_big};
const struct key_type key_word = {parse_word, format_word};
const struct key_type key_words = {parse_words, format_words};
const struct key_type key_switch = {parse_switch, format_switch};
const struct key_type key_text = {parse_text, key_format_string};
const struct key_type key_string = {parse_string, key_format_string};
