#include "platform/fonts.h"

#include "base/language.h"
#include "base/library.h"
#include "base/log.h"
#include "base/util.h"
#include "platform/loop.h"

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <fribidi/fribidi.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The one that the package depends on, which serves until fontconfig has listed them all. */
#define USUAL_FONT "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"

#define FONTCONFIG_FILE "libfontconfig.so.1"
#define FRIBIDI_FILE "libfribidi.so.0"
#define FONTCONFIG(name) FROM_LIBRARY(FONTCONFIG_FILE, name)
#define FcCharSetHasChar FONTCONFIG(FcCharSetHasChar)
#define FcConfigDestroy FONTCONFIG(FcConfigDestroy)
#define FcConfigSubstitute FONTCONFIG(FcConfigSubstitute)
#define FcDefaultSubstitute FONTCONFIG(FcDefaultSubstitute)
#define FcFontSetDestroy FONTCONFIG(FcFontSetDestroy)
#define FcFontSort FONTCONFIG(FcFontSort)
#define FcInitLoadConfigAndFonts FONTCONFIG(FcInitLoadConfigAndFonts)
#define FcLangNormalize FONTCONFIG(FcLangNormalize)
#define FcNameParse FONTCONFIG(FcNameParse)
#define FcPatternAddString FONTCONFIG(FcPatternAddString)
#define FcPatternDestroy FONTCONFIG(FcPatternDestroy)
#define FcPatternGetBool FONTCONFIG(FcPatternGetBool)
#define FcPatternGetCharSet FONTCONFIG(FcPatternGetCharSet)
#define FcPatternGetInteger FONTCONFIG(FcPatternGetInteger)
#define FcPatternGetString FONTCONFIG(FcPatternGetString)
#define FcWeightToOpenType FONTCONFIG(FcWeightToOpenType)
#define fribidi_log2vis FROM_LIBRARY(FRIBIDI_FILE, fribidi_log2vis)

enum stage { STAGE_UNUSED, STAGE_LISTING, STAGE_LISTED };

struct fonts {
	struct font_source source;
	nanos patience;
	enum stage stage;
	pthread_t lister;  /* owns `config` until it is joined */
	FcConfig *config;  /* NULL without fontconfig */
	FcFontSet *sorted; /* the best first, for `sorted_for` */
	enum language sorted_for;
	bool tried_fribidi, has_fribidi;
};

/* The game can do without either. */
static bool is_installed(const char *file)
{
	void *library = dlopen(file, RTLD_LAZY);
	if (!library)
		log_line("some text cannot be drawn properly: %s", dlerror());
	return library;
}

static void *list_fonts(void *context)
{
	struct fonts *fonts = context;
	if (is_installed(FONTCONFIG_FILE))
		fonts->config = FcInitLoadConfigAndFonts();
	return NULL;
}

static bool is_listed(struct fonts *fonts)
{
	nanos until = 0;
	if (fonts->stage == STAGE_UNUSED) {
		if (fonts->patience == NEVER ||
		    pthread_create(&fonts->lister, NULL, list_fonts, fonts) != 0) {
			list_fonts(fonts);
			fonts->stage = STAGE_LISTED;
			return true;
		}
		fonts->stage = STAGE_LISTING;
		until = loop_now() + fonts->patience;
	}
	struct timespec deadline = {until / SECOND, (long)(until % SECOND)};
	if (fonts->stage == STAGE_LISTING &&
	    pthread_clockjoin_np(fonts->lister, NULL, CLOCK_MONOTONIC, &deadline) == 0)
		fonts->stage = STAGE_LISTED;
	return fonts->stage == STAGE_LISTED;
}

static void forget_order(struct fonts *fonts)
{
	if (fonts->sorted)
		FcFontSetDestroy(fonts->sorted);
	fonts->sorted = NULL;
}

/* Bold fonts are much heavier than the built-in one, so a lighter one is found and thickened. */
static void sort_fonts(struct fonts *fonts)
{
	FcResult result;
	FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:medium:roman:width=100");
	fonts->sorted_for = language_in_use();
	FcChar8 *tag = FcLangNormalize((const FcChar8 *)language_codes[fonts->sorted_for]);
	FcPatternAddString(wanted, FC_LANG, tag);
	free(tag);
	FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
	FcDefaultSubstitute(wanted); /* else a variable font may come with no weight chosen */
	forget_order(fonts);
	fonts->sorted = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
	FcPatternDestroy(wanted);
}

static bool font_draws(const FcPattern *font, uint32_t character)
{
	FcCharSet *characters;
	FcBool has_outlines = FcFalse, has_colours = FcFalse;
	FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
	FcPatternGetBool(font, FC_COLOR, 0, &has_colours);
	return has_outlines && !has_colours &&
	       FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
	       FcCharSetHasChar(characters, character);
}

static enum font_search find(void *context, uint32_t character, struct font_file *file)
{
	struct fonts *fonts = context;
	if (!is_listed(fonts)) {
		if (access(USUAL_FONT, R_OK) == 0)
			*file = (struct font_file){.path = USUAL_FONT, .weight = 400};
		return FONT_PENDING;
	}
	if (fonts->config && fonts->sorted_for != language_in_use())
		sort_fonts(fonts);
	for (int i = 0; fonts->sorted && i < fonts->sorted->nfont; i++) {
		const FcPattern *font = fonts->sorted->fonts[i];
		FcChar8 *path;
		int index = 0, weight = FC_WEIGHT_REGULAR;
		if (!font_draws(font, character) ||
		    FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
			continue;
		FcPatternGetInteger(font, FC_INDEX, 0, &index);
		FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
		*file = (struct font_file){(char *)path, index, FcWeightToOpenType(weight)};
		return FONT_FOUND;
	}
	return FONT_MISSING;
}

static void reorder(void *context, const uint32_t *logical, uint32_t *visual, int count)
{
	struct fonts *fonts = context;
	if (!fonts->tried_fribidi)
		fonts->has_fribidi = is_installed(FRIBIDI_FILE);
	fonts->tried_fribidi = true;
	FriBidiParType direction = FRIBIDI_PAR_ON;
	if (!fonts->has_fribidi ||
	    !fribidi_log2vis(logical, count, &direction, visual, NULL, NULL, NULL))
		memcpy(visual, logical, (size_t)count * sizeof(*visual));
}

struct font_source *fonts_create(nanos patience)
{
	struct fonts *fonts = allocate(1, sizeof(*fonts));
	fonts->source = (struct font_source){fonts, find, reorder};
	fonts->patience = patience;
	return &fonts->source;
}

void fonts_destroy(struct font_source *source)
{
	if (!source)
		return;
	struct fonts *fonts = source->context;
	if (fonts->stage == STAGE_LISTING && !is_listed(fonts)) {
		pthread_detach(fonts->lister); /* quitting does not wait for it */
		return;
	}
	forget_order(fonts);
	if (fonts->config)
		FcConfigDestroy(fonts->config);
	free(fonts);
}
