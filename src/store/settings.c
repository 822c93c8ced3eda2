/* Lays the defaults, the remembered choices, the config files and the flags over each other.
 * Any of the last two can say where the choices are, and that this is a kiosk, which changes what
 * is read and what a bad line does. So a quiet first pass finds that out. */
#include "setting_keys.h"

#include "base/text.h"
#include "base/util.h"
#include "files.h"
#include "formats.h"
#include "game/builtin.h"
#include "game/level_text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CONFIG_FILE_MAX = 1 << 20, LOGGED_FAULTS_MAX = 50 };

struct loader {
	struct settings *settings;
	const struct config_paths *paths;
	const char *config; /* --config */
	bool kiosk;	    /* known to be one: faults are logged, and passed over */
	int faults;	    /* the first is in settings->skipped */
};

static void report(struct loader *loader, const struct error *fault)
{
	if (!loader->faults++)
		loader->settings->skipped = *fault;
	if (loader->kiosk && loader->faults <= LOGGED_FAULTS_MAX)
		log_line("%s; skipped", fault->text);
}

enum source { SOURCE_OPTIONAL, SOURCE_BOOT_PARTITION, SOURCE_REQUIRED };

/* Anyone with a card reader can edit the boot partition, and no kiosk plays in a terminal. */
static bool would_unlock(const struct key *key, const char *value, enum source source)
{
	bool kiosk = true;
	if (!strcmp(key->name, "kiosk") && source == SOURCE_BOOT_PARTITION)
		key_switch.parse(key, &kiosk, value, &(struct error){0});
	return !kiosk || (key->type == &key_display && !strcasecmp(value, "terminal"));
}

static bool read_line(struct loader *loader, const struct lines *lines, enum source source,
		      struct error *error)
{
	struct pair pair;
	void *record;
	if (!pair_read(&pair, lines, error))
		return false;
	if (!pair.name[0])
		return true;
	const struct key *key = setting_find(loader->settings, pair.name, &record);
	if (!key && loader->faults >= LOGGED_FAULTS_MAX)
		return false; /* nobody would see the nearest key, which takes long to find */
	if (!key)
		return key_fail_unknown((const struct key *[]){setting_keys, level_keys, NULL},
					"key", pair.name, error);
	const char *value = pair_value(&pair, key);
	if (loader->kiosk && would_unlock(key, value, source))
		return error_set(error, "a kiosk does not take '%s = %s'", key->name, value);
	if (!key_parse(key, record, value, error))
		return false;
	setting_note_given(loader->settings, key);
	return true;
}

/* False if there is no such file. */
static bool read_file(struct loader *loader, const char *path, enum source source)
{
	struct file file;
	struct lines lines = {0};
	struct error error;
	if (!file_read(&file, path, CONFIG_FILE_MAX, &error) ||
	    !lines_init(&lines, path, file.text, file.size, &error)) {
		if (!file.missing || source == SOURCE_REQUIRED)
			report(loader, &error);
		lines.next = lines.end;
	}
	while (lines_next(&lines)) {
		if (!read_line(loader, &lines, source, &error)) {
			if (loader->faults < LOGGED_FAULTS_MAX)
				lines_fail(&lines, &error, "%s", error.text);
			report(loader, &error);
		}
	}
	free(file.text);
	if (!file.missing)
		TEXT_APPEND(loader->settings->files_read, ", ", path);
	return !file.missing;
}

static void read_files(struct loader *loader)
{
	char user_file[PATH_MAX];
	read_file(loader, loader->paths->system, SOURCE_OPTIONAL);
	if (path_in_home(user_file, "XDG_CONFIG_HOME", ".config", "kmsnake/kmsnake.conf") &&
	    !access(user_file, F_OK))
		read_file(loader, user_file, SOURCE_OPTIONAL);
	if (loader->kiosk && !read_file(loader, loader->paths->boot[0], SOURCE_BOOT_PARTITION))
		read_file(loader, loader->paths->boot[1], SOURCE_BOOT_PARTITION);
	if (loader->config)
		read_file(loader, loader->config, SOURCE_REQUIRED);
}

