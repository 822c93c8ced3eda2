/* Press-to-configure, from a made-up device's events to the bindings that are saved. */
#include "base/text.h"
#include "base/util.h"
#include "fake_device.h"
#include "unit.h"
#include "user.h"

#include <string.h>

/* Buttons 288 to 295, and a stick. As a mat, its middle square is ABS_Y=255. */
#define ENCODER "288 289 290 291 292 293 294 295 ABS_X=0:255:127 ABS_Y=0:255:127 "
#define ON_MIDDLE "ABS_Y=255 ; "
#define OFF_MIDDLE "ABS_Y=127 ; "
#define MIDDLE ON_MIDDLE OFF_MIDDLE

static struct fake_device *device;

static void pass_on(const struct action *action)
{
	struct action own = *action;
	own.model = 9;
	user_act(own, PAD, (struct view_target){-1, 0});
}

static void start(const char *flags, const char *capabilities)
{
	user_start(flags);
	device = fake_device_plug(capabilities);
	device->acted = pass_on;
}

static void press(int code)
{
	char events[32];
	TEXT_SET(events, "%d=1 ; %d=0", code, code);
	fake_device_send(events);
}

/* The events leave a key down. */
static void hold(const char *events)
{
	fake_device_send(events);
	user_wait(3 * SECOND);
	struct action action = translator_hold(&device->translator);
	pass_on(&action);
}

static void start_set_up(const char *capabilities)
{
	start("", capabilities);
	hold("288=1");
	fake_device_send("288=0");
	assert_screen("controls");
}

static void assert_asks(const char *heading)
{
	assert_string_equal(user_view()->panel.heading, heading);
}

/* Goes on with what was saved. */
static void apply(void)
{
	assert_asks("All set");
	device->acted = NULL;
	translator_bind(&device->translator, device->evdev, &box.bindings);
}

TEST(any_button_held_on_the_title_sets_its_device_up)
{
	start("", ENCODER);
	hold("288=1 ; " MIDDLE); /* which chooses Play, and sets off */
	assert_screen("controls");
	start("", "KEY_F13");
	hold("KEY_F13=1");
	assert_screen("controls");
	start("", "FULL_KEYBOARD");
	hold("KEY_LEFTCTRL=1");
	assert_screen("controls");
	start("--level endless", ENCODER);
	hold("288=1");
	assert_screen("playing");
	start("--kiosk", ENCODER);
	hold("288=1");
	assert_screen("ready");
}

static bool offers_set_up(void)
{
	return strstr(user_view()->notice, "Hold a button");
}

TEST(a_mat_that_passes_for_a_pad_is_led_into_set_up_from_a_game)
{
	start("--level endless", ENCODER);
	for (int code = 288; code <= 290; code++) {
		assert_false(offers_set_up());
		fake_device_send(MIDDLE);
		press(code);
		press(code);
	}
	assert_true(offers_set_up());
	hold("291=1");
	assert_asks("Press UP");
	assert_false(offers_set_up());
}

TEST(so_are_a_stick_on_odd_axes_and_a_pad_that_sends_letters)
{
	start("", ENCODER "ABS_Z=0:255:127 ABS_RZ=0:255:127");
	fake_device_send("ABS_Z=0 ; ABS_Z=255 ; ABS_Z=127 ; ABS_RZ=0");
	assert_true(offers_set_up());
	start("", "FULL_KEYBOARD");
	for (int i = 0; i < 3; i++)
		press(KEY_Z);
	assert_true(offers_set_up());
	press(KEY_ENTER);
	hold("KEY_UP=1");
	assert_string_not_equal(ui_screen_name(box.host.ui), "controls");
}

TEST(a_pad_that_has_steered_and_a_visitor_are_left_alone)
{
	static const struct {
		const char *flags, *steering;
	} cases[] = {
		{"--level endless", MIDDLE "ABS_X=0 ; ABS_X=127"},
		{"--level endless", "BTN_DPAD_UP=1 ; BTN_DPAD_UP=0"},
		{"--level endless --kiosk", MIDDLE},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		start(cases[i].flags, ENCODER "BTN_DPAD_UP");
		fake_device_send(cases[i].steering);
		user_press(KEYBOARD, ACTION_KEY);
		for (int code = 288; code <= 290; code++)
			press(code);
		assert_false(offers_set_up());
		hold("291=1");
		assert_string_not_equal(ui_screen_name(box.host.ui), "controls");
	}
}

TEST(a_mats_middle_square_is_never_an_answer)
{
	static const int squares[] = {290, 289, 288, 291, 294, 295};
	for (unsigned middles = 0; middles < 1U << COUNT_OF(squares); middles++) {
		start_set_up(ENCODER);
		for (int i = 0; i < COUNT_OF(squares); i++) {
			fake_device_send(middles >> i & 1 ? MIDDLE : "");
			press(squares[i]);
		}
		apply();
		assert_gives(MIDDLE "290=1 289=1 288=1 291=1 294=1 295=1",
			     "axis up down left right confirm back");
	}
}

TEST(standing_in_the_middle_leaves_the_question_as_it_is)
{
	start_set_up(ENCODER);
	fake_device_send(ON_MIDDLE);
	assert_asks("Press UP");
	fake_device_send("290=1 ; " OFF_MIDDLE);
	assert_asks("Press DOWN");
}

TEST(a_stick_that_is_mounted_sideways_is_turned)
{
	start_set_up(ENCODER);
	fake_device_send("ABS_X=0 ; ABS_X=255 ; ABS_X=127 ; " MIDDLE
			 "ABS_Y=0 ; ABS_Y=127 ; 292=1 ; 293=1 ; 293=0");
	apply();
	assert_gives("ABS_X=0 ; ABS_X=127 ; ABS_Y=0 ; 293=1", "up right back");
}

