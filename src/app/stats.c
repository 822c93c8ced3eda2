/* kmsnake stats */
#include "commands.h"

#include "base/text.h"
#include "store/counts.h"

#include <stdlib.h>

static void print_day(bool as_csv, const char *day, long long games, long long seconds,
		      long long coins)
{
	printf(as_csv ? "%s,%lld,%.1f,%lld\n" : "%-10s %8lld %9.1f %8lld\n", day, games,
	       (double)seconds / 60, coins);
}

static void print_days(const struct day_list *list, bool as_csv)
{
	long long games = 0, seconds = 0, coins = 0;
	printf(as_csv ? "%s,%s,%s,%s\n" : "%-10s %8s %9s %8s\n", "date", "games", "minutes",
	       "coins");
	for (const struct day_counts *day = list->days; day < list->days + list->count; day++) {
		char name[16] = "unknown";
		if (day->date != DATE_UNKNOWN)
			TEXT_SET(name, DATE_FORMAT, DATE_PARTS(day->date));
		print_day(as_csv, name, day->games, day->seconds, day->coins);
		games += day->games;
		seconds += day->seconds;
		coins += day->coins;
	}
	if (!as_csv)
		print_day(as_csv, "total", games, seconds, coins);
}

int command_stats(const struct settings *settings, const struct arguments *arguments)
{
	struct day_list list;
	struct error error;
	bool loaded = counts_load(&list, settings->state_dir, &error);
	if (loaded)
		print_days(&list, arguments->csv);
	free(list.days);
	return state_command_finish(settings, arguments, loaded ? EXIT_DONE : EXIT_FAILED,
				    loaded ? NULL : &error);
}
