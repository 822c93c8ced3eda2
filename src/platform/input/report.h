/* What came of the events up to one SYN_REPORT. */
#pragma once

#include "base/action.h"
#include "base/util.h"

struct report {
	int count;
	struct action actions[16];
	bool hold_changed;  /* a key was pressed, or the last one pressed was let go */
	int vt;		    /* asked for with Ctrl+Alt+Fn, or 0 */
	unsigned power_key; /* one that the system should hear of, or 0 */
};

/* No hand presses more at once than fits, so the rest is dropped. */
static inline void report_add(struct report *report, struct action action)
{
	if (report->count < COUNT_OF(report->actions))
		report->actions[report->count++] = action;
}
