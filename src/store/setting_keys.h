/* The settings as tables of keys. */
#pragma once

#include "game/keys.h"
#include "store/settings.h"

/* Fields of a struct settings. Each of the first is a flag and a config key; the second are flags
 * alone. Level keys, which are both as well, go to its `overrides`. */
extern const struct key setting_keys[], command_keys[];

extern const struct key_type key_switch;  /* a bool */
extern const struct key_type key_path;	  /* a char array that is not cut to fit */
extern const struct key_type key_pointer; /* a const char * into argv */
extern const struct key_type key_display, key_mode, key_rotation, key_percent, key_calibration;
/* These three take the whole struct settings as their field. */
extern const struct key_type key_seed, key_theme, key_moves;
extern const struct key_type key_skills, key_aspect;
/* Char arrays. The first is "auto" if no name is given; the second is empty for "none". */
extern const struct key_type key_name, key_names;

/* The key of that name that a config file may hold, and the struct that it is a field of. */
const struct key *setting_find(struct settings *settings, const char *name, void **record);
/* Call it once a key has taken a value. */
void setting_note_given(struct settings *settings, const struct key *key);

bool flags_read(struct settings *settings, int argc, char *argv[], struct error *error);

/* The files that every run reads; tests put others in their place. */
struct config_paths {
	const char *system;
	const char *boot[2]; /* a kiosk reads the first that exists */
};

bool settings_load_from(struct settings *settings, const struct config_paths *paths, int argc,
			char *argv[], const char *const themes[], struct error *error);
