/* Premultiplied ARGB pixels in ordinary memory, and the ways to paint on them. */
#pragma once

#include "gfx/rect.h"
#include "pixels.h"

/* A window on a picture: `pixels` is the top left of `area`, and nothing outside it changes. */
struct bitmap {
	uint32_t *pixels;
	int stride;
	struct rect area;
};

static inline uint32_t *bitmap_at(const struct bitmap *bitmap, int x, int y)
{
	return bitmap->pixels + (y - bitmap->area.y) * bitmap->stride + (x - bitmap->area.x);
}

/* The part inside `clip`, which must overlap it. */
static inline struct bitmap bitmap_clipped(const struct bitmap *bitmap, struct rect clip)
{
	struct rect area = rect_intersection(bitmap->area, clip);
	return (struct bitmap){bitmap_at(bitmap, area.x, area.y), bitmap->stride, area};
}

/* Fills the bitmap from rows that are `stride` pixels apart. */
void bitmap_copy_rows(const struct bitmap *bitmap, const uint32_t *from, int stride);
void bitmap_fill(const struct bitmap *bitmap, struct rect place, colour paint);
/* `pixels` has the size of `place`, with no gap between rows. */
void bitmap_overlay(const struct bitmap *bitmap, struct rect place, const uint32_t *pixels);
