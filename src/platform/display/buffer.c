#include "buffer.h"

#include "mapping.h"

#include <errno.h>
#include <xf86drm.h>

int buffer_init(struct buffer *buffer, int fd, const drmModeModeInfo *mode,
		const struct format *format)
{
	*buffer = (struct buffer){0};
	struct drm_mode_create_dumb dumb = {
		.width = mode->hdisplay, .height = mode->vdisplay, .bpp = format->bits};
	if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) != 0)
		return -errno;
	buffer->handle = dumb.handle;
	buffer->size = (size_t)dumb.size;
	buffer->surface = (struct surface){.width = mode->hdisplay,
					   .height = mode->vdisplay,
					   .pitch = (int)dumb.pitch,
					   .format = format->pixel};
	const uint32_t handles[4] = {dumb.handle}, pitches[4] = {dumb.pitch}, offsets[4] = {0};
	return drmModeAddFB2(fd, dumb.width, dumb.height, format->fourcc, handles, pitches, offsets,
			     &buffer->framebuffer, 0);
}

int buffer_map(struct buffer *buffer, int fd)
{
	if (buffer->surface.pixels)
		return 0;
	struct drm_mode_map_dumb map = {.handle = buffer->handle};
	if (drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0)
		return -errno;
	buffer->surface.pixels = mapping_create(fd, buffer->size, (off_t)map.offset);
	return buffer->surface.pixels ? 0 : -errno;
}

void buffer_finish(struct buffer *buffer, int fd)
{
	mapping_destroy(buffer->surface.pixels);
	if (buffer->framebuffer)
		drmModeRmFB(fd, buffer->framebuffer);
	if (buffer->handle)
		drmIoctl(fd, DRM_IOCTL_MODE_DESTROY_DUMB,
			 &(struct drm_mode_destroy_dumb){buffer->handle});
	*buffer = (struct buffer){0};
}
