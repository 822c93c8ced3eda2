/* Choosing and opening the ALSA device, which can block for a long time. */
#pragma once

#include "base/nanos.h"
#include "libasound.h"

enum { OUTPUT_CHANNELS = 2 };
/* A new sound waits about two thirds of this: soon enough to belong to the picture, and enough to
 * ride out a slow frame. */
#define OUTPUT_BUFFER (80 * MILLISECOND)

struct output_request {
	char device[64];    /* the `sound-device` setting */
	char connector[32]; /* where the picture is, or "" */
};

/* Non-blocking, for interleaved 16-bit samples at SPEAKER_RATE. NULL if there is none. */
snd_pcm_t *output_open(const struct output_request *request);
