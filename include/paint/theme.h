#pragma once

#include "base/log.h"

#include <stddef.h>

/* Indexed by view.theme. The default comes first, and NULL last. */
extern const char *theme_names[];
/* The place of the owner's, after the built-in ones. */
extern const int theme_custom;

/* Makes a .theme file's text the last of the themes. Call it before anything is drawn, since
 * sprites are cached by their theme's index. After false there is no such theme. */
bool theme_parse_custom(const char *path, const char *text, size_t size, struct error *error);
void theme_forget_custom(void);
