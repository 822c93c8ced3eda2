/* Spreads the picture over a surface whose pixels are not square. Each of the surface's pixels gets
 * the mean of what it covers, which is at most two of the picture's. */
#pragma once

#include "base/surface.h"
#include "bitmap.h"

/* The pixels of the upright surface that depend on `area` of the picture. */
struct rect stretch_place(const struct surface *surface, struct rect area);
/* Writes those pixels. `block` holds `area` and one pixel around it, where the picture has one. */
void stretch_blit(const struct surface *surface, const struct bitmap *block, struct rect area);