TEST(pedals_may_be_directions)
{
	start_set_up("288 289 ABS_X=0:65535:32768 ABS_Y=0:255:255 ABS_Z=0:255:255");
	fake_device_send("ABS_Y=0 ; ABS_Y=255 ; ABS_Z=0 ; ABS_Z=255 ; ABS_X=0 ; ABS_X=65535 ; "
			 "288=1 ; 289=1");
	apply();
	assert_gives("ABS_Z=0 ; ABS_X=0", "down left");
}

TEST(a_device_with_five_buttons_goes_without_back)
{
	static const int keys[] = {KEY_VOLUMEUP, KEY_VOLUMEDOWN, KEY_PREVIOUSSONG,
				   KEY_NEXTSONG, KEY_PLAYPAUSE,	 KEY_PLAYPAUSE};
	start("", "KEY_VOLUMEUP KEY_VOLUMEDOWN KEY_PREVIOUSSONG KEY_NEXTSONG KEY_PLAYPAUSE");
	hold("KEY_PLAYPAUSE=1");
	fake_device_send("KEY_PLAYPAUSE=0");
	for (int i = 0; i < COUNT_OF(keys); i++)
		press(keys[i]);
	apply();
	assert_gives("KEY_VOLUMEUP=1 ; KEY_PLAYPAUSE=1", "up confirm");
}

TEST(holding_a_button_at_a_question_brings_the_defaults_back)
{
	start_set_up(ENCODER);
	for (int code = 290; code < 290 + BINDING_COUNT; code++)
		press(code);
	assert_int_equal(box.bindings.controls[0][DIR_UP].code, 290);
	user_choose(KEYBOARD, "Done");
	hold("291=1");
	hold("291=0 ; 290=1");
	assert_screen("title");
	assert_int_equal(box.bindings.device, PAD);
	for (int i = 0; i < BINDING_COUNT; i++)
		assert_int_equal(box.bindings.controls[0][i].code, 0);
}

TEST(waiting_leaves_it_as_it_was)
{
	start_set_up(ENCODER);
	press(292);
	user_wait_for("title");
	assert_int_equal(box.bindings.device, 0);
}

static void press_pedal(int pad, uint16_t code)
{
	user_act((struct action){.kind = ACTION_AXIS, .model = 9, .control = {code, 1}}, pad,
		 (struct view_target){-1, 0});
}

TEST(two_players_are_taken_from_one_device_and_none_from_another)
{
	user_start("");
	user_choose(KEYBOARD, "Levels & options");
	user_choose(KEYBOARD, "Set up");
	for (uint16_t code = 1; code <= 12; code++) {
		press_pedal(PAD, code);
		press_pedal(PAD, 1);
		press_pedal(OTHER_PAD, 99);
		if (code == 6)
			user_choose(PAD, "Add a second");
	}
	assert_int_equal(box.bindings.device, PAD);
	assert_int_equal(box.bindings.controls[0][DIR_LEFT].code, 3);
	assert_int_equal(box.bindings.controls[1][BINDING_BACK].code, 12);
}

TEST(a_hold_that_answers_the_last_question_brings_the_defaults_back_too)
{
	start_set_up(ENCODER);
	for (int code = 290; code < 290 + BINDING_COUNT - 1; code++)
		press(code);
	hold("295=1");
	assert_screen("title");
	assert_int_equal(box.bindings.device, PAD);
	assert_int_equal(box.bindings.controls[0][DIR_UP].code, 0);
}

TEST(a_coin_counts_during_set_up_unless_its_key_can_be_the_answer)
{
	start("--coins 1", ENCODER "296");
	hold("288=1");
	fake_device_send("288=0");
	user_act((struct action){.kind = ACTION_BUTTON, .is_coin = true, .model = 8}, OTHER_PAD,
		 (struct view_target){-1, 0});
	assert_int_equal(box.host.till.coins, 1);
	for (int code = 290; code < 290 + BINDING_COUNT - 1; code++)
		press(code);
	press(296);
	assert_int_equal(box.bindings.controls[0][BINDING_BACK].code, 296);
	assert_int_equal(box.host.till.coins, 1);
	user_insert_coin();
	assert_int_equal(box.host.till.coins, 2);
	assert_asks("All set");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(any_button_held_on_the_title_sets_its_device_up),
		USER_TEST(a_mat_that_passes_for_a_pad_is_led_into_set_up_from_a_game),
		USER_TEST(so_are_a_stick_on_odd_axes_and_a_pad_that_sends_letters),
		USER_TEST(a_pad_that_has_steered_and_a_visitor_are_left_alone),
		USER_TEST(a_mats_middle_square_is_never_an_answer),
		USER_TEST(standing_in_the_middle_leaves_the_question_as_it_is),
		USER_TEST(a_stick_that_is_mounted_sideways_is_turned),
		USER_TEST(pedals_may_be_directions),
		USER_TEST(a_device_with_five_buttons_goes_without_back),
		USER_TEST(holding_a_button_at_a_question_brings_the_defaults_back),
		USER_TEST(waiting_leaves_it_as_it_was),
		USER_TEST(two_players_are_taken_from_one_device_and_none_from_another),
		USER_TEST(a_hold_that_answers_the_last_question_brings_the_defaults_back_too),
		USER_TEST(a_coin_counts_during_set_up_unless_its_key_can_be_the_answer),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
