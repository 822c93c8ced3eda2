/* Which open nodes the rest of the game gets to hear of. */
#include "fake_device.h"
#include "platform/input/device.h"
#include "unit.h"

static void count_found(void *context, const char *name, uint64_t device)
{
	(void)name, (void)device;
	++*(int *)context;
}

/* How often it is announced, if it is given these bindings twice. */
static int announcements(const char *capabilities, uint64_t id, struct bindings bindings)
{
	int found = 0;
	struct error error;
	struct device_owner owner = {.loop = loop_create(&error),
				     .handlers = {.context = &found, .found = count_found}};
	const struct node node = {.fd = -1, .evdev = evdev_describe(capabilities)};
	struct device *device = device_create(&owner, &node, (struct identity){id, id, id});
	device_bind(device, &bindings);
	device_bind(device, &bindings);
	device_destroy(device);
	loop_destroy(owner.loop);
	return found;
}

TEST(going_back_to_the_defaults_makes_no_controller_of_an_ignored_or_spare_node)
{
	const struct bindings defaults = {0}, set_up = {.controls = {{{KEY_F13}}}};
	assert_int_equal(announcements("FULL_KEYBOARD", 1, defaults), 1);
	assert_int_equal(announcements("FULL_KEYBOARD", 0, defaults), 0);
	assert_int_equal(announcements("KEY_F13", 1, defaults), 0);
	assert_int_equal(announcements("KEY_F13", 1, set_up), 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			going_back_to_the_defaults_makes_no_controller_of_an_ignored_or_spare_node),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
