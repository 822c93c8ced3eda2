/* The notes of each effect. */
#pragma once

#include "base/sound.h"
#include "base/tune.h"

extern const struct note tunes[SOUND_PICKUP][TUNE_NOTES];
