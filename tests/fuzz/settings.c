/* Any bytes as a kiosk's boot file, which must never stop or unlock it, and as flags. */
#include "base/text.h"
#include "base/util.h"
#include "game/builtin.h"
#include "store/setting_keys.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *const themes[] = {"night", "paper", NULL};
static struct settings settings;

static void check_as_boot_file(const uint8_t *data, size_t size)
{
	static struct level level;
	char path[32];
	struct error error;
	int fd = memfd_create("boot", 0);
	assert(write(fd, data, size) == (ssize_t)size);
	TEXT_SET(path, "/proc/self/fd/%d", fd);
	assert(settings_load_from(&settings, &(struct config_paths){"", {path, ""}, true},
				  &(struct arguments){0}, themes, &error));
	close(fd);
	assert(settings.kiosk && strcmp(settings.display, "terminal") != 0);
	assert(settings.players >= 1 && settings.bots <= settings.players);
	settings_print(&settings, stdout);
	builtin_load(&level, "pocket");
	overrides_apply(&settings.overrides, &level, &error);
}

static void check_as_flags(const uint8_t *data, size_t size)
{
	char *text = memcpy(allocate(size + 1, 1), data, size), *rest = text;
	char *argv[16] = {"kmsnake"};
	int argc = 1;
	while (rest && argc < COUNT_OF(argv))
		argv[argc++] = strsep(&rest, "\n");
	struct arguments arguments;
	struct error error;
	settings = (struct settings){.themes = themes};
	if (arguments_parse(&arguments, argc, argv, &error))
		for (int i = 0; i < arguments.setting_count; i++)
			setting_parse(&settings, arguments.settings[i].key,
				      arguments.settings[i].value, SOURCE_FLAG, &error);
	free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	check_as_boot_file(data, size);
	check_as_flags(data, size);
	return 0;
}
