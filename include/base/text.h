/* UTF-8 text in fixed buffers. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_INVALID = 0xfffd };

/* Decodes the character at *text and moves past it. A bad byte gives TEXT_INVALID. At the
 * terminator it returns 0 and stays. */
uint32_t text_next(const char **text);

bool text_is_utf8(const char *text);

/* Chinese, Japanese or Korean: square, finely drawn, and the first two written without spaces. */
bool text_has_cjk(const char *text);

/* The next place after `length` bytes where a line may end; the text's end is one. */
size_t text_break_after(const char *text, size_t length);
/* How many bytes make the best first line, when no more than `fits` may. */
size_t text_break(const char *text, size_t fits);

/* Copies text so that it is safe to show anywhere: control characters and bad bytes become '?',
 * and what does not fit is cut between characters. `out` may be `text`. */
void text_copy(char *out, size_t size, const char *text);

/* printf() followed by text_copy(). Not for paths that will be opened. */
void text_format(char *out, size_t size, const char *format, ...)
	__attribute__((format(printf, 3, 4)));
void text_vformat(char *out, size_t size, const char *format, va_list arguments)
	__attribute__((format(printf, 3, 0)));

/* Adds `item` to a list, after `separator` unless it is the first. */
void text_append(char *list, size_t size, const char *separator, const char *item);

#define TEXT_SET(array, ...) text_format(array, sizeof(array), __VA_ARGS__)
#define TEXT_APPEND(array, separator, item) text_append(array, sizeof(array), separator, item)
