/* The settings as tables of keys. */
#pragma once

#include "game/key_value.h"
#include "store/setting_menus.h"

/* The fields of a struct arguments. */
extern const struct key command_keys[];

#define OWNER_FILE "owner.conf"
enum { CONFIG_FILE_MAX = 1 << 20 };

extern const struct key_type key_path;	  /* a char array that is not cut to fit */
extern const struct key_type key_pointer; /* a const char * into argv */
extern const struct key_type key_display, key_mode, key_rotation, key_calibration;
/* These two take the whole struct settings as their field. */
extern const struct key_type key_seed, key_theme;
extern const struct key_type key_logo; /* a path, or empty for "none" */
/* Where `value` names a logo or a theme by a relative path, makes it one beside `config`. */
void look_path_resolve(const struct key *key, char value[KEY_VALUE_SIZE], const char *config);
#define OWNER_CODE_RULE "6 to 12 of the letters U D L R"

extern const struct key_type key_skills, key_aspect, key_moves, key_hours, key_owner_code;
/* Char arrays. The first is "auto" if no name is given; the second is empty for "none". */
extern const struct key_type key_name, key_names;

/* The defaults, without `choices` and `themes`. */
void settings_init(struct settings *settings);
/* For one of setting_keys, or one of level_keys, which goes to the overrides. */
bool setting_parse(struct settings *settings, const struct key *key, const char *value,
		   enum setting_source source, struct error *error);
/* A kiosk has progress and choices of its own only at home. */
void settings_change_venue(struct settings *settings);

/* Where a run finds its files; tests put others in their place. */
struct config_paths {
	const char *system;
	const char *boot[2]; /* a kiosk reads the first that exists */
	bool as_service;     /* no user's folders, and no log */
};

bool settings_load_from(struct settings *settings, const struct config_paths *paths,
			const struct arguments *arguments, const char *const themes[],
			struct error *error);
