#include "scratch.h"

#include "base/util.h"
#include "game/builtin.h"
#include "store/setting_keys.h"

#include <stdlib.h>
#include <sys/stat.h>

static const char *const themes[] = {"night", "paper", "lcd", NULL};
static const char user_file[] = ".config/kmsnake/kmsnake.conf";
static const char choices_file[] = ".local/state/kmsnake/choices";
static struct settings settings;
static struct arguments arguments;
static struct error error;

static bool load_from_scratch(bool as_service)
{
	struct config_paths paths = {scratch_path("etc.conf"),
				     {scratch_path("firmware.conf"), scratch_path("boot.conf")},
				     as_service};
	return settings_load_from(&settings, &paths, &arguments, themes, &error);
}

static bool load(char *argv[])
{
	int argc = 0;
	while (argv[argc])
		argc++;
	return arguments_parse(&arguments, argc, argv, &error) && load_from_scratch(false);
}

#define LOAD(...) load((char *[]){"kmsnake", __VA_ARGS__, NULL})

static char *printed(void)
{
	FILE *file = fopen(scratch_path("printed.conf"), "w");
	settings_print(&settings, file);
	fclose(file);
	return scratch_read(scratch_path("printed.conf"));
}

TEST(every_key_reads_and_prints_back)
{
	char *path = "tests/fixtures/settings/every-key.conf";
	assert_true(LOAD("--config", path));
	assert_string_equal(printed(), scratch_read(path));
	assert_true(settings.has_seed && settings.seed == UINT64_MAX);
	assert_memory_equal(settings.skills, ((enum skill[]){SKILL_HARD, SKILL_EASY, SKILL_EASY}),
			    3 * sizeof(enum skill));
	assert_memory_equal(&settings.mode, (&(struct mode_request){1280, 720, 50}),
			    sizeof(settings.mode));
	assert_int_equal(settings.rotate, 270);
	assert_true(settings.touch_calibration[1] == -1.05F);
	assert_string_equal(settings.state_dir, "/nonexistent/arcade #2");
}

TEST(the_defaults_print_back_too)
{
	assert_true(LOAD("config"));
	assert_true(settings.house.initials && !settings.kiosk && !settings.has_seed);
	assert_string_equal(settings.choices.theme, "night");
	assert_int_equal(settings.rotate, -1);
	assert_int_equal(settings.players, 1);
	char *first = printed();
	assert_true(LOAD("--config", scratch_write("again.conf", first)));
	assert_string_equal(printed(), first);
}

TEST(each_source_wins_over_the_one_before)
{
	scratch_write(choices_file, "kmsnake-choices = 1\nvolume = 1\ntheme = lcd\n");
	assert_true(LOAD("config"));
	assert_int_equal(settings.choices.volume, 1);
	scratch_write("etc.conf", "volume = 2");
	assert_true(LOAD("config"));
	assert_int_equal(settings.choices.volume, 2);
	scratch_write(user_file, "volume = 3");
	scratch_write("firmware.conf", "volume = 9");
	assert_true(LOAD("config"));
	assert_int_equal(settings.choices.volume, 3);
	assert_true(LOAD("--config", scratch_write("extra.conf", "volume = 4")));
	assert_int_equal(settings.choices.volume, 4);
	assert_true(LOAD("--volume=5", "--config", scratch_path("extra.conf")));
	assert_int_equal(settings.choices.volume, 5);
	assert_string_equal(settings.choices.theme, "lcd");
}

TEST(a_config_file_may_end_in_txt_and_then_wins)
{
	scratch_write("etc.conf.txt", "kiosk = yes\nmargin = 1");
	scratch_write(".config/kmsnake/kmsnake.conf.txt", "rotate = 90");
	scratch_write("firmware.conf", "volume = 2\ntheme = lcd");
	scratch_write("firmware.conf.txt", "volume = 3\nkiosk = no");
	assert_true(LOAD("config"));
	assert_true(settings.margin == 1 && settings.rotate == 90 && settings.choices.volume == 3);
	assert_string_equal(settings.choices.theme, "lcd");
	assert_contains(settings.skipped.text, "firmware.conf.txt:2: a kiosk does not take");
}

TEST(the_service_sees_a_kiosk_and_nothing_of_the_user)
{
	scratch_write(user_file, "margin = 1");
	scratch_write("boot.conf", "volume = 2\nnonsense");
	arguments = (struct arguments){0};
	assert_true(load_from_scratch(true));
	assert_true(settings.kiosk && settings.margin == 0 && settings.choices.volume == 2);
	assert_string_equal(settings.state_dir, SERVICE_STATE_DIR);
	assert_contains(settings.skipped.text, "boot.conf:2:");
}

