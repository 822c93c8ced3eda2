/* Legacy modesetting, for drivers such as radeon and nouveau: one call for each object. */
#include "pipeline.h"

#include <errno.h>

/* Takes the CRTC that feeds the connector now, or failing that any which can. */
static bool find_parts(struct pipeline *pipeline, const drmModeConnector *connector)
{
	const struct card *card = pipeline->card;
	drmModeEncoder *encoder = drmModeGetEncoder(card->fd, connector->encoder_id);
	pipeline->crtc_id = encoder ? encoder->crtc_id : 0;
	drmModeFreeEncoder(encoder);
	uint32_t possible_crtcs = drmModeConnectorGetPossibleCrtcs(card->fd, connector);
	for (int i = 0; !pipeline->crtc_id && i < card->resources->count_crtcs; i++)
		if (possible_crtcs >> i & 1)
			pipeline->crtc_id = card->resources->crtcs[i];
	return pipeline->crtc_id;
}

static int set_power(const struct pipeline *pipeline, uint64_t level)
{
	int fd = pipeline->card->fd;
	return drmModeConnectorSetProperty(fd, pipeline->connector_id,
					   property_read(fd, pipeline->connector_id, "DPMS").id,
					   level);
}

/* Whatever the last master left on could cover the picture. Only overlays are listed as planes. */
static void turn_others_off(const struct pipeline *pipeline)
{
	const struct card *card = pipeline->card;
	for (int i = 0; i < card->resources->count_crtcs; i++)
		if (card->resources->crtcs[i] != pipeline->crtc_id)
			drmModeSetCrtc(card->fd, card->resources->crtcs[i], 0, 0, 0, NULL, 0, NULL);
	for (uint32_t i = 0; i < pipeline->all_planes->count_planes; i++)
		drmModeSetPlane(card->fd, pipeline->all_planes->planes[i], 0, 0, 0, 0, 0, 0, 0, 0,
				0, 0, 0);
	drmModeSetCursor(card->fd, pipeline->crtc_id, 0, 0, 0);
}

static int set_crtc(const struct pipeline *pipeline, const drmModeModeInfo *mode,
		    uint32_t framebuffer)
{
	uint32_t connector = pipeline->connector_id;
	drmModeModeInfo copy = *mode;
	return drmModeSetCrtc(pipeline->card->fd, pipeline->crtc_id, framebuffer, 0, 0, &connector,
			      1, &copy);
}

static int set_mode(const struct pipeline *pipeline, const drmModeModeInfo *mode,
		    uint32_t framebuffer)
{
	turn_others_off(pipeline);
	int result = set_crtc(pipeline, mode, framebuffer);
	if (result == 0)
		set_power(pipeline, DRM_MODE_DPMS_ON);
	return result;
}

/* A driver need not be able to flip. Setting the same mode again only changes the framebuffer. */
static int flip(const struct pipeline *pipeline, const drmModeModeInfo *mode, uint32_t framebuffer,
		const struct damage *damage, void *event_data)
{
	(void)damage;
	int result = drmModePageFlip(pipeline->card->fd, pipeline->crtc_id, framebuffer,
				     DRM_MODE_PAGE_FLIP_EVENT, event_data);
	if (result == 0)
		return FLIP_PENDING;
	return result == -EBUSY ? result : set_crtc(pipeline, mode, framebuffer);
}

static int power_off(const struct pipeline *pipeline)
{
	return set_power(pipeline, DRM_MODE_DPMS_OFF);
}

const struct pipeline_calls legacy_calls = {find_parts, set_mode, set_mode, flip, power_off};
