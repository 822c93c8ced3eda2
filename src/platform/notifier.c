#include "platform/notifier.h"

#include "base/util.h"

#include <stdlib.h>
#include <systemd/sd-daemon.h>

enum { FEEDS_PER_TIMEOUT = 3 };

struct notifier {
	struct loop *loop;
	nanos feed_interval;
	struct alarm feed;
};

static void feed_watchdog(void *context)
{
	struct notifier *notifier = context;
	sd_notify(false, "WATCHDOG=1");
	loop_set_alarm(notifier->loop, &notifier->feed, loop_now() + notifier->feed_interval);
}

struct notifier *notifier_create(struct loop *loop)
{
	uint64_t microseconds;
	if (sd_notify(false, "READY=1") <= 0 || sd_watchdog_enabled(false, &microseconds) <= 0)
		return NULL;
	struct notifier *notifier = allocate(1, sizeof(*notifier));
	*notifier = (struct notifier){loop,
				      (nanos)microseconds * 1000 / FEEDS_PER_TIMEOUT,
				      {.ring = feed_watchdog, .context = notifier}};
	feed_watchdog(notifier);
	return notifier;
}

void notifier_destroy(struct notifier *notifier)
{
	if (notifier)
		loop_set_alarm(notifier->loop, &notifier->feed, NEVER);
	free(notifier);
}
