/* The one table of settings, and what is printed from it. */
#include "setting_keys.h"

#include "base/surface.h"
#include "base/text.h"
#include "base/util.h"
#include "game/level_text.h"

#include <stdlib.h>
#include <string.h>

#define FIELD(member) KEY_FIELD(struct settings, member)
#define FLAG(member) KEY_FIELD(struct arguments, member)
#define WHOLE 0, sizeof(struct settings)

static const char *const venue_words[] = {"public", "home", NULL};
static const char *const reset_words[] = {"never", "daily", "weekly", "monthly", NULL};

const struct key setting_keys[] = {
	{"level", &key_path, FIELD(level), .hint = "NAME|FILE",
	 .help = "skip the menus and wait on this level"},
	{"seed", &key_seed, WHOLE, .hint = "N|random", .help = "decides where the food falls"},
	{"players", &key_number, FIELD(players), 1, SNAKES_MAX, .hint = "1-4",
	 .help = "snakes in the game, bots included"},
	{"bots", &key_number, FIELD(bots), 0, SNAKES_MAX, .hint = "0-4",
	 .help = "how many of them the computer plays"},
	{"skill", &key_skills, FIELD(skills), .hint = "easy|normal|hard",
	 .help = "the bots' strength, or a list such as hard,easy"},
	{"autopilot", &key_switch, FIELD(autopilot),
	 .help = "the game plays itself, again and again"},
	{"theme", &key_theme, WHOLE, .hint = "NAME|FILE",
	 .help = "a .theme file, or: night, paper, garden, lcd, contrast"},
	{"title", &key_text, FIELD(title), .hint = "TEXT",
	 .help = "your own, on the title and in attract mode"},
	{"logo", &key_logo, FIELD(logo), .hint = "PNG|none",
	 .help = "your own, in the same places"},
	{"language", &key_word, FIELD(choices.language), .words = language_codes, .hint = "CODE",
	 .help = "auto, en" TRANSLATIONS(LANGUAGE_LISTED)},
	{"volume", &key_percent, FIELD(choices.volume), 0, 100, .hint = "0-100",
	 .help = "how loud the sound is"},
	{"sound-device", &key_name, FIELD(sound_device), .hint = "NAME|auto",
	 .help = "a sound output that doctor lists"},
	{"display", &key_display, FIELD(display), .hint = "NAME",
	 .help = "auto, terminal, a connector such as HDMI-A-1, or fb0"},
	{"mode", &key_mode, FIELD(mode), 64, SURFACE_SIDE_MAX, .hint = "WxH[@HZ]",
	 .help = "the display's resolution, or auto"},
	{"rotate", &key_rotation, FIELD(rotate), .hint = "DEGREES",
	 .help = "turn the picture clockwise: 0, 90, 180, 270, auto"},
	{"margin", &key_percent, FIELD(margin), 0, 25, .hint = "PERCENT",
	 .help = "keep clear of each edge, for a TV that crops"},
	{"pixel-aspect", &key_aspect, FIELD(pixel_aspect), 1, 9999, .hint = "W:H|auto",
	 .help = "a pixel's shape, for a CRT or composite"},
	{"camera", &key_word, FIELD(camera),
	 .words = (const char *const[]){"auto", "yes", "no", NULL}, .hint = "auto|yes|no",
	 .help = "follow the snake over a board too large for the screen"},
	{"touch-calibration", &key_calibration, FIELD(touch_calibration), .max = 100,
	 .hint = "MATRIX", .help = "six numbers, as libinput's; \"1 0 0 0 1 0\" is none"},
	{"ignore-device", &key_names, FIELD(ignore_device), .hint = "LIST|none",
	 .help = "input devices to ignore, by name or VENDOR:PRODUCT"},
	{"kiosk", &key_switch, FIELD(kiosk), .help = "run unattended and locked down"},
	{"venue", &key_word, FIELD(house.venue), .words = venue_words, .hint = "public|home",
	 .help = "what a kiosk is for"},
	{"owner-code", &key_owner_code, FIELD(house.owner_code), .hint = "LETTERS",
	 .help = "opens the owner's menu: 6 to 12 of U D L R"},
	{"coins", &key_number, FIELD(house.coins), 0, COINS_A_CREDIT_MAX, .hint = "N",
	 .help = "coins per credit; 0 for free play"},
	{"hours", &key_hours, FIELD(house.hours), .hint = "TEXT|always",
	 .help = "such as \"Mon-Fri 09:00-18:00, Sat 10:00-16:00\""},
	{"scores-reset", &key_word, FIELD(house.scores_reset), .words = reset_words, .hint = "WHEN",
	 .help = "start fresh tables: never, daily, weekly or monthly"},
	{"tournament", &key_switch, FIELD(house.tournament),
	 .help = "play only --level, on --seed, for a table of 100"},
	{"welcome", &key_switch, FIELD(house.welcome),
	 .help = "ask for the language, venue and code until they are set"},
	{"initials", &key_switch, FIELD(house.initials),
	 .help = "ask for initials after a high score (the default)"},
	{"controls-menu", &key_switch, FIELD(house.controls_menu),
	 .help = "offer controller set-up to a public kiosk's visitors"},
	{"attract-sound", &key_switch, FIELD(house.attract_sound),
	 .help = "play sound in attract mode"},
	{"screen-off", &key_number, FIELD(house.screen_off), 0, 7 * 24 * 3600, .hint = "SECONDS",
	 .help = "idle time until the screen turns off; 0 for never"},
	{"state-dir", &key_path, FIELD(state_dir), .hint = "DIR",
	 .help = "where scores and choices are kept"},
	{"trace", &key_path, FIELD(trace), .hint = "FILE",
	 .help = "append events as JSON lines; - is standard output"},
	{0},
};

