/* kmsnake scores */
#include "commands.h"

#include "base/date.h"
#include "csv.h"
#include "json.h"
#include "store/scores.h"

#include <inttypes.h>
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

static void print_heading(const struct table_summary *table)
{
	const struct rules *rules = &table->rules;
	printf("%s (%dx%d, %d ms a step, %s walls)", table->level, rules->width, rules->height,
	       rules->speed, rules->wrap ? "wrapping" : "solid");
	if (table->is_tournament)
		printf(", tournament on seed %" PRIu64, table->seed);
	if (table->id.old)
		printf(", old set %d", table->id.old);
	if (table->began)
		printf(" from " DATE_FORMAT, DATE_PARTS(table->began));
	putchar('\n');
}

/* `context` counts the entries so far, in each of the three forms. */
static void print_row(void *context, const struct score_entry *entry)
{
	const struct score *score = &entry->score;
	int *count = context;
	char date[DATE_SIZE];
	if (!entry->place && *count)
		putchar('\n');
	if (!entry->place)
		print_heading(entry->table);
	printf("%4d. %-3s %8d  %s  %s", entry->place + 1,
	       score->initials[0] ? score->initials : NO_INITIALS, score->points,
	       format_date(date, "%F %R", score->played_at), score->id);
	if (score->is_clear)
		printf("  cleared in %u steps", score->steps);
	putchar('\n');
	++*count;
}

static void print_member(const char *before, const char *name, const char *text)
{
	printf("%s\"%s\":", before, name);
	json_write_string(stdout, text);
}

static void print_object(void *context, const struct score_entry *entry)
{
	const struct rules *rules = &entry->table->rules;
	int *count = context;
	char date[DATE_SIZE];
	print_member((*count)++ ? ",\n{" : "\n{", "id", entry->score.id);
	print_member(",", "level", entry->table->level);
	printf(",\"place\":%d,\"score\":%d", entry->place + 1, entry->score.points);
	print_member(",", "initials", entry->score.initials);
	print_member(",", "played", format_date(date, "%FT%T%z", entry->score.played_at));
	printf(",\"size\":\"%dx%d\",\"speed\":%d", rules->width, rules->height, rules->speed);
	print_member(",", "walls", rules->wrap ? "wrap" : "solid");
	printf(",\"seed\":%" PRIu64 ",\"steps\":%u,\"cleared\":%s", entry->score.seed,
	       entry->score.steps, entry->score.is_clear ? "true" : "false");
	printf(",\"tournament\":%s,\"old\":%d", entry->table->is_tournament ? "true" : "false",
	       entry->table->id.old);
	print_member(",", "file", entry->file);
	putchar('}');
}

static const char csv_header[] =
	"id,level,place,score,initials,played,size,speed,walls,seed,steps,cleared,tournament,old";

static void print_record(void *context, const struct score_entry *entry)
{
	const struct table_summary *table = entry->table;
	const char *id = entry->score.id;
	char date[DATE_SIZE];
	if (id[strspn(id, SCORE_ID_LETTERS)]) /* someone has named its file */
		csv_write_text(stdout, id);
	else
		fputs(id, stdout);
	putchar(',');
	csv_write_text(stdout, table->level);
	printf(",%d,%d,", entry->place + 1, entry->score.points);
	csv_write_text(stdout, entry->score.initials);
	printf(",%s,%dx%d,%d,%s,%" PRIu64 ",%u,%s,%s,%d\n",
	       format_date(date, "%F %T", entry->score.played_at), table->rules.width,
	       table->rules.height, table->rules.speed, table->rules.wrap ? "wrap" : "solid",
	       entry->score.seed, entry->score.steps, no_or_yes[entry->score.is_clear],
	       no_or_yes[table->is_tournament], table->id.old);
	++*(int *)context;
}

static bool list_scores(const struct arguments *arguments, const char *state_dir,
			struct error *error)
{
	int count = 0;
	if (arguments->json)
		putchar('[');
	else if (arguments->csv)
		puts(csv_header);
	bool whole = scores_visit(state_dir,
				  arguments->json  ? print_object
				  : arguments->csv ? print_record
						   : print_row,
				  &count, error);
	if (arguments->json)
		puts(count ? "\n]" : "]");
	else if (whole && !count && !arguments->csv)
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

int state_command_finish(const struct settings *settings, const struct arguments *arguments,
			 int status, const struct error *error)
{
	if (error)
		log_line("%s%s", error->text, arguments->service && geteuid() ? "; try sudo" : "");
	if (!settings->state_dir_given && strcmp(settings->state_dir, SERVICE_STATE_DIR) != 0 &&
	    !lstat(SERVICE_STATE_DIR, &(struct stat){0}))
		log_line("the service has %s of its own: sudo kmsnake %s --service",
			 arguments->command, arguments->command);
	return status;
}

static int import_scores(const struct settings *settings, const struct arguments *arguments)
{
	struct import_report report;
	struct error error;
	if (!scores_import(settings->state_dir, arguments->import, &report, &error))
		return state_command_finish(settings, arguments, EXIT_USAGE, &error);
	printf("Imported %d, already here %d, too low for a place %d, refused %d.\n", report.added,
	       report.known, report.too_low, report.refused);
	if (report.pushed_out)
		printf("Better scores pushed out %d.\n", report.pushed_out);
	error_set(&error, "not everything in %s was imported", arguments->import);
	return state_command_finish(settings, arguments, report.refused ? EXIT_FAILED : EXIT_DONE,
				    report.refused ? &error : NULL);
}

int command_scores(const struct settings *settings, const struct arguments *arguments)
{
	int changes =
		!!arguments->delete_id + arguments->reset + arguments->fresh + !!arguments->import;
	if (changes + arguments->json + arguments->csv > 1) {
		log_line("give only one of --json, --csv, --import, --fresh, --delete and --reset");
		return EXIT_USAGE;
	}
	if (arguments->import)
		return import_scores(settings, arguments);
	const char *state_dir = settings->state_dir;
	struct error error;
	bool done = arguments->delete_id ? scores_delete(state_dir, arguments->delete_id, &error)
		    : arguments->reset	 ? reset_scores(state_dir, &error)
		    : arguments->fresh	 ? tables_start_fresh(state_dir, &error)
					 : list_scores(arguments, state_dir, &error);
	return state_command_finish(settings, arguments, done ? EXIT_DONE : EXIT_FAILED,
				    done ? NULL : &error);
}
