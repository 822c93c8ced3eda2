/* Touchscreens, mice and tablets, on a picture of 800x480: a swipe is 20 pixels. */
#include "fake_device.h"
#include "unit.h"

#include <string.h>

#define PLAIN "BTN_TOUCH ABS_X=0:799 ABS_Y=0:479 "
#define FINGERS "ABS_MT_POSITION_X=0:799 ABS_MT_POSITION_Y=0:479 "
#define SLOTS "ABS_MT_SLOT=0:4 ABS_MT_TRACKING_ID=0:65535 "
#define SCREEN "INPUT_PROP_DIRECT " PLAIN
#define MOUSE "BTN_LEFT BTN_RIGHT REL_X REL_Y"
#define X "ABS_MT_POSITION_X"
#define Y "ABS_MT_POSITION_Y"
#define ID "ABS_MT_TRACKING_ID"

TEST(a_touch_that_barely_moves_is_a_tap_where_it_began)
{
	const struct fake_device *device = fake_device_plug(SCREEN);
	assert_gives("BTN_TOUCH=1 ABS_X=100 ABS_Y=50 ; ABS_X=115 ; BTN_TOUCH=0", "tap@100,50");
	assert_int_equal(device->last.device_kind, DEVICE_TOUCH);
	assert_gives("BTN_TOUCH=1 ; BTN_TOUCH=0", "tap@115,50");
}

TEST(one_stroke_makes_several_turns_and_no_tap)
{
	fake_device_plug(SCREEN);
	assert_gives("BTN_TOUCH=1 ABS_X=100 ABS_Y=300 ; ABS_X=112 ; ABS_X=124 ; ABS_X=200 ; "
		     "ABS_X=205 ABS_Y=285 ; ABS_Y=270 ; ABS_Y=200 ; ABS_X=170 ; BTN_TOUCH=0",
		     "right up left");
}

TEST(a_slanting_stroke_is_one_turn)
{
	fake_device_plug(SCREEN);
	assert_gives("BTN_TOUCH=1 ABS_X=100 ABS_Y=100 ; ABS_X=124 ABS_Y=119 ; "
		     "ABS_X=143 ABS_Y=142 ; ABS_X=166 ABS_Y=161",
		     "right");
}

TEST(the_threshold_grows_with_the_picture)
{
	fake_device_plug("INPUT_PROP_DIRECT BTN_TOUCH ABS_X=0:1919 ABS_Y=0:1079")
		->situation.picture.size = (struct point){1920, 1080};
	assert_gives("BTN_TOUCH=1 ABS_X=100 ABS_Y=100 ; ABS_X=140", "");
	assert_gives("ABS_X=150", "right");
}

