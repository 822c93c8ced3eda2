/* Every description in tests/rig/devices.json, as tests/tests.mk leaves it beside this program. */
#include "fake_device.h"
#include "unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is(const char *a, const char *b)
{
	return strcmp(a, b) == 0;
}

static bool is_kind(const char *kind)
{
	const char *taken = fake_device_kind();
	return is(taken, kind) || (is(kind, "not-a-controller") && is(taken, "nothing")) ||
	       (is(kind, "touch") && is(taken, "touchscreen")) ||
	       (is(kind, "keyboard") && (is(taken, "buttons") || is(taken, "keyboard and mouse")));
}

/* Where buttons are only numbered, nothing tells which is on the right, or is Start. */
static bool does(const struct fake_device *device, const char *control, const char *outcome)
{
	bool numbered =
		(has_key(device->evdev, BTN_TRIGGER) && !device->translator.layout.is_mat) ||
		strcasestr(libevdev_get_name(device->evdev), "8BitDo");
	if (is(control, "centre")) /* of a mat */
		return is(outcome, "axis");
	if (strncmp(control, "start", strlen("start")) == 0)
		return is(outcome, strchr(control, '/') ? "pause/2" : "pause") ||
		       (numbered && is(outcome, "button"));
	return is(outcome, control) || (numbered && is(control, "back") && is(outcome, "confirm"));
}

static void works_with_no_set_up(void **state)
{
	char *fields = *state;
	const char *kind = strsep(&fields, "\t");
	const struct fake_device *device = fake_device_plug(strsep(&fields, "\t"));
	if (!is_kind(kind))
		fail_msg("a %s is taken for %s", kind, fake_device_kind());
	const char *idling = strsep(&fields, "\t");
	assert_gives(idling, "");
	while (fields) {
		const char *control = strsep(&fields, "\t"), *events = strsep(&fields, "\t");
		for (int again = 0; again < 2; again++) {
			const char *outcome = fake_device_send(events);
			if (!does(device, control, outcome))
				fail_msg("%s gives \"%s\"", control, outcome);
			assert_int_not_equal(
				device->last.control.code + !!device->last.control.sign, 0);
		}
		assert_gives(idling, "");
	}
}

int main(int argc, char *argv[])
{
	static char path[4096], text[1 << 17];
	snprintf(path, sizeof(path), "%s.txt", argc ? argv[0] : "");
	FILE *file = fopen(path, "r");
	if (!file || !fread(text, 1, sizeof(text) - 1, file) || !feof(file)) {
		perror(path);
		return EXIT_FAILURE;
	}
	fclose(file);

	static struct CMUnitTest tests[128];
	int count = 0;
	for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"), count++) {
		tests[count].name = strsep(&line, "\t");
		tests[count].test_func = works_with_no_set_up;
		tests[count].initial_state = line;
	}
	return _cmocka_run_group_tests("devices", tests, count, NULL, NULL);
}
