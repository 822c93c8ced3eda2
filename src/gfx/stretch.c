#include "stretch.h"

#include "blit.h"

enum { STRIP_WIDTH = 256 };

struct rect stretch_place(const struct surface *surface, struct rect area)
{
	struct point from = surface_picture_size(surface), to = surface_upright_size(surface);
	int x = area.x * to.x / from.x, y = area.y * to.y / from.y;
	return (struct rect){x, y, divide_up(rect_right(area) * to.x, from.x) - x,
			     divide_up(rect_bottom(area) * to.y, from.y) - y};
}

/* Along one side: the first of the picture's pixels under a surface's, and the next one's share. */
struct sample {
	int first, share;
};

static struct sample sample_at(int at, int from, int to)
{
	int first = at * from / to;
	return (struct sample){first, max_int((at + 1) * from - (first + 1) * to, 0) * 256 / from};
}

void stretch_blit(const struct surface *surface, const struct bitmap *block, struct rect area)
{
	struct point from = surface_picture_size(surface), to = surface_upright_size(surface);
	for (struct rect rest = stretch_place(surface, area); rest.width;) {
		struct rect strip = rect_cut(&rest, DIR_LEFT, STRIP_WIDTH);
		struct sample columns[STRIP_WIDTH];
		uint32_t line[STRIP_WIDTH];
		for (int x = 0; x < strip.width; x++)
			columns[x] = sample_at(strip.x + x, from.x, to.x);
		for (int y = strip.y; y < rect_bottom(strip); y++) {
			struct sample row = sample_at(y, from.y, to.y);
			int to_next = row.share ? block->stride : 1;
			for (int x = 0; x < strip.width; x++) {
				const uint32_t *pixel =
					bitmap_at(block, columns[x].first, row.first);
				int share =
					row.share + columns[x].share; /* one side is as it was */
				line[x] =
					share ? colour_mix(*pixel, pixel[to_next], share) : *pixel;
			}
			blit(surface,
			     &(struct bitmap){line, strip.width, {strip.x, y, strip.width, 1}});
		}
	}
}
