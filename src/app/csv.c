#include "csv.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Such as "March 3" or "DEC-25". */
static bool looks_like_date(const char *text)
{
	static const char *const months[] = {
		"january", "february",	"march",   "april",    "may",	   "june", "july",
		"august",  "september", "october", "november", "december", NULL};
	size_t letters = strcspn(text, " -/.,0123456789");
	const char *rest = text + letters;
	for (const char *const *month = months; *month && letters >= 3 && *rest; month++)
		if (!strncasecmp(text, *month, letters))
			return !rest[strspn(rest, " -/.,0123456789")];
	return false;
}

/* Quotes do not stop a spreadsheet from reading a value into a field; an apostrophe does. */
static bool needs_apostrophe(const char *text)
{
	uint32_t first = text_next(&(const char *){text});
	bool is_symbol =
		(first >= 0x80 && first < 0xc0) || (first >= 0x2000 && first <= 0x3000) ||
		(first >= 0xff00 && first <= 0xff20); /* currencies, wide signs and digits */
	return (first && first < 0x80 && !isalpha((int)first)) || is_symbol ||
	       !strcasecmp(text, "true") || !strcasecmp(text, "false") || looks_like_date(text);
}

void csv_write_text(FILE *out, const char *text)
{
	fputs(needs_apostrophe(text) ? "\"'" : "\"", out);
	for (; *text; text++) {
		if (*text == '"')
			fputc('"', out);
		fputc(*text, out);
		/* Where semicolons part the fields, one would begin here whatever the quotes say.
		 */
		if (*text == ';' && needs_apostrophe(text + 1 + strspn(text + 1, " ")))
			fputc('\'', out);
	}
	fputc('"', out);
}
