/* kmsnake scores */
#include "commands.h"

#include "json.h"
#include "store/scores.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { DATE_SIZE = 40 };

static const char *format_date(char date[DATE_SIZE], const char *format, int64_t played_at)
{
	struct tm local = {0};
	localtime_r(&(time_t){(time_t)played_at}, &local);
	strftime(date, DATE_SIZE, format, &local);
	return date;
}

/* `context` counts the entries so far, in both of these. */
static void print_row(void *context, const struct score_entry *entry)
{
	const struct score *score = &entry->score;
	const struct rules *rules = &entry->rules;
	int *count = context;
	char date[DATE_SIZE];
	if (!entry->place)
		printf("%s%s (%dx%d, %d ms a step, %s walls)\n", *count ? "\n" : "", entry->level,
		       rules->width, rules->height, rules->speed,
		       rules->wrap ? "wrapping" : "solid");
	printf("%4d. %-3s %8d  %s  %s\n", entry->place + 1,
	       score->initials[0] ? score->initials : "---", score->points,
	       format_date(date, "%F %R", score->played_at), score->id);
	++*count;
}

static void print_member(const char *before, const char *name, const char *text)
{
	printf("%s\"%s\":", before, name);
	json_write_string(stdout, text);
}

static void print_object(void *context, const struct score_entry *entry)
{
	const struct rules *rules = &entry->rules;
	int *count = context;
	char date[DATE_SIZE];
	print_member((*count)++ ? ",\n{" : "\n{", "id", entry->score.id);
	print_member(",", "level", entry->level);
	printf(",\"place\":%d,\"score\":%d", entry->place + 1, entry->score.points);
	print_member(",", "initials", entry->score.initials);
	print_member(",", "played", format_date(date, "%FT%T%z", entry->score.played_at));
	printf(",\"size\":\"%dx%d\",\"speed\":%d", rules->width, rules->height, rules->speed);
	print_member(",", "walls", rules->wrap ? "wrap" : "solid");
	print_member(",", "file", entry->file);
	putchar('}');
}

static bool list_scores(const struct arguments *arguments, const char *state_dir,
			struct error *error)
{
	int count = 0;
	if (arguments->json)
		putchar('[');
	bool whole =
		scores_visit(state_dir, arguments->json ? print_object : print_row, &count, error);
	if (arguments->json)
		puts(count ? "\n]" : "]");
	else if (whole && !count)
		puts("No high scores yet.");
	return whole;
}

static bool reset_scores(const char *state_dir, struct error *error)
{
	int count;
	bool whole = scores_reset(state_dir, &count, error);
	printf("Deleted %d score%s.\n", count, count == 1 ? "" : "s");
	return whole;
}

static void mention_service(const struct settings *settings)
{
	if (!settings->state_dir_given && strcmp(settings->state_dir, SERVICE_STATE_DIR) != 0 &&
	    !lstat(SERVICE_STATE_DIR, &(struct stat){0}))
		log_line("the service has scores of its own: sudo kmsnake scores --service");
}

int command_scores(const struct settings *settings, const struct arguments *arguments)
{
	if (arguments->reset && arguments->delete_id) {
		log_line("give --delete or --reset, not both");
		return EXIT_USAGE;
	}
	const char *state_dir = settings->state_dir;
	struct error error;
	bool done = arguments->delete_id ? scores_delete(state_dir, arguments->delete_id, &error)
		    : arguments->reset	 ? reset_scores(state_dir, &error)
					 : list_scores(arguments, state_dir, &error);
	if (!done)
		log_line("%s%s", error.text, arguments->service && geteuid() ? "; try sudo" : "");
	mention_service(settings);
	return done ? EXIT_DONE : EXIT_FAILED;
}