TEST(touch_follows_rotation)
{
	static const struct {
		int rotation;
		struct point size;
		const char *outcome;
	} cases[] = {
		{90, {480, 800}, "tap@20,789 up"},
		{180, {800, 480}, "tap@789,459 left"},
		{270, {480, 800}, "tap@459,10 down"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		struct picture *picture = &fake_device_plug(SCREEN)->situation.picture;
		picture->rotation = cases[i].rotation;
		picture->size = cases[i].size;
		assert_gives("BTN_TOUCH=1 ABS_X=10 ABS_Y=20 ; BTN_TOUCH=0 ; BTN_TOUCH=1 ; ABS_X=90",
			     cases[i].outcome);
	}
}

TEST(a_tap_is_never_outside_a_picture_that_has_shrunk)
{
	struct fake_device *device = fake_device_plug(SCREEN);
	assert_gives("BTN_TOUCH=1 ABS_X=700 ABS_Y=400", "");
	device->situation.picture.size = (struct point){320, 240};
	assert_gives("BTN_TOUCH=0", "");
}

TEST(calibration_swaps_and_stretches_a_resistive_panel)
{
	static const float swapped[6] = {0, 1.25F, -0.125F, -1, 0, 1};
	struct fake_device *device = fake_device_plug("BTN_TOUCH ABS_X=0:999 ABS_Y=0:999");
	memcpy(device->situation.picture.calibration, swapped, sizeof(swapped));
	assert_gives("BTN_TOUCH=1 ABS_X=749 ABS_Y=300 ; BTN_TOUCH=0", "tap@200,120");
	assert_gives("BTN_TOUCH=1 ABS_X=0 ABS_Y=0 ; BTN_TOUCH=0", "tap@0,479");
}

TEST(a_resistive_panels_late_and_last_samples_are_no_swipe)
{
	fake_device_plug("BTN_TOUCH ABS_X=0:799:700 ABS_Y=0:479:400");
	assert_gives("BTN_TOUCH=1 ; ABS_X=100 ABS_Y=50 ; ABS_X=0 BTN_TOUCH=0", "tap@100,50");
}

TEST(a_resting_finger_neither_blocks_nor_steers)
{
	fake_device_plug(SCREEN FINGERS SLOTS);
	assert_gives(ID "=1 " X "=50 " Y "=50 BTN_TOUCH=1 ABS_X=50 ABS_Y=50 ; "
			"ABS_MT_SLOT=1 " ID "=2 " X "=700 " Y "=400 ; " Y "=300",
		     "up");
	assert_gives("ABS_MT_SLOT=0 " ID "=-1 ABS_X=700 ABS_Y=300", "tap@50,50");
	assert_gives("ABS_MT_SLOT=1 " ID "=-1 BTN_TOUCH=0", "");
}

TEST(a_panel_may_have_only_multi_touch_axes)
{
	fake_device_plug("INPUT_PROP_DIRECT " FINGERS SLOTS);
	assert_gives(ID "=7 " X "=50 " Y "=60 ; " ID "=-1", "tap@50,60");
	assert_gives("ABS_MT_SLOT=99 " ID "=8 " X "=1 ; ABS_MT_SLOT=-5 " ID "=-1", "");
}

TEST(a_panel_may_list_its_fingers_without_slots)
{
	fake_device_plug("INPUT_PROP_DIRECT " FINGERS);
	assert_gives(X "=50 " Y "=60 SYN_MT_REPORT " X "=700 " Y "=9 SYN_MT_REPORT ; SYN_MT_REPORT",
		     "tap@50,60");
}

TEST(a_mouse_steers_only_by_dragging)
{
	const struct fake_device *device = fake_device_plug(MOUSE);
	assert_gives("REL_X=100", "point@460,240");
	assert_gives("BTN_LEFT=1 ; REL_X=5 ; BTN_LEFT=0", "point@463,240 tap@460,240");
	assert_gives("BTN_LEFT=1 ; REL_Y=20 ; REL_Y=20 ; BTN_LEFT=0",
		     "point@463,252 point@463,264 down");
	assert_int_equal(device->last.device_kind, DEVICE_MOUSE);
}

TEST(the_edge_stops_the_pointer_but_not_a_drag)
{
	fake_device_plug(MOUSE);
	assert_gives("REL_X=-5000", "point@0,240");
	assert_gives("BTN_LEFT=1 ; REL_X=-20 ; REL_X=-20", "left");
}

TEST(a_slow_drag_past_the_edge_of_a_small_picture_counts_too)
{
	fake_device_plug(MOUSE)->situation.picture.size = (struct point){320, 240};
	assert_gives("REL_X=-5000 ; BTN_LEFT=1", "point@0,120");
	for (int i = 0; i < 30; i++)
		assert_gives("REL_X=-1", "");
	assert_gives("REL_X=-10", "left");
}

TEST(an_absolute_mouse_and_a_pen_point_as_they_hover)
{
	fake_device_plug("BTN_LEFT ABS_X=0:32767 ABS_Y=0:32767");
	assert_gives("ABS_X=8192 ABS_Y=16384 ; BTN_LEFT=1 ; BTN_LEFT=0",
		     "point@200,240 tap@200,240");
	fake_device_plug("INPUT_PROP_POINTER BTN_TOOL_PEN BTN_STYLUS " PLAIN);
	assert_gives("ABS_X=5 ABS_Y=6 ; BTN_TOUCH=1 ; ABS_Y=60", "point@5,6 point@5,60 down");
}

TEST(a_mouse_with_many_buttons_is_no_pad)
{
	fake_device_plug(MOUSE " BTN_TRIGGER BTN_THUMB BTN_0");
	assert_string_equal(fake_device_kind(), "mouse");
}

TEST(a_new_tracking_id_is_a_new_stroke)
{
	fake_device_plug(SCREEN FINGERS SLOTS);
	assert_gives(ID "=1 " X "=50 " Y "=50 ; " ID "=-1 " ID "=2 " X "=700", "tap@50,50");
	assert_gives(ID "=3 " Y "=400", "tap@700,50");
	assert_gives(Y "=300 ; " ID "=4 " X "=9 ; " ID "=-1", "up tap@9,300");
	fake_device_plug("INPUT_PROP_DIRECT ABS_MT_TRACKING_ID=0:9 " FINGERS);
	assert_gives(ID "=1 " X "=50 " Y "=60 SYN_MT_REPORT ; " ID "=2 " X "=700 SYN_MT_REPORT",
		     "tap@50,60");
	fake_device_plug(SCREEN);
	assert_gives("BTN_TOUCH=1 ABS_X=1 ABS_Y=2 ; BTN_TOUCH=0 BTN_TOUCH=1 ABS_X=700", "tap@1,2");
}

TEST(any_button_of_a_pointer_clicks)
{
	fake_device_plug("BTN_SIDE REL_X REL_Y");
	assert_gives("BTN_SIDE=1 ; BTN_SIDE=0", "tap@400,240");
	fake_device_plug("BTN_0 BTN_1 REL_X REL_Y");
	assert_gives("BTN_1=1 ; REL_X=100", "point@460,240 right");
	fake_device_plug("BTN_TRIGGER REL_X REL_Y");
	assert_gives("BTN_TRIGGER=1 ; BTN_TRIGGER=0", "tap@400,240");
	fake_device_plug("BTN_RIGHT ABS_X=0:799 ABS_Y=0:479");
	assert_gives("BTN_RIGHT=1 ABS_X=5 ABS_Y=6 ; BTN_RIGHT=0", "point@5,6 tap@5,6");
	fake_device_plug("INPUT_PROP_DIRECT BTN_0 ABS_X=0:799 ABS_Y=0:479");
	assert_gives("BTN_0=1 ABS_X=5 ABS_Y=6 ; BTN_0=0", "tap@5,6");
}

TEST(a_click_can_be_set_up_as_a_button)
{
	struct fake_device *device = fake_device_plug("FULL_KEYBOARD " MOUSE);
	assert_gives("BTN_LEFT=1 ; BTN_LEFT=0", "tap@400,240");
	struct bindings bindings = {.controls[0][BINDING_BACK] = device->last.control};
	translator_bind(&device->translator, device->evdev, &bindings);
	assert_gives("BTN_LEFT=1 ; BTN_LEFT=0", "back");
}

TEST(a_listed_finger_that_comes_or_goes_is_no_swipe)
{
	fake_device_plug("INPUT_PROP_DIRECT " FINGERS);
	assert_gives(X "=50 " Y "=60 SYN_MT_REPORT", "");
	assert_gives(X "=700 " Y "=9 SYN_MT_REPORT " X "=50 " Y "=60 SYN_MT_REPORT", "");
	assert_gives(X "=50 " Y "=60 SYN_MT_REPORT", "");
	assert_gives(X "=50 " Y "=160 SYN_MT_REPORT", "down");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_touch_that_barely_moves_is_a_tap_where_it_began),
		cmocka_unit_test(one_stroke_makes_several_turns_and_no_tap),
		cmocka_unit_test(a_slanting_stroke_is_one_turn),
		cmocka_unit_test(the_threshold_grows_with_the_picture),
		cmocka_unit_test(touch_follows_rotation),
		cmocka_unit_test(a_tap_is_never_outside_a_picture_that_has_shrunk),
		cmocka_unit_test(calibration_swaps_and_stretches_a_resistive_panel),
		cmocka_unit_test(a_resistive_panels_late_and_last_samples_are_no_swipe),
		cmocka_unit_test(a_resting_finger_neither_blocks_nor_steers),
		cmocka_unit_test(a_panel_may_have_only_multi_touch_axes),
		cmocka_unit_test(a_panel_may_list_its_fingers_without_slots),
		cmocka_unit_test(a_mouse_steers_only_by_dragging),
		cmocka_unit_test(the_edge_stops_the_pointer_but_not_a_drag),
		cmocka_unit_test(a_slow_drag_past_the_edge_of_a_small_picture_counts_too),
		cmocka_unit_test(an_absolute_mouse_and_a_pen_point_as_they_hover),
		cmocka_unit_test(a_mouse_with_many_buttons_is_no_pad),
		cmocka_unit_test(a_new_tracking_id_is_a_new_stroke),
		cmocka_unit_test(any_button_of_a_pointer_clicks),
		cmocka_unit_test(a_click_can_be_set_up_as_a_button),
		cmocka_unit_test(a_listed_finger_that_comes_or_goes_is_no_swipe),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
