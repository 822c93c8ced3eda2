/* The CRTC that feeds a connector, and the two ways to drive it: atomic.c and legacy.c. */
#pragma once

#include "output.h"
#include "property.h"

enum {
	CONNECTOR_CRTC_ID,
	CONNECTOR_LINK_STATUS,
	CONNECTOR_COLORSPACE,
	CONNECTOR_HDR_METADATA,
	CONNECTOR_PROPERTIES,
};
enum {
	CRTC_ACTIVE,
	CRTC_MODE_ID,
	CRTC_DEGAMMA_LUT,
	CRTC_CTM,
	CRTC_GAMMA_LUT,
	CRTC_VRR_ENABLED,
	CRTC_PROPERTIES,
};
enum {
	PLANE_FB_ID,
	PLANE_CRTC_ID,
	PLANE_SRC_X,
	PLANE_SRC_Y,
	PLANE_SRC_W,
	PLANE_SRC_H,
	PLANE_CRTC_X,
	PLANE_CRTC_Y,
	PLANE_CRTC_W,
	PLANE_CRTC_H,
	PLANE_ROTATION,
	PLANE_DAMAGE_CLIPS,
	PLANE_PROPERTIES,
};

struct pipeline {
	const struct card *card;
	uint32_t connector_id, crtc_id;
	drmModePlaneRes *all_planes;
	/* For legacy.c: the CRTC's gamma as it was found, red then green then blue. */
	uint16_t *gamma;
	uint32_t gamma_size;
	/* For atomic.c. */
	drmModePlane *plane;
	struct property of_connector[CONNECTOR_PROPERTIES];
	struct property of_crtc[CRTC_PROPERTIES];
	struct property of_plane[PLANE_PROPERTIES];
};

/* A failure is a negative errno. */
struct pipeline_calls {
	/* Sets `crtc_id`. False if nothing can feed the connector. Finish it either way. */
	bool (*init)(struct pipeline *pipeline, const drmModeConnector *connector);
	void (*finish)(struct pipeline *pipeline);
	/* Whether set_mode() would work. It may find that out by doing it. */
	int (*try_mode)(const struct pipeline *pipeline, const drmModeModeInfo *mode,
			uint32_t framebuffer);
	/* Shows the framebuffer, turns off all else on the card, and returns once that is done. */
	int (*set_mode)(const struct pipeline *pipeline, const drmModeModeInfo *mode,
			uint32_t framebuffer);
	/* Shows another framebuffer in the mode that is set. Returns as output_show() does. */
	int (*flip)(const struct pipeline *pipeline, const drmModeModeInfo *mode,
		    uint32_t framebuffer, const struct damage *damage, void *event_data);
	/* Lets the screen sleep until the next set_mode(). */
	int (*power_off)(const struct pipeline *pipeline);
};

extern const struct pipeline_calls atomic_calls, legacy_calls;
