/* udev's word that a card, a screen or a framebuffer device came, went or changed. An unplugged
 * card's fd says nothing. */
#pragma once

#include "platform/loop.h"

struct hotplug;

/* Calls `changed` once for each burst of events. NULL if udev cannot be heard. */
struct hotplug *hotplug_create(struct loop *loop, void (*changed)(void *context), void *context);
/* Accepts NULL. */
void hotplug_destroy(struct hotplug *hotplug);
