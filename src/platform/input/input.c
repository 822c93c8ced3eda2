#include "platform/input.h"

#include "base/text.h"
#include "cec.h"
#include "discovery.h"
#include "ignore_list.h"
#include "node.h"
#include "roster.h"
#include "translate.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <unistd.h>

/* From one device before the others, and the next frame, get their turn. */
enum { EVENTS_A_TURN = 256 };
#define LONG_PRESS_TIME SECOND
#define HOLD_TIME (3 * SECOND)
/* Exists while systemd/lockdown keeps every keyboard from the console and from logind. */
#define LOCKDOWN_MARK "/run/kmsnake-lockdown/locked"

struct device {
	struct input *input;
	struct device *next;
	struct node node;
	ino_t inode; /* unlike its name, not passed on to the next device */
	char name[128];
	struct identity identity; /* zero for a node that is only kept from the console */
	bool announced;		  /* to `found` */
	struct translator translator;
	struct watch watch;
	struct alarm next_turn, hold;
	bool is_long_press; /* `hold` has rung once */
};

struct input {
	struct loop *loop;
	struct input_handlers handlers;
	struct situation situation;
	const char *ignore_list;
	char connector[32];
	struct cec *cec;
	bool active, started;
	struct udev *udev;
	struct udev_monitor *monitor;
	struct watch hotplug;
	struct device *devices;
	struct roster roster;
};

static void device_destroy(struct device *device)
{
	struct input *input = device->input;
	struct device **link = &input->devices;
	while (*link != device)
		link = &(*link)->next;
	*link = device->next;
	loop_remove(input->loop, &device->watch);
	loop_set_alarm(input->loop, &device->next_turn, NEVER);
	loop_set_alarm(input->loop, &device->hold, NEVER);
	node_ungrab(&device->node);
	node_close(&device->node);
	free(device);
}

static void device_lose(struct device *device)
{
	struct input *input = device->input;
	if (device->identity.device)
		roster_leave(&input->roster, device->identity.device);
	if (device->announced) {
		device->announced = false;
		input->handlers.lost(input->handlers.context, device->name,
				     device->identity.controller);
	}
	device_destroy(device);
}

static void device_act(const struct device *device, struct action action)
{
	const struct input *input = device->input;
	action.controller.device = device->identity.controller;
	action.device_name = device->name;
	if (!control_equal(action.control, (struct control){0}))
		action.model = device->identity.model;
	input->handlers.acted(input->handlers.context, &action);
}

static void device_held(void *context)
{
	struct device *device = context;
	struct action action;
	if (!device->is_long_press) {
		device->is_long_press = true;
		loop_set_alarm(device->input->loop, &device->hold,
			       loop_now() + HOLD_TIME - LONG_PRESS_TIME);
		if (translator_long_press(&device->translator, &action))
			device_act(device, action);
	} else if (device->translator.held) { /* its release may be in a report yet to end */
		device_act(device, translator_hold(&device->translator));
	}
}

static void device_deliver(struct device *device, const struct report *report)
{
	struct input *input = device->input;
	if (report->power_key)
		node_pass_on(&device->node, report->power_key);
	if (!device->identity.device)
		return;
	if (report->hold_changed) {
		device->is_long_press = false;
		loop_set_alarm(input->loop, &device->hold,
			       device->translator.held ? loop_now() + LONG_PRESS_TIME : NEVER);
	}
	for (int i = 0; i < report->count && input->active; i++)
		device_act(device, report->actions[i]);
	if (report->vt)
		input->handlers.switch_vt(input->handlers.context, report->vt);
}

static void device_read(void *context)
{
	struct device *device = context;
	struct input *input = device->input;
	for (int i = 0; i < EVENTS_A_TURN; i++) {
		struct input_event event;
		struct report report;
		enum node_result result =
			input->active ? node_read(&device->node, &event) : NODE_EMPTY;
		if (result == NODE_GONE)
			device_lose(device);
		if (result != NODE_EVENT)
			return;
		if (translator_feed(&device->translator, &input->situation, &event, &report))
			device_deliver(device, &report);
	}
	/* What is left may be in the node's queue, where epoll cannot see it. */
	loop_set_alarm(input->loop, &device->next_turn, loop_now());
}

static void device_ready(void *context, uint32_t epoll_events)
{
	if (epoll_events & (EPOLLHUP | EPOLLERR))
		device_lose(context);
	else
		device_read(context);
}

/* Brings the device in line with input->active. Mice are grabbed for gpm, which pastes. */
static void device_follow(struct device *device)
{
	struct input *input = device->input;
	const struct profile *profile = &device->translator.profile;
	loop_remove(input->loop, &device->watch);
	loop_add(input->loop, &device->watch, input->active ? EPOLLIN : 0);
	if (!input->active) {
		loop_set_alarm(input->loop, &device->hold, NEVER);
		node_ungrab(&device->node);
		return;
	}
	node_skip(&device->node);
	translator_reset(&device->translator, device->node.evdev);
	/* A spare node types nothing, and may have a laptop's lid or radio switch on it. */
	if ((profile->system_keys && (input->situation.kiosk || !profile->spare)) ||
	    profile->pointer)
		node_grab(&device->node);
}

