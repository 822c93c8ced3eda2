/* The synthesizer joined to the speaker. Neither is made until it is needed. */
#pragma once

#include "base/sound.h"
#include "platform/loop.h"

struct audio;

struct audio *audio_create(struct loop *loop);
void audio_destroy(struct audio *audio);

void audio_play(struct audio *audio, enum sound sound, int volume);
/* Before the loop sleeps. While sounds are `expected`, the stream is kept open for them. */
void audio_update(struct audio *audio, bool expected);
/* The `sound-device` setting. */
void audio_set_device(struct audio *audio, const char *device);
/* Where the picture is. */
void audio_set_connector(struct audio *audio, const char *connector);
