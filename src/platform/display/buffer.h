/* A dumb buffer, with its framebuffer and its mapping. */
#pragma once

#include "choice.h"

struct buffer {
	uint32_t handle, framebuffer;
	size_t size;
	struct surface surface; /* with no id, rotation or pixel aspect */
};

/* Returns 0 or a negative errno. Finish it either way. */
int buffer_init(struct buffer *buffer, int fd, const drmModeModeInfo *mode,
		const struct format *format);
/* Sets surface.pixels, unless that is done. Returns 0 or a negative errno. */
int buffer_map(struct buffer *buffer, int fd);
/* Accepts a zeroed buffer, and leaves one. */
void buffer_finish(struct buffer *buffer, int fd);
