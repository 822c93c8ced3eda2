/* Sticks, d-pads and buttons, and devices that devices.json does not have. */
#include "base/text.h"
#include "fake_device.h"
#include "unit.h"

#define FACE "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_START BTN_TL "
#define FOUR_NUMBERED "BTN_TRIGGER BTN_THUMB BTN_THUMB2 BTN_TOP "
#define HAT "ABS_HAT0X=-1:1 ABS_HAT0Y=-1:1 "
#define STICK "ABS_X=-100:100 ABS_Y=-100:100 "
#define PAD FACE HAT STICK "ABS_Z=0:255 ABS_RX=-100:100 ABS_RY=-100:100"

TEST(a_stick_has_hysteresis)
{
	fake_device_plug(PAD);
	assert_gives("ABS_X=8 ABS_Y=-8 ; ABS_X=55", "");
	assert_gives("ABS_X=62 ; ABS_X=45 ; ABS_X=70 ; ABS_X=100", "right");
	assert_gives("ABS_X=35 ; ABS_X=65", "right");
	assert_gives("ABS_X=-100", "left");
}

TEST(a_sticks_stronger_axis_wins)
{
	fake_device_plug(PAD);
	assert_gives("ABS_X=65 ABS_Y=-75", "up");
	assert_gives("ABS_X=72 ABS_Y=-69 ; ABS_X=69 ABS_Y=-72 ; ABS_X=73 ABS_Y=-68", "");
	assert_gives("ABS_X=80 ABS_Y=-60", "right");
	assert_gives("ABS_X=60 ABS_Y=-80", "up");
	assert_gives("ABS_X=94 ABS_Y=-97 ; ABS_X=97 ABS_Y=-94 ; ABS_X=94 ABS_Y=-97", "");
}

TEST(rolling_a_dpad_gives_each_new_direction_once)
{
	fake_device_plug(PAD);
	assert_gives("ABS_HAT0X=1 ; ABS_HAT0Y=-1 ; ABS_HAT0X=0 ; ABS_HAT0X=-1", "right up left");
	assert_gives("ABS_HAT0X=0 ; ABS_HAT0Y=0", "");
	fake_device_plug(FOUR_NUMBERED "ABS_X=0:255:127 ABS_Y=0:255:127");
	assert_gives("ABS_X=255 ; ABS_Y=0 ; ABS_Y=127 ; ABS_Y=255", "right up down");
}

TEST(nothing_is_decided_in_the_middle_of_a_report)
{
	fake_device_plug(PAD);
	assert_gives("ABS_X=70 ABS_Y=90", "down");
}

TEST(an_axis_counts_once_it_reports)
{
	fake_device_plug(FACE "ABS_X=0:65535:0 ABS_Y=0:65535:0");
	assert_gives("BTN_SOUTH=1", "confirm");
	assert_gives("ABS_X=60000", "right");
	assert_gives("ABS_X=32768 ; ABS_Y=500", "up");
}

TEST(a_trigger_is_one_press_and_steers_nothing)
{
	struct fake_device *device = fake_device_plug(PAD);
	assert_gives("ABS_Z=2 ; ABS_Z=128 ; ABS_Z=255 ; ABS_Z=128 ; ABS_Z=0", "axis");
	assert_true(control_equal(device->last.control, (struct control){ABS_Z, 1}));
	assert_gives("ABS_RX=-100 ; ABS_RX=0", "axis");
	fake_device_plug(PAD " BTN_TL2");
	assert_gives("BTN_TL2=1 ABS_Z=9 ; ABS_Z=255 ; BTN_TL2=0 ABS_Z=0", "button");
}

TEST(the_right_button_is_back_only_where_the_layout_is_known)
{
	fake_device_plug(PAD);
	assert_gives("BTN_EAST=1 BTN_NORTH=1 BTN_START=1 BTN_TL=1", "back confirm pause button");
	fake_device_plug(PAD " BTN_C");
	assert_gives("BTN_EAST=1 BTN_C=1", "confirm confirm");
}

