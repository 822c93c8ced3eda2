/* A grid of small numbers that lasts from frame to frame, each drawn as a sprite; 0 is nothing.
 * It notes its own changes, so a frame costs what changed in it, whatever it holds. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

struct mosaic;

struct mosaic *mosaic_create(int cells_max);
void mosaic_destroy(struct mosaic *mosaic);

/* Empties it and gives it a size. */
void mosaic_reset(struct mosaic *mosaic, int columns, int rows);
/* `cell` is row * columns + column. */
void mosaic_set(struct mosaic *mosaic, int cell, uint16_t code);
uint16_t mosaic_get(const struct mosaic *mosaic, int cell);
