/* Every screen, in every language, on the smallest screens. */
#include "fake_system.h"
#include "painting.h"
#include "text_faults.h"

#include "base/hash.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/util.h"
#include "paint/text_view.h"

#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

enum { PRESSES = 25, DEPTH_MAX = 4, VALUES_MAX = 24, SEEN_MAX = 1 << 16 };

static const struct point sizes[] = {{320, 240}, {800, 480}, {240, 320}, {480, 800}};

static int faults, views_checked;

static bool is_new(uint64_t hash)
{
	static uint64_t seen[SEEN_MAX];
	uint64_t *slot = &seen[hash_scramble(hash) % SEEN_MAX];
	bool differs = *slot != hash;
	*slot = hash;
	return differs;
}

/* Goes on after a fault, so that one run lists them all. */
static void note(const char *fault, struct point size)
{
	if (!fault || !is_new(hash_add_text((uint64_t)size.x, fault)))
		return;
	print_error("%s, %s, %dx%d: %s\n", language_codes[language_in_use()],
		    ui_screen_name(box.host.ui), size.x, size.y, fault);
	faults++;
}

/* Chinese has no use for lower-case Latin words, so one shows a text that nobody marked. */
static const char *english_left(const struct view *view)
{
	static const char *const names[] = {"Start", "Esc", "BlueZ", "bluez", "/"};
	struct view_texts all = view_texts(view);
	for (int i = view->notice[0] != 0; i < all.count; i++) {
		bool is_english = strpbrk(all.texts[i], "abcdefghijklmnopqrstuvwyz");
		for (int name = 0; name < COUNT_OF(names); name++)
			is_english &= !strstr(all.texts[i], names[name]);
		if (is_english)
			return all.texts[i];
	}
	return view->notice[0] && !text_has_cjk(view->notice) ? view->notice : NULL;
}

/* Other games' levels may be installed here, and their names are not ours to fit or translate. */
static bool names_a_foreign_level(const struct view_texts *all)
{
	static char names[8192];
	if (!names[0]) {
		static struct level level;
		struct level_list list;
		level_list_init(&list);
		TEXT_SET(names, "|");
		for (int i = 0; i < list.count; i++)
			if (!builtin_load(&level, list.entries[i]->id) &&
			    levels_load(&level, &list, list.entries[i]->id, &(struct error){0}))
				text_format(strchr(names, 0), sizeof(names) - strlen(names),
					    "%s|%s|", level.name, list.entries[i]->id);
		level_list_finish(&list);
	}
	for (int i = 0; i < all->count; i++) {
		char name[VIEW_NOTICE_SIZE];
		const char *last = all->texts[i]; /* a score's line ends with its level */
		while (strstr(last, " · "))
			last = strstr(last, " · ") + strlen(" · ");
		TEXT_SET(name, "|%s|", last);
		if (strstr(names, name))
			return true;
	}
	return false;
}

static void check(const struct view *shown)
{
	static struct grid grid = {.columns = 80, .rows = 24};
	struct view view = *shown;
	struct view_texts all = view_texts(&view);
	uint64_t hash = hash_add(language_in_use(), view.form);
	for (int i = 0; i < all.count; i++)
		hash = hash_add_text(hash, all.texts[i]);
	if (!is_new(hash) || names_a_foreign_level(&all))
		return;
	views_checked++;
	view.since = view.now - 60 * SECOND; /* past any entrance */
	for (int i = 0; i < COUNT_OF(sizes); i++)
		note(painting_text_fault(&view, sizes[i]), sizes[i]);
	if (text_view_draw(&view, &grid))
		note(grid_text_fault(&grid, &view), (struct point){grid.columns, grid.rows});
	if (language_in_use() == LANGUAGE_ZH_CN)
		note(english_left(&view), (struct point){0});
}

static void press_something(struct rng *rng, int device)
{
	const struct view_panel *panel = &user_view()->panel;
	int choice = rng_below(rng, 10);
	if (device == SCREEN && panel->item_count)
		user_act((struct action){.kind = ACTION_TAP}, device,
			 (struct view_target){rng_below(rng, panel->item_count), 0});
	else if (choice < 7)
		user_steer(device, choice < 4 ? DIR_DOWN : DIR_RIGHT);
	else
		user_press(device, choice < 9 ? ACTION_CONFIRM : ACTION_PAUSE);
	user_wait(SECOND / 2);
}

/* A screen as a screenshot would open it, and the items then chosen. */
struct path {
	const char *flags, *screen;
	enum language language;
	int depth, items[DEPTH_MAX];
};

