#include "buffers.h"

#include "paint/theme.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_PADDING = 64 };

void buffers_open(struct buffers *buffers, struct point picture, int rotation,
		  enum pixel_format format)
{
	*buffers = (struct buffers){.painter = painter_create(0),
				    .scene = scene_create(),
				    .renderer = renderer_create()};
	struct point size = rotation % 180 ? (struct point){picture.y, picture.x} : picture;
	int pitch = size.x * (format == PIXEL_RGB565 ? 2 : 4) + ROW_PADDING;
	for (int i = 0; i < 2; i++) {
		void *pixels =
			memset(allocate(size.y, pitch), BUFFERS_BLANK, (size_t)pitch * size.y);
		buffers->surfaces[i] = (struct surface){
			1 + i, pixels, size.x, size.y, pitch, format, .rotation = rotation};
	}
}

void buffers_stretch(struct buffers *buffers, struct point pixel_aspect)
{
	for (int i = 0; i < 2; i++)
		buffers->surfaces[i].pixel_aspect = pixel_aspect;
}

void buffers_close(struct buffers *buffers)
{
	painter_destroy(buffers->painter);
	scene_destroy(buffers->scene);
	renderer_destroy(buffers->renderer);
	for (int i = 0; i < 2; i++)
		free(buffers->surfaces[i].pixels);
}

void buffers_describe(struct buffers *buffers, const struct view *view)
{
	buffers->changes_at = painter_draw(buffers->painter, view,
					   surface_picture_size(buffers->surfaces), buffers->scene);
}

bool buffers_render(struct buffers *buffers)
{
	struct frame frame = {buffers->surfaces[!buffers->front],
			      .front_id =
				      buffers->showing ? buffers->surfaces[buffers->front].id : 0};
	return renderer_paint(buffers->renderer, buffers->scene, &frame, &buffers->damage);
}

void buffers_flip(struct buffers *buffers)
{
	buffers->front = !buffers->front;
	buffers->showing = true;
}

bool buffers_show(struct buffers *buffers, const struct view *view)
{
	buffers_describe(buffers, view);
	if (!buffers_render(buffers))
		return false;
	buffers_flip(buffers);
	return true;
}

int buffers_count_written(struct buffers *buffers)
{
	const struct surface *back = &buffers->surfaces[!buffers->front];
	memset(back->pixels, BUFFERS_BLANK, (size_t)back->pitch * back->height);
	if (!buffers_render(buffers))
		return 0;
	buffers_flip(buffers);
	uint32_t blank = BUFFERS_BLANK * (back->format == PIXEL_RGB565 ? 0x0101U : 0x01010101U);
	int written = 0;
	for (int y = 0; y < back->height; y++)
		for (int x = 0; x < back->width; x++)
			written += buffers_pixel(buffers, x, y) != blank;
	return written;
}

int theme_count(void)
{
	int count = 0;
	while (theme_names[count])
		count++;
	return count;
}

void buffers_lose(struct buffers *buffers)
{
	buffers->showing = false;
	for (int i = 0; i < 2; i++)
		buffers->surfaces[i].id += 2;
}

uint32_t buffers_pixel(const struct buffers *buffers, int x, int y)
{
	const struct surface *front = &buffers->surfaces[buffers->front];
	const void *row = (const char *)front->pixels + y * front->pitch;
	return front->format == PIXEL_RGB565 ? ((const uint16_t *)row)[x]
					     : ((const uint32_t *)row)[x];
}

int colour_channel(colour pixel, int index)
{
	return (int)(pixel >> (16 - 8 * index) & 0xff);
}

int colour_distance(colour a, colour b)
{
	int most = 0;
	for (int i = 0; i < 3; i++)
		most = max_int(most, abs(colour_channel(a, i) - colour_channel(b, i)));
	return most;
}
