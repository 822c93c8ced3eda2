#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

/* Not mbrtowc(): levels and names are UTF-8 whatever the locale is. */
uint32_t text_next(const char **text)
{
	static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
	const unsigned char *bytes = (const unsigned char *)*text;
	if (!bytes[0])
		return 0;
	++*text;
	if (bytes[0] < 0x80)
		return bytes[0];
	if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
		return TEXT_INVALID;

	int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
	uint32_t code = bytes[0] & (0x3fU >> more);
	for (int i = 1; i <= more; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return TEXT_INVALID;
		code = code << 6 | (bytes[i] & 0x3fU);
	}
	if (code < smallest[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
		return TEXT_INVALID;
	*text += more;
	return code;
}

bool text_is_utf8(const char *text)
{
	for (const char *start = text; *text; start = text)
		if (text_next(&text) == TEXT_INVALID && text == start + 1)
			return false;
	return true;
}

static bool is_cjk(uint32_t code)
{
	return (code >= 0x2e80 && code <= 0xd7ff) || (code >= 0xf900 && code <= 0xfaff) ||
	       (code >= 0xff00 && code <= 0xffef) || (code >= 0x20000 && code <= 0x3ffff);
}

bool text_has_cjk(const char *text)
{
	while (*text)
		if (is_cjk(text_next(&text)))
			return true;
	return false;
}

static bool may_break_between(uint32_t before, uint32_t after)
{
	static const wchar_t never_first[] = L"、。，．：；！？）」』》”…・ー々ぁぃぅぇぉっゃゅょ"
					     L"ァィゥェォッャュョ,.:;!?)%";
	static const wchar_t never_last[] = L"（「『《“(";
	if (after == ' ' || !after)
		return true;
	return (is_cjk(before) || is_cjk(after)) && before != ' ' &&
	       !wcschr(never_first, (wchar_t)after) && !wcschr(never_last, (wchar_t)before);
}

size_t text_break_after(const char *text, size_t length)
{
	const char *next = text + length;
	for (uint32_t before = text_next(&next), after; before; before = after) {
		length = (size_t)(next - text);
		after = text_next(&next);
		if (may_break_between(before, after))
			break;
	}
	return length;
}

size_t text_break(const char *text, size_t fits)
{
	size_t best = 0;
	while (text[best] && text_break_after(text, best) <= fits)
		best = text_break_after(text, best);
	return best ? best : fits;
}

static bool is_printable(uint32_t code)
{
	bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
	bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
	return !control && !reorders && code != TEXT_INVALID;
}

void text_copy(char *out, size_t size, const char *text)
{
	size_t used = 0;
	while (*text) {
		const char *start = text;
		bool printable = is_printable(text_next(&text));
		size_t length = printable ? (size_t)(text - start) : 1;
		if (used + length >= size)
			break;
		memmove(out + used, printable ? start : "?", length);
		used += length;
	}
	out[used] = '\0';
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
	char whole[2048];
	vsnprintf(whole, sizeof(whole), format, arguments);
	text_copy(out, size, whole);
}

void text_format(char *out, size_t size, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	text_vformat(out, size, format, arguments);
	va_end(arguments);
}

void text_append(char *list, size_t size, const char *separator, const char *item)
{
	size_t used = strlen(list);
	text_format(list + used, size - used, "%s%s", used ? separator : "", item);
}
