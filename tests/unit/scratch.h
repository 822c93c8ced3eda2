/* A temporary folder that stands in for the user's home, one for each test. */
#pragma once

#include "unit.h"

#include <string.h>

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

/* Valid until the test ends. */
char *scratch_path(const char *name);
/* Makes the folders too, and returns the path. */
char *scratch_write(const char *name, const char *text);
/* From a state folder among the fixtures into the usual one. */
void scratch_copy_scores(const char *folder);
/* Any file's text, valid until the test ends. */
char *scratch_read(const char *path);

#define assert_contains(text, part) \
	do { \
		if (!strstr(text, part)) \
			fail_msg("'%s' is not in '%s'", part, text); \
	} while (0)
