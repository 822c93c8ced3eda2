/* udev's word that a device came, went or changed. By then its node has its permissions. */
#pragma once

#include "platform/loop.h"

/* `node` is the device's path in /dev, or "" if it has none or has gone. NULL means that events
 * were lost, so anything may have changed. */
typedef void hotplug_handler(void *context, const char *node);

struct hotplug;

/* `subsystems` ends with NULL. NULL, with errno, if udev cannot be heard. */
struct hotplug *hotplug_create(struct loop *loop, const char *const subsystems[],
			       hotplug_handler *changed, void *context);
/* Accepts NULL. */
void hotplug_destroy(struct hotplug *hotplug);
