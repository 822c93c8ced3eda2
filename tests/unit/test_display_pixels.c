/* Pixels as screens want them: in any format, and of any shape. */
#include "unit.h"

#include "base/rng.h"
#include "gfx/renderer.h"
#include "platform/display/choice.h"
#include "platform/display/fbdev.h"

#include <stdlib.h>
#include <string.h>

enum { UNWRITTEN = 0x5a, ROW_PADDING = 12 };

static struct surface surface_of(struct point size, enum pixel_format format, int rotation,
				 struct point pixel_aspect)
{
	int pitch = size.x * pixel_layouts[format].bytes + ROW_PADDING;
	void *pixels = memset(allocate(size.y, pitch), UNWRITTEN, (size_t)pitch * size.y);
	return (struct surface){1, pixels, size.x, size.y, pitch, format, rotation, pixel_aspect};
}

static const uint8_t *bytes_at(const struct surface *surface, int x, int y)
{
	return (const uint8_t *)surface->pixels + y * surface->pitch +
	       x * pixel_layouts[surface->format].bytes;
}

static void paint_afresh(struct scene *scene, const struct surface *surface)
{
	struct renderer *renderer = renderer_create();
	struct damage damage;
	assert_true(renderer_paint(renderer, scene, &(struct frame){.back = *surface}, &damage));
	renderer_destroy(renderer);
}

TEST(each_format_has_its_bytes)
{
	static const uint8_t expected[PIXEL_FORMATS][4] = {
		[PIXEL_XRGB8888] = {0x10, 0x80, 0xff, 0xff},
		[PIXEL_ARGB8888] = {0x10, 0x80, 0xff, 0xff},
		[PIXEL_RGB565] = {0x02, 0xfc},
		[PIXEL_XBGR8888] = {0xff, 0x80, 0x10, 0xff},
		[PIXEL_RGBX8888] = {0xff, 0x10, 0x80, 0xff},
		[PIXEL_BGRX8888] = {0xff, 0xff, 0x80, 0x10},
		[PIXEL_XRGB2101010] = {0x40, 0x08, 0xf8, 0xff},
		[PIXEL_RGB888] = {0x10, 0x80, 0xff},
		[PIXEL_BGR888] = {0xff, 0x80, 0x10},
		[PIXEL_BGR565] = {0x1f, 0x14},
		[PIXEL_XRGB1555] = {0x02, 0xfe},
		[PIXEL_XBGR1555] = {0x1f, 0x8a},
	};
	struct scene *scene = scene_create();
	for (enum pixel_format format = 0; format < PIXEL_FORMATS; format++) {
		struct surface surface =
			surface_of((struct point){301, 20}, format, 90, (struct point){0});
		scene_begin(scene, surface_picture_size(&surface), RGB(0xff8010));
		paint_afresh(scene, &surface);
		for (int y = 0; y < surface.height; y++) {
			for (int x = 0; x < surface.width; x++)
				assert_memory_equal(bytes_at(&surface, x, y), expected[format],
						    pixel_layouts[format].bytes);
			assert_int_equal(*bytes_at(&surface, surface.width, y), UNWRITTEN);
		}
		free(surface.pixels);
	}
	scene_destroy(scene);
}

/* The white that a row or a column holds, in 255ths of a pixel. */
static int white_along(const struct surface *surface, struct point at, struct point step)
{
	int sum = 0;
	for (; at.x < surface->width && at.y < surface->height; at.x += step.x, at.y += step.y)
		sum += *bytes_at(surface, at.x, at.y);
	return sum;
}

