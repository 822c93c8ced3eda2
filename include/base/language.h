/* The words on screen, in the player's language. Wrap whole sentences, never parts of one. */
#pragma once

enum language {
	LANGUAGE_AUTO, /* follows the locale */
	LANGUAGE_EN,
	LANGUAGE_ZH_CN,
	LANGUAGE_ZH_TW,
	LANGUAGE_DE,
	LANGUAGE_ES,
	LANGUAGE_FR,
	LANGUAGE_JA,
	LANGUAGE_COUNT,
};

/* As the setting spells them, then NULL. */
extern const char *const language_codes[];

/* In its own words: "Deutsch". */
const char *language_name(enum language language);
/* For all that is translated from now on, which only the main thread does. English until then. */
void language_use(enum language language);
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
