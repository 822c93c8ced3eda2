#include "base/pixmap.h"

#include "base/util.h"

#include <assert.h>
#include <stdlib.h>

enum { CHANNELS = 4, PIXEL = 256 };

struct point pixmap_fit(const struct pixmap *picture, struct point room)
{
	int64_t width = picture->size.x, height = picture->size.y;
	if (width * room.y > height * room.x)
		room.y = (int)(height * room.x / width);
	else
		room.x = (int)(width * room.y / height);
	return (struct point){max_int(room.x, 1), max_int(room.y, 1)};
}

/* Gives each row a new length, and makes it a column: twice, and the picture is upright again.
 * A new pixel is the mean of the stretch that it covers, which is at least one old pixel long. */
static struct pixmap scale_and_transpose(const struct pixmap *from, int length)
{
	int rows = from->size.y, whole = from->size.x * PIXEL;
	int span = max_int(whole / length, PIXEL);
	struct pixmap to = {{rows, length}, allocate((size_t)rows * (size_t)length, CHANNELS)};
	for (int x = 0; x < length; x++) {
		int middle = (int)((int64_t)whole * (2 * x + 1) / length / 2);
		int start = clamp_int(middle - span / 2, 0, whole - span), end = start + span;
		for (int y = 0; y < rows; y++) {
			const uint8_t *row = (const uint8_t *)(from->pixels + y * from->size.x);
			uint8_t *out = (uint8_t *)(to.pixels + x * rows + y);
			uint32_t sums[CHANNELS] = {0};
			for (int at = start, next; at < end; at = next) {
				next = min_int((at / PIXEL + 1) * PIXEL, end);
				for (int i = 0; i < CHANNELS; i++)
					sums[i] += row[at / PIXEL * CHANNELS + i] *
						   (uint32_t)(next - at);
			}
			for (int i = 0; i < CHANNELS; i++)
				out[i] = (uint8_t)(sums[i] / (uint32_t)span);
		}
	}
	return to;
}

struct pixmap pixmap_scale(const struct pixmap *picture, struct point size)
{
	assert(picture->pixels && size.x > 0 && size.y > 0);
	struct pixmap halfway = scale_and_transpose(picture, size.x);
	struct pixmap scaled = scale_and_transpose(&halfway, size.y);
	free(halfway.pixels);
	return scaled;
}
