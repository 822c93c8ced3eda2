/* Keyboards, arcade panels and remotes, and the keys that a kiosk must not let through. */
#include "fake_device.h"
#include "unit.h"

#define ARROWS "KEY_UP KEY_DOWN KEY_LEFT KEY_RIGHT "
#define PICADE "bus=25 KEY_LEFTCTRL KEY_LEFTALT KEY_X KEY_POWER " ARROWS
#define IPAC "vendor=53769 FULL_KEYBOARD"

TEST(a_held_key_acts_once)
{
	fake_device_plug("FULL_KEYBOARD");
	assert_gives("KEY_UP=1 ; KEY_UP=2 ; KEY_UP=1 ; KEY_UP=0 ; KEY_UP=1", "up up");
	assert_gives("KEY_ENTER=2 ; KEY_ENTER=0", "");
}

TEST(two_keys_in_one_report_keep_their_order)
{
	fake_device_plug("FULL_KEYBOARD");
	assert_gives("KEY_LEFT=1 KEY_UP=1 KEY_W=1 KEY_A=1", "left up up/2 left/2");
	assert_gives("KEY_ENTER=1 KEY_SPACE=1 KEY_ESC=1 KEY_KP2=1", "confirm pause back down");
}

TEST(only_a_typing_keyboard_has_letters)
{
	const struct fake_device *device = fake_device_plug("FULL_KEYBOARD");
	static const struct {
		const char *press;
		char letter;
	} keys[] = {{"KEY_Q=1", 'Q'},	       {"KEY_P=1", 'P'}, {"KEY_A=1", 'A'}, {"KEY_L=1", 'L'},
		    {"KEY_Z=1", 'Z'},	       {"KEY_M=1", 'M'}, {"KEY_1=1", '1'}, {"KEY_0=1", '0'},
		    {"KEY_BACKSPACE=1", '\b'}, {"KEY_TAB=1", 0}};
	for (int i = 0; i < COUNT_OF(keys); i++) {
		fake_device_send(keys[i].press);
		assert_int_equal(device->last.letter, keys[i].letter);
	}
	fake_device_plug(PICADE);
	assert_gives("KEY_X=1", "button");
	assert_int_equal(device->last.letter, 0);
}

TEST(ctrl_and_alt_alone_are_an_encoders_buttons)
{
	fake_device_plug("FULL_KEYBOARD");
	assert_gives("KEY_LEFTCTRL=1 ; KEY_LEFTCTRL=2 ; KEY_LEFTCTRL=0", "confirm");
	assert_gives("KEY_LEFTALT=1 ; KEY_UP=1 ; KEY_LEFTALT=0", "up back");
	fake_device_plug(PICADE);
	assert_gives("KEY_LEFTCTRL=1 ; KEY_LEFTALT=1", "confirm back");
}

TEST(a_chord_does_nothing_else)
{
	fake_device_plug("FULL_KEYBOARD");
	assert_gives("KEY_LEFTCTRL=1 ; KEY_C=1 ; KEY_C=0 ; KEY_LEFTCTRL=0", "quit");
	assert_gives("KEY_LEFTALT=1 ; KEY_RIGHTCTRL=1 ; KEY_F3=1 ; KEY_F3=0 ; KEY_F12=1 ; "
		     "KEY_RIGHTCTRL=0 ; KEY_LEFTALT=0",
		     "vt3 vt12");
	assert_gives("KEY_LEFTCTRL=1 ; KEY_LEFTALT=1 ; KEY_LEFTCTRL=0 ; KEY_LEFTALT=0", "");
}

/* A USB keyboard sends its modifiers afresh with each report, so Alt seems newly pressed. */
TEST(the_end_of_the_chord_that_brought_us_back_does_nothing)
{
	struct fake_device *device = fake_device_plug("FULL_KEYBOARD");
	libevdev_set_event_value(device->evdev, EV_KEY, KEY_LEFTALT, 1);
	translator_reset(&device->translator, device->evdev);
	assert_gives("KEY_LEFTALT=0 ; KEY_LEFTALT=1 ; KEY_LEFTALT=0", "");
	assert_gives("KEY_LEFTALT=1 ; KEY_LEFTALT=0", "back");
}