TEST(each_half_of_a_two_player_encoder_has_its_buttons)
{
	fake_device_plug(FOUR_NUMBERED "292 293 294 295 296 297 "
				       "ABS_X=-1:1 ABS_Y=-1:1 ABS_Z=-1:1 ABS_RX=-1:1");
	assert_gives("288=1 292=1 293=1 297=1", "confirm button confirm/2 button/2");
	assert_gives("ABS_X=1 ABS_Z=1", "right right/2");
}

TEST(a_wheels_pedals_do_not_steer)
{
	fake_device_plug(FOUR_NUMBERED HAT "ABS_X=0:65535:32768 ABS_Y=0:255:255 ABS_Z=0:255:255");
	assert_gives("ABS_Y=254 ; ABS_Y=0 ; ABS_Y=255", "axis");
	assert_gives("ABS_X=9000 ; ABS_HAT0Y=1", "left down");
}

TEST(a_flight_sticks_throttle_and_twist_do_not_steer)
{
	fake_device_plug(FOUR_NUMBERED HAT "ABS_X=0:1023:512 ABS_Y=0:1023:512 ABS_RZ=0:255:128 "
					   "ABS_THROTTLE=0:255:255");
	assert_gives("ABS_THROTTLE=250 ; ABS_RZ=0 ; ABS_Y=0 ; BTN_TRIGGER=1", "axis up confirm");
}

TEST(a_joy_con_is_turned_only_when_it_is_alone_under_its_own_driver)
{
	fake_device_plug("vendor=1406 product=8198 " FACE STICK "BTN_DPAD_UP");
	assert_gives("BTN_DPAD_UP=1 ; ABS_X=90", "up right");
	fake_device_plug("vendor=1406 product=8199 BTN_C " FACE HAT
			 "ABS_RX=-100:100 ABS_RY=-100:100");
	assert_gives("ABS_HAT0X=1 ; ABS_RX=90", "right axis");
}

TEST(a_wiimote_and_its_nunchuk_play)
{
	fake_device_plug("KEY_UP KEY_DOWN KEY_LEFT KEY_RIGHT KEY_NEXT KEY_PREVIOUS "
			 "BTN_1 BTN_2 BTN_A BTN_B BTN_MODE");
	assert_gives("KEY_LEFT=1 ; BTN_A=1 ; BTN_B=1", "left confirm back");
	fake_device_plug("BTN_C BTN_Z ABS_HAT0X=-120:120 ABS_HAT0Y=-120:120 "
			 "ABS_RX=-500:500 ABS_RY=-500:500 ABS_RZ=-500:500");
	assert_gives("ABS_HAT0X=100 ; BTN_Z=1 ; ABS_RX=500", "right confirm axis");
}

TEST(what_is_no_controller_is_not_used)
{
	static const char *const nodes[] = {
		"ABS_RX=-500:500 ABS_RY=-500:500 ABS_RZ=-500:500", /* a Wiimote's accelerometer */
		"ABS_HAT0X=0:1023 ABS_HAT0Y=0:767",		   /* and its camera */
		"bus=25 " STICK "ABS_Z=-100:100",		   /* a laptop's drop sensor */
		"bus=25 name=applesmc " STICK,
		"BTN_0 BTN_1 BTN_STYLUS ABS_X=0:1 ABS_Y=0:1 ABS_WHEEL=0:71", /* a tablet's keys */
		"BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER " STICK,		     /* a touchpad */
		"KEY_PLAYPAUSE KEY_VOLUMEUP KEY_VOLUMEDOWN",		     /* a headset */
		"bus=25 KEY_BRIGHTNESSUP KEY_SWITCHVIDEOMODE",		     /* ACPI video */
		"KEY_POWER KEY_SLEEP KEY_WAKEUP", /* a keyboard's system control */
		"bus=25 SW_LID",
	};
	for (int i = 0; i < COUNT_OF(nodes); i++) {
		fake_device_plug(nodes[i]);
		assert_string_equal(fake_device_kind(), "nothing");
	}
}

