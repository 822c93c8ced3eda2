/* Fresh starts: when they are due, and the old tables that they leave. */
#pragma once

#include "stored_table.h"

/* The oldest sets go once all but the latest take more than this. */
enum { OLD_SETS_BYTES_MAX = 64 << 20 };

/* The date on which a set of tables began, or 0 if nobody noted it. */
int tables_began(const char *state_dir, int old);
/* How many days, weeks or months have begun since `from`; negative if `to` is in an earlier one. */
int periods_between(enum scores_reset period, int from, int to);
/* The work of scores_follow_calendar(). Of several programs only the first starts fresh. */
bool tables_follow_calendar(const char *state_dir, enum scores_reset how_often, int today,
			    struct error *error);
