#include "store/counts.h"

#include "base/text.h"
#include "base/util.h"
#include "files.h"
#include "formats.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIELD(member) KEY_FIELD(struct day_counts, member)

enum { DAY_NAME_SIZE = 16 };

static const char folder_name[] = "counts", unknown_name[] = "unknown";

static const struct key count_keys[] = {
	{"games", &key_number, FIELD(games), .max = INT_MAX},
	{"seconds", &key_number, FIELD(seconds), .max = INT_MAX},
	{"coins", &key_number, FIELD(coins), .max = INT_MAX},
	{0},
};

const struct record_format counts_format = {{"counts", 1}, count_keys, sizeof(struct day_counts)};

static void name_day(char name[DAY_NAME_SIZE], int date)
{
	if (date == DATE_UNKNOWN)
		text_copy(name, DAY_NAME_SIZE, unknown_name);
	else
		text_format(name, DAY_NAME_SIZE, DATE_FORMAT, DATE_PARTS(date));
}

/* 0 unless it is the name of a known day's file. */
static int date_of_file(const char *name)
{
	const char *text = name;
	int date;
	return scan_date(&text, &date) && !*text && text - name == sizeof("2027-01-02") - 1 ? date
											    : 0;
}

/* Counts files, not days gone by, so that a clock which is wrong for a while costs nothing. */
static void drop_oldest_days(const char *folder, int spared_date)
{
	char path[PATH_MAX];
	struct listing files;
	listing_init(&files, folder, &(struct error){0});
	for (int i = files.count - 1, days = 1; i >= 0; i--) {
		int date = date_of_file(files.names[i]);
		path_join(path, folder, files.names[i]);
		if (date && date != spared_date && ++days > COUNTS_DAYS_KEPT)
			unlink(path);
	}
	listing_finish(&files);
}

bool counts_add(const char *state_dir, const struct day_counts *more, struct error *error)
{
	char folder[PATH_MAX], name[DAY_NAME_SIZE];
	struct day_counts sum = {0};
	path_join(folder, state_dir, folder_name);
	name_day(name, more->date);
	if (!folder_make(folder, error))
		return false;
	int lock = folder_lock(folder);
	bool is_new_day = !record_load(&counts_format, &sum, folder, name);
	day_counts_add(&sum, more);
	bool saved = record_save(&counts_format, &sum, folder, name, error);
	if (saved && is_new_day && more->date != DATE_UNKNOWN)
		drop_oldest_days(folder, more->date);
	folder_unlock(lock);
	return saved;
}

static void load_day(struct day_list *list, const char *folder, int date)
{
	char name[DAY_NAME_SIZE];
	struct day_counts *day = &list->days[list->count];
	name_day(name, date);
	day->date = date;
	list->count += record_load(&counts_format, day, folder, name);
}

bool counts_load(struct day_list *list, const char *state_dir, struct error *error)
{
	char folder[PATH_MAX];
	struct listing files;
	path_join(folder, state_dir, folder_name);
	bool listed = listing_init(&files, folder, error);
	*list = (struct day_list){0, allocate((size_t)files.count + 1, sizeof(*list->days))};
	if (listed)
		load_day(list, folder, DATE_UNKNOWN);
	for (int i = 0; i < files.count; i++)
		if (date_of_file(files.names[i]))
			load_day(list, folder, date_of_file(files.names[i]));
	listing_finish(&files);
	return listed;
}
