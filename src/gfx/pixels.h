/* Work on a row of premultiplied ARGB pixels, two at a time in an ordinary register. Rows are too
 * short for vectors or calls to gain much, and under emulation vectors take many times as long. */
#pragma once

#include "gfx/colour.h"

#include <stddef.h>

/* For a function that loops over pixels: it keeps within one page. An emulator takes five times as
 * long over a loop that crosses two, so the benchmarks would depend on the linker's luck. */
#define PIXEL_LOOP __attribute__((aligned(2048), noinline))

typedef uint64_t __attribute__((aligned(sizeof(uint16_t)), may_alias)) unaligned_64;
typedef uint64_t __attribute__((aligned(sizeof(uint32_t)), may_alias)) pixel_pair;

static inline uint64_t pair_of(uint32_t pixel)
{
	return pixel * UINT64_C(0x100000001);
}

static inline uint64_t pair_at(const uint32_t *pixels)
{
	return *(const pixel_pair *)pixels;
}

/* Volatile, or the compiler would make vectors of them. */
static inline void pair_put(uint32_t *pixels, uint64_t pair)
{
	*(volatile pixel_pair *)pixels = pair;
}

/* For a constant, even `count`. */
static inline void pairs_copy(uint32_t *to, const uint32_t *from, int count)
{
#pragma GCC unroll 8
	for (int x = 0; x < count; x += 2)
		pair_put(to + x, pair_at(from + x));
}

/* The last move overlaps the one before it. */
static inline void pixels_copy(uint32_t *to, const uint32_t *from, ptrdiff_t count)
{
	ptrdiff_t last = count - 8;
	if (last >= 0) {
		for (ptrdiff_t x = 0; x < last; x += 8)
			pairs_copy(to + x, from + x, 8);
		pairs_copy(to + last, from + last, 8);
	} else if (count >= 4) {
		pairs_copy(to, from, 4);
		pairs_copy(to + count - 4, from + count - 4, 4);
	} else if (count > 0) {
		to[0] = from[0];
		to[count >> 1] = from[count >> 1];
		to[count - 1] = from[count - 1];
	}
}

/* Likewise, of at least one. */
static inline void pixels_set(uint32_t *to, uint32_t pixel, ptrdiff_t count)
{
	uint64_t pair = pair_of(pixel);
	if (count >= 8) {
		for (uint32_t *last = to + count - 8;; to += 8) {
			to = to < last ? to : last;
			pair_put(to, pair);
			pair_put(to + 2, pair);
			pair_put(to + 4, pair);
			pair_put(to + 6, pair);
			if (to == last)
				return;
		}
	} else if (count >= 4) {
		pair_put(to, pair);
		pair_put(to + 2, pair);
		pair_put(to + count - 4, pair);
		pair_put(to + count - 2, pair);
	} else {
		to[0] = to[count >> 1] = to[count - 1] = pixel;
	}
}

static inline void pixels_overlay(uint32_t *to, const uint32_t *from, ptrdiff_t start,
				  ptrdiff_t end)
{
	for (ptrdiff_t x = start; x < end; x++)
		if (from[x] >= RGB(0))
			to[x] = from[x];
		else if (from[x])
			to[x] = from[x] + channels_scale(to[x], 256 - (from[x] >> 24));
}

/* A colour, ready to be mixed in. */
struct ink {
	uint64_t channels;
	uint32_t opacity; /* of 256 */
};

static inline struct ink ink_of(colour paint)
{
	return (struct ink){channels_spread(RGB(paint)), (paint >> 24) + (paint >> 31)};
}

/* As colour_mix(), with one multiplication. `coverage` is of 256. */
static inline void pixel_paint(uint32_t *pixel, struct ink ink, uint32_t coverage)
{
	uint64_t under = channels_spread(*pixel);
	*pixel = channels_gathered((under << 8) +
				   (ink.channels - under) * (coverage * ink.opacity >> 8));
}
