/* Any text as opening hours: what parses prints back to the same week, and the rest changes
 * nothing. */
#include "base/hours.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool are_same(const struct hours *a, const struct hours *b)
{
	return a->is_limited == b->is_limited && !memcmp(a->days, b->days, sizeof(a->days));
}

/* Each span's first and last minute are open, on whichever day they fall. */
static void check_spans(const struct hours *hours)
{
	for (int day = 0; day < WEEK_DAYS; day++) {
		for (int i = 0; i < hours->days[day].count; i++) {
			struct span span = hours->days[day].spans[i];
			int last = span.closes - 1 + (span.closes <= span.opens ? DAY_MINUTES : 0);
			assert(hours_are_open(hours, day, span.opens));
			assert(hours_are_open(hours, (day + last / DAY_MINUTES) % WEEK_DAYS,
					      last % DAY_MINUTES));
		}
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct hours before = {true, {{1, {{60, 120}}}}};
	struct hours hours = before, copy = {0};
	char *text = strndup((const char *)data, size), printed[HOURS_TEXT_SIZE];
	if (!hours_parse(&hours, text))
		assert(are_same(&hours, &before));
	hours_print(&hours, printed);
	assert(hours_parse(&copy, printed) && are_same(&copy, &hours));
	check_spans(&hours);
	free(text);
	return 0;
}
