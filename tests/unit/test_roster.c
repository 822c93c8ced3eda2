#include "fake_device.h"
#include "platform/input/ignore_list.h"
#include "platform/input/roster.h"
#include "unit.h"

#include <stdio.h>

#define PAD "BTN_SOUTH ABS_X=-1:1 ABS_Y=-1:1"

static struct identity arrive(struct roster *roster, const char *capabilities, const char *uniq,
			      const char *phys)
{
	struct libevdev *evdev = evdev_describe(capabilities);
	libevdev_set_uniq(evdev, uniq);
	libevdev_set_phys(evdev, phys);
	struct profile profile = profile_of(evdev);
	struct identity identity = roster_arrive(roster, evdev, &profile);
	libevdev_free(evdev);
	return identity;
}

static uint64_t pad(struct roster *roster, const char *uniq, const char *phys)
{
	return arrive(roster, PAD, uniq, phys).device;
}

TEST(twins_with_no_address_differ_and_each_comes_back)
{
	struct roster roster = {0};
	struct identity first = arrive(&roster, PAD, "", ""), second = arrive(&roster, PAD, "", "");
	assert_int_not_equal(first.device, second.device);
	assert_int_equal(first.model, second.model);
	roster_leave(&roster, second.device);
	assert_int_equal(pad(&roster, "", ""), second.device);
	roster_leave(&roster, first.device);
	assert_int_equal(pad(&roster, "", ""), first.device);
}

TEST(a_serial_number_outranks_the_socket)
{
	struct roster roster = {0};
	uint64_t a = pad(&roster, "a", "usb-1"), b = pad(&roster, "b", "usb-2");
	roster_leave(&roster, a);
	roster_leave(&roster, b);
	uint64_t stranger = pad(&roster, "c", "usb-1");
	assert_true(stranger != a && stranger != b);
	assert_int_equal(pad(&roster, "a", "usb-2"), a);
}

TEST(without_one_the_socket_tells_twins_apart_from_one_start_to_the_next)
{
	struct roster roster = {0}, next_start = {0};
	uint64_t a = pad(&roster, "", "usb-1"), b = pad(&roster, "", "usb-2");
	roster_leave(&roster, a);
	roster_leave(&roster, b);
	assert_int_equal(pad(&roster, "", "usb-1"), a);
	assert_int_equal(pad(&next_start, "", "usb-2"), b);
}

TEST(a_pad_may_come_back_in_another_socket)
{
	struct roster roster = {0};
	uint64_t a = pad(&roster, "", "usb-1");
	roster_leave(&roster, a);
	assert_int_not_equal(arrive(&roster, "vendor=9 " PAD, "", "usb-1").device, a);
	assert_int_equal(pad(&roster, "", "usb-3"), a);
	assert_int_not_equal(pad(&roster, "", "usb-1"), a);
}

TEST(twins_that_share_a_serial_number_come_back_to_their_sockets)
{
	struct roster roster = {0};
	uint64_t a = pad(&roster, "0001", "usb-1"), b = pad(&roster, "0001", "usb-2");
	roster_leave(&roster, a);
	roster_leave(&roster, b);
	assert_int_equal(pad(&roster, "0001", "usb-2"), b);
	assert_int_equal(pad(&roster, "0001", "usb-1"), a);
}

TEST(two_pads_on_one_adapter_keep_their_order_in_another_socket)
{
	struct roster roster = {0};
	uint64_t a = pad(&roster, "", "usb-1/input0"), b = pad(&roster, "", "usb-1/input1");
	roster_leave(&roster, a);
	roster_leave(&roster, b);
	assert_int_equal(pad(&roster, "", "usb-2/input0"), a);
	assert_int_equal(pad(&roster, "", "usb-2/input1"), b);
}

TEST(gpio_buttons_add_up_to_one_controller)
{
	struct roster roster = {0};
	uint64_t up = arrive(&roster, "bus=25 KEY_UP", "", "gpio-keys/input0").device;
	assert_int_not_equal(up, 0);
	assert_int_equal(arrive(&roster, "bus=25 BTN_SOUTH", "", "other").device, up);
	assert_int_equal(arrive(&roster, "bus=25 KEY_OK", "", "").device, up);
	assert_int_equal(
		arrive(&roster, "bus=25 name=adc-joystick ABS_X=0:9 ABS_Y=0:9", "", "").device, up);
	assert_int_not_equal(arrive(&roster, "KEY_UP", "", "").device, up);
}

TEST(a_full_roster_forgets_the_longest_gone_and_never_one_that_is_here)
{
	struct roster roster = {0};
	uint64_t resident = pad(&roster, "resident", "");
	for (int i = 0; i < 3 * ROSTER_SIZE; i++) {
		char serial[16];
		snprintf(serial, sizeof(serial), "%d", i);
		uint64_t visitor = pad(&roster, serial, "");
		assert_int_not_equal(visitor, 0);
		roster_leave(&roster, visitor);
	}
	for (int i = 1; i < ROSTER_SIZE; i++)
		assert_int_not_equal(pad(&roster, "resident", ""), resident);
	assert_int_equal(pad(&roster, "one too many", ""), 0);
}

