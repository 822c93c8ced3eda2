/* A sprite's pixels as the cache keeps them: without the clear ends of its rows, and with a note of
 * the part of each that needs no blending. */
#pragma once

#include "bitmap.h"

struct image;

/* The memory that one of that size needs while it is drawn. */
size_t image_size(struct rect place);
/* Where to draw it, in that much memory. */
struct bitmap image_blank(struct image *image, struct rect place);
/* Finishes it, and returns the memory that it still needs. */
size_t image_pack(struct image *image, struct rect place);

/* All the rest of it is clear. */
struct rect image_ink(const struct image *image, struct rect place);
/* Its pixels, if none is at all clear. Otherwise they are NULL. */
struct bitmap image_opaque(struct image *image, struct rect place);
void image_overlay(struct image *image, struct rect place, const struct bitmap *target);
