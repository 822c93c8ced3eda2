/* The system's fonts, through fontconfig and FriBidi. Neither is loaded until a text needs it. */
#pragma once

#include "base/font_source.h"
#include "base/nanos.h"

/* Without a font cache, listing the fonts reads them all, so a thread does that. The first search
 * waits for it at most `patience`, or NEVER to see it through; later ones do not wait. */
struct font_source *fonts_create(nanos patience);
/* Accepts NULL. */
void fonts_destroy(struct font_source *source);
