#include "host.h"

#include <stdlib.h>

struct counts_job {
	struct job job;
	struct host *host;
	struct unwritten days; /* to write; afterwards, those that could not be */
	struct day_list fetched;
	bool succeeded;
	struct error error;
};

static void keep(struct unwritten *unwritten, struct day_counts more)
{
	int index = 0;
	while (index < unwritten->count && unwritten->days[index].date != more.date)
		index++;
	if (index == unwritten->count && index >= UNWRITTEN_DAYS_MAX)
		more.date = DATE_UNKNOWN, index = UNWRITTEN_DAYS_MAX;
	if (index == unwritten->count)
		unwritten->days[unwritten->count++] = (struct day_counts){.date = more.date};
	day_counts_add(&unwritten->days[index], &more);
}

static void write_days(void *context, const atomic_bool *stop)
{
	struct counts_job *job = context;
	struct unwritten *left = &job->days;
	(void)stop;
	while (left->count && counts_add(job->host->settings->state_dir,
					 &left->days[left->count - 1], &job->error))
		left->count--;
}

static void days_written(void *context)
{
	const struct counts_job *job = context;
	struct host_counts *counts = &job->host->counts;
	for (int i = 0; i < job->days.count; i++)
		keep(&counts->unwritten, job->days.days[i]);
	if (job->days.count && !counts->has_failed)
		log_line("counts are kept in memory only: %s", job->error.text);
	counts->has_failed = job->days.count;
}

static void start_writing(struct host *host)
{
	struct counts_job job = {
		{write_days, days_written, NULL}, host, .days = host->counts.unwritten};
	host->counts.unwritten.count = 0;
	if (job.days.count)
		JOBS_ADD(host->jobs, LANE_FILES, job);
}

static void count(struct host *host, struct day_counts more)
{
	struct local_time now;
	if (host->read_only)
		return;
	more.date = host_local_time(host, &now) ? now.date : DATE_UNKNOWN;
	keep(&host->counts.unwritten, more);
	start_writing(host);
}

/* A game counts at its first step, so that no power cut loses it. Its time goes by its steps and
 * not by the clock, which leaves out pauses and menus. */
void host_counts_note_step(struct host *host, const struct game *game)
{
	struct host_counts *counts = &host->counts;
	bool goes_on = game->step == counts->step + 1;
	counts->played = goes_on ? counts->played + game_interval(game) * MILLISECOND : 0;
	counts->step = game->step;
	if (game->step == 1 && ui_game_moves(host->ui))
		count(host, (struct day_counts){.games = 1});
}

static void count_time_played(void *context)
{
	struct host_counts *counts = &((struct host *)context)->counts;
	int seconds = (int)((counts->played + SECOND / 2) / SECOND);
	counts->played = 0;
	count(context, (struct day_counts){.seconds = seconds});
}

static void count_coin(void *context)
{
	count(context, (struct day_counts){.coins = 1});
}

static void read_days(void *context, const atomic_bool *stop)
{
	struct counts_job *job = context;
	(void)stop;
	job->succeeded = counts_load(&job->fetched, job->host->settings->state_dir, &job->error);
}

static void days_read(void *context)
{
	const struct counts_job *job = context;
	struct host *host = job->host;
	free(host->counts.fetched.days);
	host->counts.fetched = job->fetched;
	host->counts.fetches--;
	if (host->ui && !job->succeeded)
		ui_notify_fault(host->ui, _("The counts cannot be read"), &job->error);
	if (host->ui)
		ui_scores_changed(host->ui);
}

static void fetch_counts(void *context)
{
	struct host *host = context;
	struct counts_job job = {{read_days, days_read, NULL}, .host = host};
	start_writing(host);
	host->counts.fetches++;
	JOBS_ADD(host->jobs, LANE_FILES, job);
}

static const struct day_list *fetched_counts(void *context)
{
	const struct host_counts *counts = &((struct host *)context)->counts;
	return counts->fetches ? NULL : &counts->fetched;
}

void host_counts_init(struct ui_host *calls)
{
	calls->count_time_played = count_time_played;
	calls->count_coin = count_coin;
	calls->fetch_counts = fetch_counts;
	calls->fetched_counts = fetched_counts;
}

void host_counts_finish(struct host *host)
{
	start_writing(host);
	free(host->counts.fetched.days);
}