static void focus_item(int item)
{
	for (int i = 0;
	     i < VALUES_MAX && user_view()->panel.above + user_view()->panel.focus != item; i++)
		user_steer(PAD, DIR_DOWN);
}

static bool follow(const struct path *path)
{
	char line[256];
	TEXT_SET(line, "--language %s %s", language_codes[path->language], path->flags);
	user_stop();
	remove(scratch_path(".local/state/kmsnake/owner.conf"));
	user_start(line);
	const struct view *view = ui_jump_to(box.host.ui, path->screen, 40, &(struct error){0});
	if (!view)
		return false;
	box.now = view->now;
	check(view);
	for (int i = 0; i < path->depth; i++) {
		focus_item(path->items[i]);
		user_press(PAD, ACTION_CONFIRM);
	}
	return !ui_has_quit(box.host.ui) && language_in_use() == path->language;
}

static void try_values(int item)
{
	focus_item(item);
	struct view_item first = user_view()->panel.items[user_view()->panel.focus];
	for (int i = 0; i < VALUES_MAX && strcmp(first.label, _("Language")) != 0; i++) {
		user_steer(PAD, DIR_RIGHT);
		check(user_view());
		const struct view_panel *panel = &user_view()->panel;
		if (panel->focus < 0 || !strcmp(panel->items[panel->focus].value, first.value))
			break;
	}
}

/* Every item of every menu that the path leads to, and every value of each. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void explore(struct path path)
{
	if (!follow(&path))
		return;
	const struct view_panel panel = user_view()->panel;
	check(user_view());
	uint64_t menu = hash_add_text(hash_add_text(path.language, panel.heading), path.flags);
	if (panel.focus < 0 || path.depth == DEPTH_MAX ||
	    !is_new(hash_add_text(menu, ui_screen_name(box.host.ui))))
		return;
	for (int i = 0; i < panel.item_count; i++) {
		struct path further = path;
		further.items[further.depth++] = panel.above + i;
		if (panel.items[i].style != STYLE_SELECTOR)
			explore(further);
		else if (follow(&path))
			try_values(panel.above + i);
	}
}

/* For what takes time or chance to happen. */
static void wander(const struct path *path, int device)
{
	struct rng rng = {hash_add_text((uint64_t)device, path->screen)};
	for (int i = 0, presses = follow(path) ? PRESSES : 0; i < presses; i++) {
		press_something(&rng, device);
		if (ui_has_quit(box.host.ui) || language_in_use() != path->language)
			break;
		check(user_view());
	}
}

static void start_doctor(struct capture *capture)
{
	capture_start(capture, (char *[]){"/bin/true", NULL}, environ);
}

static void visit_each_screen(enum language language)
{
	struct error error;
	user_start("");
	assert_null(ui_jump_to(box.host.ui, "", 0, &error));
	char *names = strstr(error.text, "there are ") + strlen("there are "), *rest;
	for (char *name = strtok_r(names, ", ", &rest); name; name = strtok_r(NULL, ", ", &rest)) {
		struct path path = {"", name, language, .depth = 0};
		explore(path);
		wander(&path, KEYBOARD);
		path.flags = "--kiosk --level garden-03 --coins 1 --tournament --owner-code UUDDLR";
		explore(path);
		path.flags = "--kiosk --level garden-03";
		wander(&path, SCREEN);
		path.flags = "--level arena-1 --players 4 --bots 3 --skill easy";
		if (strcmp(name, "initials") != 0)
			wander(&path, PAD);
	}
}

TEST(no_text_is_cut_overlaps_or_lacks_a_glyph)
{
	user_machine.start_doctor = start_doctor;
	faults = 0;
	for (enum language language = LANGUAGE_EN; language < LANGUAGE_COUNT; language++) {
		views_checked = 0;
		visit_each_screen(language);
		assert_true(views_checked > 200);
	}
	assert_int_equal(faults, 0);
}

TEST(nor_in_any_levels_hint_or_cards)
{
	faults = 0;
	for (int i = 0; builtin_id(i); i++) {
		char flags[64];
		TEXT_SET(flags, "--level %s", builtin_id(i));
		user_start(flags);
		for (int steps = 0; steps < 2; steps++) {
			ui_jump_to(box.host.ui, steps ? "playing" : "ready", steps,
				   &(struct error){0});
			for (enum language language = LANGUAGE_EN; language < LANGUAGE_COUNT;
			     language++) {
				language_use(language);
				check(user_view());
			}
		}
	}
	assert_int_equal(faults, 0);
}