TEST(a_square_is_square_on_the_glass_whatever_the_pixels)
{
	enum { SIDE = 41 };
	static const struct point aspects[] = {{1, 8}, {8, 9}, {16, 15}, {2, 1}};
	struct scene *scene = scene_create();
	for (int i = 0; i < 4 * COUNT_OF(aspects); i++) {
		struct point pixel = aspects[i / 4];
		struct surface surface =
			surface_of((struct point){720, 240}, PIXEL_XRGB8888, i % 4 * 90, pixel);
		struct point size = surface_picture_size(&surface);
		scene_begin(scene, size, RGB(0));
		scene_box(scene, rect_around((struct point){size.x / 2, size.y / 2}, SIDE, SIDE), 0,
			  RGB(0xffffff));
		paint_afresh(scene, &surface);
		int width = white_along(&surface, (struct point){0, 120}, (struct point){1, 0}) *
			    pixel.x;
		int height = white_along(&surface, (struct point){360, 0}, (struct point){0, 1}) *
			     pixel.y;
		assert_in_range(width, height * 999 / 1000, height * 1001 / 1000);
		assert_int_equal(pixel.x > pixel.y ? width : height,
				 SIDE * 255 * max_int(pixel.x, pixel.y));
		free(surface.pixels);
	}
	scene_destroy(scene);
}

static void assert_changes_are_damaged(const struct surface *before, const struct surface *after,
				       struct damage *damage)
{
	for (int i = 0; i < damage->count; i++) {
		struct rect rect = damage->rects[i];
		assert_true(rect_covers((struct rect){0, 0, after->width, after->height}, rect));
		for (int y = rect.y; y < rect_bottom(rect); y++)
			memcpy((void *)bytes_at(before, rect.x, y), bytes_at(after, rect.x, y),
			       (size_t)rect.width * pixel_layouts[after->format].bytes);
	}
	assert_memory_equal(before->pixels, after->pixels, (size_t)after->pitch * after->height);
}

/* With one buffer, as on a framebuffer device. */
TEST(a_stretched_picture_drawn_bit_by_bit_equals_it_drawn_afresh)
{
	struct rng rng = {1};
	struct scene *scene = scene_create();
	for (int trial = 0; trial < 2 * PIXEL_FORMATS; trial++) {
		struct point size = {64 + rng_below(&rng, 600), 64 + rng_below(&rng, 200)};
		struct point pixel = {1 + rng_below(&rng, 16), 1 + rng_below(&rng, 16)};
		int rotation = rng_below(&rng, 4) * 90;
		struct surface screen = surface_of(size, trial / 2, rotation, pixel);
		struct surface copy = surface_of(size, trial / 2, rotation, pixel);
		struct point picture = surface_picture_size(&screen);
		struct renderer *renderer = renderer_create();
		for (int frame = 0; frame < 8; frame++) {
			scene_begin(scene, picture, RGB(0x203040));
			for (int i = 0; i < 3; i++) /* with their edges on those of tiles */
				scene_box(scene,
					  (struct rect){rng_below(&rng, picture.x) & ~15,
							rng_below(&rng, picture.y) & ~15, 48, 32},
					  i * 5, (colour)rng_next(&rng) | RGB(0));
			struct damage damage;
			renderer_paint(renderer, scene,
				       &(struct frame){screen, .front_id = frame ? screen.id : 0},
				       &damage);
			assert_changes_are_damaged(&copy, &screen, &damage);
			paint_afresh(scene, &copy);
			assert_memory_equal(screen.pixels, copy.pixels,
					    (size_t)screen.pitch * size.y);
		}
		renderer_destroy(renderer);
		free(screen.pixels);
		free(copy.pixels);
	}
	scene_destroy(scene);
}

