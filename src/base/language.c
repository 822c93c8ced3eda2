/* gettext's catalogues, built into the program. The C library would ignore them under LANG=C or
 * C.UTF-8, which is all that a box with no generated locales has. */
#include "base/language.h"

#include "base/embed.h"
#include "base/util.h"

#include <assert.h>
#include <endian.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EMBEDDED(id, code, ...) EMBED(catalogue_##id, CATALOGUES "/" code ".mo");
TRANSLATIONS(EMBEDDED)

/* Where a .mo file's header keeps the count of texts, and its two tables of lengths and places. */
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16, MO_ENTRY_SIZE = 8, MO_PLACE = 4 };

/* As the catalogue's Plural-Forms says. */
enum plural_rule { PLURAL_UNLESS_ONE, PLURAL_ABOVE_ONE, PLURAL_NEVER };

#define CODE(id, code, ...) code,
const char *const language_codes[] = {"auto", "en", TRANSLATIONS(CODE) NULL};

#define ROW(id, code, name, plural) {name, catalogue_##id, plural},
static const struct {
	const char *name, *catalogue;
	enum plural_rule plural;
} languages[LANGUAGE_COUNT] = {[LANGUAGE_EN] = {"English", NULL, PLURAL_UNLESS_ONE},
			       TRANSLATIONS(ROW)};

static enum language in_use = LANGUAGE_EN;
static bool is_legible = true;

/* Of a locale's name, such as "de_AT.UTF-8"; LANGUAGE_AUTO if it is none of ours. */
static enum language language_named(const char *locale)
{
	static const char *const traditional[] = {"zh_TW", "zh_HK", "zh_MO", "zh_Hant"};
	if (strcspn(locale, ":") == 1 && locale[0] == 'C') /* it ends gettext's search too */
		return LANGUAGE_EN;
	for (int i = 0; i < COUNT_OF(traditional); i++)
		if (!strncmp(locale, traditional[i], strlen(traditional[i])))
			return LANGUAGE_ZH_TW;
	for (enum language language = LANGUAGE_EN; language < LANGUAGE_COUNT; language++)
		if (strcspn(locale, "_.@:") == 2 && !strncmp(locale, language_codes[language], 2))
			return language;
	return LANGUAGE_AUTO;
}

/* Goes by the locale's name alone, so that it need not have been generated. */
static enum language language_of_locale(void)
{
	static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
	const char *locale = NULL;
	for (int i = 0; i < COUNT_OF(variables) && !(locale && locale[0]); i++)
		locale = getenv(variables[i]);
	if (!locale || !locale[0] || !strcmp(locale, "C") || !strcmp(locale, "POSIX"))
		return LANGUAGE_EN;
	for (const char *list = getenv("LANGUAGE"); list && *list; list += strcspn(list, ":")) {
		list += strspn(list, ":");
		if (language_named(list))
			return language_named(list);
	}
	return language_named(locale) ? language_named(locale) : LANGUAGE_EN;
}

const char *language_name(enum language language)
{
	assert(language > LANGUAGE_AUTO && language < LANGUAGE_COUNT);
	return languages[language].name;
}

void language_use(enum language language)
{
	assert(language < LANGUAGE_COUNT);
	in_use = language ? language : language_of_locale();
}

void language_set_legible(bool legible)
{
	is_legible = legible;
}

enum language language_in_use(void)
{
	return in_use;
}

static uint32_t number_at(const char *catalogue, uint32_t offset)
{
	uint32_t number;
	memcpy(&number, catalogue + offset, sizeof(number));
	return le32toh(number);
}

static const char *text_at(const char *catalogue, uint32_t table, uint32_t index)
{
	uint32_t entry = number_at(catalogue, table) + index * MO_ENTRY_SIZE;
	return catalogue + number_at(catalogue, entry + MO_PLACE);
}

/* NULL if there is no translation. The empty text's would be the catalogue's header. */
static const char *look_up(const char *text)
{
	const char *catalogue = is_legible ? languages[in_use].catalogue : NULL;
	uint32_t low = 0, high = catalogue && text[0] ? number_at(catalogue, MO_COUNT) : 0;
	while (low < high) {
		uint32_t middle = (low + high) / 2;
		int order = strcmp(text, text_at(catalogue, MO_ORIGINALS, middle));
		if (!order)
			return text_at(catalogue, MO_TRANSLATIONS, middle);
		if (order < 0)
			high = middle;
		else
			low = middle + 1;
	}
	return NULL;
}

const char *translate(const char *context, const char *text)
{
	char key[512];
	if (context)
		snprintf(key, sizeof(key), "%s\004%s", context, text);
	const char *found = look_up(context ? key : text);
	return found ? found : text;
}

const char *translate_count(const char *one, const char *many, int count)
{
	const char *found = look_up(one);
	if (!found)
		return count == 1 ? one : many;
	enum plural_rule rule = languages[in_use].plural;
	bool is_plural = rule == PLURAL_ABOVE_ONE ? count > 1 : rule != PLURAL_NEVER && count != 1;
	return is_plural ? found + strlen(found) + 1 : found;
}
