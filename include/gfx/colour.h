/* A colour is 0xAARRGGBB, not premultiplied. Amounts run from 0 to 256. */
#pragma once

#include <stdint.h>

typedef uint32_t colour;

#define RGB(hex) (UINT32_C(0xff000000) | (hex))

/* Each channel in 16 bits of its own, so that one multiplication scales all four. */
#define CHANNELS_APART UINT64_C(0x00ff00ff00ff00ff)

static inline uint64_t channels_spread(uint32_t channels)
{
	return ((uint64_t)channels << 24 | channels) & CHANNELS_APART;
}

/* From channels that have been multiplied by amounts. */
static inline uint32_t channels_gathered(uint64_t scaled)
{
	scaled = scaled >> 8 & CHANNELS_APART;
	return (uint32_t)(scaled >> 24 | scaled);
}

static inline uint32_t channels_scale(uint32_t channels, uint32_t amount)
{
	return channels_gathered(channels_spread(channels) * amount);
}

static inline colour colour_mix(colour from, colour to, int amount)
{
	uint32_t more = (uint32_t)amount, less = 256 - more;
	return channels_gathered(channels_spread(from) * less + channels_spread(to) * more);
}

/* Keeps `amount` of the opacity. */
static inline colour colour_fade(colour paint, int amount)
{
	return (paint & 0xffffff) | ((paint >> 24) * (uint32_t)amount >> 8) << 24;
}
