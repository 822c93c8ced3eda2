/* Makes and mixes the sound effects. */
#pragma once

#include "base/tune.h"

#include <stdint.h>

struct synth;

struct synth *synth_create(int rate);
void synth_destroy(struct synth *synth);

/* The tune must last while it plays. `volume` is 0 to 100. */
void synth_play(struct synth *synth, const struct note tune[TUNE_NOTES], int volume);

/* Writes up to `count` mono samples and returns how many; 0 once all is silent. With NULL for
 * `samples` it drops all that is playing. */
int synth_render(struct synth *synth, int16_t *samples, int count);
