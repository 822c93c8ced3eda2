/* A font file, read by FreeType. */
#pragma once

#include "outline.h"

struct face;

/* NULL if it cannot be read as a font with outlines. */
struct face *face_open(const char *path, int index);
/* Accepts NULL. */
void face_close(struct face *face);

int face_em(const struct face *face);
/* Scaled to `em`, with its strokes thicker by `gain`. Valid until the next call. NULL if the font
 * lacks the character, or is damaged there. */
const struct outline *face_outline(struct face *face, uint32_t character, int em, int gain);
