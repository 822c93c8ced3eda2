#include "command.h"

#include <stdlib.h>
#include <string.h>

struct mosaic *mosaic_create(int cells_max)
{
	return allocate(1, sizeof(struct mosaic) + (size_t)cells_max * sizeof(uint16_t));
}

void mosaic_destroy(struct mosaic *mosaic)
{
	free(mosaic);
}

void mosaic_reset(struct mosaic *mosaic, int columns, int rows)
{
	static uint64_t last_id;
	mosaic->id = ++last_id;
	mosaic->columns = columns;
	mosaic->rows = rows;
	memset(mosaic->codes, 0, (size_t)(columns * rows) * sizeof(mosaic->codes[0]));
}

void mosaic_set(struct mosaic *mosaic, int cell, uint16_t code)
{
	if (mosaic->codes[cell] == code)
		return;
	mosaic->codes[cell] = code;
	mosaic->changed[mosaic->revision++ % MOSAIC_CHANGES_KEPT] = cell;
}

uint16_t mosaic_get(const struct mosaic *mosaic, int cell)
{
	return mosaic->codes[cell];
}
