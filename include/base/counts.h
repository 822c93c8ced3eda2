/* How much a box has been used. Nothing here says by whom, or at what time of day. */
#pragma once

#include "base/date.h"
#include "base/util.h"

#include <limits.h>

enum { DATE_UNKNOWN = 0 };

struct day_counts {
	int date; /* such as 20270102 */
	int games, seconds, coins;
};

/* Oldest first, and so any unknown day before the rest. */
struct day_list {
	int count;
	struct day_counts *days;
};

/* Each stops at the largest int. */
static inline void day_counts_add(struct day_counts *sum, const struct day_counts *more)
{
	sum->games += min_int(more->games, INT_MAX - sum->games);
	sum->seconds += min_int(more->seconds, INT_MAX - sum->seconds);
	sum->coins += min_int(more->coins, INT_MAX - sum->coins);
}
