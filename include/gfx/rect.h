/* Arithmetic on rectangles. One with no width or no height is empty. */
#pragma once

#include "base/geometry.h"
#include "base/util.h"

static inline int divide_up(int value, int by)
{
	return (value + by - 1) / by;
}

static inline bool rect_is_empty(struct rect rect)
{
	return rect.width <= 0 || rect.height <= 0;
}

static inline int rect_right(struct rect rect)
{
	return rect.x + rect.width;
}

static inline int rect_bottom(struct rect rect)
{
	return rect.y + rect.height;
}

static inline struct point rect_centre(struct rect rect)
{
	return (struct point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline struct rect rect_around(struct point centre, int width, int height)
{
	return (struct rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline struct rect rect_moved(struct rect rect, int x, int y)
{
	return (struct rect){rect.x + x, rect.y + y, rect.width, rect.height};
}

/* Negative amounts grow it. */
static inline struct rect rect_inset(struct rect rect, int x, int y)
{
	return (struct rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline struct rect rect_intersection(struct rect a, struct rect b)
{
	int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
	return (struct rect){x, y, min_int(rect_right(a), rect_right(b)) - x,
			     min_int(rect_bottom(a), rect_bottom(b)) - y};
}

static inline struct rect rect_union(struct rect a, struct rect b)
{
	int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
	return (struct rect){x, y, max_int(rect_right(a), rect_right(b)) - x,
			     max_int(rect_bottom(a), rect_bottom(b)) - y};
}

static inline bool rect_overlaps(struct rect a, struct rect b)
{
	return !rect_is_empty(rect_intersection(a, b));
}

static inline bool rect_covers(struct rect outer, struct rect inner)
{
	return outer.x <= inner.x && outer.y <= inner.y && rect_right(outer) >= rect_right(inner) &&
	       rect_bottom(outer) >= rect_bottom(inner);
}

/* Takes a strip off one side of `rect`, and returns the strip. */
static inline struct rect rect_cut(struct rect *rect, enum direction side, int amount)
{
	struct rect strip = *rect;
	bool vertical = side == DIR_UP || side == DIR_DOWN;
	int *left = vertical ? &rect->height : &rect->width;
	amount = clamp_int(amount, 0, max_int(*left, 0));
	*left -= amount;
	*(vertical ? &strip.height : &strip.width) = amount;
	if (side == DIR_UP || side == DIR_LEFT)
		*(vertical ? &rect->y : &rect->x) += amount;
	else
		*(vertical ? &strip.y : &strip.x) += *left;
	return strip;
}

/* What lies in `rect` and not in `other`, as up to four strips. Returns how many. */
static inline int rect_beyond(struct rect rect, struct rect other, struct rect strips[DIR_NONE])
{
	const int beyond[] = {other.y - rect.y, rect_right(rect) - rect_right(other),
			      rect_bottom(rect) - rect_bottom(other), other.x - rect.x};
	int count = 0;
	for (enum direction side = DIR_UP; side < DIR_NONE; side++) {
		strips[count] = rect_cut(&rect, side, beyond[side]);
		count += !rect_is_empty(strips[count]);
	}
	return count;
}

/* Part `index` of `count` equal ones, side by side or stacked, with `gap` between them. */
static inline struct rect rect_column(struct rect rect, int index, int count, int gap)
{
	int pitch = (rect.width + gap) / count, spare = rect.width + gap - pitch * count;
	return (struct rect){rect.x + spare / 2 + index * pitch, rect.y, pitch - gap, rect.height};
}

static inline struct rect rect_row(struct rect rect, int index, int count, int gap)
{
	int pitch = (rect.height + gap) / count;
	return (struct rect){rect.x, rect.y + index * pitch, rect.width, pitch - gap};
}
