/* Which connector, mode and pixel format suit the game best. No I/O. */
#pragma once

#include "platform/display.h"

#include <xf86drmMode.h>

/* Higher is better. */
enum connector_rank {
	RANK_UNUSABLE,
	RANK_FBDEV,
	RANK_UNSURE,	/* it cannot tell whether anything is plugged in */
	RANK_ANALOG_TV, /* composite and its kin */
	RANK_VIRTUAL,	/* a firmware framebuffer or an emulated screen */
	RANK_REAL,
	RANK_NAMED, /* the one that was asked for */
};

enum connector_rank connector_rank(const drmModeConnector *connector);
/* As the kernel names it: "HDMI-A-1". */
void connector_name(const drmModeConnector *connector, char name[CONNECTOR_NAME_SIZE]);
/* The degrees clockwise that undo a value of the "panel orientation" property. */
int rotation_for_orientation(uint64_t orientation);

/* Sorts the connector's modes in place, the best first. */
void modes_sort(drmModeConnector *connector, struct display_mode request);
bool mode_matches(const drmModeModeInfo *mode, struct display_mode request);
struct display_mode mode_summary(const drmModeModeInfo *mode);
/* The time between frames; a sixtieth of a second where the mode's timings mean nothing. */
nanos mode_period(const drmModeModeInfo *mode);
/* The part of that time in which no line is shown. */
nanos mode_blanking(const drmModeModeInfo *mode);
int mode_pixels(const drmModeModeInfo *mode);
/* A mode of that size with no timings, as a framebuffer device's mean nothing. */
drmModeModeInfo mode_of_surface(const struct surface *surface);
/* A pixel's width to its height. `connector` is NULL for a framebuffer device. */
struct point mode_pixel_aspect(const drmModeModeInfo *mode, const drmModeConnector *connector);

struct format {
	enum pixel_format pixel;
	uint32_t fourcc;
	uint32_t bits;
};

/* The best format of the plane's that is worse than `after`, which is NULL at first. NULL if there
 * is none. Without a plane, any may do. */
const struct format *format_next(const drmModePlane *plane, const struct format *after);
