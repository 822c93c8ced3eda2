/* The two tables of KMS calls, against a made-up card with what QEMU's cards lack. */
#include "base/text.h"
#include "base/util.h"
#include "platform/display/pipeline.h"
#include "unit.h"

#include <string.h>
#include <xf86drm.h>

enum { CONNECTOR = 100, ENCODER, CRTC, PLANE, GAMMA_SIZE = 256 };

/* A property's id is its place here, from 1. These are as a media player might leave them. */
static struct {
	uint32_t object;
	const char *name;
	uint64_t value;
} properties[] = {
	{PLANE, "type", DRM_PLANE_TYPE_PRIMARY},
	{CONNECTOR, "CRTC_ID", CRTC},
	{CONNECTOR, "Colorspace", 9},
	{CONNECTOR, "HDR_OUTPUT_METADATA", 50},
	{CRTC, "DEGAMMA_LUT", 51},
	{CRTC, "CTM", 52},
	{CRTC, "GAMMA_LUT", 53},
	{CRTC, "VRR_ENABLED", 1},
};
static uint16_t gamma_table[3][GAMMA_SIZE];

static void *pointer(uint64_t number)
{
	return (void *)(uintptr_t)number; // NOLINT(performance-no-int-to-ptr)
}

static void list_properties(struct drm_mode_obj_get_properties *object)
{
	uint32_t *ids = pointer(object->props_ptr);
	uint64_t *values = pointer(object->prop_values_ptr);
	object->count_props = 0;
	for (uint32_t i = 0; i < COUNT_OF(properties); i++) {
		if (properties[i].object != object->obj_id)
			continue;
		if (ids) {
			ids[object->count_props] = i + 1;
			values[object->count_props] = properties[i].value;
		}
		object->count_props++;
	}
}

static void commit(const struct drm_mode_atomic *request)
{
	const uint32_t *counts = pointer(request->count_props_ptr);
	const uint32_t *ids = pointer(request->props_ptr);
	const uint64_t *values = pointer(request->prop_values_ptr);
	for (uint32_t object = 0; object < request->count_objs; object++)
		for (uint32_t i = 0; i < counts[object]; i++)
			properties[*ids++ - 1].value = *values++;
}

static void copy_gamma(const struct drm_mode_crtc_lut *lut, bool is_set)
{
	void *theirs[] = {pointer(lut->red), pointer(lut->green), pointer(lut->blue)};
	assert_int_equal(lut->gamma_size, GAMMA_SIZE);
	for (int i = 0; i < 3; i++)
		memcpy(is_set ? gamma_table[i] : theirs[i], is_set ? theirs[i] : gamma_table[i],
		       sizeof(gamma_table[i]));
}

/* Takes the place of libdrm's, for libdrm too. */
int drmIoctl(int fd, unsigned long request, void *arg)
{
	(void)fd;
	struct drm_mode_get_property *property = arg;
	if (request == DRM_IOCTL_MODE_OBJ_GETPROPERTIES)
		list_properties(arg);
	else if (request == DRM_IOCTL_MODE_GETPROPERTY)
		TEXT_SET(property->name, "%s", properties[property->prop_id - 1].name);
	else if (request == DRM_IOCTL_MODE_ATOMIC)
		commit(arg);
	else if (request == DRM_IOCTL_MODE_GETENCODER)
		((struct drm_mode_get_encoder *)arg)->possible_crtcs = 1;
	else if (request == DRM_IOCTL_MODE_GETPLANE)
		*(struct drm_mode_get_plane *)arg =
			(struct drm_mode_get_plane){.plane_id = PLANE, .possible_crtcs = 1};
	else if (request == DRM_IOCTL_MODE_GETCRTC)
		((struct drm_mode_crtc *)arg)->gamma_size = GAMMA_SIZE;
	else if (request == DRM_IOCTL_MODE_GETGAMMA || request == DRM_IOCTL_MODE_SETGAMMA)
		copy_gamma(arg, request == DRM_IOCTL_MODE_SETGAMMA);
	return 0;
}

static struct pipeline light(const struct pipeline_calls *calls)
{
	static uint32_t encoder = ENCODER, crtc = CRTC, plane = PLANE;
	static drmModeRes resources = {.count_crtcs = 1, .crtcs = &crtc};
	static drmModePlaneRes planes = {1, &plane};
	static const struct card card = {.resources = &resources};
	struct pipeline pipeline = {&card, CONNECTOR, .all_planes = &planes};
	assert_true(calls->init(&pipeline,
				&(drmModeConnector){.count_encoders = 1, .encoders = &encoder}));
	assert_int_equal(calls->set_mode(&pipeline, &(drmModeModeInfo){0}, 1), 0);
	return pipeline;
}

TEST(an_atomic_modeset_undoes_the_last_masters_colours)
{
	struct pipeline pipeline = light(&atomic_calls);
	assert_int_equal(properties[1].value, CRTC);
	for (int i = 2; i < COUNT_OF(properties); i++)
		assert_int_equal(properties[i].value, 0);
	atomic_calls.finish(&pipeline);
}

TEST(a_legacy_card_gets_straight_gamma_and_then_its_palette_back)
{
	uint16_t palette[3][GAMMA_SIZE] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}};
	memcpy(gamma_table, palette, sizeof(palette));
	struct pipeline pipeline = light(&legacy_calls);
	for (int i = 0; i < 3 * GAMMA_SIZE; i++)
		assert_int_equal(gamma_table[i / GAMMA_SIZE][i % GAMMA_SIZE] >> 8, i % GAMMA_SIZE);
	legacy_calls.finish(&pipeline);
	assert_memory_equal(gamma_table, palette, sizeof(palette));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(an_atomic_modeset_undoes_the_last_masters_colours),
		cmocka_unit_test(a_legacy_card_gets_straight_gamma_and_then_its_palette_back),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
