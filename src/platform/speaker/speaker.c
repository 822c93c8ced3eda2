/* Samples are written from the loop. Opening, restarting and closing can block, so each runs
 * on a thread that lives only that long, and has `pcm` to itself meanwhile. */
#include "platform/speaker.h"

#include "base/text.h"
#include "base/util.h"
#include "output.h"

#include <pthread.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

enum {
	CHUNK = 2048, /* two periods of dmix, so that one write does for a wake-up */
	WATCHES_MAX = 4,
	/* Of silence before closing, unless it is held. */
	LINGER_SAMPLES = 2 * SPEAKER_RATE,
};
#define RETRY_AFTER (2 * SECOND)
#define STALLED_AFTER SECOND

enum speaker_state {
	SPEAKER_CLOSED,
	SPEAKER_OPENING,
	SPEAKER_PLAYING,
	SPEAKER_RESTARTING,
	SPEAKER_CLOSING
};

struct speaker {
	struct loop *loop;
	speaker_source *source;
	void *context;
	enum speaker_state state;
	bool wanted; /* the source has something that has not been taken */
	bool held;
	struct output_request request, opened; /* the thread has the second */
	nanos retry_at;			       /* 0 unless the last try failed */
	int silence;			       /* samples since the source last had any */
	snd_pcm_t *pcm;
	pthread_t thread;
	struct watch thread_done;
	int watch_count;
	struct device_watch {
		struct watch watch;
		struct speaker *speaker;
	} watches[WATCHES_MAX];
	struct pollfd polls[WATCHES_MAX];
	struct alarm stalled;
};

static bool has_card(void)
{
	int card = -1;
	return snd_card_next(&card) == 0 && card >= 0;
}

static void *do_blocking_part(void *context)
{
	struct speaker *speaker = context;
	if (speaker->state == SPEAKER_RESTARTING) {
		snd_pcm_prepare(speaker->pcm); /* on a Pi's HDMI this waits for the encoder */
	} else if (speaker->state == SPEAKER_CLOSING) {
		snd_pcm_close(speaker->pcm);
		speaker->pcm = NULL;
	} else if (!speaker->retry_at || has_card()) {
		speaker->pcm = output_open(&speaker->opened);
	}
	eventfd_write(speaker->thread_done.fd, 1);
	return NULL;
}

/* The thread takes no signals, as their handlers belong to the loop. */
static bool start_thread(struct speaker *speaker, enum speaker_state state)
{
	sigset_t all, before;
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	speaker->state = state;
	bool started = pthread_create(&speaker->thread, NULL, do_blocking_part, speaker) == 0;
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	if (!started)
		speaker->state = SPEAKER_CLOSED;
	return started;
}

static void drop_sounds(struct speaker *speaker)
{
	speaker->wanted = false;
	speaker->source(speaker->context, NULL, 0);
}

static void stop_watching(struct speaker *speaker)
{
	while (speaker->watch_count)
		loop_remove(speaker->loop, &speaker->watches[--speaker->watch_count].watch);
	loop_set_alarm(speaker->loop, &speaker->stalled, NEVER);
}

static void stop(struct speaker *speaker)
{
	stop_watching(speaker);
	if (speaker->pcm && start_thread(speaker, SPEAKER_CLOSING))
		return;
	if (speaker->pcm)
		snd_pcm_close(speaker->pcm);
	speaker->pcm = NULL;
	speaker->state = SPEAKER_CLOSED;
}

static void fail(void *context)
{
	struct speaker *speaker = context;
	speaker->retry_at = loop_now() + RETRY_AFTER;
	drop_sounds(speaker);
	stop(speaker);
}

/* After an underrun or a suspend. */
static void restart(struct speaker *speaker)
{
	stop_watching(speaker);
	if (!start_thread(speaker, SPEAKER_RESTARTING))
		fail(speaker);
}

static snd_pcm_sframes_t write_chunk(struct speaker *speaker, int count)
{
	int16_t mono[CHUNK], frames[CHUNK][OUTPUT_CHANNELS] = {0};
	int made = speaker->source(speaker->context, mono, count);
	for (int i = 0; i < made; i++)
		frames[i][0] = frames[i][1] = mono[i];
	speaker->silence = speaker->held ? 0 : (made ? 0 : speaker->silence) + count - made;
	speaker->wanted = false;
	return snd_pcm_writei(speaker->pcm, frames, (snd_pcm_uframes_t)count);
}

/* Fills the buffer, once over at most: ALSA's `null` device is never full. */
static snd_pcm_sframes_t fill(struct speaker *speaker)
{
	snd_pcm_sframes_t room = snd_pcm_avail_update(speaker->pcm);
	if (room > 0)
		loop_set_alarm(speaker->loop, &speaker->stalled, loop_now() + STALLED_AFTER);
	for (room = room < SPEAKER_RATE ? room : SPEAKER_RATE; room > 0;) {
		snd_pcm_sframes_t written = write_chunk(speaker, min_int((int)room, CHUNK));
		if (written <= 0)
			return written == -EAGAIN || written == -EPIPE ? 0 : written;
		room -= written;
	}
	return room;
}

