/* When a box is open, by the day of the week. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { WEEK_DAYS = 7, DAY_MINUTES = 24 * 60, SPANS_A_DAY = 4, HOURS_TEXT_SIZE = 600 };

/* Minutes after midnight. One that does not close after it opens runs into the next day. */
struct span {
	int opens, closes;
};

/* Zeroed, it is always open. */
struct hours {
	bool is_limited;
	struct day_hours {
		int count;
		struct span spans[SPANS_A_DAY];
	} days[WEEK_DAYS]; /* from Monday */
};

/* Such as "Mon-Fri 09:00-18:00, Sat 10:00-16:00", or "always". On false `hours` is as it was. */
bool hours_parse(struct hours *hours, const char *text);
void hours_print(const struct hours *hours, char text[HOURS_TEXT_SIZE]);

bool hours_are_open(const struct hours *hours, int weekday, int minute);