/* The values are those that 1.0.0 gives. */
TEST(identities_never_change_as_they_name_files)
{
	struct roster roster = {0};
	arrive(&roster, "name=Pad vendor=1 product=2 KEY_VOLUMEUP", "", "usb-1/input0");
	struct identity pad =
		arrive(&roster, "name=Pad vendor=1 product=2 " PAD, "", "usb-1/input0");
	assert_int_equal(pad.device, 0x7cc4a703c69705f7);
	assert_int_equal(pad.model, 0x9d697da4f9697a6b);
}

static bool are_one_player(const char *first, const char *second, const char *second_phys)
{
	struct roster roster = {0};
	return arrive(&roster, first, "", "usb-1/input0").controller ==
	       arrive(&roster, second, "", second_phys).controller;
}

TEST(nodes_of_one_controller_are_one_player_unless_each_is_whole)
{
	assert_true(are_one_player("FULL_KEYBOARD", PAD, "usb-1/input0"));
	assert_true(are_one_player(PAD, "KEY_UP KEY_DOWN KEY_LEFT KEY_RIGHT", "usb-1/input1"));
	assert_true(are_one_player("ABS_X=-1:1 ABS_Y=-1:1", "BTN_SOUTH", "usb-1/input1"));
	assert_true(are_one_player("FULL_KEYBOARD", "KEY_SELECT KEY_UP", "usb-1/input1"));
	assert_false(are_one_player(PAD, PAD, "usb-1/input0"));
	assert_false(are_one_player("FULL_KEYBOARD", "FULL_KEYBOARD", "usb-1/input1"));
	assert_false(are_one_player("FULL_KEYBOARD", "BTN_LEFT REL_X REL_Y", "usb-1/input1"));
	assert_false(are_one_player("FULL_KEYBOARD", PAD, "usb-2/input0"));
	assert_false(are_one_player("FULL_KEYBOARD", "product=9 " PAD, "usb-1/input0"));
}

TEST(split_pads_on_one_adapter_stay_apart_and_come_back_in_any_order)
{
	static const char keys_node[] = "name=Keys FULL_KEYBOARD";
	struct roster roster = {0};
	struct identity keys = arrive(&roster, keys_node, "a", "hci");
	struct identity other = arrive(&roster, PAD, "b", "hci");
	struct identity buttons = arrive(&roster, PAD, "a", "hci");
	assert_int_equal(buttons.controller, keys.controller);
	assert_int_not_equal(other.controller, keys.controller);
	roster_leave(&roster, keys.device);
	roster_leave(&roster, buttons.device);
	assert_int_equal(arrive(&roster, PAD, "a", "hci").controller, keys.controller);
	assert_int_equal(arrive(&roster, keys_node, "a", "hci").controller, keys.controller);
}

TEST(a_device_is_ignored_by_its_whole_name_or_its_ids)
{
	struct libevdev *evdev = evdev_describe("vendor=65535 product=53");
	libevdev_set_name(evdev, "Cards, Inc. Reader  ");
	static const char *const yes[] = {"cards, inc. reader", "x, Cards, Inc. Reader ,y",
					  "FFFF:0035", "x,ffff:35"};
	static const char *const no[] = {
		"", ",", "Cards", "Reader", "Cards, Inc. Reader 2", "ffff:00351"};
	for (int i = 0; i < COUNT_OF(yes); i++)
		assert_true(ignore_list_has(yes[i], evdev));
	for (int i = 0; i < COUNT_OF(no); i++)
		assert_false(ignore_list_has(no[i], evdev));
	libevdev_free(evdev);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(twins_with_no_address_differ_and_each_comes_back),
		cmocka_unit_test(a_serial_number_outranks_the_socket),
		cmocka_unit_test(
			without_one_the_socket_tells_twins_apart_from_one_start_to_the_next),
		cmocka_unit_test(a_pad_may_come_back_in_another_socket),
		cmocka_unit_test(twins_that_share_a_serial_number_come_back_to_their_sockets),
		cmocka_unit_test(two_pads_on_one_adapter_keep_their_order_in_another_socket),
		cmocka_unit_test(gpio_buttons_add_up_to_one_controller),
		cmocka_unit_test(a_full_roster_forgets_the_longest_gone_and_never_one_that_is_here),
		cmocka_unit_test(identities_never_change_as_they_name_files),
		cmocka_unit_test(nodes_of_one_controller_are_one_player_unless_each_is_whole),
		cmocka_unit_test(split_pads_on_one_adapter_stay_apart_and_come_back_in_any_order),
		cmocka_unit_test(a_device_is_ignored_by_its_whole_name_or_its_ids),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