static void device_ready(void *context, uint32_t epoll_events)
{
	const struct device_watch *ready = context;
	struct speaker *speaker = ready->speaker;
	for (int i = 0; i < speaker->watch_count; i++)
		speaker->polls[i].revents =
			(short)(ready == &speaker->watches[i] ? epoll_events : 0);
	/* A plug-in's fd may be a timer or a pipe, which only this call clears. */
	unsigned short events = POLLERR;
	snd_pcm_poll_descriptors_revents(speaker->pcm, speaker->polls,
					 (unsigned)speaker->watch_count, &events);
	if (!events)
		return;
	bool is_gone = snd_pcm_state(speaker->pcm) == SND_PCM_STATE_DISCONNECTED;
	snd_pcm_sframes_t result = is_gone ? -ENODEV : fill(speaker);
	if (result == -EPIPE || result == -ESTRPIPE)
		restart(speaker);
	else if (result < 0)
		fail(speaker);
	else if ((speaker->silence >= LINGER_SAMPLES && !speaker->wanted) ||
		 strcmp(speaker->opened.connector, speaker->request.connector) != 0)
		stop(speaker);
}

static bool start_playing(struct speaker *speaker)
{
	speaker->state = SPEAKER_PLAYING;
	speaker->retry_at = 0;
	int count = snd_pcm_poll_descriptors(speaker->pcm, speaker->polls, WATCHES_MAX);
	for (int i = 0; i < count; i++) {
		struct device_watch *each = &speaker->watches[i];
		*each = (struct device_watch){{speaker->polls[i].fd, device_ready, each}, speaker};
		if (!loop_add(speaker->loop, &each->watch,
			      (uint32_t)speaker->polls[i].events & (EPOLLIN | EPOLLOUT)))
			return false;
		speaker->watch_count++;
	}
	return count > 0 && fill(speaker) >= 0;
}

static void thread_finished(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct speaker *speaker = context;
	eventfd_t count;
	eventfd_read(speaker->thread_done.fd, &count);
	pthread_join(speaker->thread, NULL);
	if (speaker->state == SPEAKER_OPENING)
		speaker->silence = 0;
	if (speaker->state == SPEAKER_OPENING && !speaker->pcm && !speaker->retry_at &&
	    strcmp(speaker->opened.device, "auto") != 0)
		log_line("sound-device %s does not open: see kmsnake doctor",
			 speaker->opened.device);
	if (speaker->state == SPEAKER_CLOSING) {
		speaker->state = SPEAKER_CLOSED;
		if (speaker->wanted || speaker->held)
			speaker_wake(speaker);
	} else if (!speaker->pcm || !start_playing(speaker)) {
		fail(speaker);
	}
}

struct speaker *speaker_create(struct loop *loop, const char *device, speaker_source *source,
			       void *context)
{
	struct speaker *speaker = allocate(1, sizeof(*speaker));
	speaker->loop = loop;
	TEXT_SET(speaker->request.device, "%s", device);
	speaker->source = source;
	speaker->context = context;
	speaker->stalled = (struct alarm){.ring = fail, .context = speaker};
	speaker->thread_done = (struct watch){eventfd(0, EFD_CLOEXEC), thread_finished, speaker};
	if (!loop_add(loop, &speaker->thread_done, EPOLLIN))
		speaker->retry_at = NEVER;
	return speaker;
}

void speaker_destroy(struct speaker *speaker)
{
	if (!speaker)
		return;
	stop_watching(speaker);
	loop_remove(speaker->loop, &speaker->thread_done);
	if (speaker->state != SPEAKER_CLOSED && speaker->state != SPEAKER_PLAYING) {
		struct pollfd done = {.fd = speaker->thread_done.fd, .events = POLLIN};
		if (poll(&done, 1, 1000) <= 0) {
			/* A sound server that hangs must not keep the program from ending. */
			pthread_detach(speaker->thread);
			return;
		}
		pthread_join(speaker->thread, NULL);
	}
	if (speaker->pcm)
		snd_pcm_close(speaker->pcm);
	close(speaker->thread_done.fd);
	free(speaker);
}

void speaker_wake(struct speaker *speaker)
{
	speaker->wanted = true;
	if (speaker->state != SPEAKER_CLOSED)
		return;
	speaker->opened = speaker->request;
	if (loop_now() < speaker->retry_at || !start_thread(speaker, SPEAKER_OPENING))
		drop_sounds(speaker);
}

void speaker_hold(struct speaker *speaker, bool held)
{
	if (held && !speaker->held)
		speaker_wake(speaker);
	speaker->held = held;
}

void speaker_set_connector(struct speaker *speaker, const char *connector)
{
	TEXT_SET(speaker->request.connector, "%s", connector);
}