TEST(two_buttons_of_a_panel_do_not_quit)
{
	fake_device_plug(IPAC);
	assert_gives("KEY_LEFTCTRL=1 ; KEY_C=1", "confirm button");
}

TEST(a_kiosk_has_no_chords)
{
	fake_device_plug("FULL_KEYBOARD")->situation.kiosk = true;
	assert_gives("KEY_LEFTCTRL=1 ; KEY_C=1 ; KEY_LEFTALT=1 ; KEY_F2=1", "key key");
}

TEST(power_keys_are_passed_on_and_are_no_actions)
{
	fake_device_plug("FULL_KEYBOARD");
	assert_gives("KEY_POWER=1 ; KEY_POWER=0 ; KEY_SLEEP=1", "KEY_POWER KEY_SLEEP");
}

TEST(a_kiosk_passes_on_only_its_own_power_button)
{
	static const char *const visitors[] = {
		"FULL_KEYBOARD",
		"bus=17 FULL_KEYBOARD",
		"KEY_POWER KEY_SLEEP KEY_RESTART",
		"bus=5 KEY_POWER",
		"bus=30 KEY_POWER KEY_OK",
		"bus=25 KEY_POWER KEY_OK MSC_SCAN", /* an infrared receiver on a GPIO */
	};
	for (int i = 0; i < COUNT_OF(visitors); i++) {
		struct fake_device *device = fake_device_plug(visitors[i]);
		device->situation.kiosk = true;
		assert_gives("KEY_POWER=1 ; KEY_SLEEP=1 ; KEY_SUSPEND=1 ; KEY_RESTART=1", "");
		assert_true(device->translator.profile.system_keys);
		assert_false(device->translator.profile.power_button);
	}
	fake_device_plug(PICADE)->situation.kiosk = true;
	assert_gives("KEY_POWER=1 ; KEY_SLEEP=1", "KEY_POWER");
	fake_device_plug("bus=25 KEY_POWER2 KEY_UP")->situation.kiosk = true;
	assert_gives("KEY_POWER2=1", "KEY_POWER2"); /* to logind it is a power key too */
	assert_true(
		fake_device_plug("bus=25 KEY_POWER KEY_WAKEUP")->translator.profile.power_button);
	assert_false(fake_device_plug("bus=25 KEY_SLEEP")->translator.profile.power_button);
}

TEST(a_panel_with_mames_keys_has_two_players)
{
	fake_device_plug("bus=25 KEY_R KEY_F KEY_D KEY_G KEY_A " ARROWS);
	assert_gives("KEY_D=1 KEY_R=1 KEY_A=1 KEY_UP=1", "left/2 up/2 confirm/2 up");
	fake_device_plug("KEY_Q KEY_W KEY_E KEY_R KEY_A KEY_S KEY_D KEY_F KEY_G");
	assert_gives("KEY_D=1", "right/2");
}

TEST(an_encoder_that_passes_for_a_keyboard_is_bound_side_by_side)
{
	struct fake_device *device = fake_device_plug("FULL_KEYBOARD");
	struct bindings bindings = {
		.controls[1] = {{KEY_R}, {KEY_G}, {KEY_F}, {KEY_D}, {KEY_A}, {KEY_S}}};
	translator_bind(&device->translator, device->evdev, &bindings);
	assert_gives("KEY_D=1 KEY_A=1 KEY_W=1 KEY_UP=1", "left/2 confirm/2 key/2 up");
}

TEST(a_keyboard_with_a_pointer_on_its_node_is_both)
{
	fake_device_plug("FULL_KEYBOARD BTN_LEFT REL_X REL_Y");
	assert_gives("KEY_UP=1 ; BTN_LEFT=1 ; BTN_LEFT=0", "up tap@400,240");
	fake_device_plug(
		"FULL_KEYBOARD BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER ABS_X=0:999 ABS_Y=0:999");
	assert_gives("BTN_TOUCH=1 ABS_X=1 ; ABS_X=999 ; BTN_TOUCH=0 ; KEY_UP=1", "up");
}

