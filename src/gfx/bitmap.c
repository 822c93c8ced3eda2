#include "bitmap.h"

/* A sprite's row is mostly clear at its ends and opaque between. */
struct row_note {
	uint16_t start, opaque_start, opaque_end, end;
};

struct image_notes {
	bool is_opaque;
	struct row_note rows[];
};

/* Most rows are short, so a row ends with a run that overlaps the one before, and not a loop. A run
 * is a cache line. */
struct run {
	uint32_t pixels[16];
};

enum { RUN = sizeof(struct run) / sizeof(uint32_t) };

void bitmap_copy_rows(const struct bitmap *bitmap, const uint32_t *from, int stride)
{
	uint32_t *to = bitmap->pixels;
	ptrdiff_t last = bitmap->area.width - RUN, to_stride = bitmap->stride;
	for (int rows = bitmap->area.height; rows > 0; rows--, to += to_stride, from += stride) {
		if (last < 0) {
			pixels_copy(to, from, (int)last + RUN);
			continue;
		}
		for (ptrdiff_t x = 0; x < last; x += RUN)
			__builtin_memcpy(to + x, from + x, sizeof(struct run));
		__builtin_memcpy(to + last, from + last, sizeof(struct run));
	}
}

/* Down a run at a time, so that the run is read once. */
void bitmap_repeat_first_row(const struct bitmap *bitmap)
{
	ptrdiff_t stride = bitmap->stride, last = bitmap->area.width - RUN;
	for (int y = 1; last < 0 && y < bitmap->area.height; y++)
		pixels_copy(bitmap->pixels + y * stride, bitmap->pixels, bitmap->area.width);
	for (ptrdiff_t x = 0; last >= 0 && x < last + RUN; x += RUN) {
		uint32_t *to = bitmap->pixels + (x < last ? x : last);
		const struct run run = *(struct run *)to;
		for (int rows = bitmap->area.height - 1; rows > 0; rows--)
			*(struct run *)(to += stride) = run;
	}
}

/* colour_mix(), on the sixteen channels of four pixels at once. */
static void bitmap_tint(const struct bitmap *bitmap, colour paint)
{
	typedef uint16_t lanes __attribute__((vector_size(16)));
	const uint32_t four[] = {RGB(paint), RGB(paint), RGB(paint), RGB(paint)};
	uint16_t more = (uint16_t)blend_amount(paint, 0xff), less = (uint16_t)(256 - more);
	lanes ink, under;
	__builtin_memcpy(&ink, four, sizeof(ink));
	const lanes low = (ink & 0xff) * more, high = (ink >> 8) * more;
	for (int y = 0; y < bitmap->area.height; y++) {
		uint32_t *to = bitmap->pixels + y * bitmap->stride;
		int left = bitmap->area.width;
		for (; left >= 4; left -= 4, to += 4) {
			__builtin_memcpy(&under, to, sizeof(under));
			under = ((under & 0xff) * less + low) >> 8 |
				(((under >> 8) * less + high) & 0xff00);
			__builtin_memcpy(to, &under, sizeof(under));
		}
		pixels_blend(to, left, paint, 0xff);
	}
}

void bitmap_fill(const struct bitmap *bitmap, struct rect place, colour paint)
{
	if (!rect_overlaps(bitmap->area, place))
		return;
	struct bitmap part = bitmap_clipped(bitmap, place);
	if (paint >= RGB(0)) {
		pixels_set(part.pixels, part.area.width, paint);
		bitmap_repeat_first_row(&part);
		return;
	}
	bitmap_tint(&part, paint);
}

static inline void pixels_stencil(uint32_t *to, const uint8_t *mask, ptrdiff_t count, colour paint)
{
	for (ptrdiff_t x = 0; x < count; x++)
		if ((mask[x] & paint >> 24) == 0xff)
			to[x] = paint;
		else if (mask[x])
			to[x] = pixel_blend(to[x], paint, mask[x]);
}

