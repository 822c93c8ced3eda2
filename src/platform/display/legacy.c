/* Legacy modesetting, for drivers such as radeon and nouveau: one call for each object. */
#include "pipeline.h"

#include "base/util.h"

#include <errno.h>
#include <stdlib.h>

/* Takes the CRTC that feeds the connector now, or failing that any which can. */
static void find_crtc(struct pipeline *pipeline, const drmModeConnector *connector)
{
	const struct card *card = pipeline->card;
	drmModeEncoder *encoder = drmModeGetEncoder(card->fd, connector->encoder_id);
	pipeline->crtc_id = encoder ? encoder->crtc_id : 0;
	drmModeFreeEncoder(encoder);
	uint32_t possible_crtcs = drmModeConnectorGetPossibleCrtcs(card->fd, connector);
	for (int i = 0; !pipeline->crtc_id && i < card->resources->count_crtcs; i++)
		if (possible_crtcs >> i & 1)
			pipeline->crtc_id = card->resources->crtcs[i];
}

static bool init(struct pipeline *pipeline, const drmModeConnector *connector)
{
	find_crtc(pipeline, connector);
	drmModeCrtc *crtc = drmModeGetCrtc(pipeline->card->fd, pipeline->crtc_id);
	uint32_t size = crtc ? (uint32_t)crtc->gamma_size : 0;
	drmModeFreeCrtc(crtc);
	uint16_t *red = pipeline->gamma = allocate(size, 3 * sizeof(*red)), *green = red + size;
	if (size > 1 && drmModeCrtcGetGamma(pipeline->card->fd, pipeline->crtc_id, size, red, green,
					    green + size) == 0)
		pipeline->gamma_size = size;
	return pipeline->crtc_id;
}

static void finish(struct pipeline *pipeline)
{
	size_t size = pipeline->gamma_size;
	uint16_t *red = pipeline->gamma;
	if (size)
		drmModeCrtcSetGamma(pipeline->card->fd, pipeline->crtc_id, pipeline->gamma_size,
				    red, red + size, red + 2 * size);
	free(pipeline->gamma);
}

/* On a card with little memory the console has 256 colours, and keeps them in the gamma table. */
static void straighten_gamma(const struct pipeline *pipeline)
{
	uint32_t size = pipeline->gamma_size;
	if (!size)
		return;
	uint16_t *ramp = allocate(size, sizeof(*ramp));
	for (uint32_t i = 0; i < size; i++)
		ramp[i] = (uint16_t)(i * UINT16_MAX / (size - 1));
	drmModeCrtcSetGamma(pipeline->card->fd, pipeline->crtc_id, size, ramp, ramp, ramp);
	free(ramp);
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
	if (result != 0)
		return result;
	straighten_gamma(pipeline);
	set_power(pipeline, DRM_MODE_DPMS_ON);
	return 0;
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

const struct pipeline_calls legacy_calls = {init, finish, set_mode, set_mode, flip, power_off};
