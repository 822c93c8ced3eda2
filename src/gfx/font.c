#include "font.h"

#include "base/embed.h"
#include "base/hash.h"
#include "base/language.h"
#include "base/log.h"
#include "base/text.h"
#include "base/util.h"

#include <stdlib.h>
#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

EMBED(font_file, FONT_FILE);

enum { GLYPHS_KEPT = 1024, FACES_MAX = 16, GLYPH_EMS_MAX = 4 };
/* What a regular font's strokes gain, in thousandths of an em, to look like ours. Below
 * THICKEST_SIZE they gain less, or the strokes of a Chinese character would run together. */
enum { THICKENING = 30, REGULAR = 400, BOLD = 700, THINNEST_SIZE = 4, THICKEST_SIZE = 16 };

struct face {
	FT_Face face; /* NULL if the file could not be read */
	uint64_t id;
	int thickening; /* in the embedded font's units */
};

struct font {
	FT_Library library;
	const struct font_source *source;
	enum language language; /* that the glyphs were chosen for */
	bool is_pending;
	int capital_height, em, face_count;
	struct face faces[FACES_MAX];
	struct glyph glyphs[GLYPHS_KEPT];
};

/* With the font built in, only a lack of memory or a bad FONT at build time can fail. */
static void require(FT_Error error)
{
	if (!error)
		return;
	log_line("cannot read the built-in font: FreeType error %d", error);
	exit(EXIT_FAILURE);
}

struct font *font_create(void)
{
	struct font *font = allocate(1, sizeof(*font));
	require(FT_Init_FreeType(&font->library));
	require(FT_New_Memory_Face(font->library, (const FT_Byte *)font_file,
				   (FT_Long)((uintptr_t)font_file_end - (uintptr_t)font_file), 0,
				   &font->faces[0].face));
	font->face_count = 1;
	font->em = font->faces[0].face->units_per_EM;
	font->language = language_in_use();
	font->capital_height = font_glyph(font, 'H').top;
	return font;
}

void font_destroy(struct font *font)
{
	FT_Done_FreeType(font->library);
	free(font);
}

void font_use_source(struct font *font, const struct font_source *source)
{
	font->source = source;
}

void font_refresh(struct font *font)
{
	if (font->is_pending || font->language != language_in_use())
		memset(font->glyphs, 0, sizeof(font->glyphs));
	font->is_pending = false;
	font->language = language_in_use();
}

bool font_is_pending(const struct font *font)
{
	return font->is_pending;
}

static bool runs_leftwards(uint32_t character)
{
	return (character >= 0x590 && character <= 0x8ff) ||
	       (character >= 0xfb1d && character <= 0xfdff) ||
	       (character >= 0xfe70 && character <= 0xfefc);
}

int font_line(const struct font *font, const char *text, uint32_t line[FONT_LINE_MAX])
{
	int count = 0;
	bool is_in_order = true;
	while (count < FONT_LINE_MAX && (line[count] = text_next(&text)))
		is_in_order &= !runs_leftwards(line[count++]);
	if (!is_in_order && font->source) {
		uint32_t logical[FONT_LINE_MAX];
		memcpy(logical, line, (size_t)count * sizeof(*line));
		font->source->reorder(font->source->context, logical, line, count);
	}
	return count;
}

/* In the embedded font's units. NULL if the face is damaged there. */
static FT_GlyphSlot slot_load(const struct font *font, int face_index, FT_UInt index)
{
	FT_Face face = font->faces[face_index].face;
	if (!face || !face->units_per_EM || FT_Load_Glyph(face, index, FT_LOAD_NO_SCALE))
		return NULL;
	FT_Fixed scale = FT_DivFix(font->em, face->units_per_EM);
	if (face_index)
		FT_Outline_Transform(&face->glyph->outline, &(FT_Matrix){scale, 0, 0, scale});
	face->glyph->advance.x = FT_MulFix(face->glyph->metrics.horiAdvance, scale);
	return face->glyph;
}

static bool glyph_load(const struct font *font, int face, uint32_t character, struct glyph *glyph)
{
	FT_UInt index = FT_Get_Char_Index(font->faces[face].face, character);
	FT_GlyphSlot slot = index && index <= UINT16_MAX ? slot_load(font, face, index) : NULL;
	if (!slot)
		return false;
	FT_BBox box;
	FT_Outline_Get_CBox(&slot->outline, &box);
	if ((labs(box.xMin) | labs(box.xMax) | labs(box.yMin) | labs(box.yMax) |
	     labs(slot->advance.x)) > (long)GLYPH_EMS_MAX * font->em)
		return false;
	int room = font->faces[face].thickening;
	*glyph = (struct glyph){
		.index = (uint16_t)index,
		.face = (uint8_t)face,
		/* Joined scripts must still touch, and marks take no room. */
		.advance = (int16_t)(slot->advance.x + (slot->advance.x ? room / 2 : 0)),
		.left = (int16_t)(box.xMin - room / 2),
		.right = (int16_t)(box.xMax + room / 2),
		.top = (int16_t)(box.yMax + room / 2),
		.bottom = (int16_t)(box.yMin - room / 2),
	};
	return true;
}

