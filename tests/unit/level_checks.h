/* What must hold for any bytes given as a level, for the fuzzers and for their quick version among
 * the unit tests. A fault is a failed assert(). */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Either the error names the file, or the level prints back, plays and draws. Says which. */
bool check_level(const char *path, const void *data, size_t size);
