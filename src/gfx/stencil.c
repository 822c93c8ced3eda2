#include "stencil.h"

#include <string.h>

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
	struct rect window = raster->target.area;
	struct spans spans = {stencil->spans, stencil->spans + window.width * window.height};
	const struct span *end = spans.runs;
	stencil->ink = raster_spans(raster, &spans);
	stencil->edge_count = (int)(spans.edge - stencil->spans);
	stencil->run_count = (int)(end - spans.runs);
	for (int i = 0; i < stencil->run_count / 2; i++) {
		struct span first = spans.runs[i];
		spans.runs[i] = spans.runs[stencil->run_count - 1 - i];
		spans.runs[stencil->run_count - 1 - i] = first;
	}
	memmove(spans.edge, spans.runs, (size_t)stencil->run_count * sizeof(struct span));
	return size_with(stencil->edge_count + stencil->run_count);
}

/* The first of `count` at or below `row`. */
static inline const struct span *span_from(const struct span *first, int count, int row)
{
	if (!count || first->y >= row)
		return first;
	if (first[count - 1].y < row)
		return first + count;
	for (; count > 1; count -= count / 2)
		first += first[count / 2].y < row ? count / 2 : 0;
	return first + 1;
}

static inline void edge_paint(const struct span *spans, int count, struct bitmap part,
			      struct ink ink)
{
	const ptrdiff_t left = part.area.x, width = part.area.width, stride = part.stride;
	const ptrdiff_t above = part.area.y * stride;
	const struct span *end = span_from(spans, count, rect_bottom(part.area));
	for (const struct span *span = span_from(spans, count, part.area.y); span < end; span++) {
		ptrdiff_t x = span->x - left;
		if ((size_t)x < (size_t)width)
			pixel_paint(part.pixels + (span->y * stride - above + x), ink,
				    span->amount);
	}
}

static inline void runs_paint(const struct span *spans, int count, struct bitmap part, colour paint)
{
	const ptrdiff_t left = part.area.x, width = part.area.width, stride = part.stride;
	const struct span *end = span_from(spans, count, rect_bottom(part.area));
	for (const struct span *span = span_from(spans, count, part.area.y); span < end; span++) {
		uint32_t *row = part.pixels + (span->y - part.area.y) * stride;
		ptrdiff_t x = span->x - left,
			  last = x + span->amount < width ? x + span->amount : width;
		x = x < 0 ? 0 : x;
		if (x < last && paint >= RGB(0))
			pixels_set(row + x, paint, last - x);
		else
			for (; x < last; x++)
				pixel_paint(row + x, ink_of(paint), 256);
	}
}

PIXEL_LOOP void stencil_paint(const struct stencil *stencil, struct rect place,
			      const struct bitmap *target, colour paint)
{
	struct bitmap part = bitmap_clipped(target, place);
	part.area = rect_moved(part.area, -place.x, -place.y);
	edge_paint(stencil->spans, stencil->edge_count, part, ink_of(paint));
	runs_paint(stencil->spans + stencil->edge_count, stencil->run_count, part, paint);
}
