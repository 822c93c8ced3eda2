#include "unit.h"

#include "base/util.h"
#include "platform/display/choice.h"

#include <drm_fourcc.h>

static const struct display_mode any_mode;

static drmModeModeInfo mode(int width, int height, int hertz)
{
	int htotal = width + 280, vtotal = height + 45;
	return (drmModeModeInfo){.clock = (uint32_t)((int64_t)htotal * vtotal * hertz / 1000),
				 .hdisplay = (uint16_t)width,
				 .htotal = (uint16_t)htotal,
				 .vdisplay = (uint16_t)height,
				 .vtotal = (uint16_t)vtotal};
}

static drmModeModeInfo interlaced(int width, int height, int hertz)
{
	drmModeModeInfo fields = mode(width, height, hertz / 2);
	fields.flags = DRM_MODE_FLAG_INTERLACE;
	return fields;
}

static struct display_mode best_of(struct display_mode request, drmModeModeInfo *modes, int count)
{
	modes[0].type = DRM_MODE_TYPE_PREFERRED;
	modes_sort(&(drmModeConnector){.count_modes = count, .modes = modes}, request);
	return mode_summary(&modes[0]);
}

/* The first mode is the preferred one. */
#define BEST(request, ...) \
	best_of(request, (drmModeModeInfo[]){__VA_ARGS__}, \
		COUNT_OF(((drmModeModeInfo[]){__VA_ARGS__})))

static void assert_mode(struct display_mode actual, int width, int height, int hertz)
{
	assert_int_equal(actual.width, width);
	assert_int_equal(actual.height, height);
	assert_int_equal(actual.hertz, hertz);
}

TEST(a_4k_tv_gets_1080p_at_60)
{
	for (int hertz = 30; hertz <= 60; hertz += 30)
		assert_mode(BEST(any_mode, mode(3840, 2160, hertz), mode(4096, 2160, 24),
				 mode(2560, 1440, 60), mode(2048, 1152, 60), mode(1920, 1200, 60),
				 mode(1920, 1080, 120), interlaced(1920, 1080, 60),
				 mode(1920, 1080, 50), mode(1920, 1080, 60), mode(1920, 1080, 24),
				 mode(1280, 720, 60)),
			    1920, 1080, 60);
}

TEST(a_small_panel_keeps_its_own_mode)
{
	assert_mode(BEST(any_mode, mode(1366, 768, 60), mode(1920, 1080, 60), mode(1280, 720, 60)),
		    1366, 768, 60);
	assert_mode(BEST(any_mode, mode(800, 480, 60), mode(1280, 720, 60), mode(640, 480, 60)),
		    800, 480, 60);
	assert_mode(BEST(any_mode, mode(1200, 1920, 60), mode(800, 1280, 60)), 1200, 1920, 60);
}

TEST(the_shape_matters_more_than_the_cost)
{
	assert_mode(BEST(any_mode, mode(3440, 1440, 60), mode(1920, 1080, 60)), 3440, 1440, 60);
	assert_mode(
		BEST(any_mode, mode(3440, 1440, 60), mode(2560, 1080, 60), mode(1920, 1080, 60)),
		2560, 1080, 60);
	assert_mode(BEST(any_mode, mode(3840, 2160, 60), mode(2560, 1440, 60)), 2560, 1440, 60);
}

TEST(smooth_motion_wins_unless_the_picture_would_be_tiny)
{
	assert_mode(BEST(any_mode, interlaced(1920, 1080, 60), mode(1280, 720, 50)), 1280, 720, 50);
	assert_mode(BEST(any_mode, mode(1920, 1080, 30), mode(1280, 720, 60)), 1280, 720, 60);
	assert_mode(BEST(any_mode, mode(3840, 2160, 30), mode(640, 480, 60)), 3840, 2160, 30);
}

TEST(composite_is_usable_though_interlaced)
{
	assert_mode(BEST(any_mode, interlaced(720, 480, 60), interlaced(720, 576, 50)), 720, 480,
		    60);
}

TEST(composite_keeps_its_full_height)
{
	assert_mode(
		BEST(any_mode, interlaced(704, 432, 60), mode(720, 288, 50), mode(704, 216, 60)),
		704, 432, 60);
}

TEST(the_kernel_command_line_is_heeded)
{
	drmModeModeInfo own = mode(800, 480, 60);
	own.type = DRM_MODE_TYPE_USERDEF;
	assert_mode(BEST(any_mode, mode(1024, 768, 60), own), 800, 480, 60);
}

TEST(a_mode_that_is_asked_for_wins_if_it_is_offered)
{
#define TV mode(3840, 2160, 30), mode(1920, 1080, 50), mode(1920, 1080, 60), mode(9000, 5000, 60)
	assert_mode(BEST(((struct display_mode){3840, 2160, 0}), TV), 3840, 2160, 30);
	assert_mode(BEST(((struct display_mode){1920, 1080, 50}), TV), 1920, 1080, 50);
	assert_mode(BEST(((struct display_mode){123, 456, 0}), TV), 1920, 1080, 60);
	assert_mode(BEST(((struct display_mode){9000, 5000, 0}), TV), 1920, 1080, 60);
}

