/* gettext's catalogues, built into the program. The C library would ignore them under LANG=C or
 * C.UTF-8, which is all that a box with no generated locales has. */
#include "base/language.h"

#include "base/embed.h"
#include "base/util.h"

#include <assert.h>
#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

EMBED(catalogue_zh_cn, CATALOGUES "/zh_CN.mo");
EMBED(catalogue_zh_tw, CATALOGUES "/zh_TW.mo");
EMBED(catalogue_de, CATALOGUES "/de.mo");
EMBED(catalogue_es, CATALOGUES "/es.mo");
EMBED(catalogue_fr, CATALOGUES "/fr.mo");
EMBED(catalogue_ja, CATALOGUES "/ja.mo");

/* Where a .mo file's header keeps the count of texts, and its two tables of lengths and places. */
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16, MO_ENTRY_SIZE = 8, MO_PLACE = 4 };

/* As the catalogue's Plural-Forms says. */
enum plural_rule { PLURAL_UNLESS_ONE, PLURAL_ABOVE_ONE, PLURAL_NEVER };

const char *const language_codes[] = {"auto", "en", "zh_CN", "zh_TW", "de", "es", "fr", "ja", NULL};

static const struct {
	const char *name, *catalogue;
	enum plural_rule plural;
} languages[LANGUAGE_COUNT] = {
	[LANGUAGE_EN] = {"English", NULL, PLURAL_UNLESS_ONE},
	[LANGUAGE_ZH_CN] = {"简体中文", catalogue_zh_cn, PLURAL_NEVER},
	[LANGUAGE_ZH_TW] = {"繁體中文", catalogue_zh_tw, PLURAL_NEVER},
	[LANGUAGE_DE] = {"Deutsch", catalogue_de, PLURAL_UNLESS_ONE},
	[LANGUAGE_ES] = {"Español", catalogue_es, PLURAL_UNLESS_ONE},
	[LANGUAGE_FR] = {"Français", catalogue_fr, PLURAL_ABOVE_ONE},
	[LANGUAGE_JA] = {"日本語", catalogue_ja, PLURAL_NEVER},
};
_Static_assert(COUNT_OF(language_codes) == LANGUAGE_COUNT + 1, "a code for each language");

static enum language in_use = LANGUAGE_EN;

/* Of a locale's name, such as "de_AT.UTF-8"; LANGUAGE_AUTO if it is none of ours. */
static enum language language_named(const char *locale)
{
	if (!strncmp(locale, "zh_TW", 5) || !strncmp(locale, "zh_HK", 5) ||
	    !strncmp(locale, "zh_MO", 5))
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
	const char *catalogue = languages[in_use].catalogue;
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
