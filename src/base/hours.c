#include "base/hours.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *const day_names[WEEK_DAYS] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
						 "Friday", "Saturday", "Sunday"};

enum { EVERY_DAY = (1 << WEEK_DAYS) - 1 };

static bool skip(const char **text, const char *word)
{
	*text += strspn(*text, " \t");
	bool is_there = strncmp(*text, word, strlen(word)) == 0;
	*text += is_there ? strlen(word) : 0;
	*text += strspn(*text, " \t");
	return is_there;
}

/* Word processors turn a hyphen into a dash. */
static bool skip_dash(const char **text)
{
	return skip(text, "-") || skip(text, "–");
}

/* Three letters of its name or more. -1 if there is none. */
static int scan_day(const char **text)
{
	size_t length = 0;
	while (isalpha((unsigned char)(*text)[length]))
		length++;
	for (int day = 0; length >= 3 && day < WEEK_DAYS; day++) {
		if (strncasecmp(*text, day_names[day], length) == 0) {
			*text += length;
			return day;
		}
	}
	return -1;
}

/* A bit for each; 0 if there are none. */
static unsigned scan_days(const char **text)
{
	int day = scan_day(text), last = skip_dash(text) ? scan_day(text) : day;
	if (day < 0 || last < 0)
		return 0;
	unsigned days = 1U << last;
	for (; day != last; day = (day + 1) % WEEK_DAYS)
		days |= 1U << day;
	return days;
}

/* The minutes are required, since "9-5" could mean 05:00 or 17:00. -1 if there is none. */
static int scan_time(const char **text)
{
	const char *start = *text, *colon = start + strspn(start, "0123456789");
	if (colon == start || colon > start + 2 || *colon != ':' ||
	    strspn(colon + 1, "0123456789") != 2 || colon[1] > '5')
		return -1;
	int hour = (colon > start + 1 ? start[0] - '0' : 0) * 10 + colon[-1] - '0';
	int minutes = hour * 60 + (colon[1] - '0') * 10 + colon[2] - '0';
	*text = colon + 3;
	return minutes <= DAY_MINUTES ? minutes : -1;
}

static bool add_span(struct hours *hours, unsigned days, const char **text)
{
	struct span span = {scan_time(text), -1};
	if (span.opens < 0 || span.opens == DAY_MINUTES || !skip_dash(text) ||
	    (span.closes = scan_time(text)) < 0)
		return false;
	for (struct day_hours *day = hours->days; days; day++, days >>= 1) {
		if (days & 1 && day->count == SPANS_A_DAY)
			return false;
		if (days & 1)
			day->spans[day->count++] = span;
	}
	return true;
}

bool hours_parse(struct hours *hours, const char *text)
{
	struct hours parsed = {.is_limited = *text && strcasecmp(text, "always") != 0};
	unsigned days = EVERY_DAY;
	bool days_are_new = false; /* no span has followed them yet */
	while (parsed.is_limited && *text) {
		if (isdigit((unsigned char)*text)) {
			if (!add_span(&parsed, days, &text))
				return false;
			days_are_new = false;
		} else {
			unsigned more = scan_days(&text);
			if (!more)
				return false;
			days = days_are_new ? days | more : more;
			days_are_new = true;
		}
		skip(&text, ",");
	}
	if (!days_are_new)
		*hours = parsed;
	return !days_are_new;
}

void hours_print(const struct hours *hours, char text[HOURS_TEXT_SIZE])
{
	text_copy(text, HOURS_TEXT_SIZE, hours->is_limited ? "" : "always");
	for (int first = 0, last; hours->is_limited && first < WEEK_DAYS; first = last + 1) {
		const struct day_hours *day = &hours->days[first];
		for (last = first;
		     last + 1 < WEEK_DAYS && !memcmp(day, &hours->days[last + 1], sizeof(*day));)
			last++;
		for (int i = 0; i < day->count; i++) {
			char days[16] = "", part[48];
			struct span span = day->spans[i];
			if (!i)
				TEXT_SET(days, last > first ? "%.3s-%.3s " : "%.3s ",
					 day_names[first], day_names[last]);
			TEXT_SET(part, "%s%02d:%02d-%02d:%02d", days, span.opens / 60,
				 span.opens % 60, span.closes / 60, span.closes % 60);
			text_append(text, HOURS_TEXT_SIZE, ", ", part);
		}
	}
}

/* `minute` counts from that day's midnight, and may run into the next. */
static bool covers(const struct day_hours *day, int minute)
{
	for (int i = 0; i < day->count; i++) {
		struct span span = day->spans[i];
		if (minute >= span.opens &&
		    minute < span.closes + (span.closes <= span.opens ? DAY_MINUTES : 0))
			return true;
	}
	return false;
}

bool hours_are_open(const struct hours *hours, int weekday, int minute)
{
	return !hours->is_limited || covers(&hours->days[weekday], minute) ||
	       covers(&hours->days[(weekday + WEEK_DAYS - 1) % WEEK_DAYS], minute + DAY_MINUTES);
}