TEST(the_state_folder_is_the_flags_then_systemds_then_the_users)
{
	assert_true(LOAD("scores"));
	assert_string_equal(settings.state_dir, scratch_path(".local/state/kmsnake"));
	setenv("XDG_STATE_HOME", scratch_path("xdg"), 1);
	assert_true(LOAD("scores"));
	assert_string_equal(settings.state_dir, scratch_path("xdg/kmsnake"));
	setenv("STATE_DIRECTORY", scratch_path("one:/two"), 1);
	assert_true(LOAD("scores"));
	assert_string_equal(settings.state_dir, scratch_path("one"));
	scratch_write("own/choices", "kmsnake-choices = 1\ntheme = gone\nvolume = 8\n");
	assert_true(LOAD("--state-dir", "~/own"));
	assert_string_equal(settings.state_dir, scratch_path("own"));
	assert_int_equal(settings.choices.volume, 8);
	assert_string_equal(settings.choices.theme, "night");
}

TEST(a_path_may_have_curly_quotes_but_not_half_a_pair)
{
	scratch_write(user_file, "state-dir = “~/arcade scores”\nlevel = # none");
	assert_true(LOAD("config"));
	assert_string_equal(settings.state_dir, scratch_path("arcade scores"));
	assert_string_equal(settings.level, "");
	scratch_write(user_file, "state-dir = “~/arcade scores");
	assert_false(LOAD("config"));
	assert_contains(error.text, "kmsnake.conf:1: state-dir: the quotes must close");
}

TEST(the_service_flag_finds_the_folder_that_the_service_uses)
{
	scratch_write(user_file, "state-dir = /nonexistent/user");
	assert_true(LOAD("scores", "--service"));
	assert_string_equal(settings.state_dir, SERVICE_STATE_DIR);
	scratch_write("etc.conf", "state-dir = /nonexistent/etc");
	assert_true(LOAD("scores", "--service"));
	assert_string_equal(settings.state_dir, "/nonexistent/etc");
	scratch_write("firmware.conf", "state-dir = /nonexistent/boot\nnonsense");
	assert_true(LOAD("replay", "--service", "1-2"));
	assert_string_equal(settings.state_dir, "/nonexistent/boot");
	assert_false(settings.kiosk);
	assert_false(LOAD("scores", "--service", "--state-dir", "copy", "--reset"));
	assert_contains(error.text, "only one of --service and --state-dir");
}

TEST(flags_take_their_usual_forms)
{
	assert_true(LOAD("--no-initials", "--autopilot", "simulate", "--attract-sound", "yes",
			 "--mode", "1920X1080@59.94", "--bots", "2", "--moves", "ud.", "--",
			 "--odd"));
	assert_true(!settings.house.initials && settings.autopilot && settings.house.attract_sound);
	assert_string_equal(arguments.command, "simulate");
	assert_string_equal(arguments.operand, "--odd");
	assert_int_equal(settings.mode.hertz, 60);
	assert_int_equal(settings.players, 3);
	assert_int_equal(arguments.moves.count, 1);
}

TEST(devices_are_named_in_one_spelling)
{
	assert_true(LOAD("--display=FB1", "--sound-device=Auto", "--ignore-device=None"));
	assert_string_equal(settings.display, "fb1");
	assert_string_equal(settings.sound_device, "auto");
	assert_string_equal(settings.ignore_device, "");
}

