#include "platform/fonts.h"

#include "base/language.h"
#include "base/log.h"
#include "base/util.h"
#include "platform/loop.h"

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <fribidi/fribidi.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Linking these libraries would cost every start their time and memory, and few need them. */
#define FONTCONFIG_CALLS(EACH) \
	EACH(FcInitLoadConfigAndFonts) \
	EACH(FcConfigDestroy) \
	EACH(FcConfigSubstitute) \
	EACH(FcNameParse) \
	EACH(FcLangNormalize) \
	EACH(FcPatternAddString) \
	EACH(FcPatternDestroy) \
	EACH(FcPatternGetBool) \
	EACH(FcPatternGetCharSet) \
	EACH(FcPatternGetInteger) \
	EACH(FcPatternGetString) \
	EACH(FcFontSort) \
	EACH(FcFontSetDestroy) \
	EACH(FcCharSetHasChar) \
	EACH(FcWeightToOpenType)
#define DECLARE_CALL(name) __typeof__(name) *(name);
#define FIND_CALL(name) fonts->name = (__typeof__(name) *)dlsym(library, #name);

enum stage { STAGE_UNUSED, STAGE_LISTING, STAGE_LISTED };

struct fonts {
	struct font_source source;
	nanos patience;
	enum stage stage;
	pthread_t lister; /* owns `config` and fontconfig's calls until it is joined */
	FcConfig *config; /* NULL without fontconfig */
	FONTCONFIG_CALLS(DECLARE_CALL)
	FcFontSet *sorted; /* the best first, for `sorted_for` */
	enum language sorted_for;
	bool tried_fribidi;
	DECLARE_CALL(fribidi_log2vis)
};

static void *library_open(const char *name)
{
	void *library = dlopen(name, RTLD_NOW);
	if (!library)
		log_line("some text cannot be drawn properly: %s", dlerror());
	return library;
}

static void *list_fonts(void *context)
{
	struct fonts *fonts = context;
	void *library = library_open("libfontconfig.so.1");
	if (library) {
		FONTCONFIG_CALLS(FIND_CALL)
		fonts->config = fonts->FcInitLoadConfigAndFonts();
	}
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
		fonts->FcFontSetDestroy(fonts->sorted);
	fonts->sorted = NULL;
}

/* Bold fonts are much heavier than the built-in one, so a lighter one is found and thickened. */
static void sort_fonts(struct fonts *fonts)
{
	FcResult result;
	FcPattern *wanted =
		fonts->FcNameParse((const FcChar8 *)"sans-serif:medium:roman:width=100");
	fonts->sorted_for = language_in_use();
	FcChar8 *tag = fonts->FcLangNormalize((const FcChar8 *)language_codes[fonts->sorted_for]);
	fonts->FcPatternAddString(wanted, FC_LANG, tag);
	free(tag);
	fonts->FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
	forget_order(fonts);
	fonts->sorted = fonts->FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
	fonts->FcPatternDestroy(wanted);
}

static bool font_draws(const struct fonts *fonts, const FcPattern *font, uint32_t character)
{
	FcCharSet *characters;
	FcBool has_outlines = FcFalse, has_colours = FcFalse;
	fonts->FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
	fonts->FcPatternGetBool(font, FC_COLOR, 0, &has_colours);
	return has_outlines && !has_colours &&
	       fonts->FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
	       fonts->FcCharSetHasChar(characters, character);
}

static enum font_search find(void *context, uint32_t character, struct font_file *file)
{
	struct fonts *fonts = context;
	if (!is_listed(fonts))
		return FONT_PENDING;
	if (fonts->config && fonts->sorted_for != language_in_use())
		sort_fonts(fonts);
	for (int i = 0; fonts->sorted && i < fonts->sorted->nfont; i++) {
		const FcPattern *font = fonts->sorted->fonts[i];
		FcChar8 *path;
		int index = 0, weight = FC_WEIGHT_REGULAR;
		if (!font_draws(fonts, font, character) ||
		    fonts->FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
			continue;
		fonts->FcPatternGetInteger(font, FC_INDEX, 0, &index);
		fonts->FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
		*file = (struct font_file){(char *)path, index, fonts->FcWeightToOpenType(weight)};
		return FONT_FOUND;
	}
	return FONT_MISSING;
}

static void reorder(void *context, const uint32_t *logical, uint32_t *visual, int count)
{
	struct fonts *fonts = context;
	void *library = fonts->tried_fribidi ? NULL : library_open("libfribidi.so.0");
	fonts->tried_fribidi = true;
	if (library)
		FIND_CALL(fribidi_log2vis)
	FriBidiParType direction = FRIBIDI_PAR_ON;
	if (!fonts->fribidi_log2vis ||
	    !fonts->fribidi_log2vis(logical, count, &direction, visual, NULL, NULL, NULL))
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
		fonts->FcConfigDestroy(fonts->config);
	free(fonts);
}
