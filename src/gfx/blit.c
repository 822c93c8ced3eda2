#include "blit.h"

struct rect blit_place(const struct surface *surface, struct rect area)
{
	struct point size = surface_upright_size(surface);
	int to_right = size.x - rect_right(area), to_bottom = size.y - rect_bottom(area);
	switch (surface->rotation) {
	case 90:
		return (struct rect){to_bottom, area.x, area.height, area.width};
	case 180:
		return (struct rect){to_right, to_bottom, area.width, area.height};
	case 270:
		return (struct rect){area.y, to_right, area.height, area.width};
	default:
		return area;
	}
}

/* How to read a block so as to write the surface in order. */
struct walk {
	int first, across, down;
};

static struct walk block_walk(const struct bitmap *block, int rotation)
{
	int last_column = block->area.width - 1,
	    last_row = (block->area.height - 1) * block->stride;
	switch (rotation) {
	case 90:
		return (struct walk){last_row, -block->stride, 1};
	case 180:
		return (struct walk){last_row + last_column, -1, -block->stride};
	case 270:
		return (struct walk){last_column, block->stride, -1};
	default:
		return (struct walk){0, 1, block->stride};
	}
}

/* Painted pixels are opaque, so they are good as XRGB and as ARGB. */
static void row_to_8888(uint32_t *to, const uint32_t *from, int step, int count)
{
	for (int x = 0; x < count; x++)
		to[x] = from[x * step];
}

static void row_to_565(uint16_t *to, const uint32_t *from, int step, int count)
{
	for (int x = 0; x < count; x++) {
		uint32_t pixel = from[x * step];
		to[x] = (uint16_t)((pixel >> 8 & 0xf800) | (pixel >> 5 & 0x07e0) |
				   (pixel >> 3 & 0x1f));
	}
}

static uint32_t to_channel(uint32_t value, struct channel channel)
{
	return (value & 0xff) * 0x101 >> (16 - channel.bits) << channel.shift;
}

/* Bits that hold no colour are set, since they may be alpha. */
static void row_to_any(uint8_t *to, const uint32_t *from, int step, int count,
		       struct pixel_layout layout)
{
	uint32_t spare = ~(to_channel(0xff, layout.red) | to_channel(0xff, layout.green) |
			   to_channel(0xff, layout.blue));
	for (int x = 0; x < count; x++) {
		uint32_t pixel = from[x * step];
		pixel = spare | to_channel(pixel >> 16, layout.red) |
			to_channel(pixel >> 8, layout.green) | to_channel(pixel, layout.blue);
		for (int i = 0; i < layout.bytes; i++)
			*to++ = (uint8_t)(pixel >> 8 * i);
	}
}

static bool is_8888(const struct surface *surface)
{
	return surface->format == PIXEL_XRGB8888 || surface->format == PIXEL_ARGB8888;
}

static void blit_converted(const struct surface *surface, struct rect place, const uint32_t *pixels,
			   struct walk walk)
{
	const struct pixel_layout *layout = &pixel_layouts[surface->format];
	for (int y = 0; y < place.height; y++) {
		void *to = (char *)surface->pixels + (place.y + y) * surface->pitch +
			   place.x * layout->bytes;
		const uint32_t *from = pixels + walk.first + y * walk.down;
		if (is_8888(surface))
			row_to_8888(to, from, walk.across, place.width);
		else if (surface->format == PIXEL_RGB565)
			row_to_565(to, from, walk.across, place.width);
		else
			row_to_any(to, from, walk.across, place.width, *layout);
	}
}

/* Whether its pixels are laid out as a bitmap's. */
static bool is_bitmap(const struct surface *surface)
{
	return is_8888(surface) && surface->pitch % (int)sizeof(uint32_t) == 0;
}

static struct bitmap surface_part(const struct surface *surface, struct rect place)
{
	const int stride = surface->pitch / (int)sizeof(uint32_t);
	return (struct bitmap){(uint32_t *)surface->pixels + place.y * stride + place.x, stride,
			       place};
}

void blit(const struct surface *surface, const struct bitmap *block)
{
	struct rect place = blit_place(surface, block->area);
	if (!is_bitmap(surface) || surface->rotation) {
		blit_converted(surface, place, block->pixels, block_walk(block, surface->rotation));
		return;
	}
	struct bitmap to = surface_part(surface, place);
	bitmap_copy_rows(&to, block->pixels, block->stride);
}

/* Row by row, which is the order that uncached memory takes best. */
PIXEL_LOOP void blit_plain(const struct surface *surface, struct rect area, colour paint)
{
	struct rect place = blit_place(surface, area);
	if (!is_bitmap(surface)) {
		blit_converted(surface, place, &paint, (struct walk){0});
		return;
	}
	struct bitmap to = surface_part(surface, place);
	for (int rows = place.height; rows > 0; rows--, to.pixels += to.stride)
		pixels_set(to.pixels, paint, place.width);
}
