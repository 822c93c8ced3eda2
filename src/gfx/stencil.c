#include "stencil.h"

static size_t size_with(int spans)
{
	return sizeof(struct stencil) + (size_t)spans * sizeof(struct span);
}

size_t stencil_size(struct rect place)
{
	bool fits = place.width <= RASTER_WIDTH && place.height <= RASTER_HEIGHT;
	return fits ? size_with(place.width * place.height) : SIZE_MAX;
}

size_t stencil_cut(struct stencil *stencil, struct raster *raster)
{
	stencil->count = raster_spans(raster, stencil->spans, &stencil->ink);
	return size_with(stencil->count);
}

/* The first at or below `row`. */
static const struct span *span_from(const struct stencil *stencil, int row)
{
	const struct span *first = stencil->spans;
	for (int count = stencil->count; count > 0; count /= 2) {
		if (first[count / 2].y < row) {
			first += count / 2 + 1;
			count--;
		}
	}
	return first;
}

/* Inlined for opaque paint and for any other, since most spans are of one pixel. */
static inline __attribute__((always_inline)) void spans_paint(const struct span *span,
							      const struct span *end,
							      struct bitmap part, colour paint,
							      bool is_opaque)
{
	const struct ink ink = ink_of(is_opaque ? RGB(paint) : paint);
	const ptrdiff_t left = part.area.x, width = part.area.width, stride = part.stride;
	const ptrdiff_t above = part.area.y * stride;
	for (; span < end; span++) {
		ptrdiff_t row = span->y * stride - above, x = span->x - left;
		uint32_t coverage = span->coverage;
		if (span->length == 1) {
			if ((size_t)x < (size_t)width)
				pixel_paint(part.pixels + (row + x), ink,
					    coverage + (coverage >> 7));
			continue;
		}
		ptrdiff_t last = x + span->length < width ? x + span->length : width;
		x = x < 0 ? 0 : x;
		if (x >= last)
			continue;
		if (is_opaque && coverage == SPAN_FULL)
			pixels_set(part.pixels + (row + x), paint, last - x);
		else
			for (; x < last; x++)
				pixel_paint(part.pixels + (row + x), ink,
					    coverage + (coverage >> 7));
	}
}

PIXEL_LOOP void stencil_paint(const struct stencil *stencil, struct rect place,
			      const struct bitmap *target, colour paint)
{
	struct bitmap part = bitmap_clipped(target, place);
	part.area = rect_moved(part.area, -place.x, -place.y);
	const struct span *first = span_from(stencil, part.area.y);
	const struct span *end = span_from(stencil, rect_bottom(part.area));
	if (paint >= RGB(0))
		spans_paint(first, end, part, paint, true);
	else
		spans_paint(first, end, part, paint, false);
}