static void set_defaults(struct settings *settings, const char *const themes[])
{
	*settings = (struct settings){
		.choices = default_choices,
		.skills = {SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL},
		.display = "auto",
		.sound_device = "auto",
		.rotate = -1,
		.touch_calibration = {1, 0, 0, 0, 1, 0},
		.initials = true,
		.games = 1,
		.themes = themes,
	};
}

/* False if the environment names none. */
static bool find_state_dir(char path[PATH_MAX])
{
	const char *from_systemd = getenv("STATE_DIRECTORY");
	if (!from_systemd || !*from_systemd)
		return path_in_home(path, "XDG_STATE_HOME", ".local/state", "kmsnake");
	snprintf(path, PATH_MAX, "%.*s", (int)strcspn(from_systemd, ":"), from_systemd);
	return true;
}

static void settle_state_dir(struct settings *settings)
{
	settings->state_dir_given = settings->state_dir[0];
	if (settings->service ||
	    (!settings->state_dir_given && !find_state_dir(settings->state_dir)))
		TEXT_SET(settings->state_dir, SERVICE_STATE_DIR);
}

static void settle_players(struct loader *loader)
{
	struct settings *settings = loader->settings;
	struct error fault;
	if (!settings->players)
		settings->players =
			min_int(max_int(settings->move_lists, 1) + settings->bots, SNAKES_MAX);
	if (settings->bots > settings->players) {
		error_set(&fault, "bots (%d) cannot be more than players (%d), which counts them",
			  settings->bots, settings->players);
		report(loader, &fault);
		settings->bots = settings->players - 1;
	}
}

/* A remembered theme may be one that this version lacks. */
static void settle_theme(struct settings *settings)
{
	struct error ignored;
	int index = word_find(settings->themes, settings->choices.theme, &ignored);
	TEXT_SET(settings->choices.theme, "%s", settings->themes[max_int(index, 0)]);
}

/* A built-in level's id may be typed with capitals, like any other word. */
static void settle_level(struct settings *settings)
{
	for (int i = 0; i < builtin_count(); i++)
		if (!strcasecmp(settings->level, builtin_id(i)))
			TEXT_SET(settings->level, "%s", builtin_id(i));
}

bool settings_load_from(struct settings *settings, const struct config_paths *paths, int argc,
			char *argv[], const char *const themes[], struct error *error)
{
	set_defaults(settings, themes);
	if (!flags_read(settings, argc, argv, error))
		return false;
	if (settings->help || settings->version)
		return true;
	struct loader loader = {settings, paths, settings->config, false, 0};
	set_defaults(settings, themes);
	read_files(&loader);
	flags_read(settings, argc, argv, error);
	settle_state_dir(settings);

	struct choices choices = default_choices;
	loader = (struct loader){settings, paths, settings->config, settings->kiosk, 0};
	if (!loader.kiosk)
		choices_load(settings->state_dir, &choices);
	set_defaults(settings, themes);
	settings->choices = choices;
	read_files(&loader);
	flags_read(settings, argc, argv, error);
	settings->kiosk = loader.kiosk;
	settle_state_dir(settings);
	settle_players(&loader);
	settle_theme(settings);
	settle_level(settings);

	if (loader.kiosk && loader.faults > LOGGED_FAULTS_MAX)
		log_line("%d more bad lines skipped", loader.faults - LOGGED_FAULTS_MAX);
	if (loader.kiosk && !strcmp(settings->display, "terminal"))
		return error_set(error, "--display terminal cannot be used in a kiosk");
	*error = settings->skipped;
	return loader.kiosk || !loader.faults;
}

bool settings_load(struct settings *settings, int argc, char *argv[], const char *const themes[],
		   struct error *error)
{
	static const struct config_paths paths = {
		"/etc/kmsnake.conf", {"/boot/firmware/kmsnake.conf", "/boot/kmsnake.conf"}};
	return settings_load_from(settings, &paths, argc, argv, themes, error);
}
