#include "base/surface.h"

#include "base/util.h"

#include <stdlib.h>

enum { SQUARE_TOLERANCE_PERCENT = 3, PICTURE_SIDE_MIN = 64 };

const struct pixel_layout pixel_layouts[PIXEL_FORMATS] = {
	[PIXEL_XRGB8888] = {4, {16, 8}, {8, 8}, {0, 8}},
	[PIXEL_ARGB8888] = {4, {16, 8}, {8, 8}, {0, 8}},
	[PIXEL_RGB565] = {2, {11, 5}, {5, 6}, {0, 5}},
	[PIXEL_XBGR8888] = {4, {0, 8}, {8, 8}, {16, 8}},
	[PIXEL_RGBX8888] = {4, {24, 8}, {16, 8}, {8, 8}},
	[PIXEL_BGRX8888] = {4, {8, 8}, {16, 8}, {24, 8}},
	[PIXEL_XRGB2101010] = {4, {20, 10}, {10, 10}, {0, 10}},
	[PIXEL_RGB888] = {3, {16, 8}, {8, 8}, {0, 8}},
	[PIXEL_BGR888] = {3, {0, 8}, {8, 8}, {16, 8}},
	[PIXEL_BGR565] = {2, {0, 5}, {5, 6}, {11, 5}},
	[PIXEL_XRGB1555] = {2, {10, 5}, {5, 5}, {0, 5}},
	[PIXEL_XBGR1555] = {2, {0, 5}, {5, 5}, {10, 5}},
};

static struct point upright(const struct surface *surface, int width, int height)
{
	return surface->rotation % 180 ? (struct point){height, width}
				       : (struct point){width, height};
}

struct point surface_upright_size(const struct surface *surface)
{
	return upright(surface, surface->width, surface->height);
}

static int shorten(int side, int numerator, int denominator)
{
	if (numerator >= denominator)
		return side;
	int shorter = (int)(((int64_t)side * numerator + denominator / 2) / denominator);
	return max_int(shorter, min_int(side, PICTURE_SIDE_MIN));
}

struct point surface_picture_size(const struct surface *surface)
{
	struct point pixel = surface->pixel_aspect;
	return upright(surface, shorten(surface->width, pixel.x, pixel.y),
		       shorten(surface->height, pixel.y, pixel.x));
}

struct point pixel_aspect_filling(struct point size, struct point shape)
{
	struct point pixel = {shape.x * size.y, shape.y * size.x};
	bool square = abs(pixel.x - pixel.y) * 100 <= pixel.y * SQUARE_TOLERANCE_PERCENT;
	return square ? (struct point){1, 1} : pixel;
}

struct point pixel_aspect_usual(struct point size)
{
	bool television = size.x == 720 && (size.y == 480 || size.y == 576);
	/* An arcade tube's few lines, with many pixels along each so that any card can send them.
	 */
	bool progressive_tube = size.y >= 192 && size.y <= 288 && size.x >= 640;
	bool interlaced_tube = size.y <= 576 && size.x >= 2560;
	return television || progressive_tube || interlaced_tube
		       ? pixel_aspect_filling(size, (struct point){4, 3})
		       : (struct point){1, 1};
}