static void device_announce(struct device *device)
{
	const struct input_handlers *handlers = &device->input->handlers;
	if (device->announced)
		return;
	device->announced = true;
	handlers->found(handlers->context, device->name, device->identity.controller);
}

static void device_bind(struct device *device, const struct bindings *bindings)
{
	translator_bind(&device->translator, device->node.evdev, bindings);
	device_announce(device);
}

static void device_create(struct input *input, const struct node *node, struct identity identity)
{
	struct device *device = allocate(1, sizeof(*device));
	struct stat status = {0};
	fstat(node->fd, &status);
	device->input = input;
	device->node = *node;
	device->inode = status.st_ino;
	device->identity = identity;
	device->watch = (struct watch){node->fd, device_ready, device};
	device->next_turn = (struct alarm){.ring = device_read, .context = device};
	device->hold = (struct alarm){.ring = device_held, .context = device};
	device->next = input->devices;
	input->devices = device;
	text_copy(device->name, sizeof(device->name), libevdev_get_name(node->evdev));
	translator_init(&device->translator, node->evdev);
	device_follow(device);
	if (!identity.device)
		return;
	struct bindings bindings;
	if (input->handlers.load_bindings(input->handlers.context, identity.device, identity.model,
					  &bindings))
		device_bind(device, &bindings);
	else if (!device->translator.profile.spare)
		device_announce(device);
}

/* A device that is plugged straight back in must have left before it can get its identity back. */
static void lose_unplugged(struct input *input)
{
	for (struct device *device = input->devices, *next; device; device = next) {
		next = device->next;
		struct pollfd hang_up = {.fd = device->node.fd};
		if (poll(&hang_up, 1, 0) > 0)
			device_lose(device);
	}
}

static bool is_open(const struct input *input, const char *path)
{
	struct stat status;
	if (stat(path, &status) != 0)
		return false;
	for (const struct device *device = input->devices; device; device = device->next)
		if (device->inode == status.st_ino)
			return true;
	return false;
}

/* Whether a node that the game has no use for must be grabbed all the same. An ignored card reader
 * would type into the terminal; but under the kiosk's lock it is left to the program it is for. */
static bool must_hold(const struct input *input, const struct profile *profile, bool ignored)
{
	if (!input->situation.kiosk)
		return profile->keys;
	return profile->system_keys && !profile->power_button &&
	       !(ignored && access(LOCKDOWN_MARK, F_OK) == 0);
}

static void consider_node(void *context, const char *path)
{
	struct input *input = context;
	struct node node;
	if (is_cec_adapter(path)) {
		cec_consider(input->cec, path);
		return;
	}
	lose_unplugged(input);
	if (is_open(input, path) || !node_open(&node, path))
		return;
	struct profile profile = profile_of(node.evdev);
	struct identity identity = {0};
	bool ignored = ignore_list_has(input->ignore_list, node.evdev);
	if (!ignored && (profile_is_used(&profile) || profile.spare))
		identity = roster_arrive(&input->roster, node.evdev, &profile);
	if (identity.device || must_hold(input, &profile, ignored))
		device_create(input, &node, identity);
	else
		node_close(&node);
}

static void hotplug_ready(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct input *input = context;
	discovery_receive(input->monitor, consider_node, input);
}

/* The monitor has been listening since before this scan, so no device falls between the two. */
static void start(struct input *input)
{
	input->started = true;
	loop_add(input->loop, &input->hotplug, EPOLLIN);
	discovery_scan(input->udev, consider_node, input);
}

struct input *input_create(struct loop *loop, const struct input_options *options,
			   const struct input_handlers *handlers, struct error *error)
{
	struct input *input = allocate(1, sizeof(*input));
	input->loop = loop;
	input->handlers = *handlers;
	input->ignore_list = options->ignore_list;
	input->situation.kiosk = options->kiosk;
	memcpy(input->situation.picture.calibration, options->touch_calibration,
	       sizeof(options->touch_calibration));
	input->udev = udev_new();
	input->monitor = input->udev ? discovery_monitor(input->udev) : NULL;
	if (!input->monitor) {
		error_set(error, "cannot listen to udev for input devices: %s", strerror(errno));
		udev_unref(input->udev);
		free(input);
		return NULL;
	}
	input->cec = cec_create(loop);
	input->hotplug = (struct watch){udev_monitor_get_fd(input->monitor), hotplug_ready, input};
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
	loop_remove(input->loop, &input->hotplug);
	udev_monitor_unref(input->monitor);
	udev_unref(input->udev);
	free(input);
}

void input_set_active(struct input *input, bool active)
{
	if (input->active == active)
		return;
	input->active = active;
	if (active)
		input->situation.keymap = keymap_of_console();
	cec_set_connector(input->cec, active ? input->connector : "");
	for (struct device *device = input->devices; device; device = device->next)
		device_follow(device);
	if (!input->started)
		start(input);
}

void input_set_picture(struct input *input, const char *connector, struct point size, int rotation)
{
	TEXT_SET(input->connector, "%s", connector);
	cec_set_connector(input->cec, input->active ? connector : "");
	input->situation.picture.size = size;
	input->situation.picture.rotation = rotation;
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
			input->handlers.save_bindings(input->handlers.context, &own);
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
