#include "fake_device.h"

#include "unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct fake_device device;

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

/* A code with no name is a bare number for a key, and as in "ABS_41" for an axis. */
static struct input_event event_named(const char *name)
{
	int type = libevdev_event_type_from_code_name(name);
	int code = libevdev_event_code_from_code_name(name);
	if (type < 0) {
		char *end;
		type = starts_with(name, "ABS_") ? EV_ABS : EV_KEY;
		code = (int)strtol(type == EV_ABS ? name + strlen("ABS_") : name, &end, 10);
		assert_string_equal(end, "");
	}
	return (struct input_event){.type = (uint16_t)type, .code = (uint16_t)code};
}

/* Reads the next of the numbers in "A:B:C". */
static int next_number(char **numbers)
{
	const char *number = strsep(numbers, ":");
	return number ? (int)strtol(number, NULL, 10) : 0;
}

static void add_code(struct libevdev *evdev, const char *name, char *numbers)
{
	struct input_event event = event_named(name);
	struct input_absinfo range = {0};
	range.minimum = next_number(&numbers);
	range.maximum = next_number(&numbers);
	range.value = next_number(&numbers);
	libevdev_enable_event_code(evdev, event.type, event.code,
				   event.type == EV_ABS ? &range : NULL);
}

static void set_name(struct libevdev *evdev, char *name)
{
	for (char *blank = name; (blank = strchr(blank, '_'));)
		*blank = ' ';
	libevdev_set_name(evdev, name);
}

static void add_capability(struct libevdev *evdev, char *word)
{
	const char *name = strsep(&word, "=");
	if (strcmp(name, "bus") == 0)
		libevdev_set_id_bustype(evdev, next_number(&word));
	else if (strcmp(name, "vendor") == 0)
		libevdev_set_id_vendor(evdev, next_number(&word));
	else if (strcmp(name, "product") == 0)
		libevdev_set_id_product(evdev, next_number(&word));
	else if (strcmp(name, "name") == 0)
		set_name(evdev, word);
	else if (starts_with(name, "INPUT_PROP_"))
		libevdev_enable_property(evdev, libevdev_property_from_name(name));
	else if (strcmp(name, "FULL_KEYBOARD") == 0)
		for (unsigned code = KEY_ESC; code <= KEY_MICMUTE; code++)
			libevdev_enable_event_code(evdev, EV_KEY, code, NULL);
	else
		add_code(evdev, name, word);
}

struct libevdev *evdev_describe(const char *capabilities)
{
	struct libevdev *evdev = libevdev_new();
	libevdev_set_id_bustype(evdev, BUS_USB);
	char *copy = strdup(capabilities), *rest;
	for (char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
		add_capability(evdev, word);
	free(copy);
	return evdev;
}

struct fake_device *fake_device_plug(const char *capabilities)
{
	libevdev_free(device.evdev);
	device = (struct fake_device){
		.evdev = evdev_describe(capabilities),
		.situation.picture = {.size = {800, 480}, .calibration = {1, 0, 0, 0, 1, 0}},
		.situation.keymap = keymap_us(),
	};
	translator_init(&device.translator, device.evdev);
	return &device;
}

static void print_action(FILE *out, const struct action *action)
{
	static const char *const directions[] = {"up", "right", "down", "left"};
	static const char *const kinds[] = {"",	    "confirm", "back",	"pause", "button", "key",
					    "axis", "tap",     "point", "quit",	 "volume", "hold"};
	fprintf(out, " %s%s",
		action->kind == ACTION_STEER ? directions[action->direction] : kinds[action->kind],
		action->controller.side ? "/2" : "");
	if (action->kind == ACTION_TAP || action->kind == ACTION_POINT)
		fprintf(out, "@%d,%d", action->at.x, action->at.y);
	if (action->kind == ACTION_VOLUME && action->direction != DIR_NONE)
		fprintf(out, "-%s", directions[action->direction]);
	device.last = *action;
}

static void send_event(FILE *out, struct input_event event)
{
	struct report report;
	if (!translator_feed(&device.translator, &device.situation, &event, &report))
		return;
	for (int i = 0; i < report.count; i++)
		if (report.actions[i].kind == ACTION_RELEASE)
			device.released = report.actions[i].control;
		else
			print_action(out, &report.actions[i]);
	for (int i = 0; device.acted && i < report.count; i++)
		device.acted(&report.actions[i]);
	device.hold_changes += report.hold_changed;
	if (report.vt)
		fprintf(out, " vt%d", report.vt);
	if (report.power_key)
		fprintf(out, " %s", libevdev_event_code_get_name(EV_KEY, report.power_key));
}

const char *fake_device_send(const char *events)
{
	static char outcome[1024];
	FILE *out = fmemopen(memset(outcome, 0, sizeof(outcome)), sizeof(outcome), "w");
	char *copy = strdup(events), *rest;
	for (char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
		const char *name = strsep(&word, "=");
		struct input_event event = event_named(*name == ';' ? "SYN_REPORT" : name);
		event.value = next_number(&word);
		send_event(out, event);
	}
	send_event(out, event_named("SYN_REPORT"));
	free(copy);
	fclose(out);
	return outcome + 1;
}

const char *fake_device_kind(void)
{
	const char *kind = profile_describe(&device.translator.profile);
	return kind ? kind : "nothing";
}
