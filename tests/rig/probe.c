/* Preloaded into any KMS program. Appends a line to $PROBE_LOG for each frame that the program
 * hands to the display: its time; "modeset", "flip" or "clipped-flip"; the time of the vblank that
 * showed the flip before it; and that of the last press that the program has read. Times are
 * nanoseconds of CLOCK_MONOTONIC.
 *
 * Writing a line costs a good part of what a flip does. For measuring, $PROBE_BATCH_MS has the
 * lines wait for the first frame that comes so long after the last write. */
#include "preload.h"

#include <linux/input.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { FDS_MAX = 1024, BATCH_MAX = 64 };

struct frame {
	const char *kind;
	long long at, vblank_at, pressed_at;
};

static FILE *log_file;
static long long batch_time;
static int card_fd = -1;
static bool is_input[FDS_MAX];
static long long vblank_at, pressed_at;

static long long now(clockid_t clock)
{
	struct timespec time;
	clock_gettime(clock, &time);
	return time.tv_sec * 1000000000LL + time.tv_nsec;
}

/* The kernel stamps them with the time of day. */
static void note_presses(const struct input_event *events, size_t count)
{
	for (const struct input_event *event = events; event < events + count; event++)
		if (event->type == EV_KEY && event->value == 1)
			pressed_at = event->input_event_sec * 1000000000LL +
				     event->input_event_usec * 1000LL - now(CLOCK_REALTIME) +
				     now(CLOCK_MONOTONIC);
}

ssize_t read(int fd, void *buffer, size_t size)
{
	static ssize_t (*next)(int, void *, size_t);
	if (!next)
		next = dlsym(RTLD_NEXT, "read");
	ssize_t result = next(fd, buffer, size);
	const struct drm_event_vblank *event = buffer;
	if (fd == card_fd && result >= (ssize_t)sizeof(*event))
		vblank_at = event->tv_sec * 1000000000LL + event->tv_usec * 1000LL;
	else if (result > 0 && is_input[fd % FDS_MAX])
		note_presses(buffer, (size_t)result / sizeof(struct input_event));
	return result;
}

__attribute__((constructor)) static void open_log(void)
{
	const char *path = getenv("PROBE_LOG");
	const char *batch_ms = getenv("PROBE_BATCH_MS");
	log_file = path ? fopen(path, "ae") : NULL;
	batch_time = batch_ms ? strtoll(batch_ms, NULL, 10) * 1000000 : 0;
}

static void log_frame(const char *kind)
{
	static struct frame batch[BATCH_MAX];
	static int count;
	static long long written_at;
	long long at = now(CLOCK_MONOTONIC);
	batch[count++] = (struct frame){kind, at, vblank_at, pressed_at};
	if (count < BATCH_MAX && at - written_at < batch_time)
		return;
	for (const struct frame *frame = batch; frame < batch + count; frame++)
		fprintf(log_file, "%lld %s %lld %lld\n", frame->at, frame->kind, frame->vblank_at,
			frame->pressed_at);
	fflush(log_file);
	count = 0;
	written_at = at;
}

static const char *atomic_kind(const struct drm_mode_atomic *commit, bool follows_blob)
{
	if (commit->flags & DRM_MODE_ATOMIC_TEST_ONLY)
		return NULL;
	if (commit->flags & DRM_MODE_ATOMIC_ALLOW_MODESET)
		return "modeset";
	bool clipped = follows_blob && *(const uint32_t *)user_pointer(commit->count_props_ptr) > 1;
	return clipped ? "clipped-flip" : "flip";
}

static const char *frame_kind(unsigned request, const void *argument)
{
	static unsigned previous;
	bool follows_blob = previous == DRM_IOCTL_MODE_CREATEPROPBLOB;
	previous = request;
	switch (request) {
	case DRM_IOCTL_MODE_ATOMIC:
		return atomic_kind(argument, follows_blob);
	case DRM_IOCTL_MODE_SETCRTC:
		return "modeset";
	case DRM_IOCTL_MODE_PAGE_FLIP:
		return "flip";
	default:
		return NULL;
	}
}

static int intercept(int fd, unsigned request, void *argument)
{
	int result = next_ioctl(fd, request, argument);
	const char *kind = result == 0 ? frame_kind(request, argument) : NULL;
	if (kind && log_file) {
		card_fd = fd;
		log_frame(kind);
	}
	if (result == 0 && request == EVIOCGVERSION)
		is_input[fd % FDS_MAX] = true;
	return result;
}
