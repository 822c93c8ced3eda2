/* Readiness and the watchdog, for a service manager that sets $NOTIFY_SOCKET. */
#pragma once

#include "platform/loop.h"

struct notifier;

/* Reports ready once the loop turns, and feeds the watchdog while it does. NULL without one. */
struct notifier *notifier_create(struct loop *loop);
/* Accepts NULL. */
void notifier_destroy(struct notifier *notifier);
