/* Presses at random through each venue. The sanitizers, the asserts and user_wait(), which allows
 * no deadline that has passed, do most of the checking. */
#include "user.h"

#include "base/language.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/util.h"

#include <unistd.h>

enum { MOVES = 4000, VOLUME_LIMIT = 30 };

#define SCREENS(...) ((const char *const[]){__VA_ARGS__, NULL})

static struct rng rng;
static bool is_hidden;
static char seen[1024]; /* the screens' names */

static int pick(int count)
{
	return rng_below(&rng, count);
}

static void press_anything(bool has_coins)
{
	static const char letters[16] = "AS5\b"; /* most keys have none */
	int device = KEYBOARD + pick(KEYBOARD_WASD), roll = pick(10);
	struct action action = {
		.kind = roll < 4   ? ACTION_STEER
			: roll < 7 ? ACTION_CONFIRM
				   : (enum action_kind)pick(ACTION_RELEASE + 1),
		.direction = (enum direction)pick(DIR_NONE),
		.letter = letters[pick(COUNT_OF(letters))],
		.model = (uint64_t)pick(2),
		.control = {(uint16_t)(1 + pick(12)), (int8_t)(pick(3) - 1)},
		.is_coin = has_coins && !pick(40),
	};
	if (device == SCREEN && action.kind != ACTION_STEER)
		action.kind = ACTION_TAP;
	if (action.kind == ACTION_VOLUME && !pick(3))
		action.direction = DIR_NONE;
	user_act(action, device,
		 (struct view_target){pick(user_view()->panel.item_count + 1) - 1,
				      pick(4) ? 0 : pick(3) - 1});
}

/* Chance alone seldom gets as far as the owner's menu or its code. */
static void start(void)
{
	user_start("--trace /dev/null");
	is_hidden = false;
	if (pick(2) || user_find(_("Levels & options")) < 0)
		return;
	user_choose(PAD, _("Levels & options"));
	if (user_find(_("Owner's menu")) >= 0)
		user_choose(PAD, _("Owner's menu"));
}

static void do_anything(bool has_coins)
{
	int roll = pick(1000);
	if (roll < 5 || ui_has_quit(box.host.ui)) {
		start();
	} else if (roll < (is_hidden ? 300 : 10)) {
		is_hidden = !is_hidden;
		ui_set_visible(box.host.ui, !is_hidden, box.now);
	} else if (roll < 20) {
		user_set_clock(1799020800 + pick(7 * 24 * 3600), pick(2));
	} else if (roll < 40) {
		(pick(2) ? ui_device_lost : ui_device_found)(
			box.host.ui, KEYBOARD + (uint64_t)pick(SCREEN), box.now);
	} else if (roll < 50) {
		box.jobs_are_stuck = !pick(3);
	} else if (roll < 55) {
		user_wait(pick(70) * SECOND);
	} else if (roll < 200) {
		user_wait(pick(1500) * MILLISECOND);
	} else {
		press_anything(has_coins);
	}
	user_wait(0);
}

static bool has_seen(const char *screen)
{
	return strstr(seen, screen);
}

static void start_no_doctor(struct capture *capture)
{
	(void)capture;
}

static bool has_seen_all(const char *const screens[])
{
	while (*screens && has_seen(*screens))
		screens++;
	return !*screens;
}

/* It goes on until it has been to each of those screens, or what it never saw would prove little.
 */
static void run_wild(const char *config, bool has_coins, const char *const screens[])
{
	scratch_write("kmsnake.conf", config);
	user_machine.start_doctor = start_no_doctor;
	rng.state = strlen(config);
	seen[0] = '\0';
	start();
	for (int i = 0; i < MOVES || !has_seen_all(screens); i++) {
		if (i > 10 * MOVES)
			fail_msg("it got no further than %s", seen);
		do_anything(has_coins);
		const char *screen = ui_screen_name(box.host.ui);
		if (!has_seen(screen))
			TEXT_APPEND(seen, " ", screen);
		if (strstr(config, "public")) {
			assert_in_range(box.loudest, 0, VOLUME_LIMIT);
			assert_false(ui_has_quit(box.host.ui));
		}
	}
	user_stop();
}