TEST(bindings_turn_a_stick_that_is_mounted_sideways)
{
	struct fake_device *device = fake_device_plug(PAD);
	struct bindings bindings = {
		.controls = {
			{{ABS_X, 1}, {ABS_Y, 1}, {ABS_X, -1}, {ABS_Y, -1}, {BTN_TL}, {ABS_Z, 1}}}};
	translator_bind(&device->translator, device->evdev, &bindings);
	assert_gives("ABS_X=100 ; ABS_X=0 ABS_Y=-100 ; BTN_TL=1 ; ABS_Z=255",
		     "up left confirm back");
	assert_gives("ABS_HAT0X=1 ; BTN_START=1", "right pause");
	translator_bind(&device->translator, device->evdev, &(struct bindings){0});
	assert_gives("ABS_Y=0 ; ABS_X=100", "right");
}

TEST(a_doubled_dpad_is_one_press_when_bound_too)
{
	struct fake_device *device = fake_device_plug(PAD " 704 705 706 707");
	struct bindings bindings = {.controls = {{[DIR_DOWN] = {ABS_HAT0X, -1}}}};
	translator_bind(&device->translator, device->evdev, &bindings);
	assert_gives("704=1 ABS_HAT0X=-1", "down");
	assert_gives("705=1 ABS_HAT0X=1", "right");
}

TEST(bindings_from_a_damaged_file_are_harmless)
{
	struct fake_device *device = fake_device_plug(PAD);
	struct bindings bindings = {.controls = {{{0}}, {{65535, 1}, {65535, 0}, {ABS_MISC, -1}}}};
	translator_bind(&device->translator, device->evdev, &bindings);
	assert_gives("ABS_MISC=-1 ABS_HAT0Y=1", "down");
}

TEST(a_thumb_resting_on_any_pads_sensor_is_nothing)
{
	fake_device_plug(PAD " BTN_THUMB BTN_THUMB2");
	assert_gives("BTN_THUMB=1 ; BTN_THUMB2=1 ; ABS_HAT0X=1", "right");
	const struct fake_device *device = fake_device_plug(PAD " BTN_TOUCH BTN_TOOL_FINGER");
	assert_gives("BTN_TOUCH=1 BTN_TOOL_FINGER=1", "");
	assert_int_equal(device->translator.held, 0);
	assert_gives("BTN_SOUTH=1", "confirm");
}

TEST(a_stick_on_unusual_axes_steers)
{
	static const char *const pairs[][2] = {
		{"ABS_Z", "ABS_RZ"},
		{"ABS_Z", "ABS_RX"},
		{"ABS_RX", "ABS_RY"},
		{"ABS_HAT1X", "ABS_HAT1Y"},
		{"ABS_THROTTLE", "ABS_RUDDER"},
		{"ABS_TILT_X", "ABS_TILT_Y"},
	};
	for (int i = 0; i < COUNT_OF(pairs); i++) {
		char text[128];
		const char *x = pairs[i][0], *y = pairs[i][1];
		TEXT_SET(text, "BTN_0 %s=0:255 %s=0:255", x, y);
		fake_device_plug(text);
		TEXT_SET(text, "%s=127 %s=127 ; %s=0 ; %s=127 ; %s=255 ; BTN_0=1", x, y, x, x, y);
		assert_gives(text, "left down confirm");
	}
	fake_device_plug(FOUR_NUMBERED STICK "ABS_HAT2X=-1:1 ABS_HAT2Y=-1:1");
	assert_gives("ABS_HAT2Y=-1", "up");
}

TEST(triggers_and_pedals_are_never_guessed_to_be_a_stick)
{
	fake_device_plug(FACE "ABS_Z=0:255 ABS_RZ=0:255 ABS_HAT1X=-9:9 ABS_HAT1Y=-9:9");
	assert_gives("ABS_Z=3 ; ABS_Z=128 ; ABS_Z=255 ; ABS_Z=0 ; ABS_HAT1X=9", "axis right");
	fake_device_plug("ABS_X=0:255:255 ABS_Y=0:255:255");
	assert_gives("ABS_Y=250 ; ABS_Y=0 ; ABS_Y=255", "axis");
}

