/* Finds event nodes and CEC adapters through udev. */
#pragma once

#include <libudev.h>
#include <stdbool.h>
#include <string.h>

typedef void node_visitor(void *context, const char *path);

/* Visits every one that is there now. */
void discovery_scan(struct udev *udev, node_visitor *visit, void *context);

/* Hears of nodes once udev has set their permissions. NULL, with errno. */
struct udev_monitor *discovery_monitor(struct udev *udev);
/* Call when the monitor's fd is readable. A node may be visited more than once. */
void discovery_receive(struct udev_monitor *monitor, node_visitor *visit, void *context);

static inline bool is_cec_adapter(const char *path)
{
	return strncmp(path, "/dev/cec", strlen("/dev/cec")) == 0;
}
