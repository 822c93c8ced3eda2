/* A framebuffer device. It has one buffer and no vblank. The renderer writes each pixel once and
 * finished, so a frame that is seen half drawn may tear but does not flicker. */
#include "output.h"

#include "base/util.h"
#include "choice.h"
#include "mapping.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { COLOUR_MAP_SIZE_MAX = 1024 };

struct fbdev_output {
	struct output output;
	void *memory; /* NULL if it is not mapped */
	struct surface surface;
};

static bool init(struct output *output, const struct display_request *request, int pixels_max,
		 struct error *error)
{
	(void)pixels_max;
	struct fbdev_output *own = (struct fbdev_output *)output;
	const struct fbdev *fbdev = &output->target.fbdev;
	/* The mapping starts with the page that holds the first byte. */
	size_t lead = fbdev->fixed.smem_start % (size_t)getpagesize();
	own->memory = mapping_create(fbdev->fd, lead + fbdev->fixed.smem_len, 0);
	if (!own->memory)
		return error_set(error, "%s: cannot map its memory: %s", output->target.name,
				 strerror(errno));
	own->surface = fbdev->surface;
	own->surface.pixels = (char *)own->memory + lead;
	drmModeModeInfo mode = mode_of_surface(&fbdev->surface);
	output->info = target_describe(&output->target, &mode, request);
	output->period = mode_period(&mode);
	output->buffer_count = 1;
	return true;
}

static void paint_black(const struct surface *surface)
{
	for (int y = 0; y < surface->height; y++)
		memset((char *)surface->pixels + y * surface->pitch, 0,
		       (size_t)surface->width * (size_t)pixel_layouts[surface->format].bytes);
}

static bool is_unchanged(const struct fbdev *fbdev)
{
	struct fb_var_screeninfo now;
	return ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &now) == 0 &&
	       now.xres == fbdev->variable.xres && now.yres == fbdev->variable.yres &&
	       now.bits_per_pixel == fbdev->variable.bits_per_pixel;
}

/* Nothing else would take the picture away. Setting the mode that it has makes a text console on
 * it redraw itself, which needs no control of the VT. */
static void finish(struct output *output)
{
	struct fbdev_output *own = (struct fbdev_output *)output;
	struct fbdev *fbdev = &output->target.fbdev;
	if (!own->memory)
		return;
	if (is_unchanged(fbdev)) { /* or else the memory may be another driver's by now */
		paint_black(&own->surface);
		ioctl(fbdev->fd, FBIOBLANK, FB_BLANK_UNBLANK);
		fbdev->variable.activate = FB_ACTIVATE_NOW;
		ioctl(fbdev->fd, FBIOPUT_VSCREENINFO, &fbdev->variable);
	}
	mapping_destroy(own->memory);
}

static int map_back(struct output *output, struct surface *surface)
{
	*surface = ((const struct fbdev_output *)output)->surface;
	return 0;
}

static uint16_t level_of(int value, struct channel channel)
{
	int brightest = max_int((1 << channel.bits) - 1, 1);
	return (uint16_t)(min_int(value, brightest) * UINT16_MAX / brightest);
}

/* Direct colour looks each channel up in a map, where the console keeps its sixteen colours. */
static void straighten_colour_map(const struct fbdev *fbdev)
{
	const struct pixel_layout *layout = &pixel_layouts[fbdev->surface.format];
	uint16_t red[COLOUR_MAP_SIZE_MAX], green[COLOUR_MAP_SIZE_MAX], blue[COLOUR_MAP_SIZE_MAX];
	int size = 1 << layout->green.bits; /* none has more */
	for (int i = 0; i < size; i++) {
		red[i] = level_of(i, layout->red);
		green[i] = level_of(i, layout->green);
		blue[i] = level_of(i, layout->blue);
	}
	ioctl(fbdev->fd, FBIOPUTCMAP, &(struct fb_cmap){0, (uint32_t)size, red, green, blue, NULL});
}

/* A console that scrolls by panning may move on after we have looked, and may even wrap round. */
static void pan_to_start(const struct fbdev *fbdev)
{
	struct fb_var_screeninfo start = fbdev->variable;
	start.xoffset = start.yoffset = 0;
	start.vmode &= ~(uint32_t)FB_VMODE_YWRAP;
	ioctl(fbdev->fd, FBIOPAN_DISPLAY, &start);
}

static int show(struct output *output, const struct damage *damage, void *event_data)
{
	(void)damage, (void)event_data;
	const struct fbdev *fbdev = &output->target.fbdev;
	if (output->lit)
		return 0;
	ioctl(fbdev->fd, FBIOBLANK, FB_BLANK_UNBLANK);
	pan_to_start(fbdev);
	if (fbdev->fixed.visual == FB_VISUAL_DIRECTCOLOR)
		straighten_colour_map(fbdev);
	return 0;
}

/* The firmware's framebuffers cannot sleep, so black is the most that they can do. */
static void power_off(struct output *output)
{
	paint_black(&((const struct fbdev_output *)output)->surface);
	ioctl(output->target.fbdev.fd, FBIOBLANK, FB_BLANK_POWERDOWN);
}

static enum output_health check(const struct output *output, const struct display_request *request)
{
	(void)request;
	return is_unchanged(&output->target.fbdev) ? OUTPUT_WELL : OUTPUT_CHANGED;
}

const struct output_calls fbdev_output_calls = {
	sizeof(struct fbdev_output), init, finish, map_back, show, power_off, check};
