/* The painter and the renderer on two buffers in memory. */
#pragma once

#include "paint/painter.h"

/* What a buffer holds where nothing has been written. */
enum { BUFFERS_BLANK = 0x5a };

struct buffers {
	struct painter *painter;
	struct scene *scene;
	struct renderer *renderer;
	struct surface surfaces[2];
	int front;
	bool showing;
	struct damage damage;
	nanos changes_at;
};

/* `picture` is the upright size. Rows are padded. */
void buffers_open(struct buffers *buffers, struct point picture, int rotation,
		  enum pixel_format format);
/* Gives upright buffers pixels of that shape, which makes the picture smaller than they are. */
void buffers_stretch(struct buffers *buffers, struct point pixel_aspect);
void buffers_close(struct buffers *buffers);

void buffers_describe(struct buffers *buffers, const struct view *view);
/* Paints the scene in the back buffer. False if there was no need. */
bool buffers_render(struct buffers *buffers);
void buffers_flip(struct buffers *buffers);
/* All three. */
bool buffers_show(struct buffers *buffers, const struct view *view);
/* Paints the scene, flips, and counts the pixels that this wrote. The others are spoilt. */
int buffers_count_written(struct buffers *buffers);
/* As after a switch of consoles: neither buffer can be trusted. */
void buffers_lose(struct buffers *buffers);

/* Of the front buffer, in its own format and coordinates. */
uint32_t buffers_pixel(const struct buffers *buffers, int x, int y);

int theme_count(void);

/* 0 is red, 1 green and 2 blue. */
int colour_channel(colour pixel, int index);
/* In the channel that differs most. */
int colour_distance(colour a, colour b);