TEST(tubes_and_televisions_get_a_picture_of_their_own_shape)
{
	static const struct {
		uint32_t connector, flags;
		struct point mode, picture;
	} cases[] = {
		{DRM_MODE_CONNECTOR_VGA, 0, {2560, 240}, {320, 240}},
		{DRM_MODE_CONNECTOR_DPI, 0, {1920, 288}, {384, 288}},
		{DRM_MODE_CONNECTOR_VGA, 0, {2560, 480}, {640, 480}},
		{DRM_MODE_CONNECTOR_Composite, 0, {720, 480}, {640, 480}},
		{DRM_MODE_CONNECTOR_Composite, 0, {720, 576}, {720, 540}},
		{DRM_MODE_CONNECTOR_SVIDEO, 0, {848, 480}, {640, 480}},
		{DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_FLAG_PIC_AR_16_9, {720, 480}, {720, 405}},
		{DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_FLAG_PIC_AR_4_3, {720, 480}, {640, 480}},
		{DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_FLAG_PIC_AR_16_9, {1366, 768}, {1366, 768}},
		{DRM_MODE_CONNECTOR_HDMIA, 0, {1920, 480}, {1920, 480}},
		{DRM_MODE_CONNECTOR_HDMIA, 0, {2560, 1080}, {2560, 1080}},
		{DRM_MODE_CONNECTOR_DPI, 0, {480, 272}, {480, 272}},
		{DRM_MODE_CONNECTOR_DSI, 0, {720, 480}, {720, 480}},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		struct surface surface = {.width = cases[i].mode.x, .height = cases[i].mode.y};
		drmModeModeInfo mode = mode_of_surface(&surface);
		mode.flags = cases[i].flags;
		surface.pixel_aspect = mode_pixel_aspect(
			&mode, &(drmModeConnector){.connector_type = cases[i].connector});
		assert_int_equal(surface_picture_size(&surface).x, cases[i].picture.x);
		assert_int_equal(surface_picture_size(&surface).y, cases[i].picture.y);
	}
}

static struct fbdev vesa_15_bits(void)
{
	return (struct fbdev){
		.fixed = {.smem_len = 2048 * 1200,
			  .visual = FB_VISUAL_TRUECOLOR,
			  .line_length = 2048},
		.variable = {.xres = 800,
			     .yres = 600,
			     .xres_virtual = 816,
			     .bits_per_pixel = 15,
			     .red = {10, 5, 0},
			     .green = {5, 5, 0},
			     .blue = {0, 5, 0}},
	};
}

TEST(a_framebuffer_device_is_drawn_on_however_far_it_is_panned)
{
	struct error error;
	struct fbdev fbdev = vesa_15_bits();
	fbdev.variable.yoffset = 1100; /* it wraps round */
	assert_true(fbdev_find_surface(&fbdev, &error));
	assert_int_equal(fbdev.surface.format, PIXEL_XRGB1555);
	assert_int_equal(fbdev.surface.pitch, 2048);
	fbdev.fixed.line_length = 0;
	assert_true(fbdev_find_surface(&fbdev, &error));
	assert_int_equal(fbdev.surface.pitch, 1632);
}

TEST(a_framebuffer_device_that_cannot_hold_the_picture_says_why)
{
	struct error error;
	struct fbdev fbdev = vesa_15_bits();
	fbdev.fixed.smem_len = 2048 * 599 + 1599;
	assert_false(fbdev_find_surface(&fbdev, &error));
	assert_string_equal(error.text, "its 800x600 pixels do not fit its memory");
	fbdev = vesa_15_bits();
	fbdev.fixed.line_length = 1598;
	assert_false(fbdev_find_surface(&fbdev, &error));
	fbdev.variable.bits_per_pixel = 8;
	assert_false(fbdev_find_surface(&fbdev, &error));
	assert_string_equal(error.text,
			    "its 8-bit pixels are not true colour of 16, 24 or 32 bits");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_format_has_its_bytes),
		cmocka_unit_test(a_square_is_square_on_the_glass_whatever_the_pixels),
		cmocka_unit_test(a_stretched_picture_drawn_bit_by_bit_equals_it_drawn_afresh),
		cmocka_unit_test(tubes_and_televisions_get_a_picture_of_their_own_shape),
		cmocka_unit_test(a_framebuffer_device_is_drawn_on_however_far_it_is_panned),
		cmocka_unit_test(a_framebuffer_device_that_cannot_hold_the_picture_says_why),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
