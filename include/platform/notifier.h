/* Readiness and the watchdog, for a service manager that sets $NOTIFY_SOCKET. */
#pragma once

#include "platform/loop.h"

struct notifier;

/* Reports ready, then feeds the watchdog for as long as the loop turns. NULL without one. */
struct notifier *notifier_create(struct loop *loop);
/* Accepts NULL. */
void notifier_destroy(struct notifier *notifier);
