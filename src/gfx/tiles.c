#include "tiles.h"

#include <stdlib.h>

void tiles_reset(struct tiles *tiles, struct point picture)
{
	tiles_finish(tiles);
	int rows = divide_up(picture.y, TILE_SIDE), words = divide_up(picture.x, TILE_SIDE * 64);
	*tiles = (struct tiles){.picture = picture, .rows = rows, .words = words, .top = rows};
	tiles->bits = allocate((size_t)rows * (size_t)words, sizeof(uint64_t));
}

void tiles_finish(struct tiles *tiles)
{
	free(tiles->bits);
}

/* Bits `from` up to `to`, of which at least one lies in the word. */
static uint64_t bit_run(int from, int to)
{
	return UINT64_MAX << max_int(from, 0) & UINT64_MAX >> max_int(64 - to, 0);
}

void tiles_add(struct tiles *tiles, struct rect area)
{
	if (rect_is_empty(area))
		return;
	int left = area.x / TILE_SIDE, right = divide_up(rect_right(area), TILE_SIDE);
	int top = area.y / TILE_SIDE, bottom = divide_up(rect_bottom(area), TILE_SIDE);
	for (int word = left / 64; word * 64 < right; word++)
		for (int row = top; row < bottom; row++)
			tiles->bits[row * tiles->words + word] |=
				bit_run(left - word * 64, right - word * 64);
	tiles->top = min_int(tiles->top, top);
	tiles->bottom = max_int(tiles->bottom, bottom);
}

void tiles_remove(struct tiles *tiles, struct rect area)
{
	if (area.width < TILE_SIDE || area.height < TILE_SIDE)
		return;
	int left = divide_up(area.x, TILE_SIDE), right = rect_right(area) / TILE_SIDE;
	int top = divide_up(area.y, TILE_SIDE), bottom = rect_bottom(area) / TILE_SIDE;
	for (int word = left / 64; word * 64 < right && left < right; word++)
		for (int row = top; row < bottom; row++)
			tiles->bits[row * tiles->words + word] &=
				~bit_run(left - word * 64, right - word * 64);
}

void tiles_add_all(struct tiles *tiles, const struct tiles *others)
{
	for (int i = others->top * others->words; i < others->bottom * others->words; i++)
		tiles->bits[i] |= others->bits[i];
	tiles->top = min_int(tiles->top, others->top);
	tiles->bottom = max_int(tiles->bottom, others->bottom);
}

void tiles_clear(struct tiles *tiles)
{
	for (int i = tiles->top * tiles->words; i < tiles->bottom * tiles->words; i++)
		tiles->bits[i] = 0;
	tiles->top = tiles->rows;
	tiles->bottom = 0;
}

bool tiles_are_empty(const struct tiles *tiles)
{
	return tiles->top >= tiles->bottom;
}

/* The first run of tiles in a word, carried down for as long as the rows below have all of it. */
static struct rect take_block(struct tiles *tiles, int word, struct point largest)
{
	uint64_t *bits = &tiles->bits[tiles->top * tiles->words + word];
	int left = __builtin_ctzll(*bits), right = left + 1, rows = 0;
	while (right < min_int(64, left + largest.x / TILE_SIDE) && *bits >> right & 1)
		right++;
	uint64_t run = bit_run(left, right);
	int rows_max = min_int(tiles->bottom - tiles->top, largest.y / TILE_SIDE);
	for (; rows < rows_max && (bits[rows * tiles->words] & run) == run; rows++)
		bits[rows * tiles->words] &= ~run;
	struct rect block = {(word * 64 + left) * TILE_SIDE, tiles->top * TILE_SIDE,
			     (right - left) * TILE_SIDE, rows * TILE_SIDE};
	return rect_intersection(block, (struct rect){0, 0, tiles->picture.x, tiles->picture.y});
}

bool tiles_take(struct tiles *tiles, struct point largest, struct rect *block)
{
	for (; tiles->top < tiles->bottom; tiles->top++) {
		for (int word = 0; word < tiles->words; word++) {
			if (tiles->bits[tiles->top * tiles->words + word]) {
				*block = take_block(tiles, word, largest);
				return true;
			}
		}
	}
	tiles_clear(tiles);
	return false;
}
