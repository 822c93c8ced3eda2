/* Sound output through ALSA. It never blocks, and a missing, busy or lost card is silence. */
#pragma once

#include "platform/loop.h"

enum { SPEAKER_RATE = 48000 };

/* Writes up to `count` mono samples and returns how many; 0 once there is nothing left to play.
 * With NULL for `samples` it drops what is left, which nobody could hear. */
typedef int speaker_source(void *context, int16_t *samples, int count);

struct speaker;

/* `device` is the `sound-device` setting. */
struct speaker *speaker_create(struct loop *loop, const char *device, speaker_source *source,
			       void *context);
/* Accepts NULL. */
void speaker_destroy(struct speaker *speaker);

/* The source has something new. */
void speaker_wake(struct speaker *speaker);

/* For when the program is awake with nothing urgent to do. It may save a wake-up. */
void speaker_top_up(struct speaker *speaker);

/* While held, the stream stays open through any silence: a TV loses the start of each new one. */
void speaker_hold(struct speaker *speaker, bool held);

/* Where the picture is, as HDMI sound must go the same way; "" if that is not known. */
void speaker_set_connector(struct speaker *speaker, const char *connector);
