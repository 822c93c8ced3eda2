/* The doctor's report on standard output. Names in it stay text. */
#pragma once

#include "service.h"
#include "store/settings.h"

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

struct report {
	const struct settings *settings;
	struct service service;
	bool has_service_settings; /* though it is not the service */
	char connector[32];	   /* that the game would use, or empty */
	int problems;
};

void report_line(const char *format, ...) PRINTF_LIKE(1);
void report_problem(struct report *report, const char *format, ...) PRINTF_LIKE(2);
/* Follows a problem. */
void report_fix(const char *format, ...) PRINTF_LIKE(1);
/* The fix for a device node that this user may not open. */
void report_access_fix(const char *node);

/* A word as a shell must be given it. */
struct quoted {
	char text[4 * PATH_MAX];
};

struct quoted shell_quote(const char *word);
struct quoted user_name(void);

void examine_displays(struct report *report);
void examine_input(struct report *report);
void examine_sound(struct report *report);
void examine_language(struct report *report);
void examine_files(struct report *report);
