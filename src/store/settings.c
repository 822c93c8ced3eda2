/* Lays the defaults, the remembered choices, the config files and the flags over each other.
 * Any of the last two can say where the choices are, and that this is a kiosk, which changes what
 * is read and what a bad line does. So quiet first passes find that out, and each file is kept
 * for the next pass. */
#include "setting_keys.h"

#include "base/text.h"
#include "base/util.h"
#include "files.h"
#include "formats.h"
#include "game/builtin.h"
#include "game/level_text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LOGGED_FAULTS_MAX = 50, SLEEP_AT_HOME = 600 };

/* Two names each for the system's, the user's and two boot folders; the owner's; and --config. */
enum { CONFIG_FILES_MAX = 10 };

struct config_file {
	char *path;
	struct file file;
	struct error error; /* unless it has a text */
};

struct loader {
	struct settings *settings;
	const struct config_paths *paths;
	const struct arguments *arguments;
	bool kiosk; /* known to be one: faults are logged, and passed over */
	bool logs;
	char owner_file[PATH_MAX];  /* once it is known where the state folder is */
	char service_dir[PATH_MAX]; /* with --service */
	int faults;		    /* the first is in settings->skipped */
	struct config_file files[CONFIG_FILES_MAX + 1];
};

static void report(struct loader *loader, const struct error *fault)
{
	if (!loader->faults++)
		loader->settings->skipped = *fault;
	if (loader->logs && loader->faults <= LOGGED_FAULTS_MAX)
		log_line("%s; skipped", fault->text);
}

/* Anyone with a card reader can edit the boot partition, and no kiosk plays in a terminal. */
static bool would_unlock(const struct key *key, const char *value, enum setting_source source)
{
	bool kiosk = true;
	if (!strcmp(key->name, "kiosk") && source == SOURCE_BOOT_PARTITION)
		key_switch.parse(key, &kiosk, value, &(struct error){0});
	return !kiosk || (key->type == &key_display && !strcasecmp(value, "terminal"));
}

static bool read_line(struct loader *loader, const struct lines *lines, enum setting_source source,
		      struct error *error)
{
	static const struct key *const tables[] = {setting_keys, level_keys, NULL};
	struct pair pair;
	const struct key *key;
	/* Nobody would see the nearest key, which takes long to find. */
	if (loader->faults >= LOGGED_FAULTS_MAX && pair_read(&pair, lines, error) && pair.name[0] &&
	    !key_find_in(tables, pair.name))
		return false;
	if (!pair_read_key(&pair, tables, &key, lines, error))
		return false;
	if (!key)
		return true;
	look_path_resolve(key, pair.value, lines->path);
	const char *value = pair.value;
	if (loader->kiosk && would_unlock(key, value, source))
		return error_set(error, "a kiosk does not take '%s = %s'", key->name, value);
	return setting_parse(loader->settings, key, value, source, error);
}

/* A fault is shown and logged with what its line or flag holds, which may be all but the owner's
 * code. Returns whether it seems to hold that. */
static bool keep_code_secret(const char *text, int length, struct error *fault)
{
	char line[256];
	TEXT_SET(line, "%.*s", length, text);
	bool names_it = strcasestr(line, "owner-code");
	char *equals = strchr(line, '=');
	bool may_be_directions = !equals || strspn(equals + 1, "UDLRudlr \t\"',-") > 4;
	line[strcspn(line, "=")] = '\0';
	names_it = names_it || strcasestr(line, "owner") ||
		   (strcasestr(line, "code") && may_be_directions);
	if (names_it)
		error_set(fault, "owner-code must be " OWNER_CODE_RULE);
	return names_it;
}

/* With no code, a box at home opens its menu to all, and the welcome lets anyone choose one. */
static void keep_menu_locked(struct house_rules *house)
{
	if (!house->owner_code[0])
		TEXT_SET(house->owner_code, OWNER_CODE_REFUSED);
}

