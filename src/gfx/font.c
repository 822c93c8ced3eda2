#include "font.h"

#include "base/embed.h"
#include "base/hash.h"
#include "base/language.h"
#include "base/log.h"
#include "base/text.h"
#include "base/util.h"
#include "face.h"

#include <stdlib.h>
#include <string.h>

EMBED(packed_font, PACKED_FONT);

enum { GLYPHS_KEPT = 1024, FACES_MAX = 16 };
/* What a regular font's strokes gain, in thousandths of an em, to look like ours. Below
 * THICKEST_SIZE they gain less, or the strokes of a Chinese character would run together. */
enum { THICKENING = 30, REGULAR = 400, BOLD = 700, THINNEST_SIZE = 4, THICKEST_SIZE = 16 };

struct system_font {
	struct face *face; /* NULL if the file could not be read */
	uint64_t id;
	int thickening; /* in the embedded font's units */
};

struct font {
	const struct font_source *source;
	enum language language; /* that the glyphs were chosen for */
	bool is_pending;
	int capital_height, face_count;
	struct system_font faces[FACES_MAX]; /* 0 stands for the embedded one */
	struct glyph glyphs[GLYPHS_KEPT];
};

static const struct packed_font *const embedded = (const void *)packed_font;

struct font *font_create(void)
{
	struct font *font = allocate(1, sizeof(*font));
	font->face_count = 1;
	font->language = language_in_use();
	font->capital_height = font_glyph(font, 'H').top;
	return font;
}

void font_destroy(struct font *font)
{
	for (int i = 1; i < font->face_count; i++)
		face_close(font->faces[i].face);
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

static int compare_entry(const void *character, const void *entry)
{
	return (int)(*(const uint32_t *)character -
		     ((const struct packed_entry *)entry)->character);
}

static const struct outline *outline_of(const struct font *font, int face, uint32_t character,
					int gain)
{
	if (font->faces[face].face)
		return face_outline(font->faces[face].face, character, embedded->em, gain);
	const struct packed_entry *entry =
		bsearch(&character, embedded->entries, (size_t)embedded->count, sizeof(*entry),
			compare_entry);
	const char *outlines = (const char *)(embedded->entries + embedded->count);
	return entry ? (const void *)(outlines + entry->offset) : NULL;
}

static bool glyph_load(const struct font *font, int face, uint32_t character, struct glyph *glyph)
{
	const struct outline *outline = outline_of(font, face, character, 0);
	if (!outline)
		return false;
	struct point low = {0, 0}, high = {0, 0};
	for (int i = 0; i < outline->count; i++) {
		struct point at = {outline->points[i].x, outline->points[i].y};
		low = i ? (struct point){min_int(low.x, at.x), min_int(low.y, at.y)} : at;
		high = i ? (struct point){max_int(high.x, at.x), max_int(high.y, at.y)} : at;
	}
	int room = font->faces[face].thickening;
	*glyph = (struct glyph){
		.shown = character,
		.face = (uint8_t)face,
		/* Joined scripts must still touch, and marks take no room. */
		.advance = (int16_t)(outline->advance + (outline->advance ? room / 2 : 0)),
		.left = (int16_t)(low.x - room / 2),
		.right = (int16_t)(high.x + room / 2),
		.top = (int16_t)(high.y + room / 2),
		.bottom = (int16_t)(low.y - room / 2),
	};
	return true;
}

/* Its place among the faces; or the embedded one's, once there is no room for more. */
static int face_for(struct font *font, const struct font_file *file)
{
	uint64_t id = hash_add_text((uint64_t)file->index, file->path);
	for (int i = 1; i < font->face_count; i++)
		if (font->faces[i].id == id)
			return i;
	if (font->face_count == FACES_MAX)
		return 0;
	struct system_font *face = &font->faces[font->face_count];
	face->id = id;
	face->thickening = embedded->em * THICKENING / 1000 *
			   clamp_int(BOLD - file->weight, 0, BOLD) / (BOLD - REGULAR);
	face->face = face_open(file->path, file->index);
	if (!face->face)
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
	struct font_file file = {0};
	const struct font_source *source = font->source;
	enum font_search search =
		source ? source->find(source->context, character, &file) : FONT_MISSING;
	if (search == FONT_PENDING)
		font->is_pending = true;
	if (file.path && glyph_load(font, face_for(font, &file), character, &glyph))
		return glyph;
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

/* Where a glyph goes. */
struct setting {
	const struct font *font;
	struct point size, pen;
};

static struct point placed(const struct setting *setting, struct outline_point point)
{
	return (struct point){setting->pen.x + font_scale(setting->font, point.x, setting->size.x),
			      setting->pen.y - font_scale(setting->font, point.y, setting->size.y)};
}

static struct point middle_of(struct point a, struct point b)
{
	return (struct point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static void trace_to(struct raster *raster, const struct point handles[2], int count,
		     struct point to)
{
	if (count == 2)
		raster_cubic(raster, handles[0], handles[1], to);
	else if (count == 1)
		raster_conic(raster, handles[0], to);
	else
		raster_line(raster, to);
}

/* From its first point on the curve; or, if all are handles, from between its last and first. */
static void trace_contour(struct raster *raster, const struct setting *setting,
			  const struct outline_point points[], int count)
{
	int first = 0, handle_count = 0;
	while (first < count && points[first].role != OUTLINE_ON_CURVE)
		first++;
	struct point handles[2], start = first < count
						 ? placed(setting, points[first])
						 : middle_of(placed(setting, points[count - 1]),
							     placed(setting, points[0]));
	raster_move(raster, start);
	for (int i = first + (first < count); i < first + count; i++) {
		struct outline_point point = points[i < count ? i : i - count];
		struct point at = placed(setting, point);
		bool is_handle = point.role != OUTLINE_ON_CURVE;
		if (!is_handle || handle_count >= (point.role == OUTLINE_CONIC_HANDLE ? 1 : 2)) {
			trace_to(raster, handles, handle_count,
				 is_handle ? middle_of(handles[0], at) : at);
			handle_count = 0;
		}
		if (is_handle)
			handles[handle_count++] = at;
	}
	trace_to(raster, handles, handle_count, start);
}

void font_trace(struct font *font, struct glyph glyph, struct point size, struct point pen,
		struct raster *raster)
{
	int gain = font->faces[glyph.face].thickening *
		   clamp_int(size.x - THINNEST_SIZE, 0, THICKEST_SIZE - THINNEST_SIZE) /
		   (THICKEST_SIZE - THINNEST_SIZE);
	const struct outline *outline = outline_of(font, glyph.face, glyph.shown, gain);
	for (int first = 0, last = 0; outline && last < outline->count; last++) {
		if (!outline->points[last].ends_contour)
			continue;
		trace_contour(raster, &(struct setting){font, size, pen}, outline->points + first,
			      last + 1 - first);
		first = last + 1;
	}
}
