/* What the renderer and the display hand each other. */
#pragma once

#include "base/geometry.h"
#include "base/nanos.h"

enum { SURFACE_SIDE_MAX = 8192, DAMAGE_RECTS_MAX = 64 };

/* Named as DRM names them: a little-endian number, from its highest bits down. */
enum pixel_format {
	PIXEL_XRGB8888,
	PIXEL_ARGB8888,
	PIXEL_RGB565,
	PIXEL_XBGR8888,
	PIXEL_RGBX8888,
	PIXEL_BGRX8888,
	PIXEL_XRGB2101010,
	PIXEL_RGB888,
	PIXEL_BGR888,
	PIXEL_BGR565,
	PIXEL_XRGB1555,
	PIXEL_XBGR1555,
	PIXEL_FORMATS,
};

struct channel {
	int shift, bits;
};

struct pixel_layout {
	int bytes;
	struct channel red, green, blue;
};

extern const struct pixel_layout pixel_layouts[PIXEL_FORMATS];

/* Pixels in scanout order. They may be uncached: write them, never read them. */
struct surface {
	uint64_t id; /* never 0; changes whenever the contents may have been lost */
	void *pixels;
	int width, height;
	int pitch; /* bytes a row */
	enum pixel_format format;
	int rotation;		   /* degrees clockwise that the picture is turned on its way in */
	struct point pixel_aspect; /* a pixel's width to its height; 0, 0 is square */
};

/* One chance to draw. */
struct frame {
	struct surface back;
	uint64_t front_id;   /* the surface on screen now; 0 if none of ours is */
	nanos shown_at;	     /* when `back` is expected to reach the screen */
	bool ignores_damage; /* the display has no use for it, so it need not be listed */
};

/* Where a frame differs from the one on screen, in the surface's pixels. */
struct damage {
	int count;
	struct rect rects[DAMAGE_RECTS_MAX];
};

/* Its size with the rotation undone. */
struct point surface_upright_size(const struct surface *surface);
/* The size of the upright picture that fills it. The picture's pixels are square, so it is shorter
 * along the side where the surface's are narrow. */
struct point surface_picture_size(const struct surface *surface);

/* The aspect of the pixels if `size` of them fill a screen of `shape`, such as 4, 3. */
struct point pixel_aspect_filling(struct point size, struct point shape);
/* Square, unless only a 4:3 television or arcade tube has a mode of that size. */
struct point pixel_aspect_usual(struct point size);
