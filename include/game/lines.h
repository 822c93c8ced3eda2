/* Reading and writing text a line at a time, for every file format. */
#pragma once

#include "base/log.h"

#include <stddef.h>

/* A place in a text, which it does not own. A copy goes on from the same place. */
struct lines {
	const char *path; /* for errors */
	const char *next, *end;
	int number;	  /* of the current line, from 1 */
	const char *text; /* the current line, without trailing blanks; not terminated */
	int length;
	int indent;    /* its leading blanks */
	bool verbatim; /* texts have no quotes or comments; version_read() sets it */
};

/* Passes over a byte order mark. False if it is not text. */
bool lines_init(struct lines *lines, const char *path, const char *text, size_t size,
		struct error *error);
/* Moves to the next line, however the last one ended. False at the end. */
bool lines_next(struct lines *lines);
/* Moves on to the line that is `word`, indentation and capitals aside, and gives the lines passed
 * over as `before`. False if there is no such line, and then `before` is all the rest. */
bool lines_split(struct lines *lines, const char *word, struct lines *before);
/* error_set() with the file and the current line in front. An argument may be error->text. */
bool lines_fail(const struct lines *lines, struct error *error, const char *format, ...)
	__attribute__((format(printf, 3, 4)));

/* Starts zeroed. `text` is terminated, and is the caller's to free(). */
struct writer {
	char *text;
	size_t size, capacity;
	int version; /* of its format, if the text needs more than the first */
};

void writer_add(struct writer *writer, const char *bytes, size_t count);
void writer_need_version(struct writer *writer, int version);
/* Adds one line, through text_format(). */
void writer_line(struct writer *writer, const char *format, ...)
	__attribute__((format(printf, 2, 3)));
