/* Preloaded into the game, it acts out what real display drivers do and QEMU's never will. A fault
 * lasts while /tmp/faults/NAME exists; /tmp/faults/NAME-once is removed when it strikes. */
#include "preload.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/fb.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xf86drmMode.h>

#define FOLDER "/tmp/faults/"
#define STRIKES(name) (access(FOLDER name, F_OK) == 0 || unlink(FOLDER name "-once") == 0)

static uint32_t link_status_id;

static bool sets_link_good(const struct drm_mode_atomic *commit)
{
	const uint32_t *counts = user_pointer(commit->count_props_ptr);
	const uint32_t *properties = user_pointer(commit->props_ptr);
	const uint64_t *values = user_pointer(commit->prop_values_ptr);
	for (uint32_t object = 0, at = 0; object < commit->count_objs; object++)
		for (uint32_t end = at + counts[object]; at < end; at++)
			if (properties[at] == link_status_id)
				return values[at] == DRM_MODE_LINK_STATUS_GOOD;
	return false;
}

static int spoil_flip(uint32_t *flags)
{
	if (STRIKES("busy"))
		return EBUSY;
	if (STRIKES("lose-flip"))
		*flags &= ~DRM_MODE_PAGE_FLIP_EVENT;
	return 0;
}

static int spoil_commit(struct drm_mode_atomic *commit)
{
	if (commit->flags & DRM_MODE_ATOMIC_TEST_ONLY)
		return STRIKES("refuse-mode") ? EINVAL : 0;
	if (commit->flags & DRM_MODE_ATOMIC_ALLOW_MODESET) {
		if (sets_link_good(commit))
			unlink(FOLDER "bad-link");
		return STRIKES("no-memory-at-modeset") ? ENOMEM : 0;
	}
	return spoil_flip(&commit->flags);
}

static int spoil_buffer(struct drm_mode_create_dumb *buffer)
{
	if (STRIKES("wide-pitch"))
		buffer->width += 48;
	return buffer->width * buffer->height > 1024 * 768 && STRIKES("small-memory") ? ENOMEM : 0;
}

static int spoil_framebuffer(const struct drm_mode_fb_cmd2 *framebuffer)
{
	return framebuffer->pixel_format == DRM_FORMAT_XRGB8888 && STRIKES("no-xrgb") ? EINVAL : 0;
}

/* Returns the errno with which to refuse the request, or 0. */
static int spoil_request(unsigned request, void *argument)
{
	switch (request) {
	case DRM_IOCTL_MODE_ATOMIC:
		return spoil_commit(argument);
	case DRM_IOCTL_MODE_SETCRTC:
		return ((struct drm_mode_crtc *)argument)->fb_id && STRIKES("refuse-mode") ? EINVAL
											   : 0;
	case DRM_IOCTL_MODE_PAGE_FLIP:
		return STRIKES("no-page-flip")
			       ? EINVAL
			       : spoil_flip(&((struct drm_mode_crtc_page_flip *)argument)->flags);
	case DRM_IOCTL_MODE_CREATE_DUMB:
		return spoil_buffer(argument);
	case DRM_IOCTL_MODE_ADDFB2:
		return spoil_framebuffer(argument);
	case DRM_IOCTL_SET_CLIENT_CAP:
		return STRIKES("not-atomic") ? EOPNOTSUPP : 0;
	default:
		return 0;
	}
}

static void spoil_connector(struct drm_mode_get_connector *connector)
{
	struct drm_mode_modeinfo *modes = user_pointer(connector->modes_ptr);
	if (connector->connector_type_id == 1 && STRIKES("composite")) {
		connector->connector_type = DRM_MODE_CONNECTOR_Composite;
		connector->connection = DRM_MODE_UNKNOWNCONNECTION;
	}
	if (modes && connector->count_modes && STRIKES("4k-tv"))
		modes[0] = (struct drm_mode_modeinfo){.clock = 297000,
						      .hdisplay = 3840,
						      .hsync_start = 4016,
						      .hsync_end = 4104,
						      .htotal = 4400,
						      .vdisplay = 2160,
						      .vsync_start = 2168,
						      .vsync_end = 2178,
						      .vtotal = 2250,
						      .type = DRM_MODE_TYPE_PREFERRED};
}

static void spoil_properties(const struct drm_mode_obj_get_properties *object)
{
	const uint32_t *properties = user_pointer(object->props_ptr);
	uint64_t *values = user_pointer(object->prop_values_ptr);
	for (uint32_t i = 0; properties && i < object->count_props; i++)
		if (properties[i] == link_status_id && STRIKES("bad-link"))
			values[i] = DRM_MODE_LINK_STATUS_BAD;
}

static void spoil_answer(unsigned request, void *argument)
{
	const struct drm_mode_get_property *property = argument;
	if (request == DRM_IOCTL_MODE_GETCONNECTOR)
		spoil_connector(argument);
	else if (request == DRM_IOCTL_MODE_OBJ_GETPROPERTIES)
		spoil_properties(argument);
	else if (request == DRM_IOCTL_MODE_GETPROPERTY && !strcmp(property->name, "link-status"))
		link_status_id = property->prop_id;
	else if (request == FBIOGET_FSCREENINFO && STRIKES("direct-colour"))
		((struct fb_fix_screeninfo *)argument)->visual = FB_VISUAL_DIRECTCOLOR;
}

/* While the file "memory" exists, it stands for a display's. Emptying it takes that away. */
void *mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset)
{
	void *(*next)(void *, size_t, int, int, int, off_t) = dlsym(RTLD_NEXT, "mmap64");
	struct stat node;
	bool is_device = fstat(fd, &node) == 0 && S_ISCHR(node.st_mode);
	int file = is_device ? open(FOLDER "memory", O_RDWR | O_CLOEXEC) : -1;
	if (file < 0)
		return next(address, size, protection, flags, fd, offset);
	void *memory = ftruncate(file, (off_t)size) == 0
			       ? next(address, size, protection, flags, file, 0)
			       : MAP_FAILED;
	close(file);
	return memory;
}

static int intercept(int fd, unsigned request, void *argument)
{
	int refusal = spoil_request(request, argument);
	if (refusal) {
		errno = refusal;
		return -1;
	}
	int result = next_ioctl(fd, request, argument);
	if (result == 0)
		spoil_answer(request, argument);
	return result;
}
