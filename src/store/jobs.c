#include "store/jobs.h"

#include <assert.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* The first job is the thread's; the rest are touched by the caller's thread alone. */
struct queue {
	struct jobs *jobs;
	struct job *first;
	pthread_t thread;
	bool has_thread;
	atomic_bool worked;
};

struct jobs {
	int fd;
	atomic_bool stop;
	struct queue lanes[LANE_COUNT];
};

struct jobs *jobs_create(void)
{
	struct jobs *jobs = allocate(1, sizeof(*jobs));
	jobs->fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
	assert(jobs->fd >= 0);
	for (int i = 0; i < LANE_COUNT; i++)
		jobs->lanes[i].jobs = jobs;
	return jobs;
}

void jobs_destroy(struct jobs *jobs)
{
	if (!jobs)
		return;
	jobs->stop = true;
	jobs_wait(jobs);
	close(jobs->fd);
	free(jobs);
}

static void *work(void *context)
{
	struct queue *lane = context;
	lane->first->work(lane->first, &lane->jobs->stop);
	lane->worked = true;
	eventfd_write(lane->jobs->fd, 1);
	return NULL;
}

static void start_first(struct queue *lane)
{
	sigset_t all, before;
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	lane->has_thread = !pthread_create(&lane->thread, NULL, work, lane);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	if (!lane->has_thread) /* a wait is better than a lost score */
		work(lane);
}

static void finish(struct job *job)
{
	if (job->done)
		job->done(job);
	free(job);
}

void jobs_add(struct jobs *jobs, enum lane lane, struct job *job)
{
	if (!jobs) {
		static const atomic_bool never;
		job->work(job, &never);
		finish(job);
		return;
	}
	struct job **link = &jobs->lanes[lane].first;
	while (*link)
		link = &(*link)->next;
	*link = job;
	if (link == &jobs->lanes[lane].first)
		start_first(&jobs->lanes[lane]);
}

int jobs_fd(const struct jobs *jobs)
{
	return jobs->fd;
}

void jobs_collect(struct jobs *jobs)
{
	eventfd_read(jobs->fd, &(eventfd_t){0});
	for (struct queue *lane = jobs->lanes; lane < jobs->lanes + LANE_COUNT; lane++) {
		if (!atomic_exchange(&lane->worked, false))
			continue;
		if (lane->has_thread)
			pthread_join(lane->thread, NULL);
		struct job *job = lane->first;
		lane->first = job->next;
		if (lane->first)
			start_first(lane);
		finish(job);
	}
}

void jobs_wait(struct jobs *jobs)
{
	while (jobs->lanes[LANE_FILES].first || jobs->lanes[LANE_CHECKS].first) {
		poll(&(struct pollfd){jobs->fd, POLLIN, 0}, 1, -1);
		jobs_collect(jobs);
	}
}