static const struct config_file *fetch_file(struct loader *loader, const char *path,
					    enum setting_source source)
{
	struct config_file *config = loader->files;
	while (config->path && strcmp(config->path, path) != 0)
		config++;
	if (config->path)
		return config;
	assert(config < loader->files + CONFIG_FILES_MAX);
	config->path = duplicate(path);
	/* A home may be closed to us, and the service's owner.conf is. */
	if (!file_read(&config->file, path, CONFIG_FILE_MAX, &config->error) &&
	    !config->file.missing && (source == SOURCE_USER || source == SOURCE_OWNER))
		config->file.missing = access(path, source == SOURCE_USER ? F_OK : R_OK);
	return config;
}

/* False if there is no such file. */
static bool read_file(struct loader *loader, const char *path, enum setting_source source)
{
	const struct config_file *config = fetch_file(loader, path, source);
	const struct file file = config->file;
	struct lines lines = {0};
	struct error error = config->error;
	if (!file.text || !lines_init(&lines, path, file.text, file.size, &error)) {
		if (!file.missing || source == SOURCE_CONFIG_FLAG)
			report(loader, &error);
		lines.next = lines.end;
	}
	while (lines_next(&lines)) {
		if (!read_line(loader, &lines, source, &error)) {
			if (keep_code_secret(lines.text, lines.length, &error))
				keep_menu_locked(&loader->settings->house);
			if (loader->faults < LOGGED_FAULTS_MAX)
				lines_fail(&lines, &error, "%s", error.text);
			report(loader, &error);
		}
	}
	if (!file.missing && source == SOURCE_BOOT_PARTITION)
		TEXT_SET(loader->settings->boot_file, "%s", path);
	if (source == SOURCE_CONFIG_FLAG)
		TEXT_SET(loader->settings->config_file, "%s", path);
	if (!file.missing)
		TEXT_APPEND(loader->settings->files_read, ", ", path);
	return !file.missing;
}

/* Notepad adds ".txt" to what it saves, so that file is the later word. False if there is neither.
 */
static bool read_usual_file(struct loader *loader, const char *path, enum setting_source source)
{
	char from_notepad[PATH_MAX + 4];
	snprintf(from_notepad, sizeof(from_notepad), "%s.txt", path);
	bool found = read_file(loader, path, source);
	return read_file(loader, from_notepad, source) || found;
}