TEST(the_period_follows_the_timings_where_they_mean_something)
{
	drmModeModeInfo ntsc_rate = mode(1920, 1080, 60);
	ntsc_rate.clock = 148352;
	assert_in_range(mode_period(&ntsc_rate), 16683000, 16684000);
	assert_int_equal(mode_summary(&ntsc_rate).hertz, 60);

	drmModeModeInfo spi_panel = {.clock = 1, .htotal = 320, .vtotal = 240};
	assert_int_equal(mode_period(&spi_panel), SECOND / 60);
	assert_int_equal(mode_period(&(drmModeModeInfo){0}), SECOND / 60);

	drmModeModeInfo vga = {.clock = 25175, .htotal = 800, .vdisplay = 480, .vtotal = 525};
	assert_in_range(mode_blanking(&vga), 1429000, 1431000);
	assert_int_equal(mode_blanking(&(drmModeModeInfo){0}), 0);
}

static enum connector_rank rank(uint32_t type, drmModeConnection connection, int modes)
{
	return connector_rank(&(drmModeConnector){
		.connector_type = type, .connection = connection, .count_modes = modes});
}

TEST(connectors_rank_from_hdmi_down_to_an_unknown_composite)
{
	const enum connector_rank ranks[] = {
		rank(DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED, 1),
		rank(DRM_MODE_CONNECTOR_Unknown, DRM_MODE_CONNECTED, 1),
		rank(DRM_MODE_CONNECTOR_Composite, DRM_MODE_CONNECTED, 1),
		rank(DRM_MODE_CONNECTOR_Composite, DRM_MODE_UNKNOWNCONNECTION, 1),
		RANK_UNUSABLE,
	};
	for (int i = 1; i < COUNT_OF(ranks); i++)
		assert_true(ranks[i - 1] > ranks[i]);
	assert_int_equal(rank(DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_DISCONNECTED, 1), RANK_UNUSABLE);
	assert_int_equal(rank(DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED, 0), RANK_UNUSABLE);
}

TEST(connectors_have_the_kernels_names)
{
	char name[CONNECTOR_NAME_SIZE];
	drmModeConnector connector = {.connector_type = DRM_MODE_CONNECTOR_HDMIA,
				      .connector_type_id = 2};
	connector_name(&connector, name);
	assert_string_equal(name, "HDMI-A-2");
	connector.connector_type = 999;
	connector_name(&connector, name);
	assert_string_equal(name, "Unknown-2");
}

TEST(the_picture_turns_toward_the_side_that_is_up)
{
	enum { NORMAL, UPSIDE_DOWN, LEFT_SIDE_UP, RIGHT_SIDE_UP };
	assert_int_equal(rotation_for_orientation(NORMAL), 0);
	assert_int_equal(rotation_for_orientation(RIGHT_SIDE_UP), 90);
	assert_int_equal(rotation_for_orientation(UPSIDE_DOWN), 180);
	assert_int_equal(rotation_for_orientation(LEFT_SIDE_UP), 270);
	assert_int_equal(rotation_for_orientation(UINT64_MAX), 0);
}

TEST(formats_come_in_our_order_from_the_planes_list)
{
	uint32_t offered[] = {DRM_FORMAT_RGB565, DRM_FORMAT_NV12, DRM_FORMAT_ARGB8888,
			      DRM_FORMAT_XRGB8888};
	drmModePlane plane = {.count_formats = COUNT_OF(offered), .formats = offered};
	const struct format *format = NULL;
	for (enum pixel_format expected = PIXEL_XRGB8888; expected <= PIXEL_RGB565; expected++) {
		format = format_next(&plane, format);
		assert_int_equal(format->pixel, expected);
	}
	assert_null(format_next(&plane, format));
	plane.count_formats = 2;
	assert_int_equal(format_next(&plane, NULL)->bits, 16);
}

TEST(of_equal_timings_those_that_a_tv_would_stretch_come_last)
{
	drmModeModeInfo modes[] = {mode(3840, 2160, 30), mode(1920, 1080, 60),
				   mode(1920, 1080, 60)};
	modes[1].flags = DRM_MODE_FLAG_PIC_AR_64_27;
	modes[2].flags = DRM_MODE_FLAG_PIC_AR_16_9;
	assert_mode(best_of(any_mode, modes, COUNT_OF(modes)), 1920, 1080, 60);
	assert_int_equal(modes[0].flags, DRM_MODE_FLAG_PIC_AR_16_9);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_4k_tv_gets_1080p_at_60),
		cmocka_unit_test(a_small_panel_keeps_its_own_mode),
		cmocka_unit_test(the_shape_matters_more_than_the_cost),
		cmocka_unit_test(smooth_motion_wins_unless_the_picture_would_be_tiny),
		cmocka_unit_test(composite_is_usable_though_interlaced),
		cmocka_unit_test(composite_keeps_its_full_height),
		cmocka_unit_test(the_kernel_command_line_is_heeded),
		cmocka_unit_test(a_mode_that_is_asked_for_wins_if_it_is_offered),
		cmocka_unit_test(the_period_follows_the_timings_where_they_mean_something),
		cmocka_unit_test(connectors_rank_from_hdmi_down_to_an_unknown_composite),
		cmocka_unit_test(connectors_have_the_kernels_names),
		cmocka_unit_test(the_picture_turns_toward_the_side_that_is_up),
		cmocka_unit_test(formats_come_in_our_order_from_the_planes_list),
		cmocka_unit_test(of_equal_timings_those_that_a_tv_would_stretch_come_last),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
