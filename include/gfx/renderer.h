/* Brings a surface up to date with a display list, writing only the tiles that differ. */
#pragma once

#include "base/surface.h"
#include "gfx/scene.h"

struct renderer;

struct renderer *renderer_create(void);
void renderer_destroy(struct renderer *renderer);

/* The scene has the size of surface_picture_size(&frame->back). Returns false, and writes nothing,
 * if the front surface shows it already. Remembers the contents of the last two surfaces. Of the
 * scene it changes only the commands' bounds, which shrink to their ink. */
bool renderer_paint(struct renderer *renderer, struct scene *scene, const struct frame *frame,
		    struct damage *damage);
