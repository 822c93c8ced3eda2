#include "game/lines.h"

#include "base/text.h"
#include "base/util.h"

#include <string.h>
#include <strings.h>

bool lines_init(struct lines *lines, const char *path, const char *text, size_t size,
		struct error *error)
{
	*lines = (struct lines){.path = path, .next = text, .end = text + size, .text = text};
	const char *nul = memchr(text, '\0', size);
	if (nul) {
		while (lines->next <= nul)
			lines_next(lines);
		return lines_fail(lines, error, "not text; save it as UTF-8");
	}
	if (size >= 3 && !memcmp(text, "\xef\xbb\xbf", 3))
		lines->next += 3;
	return true;
}

static bool is_blank(char character)
{
	return character == ' ' || character == '\t';
}

bool lines_next(struct lines *lines)
{
	const char *start = lines->next, *stop = start;
	if (start == lines->end)
		return false;
	while (stop < lines->end && *stop != '\n' && *stop != '\r')
		stop++;
	lines->next = stop + (stop < lines->end && *stop == '\r');
	lines->next += lines->next < lines->end && *lines->next == '\n';
	while (stop > start && is_blank(stop[-1]))
		stop--;

	lines->number++;
	lines->text = start;
	lines->length = (int)(stop - start);
	lines->indent = 0;
	while (lines->indent < lines->length && is_blank(start[lines->indent]))
		lines->indent++;
	return true;
}

static bool lines_is(const struct lines *lines, const char *word)
{
	size_t length = (size_t)(lines->length - lines->indent);
	return length == strlen(word) && !strncasecmp(lines->text + lines->indent, word, length);
}

bool lines_split(struct lines *lines, const char *word, struct lines *before)
{
	*before = *lines;
	while (lines_next(lines)) {
		if (lines_is(lines, word)) {
			before->end = lines->text;
			return true;
		}
	}
	return false;
}

bool lines_fail(const struct lines *lines, struct error *error, const char *format, ...)
{
	struct error cause;
	va_list arguments;
	va_start(arguments, format);
	text_vformat(cause.text, sizeof(cause.text), format, arguments);
	va_end(arguments);
	return error_set(error, "%s:%d: %s", lines->path, max_int(lines->number, 1), cause.text);
}

void writer_add(struct writer *writer, const char *bytes, size_t count)
{
	if (writer->size + count >= writer->capacity) {
		writer->capacity = 2 * (writer->size + count + 1);
		writer->text = reallocate(writer->text, writer->capacity, 1);
	}
	memcpy(writer->text + writer->size, bytes, count);
	writer->size += count;
	writer->text[writer->size] = '\0';
}

void writer_need_version(struct writer *writer, int version)
{
	writer->version = max_int(writer->version, version);
}

void writer_line(struct writer *writer, const char *format, ...)
{
	char line[2048];
	va_list arguments;
	va_start(arguments, format);
	text_vformat(line, sizeof(line), format, arguments);
	va_end(arguments);
	writer_add(writer, line, strlen(line));
	writer_add(writer, "\n", 1);
}
