/* Each kind of device that the table of quirks knows, under other names, ids and codes. */
#include "base/text.h"
#include "base/util.h"
#include "fake_device.h"
#include "unit.h"

#define STICK "ABS_X=0:255:127 ABS_Y=0:255:127 "
#define HAT "ABS_HAT0X=-1:1 ABS_HAT0Y=-1:1 "
#define MAT_IDS "vendor=121 product=6 "
#define FIRST_FOUR "288=1 289=1 290=1 291=1 ; 288=0 289=0 290=0 291=0"
#define ALL_CONFIRM "confirm confirm confirm confirm"

/* Generic HID gives a joystick's buttons the codes from BTN_TRIGGER on, and a pad's from BTN_SOUTH.
 */
static struct fake_device *plug(const char *rest, int first_button, int buttons)
{
	char capabilities[512], code[16];
	TEXT_SET(capabilities, "%s", rest);
	for (int i = 0; i < buttons; i++) {
		TEXT_SET(code, "%d", first_button + i);
		TEXT_APPEND(capabilities, " ", code);
	}
	return fake_device_plug(capabilities);
}

TEST(a_bluetooth_pads_second_button_is_back_unless_it_may_be_the_bottom_one)
{
	static const struct {
		const char *pad;
		int buttons;
		const char *second;
	} pads[] = {
		{"bus=5 vendor=1 name=Gamepad", 12, "back"},
		{"bus=5 vendor=6473 name=PG-9076", 16, "back"},
		{"bus=5 vendor=5426 name=Raiju", 14, "confirm"},
		{"bus=5 vendor=10256 name=8Bitdo_SFC30", 16, "confirm"},
		{"bus=3 vendor=1 name=Gamepad", 12, "confirm"},
	};
	for (int i = 0; i < COUNT_OF(pads); i++) {
		plug(pads[i].pad, BTN_SOUTH, pads[i].buttons);
		assert_gives("BTN_EAST=1", pads[i].second);
		assert_gives("BTN_SOUTH=1", "confirm");
	}
}

TEST(a_mat_is_known_by_its_name_or_by_its_ids_and_axes)
{
	static const char *const mats[] = {
		MAT_IDS STICK HAT "name=Microntek_USB_Joystick",
		STICK "ABS_Z=0:255 vendor=1 name=Dancing_Blanket",
		STICK "vendor=2 name=Play_Mat",
		STICK "vendor=2 name=Step_mat_II",
		"vendor=5168 name=RedOctane_USB_Pad",
		HAT "name=Home_DDR",
	};
	for (int i = 0; i < COUNT_OF(mats); i++) {
		plug(mats[i], BTN_TRIGGER, 10);
		assert_gives(FIRST_FOUR, "left down up right");
		assert_gives("BTN_BASE=1 BTN_BASE2=1 BTN_BASE4=1", "confirm back pause");
	}
	plug(STICK "name=USB_DancePad", BTN_TRIGGER, 10);
	assert_gives(FIRST_FOUR, "up down left right");
	plug(MAT_IDS STICK HAT "ABS_Z=0:255:127 name=Microntek_USB_Joystick", BTN_TRIGGER, 12);
	assert_gives(FIRST_FOUR, ALL_CONFIRM);
	plug(STICK "name=Arcade_Matrix", BTN_TRIGGER, 12);
	assert_gives(FIRST_FOUR, ALL_CONFIRM);
}

TEST(a_mats_middle_square_steers_nothing_on_either_axis)
{
	plug(MAT_IDS STICK, BTN_TRIGGER, 12);
	assert_gives("ABS_X=0 ; ABS_X=127 288=1 ; ABS_X=0 ; 289=1", "axis left axis down");
}

TEST(what_was_taken_for_a_mat_is_a_pad_once_its_stick_or_hat_steers)
{
	plug(MAT_IDS STICK HAT, BTN_TRIGGER, 12);
	assert_gives("ABS_HAT0Y=1 ; ABS_HAT0Y=-1 ; ABS_Y=255", "axis up down");
	assert_gives(FIRST_FOUR, ALL_CONFIRM);
	plug(STICK "name=Dance_pad", BTN_TRIGGER, 12);
	assert_gives("ABS_Y=255 ; ABS_Y=127 ; ABS_X=0 ; ABS_X=127 ; ABS_Y=255", "axis left down");
	assert_gives(FIRST_FOUR, ALL_CONFIRM);
}

TEST(a_mat_that_is_set_up_keeps_its_answers_whatever_steers)
{
	struct fake_device *mat = plug(MAT_IDS STICK HAT, BTN_TRIGGER, 12);
	struct bindings bindings = {.controls = {{{288}, {289}, {290}, {291}, {292}}}};
	translator_bind(&mat->translator, mat->evdev, &bindings);
	assert_gives("ABS_HAT0X=-1 ; ABS_HAT0X=1", "axis right");
	assert_gives(FIRST_FOUR, "up right down left");
}

TEST(an_adapters_last_four_buttons_are_its_dpad)
{
	static const char *const adapters[] = {STICK "vendor=2883", "name=USB_Dance_Pad"};
	for (int i = 0; i < COUNT_OF(adapters); i++) {
		plug(adapters[i], BTN_TRIGGER, 16);
		assert_gives("300=1 301=1 302=1 303=1", "up right down left");
		assert_gives(FIRST_FOUR, ALL_CONFIRM);
	}
	plug(STICK "BTN_TRIGGER_HAPPY1", BTN_TRIGGER, 16);
	assert_gives("300=1", "button");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			a_bluetooth_pads_second_button_is_back_unless_it_may_be_the_bottom_one),
		cmocka_unit_test(a_mat_is_known_by_its_name_or_by_its_ids_and_axes),
		cmocka_unit_test(a_mats_middle_square_steers_nothing_on_either_axis),
		cmocka_unit_test(what_was_taken_for_a_mat_is_a_pad_once_its_stick_or_hat_steers),
		cmocka_unit_test(a_mat_that_is_set_up_keeps_its_answers_whatever_steers),
		cmocka_unit_test(an_adapters_last_four_buttons_are_its_dpad),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
