#include "log_limit.h"

#include <string.h>

bool log_limit_admits(struct log_limit *limit, const struct error *line, nanos now)
{
	if (now >= limit->hour_ends_at) {
		limit->hour_ends_at = now + 3600 * SECOND;
		limit->lines = 0;
	}
	if (limit->lines == LOG_LINES_AN_HOUR || strcmp(line->text, limit->last.text) == 0)
		return false;
	limit->lines++;
	limit->last = *line;
	return true;
}
