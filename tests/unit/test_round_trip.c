/* Whatever is printed or saved reads back the same, in the lowest version that can hold it. */
#include "scratch.h"

#include "base/text.h"
#include "base/util.h"
#include "game/builtin.h"
#include "game/level_text.h"
#include "game/replay.h"
#include "store/formats.h"
#include "store/setting_keys.h"

#include <stdlib.h>

enum { ROUNDS = 1500 };

static struct rng rng = {1};
static struct error error;

#define assert_done(call) \
	do { \
		if (!(call)) \
			fail_msg("%s", error.text); \
	} while (0)

/* Mostly what the syntax gives a meaning to. */
static void random_bytes(char *text, size_t size)
{
	static const char *const parts[] = {
		" ", " ",  " ", ";",	 "#",	  "\"", "'",  "“",    "”",    "’",	"«",  "=",
		":", "\\", "a", "\\x41", "[map]", "\t", "\n", "\x1b", "\xe9", "\u00a0", "蛇", "/",
	};
	size_t used = 0;
	int count = rng_below(&rng, 20) ? rng_below(&rng, 8) : rng_below(&rng, (int)size);
	while (count--) {
		const char *part = parts[rng_below(&rng, COUNT_OF(parts))];
		if (used + strlen(part) < size)
			used = (size_t)(stpcpy(text + used, part) - text);
	}
	memset(text + used, 0, size - used);
}

static void random_text(char *text, size_t size)
{
	random_bytes(text, size);
	text_copy(text, size, text);
}

static void random_level(struct level *level)
{
	assert_true(builtin_load(level, builtin_id(rng_below(&rng, FIXED_LEVELS))));
	random_text(level->name, sizeof(level->name));
	random_text(level->author, sizeof(level->author));
	for (const struct key *key = level_keys; key->name; key++)
		if (key->type == &key_number && strcmp(key->name, "length") != 0)
			*(int *)((char *)level + key->offset) =
				key->min + rng_below(&rng, key->max - key->min + 1);
}

static void assert_same_level(const struct level *a, const struct level *b)
{
	size_t from = offsetof(struct level, rules);
	assert_string_equal(a->name, b->name);
	assert_string_equal(a->author, b->author);
	assert_int_equal(memcmp((const char *)a + from, (const char *)b + from, sizeof(*a) - from),
			 0);
}

TEST(levels_and_replays)
{
	static struct replay replay, copy;
	for (int i = 0; i < ROUNDS; i++) {
		random_level(&replay.level);
		char *text = level_print(&replay.level);
		assert_done(level_parse(&copy.level, "a.level", text, strlen(text), &error));
		assert_same_level(&replay.level, &copy.level);
		free(text);

		random_text(replay.initials, sizeof(replay.initials));
		replay.seed = rng_next(&rng);
		replay.played_at = (int64_t)rng_next(&rng);
		text = replay_print(&replay);
		assert_done(replay_parse(&copy, "r", text, strlen(text), &error) == READ_OK);
		assert_same_level(&replay.level, &copy.level);
		assert_string_equal(replay.initials, copy.initials);
		assert_true(replay.seed == copy.seed && replay.played_at == copy.played_at);
		free(text);
	}
	replay_finish(&copy);
}

static char *saved(const struct record_format *format, const void *record)
{
	struct writer writer = {0};
	keys_write(format->keys, record, &writer);
	version_stamp(&writer, &format->file);
	return writer.text;
}

TEST(choices)
{
	for (int i = 0; i < ROUNDS; i++) {
		struct choices choices = default_choices, copy = {0};
		random_bytes(choices.level, sizeof(choices.level));
		choices.volume = rng_below(&rng, 101);
		char *text = saved(&choices_format, &choices);
		assert_done(record_parse(&choices_format, &copy, "c", text, strlen(text), &error) ==
			    READ_OK);
		assert_memory_equal(&choices, &copy, sizeof(copy));
		free(text);
	}
}

static void load(struct settings *settings, const char *config)
{
	assert_done(settings_load_from(settings, &(struct config_paths){"", {"", ""}, false},
				       &(struct arguments){.config = config},
				       (const char *const[]){"night", NULL}, &error));
}

TEST(config)
{
	static struct settings settings, copy;
	const char *path = scratch_path("printed.conf");
	for (int i = 0; i < ROUNDS / 3; i++) {
		char name[LEVEL_NAME_SIZE];
		load(&settings, NULL);
		random_bytes(settings.level, sizeof(settings.level));
		random_bytes(settings.trace, sizeof(settings.trace));
		random_bytes(settings.ignore_device, sizeof(settings.ignore_device));
		random_text(name, sizeof(name));
		assert_done(setting_parse(&settings, key_find(level_keys, "name"), name,
					  SOURCE_FLAG, &error));
		settings.touch_calibration[2] = (float)rng_below(&rng, 1 << 24) / (1 << 20);
		FILE *file = fopen(path, "w");
		settings_print(&settings, file);
		fclose(file);
		load(&copy, path);
		assert_memory_equal(&settings, &copy, offsetof(struct settings, themes));
	}
}

TEST(a_file_has_the_lowest_version_that_can_hold_it)
{
	struct pet {
		char name[16];
		int legs;
	} pet, copy;
	static const struct key keys[] = {
		{"name", &key_text, KEY_FIELD(struct pet, name), .hint = NULL},
		{"legs", &key_number, KEY_FIELD(struct pet, legs), .max = 8, .since = 3,
		 .omitted = "0"},
		{0},
	};
	static const struct {
		struct pet pet;
		const char *text;
	} cases[] = {
		{{"Kaa #1", 0}, "kmsnake-pet = 1\nname = Kaa #1\n"},
		{{"Kaa ;", 0}, "kmsnake-pet = 2\nname = \"Kaa ;\"\n"},
		{{"Kaa", 4}, "kmsnake-pet = 3\nname = Kaa\nlegs = 4\n"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		struct record_format format = {{"pet", 3}, keys, sizeof(pet)};
		pet = cases[i].pet;
		char *text = saved(&format, &pet);
		assert_string_equal(text, cases[i].text);
		for (format.file.version = 1; format.file.version <= 3; format.file.version++) {
			copy = (struct pet){0};
			bool known = format.file.version > i;
			assert_int_equal(
				record_parse(&format, &copy, "p", text, strlen(text), &error),
				known ? READ_OK : READ_NEWER);
			assert_true(!known || !memcmp(&pet, &copy, sizeof(pet)));
		}
		free(text);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(levels_and_replays),
		cmocka_unit_test(choices),
		SCRATCH_TEST(config),
		cmocka_unit_test(a_file_has_the_lowest_version_that_can_hold_it),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
