#pragma once

/* Indexed by view.theme. The default comes first, and NULL last. */
extern const char *const theme_names[];
