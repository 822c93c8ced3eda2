/* The embedded font, and the system's for what that lacks. Sizes are the height of a capital, in
 * pixels. */
#pragma once

#include "base/font_source.h"
#include "raster.h"

#include <stdbool.h>
#include <stdint.h>

enum { FONT_LINE_MAX = 512 };

/* In the embedded font's units, with y upwards. */
struct glyph {
	uint32_t character;
	uint32_t shown; /* the character that is drawn for it; 0 for none */
	uint8_t face;	/* 0 is the embedded font */
	bool is_stand_in;
	int16_t advance, left, right, top, bottom;
};

struct font;

struct font *font_create(void);
void font_destroy(struct font *font);
void font_use_source(struct font *font, const struct font_source *source);

/* Call it before each picture, which is when a character's glyph may change. */
void font_refresh(struct font *font);
/* Some glyph since then was a blank, for a font that is still being looked for. */
bool font_is_pending(const struct font *font);

/* The first FONT_LINE_MAX characters of a text, as they stand from the left. Returns how many. */
int font_line(const struct font *font, const char *text, uint32_t line[FONT_LINE_MAX]);
struct glyph font_glyph(struct font *font, uint32_t character);
/* How far a text moves the pen, in font units. */
int font_advance(struct font *font, const char *text);
/* Font units as 64ths of a pixel. */
int font_scale(const struct font *font, int units, int size);
/* Adds its outline to the path. `pen` is in 64ths of a pixel. */
void font_trace(struct font *font, struct glyph glyph, struct point size, struct point pen,
		struct raster *raster);

/* The same for the same shape. */
static inline uint32_t glyph_id(struct glyph glyph)
{
	return (uint32_t)glyph.face << 24 | glyph.shown;
}
