#include "image.h"

#include <string.h>

/* Its core is its longest run that needs no blending: all opaque, or all clear as in a ring. */
struct row {
	int32_t offset; /* where its pixel 0 would be among the image's, if that were kept */
	uint16_t start, core_start, core_end, end;
};

/* The pixels follow the rows. */
struct image {
	bool is_opaque;
	int top, bottom; /* the rows outside these are clear */
	struct row rows[];
};

static uint32_t *pixels_of(struct image *image, struct rect place)
{
	return (uint32_t *)(image->rows + place.height);
}

static size_t size_with(struct rect place, int pixels)
{
	return sizeof(struct image) + (size_t)place.height * sizeof(struct row) +
	       (size_t)pixels * sizeof(uint32_t);
}

size_t image_size(struct rect place)
{
	return size_with(place, place.width * place.height);
}

struct bitmap image_blank(struct image *image, struct rect place)
{
	memset(image, 0, image_size(place));
	return (struct bitmap){pixels_of(image, place), place.width, place};
}

static struct row row_survey(const uint32_t *pixels, ptrdiff_t width)
{
	ptrdiff_t start = 0, end = width;
	while (end >= 2 && !pair_at(pixels + end - 2))
		end -= 2;
	end -= end && !pixels[end - 1];
	while (start + 2 <= end && !pair_at(pixels + start))
		start += 2;
	start += start < end && !pixels[start];
	ptrdiff_t best = start, best_end = start;
	for (ptrdiff_t x = start; x < end; x++) {
		uint32_t opacity = pixels[x] & RGB(0);
		if (pixels[x] && opacity != RGB(0))
			continue;
		/* A clear pixel has no colour either. */
		uint32_t mask = opacity ? RGB(0) : UINT32_MAX;
		ptrdiff_t from = x;
		while (x + 2 <= end && (pair_at(pixels + x) & pair_of(mask)) == pair_of(opacity))
			x += 2;
		x += x < end && (pixels[x] & mask) == opacity;
		if (x - from > best_end - best) {
			best = from;
			best_end = x;
		}
	}
	return (struct row){0, (uint16_t)start, (uint16_t)best, (uint16_t)best_end, (uint16_t)end};
}

PIXEL_LOOP size_t image_pack(struct image *image, struct rect place)
{
	uint32_t *pixels = pixels_of(image, place);
	int kept = 0;
	image->is_opaque = true;
	for (int y = 0; y < place.height; y++) {
		const uint32_t *drawn = pixels + y * place.width;
		struct row row = row_survey(drawn, place.width);
		row.offset = kept - row.start;
		memmove(pixels + kept, drawn + row.start,
			(size_t)(row.end - row.start) * sizeof(*pixels));
		image->top = kept ? image->top : y;
		image->bottom = row.end ? y + 1 : image->bottom;
		image->is_opaque &= row.core_end - row.core_start == place.width;
		image->rows[y] = row;
		kept += row.end - row.start;
	}
	return size_with(place, kept);
}

struct bitmap image_opaque(struct image *image, struct rect place)
{
	return (struct bitmap){image->is_opaque ? pixels_of(image, place) : NULL, place.width,
			       place};
}

/* Inlined for each value of `is_cut`, since a row is over in a few instructions. */
static inline __attribute__((always_inline)) void
overlay_rows(struct image *image, struct rect place, struct bitmap part, bool is_cut)
{
	int left = part.area.x - place.x, right = left + part.area.width;
	int top = max_int(part.area.y - place.y, image->top);
	int bottom = min_int(rect_bottom(part.area) - place.y, image->bottom);
	const uint32_t *pixels = pixels_of(image, place);
	for (int y = top; y < bottom; y++) {
		const struct row *row = &image->rows[y];
		int start = row->start, core_start = row->core_start;
		int core_end = row->core_end, end = row->end;
		if (is_cut) {
			start = max_int(start, left);
			end = min_int(end, right);
			if (start >= end)
				continue;
			core_start = clamp_int(core_start, start, end);
			core_end = clamp_int(core_end, start, end);
		}
		uint32_t *to = bitmap_at(&part, place.x + start, place.y + y);
		const uint32_t *from = pixels + (row->offset + start);
		ptrdiff_t before = core_start - start, after = core_end - start;
		pixels_overlay(to, from, 0, before);
		pixels_overlay(to, from, after, end - start);
		if (before < after && from[before])
			pixels_copy(to + before, from + before, after - before);
	}
}

PIXEL_LOOP void image_overlay(struct image *image, struct rect place, const struct bitmap *target)
{
	struct bitmap part = bitmap_clipped(target, place);
	struct bitmap whole = image_opaque(image, place);
	if (whole.pixels)
		bitmap_copy_rows(&part, bitmap_at(&whole, part.area.x, part.area.y), whole.stride);
	else if (part.area.width < place.width)
		overlay_rows(image, place, part, true);
	else
		overlay_rows(image, place, part, false);
}
