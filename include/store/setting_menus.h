/* The settings that the owner's menu has a row for. */
#pragma once

#include "game/key_value.h"
#include "store/settings.h"

/* A value as a config file spells it, and the words for it in the context "setting", or NULL. */
struct offer {
	const char *value, *label;
};

/* Values that only the running program knows. They follow the fixed ones. */
enum offer_source {
	OFFERS_FIXED,
	OFFERS_LANGUAGES,
	OFFERS_THEMES,
	OFFERS_SOUND_DEVICES,
	OFFERS_LEVELS,
	OFFERS_NONE, /* a screen of its own sets it */
};

struct setting_menu {
	const char *name;
	enum owner_page page;
	const char *label, *about;  /* that is one short line */
	const struct offer *offers; /* ends with a NULL value; may be NULL */
	enum offer_source source;
	int step; /* of a number that runs over its key's range; offers then only name values */
};

/* In the order of the rows. Ends with a NULL name. */
extern const struct setting_menu setting_menus[];
extern const struct key setting_keys[];
extern const struct key_type key_percent;

/* The file or flag that gives it and wins over the owner's menu, or NULL. */
const char *setting_fixed_by(const struct settings *settings, const struct key *key);
enum setting_source setting_source(const struct settings *settings, const struct key *key);
/* As the owner's menu does. */
bool setting_set(struct settings *settings, const struct key *key, const char *value,
		 struct error *error);
