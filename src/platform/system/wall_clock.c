#include "clock_state.h"

#include "base/date.h"
#include "base/util.h"
#include "platform/files.h"

#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

/* An NTP daemon steps the clock first, and tells the kernel that it is in sync a little later. */
#define SYNC_SETTLES_IN (15 * SECOND)

enum { DAY = 24 * 60 * 60 };

struct clock_files clock_files_of_system(void)
{
	const char *of_service = getenv("RUNTIME_DIRECTORY");
	return (struct clock_files){"/sys/class/rtc/rtc0/since_epoch", "/etc/localtime",
				    "/run/systemd/timesync/synchronized",
				    of_service ? of_service : getenv("XDG_RUNTIME_DIR")};
}

static struct tm broken_down(time_t time)
{
	struct tm parts = {0};
	localtime_r(&time, &parts);
	return parts;
}

struct local_time local_time_at(int64_t unix_time)
{
	struct tm parts = broken_down(unix_time);
	return (struct local_time){
		.date = date_from_tm(&parts),
		.weekday = (parts.tm_wday + 6) % 7,
		.second = parts.tm_hour * 3600 + parts.tm_min * 60 + parts.tm_sec,
		.unix_time = unix_time,
	};
}

/* Not time(), which is up to a tick behind the timers. */
static time_t unix_now(void)
{
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	return now.tv_sec;
}

/* One without a battery starts in the past, and the system's clock is then moved on to a time from
 * a file. A day's leeway is for one that keeps local time. */
static bool hardware_clock_agrees(const struct wall_clock *clock)
{
	char text[32];
	int64_t time =
		strtoll(first_line(clock->files.hardware_time, text, sizeof(text)), NULL, 10);
	return llabs(time - unix_now()) < DAY &&
	       date_year(local_time_at(time).date) >= CLOCK_FIRST_YEAR;
}

/* The mark outlasts a restart of the game. */
static bool open_mark(const struct wall_clock *clock, int flags)
{
	char path[PATH_MAX];
	if (!clock->files.runtime_dir)
		return false;
	snprintf(path, sizeof(path), "%s/kmsnake-clock-set", clock->files.runtime_dir);
	int fd = open(path, flags | O_CLOEXEC, 0644);
	return fd >= 0 && close(fd) == 0;
}

void wall_clock_mark_set(struct wall_clock *clock)
{
	open_mark(clock, O_WRONLY | O_CREAT);
	clock->was_set = clock->is_trusted = true;
	clock->bus.link.changed(clock->bus.link.context);
}

/* When summer time next begins or ends, or else a year from now. */
static time_t next_offset_change(time_t before)
{
	long offset = broken_down(before).tm_gmtoff;
	time_t after = before + DAY;
	for (int day = 1; day < 366 && broken_down(after).tm_gmtoff == offset; day++)
		after += DAY;
	for (before = after - DAY; after - before > 1;) {
		time_t middle = before + (after - before) / 2;
		*(broken_down(middle).tm_gmtoff == offset ? &before : &after) = middle;
	}
	return after;
}

/* `levels` folders up from the file, since its own folder may be yet to come. */
static void watch_folders(const struct wall_clock *clock, const char *file, int levels)
{
	char path[PATH_MAX];
	snprintf(path, sizeof(path), "%s", file);
	for (int i = 0; i < levels; i++)
		inotify_add_watch(clock->file_change.fd, dirname(path), IN_CREATE | IN_MOVED_TO);
}

/* Each watch is set before what it watches is read, so that no change falls between the two. */
static void assess(struct wall_clock *clock)
{
	const int flags = TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET;
	watch_folders(clock, clock->files.zone, 1);
	watch_folders(clock, clock->files.synchronized, 2);
	watch_folders(clock, clock->files.synchronized, 1);
	tzset();
	timerfd_settime(clock->jump.fd, flags,
			&(struct itimerspec){.it_value.tv_sec = next_offset_change(unix_now())},
			NULL);
	clock->was_set |=
		open_mark(clock, O_RDONLY) || access(clock->files.synchronized, F_OK) == 0;
	clock->is_trusted = clock->was_set || hardware_clock_agrees(clock);
}

/* Other daemons than timesyncd leave no file, and the sandbox keeps us from asking the kernel. */
static void note_jump(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct wall_clock *clock = context;
	uint64_t expiries;
	(void)!read(clock->jump.fd, &expiries, sizeof(expiries));
	assess(clock);
	if (!clock->is_trusted)
		loop_set_alarm(clock->bus.link.loop, &clock->ask_about_network,
			       loop_now() + SYNC_SETTLES_IN);
	clock->bus.link.changed(clock->bus.link.context);
}

static void note_file_change(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct wall_clock *clock = context;
	char events[4096];
	(void)!read(clock->file_change.fd, events, sizeof(events));
	assess(clock);
	clock->bus.link.changed(clock->bus.link.context);
}

static void start_watching(struct wall_clock *clock)
{
	clock->is_watched = true;
	clock->jump = (struct watch){timerfd_create(CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK),
				     note_jump, clock};
	clock->file_change =
		(struct watch){inotify_init1(IN_CLOEXEC | IN_NONBLOCK), note_file_change, clock};
	loop_add(clock->bus.link.loop, &clock->jump, EPOLLIN);
	loop_add(clock->bus.link.loop, &clock->file_change, EPOLLIN);
	assess(clock);
	if (!clock->is_trusted)
		timedated_ask_about_network(clock);
}

bool wall_clock_read(struct wall_clock *clock, struct local_time *time)
{
	if (!clock->is_watched)
		start_watching(clock);
	*time = local_time_at(unix_now());
	return clock->is_trusted;
}

struct wall_clock *wall_clock_create(const struct system_link *link,
				     const struct clock_files *files)
{
	struct wall_clock *clock = allocate(1, sizeof(*clock));
	clock->bus.link = *link;
	clock->files = *files;
	clock->ask_about_network =
		(struct alarm){.ring = timedated_ask_about_network, .context = clock};
	return clock;
}

void wall_clock_destroy(struct wall_clock *clock)
{
	struct loop *loop = clock->bus.link.loop;
	if (clock->is_watched) {
		loop_remove(loop, &clock->jump);
		loop_remove(loop, &clock->file_change);
		close(clock->jump.fd);
		close(clock->file_change.fd);
	}
	loop_set_alarm(loop, &clock->ask_about_network, NEVER);
	loop_set_alarm(loop, &clock->retry, NEVER);
	bus_close(&clock->bus);
	free(clock->setup.zones);
	free(clock);
}
