/* Atomic modesetting: a change is one commit of properties, which can be tried beforehand. */
#include "pipeline.h"

#include <errno.h>
#include <xf86drm.h>

static const char *const connector_names[CONNECTOR_PROPERTIES] = {
	[CONNECTOR_CRTC_ID] = "CRTC_ID",
	[CONNECTOR_LINK_STATUS] = "link-status",
	[CONNECTOR_COLORSPACE] = "Colorspace",
	[CONNECTOR_HDR_METADATA] = "HDR_OUTPUT_METADATA",
};

static const char *const crtc_names[CRTC_PROPERTIES] = {
	[CRTC_ACTIVE] = "ACTIVE",	    [CRTC_MODE_ID] = "MODE_ID",
	[CRTC_DEGAMMA_LUT] = "DEGAMMA_LUT", [CRTC_CTM] = "CTM",
	[CRTC_GAMMA_LUT] = "GAMMA_LUT",	    [CRTC_VRR_ENABLED] = "VRR_ENABLED",
};

static const char *const plane_names[PLANE_PROPERTIES] = {
	[PLANE_FB_ID] = "FB_ID",       [PLANE_CRTC_ID] = "CRTC_ID",
	[PLANE_SRC_X] = "SRC_X",       [PLANE_SRC_Y] = "SRC_Y",
	[PLANE_SRC_W] = "SRC_W",       [PLANE_SRC_H] = "SRC_H",
	[PLANE_CRTC_X] = "CRTC_X",     [PLANE_CRTC_Y] = "CRTC_Y",
	[PLANE_CRTC_W] = "CRTC_W",     [PLANE_CRTC_H] = "CRTC_H",
	[PLANE_ROTATION] = "rotation", [PLANE_DAMAGE_CLIPS] = "FB_DAMAGE_CLIPS",
};