static void read_files(struct loader *loader)
{
	const struct config_paths *paths = loader->paths;
	char user_file[PATH_MAX];
	read_usual_file(loader, paths->system, SOURCE_SYSTEM);
	if (!paths->as_service &&
	    path_in_home(user_file, "XDG_CONFIG_HOME", ".config", "kmsnake/kmsnake.conf"))
		read_usual_file(loader, user_file, SOURCE_USER);
	if (loader->owner_file[0])
		read_file(loader, loader->owner_file, SOURCE_OWNER);
	if (loader->kiosk && !read_usual_file(loader, paths->boot[0], SOURCE_BOOT_PARTITION))
		read_usual_file(loader, paths->boot[1], SOURCE_BOOT_PARTITION);
	if (loader->arguments->config)
		read_file(loader, loader->arguments->config, SOURCE_CONFIG_FLAG);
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

static void settle_state_dir(const struct loader *loader)
{
	struct settings *settings = loader->settings;
	if (loader->arguments->service)
		memcpy(settings->state_dir, loader->service_dir, sizeof(settings->state_dir));
	settings->state_dir_given = settings->state_dir[0];
	if (!settings->state_dir_given &&
	    (loader->paths->as_service || !find_state_dir(settings->state_dir)))
		TEXT_SET(settings->state_dir, SERVICE_STATE_DIR);
}

static void settle_players(struct loader *loader)
{
	struct settings *settings = loader->settings;
	struct error fault;
	if (!settings->players)
		settings->players = min_int(
			max_int(loader->arguments->moves.count, 1) + settings->bots, SNAKES_MAX);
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
	if (settings->theme_file[0] && !strcmp(settings->choices.theme, CUSTOM_THEME_NAME))
		return;
	int index = word_find(settings->themes, settings->choices.theme, &ignored);
	TEXT_SET(settings->choices.theme, "%s", settings->themes[max_int(index, 0)]);
}

static void settle_sleep(struct settings *settings)
{
	if (setting_source(settings, key_find(setting_keys, "screen-off")) == SOURCE_DEFAULT)
		settings->house.screen_off =
			settings->kiosk && settings->house.venue == VENUE_HOME ? SLEEP_AT_HOME : 0;
}

/* False if a flag's value is bad. */
static bool read_sources(struct loader *loader, const struct choices *choices,
			 const char *const themes[], struct error *error)
{
	settings_init(loader->settings);
	loader->settings->choices = *choices;
	loader->settings->themes = themes;
	loader->faults = 0;
	read_files(loader);
	for (int i = 0; i < loader->arguments->setting_count; i++) {
		const struct setting_flag *flag = &loader->arguments->settings[i];
		if (setting_parse(loader->settings, flag->key, flag->value, SOURCE_FLAG, error))
			continue;
		keep_code_secret(flag->key->name, (int)strlen(flag->key->name), error);
		return error_set(error, "--%s", error->text);
	}
	settle_state_dir(loader);
	return true;
}

static bool read_all_passes(struct loader *loader, const char *const themes[], struct error *error)
{
	const struct settings *settings = loader->settings;
	struct choices choices = default_choices;
	if (!read_sources(loader, &choices, themes, error))
		return false;
	loader->kiosk = settings->kiosk || loader->paths->as_service;
	if (loader->kiosk) /* for the boot partition's state-dir */
		read_sources(loader, &choices, themes, error);
	path_join(loader->owner_file, settings->state_dir, OWNER_FILE);
	if (loader->kiosk) /* for the owner's venue */
		read_sources(loader, &choices, themes, error);
	if (!loader->kiosk || settings->house.venue == VENUE_HOME)
		choices_load(settings->state_dir, &choices);
	loader->logs = loader->kiosk && !loader->paths->as_service;
	return read_sources(loader, &choices, themes, error);
}

static void forget_files(struct loader *loader)
{
	for (struct config_file *config = loader->files; config->path; config++) {
		free(config->path);
		free(config->file.text);
	}
}

static void find_service_dir(struct loader *loader, const char *const themes[])
{
	struct config_paths paths = *loader->paths;
	paths.as_service = true;
	struct loader service = {loader->settings, &paths, .arguments = &(struct arguments){0}};
	read_all_passes(&service, themes, &(struct error){0});
	forget_files(&service);
	memcpy(loader->service_dir, service.settings->state_dir, sizeof(loader->service_dir));
}

bool settings_load_from(struct settings *settings, const struct config_paths *paths,
			const struct arguments *arguments, const char *const themes[],
			struct error *error)
{
	struct loader loader = {settings, paths, .arguments = arguments};
	if (arguments->service)
		find_service_dir(&loader, themes);
	bool flags_are_good = read_all_passes(&loader, themes, error);
	forget_files(&loader);
	if (!flags_are_good)
		return false;
	settings->kiosk = loader.kiosk;
	settle_players(&loader);
	settle_sleep(settings);
	settle_theme(settings);
	memcpy(settings->level, level_id_parse(settings->level).text, sizeof(settings->level));

	if (loader.logs && loader.faults > LOGGED_FAULTS_MAX)
		log_line("%d more bad lines skipped", loader.faults - LOGGED_FAULTS_MAX);
	if (loader.kiosk && !strcmp(settings->display, "terminal"))
		return error_set(error, "--display terminal cannot be used in a kiosk");
	*error = settings->skipped;
	return loader.kiosk || !loader.faults;
}

void settings_change_venue(struct settings *settings)
{
	struct choices stored = default_choices, *choices = &settings->choices;
	if (settings->house.venue == VENUE_HOME)
		choices_load(settings->state_dir, &stored);
	memcpy(stored.theme, choices->theme, sizeof(stored.theme));
	stored.volume = choices->volume;
	stored.language = choices->language;
	*choices = stored;
	settle_sleep(settings);
}

static const struct config_paths usual_paths = {
	"/etc/kmsnake.conf", {"/boot/firmware/kmsnake.conf", "/boot/kmsnake.conf"}, false};

bool settings_load(struct settings *settings, const struct arguments *arguments,
		   const char *const themes[], struct error *error)
{
	return settings_load_from(settings, &usual_paths, arguments, themes, error);
}

void settings_load_as_service(struct settings *settings, const char *const themes[])
{
	struct config_paths paths = usual_paths;
	paths.as_service = true;
	settings_load_from(settings, &paths, &(struct arguments){0}, themes, &(struct error){0});
}
