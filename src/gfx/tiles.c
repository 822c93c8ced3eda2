#include "tiles.h"

#include <assert.h>
#include <stdlib.h>

enum { FILLED_PERCENT = 80 };

void tiles_reset(struct tiles *tiles, struct point picture)
{
	tiles_finish(tiles);
	int rows = divide_up(picture.y, TILE_SIDE);
	int words = divide_up(picture.x, TILE_SIDE * 64) + 1; /* a spare one, for row_from() */
	*tiles = (struct tiles){.picture = picture, .rows = rows, .words = words, .top = rows};
	tiles->bits = allocate((size_t)rows * (size_t)words, sizeof(uint64_t));
}

void tiles_finish(struct tiles *tiles)
{
	free(tiles->bits);
}

/* Bits `from` up to `to`, which is more. */
static uint64_t bit_run(int from, int to)
{
	return UINT64_MAX << from & UINT64_MAX >> (64 - to);
}

/* The columns and rows of the tiles that `area` touches. */
static inline struct rect tiles_under(struct rect area)
{
	int x = (int)((unsigned)area.x / TILE_SIDE), y = (int)((unsigned)area.y / TILE_SIDE);
	return (struct rect){x, y, (int)((unsigned)(rect_right(area) - 1) / TILE_SIDE) + 1 - x,
			     (int)((unsigned)(rect_bottom(area) - 1) / TILE_SIDE) + 1 - y};
}

enum operation { SET, CLEAR, TEST };

/* Returns whether any that it tests is set. */
static inline bool operate(const struct tiles *tiles, struct rect part, enum operation operation)
{
	uint64_t found = 0, *first = tiles->bits + part.y * tiles->words + (part.x >> 6);
	ptrdiff_t words = tiles->words;
	for (int from = part.x & 63, to = from + part.width; to > 0; from = 0, to -= 64, first++) {
		uint64_t run = bit_run(from, min_int(to, 64)), *word = first;
		for (int rows = part.height; rows > 0; rows--, word += words)
			if (operation == TEST)
				found |= *word & run;
			else
				*word = operation == SET ? *word | run : *word & ~run;
	}
	return found;
}

static void keep_areas(struct tiles *tiles, const struct rect areas[], int count)
{
	int first = tiles->area_count;
	tiles->area_count = min_int(first + count, TILE_AREAS_MAX + 1);
	for (int i = 0; i < count && tiles->area_count <= TILE_AREAS_MAX; i++)
		tiles->areas[first + i] = areas[i];
}

void tiles_add(struct tiles *tiles, struct rect area)
{
	if (rect_is_empty(area))
		return;
	struct rect part = tiles_under(area);
	operate(tiles, part, SET);
	int last = min_int(tiles->area_count, TILE_AREAS_MAX) - 1;
	if (last < 0 || !rect_covers(tiles->areas[last], area))
		keep_areas(tiles, &area, 1);
	tiles->top = min_int(tiles->top, part.y);
	tiles->bottom = max_int(tiles->bottom, rect_bottom(part));
}

void tiles_remove(struct tiles *tiles, struct rect area)
{
	if (area.width < TILE_SIDE || area.height < TILE_SIDE)
		return;
	struct point first = {divide_up(area.x, TILE_SIDE), divide_up(area.y, TILE_SIDE)};
	struct rect part = {first.x, first.y, rect_right(area) / TILE_SIDE - first.x,
			    rect_bottom(area) / TILE_SIDE - first.y};
	if (!rect_is_empty(part))
		operate(tiles, part, CLEAR);
}

bool tiles_touch(const struct tiles *tiles, struct rect area)
{
	return operate(tiles, tiles_under(area), TEST);
}

void tiles_add_all(struct tiles *tiles, const struct tiles *others)
{
	for (int i = others->top * others->words; i < others->bottom * others->words; i++)
		tiles->bits[i] |= others->bits[i];
	keep_areas(tiles, others->areas, others->area_count);
	tiles->top = min_int(tiles->top, others->top);
	tiles->bottom = max_int(tiles->bottom, others->bottom);
}

void tiles_clear(struct tiles *tiles)
{
	for (int i = tiles->top * tiles->words; i < tiles->bottom * tiles->words; i++)
		tiles->bits[i] = 0;
	tiles->top = tiles->rows;
	tiles->bottom = tiles->area_count = 0;
}

static uint64_t row_from(const struct tiles *tiles, int row, int column)
{
	const uint64_t *word = tiles->bits + row * tiles->words + (column >> 6);
	return word[0] >> (column & 63) | word[1] << (63 - (column & 63)) << 1;
}

/* From the first tile down, for as long as the rows join up and leave few gaps in their bounds.
 * Painting a gap costs less than cutting a drawing in two. */
static struct rect first_block(const struct tiles *tiles, int column, struct point most)
{
	int origin = max_int(column - 32, 0), left = column - origin, right = left + 1, filled = 0;
	uint64_t span = UINT64_C(1) << left;
	struct rect block = {0};
	for (int rows = 1; rows <= min_int(most.y, tiles->bottom - tiles->top); rows++) {
		uint64_t row = row_from(tiles, tiles->top + rows - 1, origin), under = row & span;
		if (!under)
			break;
		if ((under << 1 | under >> 1) & row & ~span) {
			while (right - left < most.x && row >> (right - 1) & row >> right & 1)
				right++;
			while (right - left < most.x && left && row >> left & row >> (left - 1) & 1)
				left--;
			span = bit_run(left, right);
			under = row & span;
		}
		filled += 64 - __builtin_clzll(under) - __builtin_ctzll(under);
		if (filled * 100 >= (right - left) * rows * FILLED_PERCENT)
			block = (struct rect){origin + left, tiles->top, right - left, rows};
	}
	return block;
}

/* A block is some six tiles across, so whole tiles would make it a quarter larger. */
static struct rect trim(const struct tiles *tiles, struct rect block)
{
	if (tiles->area_count > TILE_AREAS_MAX)
		return block;
	struct rect reach = {0};
	for (const struct rect *area = tiles->areas; area < tiles->areas + tiles->area_count;
	     area++)
		if (area->y < rect_bottom(block) && rect_bottom(*area) > block.y &&
		    area->x < rect_right(block) && rect_right(*area) > block.x)
			reach = reach.width ? rect_union(reach, *area) : *area;
	assert(reach.width);
	return rect_intersection(reach, block);
}

bool tiles_take(struct tiles *tiles, struct point largest, struct rect *block)
{
	struct point most = {largest.x / TILE_SIDE, largest.y / TILE_SIDE};
	assert(most.x < 32);
	for (int i = tiles->top * tiles->words; i < tiles->bottom * tiles->words; i++) {
		if (!tiles->bits[i])
			continue;
		tiles->top = i / tiles->words;
		struct rect part = first_block(
			tiles, i % tiles->words * 64 + __builtin_ctzll(tiles->bits[i]), most);
		operate(tiles, part, CLEAR);
		*block = rect_intersection((struct rect){part.x * TILE_SIDE, part.y * TILE_SIDE,
							 part.width * TILE_SIDE,
							 part.height * TILE_SIDE},
					   (struct rect){0, 0, tiles->picture.x, tiles->picture.y});
		*block = trim(tiles, *block);
		return true;
	}
	tiles_clear(tiles);
	return false;
}