void settings_init(struct settings *settings)
{
	*settings = (struct settings){
		.skills = {SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL},
		.display = "auto",
		.sound_device = "auto",
		.rotate = -1,
		.touch_calibration = {1, 0, 0, 0, 1, 0},
		.house.initials = true,
	};
}

const struct key command_keys[] = {
	{"config", &key_pointer, FLAG(config), .hint = "FILE",
	 .help = "read this config file after the usual ones"},
	{"list", &key_switch, FLAG(list), .commands = "level",
	 .help = "list the built-in and installed levels"},
	{"json", &key_switch, FLAG(json), .commands = "scores", .help = "print them as JSON"},
	{"csv", &key_switch, FLAG(csv), .commands = "scores, stats", .help = "print them as CSV"},
	{"import", &key_pointer, FLAG(import), .hint = "FILE|DIR", .commands = "scores",
	 .help = "verify and take in replays"},
	{"fresh", &key_switch, FLAG(fresh), .commands = "scores",
	 .help = "start fresh tables, and keep the old"},
	{"delete", &key_pointer, FLAG(delete_id), .hint = "ID", .commands = "scores",
	 .help = "delete one"},
	{"reset", &key_switch, FLAG(reset), .commands = "scores", .help = "delete them all"},
	{"service", &key_switch, FLAG(service), .commands = "scores, stats, replay",
	 .help = "use the service's; needs sudo"},
	{"verify", &key_switch, FLAG(verify), .commands = "replay",
	 .help = "recompute it without a display"},
	{"moves", &key_moves, FLAG(moves), .hint = "LETTERS", .commands = "simulate",
	 .help = "U D L R, . or ! a step; once for each player"},
	{"games", &key_number, FLAG(games), 1, 1000000000, .hint = "N", .commands = "simulate",
	 .help = "autopilot games, on consecutive seeds"},
	{"screen", &key_pointer, FLAG(screen), .hint = "NAME", .commands = "screenshot",
	 .help = "the screen to draw"},
	{"steps", &key_number, FLAG(steps), 0, 1000000000, .hint = "N", .commands = "screenshot",
	 .help = "steps of autopilot before it"},
	{"help", &key_switch, FLAG(help), .help = "print this help"},
	{"version", &key_switch, FLAG(version), .help = "print the version"},
	{0},
};

static uint64_t override_bit(const char *name)
{
	const struct key *key = key_find(level_keys, name);
	return key ? UINT64_C(1) << (key - level_keys) : 0;
}