TEST(a_stick_or_buttons_alone_on_a_node_are_used)
{
	fake_device_plug(STICK);
	assert_gives("ABS_X=100", "right");
	fake_device_plug(HAT "KEY_ENTER KEY_ESC");
	assert_gives("ABS_HAT0Y=1 ; KEY_ENTER=1", "down confirm");
	const struct fake_device *device = fake_device_plug("704 705 706 707 708");
	assert_gives("704=1", "confirm");
	assert_false(layout_steers(&device->translator.layout, device->evdev));
}

TEST(set_up_hears_what_has_no_meaning)
{
	struct fake_device *device = fake_device_plug("KEY_F13 KEY_NEXTSONG");
	assert_true(device->translator.profile.spare);
	assert_gives("KEY_F13=1", "axis");
	translator_bind(&device->translator, device->evdev,
			&(struct bindings){.controls = {{{KEY_NEXTSONG}}}});
	assert_gives("KEY_NEXTSONG=1", "up");
	assert_true(fake_device_plug(STICK "ABS_Z=-9:9")->translator.profile.spare);
	assert_gives("ABS_X=100", "axis");
	fake_device_plug(PAD " BTN_GEAR_UP KEY_HOMEPAGE");
	assert_gives("BTN_GEAR_UP=1 ; KEY_HOMEPAGE=1", "axis axis");
}

TEST(setting_up_a_dpad_leaves_the_stick_working)
{
	struct fake_device *device = fake_device_plug(PAD);
	struct bindings bindings = {
		.controls = {{{ABS_HAT0Y, -1}, {ABS_HAT0X, 1}, {ABS_HAT0Y, 1}, {ABS_HAT0X, -1}}}};
	translator_bind(&device->translator, device->evdev, &bindings);
	assert_gives("ABS_Y=100", "down");
}

TEST(once_buttons_steer_a_middle_square_does_not_but_a_real_stick_still_does)
{
	struct fake_device *device = fake_device_plug(FOUR_NUMBERED STICK);
	struct bindings bindings = {
		.controls = {{{BTN_THUMB2}, {BTN_TOP}, {BTN_THUMB}, {BTN_TRIGGER}}}};
	translator_bind(&device->translator, device->evdev, &bindings);
	assert_gives("ABS_Y=100 ; ABS_Y=0 BTN_TOP=1 ; ABS_Y=100 ; ABS_Y=0", "axis right axis");
	assert_gives("ABS_X=-100 ; ABS_X=0 ; ABS_Y=100", "left down");
}

TEST(a_stick_tells_when_it_is_let_go_and_a_trigger_is_no_stick)
{
	const struct fake_device *device = fake_device_plug(PAD);
	assert_gives("ABS_Z=255 ; ABS_Z=0", "axis");
	assert_false(device->last.is_stick || device->released.sign);
	assert_gives("ABS_RX=-100 ; ABS_RX=100", "axis axis");
	assert_true(device->last.is_stick);
	assert_true(control_equal(device->released, (struct control){ABS_RX, -1}));
}

