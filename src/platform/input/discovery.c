#include "discovery.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

/* Takes the name from the path in /sys, which costs far less than a udev_device for each. */
static void visit_syspath(const char *syspath, node_visitor *visit, void *context)
{
	const char *name = strrchr(syspath, '/');
	char path[64];
	if (name && fnmatch("/event[0-9]*", name, 0) == 0)
		snprintf(path, sizeof(path), "/dev/input%s", name);
	else if (name && fnmatch("/cec[0-9]*", name, 0) == 0)
		snprintf(path, sizeof(path), "/dev%s", name);
	else
		return;
	visit(context, path);
}

void discovery_scan(struct udev *udev, node_visitor *visit, void *context)
{
	struct udev_enumerate *nodes = udev_enumerate_new(udev);
	if (!nodes)
		return;
	udev_enumerate_add_match_subsystem(nodes, "input");
	udev_enumerate_add_match_sysname(nodes, "event*");
	udev_enumerate_add_match_subsystem(nodes, "cec");
	udev_enumerate_add_match_sysname(nodes, "cec*");
	udev_enumerate_scan_devices(nodes);
	for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(nodes); entry;
	     entry = udev_list_entry_get_next(entry))
		visit_syspath(udev_list_entry_get_name(entry), visit, context);
	udev_enumerate_unref(nodes);
}

struct udev_monitor *discovery_monitor(struct udev *udev)
{
	struct udev_monitor *monitor = udev_monitor_new_from_netlink(udev, "udev");
	if (monitor &&
	    udev_monitor_filter_add_match_subsystem_devtype(monitor, "input", NULL) >= 0 &&
	    udev_monitor_filter_add_match_subsystem_devtype(monitor, "cec", NULL) >= 0 &&
	    udev_monitor_enable_receiving(monitor) >= 0)
		return monitor;
	return udev_monitor_unref(monitor);
}

void discovery_receive(struct udev_monitor *monitor, node_visitor *visit, void *context)
{
	struct udev_device *device = udev_monitor_receive_device(monitor);
	if (!device) {
		if (errno == ENOBUFS) /* announcements were lost */
			discovery_scan(udev_monitor_get_udev(monitor), visit, context);
		return;
	}
	/* A node's own fd tells of its removal, and sooner. */
	const char *action = udev_device_get_action(device);
	if (action && strcmp(action, "remove") != 0)
		visit_syspath(udev_device_get_syspath(device), visit, context);
	udev_device_unref(device);
}
