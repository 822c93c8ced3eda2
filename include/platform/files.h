/* Looking into /dev, /sys and /proc. */
#pragma once

#include <stddef.h>

/* Returns `line`, which gets the file's first line without its end; "" if there is none. */
const char *first_line(const char *path, char *line, size_t size);

typedef void path_visitor(void *context, const char *path);

/* Visits what matches a glob(7) pattern, with event2 before event10. */
void visit_paths(const char *pattern, path_visitor *visit, void *context);