TEST(a_consumer_control_node_is_a_remote)
{
	const struct fake_device *device =
		fake_device_plug("KEY_SELECT KEY_BACK KEY_VOLUMEUP BTN_0 "
				 "REL_HWHEEL ABS_VOLUME=0:652 " ARROWS);
	assert_gives("ABS_VOLUME=652 ; KEY_UP=1 ; KEY_SELECT=1 ; KEY_BACK=1", "up confirm back");
	assert_int_equal(device->last.device_kind, DEVICE_REMOTE);
}

TEST(letters_follow_the_keymap_and_steering_does_not)
{
	struct fake_device *device = fake_device_plug("FULL_KEYBOARD");
	char *letters = device->situation.keymap.letters;
	letters[KEY_W] = 'Z';
	letters[KEY_I] = 'C';
	assert_gives("KEY_W=1", "up/2");
	assert_int_equal(device->last.letter, 'Z');
	assert_gives("KEY_LEFTCTRL=1 ; KEY_I=1", "quit");
}

TEST(volume_keys_work_on_any_node_and_repeat)
{
	static const char *const nodes[] = {"FULL_KEYBOARD", "KEY_VOLUMEUP",
					    (PICADE),	     "KEY_OK",
					    "BTN_SOUTH",     "BTN_LEFT REL_X REL_Y"};
	for (int i = 0; i < COUNT_OF(nodes); i++) {
		const struct translator *translator = &fake_device_plug(nodes[i])->translator;
		assert_true(profile_is_used(&translator->profile) || translator->profile.spare);
		assert_gives("KEY_VOLUMEUP=1 ; KEY_VOLUMEUP=2 ; KEY_VOLUMEDOWN=1 ; KEY_MUTE=1 ; "
			     "KEY_MUTE=2",
			     "volume-up volume-up volume-down volume");
		assert_int_equal(translator->held, 0);
	}
}

TEST(the_last_key_pressed_is_held_until_it_is_let_go)
{
	struct fake_device *device = fake_device_plug("FULL_KEYBOARD");
	fake_device_send("KEY_SPACE=1 ; KEY_W=1 ; KEY_W=2 ; KEY_SPACE=0");
	assert_int_equal(device->hold_changes, 2);
	struct action hold = translator_hold(&device->translator);
	assert_true(hold.kind == ACTION_HOLD && hold.control.code == KEY_W && !hold.letter);
	fake_device_send("KEY_W=0");
	assert_int_equal(device->hold_changes, 3);
	assert_int_equal(device->translator.held, 0);

	fake_device_send("KEY_LEFTCTRL=1");
	translator_hold(&device->translator);
	assert_gives("KEY_LEFTCTRL=0", "");
}

TEST(a_lone_letter_steers_only_on_a_node_with_no_arrows)
{
	fake_device_plug("KEY_A KEY_B " ARROWS);
	assert_gives("KEY_A=1", "button");
	fake_device_plug("bus=25 KEY_A");
	assert_gives("KEY_A=1", "left/2");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_held_key_acts_once),
		cmocka_unit_test(two_keys_in_one_report_keep_their_order),
		cmocka_unit_test(only_a_typing_keyboard_has_letters),
		cmocka_unit_test(ctrl_and_alt_alone_are_an_encoders_buttons),
		cmocka_unit_test(a_chord_does_nothing_else),
		cmocka_unit_test(the_end_of_the_chord_that_brought_us_back_does_nothing),
		cmocka_unit_test(two_buttons_of_a_panel_do_not_quit),
		cmocka_unit_test(a_kiosk_has_no_chords),
		cmocka_unit_test(power_keys_are_passed_on_and_are_no_actions),
		cmocka_unit_test(a_kiosk_passes_on_only_its_own_power_button),
		cmocka_unit_test(a_panel_with_mames_keys_has_two_players),
		cmocka_unit_test(an_encoder_that_passes_for_a_keyboard_is_bound_side_by_side),
		cmocka_unit_test(a_keyboard_with_a_pointer_on_its_node_is_both),
		cmocka_unit_test(a_consumer_control_node_is_a_remote),
		cmocka_unit_test(letters_follow_the_keymap_and_steering_does_not),
		cmocka_unit_test(volume_keys_work_on_any_node_and_repeat),
		cmocka_unit_test(the_last_key_pressed_is_held_until_it_is_let_go),
		cmocka_unit_test(a_lone_letter_steers_only_on_a_node_with_no_arrows),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