#define CODE "UDLRRU" /* as short as one can be */
#define IN_PUBLIC \
	"kiosk = yes\nvenue = public\nowner-code = " CODE "\nvolume = 30\ncoins = 2\n" \
	"hours = 03:00-21:00\nscreen-off = 50\nscores-reset = daily\n"

TEST(a_visitor_never_reaches_the_owners_menu_and_changes_nothing_that_lasts)
{
	static const char *const files[] = {"owner.conf", "choices", "saved-game", "controls"};
	run_wild(IN_PUBLIC, true, SCREENS("code", "closed", "playing"));
	assert_false(has_seen("owner") || has_seen("controls"));
	for (int i = 0; i < COUNT_OF(files); i++) {
		char name[64];
		TEXT_SET(name, ".local/state/kmsnake/%s", files[i]);
		assert_int_not_equal(access(scratch_path(name), F_OK), 0);
	}
}

TEST(with_no_code_a_public_box_has_no_way_in)
{
	run_wild("kiosk = yes\nvenue = public\nvolume = 30\nhours = 03:00-21:00\n", false,
		 SCREENS("options", "closed"));
	assert_false(has_seen("code") || has_seen("owner"));
}

static bool must_wait(void)
{
	return strstr(user_view()->panel.lines[2], "Try again");
}

static void start_at_the_code(void)
{
	user_start("--trace /dev/null --kiosk --owner-code " CODE);
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
}

/* Somebody who tries on purpose, and so enters each twice. docs/owner.md gives the odds. */
TEST(a_day_of_guessing_by_any_device_has_at_most_33_guesses_heard)
{
	static const int devices[] = {PAD, KEYBOARD, SCREEN};
	int heard = 0;
	rng.state = 1;
	start_at_the_code();
	for (nanos left = 24 * 3600 * SECOND, pause; left > 0; left -= pause) {
		char guess[OWNER_CODE_MAX + 1] = "";
		for (int i = 0, length = 1 + pick(OWNER_CODE_MAX); i < length; i++)
			guess[i] = TURN_LETTERS[pick(DIR_NONE)];
		bool was_waiting = must_wait();
		for (int times = !was_waiting || !pick(10) ? 2 : 0; times; times--)
			user_enter_code(devices[pick(COUNT_OF(devices))],
					was_waiting ? CODE : guess);
		user_press(KEYBOARD, ACTION_KEY);
		assert_screen("code");
		heard += !was_waiting && must_wait();
		if (!pick(500)) /* the plug is pulled */
			start_at_the_code();
		pause = pick(60) * SECOND;
		user_wait(pause);
	}
	assert_in_range(heard, 20, 33);
	for (; must_wait(); user_wait(50 * SECOND))
		user_press(KEYBOARD, ACTION_KEY);
	user_enter_code(PAD, CODE);
	user_enter_code(PAD, CODE);
	assert_screen("owner");
}

TEST(a_visitor_with_no_coin_gets_no_game)
{
	run_wild(IN_PUBLIC, false, SCREENS("ready", "lobby"));
	assert_false(has_seen("countdown") || has_seen("playing"));
}

TEST(at_home_anything_goes)
{
	run_wild("kiosk = yes\nvenue = home\nwelcome = yes\n", true, SCREENS("owner", "paused"));
}

TEST(at_a_desk_anything_goes)
{
	run_wild("players = 3\nbots = 1\n", true, SCREENS("owner", "paused"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_visitor_never_reaches_the_owners_menu_and_changes_nothing_that_lasts),
		USER_TEST(with_no_code_a_public_box_has_no_way_in),
		USER_TEST(a_day_of_guessing_by_any_device_has_at_most_33_guesses_heard),
		USER_TEST(a_visitor_with_no_coin_gets_no_game),
		USER_TEST(at_home_anything_goes),
		USER_TEST(at_a_desk_anything_goes),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
