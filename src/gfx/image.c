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
	struct rect ink; /* all else is clear */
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
		struct rect ink = {row.start, y, row.end - row.start, 1};
		if (ink.width)
			image->ink = kept ? rect_union(image->ink, ink) : ink;
		image->is_opaque &= row.core_end - row.core_start == place.width;
		image->rows[y] = row;
		kept += row.end - row.start;
	}
	return size_with(place, kept);
}

struct rect image_ink(const struct image *image, struct rect place)
{
	return rect_moved(image->ink, place.x, place.y);
}

struct bitmap image_opaque(struct image *image, struct rect place)
{
	return (struct bitmap){image->is_opaque ? pixels_of(image, place) : NULL, place.width,
			       place};
}

/* `part` has only rows with ink. Inlined for each value of `is_cut`, since a row is over in a few
 * instructions. */
static inline __attribute__((always_inline)) void
overlay_rows(struct image *image, struct rect place, struct bitmap part, bool is_cut)
{
	const ptrdiff_t left = part.area.x - place.x, right = left + part.area.width;
	const uint32_t *pixels = pixels_of(image, place);
	const struct row *row = image->rows + (part.area.y - place.y),
			 *last = row + part.area.height;
	for (uint32_t *line = part.pixels; row < last; row++, line += part.stride) {
		ptrdiff_t start = row->start, core_start = row->core_start;
		ptrdiff_t core_end = row->core_end, end = row->end;
		if (is_cut && (start < left || end > right)) {
			start = max_int((int)start, (int)left);
			end = min_int((int)end, (int)right);
			if (start >= end)
				continue;
			core_start = clamp_int((int)core_start, (int)start, (int)end);
			core_end = clamp_int((int)core_end, (int)start, (int)end);
		}
		uint32_t *to = line + (core_start - left);
		const uint32_t *from = pixels + (row->offset + core_start);
		ptrdiff_t core = core_end - core_start;
		pixels_overlay(to, from, start - core_start, 0);
		pixels_overlay(to, from, core, end - core_start);
		if (core && *from)
			pixels_copy(to, from, core);
	}
}

PIXEL_LOOP void image_overlay(struct image *image, struct rect place, const struct bitmap *target)
{
	struct rect ink = image_ink(image, place);
	if (!rect_overlaps(ink, target->area))
		return;
	struct bitmap part = bitmap_clipped(target, ink), whole = image_opaque(image, place);
	if (whole.pixels)
		bitmap_copy_rows(&part, bitmap_at(&whole, part.area.x, part.area.y), whole.stride);
	else if (part.area.width < ink.width)
		overlay_rows(image, place, part, true);
	else
		overlay_rows(image, place, part, false);
}
