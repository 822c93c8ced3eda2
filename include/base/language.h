/* The words on screen, in the player's language. Wrap whole sentences, never parts of one. */
#pragma once

#include <stdbool.h>

/* Those with a catalogue, src/po/CODE.po: ID, CODE, its own name, and its Plural-Forms. */
#define TRANSLATIONS(LINE) \
	LINE(ZH_CN, "zh_CN", "简体中文", PLURAL_NEVER) \
	LINE(ZH_TW, "zh_TW", "繁體中文", PLURAL_NEVER) \
	LINE(DE, "de", "Deutsch", PLURAL_UNLESS_ONE) \
	LINE(ES, "es", "Español", PLURAL_UNLESS_ONE) \
	LINE(FR, "fr", "Français", PLURAL_ABOVE_ONE) \
	LINE(JA, "ja", "日本語", PLURAL_NEVER)

#define LANGUAGE_ID(id, ...) LANGUAGE_##id,
enum language {
	LANGUAGE_AUTO, /* follows the locale */
	LANGUAGE_EN,
	TRANSLATIONS(LANGUAGE_ID) LANGUAGE_COUNT,
};

/* For a sentence: ", zh_CN, zh_TW" and so on. */
#define LANGUAGE_LISTED(id, code, ...) ", " code

/* As the setting spells them, then NULL. */
extern const char *const language_codes[];

/* In its own words: "Deutsch". */
const char *language_name(enum language language);
/* For all that is translated from now on, which only the main thread does. English until then. */
void language_use(enum language language);
/* While the language in use is not legible, as no font has it, texts stay in English. */
void language_set_legible(bool legible);
/* Never LANGUAGE_AUTO. */
enum language language_in_use(void);

/* The text itself where there is no translation. `context` may be NULL. */
const char *translate(const char *context, const char *text) __attribute__((format_arg(2)));
const char *translate_count(const char *one, const char *many, int count)
	__attribute__((format_arg(1), format_arg(2)));

/* The marks that xgettext looks for. A context tells apart what is one word only in English. */
#define _(text) translate(0, text)
#define C_(context, text) translate(context, text)
#define PLURAL(one, many, count) translate_count(one, many, count)
/* For a table, whose entries go through _() or C_() where they are used. */
#define N_(text) text
#define NC_(context, text) text