TEST(bad_flags_are_named)
{
	static char *const cases[][3] = {
		{"--volum", "3", "unknown option '--volum'; did you mean '--volume'?"},
		{"-x", NULL, "unknown option '-x'"},
		{"--no-speed", NULL, "unknown option '--no-speed'"},
		{"--seed", NULL, "--seed needs a value"},
		{"--seed", "-1", "--seed must be random or a whole number"},
		{"--theme", "pink",
		 "--theme must be night, paper or lcd, or a .theme file, not 'pink'"},
		{"--mode", "8193x600", "8192 pixels a side"},
		{"--rotate", "45", "auto, 0, 90, 180 or 270"},
		{"--skill", "hard,silly", "easy, normal or hard"},
		{"--touch-calibration", "1 0 0 0 nan 0", "six numbers"},
		{"--touch-calibration", "0 0 0 0 0 0", "six numbers"},
		{"--pixel-aspect", "8", "W:H"},
		{"--pixel-aspect", "0:1", "W:H"},
		{"--pixel-aspect", "1:17", "from 1:16 to 16:1"},
		{"--display", "fb", "or fb0"},
		{"--moves", "UX", "U D L R"},
		{"--players=2", "--bots=3", "bots (3) cannot be more than players (2)"},
		{"--kiosk", "--display=terminal", "cannot be used in a kiosk"},
		{"--config", "/nonexistent.conf", "/nonexistent.conf: No such file"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assert_false(LOAD(cases[i][0], cases[i][1]));
		assert_contains(error.text, cases[i][2]);
	}
}

TEST(a_bad_line_stops_an_interactive_run)
{
	scratch_write(user_file, "volume = 5\nthem = paper\njson = yes\n");
	assert_false(LOAD("config"));
	assert_contains(error.text, "kmsnake.conf:2: unknown key 'them'; did you mean 'theme'?");
}

TEST(a_kiosk_skips_bad_lines_even_those_before_its_own)
{
	scratch_write(choices_file, "kmsnake-choices = 1\ngardens-cleared = 5\n");
	scratch_write("etc.conf", "margin = 4\nmargin = 99\nkiosk = yes\n");
	scratch_write("firmware.conf", "\xef\xbb\xbfTheme = Paper\r\nnonsense\r\n  VOLUME = 20%");
	scratch_write("boot.conf", "volume = 99");
	assert_true(LOAD("config"));
	assert_contains(settings.skipped.text, "etc.conf:2: margin must be");
	assert_int_equal(settings.margin, 4);
	assert_string_equal(settings.choices.theme, "paper");
	assert_int_equal(settings.choices.volume, 20);
	assert_int_equal(settings.choices.gardens_cleared, 0);
}

TEST(the_boot_partition_cannot_unlock_or_stop_a_kiosk)
{
	static const char *const lines[] = {"kiosk = no", "KIOSK = 'off' # please",
					    "display = Terminal", "help = yes",
					    "players = 1\nbots = 2"};
	scratch_write("etc.conf", "kiosk = yes");
	for (int i = 0; i < COUNT_OF(lines); i++) {
		scratch_write("boot.conf", lines[i]);
		assert_true(LOAD("config"));
		assert_true(settings.kiosk && settings.skipped.text[0]);
		assert_string_equal(settings.display, "auto");
		assert_int_equal(settings.bots, 0);
	}
	assert_int_equal(mkfifo(scratch_path("firmware.conf"), 0600), 0);
	assert_true(LOAD("--config", "/dev/zero"));
	assert_contains(settings.skipped.text, "firmware.conf: is a pipe");
}

TEST(overrides_change_only_what_was_given_and_must_fit)
{
	static struct level level;
	assert_true(LOAD("--size", "8x6", "--walls", "wrap", "--name", "Tiny"));
	assert_true(builtin_load(&level, "classic"));
	assert_true(overrides_apply(&settings.overrides, &level, &error));
	assert_memory_equal(&level.rules,
			    (&(struct rules){8, 6, 1, 0, 4, 150, 5, 100, 60, 10, 1, 5, 50, 40, 0,
					     ADDED_RULES_AT_DEFAULTS}),
			    sizeof(struct rules));
	assert_string_equal(level.name, "Tiny");

	assert_true(builtin_load(&level, "garden-01"));
	assert_false(overrides_apply(&settings.overrides, &level, &error));
	assert_contains(error.text, "its map is 30x30");
	assert_true(LOAD("--length", "900"));
	assert_false(overrides_apply(&settings.overrides, &level, &error));
	assert_contains(error.text, "length 900 does not fit");
	assert_true(level.rules.length < 900);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(every_key_reads_and_prints_back),
		SCRATCH_TEST(the_defaults_print_back_too),
		SCRATCH_TEST(each_source_wins_over_the_one_before),
		SCRATCH_TEST(a_config_file_may_end_in_txt_and_then_wins),
		SCRATCH_TEST(the_service_sees_a_kiosk_and_nothing_of_the_user),
		SCRATCH_TEST(the_state_folder_is_the_flags_then_systemds_then_the_users),
		SCRATCH_TEST(a_path_may_have_curly_quotes_but_not_half_a_pair),
		SCRATCH_TEST(the_service_flag_finds_the_folder_that_the_service_uses),
		SCRATCH_TEST(flags_take_their_usual_forms),
		SCRATCH_TEST(devices_are_named_in_one_spelling),
		SCRATCH_TEST(bad_flags_are_named),
		SCRATCH_TEST(a_bad_line_stops_an_interactive_run),
		SCRATCH_TEST(a_kiosk_skips_bad_lines_even_those_before_its_own),
		SCRATCH_TEST(the_boot_partition_cannot_unlock_or_stop_a_kiosk),
		SCRATCH_TEST(overrides_change_only_what_was_given_and_must_fit),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
