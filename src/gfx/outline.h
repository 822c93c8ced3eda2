/* A character's shape, in the built-in font's units with y upwards. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum outline_role { OUTLINE_ON_CURVE, OUTLINE_CONIC_HANDLE, OUTLINE_CUBIC_HANDLE };

struct outline_point {
	int16_t x, y;
	uint8_t role, ends_contour;
};

/* Between two conic handles in a row, the curve passes through their middle. */
struct outline {
	int16_t advance;
	uint16_t count;
	struct outline_point points[];
};

/* The built-in font, as tools/pack_font.c writes it. The outlines follow the entries. */
struct packed_font {
	int32_t em, count;
	struct packed_entry {
		uint32_t character; /* in rising order */
		uint32_t offset;    /* of its outline, from the end of the entries */
	} entries[];
};

static inline size_t outline_size(int count)
{
	return sizeof(struct outline) + (size_t)count * sizeof(struct outline_point);
}
