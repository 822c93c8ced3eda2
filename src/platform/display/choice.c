#include "choice.h"

#include "base/text.h"
#include "base/util.h"

#include <drm_fourcc.h>
#include <stdlib.h>

enum {
	USUAL_HERTZ = 60,
	SMOOTH_HERTZ = 50,
	LOWEST_TRUE_HERTZ = 10,
	ROOMY_LINES = 720,
	SHARP_LINES = 1080,
	CHEAP_LINES = 1200, /* about 1080p; a TV scales that up for free */
	SHAPE_TOLERANCE_PERCENT = 3,
};

static bool is_analog_tv(const drmModeConnector *connector)
{
	return connector->connector_type == DRM_MODE_CONNECTOR_Composite ||
	       connector->connector_type == DRM_MODE_CONNECTOR_SVIDEO ||
	       connector->connector_type == DRM_MODE_CONNECTOR_TV;
}

static bool is_flat_panel(const drmModeConnector *connector)
{
	return connector->connector_type == DRM_MODE_CONNECTOR_DSI ||
	       connector->connector_type == DRM_MODE_CONNECTOR_eDP ||
	       connector->connector_type == DRM_MODE_CONNECTOR_LVDS ||
	       connector->connector_type == DRM_MODE_CONNECTOR_SPI;
}

enum connector_rank connector_rank(const drmModeConnector *connector)
{
	if (connector->connection == DRM_MODE_DISCONNECTED || connector->count_modes == 0)
		return RANK_UNUSABLE;
	if (connector->connection != DRM_MODE_CONNECTED)
		return RANK_UNSURE;
	if (connector->connector_type == DRM_MODE_CONNECTOR_Unknown ||
	    connector->connector_type == DRM_MODE_CONNECTOR_VIRTUAL)
		return RANK_VIRTUAL;
	return is_analog_tv(connector) ? RANK_ANALOG_TV : RANK_REAL;
}

void connector_name(const drmModeConnector *connector, char name[CONNECTOR_NAME_SIZE])
{
	const char *type = drmModeGetConnectorTypeName(connector->connector_type);
	text_format(name, CONNECTOR_NAME_SIZE, "%s-%u", type ? type : "Unknown",
		    connector->connector_type_id);
}

int rotation_for_orientation(uint64_t orientation)
{
	/* Normal, upside down, left side up, right side up. */
	static const int degrees[] = {0, 180, 270, 90};
	return orientation < COUNT_OF(degrees) ? degrees[orientation] : 0;
}

nanos mode_period(const drmModeModeInfo *mode)
{
	nanos dots = (nanos)mode->htotal * mode->vtotal;
	nanos period = mode->clock ? dots * MILLISECOND / mode->clock : 0;
	if (mode->flags & DRM_MODE_FLAG_INTERLACE)
		period /= 2;
	if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
		period *= 2;
	bool plausible = period >= MILLISECOND && period <= SECOND / LOWEST_TRUE_HERTZ;
	return plausible ? period : SECOND / USUAL_HERTZ;
}

nanos mode_blanking(const drmModeModeInfo *mode)
{
	int lines = mode->vtotal - mode->vdisplay;
	return lines > 0 ? mode_period(mode) * lines / mode->vtotal : 0;
}

struct display_mode mode_summary(const drmModeModeInfo *mode)
{
	nanos period = mode_period(mode);
	return (struct display_mode){mode->hdisplay, mode->vdisplay,
				     (int)((SECOND + period / 2) / period)};
}

int mode_pixels(const drmModeModeInfo *mode)
{
	return mode->hdisplay * mode->vdisplay;
}

drmModeModeInfo mode_of_surface(const struct surface *surface)
{
	return (drmModeModeInfo){.hdisplay = (uint16_t)surface->width,
				 .vdisplay = (uint16_t)surface->height};
}

