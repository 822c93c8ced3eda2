#include "hotplug.h"

#include "base/util.h"

#include <libudev.h>
#include <stdlib.h>
#include <sys/epoll.h>

struct hotplug {
	struct loop *loop;
	struct udev *udev;
	struct udev_monitor *monitor;
	struct watch watch;
	void (*changed)(void *context);
	void *context;
};

/* Any wake-up counts as a change, since an overflow loses events without naming them. */
static void read_events(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct hotplug *hotplug = context;
	for (struct udev_device *device; (device = udev_monitor_receive_device(hotplug->monitor));)
		udev_device_unref(device);
	hotplug->changed(hotplug->context);
}

static bool listen_to_udev(struct hotplug *hotplug)
{
	hotplug->udev = udev_new();
	/* "udev", not "kernel": by then the node has its permissions. */
	hotplug->monitor = udev_monitor_new_from_netlink(hotplug->udev, "udev");
	if (!hotplug->monitor ||
	    udev_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, "drm", NULL) < 0 ||
	    udev_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, "graphics", NULL) <
		    0 ||
	    udev_monitor_enable_receiving(hotplug->monitor) < 0)
		return false;
	hotplug->watch.fd = udev_monitor_get_fd(hotplug->monitor);
	return loop_add(hotplug->loop, &hotplug->watch, EPOLLIN);
}

struct hotplug *hotplug_create(struct loop *loop, void (*changed)(void *context), void *context)
{
	struct hotplug *hotplug = allocate(1, sizeof(*hotplug));
	*hotplug = (struct hotplug){.loop = loop,
				    .watch = {-1, read_events, hotplug},
				    .changed = changed,
				    .context = context};
	if (listen_to_udev(hotplug))
		return hotplug;
	hotplug_destroy(hotplug);
	return NULL;
}

void hotplug_destroy(struct hotplug *hotplug)
{
	if (!hotplug)
		return;
	loop_remove(hotplug->loop, &hotplug->watch);
	udev_monitor_unref(hotplug->monitor);
	udev_unref(hotplug->udev);
	free(hotplug);
}
