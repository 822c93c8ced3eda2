/* The files of the owner's look. Errors name the file. */
#pragma once

#include "base/log.h"
#include "base/pixmap.h"

#include <limits.h>
#include <stddef.h>

/* A PNG file. Large ones are scaled down, so that a logo keeps at most 2 MB. */
bool logo_load(struct pixmap *logo, const char *path, struct error *error);

/* The text of a .theme file, for free(); or NULL. Adds ".txt" to `path` if Notepad did. */
char *theme_file_read(char path[PATH_MAX], size_t *size, struct error *error);
