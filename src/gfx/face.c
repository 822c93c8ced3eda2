#include "face.h"

#include "base/library.h"
#include "base/util.h"

#include <stdbool.h>
#include <stdlib.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#define FREETYPE(name) FROM_LIBRARY("libfreetype.so.6", name)
#define FT_Done_FreeType FREETYPE(FT_Done_FreeType)
#define FT_Get_Char_Index FREETYPE(FT_Get_Char_Index)
#define FT_Init_FreeType FREETYPE(FT_Init_FreeType)
#define FT_Load_Glyph FREETYPE(FT_Load_Glyph)
#define FT_New_Face FREETYPE(FT_New_Face)
#define FT_Outline_Embolden FREETYPE(FT_Outline_Embolden)

enum { GLYPH_EMS_MAX = 4 };

struct face {
	FT_Library library;
	FT_Face file;
	struct outline *outline;
};

struct face *face_open(const char *path, int index)
{
	struct face *face = allocate(1, sizeof(*face));
	if (FT_Init_FreeType(&face->library) == 0 &&
	    FT_New_Face(face->library, path, index, &face->file) == 0 && face_em(face))
		return face;
	face_close(face);
	return NULL;
}

void face_close(struct face *face)
{
	if (!face)
		return;
	FT_Done_FreeType(face->library);
	free(face->outline);
	free(face);
}

int face_em(const struct face *face)
{
	return face->file->units_per_EM;
}

/* False if it lies further out than any real glyph does. */
static bool scale(const struct face *face, FT_Pos *units, int em)
{
	int64_t own = face_em(face);
	if (llabs(*units) > GLYPH_EMS_MAX * own)
		return false;
	*units = (FT_Pos)((2 * (int64_t)*units * em + (*units < 0 ? -own : own)) / (2 * own));
	return true;
}

static enum outline_role role_of(int tag)
{
	if (tag == FT_CURVE_TAG_ON)
		return OUTLINE_ON_CURVE;
	return tag == FT_CURVE_TAG_CONIC ? OUTLINE_CONIC_HANDLE : OUTLINE_CUBIC_HANDLE;
}

const struct outline *face_outline(struct face *face, uint32_t character, int em, int gain)
{
	FT_UInt index = FT_Get_Char_Index(face->file, character);
	if (!index || FT_Load_Glyph(face->file, index, FT_LOAD_NO_SCALE))
		return NULL;
	FT_Outline *from = &face->file->glyph->outline;
	FT_Pos advance = face->file->glyph->metrics.horiAdvance;
	bool is_sound = scale(face, &advance, em);
	for (int i = 0; is_sound && i < from->n_points; i++)
		is_sound =
			scale(face, &from->points[i].x, em) && scale(face, &from->points[i].y, em);
	if (!is_sound)
		return NULL;
	if (gain)
		FT_Outline_Embolden(from, gain); /* which grows it up and to the right */

	struct outline *to = face->outline =
		reallocate(face->outline, 1, outline_size(from->n_points));
	to->advance = (int16_t)advance;
	to->count = (uint16_t)from->n_points;
	for (int i = 0, contour = 0; i < to->count; i++) {
		bool ends = contour < from->n_contours && i == from->contours[contour];
		contour += ends;
		to->points[i] =
			(struct outline_point){(int16_t)(from->points[i].x - gain / 2),
					       (int16_t)(from->points[i].y - gain / 2),
					       (uint8_t)role_of(FT_CURVE_TAG(from->tags[i])), ends};
	}
	return to;
}
