/* The last step: from the upright picture to a surface, which is only ever written. */
#pragma once

#include "base/surface.h"
#include "bitmap.h"

/* Where `area` of the upright surface lies once it is turned. */
struct rect blit_place(const struct surface *surface, struct rect area);
void blit(const struct surface *surface, const struct bitmap *block);
/* `paint` is opaque. */
void blit_plain(const struct surface *surface, struct rect area, colour paint);
