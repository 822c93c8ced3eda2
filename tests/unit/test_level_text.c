#include "scratch.h"

#include "base/util.h"
#include "game/level_text.h"

#include <stdio.h>
#include <stdlib.h>

static struct level level, other;
static struct error error;

static bool try_parse(struct level *into, const char *path, const char *text)
{
	return level_parse(into, path, text, strlen(text), &error);
}

static void parse(struct level *into, const char *path, const char *text)
{
	if (!try_parse(into, path, text))
		fail_msg("%s", error.text);
}

static void parse_fixture(const char *path)
{
	parse(&level, path, scratch_read(path));
}

static void assert_map(const char *rows)
{
	char *text = level_print(&level);
	assert_string_equal(strstr(text, "[map]\n") + strlen("[map]\n"), rows);
	free(text);
}

TEST(format_1_gives_every_key_and_cell)
{
	parse_fixture("tests/fixtures/levels/every-key.level");
	struct rules rules = {12, 7, 1, 1, 2,  120, 2, 50,
			      70, 7, 2, 3, 25, 30,  9, ADDED_RULES_AT_DEFAULTS};
	struct start starts[] = {{14, DIR_RIGHT}, {22, DIR_DOWN}, {61, DIR_UP}, {70, DIR_LEFT}};
	struct portal portals[] = {{25, 58, 0}, {58, 25, 0}, {34, 49, 1}};
	assert_string_equal(level.name, "Every key");
	assert_string_equal(level.author, "The kmsnake authors");
	assert_memory_equal(&level.rules, &rules, sizeof(rules));
	assert_memory_equal(level.starts, starts, sizeof(starts));
	assert_int_equal(level.portal_count, 3);
	assert_memory_equal(level.portals, portals, sizeof(portals));
	assert_memory_equal(level.first_foods, ((int[]){17, 53}), 2 * sizeof(int));
	assert_int_equal(level.terrain[0], TERRAIN_HEDGE);
	assert_int_equal(level.terrain[29], TERRAIN_STONE);
	assert_int_equal(level.terrain[34], TERRAIN_PORTAL);
	assert_int_equal(level.terrain[49], TERRAIN_FLOOR);

	char *printed = level_print(&level);
	const char *file = scratch_read("tests/fixtures/levels/every-key.level");
	assert_string_equal(printed, strchr(file, '\n') + 1);
	free(printed);
}

TEST(missing_keys_take_their_defaults)
{
	parse(&level, "some/where/My level.level", "");
	struct rules rules = {30, 30, 0, 0, 3,	150, 0, 100,
			      60, 10, 1, 0, 50, 40,  0, ADDED_RULES_AT_DEFAULTS};
	assert_string_equal(level.name, "My level");
	assert_memory_equal(&level.rules, &rules, sizeof(rules));
	assert_false(level.has_map);
}

TEST(files_as_people_save_them_read_like_clean_ones)
{
	static const char *const variants[] = {
		"name = Room #1\r\nwalls = wrap\r\n[map]\r\n#..#\r\n.v..\r\n",
		"name = Room #1\rwalls = wrap\r[map]\r#..#\r.v..\r",
		"\xef\xbb\xbfname = Room #1\nwalls = wrap\n[map]\n#..#\n.v..",
		"NAME = Room #1\nWalls = WRAP\n[MAP]\n#..#\n.V..\n",
		"  name = Room #1\n  walls = wrap\n  [map]\n  #..#\n  .v..\n",
		"\tname = Room #1\n\twalls = wrap\n[map]\n\t#..#\n\t.v..\n",
		"name=Room #1  \nwalls : wrap\t\n\n[map] \n\n#  #   \n v\n\n  \n",
		"# one\nname = \"Room #1\"\nwalls = 'wrap' # two\n[map]\n; three\n#..#\n.v..\n",
		"name\u00a0=\u00a0Room\u00a0#1\nwalls = wrap\u00a0\n[map]\n#..#\n.v..\n",
		"name = Room #1 ; one\nsize = 9 X 9\nwalls = wrap  # two\n[map]\n#..#\n.v..\n",
	};
	parse(&other, "a.level", "name = Room #1\nwalls = wrap\n[map]\n#..#\n.v..\n");
	for (int i = 0; i < COUNT_OF(variants); i++) {
		parse(&level, "a.level", variants[i]);
		assert_memory_equal(&level, &other, sizeof(level));
	}
}