bool setting_parse(struct settings *settings, const struct key *key, const char *value,
		   enum setting_source source, struct error *error)
{
	uint64_t bit = override_bit(key->name);
	if (!key_parse(key, bit ? (void *)&settings->overrides.values : settings, value, error))
		return false;
	settings->overrides.given |= bit;
	if (!bit)
		settings->sources[key - setting_keys] = (uint8_t)source;
	return true;
}

_Static_assert(COUNT_OF(setting_keys) <= SETTING_KEYS_MAX, "each setting has a source");

bool setting_set(struct settings *settings, const struct key *key, const char *value,
		 struct error *error)
{
	enum venue_kind venue = settings->house.venue;
	bool is_set = setting_parse(settings, key, value, SOURCE_OWNER, error);
	if (settings->kiosk && settings->house.venue != venue)
		settings_change_venue(settings);
	return is_set;
}

enum setting_source setting_source(const struct settings *settings, const struct key *key)
{
	return settings->sources[key - setting_keys];
}

const char *setting_fixed_by(const struct settings *settings, const struct key *key)
{
	enum setting_source source = setting_source(settings, key);
	return source == SOURCE_BOOT_PARTITION ? settings->boot_file
	       : source == SOURCE_CONFIG_FLAG  ? settings->config_file
	       : source == SOURCE_FLAG	       ? _("the command line")
					       : NULL;
}

bool overrides_apply(const struct overrides *overrides, struct level *level, struct error *error)
{
	const struct rules *wanted = &overrides->values.rules;
	if (level->has_map && overrides->given & override_bit("size") &&
	    (wanted->width != level->rules.width || wanted->height != level->rules.height))
		return error_set(error, "%s: size cannot be changed: its map is %dx%d", level->name,
				 level->rules.width, level->rules.height);
	struct level changed = *level;
	for (const struct key *key = level_keys; key->name; key++) {
		if (!(overrides->given >> (key - level_keys) & 1))
			continue;
		const char *value = (const char *)&overrides->values + key->offset;
		size_t in_rules = key->offset - offsetof(struct level, rules);
		memcpy((char *)&changed + key->offset, value, key->size);
		if (changed.unfitted.width && !key->since && in_rules < sizeof(struct rules))
			memcpy((char *)&changed.unfitted + in_rules, value, key->size);
	}
	if (!level_check(&changed, error))
		return error_set(error, "%s: %s", level->name, error->text);
	*level = changed;
	return true;
}

void settings_print(const struct settings *settings, FILE *out)
{
	static const struct key theme_file = {"theme", &key_path, FIELD(theme_file), .hint = NULL};
	struct writer writer = {0};
	for (const struct key *key = setting_keys; key->name; key++) {
		if (key->type == &key_theme && settings->theme_file[0])
			key_write(&theme_file, settings, &writer);
		/* As a setting it would send another user, or the service, to this user's folder.
		 */
		if (!strcmp(key->name, "state-dir") && !settings->state_dir_given)
			writer_line(&writer, "# state-dir = %s", settings->state_dir);
		else if (key->type == &key_owner_code)
			writer_line(&writer, "# owner-code is never shown");
		else
			key_write(key, settings, &writer);
	}
	for (const struct key *key = level_keys; key->name; key++)
		if (settings->overrides.given >> (key - level_keys) & 1)
			key_write(key, &settings->overrides.values, &writer);
	fputs(writer.text, out);
	free(writer.text);
}

static void print_options(const char *heading, const struct key keys[], FILE *out)
{
	fprintf(out, "%s\n", heading);
	for (; keys->name; keys++) {
		char usage[64];
		TEXT_SET(usage, "--%s %s", keys->name, keys->hint ? keys->hint : "");
		fprintf(out, "  %-26s %s%s%s\n", usage, keys->commands ? keys->commands : "",
			keys->commands ? ": " : "", keys->help);
	}
}

void settings_print_help(FILE *out)
{
	print_options("Settings, each also a config key; --no-NAME turns a switch off:",
		      setting_keys, out);
	print_options("\nLevel keys, which override the level's own; also config keys:", level_keys,
		      out);
	print_options("\nOther options:", command_keys, out);
}
