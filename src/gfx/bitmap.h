/* Premultiplied ARGB pixels in ordinary memory, and the ways to paint on them. */
#pragma once

#include "gfx/colour.h"
#include "gfx/rect.h"

/* A window on a picture: `pixels` is the top left of `area`, and nothing outside it is touched. */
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

static inline int blend_amount(colour paint, uint32_t coverage)
{
	uint32_t amount = ((paint >> 24) + 1) * coverage >> 8;
	return (int)(amount + (amount >> 7));
}

/* `paint` over one pixel, through a coverage of 0 to 255. */
static inline uint32_t pixel_blend(uint32_t under, colour paint, uint32_t coverage)
{
	return colour_mix(under, RGB(paint), blend_amount(paint, coverage));
}

/* Four at a time, since most of a frame goes through here. */
static inline void pixels_set(uint32_t *pixels, int count, uint32_t value)
{
	const uint32_t four[] = {value, value, value, value};
	ptrdiff_t last = count - 4;
	if (last < 0) {
		while (count-- > 0)
			*pixels++ = value;
		return;
	}
	for (ptrdiff_t x = 0; x < last; x += 4)
		__builtin_memcpy(pixels + x, four, sizeof(four));
	__builtin_memcpy(pixels + last, four, sizeof(four));
}

/* Most rows are too short to be worth a call. */
static inline void pixels_copy(uint32_t *to, const uint32_t *from, int count)
{
	ptrdiff_t last = count - 8;
	if (last < 0) {
		for (ptrdiff_t x = 0; x + 2 <= count; x += 2)
			__builtin_memcpy(to + x, from + x, 2 * sizeof(*to));
		if (count % 2)
			to[count - 1] = from[count - 1];
		return;
	}
	for (ptrdiff_t x = 0; x < last; x += 8)
		__builtin_memcpy(to + x, from + x, 8 * sizeof(*to));
	__builtin_memcpy(to + last, from + last, 8 * sizeof(*to));
}

static inline void pixels_blend(uint32_t *pixels, int count, colour paint, uint32_t coverage)
{
	if ((coverage & paint >> 24) == 0xff) {
		pixels_set(pixels, count, paint);
		return;
	}
	for (int i = 0; i < count; i++)
		pixels[i] = pixel_blend(pixels[i], paint, coverage);
}

/* Fills the bitmap from rows that are `stride` pixels apart. */
void bitmap_copy_rows(const struct bitmap *bitmap, const uint32_t *from, int stride);
void bitmap_repeat_first_row(const struct bitmap *bitmap);
void bitmap_fill(const struct bitmap *bitmap, struct rect place, colour paint);
/* `mask` has the size of `place`, with no gap between rows. */
void bitmap_stencil(const struct bitmap *bitmap, struct rect place, const uint8_t *mask,
		    colour paint);

/* An image is its pixels, with no gap between rows, and then a note on each row. */
size_t image_size(struct rect place);
/* Writes the notes, once the pixels are drawn. */
void image_survey(uint32_t *image, struct rect place);
void bitmap_overlay(const struct bitmap *bitmap, struct rect place, const uint32_t *image);
/* The same for pixels with no notes. */
void bitmap_overlay_pixels(const struct bitmap *bitmap, struct rect place, const uint32_t *pixels);
