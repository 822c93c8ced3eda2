/* How much a box has been used. Nothing here says by whom, or at what time of day. */
#pragma once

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

/* For printf() with DATE_FORMAT. */
#define DATE_FORMAT "%04d-%02d-%02d"
#define DATE_PARTS(date) (date) / 10000, (date) / 100 % 100, (date) % 100
