/* The pairing screen and its offer, against a stand-in for BlueZ. */
#include "fake_system.h"

#include "base/util.h"

static const struct fake_bluez_device gamepad = {"Blue pad", .icon = "input-gaming"};

static bool row_says(const char *name, const char *status)
{
	return user_find(name) >= 0 &&
	       strcmp(user_view()->panel.items[user_find(name)].value, status) == 0;
}

static bool screen_says(const char *words)
{
	return strstr(user_view()->panel.lines[0], words);
}

static bool is_on(const char *screen)
{
	return strcmp(ui_screen_name(box.host.ui), screen) == 0;
}

static void open_pairing(void)
{
	assert_non_null(ui_jump_to(box.host.ui, "pairing", 0, &(struct error){0}));
}

static void start_search(void)
{
	fake_system_start("--kiosk", true);
	open_pairing();
	AWAIT(strstr(fake.calls, "StartDiscovery"));
	assert_string_equal(fake.calls, "RegisterAgent; Set Powered; StartDiscovery; ");
	fake.calls[0] = '\0';
}

TEST(the_owner_pairs_a_pad_and_later_forgets_it)
{
	start_search();
	fake_bluez_add((struct fake_bluez_device){"Phone", .icon = "phone"});
	fake_bluez_add(gamepad);
	AWAIT(row_says("Blue pad", "Ready to pair"));
	assert_int_equal(user_find("Phone"), -1);
	assert_string_equal(fake.calls, "");
	user_tap("Blue pad");
	AWAIT(row_says("Blue pad", "Connected"));
	assert_string_equal(fake.calls, "Pair; Set Trusted; Connect; ");

	user_tap("Blue pad");
	user_tap("Forget it");
	AWAIT(row_says("Blue pad", "Gone"));
	assert_contains(fake.calls, "RemoveDevice /org/bluez/hci0/dev_01; ");
}

TEST(only_the_chosen_device_may_pair_and_only_while_the_screen_is_seen)
{
	start_search();
	fake.unanswered = "Pair";
	fake_bluez_add(gamepad);
	fake_bluez_add((struct fake_bluez_device){"Stranger", .icon = "input-keyboard"});
	AWAIT(user_find("Stranger") >= 0);
	assert_false(fake_bluez_authorize(0));
	user_choose(PAD, "Blue pad");
	assert_true(fake_bluez_authorize(0));
	assert_false(fake_bluez_authorize(1));
	user_choose(PAD, "Back");
	AWAIT(fake.agents == 0);

	open_pairing();
	AWAIT(fake.agents == 1);
	ui_set_visible(box.host.ui, false, box.now);
	AWAIT(fake.agents == 0);

	ui_set_visible(box.host.ui, true, box.now);
	open_pairing();
	AWAIT(fake.agents == 1);
	user_wait_for("title");
	AWAIT(fake.agents == 0);
}

TEST(a_failure_is_said_and_leaves_no_half_made_bond)
{
	start_search();
	fake.refused = "Connect";
	fake.refusal = "org.bluez.Error.Failed";
	fake_bluez_add(gamepad);
	AWAIT(user_find("Blue pad") >= 0);
	user_choose(PAD, "Blue pad");
	AWAIT(strstr(fake.calls, "RemoveDevice"));
	assert_string_equal(user_view()->notice, "Pairing failed: As the test wants");
}

TEST(it_says_what_is_missing_and_searches_once_that_comes)
{
	fake_system_start("", false);
	open_pairing();
	fake_system_turn();
	assert_true(screen_says("BlueZ is not running"));
	fake.has_adapter = false;
	fake_bus_start();
	AWAIT(screen_says("no Bluetooth adapter"));
	assert_string_equal(fake.calls, "");
	fake.has_adapter = true;
	fake_bluez_changed();
	AWAIT(strstr(fake.calls, "StartDiscovery"));

	fake.calls[0] = '\0';
	fake_bluez_run(false);
	fake_bluez_run(true);
	AWAIT(strstr(fake.calls, "StartDiscovery"));

	fake.calls[0] = '\0';
	fake_bus_stop();
	AWAIT(screen_says("BlueZ is not running"));
	fake_bus_start();
	AWAIT(strstr(fake.calls, "StartDiscovery"));
}

TEST(an_adapter_that_is_still_coming_up_is_waited_for)
{
	fake_system_start("", true);
	fake.refused = "Set";
	fake.refusal = "org.bluez.Error.Busy";
	open_pairing();
	AWAIT(strstr(fake.calls, "Set Powered"));
	fake.is_powered = true;
	fake_bluez_changed();
	AWAIT(strstr(fake.calls, "StartDiscovery"));
	assert_string_equal(user_view()->notice, "");
}

TEST(a_crowd_hides_no_gamepad_and_names_stay_text)
{
	start_search();
	for (int i = 0; i < 3 * PADS_MAX; i++)
		fake_bluez_add((struct fake_bluez_device){"Mouse", .icon = "input-mouse"});
	fake_bluez_add((struct fake_bluez_device){"%s\033[2J", .icon = "input-gaming"});
	AWAIT(user_view()->panel.item_count + user_view()->panel.below == 1 + PADS_MAX);
	user_steer(PAD, DIR_UP);
	AWAIT(row_says("%s?[2J", "Ready to pair"));
}

