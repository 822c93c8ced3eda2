#include "redraw_checks.h"

#include "unit.h"

static struct point turned(struct point at, struct point picture, int rotation)
{
	for (; rotation; rotation -= 90) {
		at = (struct point){picture.y - 1 - at.y, at.x};
		picture = (struct point){picture.y, picture.x};
	}
	return at;
}

static uint32_t converted(uint32_t pixel, enum pixel_format format)
{
	uint32_t red = pixel >> 16 & 0xff, green = pixel >> 8 & 0xff, blue = pixel & 0xff;
	return format == PIXEL_RGB565 ? red / 8 << 11 | green / 4 << 5 | blue / 8 : RGB(pixel);
}

void assert_same_picture(const struct buffers *buffers, const struct buffers *upright)
{
	const struct surface *front = &buffers->surfaces[buffers->front];
	struct point picture = surface_upright_size(front);
	for (int y = 0; y < picture.y; y++) {
		for (int x = 0; x < picture.x; x++) {
			struct point at = turned((struct point){x, y}, picture, front->rotation);
			uint32_t seen = buffers_pixel(buffers, at.x, at.y);
			uint32_t wanted = converted(buffers_pixel(upright, x, y), front->format);
			if (seen != wanted)
				fail_msg("%08x at %d,%d should be %08x", seen, x, y, wanted);
		}
	}
}

static void assert_padding_untouched(const struct surface *surface)
{
	int used = surface->width * (surface->format == PIXEL_RGB565 ? 2 : 4);
	for (int y = 0; y < surface->height; y++)
		for (int x = used; x < surface->pitch; x++)
			if (((const uint8_t *)surface->pixels)[y * surface->pitch + x] !=
			    BUFFERS_BLANK)
				fail_msg("row %d ran into its padding", y);
}

static bool damage_has(const struct damage *damage, struct point at)
{
	for (int i = 0; i < damage->count; i++)
		if (rect_contains(damage->rects[i], at))
			return true;
	return false;
}

/* Just after a flip, when the back buffer holds the frame before. */
static void assert_damage_covers_changes(const struct buffers *buffers)
{
	struct buffers before = *buffers;
	before.front = !buffers->front;
	struct rect whole = {0, 0, buffers->surfaces[0].width, buffers->surfaces[0].height};
	for (int i = 0; i < buffers->damage.count; i++)
		assert_true(rect_covers(whole, buffers->damage.rects[i]));
	for (int y = 0; y < whole.height; y++)
		for (int x = 0; x < whole.width; x++)
			if (buffers_pixel(buffers, x, y) != buffers_pixel(&before, x, y) &&
			    !damage_has(&buffers->damage, (struct point){x, y}))
				fail_msg("%d,%d changed outside the damage", x, y);
}

/* Draws `scene` with a renderer that has drawn nothing yet, upright and 32 bits deep. */
static void draw_afresh(struct buffers *fresh, struct scene *scene)
{
	struct buffers borrower = *fresh;
	borrower.scene = scene;
	assert_true(buffers_render(&borrower));
	buffers_flip(fresh);
}

void check_frame(struct buffers *buffers, const struct view *view, struct rng *rng)
{
	int mishap = rng_below(rng, 24);
	if (mishap == 0)
		buffers_lose(buffers);
	bool is_painted = buffers_render(buffers);
	if (mishap == 1)
		return; /* the flip was refused */
	if (is_painted) {
		buffers_flip(buffers);
		assert_damage_covers_changes(buffers);
	}
	struct buffers fresh;
	buffers_open(&fresh, surface_upright_size(buffers->surfaces), 0, PIXEL_XRGB8888);
	buffers_stretch(&fresh, buffers->surfaces->pixel_aspect);
	if (view)
		buffers_describe(&fresh, view);
	draw_afresh(&fresh, view ? fresh.scene : buffers->scene);
	assert_same_picture(buffers, &fresh);
	assert_padding_untouched(&buffers->surfaces[buffers->front]);
	buffers_close(&fresh);
}
