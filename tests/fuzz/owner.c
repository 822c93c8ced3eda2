/* Any bytes as a kiosk's owner.conf. The box starts, and what the owner's menu then saves holds
 * after a restart, with every other setting as it was. */
#include "store/owner.h"
#include "base/util.h"
#include "store/files.h"
#include "store/setting_keys.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const themes[] = {"night", "paper", NULL};
static char state_dir[] = "/dev/shm/kmsnake-fuzz-XXXXXX", path[PATH_MAX];

static void remove_files(void)
{
	struct listing files;
	listing_init(&files, state_dir, &(struct error){0});
	for (int i = 0; i < files.count; i++) {
		char file[PATH_MAX];
		path_join(file, state_dir, files.names[i]);
		unlink(file);
	}
	listing_finish(&files);
}

static void remove_folder(void)
{
	remove_files();
	rmdir(state_dir);
}

static void write_owner_file(const uint8_t *data, size_t size)
{
	if (!*path) {
		assert(mkdtemp(state_dir));
		path_join(path, state_dir, OWNER_FILE);
		atexit(remove_folder);
	}
	remove_files();
	FILE *file = fopen(path, "w");
	assert(file && fwrite(data, 1, size, file) == size && !fclose(file));
}

static void start(struct settings *settings)
{
	struct arguments arguments;
	struct error error;
	char *argv[] = {"kmsnake", "--kiosk", "--state-dir", state_dir};
	assert(arguments_parse(&arguments, COUNT_OF(argv), argv, &error));
	assert(settings_load_from(settings, &(struct config_paths){"", {"", ""}, true}, &arguments,
				  themes, &error));
}

static void assert_same(const struct settings *a, const struct settings *b)
{
	for (const struct key *key = setting_keys; key->name; key++) {
		char in_a[KEY_VALUE_SIZE], in_b[KEY_VALUE_SIZE];
		key_format(key, a, in_a);
		key_format(key, b, in_b);
		assert(!strcmp(in_a, in_b));
	}
}

/* A bad line that seems to hold the code locks the menu, until a save takes that line's place. */
static bool may_mend_line(const uint8_t *data, size_t size, const char *name)
{
	char *text = strndup((const char *)data, size);
	bool has_line = strcasestr(text, name);
	free(text);
	return has_line;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const char *const changes[][2] = {
		{"coins", "3"},		{"owner-code", "UUDDLR"},     {"hours", "Sat 10:00-16:00"},
		{"venue", "home"},	{"sound-device", "\"A\" #2"}, {"level", ""},
		{"screen-off", "1800"},
	};
	static struct settings settings, restarted;
	const char *const *change = changes[size % COUNT_OF(changes)];
	struct error error;
	write_owner_file(data, size);
	start(&settings);
	assert(setting_set(&settings, key_find(setting_keys, change[0]), change[1], &error));
	assert(owner_setting_save(state_dir, change[0], change[1], &error));
	start(&restarted);
	if (!strcmp(settings.house.owner_code, OWNER_CODE_REFUSED) &&
	    !restarted.house.owner_code[0] && may_mend_line(data, size, change[0]))
		settings.house.owner_code[0] = '\0';
	assert_same(&settings, &restarted);
	return 0;
}
