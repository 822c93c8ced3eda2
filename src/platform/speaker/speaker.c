/* Samples are written from the loop, by the clock and not when the card asks, so that a frame's
 * wake-up can do for both. Opening, restarting and closing can block, so each runs on a thread that
 * lives only that long, and has `pcm` to itself meanwhile. */
#include "platform/speaker.h"

#include "base/text.h"
#include "base/util.h"
#include "output.h"

#include <pthread.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

enum {
	CHUNK = 2048, /* so that one write does for a feed */
	/* Of silence before closing, unless it is held. */
	LINGER_SAMPLES = 2 * SPEAKER_RATE,
};
#define RETRY_AFTER (2 * SECOND)
#define STALLED_AFTER SECOND
/* A feed is due when this much has played, and worth doing from two thirds of it. So at 60 Hz every
 * second frame does it, with over half of the buffer left. */
#define FEED_INTERVAL (OUTPUT_BUFFER * 9 / 20)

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
	nanos fed_at, had_room_at;
	bool has_run_dry; /* some cards tell of room late, and must be fed twice as often */
	struct alarm feed_due;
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

static void stop_feeding(struct speaker *speaker)
{
	loop_set_alarm(speaker->loop, &speaker->feed_due, NEVER);
}

static void stop(struct speaker *speaker)
{
	stop_feeding(speaker);
	if (speaker->pcm && start_thread(speaker, SPEAKER_CLOSING))
		return;
	if (speaker->pcm)
		snd_pcm_close(speaker->pcm);
	speaker->pcm = NULL;
	speaker->state = SPEAKER_CLOSED;
}

static void fail(struct speaker *speaker)
{
	speaker->retry_at = loop_now() + RETRY_AFTER;
	drop_sounds(speaker);
	stop(speaker);
}

/* After an underrun or a suspend. */
static void restart(struct speaker *speaker)
{
	stop_feeding(speaker);
	speaker->has_run_dry = true;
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

static nanos feed_interval(const struct speaker *speaker)
{
	return speaker->has_run_dry ? FEED_INTERVAL / 2 : FEED_INTERVAL;
}

/* Fills the buffer, once over at most: ALSA's `null` device is never full. */
static snd_pcm_sframes_t fill(struct speaker *speaker)
{
	snd_pcm_sframes_t room = snd_pcm_avail(speaker->pcm);
	speaker->fed_at = loop_now();
	loop_set_alarm(speaker->loop, &speaker->feed_due, speaker->fed_at + feed_interval(speaker));
	if (room > 0)
		speaker->had_room_at = speaker->fed_at;
	for (room = room < SPEAKER_RATE ? room : SPEAKER_RATE; room > 0;) {
		snd_pcm_sframes_t written = write_chunk(speaker, min_int((int)room, CHUNK));
		if (written <= 0)
			return written == -EAGAIN || written == -EPIPE ? 0 : written;
		room -= written;
	}
	return room;
}

static void feed(void *context)
{
	struct speaker *speaker = context;
	snd_pcm_sframes_t result = fill(speaker);
	if (result == -EPIPE || result == -ESTRPIPE)
		restart(speaker);
	else if (result < 0 || speaker->fed_at - speaker->had_room_at > STALLED_AFTER)
		fail(speaker);
	else if ((speaker->silence >= LINGER_SAMPLES && !speaker->wanted) ||
		 strcmp(speaker->opened.connector, speaker->request.connector) != 0)
		stop(speaker);
}

static bool start_playing(struct speaker *speaker)
{
	speaker->state = SPEAKER_PLAYING;
	speaker->retry_at = 0;
	speaker->had_room_at = loop_now();
	return fill(speaker) >= 0;
}

static void thread_finished(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct speaker *speaker = context;
	eventfd_t count;
	eventfd_read(speaker->thread_done.fd, &count);
	pthread_join(speaker->thread, NULL);
	if (speaker->state == SPEAKER_OPENING) {
		speaker->silence = 0;
		speaker->has_run_dry = false;
	}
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
	speaker->feed_due = (struct alarm){.ring = feed, .context = speaker};
	speaker->thread_done = (struct watch){eventfd(0, EFD_CLOEXEC), thread_finished, speaker};
	if (!loop_add(loop, &speaker->thread_done, EPOLLIN))
		speaker->retry_at = NEVER;
	return speaker;
}

void speaker_destroy(struct speaker *speaker)
{
	if (!speaker)
		return;
	stop_feeding(speaker);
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

void speaker_top_up(struct speaker *speaker)
{
	if (speaker->state == SPEAKER_PLAYING &&
	    loop_now() - speaker->fed_at >= feed_interval(speaker) * 2 / 3)
		feed(speaker);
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
