#include "fbdev.h"

#include "base/text.h"
#include "base/util.h"
#include "card.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool is_channel(struct fb_bitfield field, struct channel channel)
{
	return (int)field.offset == channel.shift && (int)field.length == channel.bits;
}

/* PIXEL_FORMATS if it is none of ours. Some drivers count 16 bits with one unused as 15. */
static enum pixel_format find_format(const struct fb_var_screeninfo *variable)
{
	enum pixel_format format = 0;
	for (; format < PIXEL_FORMATS; format++) {
		const struct pixel_layout *layout = &pixel_layouts[format];
		if (layout->bytes == (int)(variable->bits_per_pixel + 7) / 8 &&
		    is_channel(variable->red, layout->red) &&
		    is_channel(variable->green, layout->green) &&
		    is_channel(variable->blue, layout->blue))
			break;
	}
	return format;
}

bool fbdev_find_surface(struct fbdev *fbdev, struct error *error)
{
	const struct fb_fix_screeninfo *fixed = &fbdev->fixed;
	const struct fb_var_screeninfo *variable = &fbdev->variable;
	enum pixel_format format = find_format(variable);
	if (format == PIXEL_FORMATS || fixed->type != FB_TYPE_PACKED_PIXELS ||
	    (fixed->visual != FB_VISUAL_TRUECOLOR && fixed->visual != FB_VISUAL_DIRECTCOLOR))
		return error_set(error,
				 "its %u-bit pixels are not true colour of 16, 24 or 32 bits",
				 variable->bits_per_pixel);
	uint64_t bytes = (uint64_t)pixel_layouts[format].bytes, row = variable->xres * bytes;
	uint64_t pitch = fixed->line_length ? fixed->line_length : variable->xres_virtual * bytes;
	if (!row || !variable->yres || variable->xres > SURFACE_SIDE_MAX ||
	    variable->yres > SURFACE_SIDE_MAX || pitch < row ||
	    (variable->yres - 1) * pitch + row > fixed->smem_len)
		return error_set(error, "its %ux%u pixels do not fit its memory", variable->xres,
				 variable->yres);
	fbdev->surface = (struct surface){.width = (int)variable->xres,
					  .height = (int)variable->yres,
					  .pitch = (int)pitch,
					  .format = format};
	return true;
}

enum card_state fbdev_open(struct fbdev *fbdev, const char *path, struct error *error)
{
	*fbdev = (struct fbdev){.fd = open(path, O_RDWR | O_CLOEXEC)};
	if (fbdev->fd < 0 || ioctl(fbdev->fd, FBIOGET_FSCREENINFO, &fbdev->fixed) != 0 ||
	    ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &fbdev->variable) != 0)
		return card_refuse_by_errno(path, error);
	struct error why;
	if (!fbdev_find_surface(fbdev, &why))
		return card_refuse(CARD_UNSUITABLE, path, why.text, error);
	/* It has no master, but this keeps two games apart. */
	if (flock(fbdev->fd, LOCK_EX | LOCK_NB) != 0)
		return card_refuse(CARD_IN_USE, path, "another program is using it", error);
	return CARD_FREE;
}

void fbdev_close(struct fbdev *fbdev)
{
	if (fbdev->fd >= 0)
		close(fbdev->fd);
	*fbdev = (struct fbdev){.fd = -1};
}

bool fbdev_belongs_to_card(const char *name)
{
	char path[64];
	TEXT_SET(path, "/sys/class/graphics/%s/device/drm", name);
	return access(path, F_OK) == 0;
}