/* Eight at a time, since a large letter is mostly clear or solid. */
void bitmap_stencil(const struct bitmap *bitmap, struct rect place, const uint8_t *mask,
		    colour paint)
{
	struct rect part = rect_intersection(bitmap->area, place);
	for (int y = part.y; part.width > 0 && y < rect_bottom(part); y++) {
		const uint8_t *from = mask + (y - place.y) * place.width + (part.x - place.x);
		uint32_t *to = bitmap_at(bitmap, part.x, y);
		int left = part.width;
		for (uint64_t eight; left >= 8; left -= 8, from += 8, to += 8) {
			__builtin_memcpy(&eight, from, sizeof(eight));
			if (eight == UINT64_MAX)
				pixels_blend(to, 8, paint, 0xff);
			else if (eight)
				pixels_stencil(to, from, 8, paint);
		}
		pixels_stencil(to, from, left, paint);
	}
}

size_t image_size(struct rect place)
{
	return (size_t)place.height *
		       ((size_t)place.width * sizeof(uint32_t) + sizeof(struct row_note)) +
	       sizeof(struct image_notes);
}

/* With the longest of its opaque runs. */
static struct row_note row_survey(const uint32_t *row, uint16_t width)
{
	struct row_note note = {.end = width};
	while (note.end && !row[note.end - 1])
		note.end--;
	while (note.start < note.end && !row[note.start])
		note.start++;
	note.opaque_start = note.opaque_end = note.start;
	for (uint16_t x = note.start; x < note.end; x++) {
		uint16_t start = x;
		while (x < note.end && row[x] >= RGB(0))
			x++;
		if (x - start > note.opaque_end - note.opaque_start) {
			note.opaque_start = start;
			note.opaque_end = x;
		}
	}
	return note;
}

void image_survey(uint32_t *image, struct rect place)
{
	struct image_notes *notes = (struct image_notes *)(image + place.width * place.height);
	notes->is_opaque = true;
	for (int y = 0; y < place.height; y++) {
		struct row_note note = row_survey(image + y * place.width, (uint16_t)place.width);
		notes->is_opaque &= note.opaque_end - note.opaque_start == place.width;
		notes->rows[y] = note;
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

void bitmap_overlay_pixels(const struct bitmap *bitmap, struct rect place, const uint32_t *pixels)
{
	struct rect part = rect_intersection(bitmap->area, place);
	for (int y = part.y; y < rect_bottom(part); y++)
		pixels_overlay(bitmap_at(bitmap, part.x, y),
			       pixels + (y - place.y) * place.width + (part.x - place.x), 0,
			       part.width);
}

void bitmap_overlay(const struct bitmap *bitmap, struct rect place, const uint32_t *image)
{
	struct rect part = rect_intersection(bitmap->area, place);
	int left = part.x - place.x, top = part.y - place.y, stride = bitmap->stride;
	const struct image_notes *notes =
		(const struct image_notes *)(image + place.width * place.height);
	const uint32_t *from = image + top * place.width + left;
	uint32_t *to = bitmap_at(bitmap, part.x, part.y);
	if (notes->is_opaque) {
		bitmap_copy_rows(&(struct bitmap){to, stride, part}, from, place.width);
		return;
	}
	const struct row_note *note = notes->rows + top;
	bool is_cut = part.width < place.width;
	for (int y = 0; y < part.height; y++, note++, to += stride, from += place.width) {
		int start = note->start, opaque_start = note->opaque_start;
		int opaque_end = note->opaque_end, end = note->end;
		if (is_cut) {
			start = max_int(start - left, 0);
			end = min_int(end - left, part.width);
			opaque_start = clamp_int(opaque_start - left, start, end);
			opaque_end = clamp_int(opaque_end - left, start, end);
		}
		if (start >= end)
			continue;
		pixels_overlay(to, from, start, opaque_start);
		pixels_copy(to + opaque_start, from + opaque_start, opaque_end - opaque_start);
		pixels_overlay(to, from, opaque_end, end);
	}
}
