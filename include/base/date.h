/* A date is a number such as 20270102. */
#pragma once

#include <time.h>

/* For printf(). */
#define DATE_FORMAT "%04d-%02d-%02d"
#define DATE_PARTS(date) date_year(date), date_month(date), date_day(date)

static inline int date_from_parts(int year, int month, int day)
{
	return year * 10000 + month * 100 + day;
}

static inline int date_year(int date)
{
	return date / 10000;
}

static inline int date_month(int date)
{
	return date / 100 % 100;
}

static inline int date_day(int date)
{
	return date % 100;
}

static inline int date_from_tm(const struct tm *parts)
{
	return date_from_parts(parts->tm_year + 1900, parts->tm_mon + 1, parts->tm_mday);
}

/* Its midnight, for mktime(). */
static inline struct tm date_to_tm(int date)
{
	return (struct tm){.tm_year = date_year(date) - 1900,
			   .tm_mon = date_month(date) - 1,
			   .tm_mday = date_day(date),
			   .tm_isdst = -1};
}

/* Days since 1970-01-01. */
static inline int date_day_number(int date)
{
	struct tm midnight = date_to_tm(date);
	return (int)(timegm(&midnight) / ((time_t)24 * 3600));
}
