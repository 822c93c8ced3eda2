#include "platform/notifier.h"

#include "base/util.h"
#include "system/libsystemd.h"

#include <stdlib.h>

enum { FEEDS_PER_TIMEOUT = 3 };

struct notifier {
	struct loop *loop;
	nanos feed_interval;
	struct alarm report;
};

static void feed_watchdog(void *context)
{
	struct notifier *notifier = context;
	sd_notify(false, "WATCHDOG=1");
	loop_set_alarm(notifier->loop, &notifier->report, loop_now() + notifier->feed_interval);
}

static void report_ready(void *context)
{
	struct notifier *notifier = context;
	uint64_t microseconds;
	if (sd_notify(false, "READY=1") <= 0 || sd_watchdog_enabled(false, &microseconds) <= 0)
		return;
	notifier->feed_interval = (nanos)microseconds * 1000 / FEEDS_PER_TIMEOUT;
	notifier->report.ring = feed_watchdog;
	feed_watchdog(notifier);
}

struct notifier *notifier_create(struct loop *loop)
{
	if (!getenv("NOTIFY_SOCKET"))
		return NULL;
	struct notifier *notifier = allocate(1, sizeof(*notifier));
	*notifier = (struct notifier){loop, .report = {.ring = report_ready, .context = notifier}};
	loop_set_alarm(loop, &notifier->report, 0);
	return notifier;
}

void notifier_destroy(struct notifier *notifier)
{
	if (notifier)
		loop_set_alarm(notifier->loop, &notifier->report, NEVER);
	free(notifier);
}