TEST(knobs_headsets_and_a_tablets_keys_are_no_pads_but_can_be_set_up)
{
	static const char *const nodes[] = {
		"KEY_VOLUMEUP KEY_SLEEP BTN_SELECT BTN_START " STICK HAT,
		"KEY_VOLUMEUP BTN_0 BTN_1 BTN_LEFT BTN_TRIGGER BTN_SOUTH ABS_MISC=-128:127",
		"BTN_0 REL_DIAL",
		"BTN_0 BTN_9 BTN_SOUTH BTN_STYLUS ABS_X=0:1 ABS_Y=0:1 ABS_RX=0:4096 ABS_RY=0:4096",
	};
	for (int i = 0; i < COUNT_OF(nodes); i++)
		assert_true(fake_device_plug(nodes[i])->translator.profile.spare);
	static const char *const pads[] = {
		"KEY_VOLUMEUP " PAD,
		"KEY_VOLUMEUP BTN_0 BTN_1 " STICK,
		"KEY_X KEY_Y BTN_SELECT BTN_START " STICK,
		"bus=25 KEY_VOLUMEUP BTN_SELECT BTN_START",
	};
	for (int i = 0; i < COUNT_OF(pads); i++)
		assert_true(fake_device_plug(pads[i])->translator.profile.pad);
}

TEST(a_back_key_is_back_on_any_node)
{
	static const char *const nodes[] = {"bus=5 KEY_MENU KEY_BACK KEY_HOMEPAGE",
					    PAD " KEY_BACK"};
	for (int i = 0; i < COUNT_OF(nodes); i++) {
		const struct fake_device *device = fake_device_plug(nodes[i]);
		assert_gives("KEY_BACK=1", "back");
		assert_int_equal(device->last.device_kind, DEVICE_GAMEPAD);
	}
}

TEST(scales_on_a_hats_codes_do_not_steer)
{
	fake_device_plug("BTN_SOUTH ABS_HAT0X=0:65535 ABS_HAT0Y=0:65535 "
			 "ABS_HAT1X=0:65535 ABS_HAT1Y=0:65535"); /* a Wii's balance board */
	assert_gives("ABS_HAT0X=1800 ABS_HAT0Y=2100 ABS_HAT1X=1500 ; BTN_SOUTH=1", "confirm");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_stick_has_hysteresis),
		cmocka_unit_test(a_sticks_stronger_axis_wins),
		cmocka_unit_test(rolling_a_dpad_gives_each_new_direction_once),
		cmocka_unit_test(nothing_is_decided_in_the_middle_of_a_report),
		cmocka_unit_test(an_axis_counts_once_it_reports),
		cmocka_unit_test(a_trigger_is_one_press_and_steers_nothing),
		cmocka_unit_test(the_right_button_is_back_only_where_the_layout_is_known),
		cmocka_unit_test(each_half_of_a_two_player_encoder_has_its_buttons),
		cmocka_unit_test(a_wheels_pedals_do_not_steer),
		cmocka_unit_test(a_flight_sticks_throttle_and_twist_do_not_steer),
		cmocka_unit_test(a_joy_con_is_turned_only_when_it_is_alone_under_its_own_driver),
		cmocka_unit_test(a_wiimote_and_its_nunchuk_play),
		cmocka_unit_test(what_is_no_controller_is_not_used),
		cmocka_unit_test(bindings_turn_a_stick_that_is_mounted_sideways),
		cmocka_unit_test(a_doubled_dpad_is_one_press_when_bound_too),
		cmocka_unit_test(bindings_from_a_damaged_file_are_harmless),
		cmocka_unit_test(a_thumb_resting_on_any_pads_sensor_is_nothing),
		cmocka_unit_test(a_stick_on_unusual_axes_steers),
		cmocka_unit_test(triggers_and_pedals_are_never_guessed_to_be_a_stick),
		cmocka_unit_test(a_stick_or_buttons_alone_on_a_node_are_used),
		cmocka_unit_test(set_up_hears_what_has_no_meaning),
		cmocka_unit_test(setting_up_a_dpad_leaves_the_stick_working),
		cmocka_unit_test(
			once_buttons_steer_a_middle_square_does_not_but_a_real_stick_still_does),
		cmocka_unit_test(a_stick_tells_when_it_is_let_go_and_a_trigger_is_no_stick),
		cmocka_unit_test(knobs_headsets_and_a_tablets_keys_are_no_pads_but_can_be_set_up),
		cmocka_unit_test(a_back_key_is_back_on_any_node),
		cmocka_unit_test(scales_on_a_hats_codes_do_not_steer),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