/* Not by the screen's size in millimetres, which is too often wrong. */
struct point mode_pixel_aspect(const drmModeModeInfo *mode, const drmModeConnector *connector)
{
	struct point size = {mode->hdisplay, mode->vdisplay};
	uint32_t shape = mode->flags & DRM_MODE_FLAG_PIC_AR_MASK;
	if (shape == DRM_MODE_FLAG_PIC_AR_16_9)
		return pixel_aspect_filling(size, (struct point){16, 9});
	if (shape == DRM_MODE_FLAG_PIC_AR_4_3 || (connector && is_analog_tv(connector)))
		return pixel_aspect_filling(size, (struct point){4, 3});
	return connector && is_flat_panel(connector) ? (struct point){1, 1}
						     : pixel_aspect_usual(size);
}

bool mode_matches(const drmModeModeInfo *mode, struct display_mode request)
{
	struct display_mode own = mode_summary(mode);
	return (!request.width || (own.width == request.width && own.height == request.height)) &&
	       (!request.hertz || own.hertz == request.hertz);
}

static int mode_lines(const drmModeModeInfo *mode)
{
	return min_int(mode->hdisplay, mode->vdisplay);
}

static bool same_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
	int64_t ours = (int64_t)a->hdisplay * b->vdisplay;
	int64_t theirs = (int64_t)b->hdisplay * a->vdisplay;
	return llabs(ours - theirs) * 100 <= theirs * SHAPE_TOLERANCE_PERCENT;
}

struct taste {
	struct display_mode request;
	drmModeModeInfo native;
};

/* The weightiest first; higher is better. */
struct merits {
	int of[15];
};

static struct merits mode_merits(const drmModeModeInfo *mode, const struct taste *taste)
{
	int hertz = mode_summary(mode).hertz;
	int lines = mode_lines(mode), native_lines = mode_lines(&taste->native);
	int ideal_lines = native_lines <= CHEAP_LINES ? native_lines : SHARP_LINES;
	return (struct merits){{
		max_int(mode->hdisplay, mode->vdisplay) <= SURFACE_SIDE_MAX,
		mode_matches(mode, taste->request),
		!!(mode->type & DRM_MODE_TYPE_USERDEF), /* the owner's video= for the kernel */
		lines >= min_int(ROOMY_LINES, native_lines),
		!(mode->flags & DRM_MODE_FLAG_INTERLACE),
		hertz >= SMOOTH_HERTZ,
		same_shape(mode, &taste->native),
		mode_pixels(mode) <= mode_pixels(&taste->native),
		lines <= CHEAP_LINES,
		lines >= ideal_lines,
		-abs(lines - ideal_lines),
		mode_pixels(mode),
		-abs(hertz - USUAL_HERTZ),
		!!(mode->type & DRM_MODE_TYPE_PREFERRED),
		/* A TV lists the same timings again as a 21:9 picture, which it would stretch. */
		(mode->flags & DRM_MODE_FLAG_PIC_AR_MASK) <= DRM_MODE_FLAG_PIC_AR_16_9,
	}};
}

static int compare_modes(const void *a, const void *b, void *taste)
{
	struct merits first = mode_merits(a, taste), second = mode_merits(b, taste);
	for (int i = 0; i < COUNT_OF(first.of); i++)
		if (first.of[i] != second.of[i])
			return first.of[i] > second.of[i] ? -1 : 1;
	return 0;
}

void modes_sort(drmModeConnector *connector, struct display_mode request)
{
	if (connector->count_modes == 0)
		return;
	/* The kernel lists the preferred mode first, and failing that the largest. */
	struct taste taste = {request, connector->modes[0]};
	qsort_r(connector->modes, (size_t)connector->count_modes, sizeof(*connector->modes),
		compare_modes, &taste);
}

static bool plane_takes(const drmModePlane *plane, const struct format *format)
{
	for (uint32_t i = 0; i < plane->count_formats; i++)
		if (plane->formats[i] == format->fourcc)
			return true;
	return false;
}

const struct format *format_next(const drmModePlane *plane, const struct format *after)
{
	static const struct format formats[] = {
		{PIXEL_XRGB8888, DRM_FORMAT_XRGB8888, 32},
		{PIXEL_ARGB8888, DRM_FORMAT_ARGB8888, 32},
		{PIXEL_RGB565, DRM_FORMAT_RGB565, 16},
	};
	const struct format *end = formats + COUNT_OF(formats);
	for (const struct format *format = after ? after + 1 : formats; format < end; format++)
		if (!plane || plane_takes(plane, format))
			return format;
	return NULL;
}
