#include "hotplug.h"

#include "base/util.h"

#include <errno.h>
#include <libudev.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

struct hotplug {
	struct loop *loop;
	struct udev_monitor *monitor;
	struct watch watch;
	hotplug_handler *changed;
	void *context;
};

static const char *node_of(struct udev_device *device)
{
	const char *node = udev_device_get_devnode(device),
		   *action = udev_device_get_action(device);
	return node && action && strcmp(action, "remove") != 0 ? node : "";
}

static void read_events(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	const struct hotplug *hotplug = context;
	for (struct udev_device *device;
	     (device = udev_monitor_receive_device(hotplug->monitor));) {
		hotplug->changed(hotplug->context, node_of(device));
		udev_device_unref(device);
	}
	if (errno == ENOBUFS)
		hotplug->changed(hotplug->context, NULL);
}

struct hotplug *hotplug_create(struct loop *loop, const char *const subsystems[],
			       hotplug_handler *changed, void *context)
{
	struct udev *udev = udev_new();
	struct udev_monitor *monitor = udev_monitor_new_from_netlink(udev, "udev");
	for (; monitor && *subsystems; subsystems++)
		udev_monitor_filter_add_match_subsystem_devtype(monitor, *subsystems, NULL);
	int result = monitor ? udev_monitor_enable_receiving(monitor) : -errno;
	if (result < 0) {
		udev_monitor_unref(monitor);
		udev_unref(udev);
		errno = -result;
		return NULL;
	}
	struct hotplug *hotplug = allocate(1, sizeof(*hotplug));
	*hotplug = (struct hotplug){loop,
				    monitor,
				    {udev_monitor_get_fd(monitor), read_events, hotplug},
				    changed,
				    context};
	loop_add(loop, &hotplug->watch, EPOLLIN);
	return hotplug;
}

void hotplug_destroy(struct hotplug *hotplug)
{
	if (!hotplug)
		return;
	struct udev *udev = udev_monitor_get_udev(hotplug->monitor);
	loop_remove(hotplug->loop, &hotplug->watch);
	udev_monitor_unref(hotplug->monitor);
	udev_unref(udev);
	free(hotplug);
}
