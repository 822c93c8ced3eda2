/* Keeps a fault that lasts for months from filling the journal. No I/O. */
#pragma once

#include "base/log.h"
#include "base/nanos.h"

enum { LOG_LINES_AN_HOUR = 12 };

struct log_limit {
	struct error last;
	nanos hour_ends_at;
	int lines;
};

/* Whether to log the line: not if it repeats the last one, or if this hour has had its share. */
bool log_limit_admits(struct log_limit *limit, const struct error *line, nanos now);