TEST(nor_on_the_list_of_bluetooth_pads)
{
	faults = 0;
	fake_system_start("--kiosk", true);
	assert_non_null(ui_jump_to(box.host.ui, "pairing", 0, &(struct error){0}));
	AWAIT(strstr(fake.calls, "StartDiscovery"));
	fake_bluez_add((struct fake_bluez_device){"SN30 PRO", "input-gaming", .is_paired = false});
	fake_bluez_add((struct fake_bluez_device){"PAD 2", "input-gaming", .is_paired = true});
	fake_bluez_add(
		(struct fake_bluez_device){"手柄", "input-gaming", true, .is_connected = true});
	AWAIT(user_find("手柄") >= 0);
	for (int screen = 0; screen < 2; screen++) {
		if (screen)
			user_choose(PAD, "手柄");
		for (enum language language = LANGUAGE_EN; language < LANGUAGE_COUNT; language++) {
			language_use(language);
			check(user_view());
		}
	}
	assert_int_equal(faults, 0);
}

TEST(nor_in_the_opening_hours_once_the_clock_is_set)
{
	faults = 0;
	for (int has_code = 0; has_code < 2; has_code++) {
		user_start(has_code ? "--language en --owner-code UUDDLR" : "--language en");
		user_set_clock(1798891200, true);
		user_open_owners_menu(has_code ? "UUDDLR" : NULL);
		user_choose(PAD, "Visitors");
		user_choose(PAD, "Opening hours");
		for (enum language language = LANGUAGE_EN; language < LANGUAGE_COUNT; language++) {
			language_use(language);
			check(user_view());
		}
	}
	assert_int_equal(faults, 0);
}

static const char *fault_in(const struct view *view)
{
	const char *fault = painting_text_fault(view, sizes[0]);
	return fault ? fault : "";
}

/* This takes in the texts that no walk reaches, most of which are notices of faults. */
TEST(every_translation_has_its_glyphs_and_fits_a_notice)
{
	for (enum language language = LANGUAGE_EN + 1; language < LANGUAGE_COUNT; language++) {
		char path[64], *rest;
		int count = 0;
		TEXT_SET(path, "src/po/%s.po", language_codes[language]);
		language_use(language);
		for (char *line = strtok_r(scratch_read(path), "\n", &rest); line;
		     line = strtok_r(NULL, "\n", &rest)) {
			struct view view = {.form = FORM_PAGE};
			if (sscanf(line, "msgstr%*[^\"]\"%500[^\"]", view.notice) != 1)
				continue;
			assert_string_equal(fault_in(&view), "");
			count++;
		}
		assert_true(count > 300);
	}
}

TEST(the_checks_notice_each_fault)
{
	struct view view = {.form = FORM_PAGE, .panel = {.item_count = 1}};
	TEXT_SET(view.panel.items[0].label, "贪吃蛇 Змейка Φίδι");
	assert_string_equal(fault_in(&view), "");
	scene_text(painting.scene, (struct point){20, 20}, "one", 10, RGB(0));
	scene_text(painting.scene, (struct point){30, 24}, "two", 10, RGB(0));
	assert_contains(scene_text_fault(painting.scene, &view), "lies on");
	TEXT_SET(view.panel.items[0].label, "%0150d", 0);
	assert_contains(fault_in(&view), "is cut");
	TEXT_SET(view.panel.items[0].label, "\U0010fffd");
	assert_contains(fault_in(&view), "no glyph");
}

TEST(plurals_follow_each_language)
{
	static const char one[] = "%d point: place %d";
	language_use(LANGUAGE_DE);
	assert_string_equal(PLURAL(one, one, 1), "%d Punkt: Platz %d");
	assert_string_equal(PLURAL(one, one, 0), "%d Punkte: Platz %d");
	language_use(LANGUAGE_FR);
	assert_contains(PLURAL(one, one, 0), "point\u00a0");
	assert_contains(PLURAL(one, one, 2), "points");
	language_use(LANGUAGE_JA);
	assert_string_equal(PLURAL(one, one, 2), "%d点で%d位");
	assert_string_equal(PLURAL("%d owl", "%d owls", 2), "%d owls");
	assert_string_equal(_(""), "");
	assert_string_equal(C_("level", "Play"), "Play");
}

