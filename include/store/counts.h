/* Games, time played and coins by day: a small file for each. Several programs may share them. */
#pragma once

#include "base/counts.h"
#include "base/log.h"

enum { COUNTS_DAYS_KEPT = 1100 };

/* Adds to what is stored for that date, and deletes the oldest days past the limit. It waits for
 * the disk. */
bool counts_add(const char *state_dir, const struct day_counts *more, struct error *error);
/* Days that cannot be read are logged and left out. list->days is for free(), even on false. */
bool counts_load(struct day_list *list, const char *state_dir, struct error *error);
