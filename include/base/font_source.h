/* What drawing asks of the system about text that the built-in font cannot manage. */
#pragma once

#include <stdint.h>

enum font_search { FONT_FOUND, FONT_MISSING, FONT_PENDING };

struct font_file {
	const char *path; /* valid until the next search */
	int index;	  /* of the face, as FreeType counts them */
	int weight;	  /* 400 is regular and 700 bold */
};

struct font_source {
	void *context;
	/* A font with that character, in the style of the language in use. With FONT_PENDING it
	 * may name one to try meanwhile. */
	enum font_search (*find)(void *context, uint32_t character, struct font_file *file);
	/* Puts a line in left-to-right order, and joins its Arabic letters. */
	void (*reorder)(void *context, const uint32_t *logical, uint32_t *visual, int count);
};
