#include "old_tables.h"

#include "base/date.h"
#include "formats.h"

#include <assert.h>
#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BLOCK_SIZE = 4096 };

/* It lies among the tables, so that one rename() moves both. */
static const char began_file[] = ".began";

static const struct key began_keys[] = {
	{"date", &key_number, 0, sizeof(int), .max = 99991231},
	{0},
};

const struct record_format began_format = {{"tables", 1}, began_keys, sizeof(int)};

int tables_began(const char *state_dir, int old)
{
	char folder[PATH_MAX];
	int date = 0;
	tables_folder(folder, state_dir, old);
	record_load(&began_format, &date, folder, began_file);
	return date;
}

static int period_number(enum scores_reset period, int date)
{
	int day = date_day_number(date);
	assert(period != RESET_NEVER);
	if (period == RESET_MONTHLY)
		return date_year(date) * 12 + date_month(date);
	return period == RESET_WEEKLY ? (day + 3) / 7 : day; /* day 0 was a Thursday */
}

int periods_between(enum scores_reset period, int from, int to)
{
	return period_number(period, to) - period_number(period, from);
}

/* Returns what a set took on the disk, or deletes it. */
static int64_t walk_set(const char *state_dir, int old, bool deletes)
{
	char folder[PATH_MAX];
	int64_t bytes = 0;
	tables_folder(folder, state_dir, old);
	FTS *tree = fts_open((char *[]){folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR | FTS_XDEV, NULL);
	for (const FTSENT *entry; tree && (entry = fts_read(tree));) {
		if (entry->fts_info == FTS_D || entry->fts_info == FTS_NS)
			continue;
		bytes += (entry->fts_statp->st_size + BLOCK_SIZE - 1) / BLOCK_SIZE * BLOCK_SIZE;
		if (deletes)
			remove(entry->fts_path);
	}
	if (tree)
		fts_close(tree);
	return bytes;
}

/* By size and never by date, so that no jump of the clock can cost a score. */
static void drop_oldest_sets(const char *state_dir, const int sets[])
{
	int64_t bytes = 0;
	for (; *sets; sets++) {
		if (bytes <= OLD_SETS_BYTES_MAX)
			bytes += walk_set(state_dir, *sets, false);
		if (bytes > OLD_SETS_BYTES_MAX)
			walk_set(state_dir, *sets, true);
	}
}

static bool put_away(const char *state_dir, struct error *error)
{
	char in_use[PATH_MAX], old_sets[PATH_MAX], old[PATH_MAX];
	struct listing tables;
	tables_folder(in_use, state_dir, 0);
	bool done = listing_init(&tables, in_use, error), is_empty = !tables.count;
	listing_finish(&tables);
	if (is_empty)
		return done;

	int *sets = old_sets_list(state_dir);
	path_join(old_sets, state_dir, OLD_SETS_FOLDER);
	tables_folder(old, state_dir, sets[0] + 1);
	done = folder_make(old_sets, error) &&
	       ((!rename(in_use, old) && folder_sync(old_sets) && folder_sync(state_dir)) ||
		error_set(error, "%s: %s", old, strerror(errno)));
	if (done)
		drop_oldest_sets(state_dir, sets);
	free(sets);
	return done;
}

bool tables_start_fresh(const char *state_dir, struct error *error)
{
	int lock = folder_lock(state_dir);
	bool done = put_away(state_dir, error);
	folder_unlock(lock);
	return done;
}

bool tables_count_from(const char *state_dir, int date, struct error *error)
{
	char in_use[PATH_MAX];
	tables_folder(in_use, state_dir, 0);
	int lock = folder_lock(state_dir);
	bool done = record_save(&began_format, &date, in_use, began_file, error);
	folder_unlock(lock);
	return done;
}

/* When the clock has gone back, the tables stay and their date follows it. Otherwise a clock that
 * was once years ahead would stop the resets for years. */
bool tables_follow_calendar(const char *state_dir, enum scores_reset how_often, int today,
			    struct error *error)
{
	char in_use[PATH_MAX];
	tables_folder(in_use, state_dir, 0);
	int lock = folder_lock(state_dir), began = tables_began(state_dir, 0);
	int periods = began ? periods_between(how_often, began, today) : -1;
	bool done = !periods || ((periods < 0 || put_away(state_dir, error)) &&
				 record_save(&began_format, &today, in_use, began_file, error));
	folder_unlock(lock);
	return done;
}