static drmModePlane *find_primary_plane(const struct pipeline *pipeline, int crtc_index)
{
	int fd = pipeline->card->fd;
	for (uint32_t i = 0; i < pipeline->all_planes->count_planes; i++) {
		drmModePlane *plane = drmModeGetPlane(fd, pipeline->all_planes->planes[i]);
		if (plane && (plane->possible_crtcs >> crtc_index & 1) &&
		    property_read(fd, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY)
			return plane;
		drmModeFreePlane(plane);
	}
	return NULL;
}

/* Takes the CRTC that feeds the connector now, which can spare the screen a modeset, or failing
 * that any which can. */
static void find_crtc(struct pipeline *pipeline, uint32_t possible_crtcs)
{
	const drmModeRes *resources = pipeline->card->resources;
	uint64_t current = pipeline->of_connector[CONNECTOR_CRTC_ID].value;
	for (int i = 0; i < resources->count_crtcs; i++) {
		if (!(possible_crtcs >> i & 1) ||
		    (pipeline->plane && resources->crtcs[i] != current))
			continue;
		drmModePlane *plane = find_primary_plane(pipeline, i);
		if (!plane)
			continue;
		drmModeFreePlane(pipeline->plane);
		pipeline->plane = plane;
		pipeline->crtc_id = resources->crtcs[i];
	}
}

static bool init(struct pipeline *pipeline, const drmModeConnector *connector)
{
	int fd = pipeline->card->fd;
	properties_read(fd, pipeline->connector_id, connector_names, pipeline->of_connector,
			CONNECTOR_PROPERTIES);
	find_crtc(pipeline, drmModeConnectorGetPossibleCrtcs(fd, connector));
	if (!pipeline->plane)
		return false;
	properties_read(fd, pipeline->crtc_id, crtc_names, pipeline->of_crtc, CRTC_PROPERTIES);
	properties_read(fd, pipeline->plane->plane_id, plane_names, pipeline->of_plane,
			PLANE_PROPERTIES);
	return true;
}

static void finish(struct pipeline *pipeline)
{
	drmModeFreePlane(pipeline->plane);
}

/* Leaves out a property that the driver does not have. */
static void set(drmModeAtomicReq *request, uint32_t object, struct property property,
		uint64_t value)
{
	if (property.id)
		drmModeAtomicAddProperty(request, object, property.id, value);
}

/* Whatever the last master left on could cover the picture or hold our CRTC. The core properties
 * have one id for the whole card, so ours serve for the other objects too. */
static void turn_others_off(drmModeAtomicReq *request, const struct pipeline *pipeline)
{
	const drmModeRes *resources = pipeline->card->resources;
	for (int i = 0; i < resources->count_connectors; i++)
		if (resources->connectors[i] != pipeline->connector_id)
			set(request, resources->connectors[i],
			    pipeline->of_connector[CONNECTOR_CRTC_ID], 0);
	for (int i = 0; i < resources->count_crtcs; i++) {
		if (resources->crtcs[i] == pipeline->crtc_id)
			continue;
		set(request, resources->crtcs[i], pipeline->of_crtc[CRTC_ACTIVE], 0);
		set(request, resources->crtcs[i], pipeline->of_crtc[CRTC_MODE_ID], 0);
	}
	for (uint32_t i = 0; i < pipeline->all_planes->count_planes; i++) {
		uint32_t plane = pipeline->all_planes->planes[i];
		if (plane == pipeline->plane->plane_id)
			continue;
		set(request, plane, pipeline->of_plane[PLANE_FB_ID], 0);
		set(request, plane, pipeline->of_plane[PLANE_CRTC_ID], 0);
	}
}

static void set_all(drmModeAtomicReq *request, uint32_t object, const struct property properties[],
		    const uint64_t values[], int count)
{
	for (int i = 0; i < count; i++)
		set(request, object, properties[i], values[i]);
}

/* What is not named here is set to 0, which undoes the last master's night light or HDR. */
static void light_screen(drmModeAtomicReq *request, const struct pipeline *pipeline,
			 const drmModeModeInfo *mode, uint32_t mode_blob, uint32_t framebuffer)
{
	const uint64_t connector[CONNECTOR_PROPERTIES] = {
		[CONNECTOR_CRTC_ID] = pipeline->crtc_id,
		/* If the link was bad, this is what makes the driver train it again. */
		[CONNECTOR_LINK_STATUS] = DRM_MODE_LINK_STATUS_GOOD,
	};
	const uint64_t crtc[CRTC_PROPERTIES] = {[CRTC_ACTIVE] = 1, [CRTC_MODE_ID] = mode_blob};
	const uint64_t plane[PLANE_PROPERTIES] = {
		[PLANE_FB_ID] = framebuffer,
		[PLANE_CRTC_ID] = pipeline->crtc_id,
		[PLANE_SRC_W] = (uint64_t)mode->hdisplay << 16, /* 16.16 fixed point */
		[PLANE_SRC_H] = (uint64_t)mode->vdisplay << 16,
		[PLANE_CRTC_W] = mode->hdisplay,
		[PLANE_CRTC_H] = mode->vdisplay,
		/* The text console turns the plane for an upside-down panel. We turn the pixels. */
		[PLANE_ROTATION] = DRM_MODE_ROTATE_0,
	};
	set_all(request, pipeline->connector_id, pipeline->of_connector, connector,
		CONNECTOR_PROPERTIES);
	set_all(request, pipeline->crtc_id, pipeline->of_crtc, crtc, CRTC_PROPERTIES);
	set_all(request, pipeline->plane->plane_id, pipeline->of_plane, plane, PLANE_PROPERTIES);
}

static int commit_and_free(const struct pipeline *pipeline, drmModeAtomicReq *request,
			   uint32_t flags)
{
	int result = drmModeAtomicCommit(pipeline->card->fd, request,
					 flags | DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
	drmModeAtomicFree(request);
	return result;
}

static int commit_mode(const struct pipeline *pipeline, const drmModeModeInfo *mode,
		       uint32_t framebuffer, uint32_t flags)
{
	uint32_t mode_blob;
	int result = drmModeCreatePropertyBlob(pipeline->card->fd, mode, sizeof(*mode), &mode_blob);
	if (result != 0)
		return result;
	drmModeAtomicReq *request = drmModeAtomicAlloc();
	turn_others_off(request, pipeline);
	light_screen(request, pipeline, mode, mode_blob, framebuffer);
	result = commit_and_free(pipeline, request, flags);
	drmModeDestroyPropertyBlob(pipeline->card->fd, mode_blob);
	return result;
}

static int try_mode(const struct pipeline *pipeline, const drmModeModeInfo *mode,
		    uint32_t framebuffer)
{
	return commit_mode(pipeline, mode, framebuffer, DRM_MODE_ATOMIC_TEST_ONLY);
}

static int set_mode(const struct pipeline *pipeline, const drmModeModeInfo *mode,
		    uint32_t framebuffer)
{
	return commit_mode(pipeline, mode, framebuffer, 0);
}

static int power_off(const struct pipeline *pipeline)
{
	drmModeAtomicReq *request = drmModeAtomicAlloc();
	set(request, pipeline->crtc_id, pipeline->of_crtc[CRTC_ACTIVE], 0);
	return commit_and_free(pipeline, request, 0);
}

/* 0, which means that everything changed, if the blob cannot be made. */
static uint32_t create_damage_blob(int fd, const struct damage *damage)
{
	struct drm_mode_rect clips[DAMAGE_RECTS_MAX];
	for (int i = 0; i < damage->count; i++) {
		struct rect rect = damage->rects[i];
		clips[i] = (struct drm_mode_rect){rect.x, rect.y, rect.x + rect.width,
						  rect.y + rect.height};
	}
	uint32_t blob = 0;
	drmModeCreatePropertyBlob(fd, clips, (size_t)damage->count * sizeof(*clips), &blob);
	return blob;
}

/* The bare ioctl, because drmModeAtomicCommit() allocates and sorts on every call. */
static int flip(const struct pipeline *pipeline, const drmModeModeInfo *mode, uint32_t framebuffer,
		const struct damage *damage, void *event_data)
{
	(void)mode;
	int fd = pipeline->card->fd;
	const uint32_t properties[] = {pipeline->of_plane[PLANE_FB_ID].id,
				       pipeline->of_plane[PLANE_DAMAGE_CLIPS].id};
	uint32_t clips = properties[1] ? create_damage_blob(fd, damage) : 0;
	const uint64_t values[] = {framebuffer, clips};
	const uint32_t count = clips ? 2 : 1;
	struct drm_mode_atomic commit = {
		.flags = DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT,
		.count_objs = 1,
		.objs_ptr = (uintptr_t)&pipeline->plane->plane_id,
		.count_props_ptr = (uintptr_t)&count,
		.props_ptr = (uintptr_t)properties,
		.prop_values_ptr = (uintptr_t)values,
		.user_data = (uintptr_t)event_data,
	};
	int result = drmIoctl(fd, DRM_IOCTL_MODE_ATOMIC, &commit) == 0 ? FLIP_PENDING : -errno;
	if (clips)
		drmModeDestroyPropertyBlob(fd, clips);
	return result;
}

const struct pipeline_calls atomic_calls = {init, finish, try_mode, set_mode, flip, power_off};
