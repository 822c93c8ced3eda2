#include "node.h"

#include "base/text.h"
#include "platform/loop.h"
#include "profile.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define RELEASE_PATIENCE (3 * SECOND)

/* The kernel's size, and a libevdev's that was built with a 32-bit time_t. */
_Static_assert(sizeof(struct input_event) == 2 * sizeof(long) + 8, "_TIME_BITS must not change it");

bool node_open(struct node *node, const char *path)
{
	*node = (struct node){.fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC), .effect = -1};
	if (node->fd < 0)
		return false;
	TEXT_SET(node->path, "%s", path);
	int result = libevdev_new_from_fd(node->fd, &node->evdev);
	if (result == 0)
		return true;
	close(node->fd);
	errno = -result;
	return false;
}

void node_close(struct node *node)
{
	libevdev_free(node->evdev);
	close(node->fd);
}

bool node_is_gone(const struct node *node)
{
	return poll(&(struct pollfd){.fd = node->fd}, 1, 0) > 0;
}

/* What is queued is stale then: libevdev makes up the events that lead to the true state. */
static void start_resync(struct node *node)
{
	struct input_event unused;
	libevdev_next_event(node->evdev, LIBEVDEV_READ_FLAG_FORCE_SYNC, &unused);
	node->queued = node->taken = 0;
	node->resyncing = true;
}

static bool next_resync_event(struct node *node, struct input_event *event)
{
	node->resyncing = node->resyncing &&
			  libevdev_next_event(node->evdev, LIBEVDEV_READ_FLAG_SYNC, event) ==
				  LIBEVDEV_READ_STATUS_SYNC;
	return node->resyncing;
}

/* Not libevdev_next_event(), which drops the tracking id of a finger that takes another's slot. */
static enum node_result next_event(struct node *node, struct input_event *event)
{
	if (next_resync_event(node, event))
		return NODE_EVENT;
	if (node->taken == node->queued) {
		ssize_t size = read(node->fd, node->queue, sizeof(node->queue));
		if (size <= 0)
			return size == 0 || errno == EAGAIN || errno == EINTR ? NODE_EMPTY
									      : NODE_GONE;
		node->queued = (int)((size_t)size / sizeof(*event));
		node->taken = 0;
	}
	*event = node->queue[node->taken++];
	if (event->type == EV_SYN && event->code == SYN_DROPPED)
		start_resync(node);
	else
		libevdev_set_event_value(node->evdev, event->type, event->code, event->value);
	return NODE_EVENT;
}

enum node_result node_read(struct node *node, struct input_event *event)
{
	enum node_result result = next_event(node, event);
	if (result != NODE_EVENT)
		return result;
	if (event->type == EV_KEY && event->value == 1 && node->echoes[event->code]) {
		node->echoes[event->code] = false;
		event->value = 0;
	}
	if (event->type == EV_KEY && event->value == 1)
		node->last_key = event->code;
	return NODE_EVENT;
}

void node_await_release(struct node *node)
{
	nanos deadline = loop_now() + RELEASE_PATIENCE;
	if (!node->grabbed || libevdev_get_id_bustype(node->evdev) != BUS_I8042)
		return;
	while (libevdev_get_event_value(node->evdev, EV_KEY, node->last_key)) {
		struct input_event event;
		enum node_result result = node_read(node, &event);
		nanos left = deadline - loop_now();
		if (result == NODE_GONE || left <= 0)
			return;
		if (result == NODE_EMPTY)
			poll(&(struct pollfd){.fd = node->fd, .events = POLLIN}, 1,
			     (int)(left / MILLISECOND) + 1);
	}
}

void node_skip(struct node *node)
{
	struct input_event event;
	start_resync(node);
	while (next_resync_event(node, &event))
		;
	memset(node->echoes, 0, sizeof(node->echoes));
}

/* The kernel handles a written event as if the device had sent it. */
static bool inject(const struct node *node, unsigned type, unsigned code, int value)
{
	struct input_event events[] = {
		{.type = (uint16_t)type, .code = (uint16_t)code, .value = value},
		{.type = EV_SYN, .code = SYN_REPORT},
	};
	return write(node->fd, events, sizeof(events)) == sizeof(events);
}

static void release_keys(const struct node *node)
{
	for (unsigned code = 0; code < KEY_CNT; code++)
		if (key_is_system(code) && libevdev_get_event_value(node->evdev, EV_KEY, code))
			inject(node, EV_KEY, code, 0);
}

static void set_grab(struct node *node, bool grab)
{
	node->grabbed =
		libevdev_grab(node->evdev, grab ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB) == 0 && grab;
}

void node_grab(struct node *node)
{
	release_keys(node);
	set_grab(node, true);
}

void node_ungrab(struct node *node)
{
	if (!node->grabbed)
		return;
	release_keys(node);
	set_grab(node, false);
}

void node_pass_on(struct node *node, unsigned key)
{
	if (!node->grabbed)
		return;
	inject(node, EV_KEY, key, 0); /* the kernel drops a press of a key that is down */
	set_grab(node, false);
	node->echoes[key] = inject(node, EV_KEY, key, 1);
	inject(node, EV_KEY, key, 0);
	set_grab(node, true);
}

void node_rumble(struct node *node)
{
	if (node->effect < 0 && libevdev_has_event_code(node->evdev, EV_FF, FF_RUMBLE)) {
		struct ff_effect effect = {
			.type = FF_RUMBLE,
			.id = -1,
			.replay.length = 300,
			.u.rumble = {.strong_magnitude = 0xc000, .weak_magnitude = 0x6000},
		};
		if (ioctl(node->fd, EVIOCSFF, &effect) == 0)
			node->effect = effect.id;
	}
	if (node->effect >= 0)
		inject(node, EV_FF, (unsigned)node->effect, 1);
}
