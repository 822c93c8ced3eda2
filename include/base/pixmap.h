/* A picture from a file, as opposed to one that is drawn. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

struct pixmap {
	struct point size;
	uint32_t *pixels; /* premultiplied ARGB, for free(); NULL if there is no picture */
};

/* The largest size of the same shape within `room`; at least a pixel each way. */
struct point pixmap_fit(const struct pixmap *picture, struct point room);
struct pixmap pixmap_scale(const struct pixmap *picture, struct point size);
