#include "bitmap.h"

enum { LINE = 16 }; /* pixels in a cache line */

/* Each row is some whole lines, and then `rest` pixels that may overlap them. */
static inline __attribute__((always_inline)) void
copy_rows(const struct bitmap *bitmap, const uint32_t *from, ptrdiff_t stride, int rest)
{
	uint32_t *to = bitmap->pixels;
	ptrdiff_t last = bitmap->area.width - rest, to_stride = bitmap->stride;
	for (int rows = bitmap->area.height; rows > 0; rows--, to += to_stride, from += stride) {
		for (ptrdiff_t x = 0; x < last; x += LINE)
			pairs_copy(to + x, from + x, LINE);
		pairs_copy(to + last, from + last, rest);
	}
}

/* Rows are short and many, so each way for one to end has a loop of its own. */
PIXEL_LOOP void bitmap_copy_rows(const struct bitmap *bitmap, const uint32_t *from, int stride)
{
	int width = bitmap->area.width, rest = (width - 1) % LINE + 1;
	if (width < LINE)
		for (int y = 0; y < bitmap->area.height; y++)
			pixels_copy(bitmap->pixels + y * bitmap->stride, from + y * stride, width);
	else if (rest <= 4)
		copy_rows(bitmap, from, stride, 4);
	else if (rest <= 8)
		copy_rows(bitmap, from, stride, 8);
	else
		copy_rows(bitmap, from, stride, LINE);
}

/* All the way down, `count` pixels wide. */
static inline void set_columns(const struct bitmap *bitmap, ptrdiff_t x, int count, colour paint)
{
	uint32_t *to = bitmap->pixels + x;
	ptrdiff_t stride = bitmap->stride;
	for (int rows = bitmap->area.height; rows > 0; rows--, to += stride) {
#pragma GCC unroll 8
		for (int i = 0; i + 2 <= count; i += 2)
			pair_put(to + i, pair_of(paint));
		if (count == 1)
			*to = paint;
	}
}

PIXEL_LOOP static void bitmap_set(const struct bitmap *bitmap, colour paint)
{
	ptrdiff_t width = bitmap->area.width, x = 0;
	for (; x + LINE <= width; x += LINE)
		set_columns(bitmap, x, LINE, paint);
	for (; x < width && width >= 4; x += 4)
		set_columns(bitmap, x + 4 < width ? x : width - 4, 4, paint);
	for (; x < width; x++)
		set_columns(bitmap, x, 1, paint);
}

/* pixel_paint(), on every second channel of a pair at once. */
PIXEL_LOOP static void bitmap_tint(const struct bitmap *bitmap, colour paint)
{
	const struct ink ink = ink_of(paint);
	const uint64_t pair = pair_of(RGB(paint)), kept = 256 - ink.opacity;
	const uint64_t low_added = (pair & CHANNELS_APART) * ink.opacity;
	const uint64_t high_added = (pair >> 8 & CHANNELS_APART) * ink.opacity;
	const ptrdiff_t width = bitmap->area.width, stride = bitmap->stride;
	uint32_t *row = bitmap->pixels;
	for (int rows = bitmap->area.height; rows > 0; rows--, row += stride) {
		for (ptrdiff_t x = 0; x < width - 1; x += 2) {
			uint64_t under = pair_at(row + x);
			uint64_t low = (under & CHANNELS_APART) * kept + low_added;
			uint64_t high = (under >> 8 & CHANNELS_APART) * kept + high_added;
			pair_put(row + x, (low >> 8 & CHANNELS_APART) | (high & ~CHANNELS_APART));
		}
		if (width % 2)
			pixel_paint(row + width - 1, ink, 256);
	}
}

void bitmap_fill(const struct bitmap *bitmap, struct rect place, colour paint)
{
	if (!rect_overlaps(bitmap->area, place))
		return;
	struct bitmap part = bitmap_clipped(bitmap, place);
	(paint >= RGB(0) ? bitmap_set : bitmap_tint)(&part, paint);
}

void bitmap_overlay(const struct bitmap *bitmap, struct rect place, const uint32_t *pixels)
{
	struct rect part = rect_intersection(bitmap->area, place);
	for (int y = part.y; y < rect_bottom(part); y++)
		pixels_overlay(bitmap_at(bitmap, part.x, y),
			       pixels + (y - place.y) * place.width + (part.x - place.x), 0,
			       part.width);
}
