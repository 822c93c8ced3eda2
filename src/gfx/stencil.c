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
	stencil->count = raster_spans(raster, stencil->spans);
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

PIXEL_LOOP void stencil_paint(const struct stencil *stencil, struct rect place,
			      const struct bitmap *target, colour paint)
{
	struct bitmap part = bitmap_clipped(target, place);
	const struct rect area = rect_moved(part.area, -place.x, -place.y);
	const struct span *end = span_from(stencil, rect_bottom(area));
	const struct ink ink = ink_of(paint);
	const uint32_t solid = paint >= RGB(0) ? SPAN_FULL : 0;
	const ptrdiff_t left = area.x, top = area.y, width = area.width, stride = part.stride;
	for (const struct span *span = span_from(stencil, area.y); span < end; span++) {
		uint32_t *row = part.pixels + (span->y - top) * stride, coverage = span->coverage;
		ptrdiff_t x = span->x - left, last = x + span->length;
		if (span->length == 1) {
			if ((size_t)x < (size_t)width)
				pixel_paint(row + x, ink, coverage + (coverage >> 7));
			continue;
		}
		x = x < 0 ? 0 : x;
		last = last > width ? width : last;
		if (coverage == solid)
			pixels_set(row + x, paint, last - x);
		else
			for (; x < last; x++)
				pixel_paint(row + x, ink, coverage + (coverage >> 7));
	}
}
