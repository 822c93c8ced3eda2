#pragma once

#include <stdint.h>

enum sound {
	SOUND_MOVE, /* the menu's focus or a value changed */
	SOUND_SELECT,
	SOUND_BACK,
	SOUND_JOIN,
	SOUND_COUNT, /* a tick of a countdown */
	SOUND_GO,
	SOUND_EAT, /* and then by the multiplier, each a note higher */
	SOUND_EAT_2,
	SOUND_EAT_3,
	SOUND_EAT_4,
	SOUND_EAT_5,
	SOUND_BONUS_APPEARS,
	SOUND_BONUS_EATEN,
	SOUND_PORTAL,
	SOUND_CRASH,
	SOUND_SWAP, /* a head and a tail changed places */
	SOUND_POISON,
	SOUND_DASH,
	SOUND_DEFLECT,
	SOUND_RETURN,
	SOUND_STONE,
	SOUND_WARNING,
	SOUND_CLOSE,
	SOUND_TICK, /* one of the last seconds of a timed game */
	SOUND_WIN,
	SOUND_PICKUP, /* and then by the kind; their tunes are kept with their looks */
};

/* A bit for each. */
typedef uint64_t sound_set;

static inline sound_set sound_bit(int sound)
{
	return (sound_set)1 << sound;
}
