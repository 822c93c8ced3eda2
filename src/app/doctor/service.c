#include "service.h"

#include "base/util.h"
#include "game/key_value.h"

#include <argz.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wordexp.h>

/* The lines of a unit that decide what its program can see. */
static const char seeing_lines[] =
	"@(User|Group|SupplementaryGroups|Environment|EnvironmentFile|WorkingDirectory|"
	"StateDirectory|Protect*|Private*|+([A-Za-z])Paths|DevicePolicy|DeviceAllow)=*";

/* NUL-separated strings, as in argz_add(3). */
struct words {
	char *text;
	size_t size;
};

static void add_word(struct words *words, const char *word)
{
	if (argz_add(&words->text, &words->size, word) != 0)
		abort();
}

static struct words lines_from(const char *command)
{
	struct words lines = {0};
	FILE *output = popen(command, "re");
	char *line = NULL;
	for (size_t room = 0; output && getline(&line, &room, output) > 0;) {
		line[strcspn(line, "\n")] = '\0';
		add_word(&lines, line);
	}
	free(line);
	if (output)
		pclose(output);
	return lines;
}

static void add_flag(struct words *command, const char *name, const char *value)
{
	char *flag;
	if (asprintf(&flag, "--%s=%s", name, value) < 0)
		abort();
	add_word(command, flag);
	free(flag);
}

static char *next_word(const struct words *words, const char *word)
{
	return argz_next(words->text, words->size, word);
}

struct service service_query(void)
{
	struct service service = {.is_us = getenv(AS_SERVICE)};
	if (access("/run/systemd/system", F_OK) != 0)
		return service;
	struct words lines =
		lines_from("systemctl show -p UnitFileState,SubState kmsnake 2>/dev/null");
	for (const char *line = NULL; (line = next_word(&lines, line));) {
		service.starting |= fnmatch("SubState=start*", line, 0) == 0;
		service.running |= strcmp(line, "SubState=running") == 0;
		service.enabled |= strcmp(line, "UnitFileState=enabled") == 0;
		service.restarting |= fnmatch("SubState=auto-restart*", line, 0) == 0;
	}
	free(lines.text);
	return service;
}

/* The unit's properties as options of systemd-run, then its command. Drop-ins come last and win. */
static void add_unit(struct words *command)
{
	struct words lines = lines_from("systemctl cat kmsnake");
	const char *start = "kmsnake --kiosk";
	for (const char *line = NULL; (line = next_word(&lines, line));) {
		if (fnmatch("ExecStart=?*", line, 0) == 0)
			start = strchr(line, '=') + 1;
		if (fnmatch(seeing_lines, line, FNM_EXTMATCH) == 0)
			add_flag(command, "property", line);
	}
	wordexp_t split;
	if (wordexp(start, &split, WRDE_NOCMD) == 0) {
		for (size_t i = 0; i < split.we_wordc; i++)
			add_word(command, split.we_wordv[i]);
		wordfree(&split);
	}
	free(lines.text);
}

void service_run_doctor(const struct arguments *arguments)
{
	static const char *const runner[] = {"systemd-run", "--quiet", "--pipe", "--collect"};
	if (geteuid() != 0 || access("/run/dbus/system_bus_socket", F_OK) != 0)
		return;
	struct words command = {0};
	for (int i = 0; i < COUNT_OF(runner); i++)
		add_word(&command, runner[i]);
	add_flag(&command, "setenv", AS_SERVICE "=1");
	add_unit(&command);
	add_word(&command, "doctor");
	if (arguments->config)
		add_flag(&command, "config", arguments->config);
	for (int i = 0; i < arguments->setting_count; i++)
		add_flag(&command, arguments->settings[i].key->name, arguments->settings[i].value);
	char **argv = allocate(argz_count(command.text, command.size) + 1, sizeof(*argv));
	argz_extract(command.text, command.size, argv);
	execvp(argv[0], argv);
	free(argv);
	free(command.text);
}
