/* Every setting, from the defaults, the remembered choices, the config files and the flags. */
#pragma once

#include "base/choices.h"
#include "base/house_rules.h"
#include "base/log.h"
#include "base/look.h"
#include "game/pilot.h"
#include "store/arguments.h"

#include <limits.h>
#include <stdio.h>

#define SERVICE_STATE_DIR "/var/lib/kmsnake"

/* Level keys given as settings. */
struct overrides {
	uint64_t given; /* a bit for each key */
	struct level values;
};

struct mode_request {
	int width, height, hertz; /* 0: whatever suits the display */
};

/* Each wins over those before it. */
enum setting_source {
	SOURCE_DEFAULT,
	SOURCE_SYSTEM,
	SOURCE_USER,
	SOURCE_OWNER,
	SOURCE_BOOT_PARTITION,
	SOURCE_CONFIG_FLAG,
	SOURCE_FLAG
};
enum { SETTING_KEYS_MAX = 48 };

struct settings {
	char level[PATH_MAX]; /* empty: show the title */
	struct overrides overrides;
	struct choices choices; /* holds `theme` and `volume` */
	bool has_seed;
	uint64_t seed;
	int players, bots;	       /* players >= 1 and counts the bots, which sit last */
	enum skill skills[SNAKES_MAX]; /* `skill = hard,easy`: by bot; the last one repeats */
	bool autopilot;

	char title[LOOK_TITLE_SIZE];
	char logo[PATH_MAX], theme_file[PATH_MAX]; /* or empty */

	char display[32]; /* "auto", "terminal", a connector, or "fb" and a number */
	struct mode_request mode;
	int rotate; /* -1 (`auto`): as the panel says */
	int margin;
	enum camera_choice camera;
	struct point pixel_aspect; /* a pixel's width and height; 0, 0 is `auto` */
	/* `touch-calibration`: six numbers, as in libinput's matrix; the identity by default */
	float touch_calibration[6];
	char sound_device[64];	 /* "auto" or a name */
	char ignore_device[512]; /* names or VENDOR:PRODUCT between commas, as typed; or empty */

	bool kiosk;
	struct house_rules house;
	char state_dir[PATH_MAX];
	bool state_dir_given; /* by a flag or a config file */
	char trace[PATH_MAX];

	const char *const *themes;
	uint8_t sources[SETTING_KEYS_MAX];    /* by setting_keys */
	char boot_file[64], config_file[128]; /* the latest read of each kind, for people */
	char files_read[1024];		      /* the config files, for people */
	struct error skipped; /* in a kiosk, the first bad line; all are logged. Else empty */
};

/* `themes` lists the valid names, the default first, and ends with NULL. False means a bad flag
 * or a bad file. */
bool settings_load(struct settings *settings, const struct arguments *arguments,
		   const char *const themes[], struct error *error);
/* As the kiosk service would see them, whoever asks. Logs nothing: see `skipped`. */
void settings_load_as_service(struct settings *settings, const char *const themes[]);

/* The settings in force, as a config file. */
void settings_print(const struct settings *settings, FILE *out);
/* The options part of --help. */
void settings_print_help(FILE *out);

/* False if they do not fit the level, as `size` on one with a map; it is then as it was. */
bool overrides_apply(const struct overrides *overrides, struct level *level, struct error *error);

/* Remembers, for the next settings_load(), what differs between `before` and `after`. The rest
 * stays as it is on disk, so neither a flag nor a second running copy undoes a choice. */
bool choices_save(const char *state_dir, const struct choices *before, const struct choices *after,
		  struct error *error);
