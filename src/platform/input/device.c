#include "device.h"

#include "base/text.h"

#include <stdlib.h>
#include <sys/epoll.h>

/* From one device before the others, and the next frame, get their turn. */
enum { EVENTS_A_TURN = 256 };
#define LONG_PRESS_TIME SECOND
#define HOLD_TIME (3 * SECOND)

static void act(const struct device *device, struct action action)
{
	const struct input_handlers *handlers = &device->owner->handlers;
	action.controller.device = device->identity.controller;
	action.device_name = device->name;
	if (!control_equal(action.control, (struct control){0}))
		action.model = device->identity.model;
	handlers->acted(handlers->context, &action);
}

static void report_long_press(void *context)
{
	const struct device *device = context;
	struct action action;
	if (translator_long_press(&device->translator, &action))
		act(device, action);
}

static void report_hold(void *context)
{
	struct device *device = context;
	if (device->translator.held) /* its release may be in a report yet to end */
		act(device, translator_hold(&device->translator));
}

static void time_hold(struct device *device, bool is_held)
{
	struct loop *loop = device->owner->loop;
	loop_set_alarm(loop, &device->long_press, is_held ? loop_now() + LONG_PRESS_TIME : NEVER);
	loop_set_alarm(loop, &device->hold, is_held ? loop_now() + HOLD_TIME : NEVER);
}

static void deliver(struct device *device, const struct report *report)
{
	const struct device_owner *owner = device->owner;
	if (report->power_key)
		node_pass_on(&device->node, report->power_key);
	if (!device->identity.device)
		return;
	if (report->hold_changed)
		time_hold(device, device->translator.held);
	for (int i = 0; i < report->count && owner->active; i++)
		act(device, report->actions[i]);
	if (report->vt)
		owner->handlers.switch_vt(owner->handlers.context, report->vt);
}

static void read_events(void *context)
{
	struct device *device = context;
	struct device_owner *owner = device->owner;
	for (int i = 0; i < EVENTS_A_TURN; i++) {
		struct input_event event;
		struct report report;
		enum node_result result =
			owner->active ? node_read(&device->node, &event) : NODE_EMPTY;
		if (result == NODE_GONE)
			owner->unplugged(owner, device);
		if (result != NODE_EVENT)
			return;
		if (translator_feed(&device->translator, &owner->situation, &event, &report))
			deliver(device, &report);
	}
	/* What is left may be in the node's queue, where epoll cannot see it. */
	loop_set_alarm(owner->loop, &device->next_turn, loop_now());
}

static void node_ready(void *context, uint32_t epoll_events)
{
	struct device *device = context;
	if (epoll_events & (EPOLLHUP | EPOLLERR))
		device->owner->unplugged(device->owner, device);
	else
		read_events(device);
}

/* Mice are grabbed for gpm, which pastes. A spare node types nothing, and may have a laptop's lid
 * or radio switch on it. */
static bool wants_grab(const struct profile *profile, bool kiosk)
{
	return profile->pointer || (profile->system_keys && (kiosk || !profile->spare));
}

void device_follow(struct device *device)
{
	const struct device_owner *owner = device->owner;
	loop_remove(owner->loop, &device->watch);
	loop_add(owner->loop, &device->watch, owner->active ? EPOLLIN : 0);
	if (!owner->active) {
		time_hold(device, false);
		node_ungrab(&device->node);
		return;
	}
	node_skip(&device->node);
	translator_reset(&device->translator, device->node.evdev);
	if (wants_grab(&device->translator.profile, owner->situation.kiosk))
		node_grab(&device->node);
}

void device_bind(struct device *device, const struct bindings *bindings)
{
	const struct input_handlers *handlers = &device->owner->handlers;
	translator_bind(&device->translator, device->node.evdev, bindings);
	if (device->announced || !device->identity.device ||
	    (device->translator.profile.spare && !bindings_has_side(bindings, 0)))
		return;
	device->announced = true;
	handlers->found(handlers->context, device->name, device->identity.controller);
}

void device_introduce(struct device *device)
{
	const struct input_handlers *handlers = &device->owner->handlers;
	struct identity identity = device->identity;
	struct bindings saved;
	bool is_set_up =
		identity.device &&
		handlers->load_bindings(handlers->context, identity.device, identity.model, &saved);
	device_bind(device, is_set_up ? &saved : &(struct bindings){0});
}

struct device *device_create(struct device_owner *owner, const struct node *node,
			     struct identity identity)
{
	struct device *device = allocate(1, sizeof(*device));
	device->owner = owner;
	device->node = *node;
	device->identity = identity;
	device->watch = (struct watch){node->fd, node_ready, device};
	device->next_turn = (struct alarm){.ring = read_events, .context = device};
	device->long_press = (struct alarm){.ring = report_long_press, .context = device};
	device->hold = (struct alarm){.ring = report_hold, .context = device};
	text_copy(device->name, sizeof(device->name), libevdev_get_name(node->evdev));
	translator_init(&device->translator, node->evdev);
	device_follow(device);
	return device;
}

void device_destroy(struct device *device)
{
	loop_remove(device->owner->loop, &device->watch);
	loop_set_alarm(device->owner->loop, &device->next_turn, NEVER);
	time_hold(device, false);
	node_ungrab(&device->node);
	node_close(&device->node);
	free(device);
}
