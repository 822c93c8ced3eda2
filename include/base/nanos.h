/* Time is CLOCK_MONOTONIC in nanoseconds, 64 bits wide on every machine. */
#pragma once

#include <stdint.h>

typedef int64_t nanos;

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

/* As a countdown shows them. */
static inline int seconds_rounded_up(nanos time)
{
	return (int)((time + SECOND - 1) / SECOND);
}

static inline nanos earlier(nanos a, nanos b)
{
	return a < b ? a : b;
}

static inline nanos later(nanos a, nanos b)
{
	return a > b ? a : b;
}
