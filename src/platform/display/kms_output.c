/* A card's connector, with the first mode that works and two dumb buffers to flip between. */
#include "buffer.h"
#include "pipeline.h"

#include "base/util.h"

#include <string.h>

struct kms_output {
	struct output output;
	const struct pipeline_calls *calls;
	struct pipeline pipeline;
	const drmModeModeInfo *mode;
	struct buffer buffers[2];
};

static void finish_buffers(struct kms_output *kms)
{
	for (int i = 0; i < COUNT_OF(kms->buffers); i++)
		buffer_finish(&kms->buffers[i], kms->output.target.card.fd);
}

static int try_format(struct kms_output *kms, const struct format *format)
{
	int result = 0;
	for (int i = 0; i < COUNT_OF(kms->buffers) && result == 0; i++)
		result = buffer_init(&kms->buffers[i], kms->output.target.card.fd, kms->mode,
				     format);
	/* The try may show it, so not the one that is drawn in first. */
	if (result == 0)
		result = kms->calls->try_mode(&kms->pipeline, kms->mode,
					      kms->buffers[1].framebuffer);
	if (result != 0)
		finish_buffers(kms);
	return result;
}

static int try_mode(struct kms_output *kms, const drmModeModeInfo *mode)
{
	const drmModePlane *plane = kms->pipeline.plane;
	kms->mode = mode;
	int result = -EINVAL;
	for (const struct format *format = format_next(plane, NULL); format;
	     format = format_next(plane, format)) {
		result = try_format(kms, format);
		if (result == 0 || output_is_out_of_memory(result))
			break;
	}
	return result;
}

static int try_modes(struct kms_output *kms, int pixels_max)
{
	const drmModeConnector *connector = kms->output.target.connector;
	int result = -ENOMEM;
	for (int i = 0; i < connector->count_modes && result != 0; i++) {
		const drmModeModeInfo *mode = &connector->modes[i];
		if (mode_pixels(mode) > pixels_max ||
		    max_int(mode->hdisplay, mode->vdisplay) > SURFACE_SIDE_MAX)
			continue;
		result = try_mode(kms, mode);
		if (output_is_out_of_memory(result))
			pixels_max = mode_pixels(mode) - 1;
	}
	return result;
}

static bool init(struct output *output, const struct display_request *request, int pixels_max,
		 struct error *error)
{
	struct kms_output *kms = (struct kms_output *)output;
	const struct target *target = &output->target;
	kms->calls = target->card.atomic ? &atomic_calls : &legacy_calls;
	kms->pipeline = (struct pipeline){.card = &target->card,
					  .connector_id = target->connector->connector_id,
					  .all_planes = drmModeGetPlaneResources(target->card.fd)};
	bool fed = kms->pipeline.all_planes && kms->calls->init(&kms->pipeline, target->connector);
	int result = fed ? try_modes(kms, pixels_max) : -ENODEV;
	if (result != 0)
		return error_set(error, "%s: no mode can be set: %s", target->name,
				 strerror(-result));
	output->info = target_describe(target, kms->mode, request);
	output->period = mode_period(kms->mode);
	output->blanking = mode_blanking(kms->mode);
	output->takes_damage = kms->pipeline.of_plane[PLANE_DAMAGE_CLIPS].id;
	output->buffer_count = COUNT_OF(kms->buffers);
	return true;
}

static void finish(struct output *output)
{
	struct kms_output *kms = (struct kms_output *)output;
	kms->calls->finish(&kms->pipeline);
	finish_buffers(kms);
	drmModeFreePlaneResources(kms->pipeline.all_planes);
}

static int map_back(struct output *output, struct surface *surface)
{
	struct buffer *back = &((struct kms_output *)output)->buffers[output->back];
	int result = buffer_map(back, output->target.card.fd);
	*surface = back->surface;
	return result;
}

static int show(struct output *output, const struct damage *damage, void *event_data)
{
	const struct kms_output *kms = (struct kms_output *)output;
	uint32_t framebuffer = kms->buffers[output->back].framebuffer;
	return output->lit ? kms->calls->flip(&kms->pipeline, kms->mode, framebuffer, damage,
					      event_data)
			   : kms->calls->set_mode(&kms->pipeline, kms->mode, framebuffer);
}

static void power_off(struct output *output)
{
	const struct kms_output *kms = (struct kms_output *)output;
	kms->calls->power_off(&kms->pipeline);
}

static enum output_health check(const struct output *output, const struct display_request *request)
{
	const struct target *target = &output->target;
	uint32_t id = target->connector->connector_id;
	drmModeConnector *now = card_probe(&target->card, id, request->mode);
	bool same = now && connector_rank(now) == connector_rank(target->connector) &&
		    memcmp(now->modes, target->connector->modes, sizeof(*now->modes)) == 0;
	drmModeFreeConnector(now);
	if (!same)
		return OUTPUT_CHANGED;
	uint64_t link = property_read(target->card.fd, id, "link-status").value;
	return link == DRM_MODE_LINK_STATUS_BAD ? OUTPUT_LINK_BAD : OUTPUT_WELL;
}

const struct output_calls kms_output_calls = {
	sizeof(struct kms_output), init, finish, map_back, show, power_off, check};