TEST(spaces_and_blank_lines_inside_a_map_are_floor)
{
	parse(&level, "a.level", "[map]\n  #\n\n >\n");
	assert_map("..#\n...\n.>.\n");
}

TEST(errors_name_the_file_the_line_and_the_cause)
{
	static const char *const cases[][3] = {
		{"a.level", "\nsped = 1", "a.level:2: unknown key 'sped'; did you mean 'speed'?"},
		{"a.level", "speed_up_by = 1", "did you mean 'speed-up-by'?"},
		{"a.level", "speed = 9",
		 ":1: speed must be a whole number from 10 to 60000, not '9'"},
		{"a.level", "points = 18446744073709551617", "points must be"},
		{"a.level", "goal = -1", "goal must be"},
		{"a.level", "speed = 1.5", "speed must be"},
		{"a.level", "speed =", "speed must be"},
		{"a.level", "walls = soft", "walls must be solid or wrap, not 'soft'"},
		{"a.level", "size = 129x4", "2 to 128 cells a side"},
		{"a.level", "length = 5\nsize = 2x2\n",
		 ":1: length 5 does not fit on a floor of 4"},
		{"a.level", "just words", ":1: expected 'key = value'"},
		{"a.level", "[maps]\n..\n..", ":2: a map needs the line [map]"},
		{"a.level", "[map]\n..\n.?\n", ":3: '?' is not a map cell"},
		{"a.level", "[map]\n..\n.é\n", ":3: 'é' is not a map cell"},
		{"a.level", "[map]\n..\n.\t.\n", ":3: a tab is not a map cell"},
		{"a.level", "[map]\n..\n..\nspeed = 99", ":4: keys must come before [map]"},
		{"a.level", "[map]\n....\n", "must be at least 2x2"},
		{"a.level", "[map]\n...\n.A.\n...\n", ":3: portal A needs two capitals"},
		{"a.level", "[map]\nBBB\n...\n", ":2: portal B needs"},
		{"a.level", "[map]\n...\n.c.\n", ":3: portal C needs"},
		{"a.level", "[map]\n>>>\n>>.\n", ":3: more than 4 heads"},
		{"a.level", "[map]\n*****************\n****************.",
		 ":3: more than 32 foods"},
		{"a.level", "[map]\n**\n**\n", "no room for a snake"},
		{"a.level", "name = Box\n########\n#>...*.#\n#..##..#\n########\n",
		 ":2: a map needs the line [map]"},
		{"a.level", "# Box\n####\n#  #\n####\n", ":2: a map needs the line [map]"},
		{"a.level", "######\n#>.1.#\n######\n", ":1: a map needs the line [map]"},
		{"a.level", "#####\n#   #\n# 6 #\n#####\n", ":1: a map needs the line [map]"},
		{"a.level", "..>.\n....\n", ":1: a map needs the line [map]"},
		{"a.level", "\nname = Caf\xe9 M\xfcller",
		 ":2: name is not UTF-8; save the file as"},
		{"a.level", "walls = \"wrap", ":1: walls: the quotes must close"},
		{"a.nsnake", "author=Ren\xe9\nstart\nend", "a.nsnake:1: author is not UTF-8"},
		{"a.nsnake", "name=x\n", "a.nsnake:1: no 'start' line"},
		{"a.nsnake", "start\n####\n", "a.nsnake:2: no 'end' line"},
		{"a.gnl", "....\n", "a.gnl:1: the row has 4 cells, not 92"},
		{"a.GNL", "", "the map has 0 rows, not 66"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assert_false(try_parse(&level, cases[i][0], cases[i][1]));
		assert_contains(error.text, cases[i][2]);
	}
	assert_false(level_parse(&level, "a.level", "\xff\xfen\0a\0", 6, &error));
	assert_contains(error.text, "a.level:1: not text; save it as UTF-8");
	assert_false(level_parse(&level, "a.level", "\n\nn\0\n", 5, &error));
	assert_contains(error.text, "a.level:3: not text");
}

TEST(names_stay_text)
{
	parse(&level, "a.level", "name = \x1b[2JBell\a\n");
	assert_string_equal(level.name, "?[2JBell?");
}

TEST(quotes_keep_a_value_whole)
{
	static const char *const cases[][2] = {
		{"name = \"Up ; down\"", "Up ; down"},
		{"name = 'Up ; down' ; or \"back\"", "Up ; down"},
		{"name = “Up ; down” # curly", "Up ; down"},
		{"name = „ Up “", " Up "},
		{"name = \"Room\" #1", "\"Room\" #1"},
		{"name = \"A\" and \"B\"", "\"A\" and \"B\""},
		{"name = 'Tis so ; a comment", "'Tis so"},
		{"name = '\\x27a\\b'", "'a\\b"},
		{"name = ; none", ""},
		{"name = a # caf\u00e9 ; caf\xe9", "a # caf\u00e9"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		parse(&level, "a.level", cases[i][0]);
		assert_string_equal(level.name, cases[i][1]);
	}
}

TEST(a_line_has_no_limit)
{
	static char text[20000];
	snprintf(text, sizeof(text), "speed = %9000d # %9000s", 77, "far out");
	parse(&level, "a.level", text);
	assert_int_equal(level.rules.speed, 77);
}

TEST(banners_and_a_map_in_comments_are_no_map)
{
	static const char *const texts[] = {
		"########\n# Big  #\n########\n",
		"########\n#      #\n# Mine #\n#      #\n########\n########\n",
		"#*****\n#*\n#* Mine\n#*****\n",
		"########\n# v1.2 #\n########\n# 3.11 #\n########\n",
		"# [map]\n# ..>.\n# ....\n",
	};
	for (int i = 0; i < COUNT_OF(texts); i++) {
		parse(&level, "a.level", texts[i]);
		assert_false(level.has_map);
	}
}

TEST(the_ending_that_notepad_adds_is_no_part_of_the_name)
{
	parse(&level, "in/My.box.level.TXT", "");
	assert_string_equal(level.name, "My.box");
	parse(&level, "My.box.txt", "");
	assert_string_equal(level.name, "My.box");
	assert_false(try_parse(&level, "a.nsnake.txt", ""));
	assert_contains(error.text, "no 'start' line");
}

static void fill_rows(char *text, int width, int height)
{
	for (int y = 0; y < height; y++, text += width + 1) {
		memset(text, '.', (size_t)width);
		memcpy(text + width, "\n", 2);
	}
}

TEST(a_map_is_at_most_128_a_side)
{
	static char text[20000] = "[map]\n";
	fill_rows(text + 6, 128, 128);
	parse(&level, "a.level", text);
	assert_int_equal(level_cells(&level), BOARD_CELLS_MAX);
	for (int wider = 0; wider < 2; wider++) {
		fill_rows(text + 6, 128 + wider, 129 - wider);
		assert_false(try_parse(&level, "a.level", text));
		assert_contains(error.text, "limit of 128x128");
	}
}

TEST(nsnake_loses_its_ring_and_starts_at_the_last_mark)
{
	parse_fixture("tests/fixtures/levels/hook.nsnake");
	assert_string_equal(level.name, "Hook");
	assert_string_equal(level.author, "The kmsnake authors");
	assert_int_equal(level.rules.length, 3);
	assert_true(level.rules.goal == 5 && level.rules.foods == 1 && level.rules.lives == 3);
	assert_map("........\n...###..\n.....#..\n..>.....\n");
}

TEST(nibbles_letters_become_walls_starts_and_portals)
{
	static char text[8000];
	static const char row[] = "a+Qblmnopm.RRZz";
	fill_rows(text, 92, 66);
	memcpy(text, row, sizeof(row) - 1);
	parse(&level, "one.gnl", text);
	char *printed = level_print(&level);
	assert_contains(printed, "[map]\n...##^<v>..AAIi...");
	assert_contains(printed, "size = 92x66\nwalls = wrap\n");
	assert_true(level.rules.goal == 70 && level.rules.foods == 12 && !level.rules.dead_ends);
	free(printed);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(format_1_gives_every_key_and_cell),
		cmocka_unit_test(missing_keys_take_their_defaults),
		cmocka_unit_test(files_as_people_save_them_read_like_clean_ones),
		cmocka_unit_test(spaces_and_blank_lines_inside_a_map_are_floor),
		cmocka_unit_test(errors_name_the_file_the_line_and_the_cause),
		cmocka_unit_test(names_stay_text),
		cmocka_unit_test(quotes_keep_a_value_whole),
		cmocka_unit_test(a_line_has_no_limit),
		cmocka_unit_test(banners_and_a_map_in_comments_are_no_map),
		cmocka_unit_test(the_ending_that_notepad_adds_is_no_part_of_the_name),
		cmocka_unit_test(a_map_is_at_most_128_a_side),
		SCRATCH_TEST(nsnake_loses_its_ring_and_starts_at_the_last_mark),
		cmocka_unit_test(nibbles_letters_become_walls_starts_and_portals),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