TEST(auto_follows_a_locale_that_was_never_generated)
{
	static const struct {
		const char *all, *lang, *list;
		enum language language;
	} cases[] = {
		{"", "C", "de", LANGUAGE_EN},	      {"", "C.UTF-8", "", LANGUAGE_EN},
		{"", "de_AT.UTF-8", "", LANGUAGE_DE}, {"fr_CA", "de_DE", "", LANGUAGE_FR},
		{"", "zh_SG", "", LANGUAGE_ZH_CN},    {"", "zh_HK.UTF-8", "", LANGUAGE_ZH_TW},
		{"", "ca_ES", "ca:es", LANGUAGE_ES},  {"", "fry_NL", "", LANGUAGE_EN},
		{"", "zh_Hant", "", LANGUAGE_ZH_TW},  {"", "de_DE", "C:de", LANGUAGE_EN},
	};
	unsetenv("LC_MESSAGES");
	for (int i = 0; i < COUNT_OF(cases); i++) {
		setenv("LC_ALL", cases[i].all, 1);
		setenv("LANG", cases[i].lang, 1);
		setenv("LANGUAGE", cases[i].list, 1);
		language_use(LANGUAGE_AUTO);
		assert_int_equal(language_in_use(), cases[i].language);
	}
}

TEST(the_row_switches_at_once_and_is_remembered)
{
	user_start("");
	user_choose(KEYBOARD, "Levels & options");
	user_focus(KEYBOARD, "Language");
	user_steer(KEYBOARD, DIR_LEFT);
	assert_string_equal(user_view()->panel.items[user_find("言語")].value, "日本語");
	user_press(KEYBOARD, ACTION_BACK);
	user_start("");
	assert_true(user_find("あそぶ") >= 0);
	user_start("--language de");
	assert_true(user_find("Spielen") >= 0);
}

/* A source that takes its time, as fontconfig does without a cache. */
static enum font_search find_slowly(void *context, uint32_t character, struct font_file *file)
{
	int *searches_to_go = context;
	return --*searches_to_go > 0
		       ? FONT_PENDING
		       : painting.fonts->find(painting.fonts->context, character, file);
}

TEST(only_text_that_needs_a_font_asks_and_no_frame_waits)
{
	int searches_to_go = 2;
	struct scene *slow = scene_create();
	scene_use_fonts(slow, &(struct font_source){&searches_to_go, find_slowly, NULL});
	user_start("");
	struct view view = *ui_jump_to(box.host.ui, "options", 0, &(struct error){0});
	assert_int_equal(painter_draw(painting.painter, &view, sizes[0], slow), NEVER);
	assert_int_equal(searches_to_go, 2);
	TEXT_SET(view.panel.heading, "蛇");
	assert_in_range(painter_draw(painting.painter, &view, sizes[0], slow), view.now,
			view.now + SECOND);
	assert_int_equal(painter_draw(painting.painter, &view, sizes[0], slow), NEVER);
	assert_null(scene_text_fault(slow, &view));
	scene_destroy(slow);
}

TEST(lines_break_between_words_and_never_before_a_stop)
{
	assert_int_equal(text_break("one two three", 9), 7);
	assert_int_equal(text_break("unbreakable", 4), 4);
	assert_int_equal(text_break("贪吃蛇。好", strlen("贪吃蛇")), strlen("贪吃"));
	assert_int_equal(text_break("请按「上」", strlen("请按「")), strlen("请按"));
}

TEST(hebrew_runs_from_the_right_and_arabic_joins)
{
	uint32_t visual[4];
	painting.fonts->reorder(painting.fonts->context,
				(const uint32_t[]){0x5d0, 0x5d1, 0x628, 0x628}, visual, 4);
	assert_memory_equal(visual, ((uint32_t[]){0xfe90, 0xfe91, 0x5d1, 0x5d0}), sizeof(visual));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(no_text_is_cut_overlaps_or_lacks_a_glyph),
		USER_TEST(nor_in_any_levels_hint_or_cards),
		SYSTEM_TEST(nor_on_the_list_of_bluetooth_pads),
		USER_TEST(nor_in_the_opening_hours_once_the_clock_is_set),
		SCRATCH_TEST(every_translation_has_its_glyphs_and_fits_a_notice),
		cmocka_unit_test(the_checks_notice_each_fault),
		cmocka_unit_test(plurals_follow_each_language),
		USER_TEST(the_row_switches_at_once_and_is_remembered),
		USER_TEST(only_text_that_needs_a_font_asks_and_no_frame_waits),
		cmocka_unit_test(auto_follows_a_locale_that_was_never_generated),
		cmocka_unit_test(lines_break_between_words_and_never_before_a_stop),
		cmocka_unit_test(hebrew_runs_from_the_right_and_arabic_joins),
	};
	setlocale(LC_CTYPE, "C.UTF-8");
	return cmocka_run_group_tests(tests, painting_set_up, painting_tear_down);
}
