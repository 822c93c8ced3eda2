/* How much a box has been used. Nothing here says by whom, or at what time of day. */
#pragma once

#include "base/util.h"

#include <limits.h>
#include <time.h>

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

/* For printf() with DATE_FORMAT. */
#define DATE_FORMAT "%04d-%02d-%02d"
#define DATE_PARTS(date) (date) / 10000, (date) / 100 % 100, (date) % 100

/* Days since 1970-01-01. */
static inline int date_day_number(int date)
{
	struct tm midnight = {
		.tm_year = date / 10000 - 1900,
		.tm_mon = date / 100 % 100 - 1,
		.tm_mday = date % 100,
	};
	return (int)(timegm(&midnight) / ((time_t)24 * 3600));
}
