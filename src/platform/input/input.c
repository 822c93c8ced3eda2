#include "platform/input.h"

#include "../hotplug.h"
#include "base/text.h"
#include "cec.h"
#include "device.h"
#include "ignore_list.h"
#include "platform/files.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct input {
	struct device_owner owner; /* first */
	const char *ignore_list;
	char connector[32];
	struct cec *cec;
	struct hotplug *hotplug;
	bool started;
	struct device *devices;
	struct roster roster;
};

static void lose_device(struct device_owner *owner, struct device *device)
{
	struct input *input = (struct input *)owner;
	struct device **link = &input->devices;
	while (*link != device)
		link = &(*link)->next;
	*link = device->next;
	roster_leave(&input->roster, device->identity.device);
	if (device->announced)
		owner->handlers.lost(owner->handlers.context, device->name,
				     device->identity.controller);
	device_destroy(device);
}

/* A device that is plugged straight back in must have left before it can get its identity back,
 * and before its path can stand for another. */
static void lose_unplugged(struct input *input)
{
	for (struct device *device = input->devices, *next; device; device = next) {
		next = device->next;
		if (node_is_gone(&device->node))
			lose_device(&input->owner, device);
	}
}

static bool is_open(const struct input *input, const char *path)
{
	for (const struct device *device = input->devices; device; device = device->next)
		if (strcmp(device->node.path, path) == 0)
			return true;
	return false;
}

/* Whether a node that the game has no use for must be grabbed all the same. An ignored card reader
 * would type into the terminal; but under the kiosk's lock it is left to the program it is for. */
static bool must_hold(const struct input *input, const struct profile *profile, bool ignored)
{
	if (!input->owner.situation.kiosk)
		return profile->keys;
	return profile->system_keys && !profile->power_button &&
	       !(ignored && access(LOCKDOWN_MARK, F_OK) == 0);
}

static void consider_node(void *context, const char *path)
{
	struct input *input = context;
	struct node node;
	lose_unplugged(input);
	if (is_open(input, path) || !node_open(&node, path))
		return;
	struct profile profile = profile_of(node.evdev);
	struct identity identity = {0};
	bool ignored = ignore_list_has(input->ignore_list, node.evdev);
	if (!ignored && (profile_is_used(&profile) || profile.spare))
		identity = roster_arrive(&input->roster, node.evdev, &profile);
	if (!identity.device && !must_hold(input, &profile, ignored)) {
		node_close(&node);
		return;
	}
	struct device *device = device_create(&input->owner, &node, identity);
	device->next = input->devices;
	input->devices = device;
	device_introduce(device);
}

static void consider_all(struct input *input)
{
	visit_paths(EVENT_NODES, consider_node, input);
	visit_paths(CEC_NODES, cec_consider, input->cec);
}

/* A node's own fd tells of its removal, and sooner than udev. */
static void note_hotplug(void *context, const char *node)
{
	struct input *input = context;
	if (!input->started)
		return;
	if (!node)
		consider_all(input);
	else if (fnmatch(EVENT_NODES, node, 0) == 0)
		consider_node(input, node);
	else if (fnmatch(CEC_NODES, node, 0) == 0)
		cec_consider(input->cec, node);
}

struct input *input_create(struct loop *loop, const struct input_options *options,
			   const struct input_handlers *handlers, struct error *error)
{
	static const char *const subsystems[] = {"input", "cec", NULL};
	struct input *input = allocate(1, sizeof(*input));
	/* Before any scan, so that no device falls between the two. */
	input->hotplug = hotplug_create(loop, subsystems, note_hotplug, input);
	if (!input->hotplug) {
		error_set(error, "cannot listen to udev for input devices: %s", strerror(errno));
		free(input);
		return NULL;
	}
	input->owner = (struct device_owner){loop, *handlers, .situation.kiosk = options->kiosk,
					     .unplugged = lose_device};
	memcpy(input->owner.situation.picture.calibration, options->touch_calibration,
	       sizeof(options->touch_calibration));
	input->ignore_list = options->ignore_list;
	input->cec = cec_create(loop);
	return input;
}

void input_destroy(struct input *input)
{
	if (!input)
		return;
	for (struct device *device = input->devices, *next; device; device = next) {
		next = device->next;
		node_await_release(&device->node);
		device_destroy(device);
	}
	cec_destroy(input->cec);
	hotplug_destroy(input->hotplug);
	free(input);
}

void input_set_active(struct input *input, bool active)
{
	if (input->owner.active == active)
		return;
	input->owner.active = active;
	if (active)
		input->owner.situation.keymap = keymap_of_console();
	cec_set_connector(input->cec, active ? input->connector : "");
	for (struct device *device = input->devices; device; device = device->next)
		device_follow(device);
	if (!input->started) {
		input->started = true;
		consider_all(input);
	}
}

void input_set_picture(struct input *input, const char *connector, struct point size, int rotation)
{
	TEXT_SET(input->connector, "%s", connector);
	cec_set_connector(input->cec, input->owner.active ? connector : "");
	input->owner.situation.picture.size = size;
	input->owner.situation.picture.rotation = rotation;
}

bool input_has_buttons(const struct input *input)
{
	for (const struct device *device = input->devices; device; device = device->next) {
		const struct profile *profile = &device->translator.profile;
		/* Some touch controllers report a few keys that the glass does not have. */
		bool has_keys = profile->keys == KEYS_TYPING ||
				(profile->keys == KEYS_PANEL && profile->pointer != POINTER_TOUCH);
		if (device->announced && (has_keys || profile->pad || profile->spare))
			return true;
	}
	return false;
}

bool input_has_touchscreen(const struct input *input)
{
	for (const struct device *device = input->devices; device; device = device->next)
		if (device->announced && device->translator.profile.pointer == POINTER_TOUCH)
			return true;
	return false;
}

void input_apply_bindings(struct input *input, const struct bindings *bindings)
{
	for (struct device *device = input->devices; device; device = device->next) {
		if (!bindings)
			device_bind(device, &(struct bindings){0});
		if (!bindings || device->identity.controller != bindings->device)
			continue;
		device_bind(device, bindings);
		struct bindings own = *bindings;
		own.device = device->identity.device;
		own.model = device->identity.model;
		if (own.device != bindings->device || own.model != bindings->model)
			input->owner.handlers.save_bindings(input->owner.handlers.context, &own);
	}
}

bool input_has_controller(const struct input *input)
{
	for (const struct device *device = input->devices; device; device = device->next)
		if (device->announced && libevdev_get_id_bustype(device->node.evdev) != BUS_CEC)
			return true;
	return false;
}

void input_rumble(struct input *input, uint64_t id)
{
	for (struct device *device = input->devices; device; device = device->next)
		if (device->identity.controller == id)
			node_rumble(&device->node);
}
