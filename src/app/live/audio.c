#include "audio.h"

#include "audio/synth.h"
#include "audio/tunes.h"
#include "base/text.h"
#include "base/util.h"
#include "paint/pickup_tunes.h"
#include "platform/speaker.h"

#include <stdlib.h>
#include <string.h>

struct audio {
	struct loop *loop;
	char device[64];
	char connector[32];
	struct synth *synth;
	struct speaker *speaker;
};

struct audio *audio_create(struct loop *loop)
{
	struct audio *audio = allocate(1, sizeof(*audio));
	audio->loop = loop;
	return audio;
}

static void stop(struct audio *audio)
{
	if (audio->synth) {
		speaker_destroy(audio->speaker);
		synth_destroy(audio->synth);
	}
	audio->speaker = NULL;
	audio->synth = NULL;
}

void audio_set_device(struct audio *audio, const char *device)
{
	if (strcmp(audio->device, device) != 0)
		stop(audio);
	TEXT_SET(audio->device, "%s", device);
}

void audio_destroy(struct audio *audio)
{
	stop(audio);
	free(audio);
}

static int render(void *synth, int16_t *samples, int count)
{
	return synth_render(synth, samples, count);
}

static void start(struct audio *audio)
{
	if (audio->synth)
		return;
	audio->synth = synth_create(SPEAKER_RATE);
	audio->speaker = speaker_create(audio->loop, audio->device, render, audio->synth);
	speaker_set_connector(audio->speaker, audio->connector);
}

void audio_play(struct audio *audio, enum sound sound, int volume)
{
	if (volume == 0)
		return;
	start(audio);
	synth_play(audio->synth,
		   sound < SOUND_PICKUP ? tunes[sound] : pickup_tune((int)sound - SOUND_PICKUP),
		   volume);
	speaker_wake(audio->speaker);
}

void audio_update(struct audio *audio, bool expected)
{
	if (expected)
		start(audio);
	if (!audio->speaker)
		return;
	speaker_hold(audio->speaker, expected);
	speaker_top_up(audio->speaker);
}

void audio_set_connector(struct audio *audio, const char *connector)
{
	TEXT_SET(audio->connector, "%s", connector);
	if (audio->speaker)
		speaker_set_connector(audio->speaker, connector);
}
