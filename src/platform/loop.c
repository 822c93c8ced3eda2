#include "platform/loop.h"

#include "base/util.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

struct loop {
	int epoll_fd;
	struct watch timer;
	nanos timer_at;
	struct alarm *alarms; /* soonest first */
	int event_count;
	struct epoll_event events[32];
};

nanos loop_now(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * SECOND + now.tv_nsec;
}

static void ring_alarms(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct loop *loop = context;
	nanos now = loop_now();
	loop->timer_at = -1; /* setting the timer again also clears it, so it is never read */
	while (loop->alarms && loop->alarms->at <= now) {
		struct alarm *alarm = loop->alarms;
		loop->alarms = alarm->next;
		alarm->ring(alarm->context);
	}
}

struct loop *loop_create(struct error *error)
{
	struct loop *loop = allocate(1, sizeof(*loop));
	loop->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
	loop->timer =
		(struct watch){timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC), ring_alarms, loop};
	loop->timer_at = NEVER;
	if (loop->epoll_fd >= 0 && loop->timer.fd >= 0 && loop_add(loop, &loop->timer, EPOLLIN))
		return loop;
	error_set(error, "cannot make the event loop: %s", strerror(errno));
	loop_destroy(loop);
	return NULL;
}

void loop_destroy(struct loop *loop)
{
	if (!loop)
		return;
	close(loop->timer.fd);
	close(loop->epoll_fd);
	free(loop);
}

bool loop_add(struct loop *loop, struct watch *watch, uint32_t epoll_events)
{
	struct epoll_event event = {.events = epoll_events, .data.ptr = watch};
	return epoll_ctl(loop->epoll_fd, EPOLL_CTL_ADD, watch->fd, &event) == 0;
}

void loop_remove(struct loop *loop, struct watch *watch)
{
	epoll_ctl(loop->epoll_fd, EPOLL_CTL_DEL, watch->fd, NULL);
	for (int i = 0; i < loop->event_count; i++)
		if (loop->events[i].data.ptr == watch)
			loop->events[i].data.ptr = NULL;
}

void loop_set_alarm(struct loop *loop, struct alarm *alarm, nanos at)
{
	struct alarm **link = &loop->alarms;
	while (*link && *link != alarm)
		link = &(*link)->next;
	if (*link)
		*link = alarm->next;
	alarm->at = at;
	if (at == NEVER)
		return;
	for (link = &loop->alarms; *link && (*link)->at <= at;)
		link = &(*link)->next;
	alarm->next = *link;
	*link = alarm;
}

static void arm_timer(struct loop *loop)
{
	nanos at = loop->alarms ? later(loop->alarms->at, 1) : NEVER;
	if (loop->timer_at == at)
		return;
	struct itimerspec spec = {0};
	if (at != NEVER)
		spec.it_value = (struct timespec){(time_t)(at / SECOND), (long)(at % SECOND)};
	timerfd_settime(loop->timer.fd, TFD_TIMER_ABSTIME, &spec, NULL);
	loop->timer_at = at;
}

void loop_wait(struct loop *loop)
{
	arm_timer(loop);
	loop->event_count = epoll_wait(loop->epoll_fd, loop->events, COUNT_OF(loop->events), -1);
	for (int i = 0; i < loop->event_count; i++) {
		struct watch *watch = loop->events[i].data.ptr;
		if (watch)
			watch->ready(watch->context, loop->events[i].events);
	}
	loop->event_count = 0;
}