TEST(at_home_with_no_controller_a_gamepad_pairs_by_itself)
{
	fake_system_start("--kiosk --venue home", true);
	fake_bluez_add((struct fake_bluez_device){"Keyboard", .icon = "input-keyboard"});
	fake_bluez_add((struct fake_bluez_device){"Old pad", "input-gaming", .is_paired = true,
						  .is_out_of_range = true});
	user_wait(5 * SECOND);
	AWAIT(is_on("pairing") && row_says("Old pad", "Paired"));
	fake_bluez_add(gamepad);
	AWAIT(row_says("Blue pad", "Connected"));
	assert_false(fake.devices[0].is_paired || fake.devices[1].is_connected);
	fake.has_controller = true;
	user_wait(0);
	AWAIT(is_on("title") && fake.agents == 0);
}

TEST(an_old_bond_is_given_up_only_after_two_failures)
{
	fake_system_start("--kiosk --venue home", true);
	fake.refused = "Connect";
	fake.refusal = "org.bluez.Error.Failed";
	user_wait(5 * SECOND);
	AWAIT(strstr(fake.calls, "StartDiscovery"));
	fake_bluez_add((struct fake_bluez_device){"Old pad", "input-gaming", .is_paired = true});
	AWAIT(user_view()->notice[0] && row_says("Old pad", "Paired"));
	fake.calls[0] = '\0';
	user_wait(5 * SECOND);
	AWAIT(row_says("Old pad", "Gone"));
	assert_contains(fake.calls, "Set Trusted; Connect; RemoveDevice");
}

TEST(the_offer_is_made_once_until_a_controller_has_come_and_gone)
{
	fake_system_start("--kiosk --venue home", true);
	user_wait(5 * SECOND);
	AWAIT(is_on("pairing"));
	user_choose(KEYBOARD, "Back"); /* as with a TV's remote */
	user_wait(10 * SECOND);
	assert_screen("title");
	fake.has_controller = true;
	user_wait_for("attract");
	fake.has_controller = false;
	user_wait(5 * SECOND);
	assert_screen("pairing");
}

TEST(the_first_start_offers_it_and_then_goes_on)
{
	fake_system_start("--kiosk --welcome", true);
	user_wait(5 * SECOND);
	AWAIT(is_on("pairing"));
	user_wait(300 * SECOND);
	assert_screen("pairing");
	fake.has_controller = true;
	user_wait(0);
	assert_screen("welcome");
}

TEST(in_public_it_is_never_offered)
{
	start_search();
	user_choose(PAD, "Back"); /* Bluetooth is now known to be ready */
	user_wait(60 * SECOND);
	assert_screen("attract");
	assert_int_equal(user_traced("screen"), 4);
}

TEST(a_pad_that_bluez_has_no_icon_for_is_listed)
{
	start_search();
	fake_bluez_add(
		(struct fake_bluez_device){"Watch", "", .class = 0x0704, .appearance = 0xc0});
	fake_bluez_add((struct fake_bluez_device){"Keys and stick", "", .class = 0x25c0});
	fake_bluez_add((struct fake_bluez_device){"Low Energy", "", .appearance = 0x03c0});
	fake_bluez_add(gamepad);
	AWAIT(user_find("Blue pad") >= 0);
	assert_true(user_find("Keys and stick") >= 0 && user_find("Low Energy") >= 0);
	assert_int_equal(user_find("Watch"), -1);
}

TEST(a_blocked_adapter_says_what_to_do_and_gives_way_to_one_that_is_on)
{
	fake_system_start("", true);
	fake.refused = "Set";
	fake.refusal = "org.bluez.Error.Blocked";
	open_pairing();
	AWAIT(user_view()->notice[0]);
	assert_contains(user_view()->notice, "rfkill unblock bluetooth");
	fake.has_dongle = true;
	fake_bluez_changed();
	AWAIT(strstr(fake.calls, "StartDiscovery"));
}

TEST(rfkill_is_named_where_the_kernel_calls_a_block_a_plain_failure)
{
	fake_system_start("", true);
	fake.refused = "Set";
	fake.refusal = "org.bluez.Error.Failed";
	open_pairing();
	AWAIT(user_view()->notice[0]);
	assert_contains(user_view()->notice, "rfkill unblock bluetooth");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SYSTEM_TEST(the_owner_pairs_a_pad_and_later_forgets_it),
		SYSTEM_TEST(only_the_chosen_device_may_pair_and_only_while_the_screen_is_seen),
		SYSTEM_TEST(a_failure_is_said_and_leaves_no_half_made_bond),
		SYSTEM_TEST(it_says_what_is_missing_and_searches_once_that_comes),
		SYSTEM_TEST(an_adapter_that_is_still_coming_up_is_waited_for),
		SYSTEM_TEST(a_crowd_hides_no_gamepad_and_names_stay_text),
		SYSTEM_TEST(at_home_with_no_controller_a_gamepad_pairs_by_itself),
		SYSTEM_TEST(an_old_bond_is_given_up_only_after_two_failures),
		SYSTEM_TEST(the_offer_is_made_once_until_a_controller_has_come_and_gone),
		SYSTEM_TEST(the_first_start_offers_it_and_then_goes_on),
		SYSTEM_TEST(in_public_it_is_never_offered),
		SYSTEM_TEST(a_pad_that_bluez_has_no_icon_for_is_listed),
		SYSTEM_TEST(a_blocked_adapter_says_what_to_do_and_gives_way_to_one_that_is_on),
		SYSTEM_TEST(rfkill_is_named_where_the_kernel_calls_a_block_a_plain_failure),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