/* Its place among the faces; or the embedded one's, once there is no room for more. */
static int face_open(struct font *font, const struct font_file *file)
{
	uint64_t id = hash_add_text((uint64_t)file->index, file->path);
	for (int i = 1; i < font->face_count; i++)
		if (font->faces[i].id == id)
			return i;
	if (font->face_count == FACES_MAX)
		return 0;
	struct face *face = &font->faces[font->face_count];
	face->id = id;
	face->thickening = font->em * THICKENING / 1000 * clamp_int(BOLD - file->weight, 0, BOLD) /
			   (BOLD - REGULAR);
	if (FT_New_Face(font->library, file->path, file->index, &face->face))
		log_line("%s: cannot be read as a font", file->path);
	return font->face_count++;
}

static bool is_invisible(uint32_t character)
{
	return (character >= 0x200b && character <= 0x200f) ||
	       (character >= 0xfe00 && character <= 0xfe0f) || character == 0xfeff;
}

static struct glyph glyph_find(struct font *font, uint32_t character)
{
	struct glyph glyph = {0};
	if (is_invisible(character) || glyph_load(font, 0, character, &glyph))
		return glyph;
	struct font_file file;
	const struct font_source *source = font->source;
	enum font_search search =
		source ? source->find(source->context, character, &file) : FONT_MISSING;
	if (search == FONT_FOUND && glyph_load(font, face_open(font, &file), character, &glyph))
		return glyph;
	if (search == FONT_PENDING)
		font->is_pending = true;
	glyph_load(font, 0, search == FONT_PENDING ? ' ' : '?', &glyph);
	glyph.is_stand_in = true;
	return glyph;
}

static inline const struct glyph *glyph_kept(struct font *font, uint32_t character)
{
	struct glyph *glyph = &font->glyphs[character % GLYPHS_KEPT];
	if (glyph->character != character) {
		*glyph = glyph_find(font, character);
		glyph->character = character;
	}
	return glyph;
}

struct glyph font_glyph(struct font *font, uint32_t character)
{
	return *glyph_kept(font, character);
}

int font_advance(struct font *font, const char *text)
{
	int units = 0, count = 0;
	for (; count < FONT_LINE_MAX && text[count] && (uint8_t)text[count] < 0x80; count++)
		units += glyph_kept(font, (uint8_t)text[count])->advance;
	if (!text[count])
		return units; /* ASCII, which needs no decoding or ordering */
	uint32_t line[FONT_LINE_MAX];
	count = font_line(font, text, line);
	for (units = 0; count--;)
		units += glyph_kept(font, line[count])->advance;
	return units;
}

int font_scale(const struct font *font, int units, int size)
{
	return (int)((int64_t)units * size * 64 / font->capital_height);
}

static struct point point_of(const FT_Vector *vector)
{
	return (struct point){(int)vector->x, (int)vector->y};
}

static int trace_move(const FT_Vector *to, void *raster)
{
	raster_move(raster, point_of(to));
	return 0;
}

static int trace_line(const FT_Vector *to, void *raster)
{
	raster_line(raster, point_of(to));
	return 0;
}

static int trace_conic(const FT_Vector *handle, const FT_Vector *to, void *raster)
{
	raster_conic(raster, point_of(handle), point_of(to));
	return 0;
}

static int trace_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
		       void *raster)
{
	raster_cubic(raster, point_of(first), point_of(second), point_of(to));
	return 0;
}

void font_trace(struct font *font, struct glyph glyph, struct point size, struct point pen,
		struct raster *raster)
{
	static const FT_Outline_Funcs tracers = {trace_move,  trace_line, trace_conic,
						 trace_cubic, 0,	  0};
	FT_GlyphSlot slot = slot_load(font, glyph.face, glyph.index);
	if (!slot)
		return;
	FT_Outline *outline = &slot->outline;
	int gain = font->faces[glyph.face].thickening *
		   clamp_int(size.x - THINNEST_SIZE, 0, THICKEST_SIZE - THINNEST_SIZE) /
		   (THICKEST_SIZE - THINNEST_SIZE);
	if (gain)
		FT_Outline_Embolden(outline, gain); /* which grows it up and to the right */
	for (int i = 0; i < outline->n_points; i++) {
		FT_Vector *point = &outline->points[i];
		point->x = pen.x + font_scale(font, (int)point->x - gain / 2, size.x);
		point->y = pen.y - font_scale(font, (int)point->y - gain / 2, size.y);
	}
	FT_Outline_Decompose(outline, &tracers, raster);
}
