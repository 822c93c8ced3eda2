/* The screens' calls on the high scores. */
#include "host.h"

#include "base/language.h"
#include "base/text.h"
#include "trace.h"

/* Tables start afresh when they are next looked at, so no timer wakes the box for it. */
static void follow_calendar(struct host *host)
{
	enum scores_reset how_often = host->settings->house.scores_reset;
	struct local_time now;
	if (!host->read_only && how_often != RESET_NEVER && host_local_time(host, &now))
		scores_follow_calendar(host->scores, how_often, now.date);
}

static void load_scores(void *context, const struct level *level, struct score_table *table)
{
	follow_calendar(context);
	scores_load_table(((struct host *)context)->scores, level, table);
}

static void load_stored_scores(void *context, const struct table_id *id, struct score_table *table)
{
	scores_load_stored(((struct host *)context)->scores, id, table);
}

static void fetch_tables(void *context)
{
	follow_calendar(context);
	scores_fetch_summaries(((struct host *)context)->scores);
}

static const struct table_summaries *fetched_tables(void *context)
{
	return scores_summaries(((struct host *)context)->scores);
}

static void save_score(void *context, struct replay *replay, char id[SCORE_ID_SIZE])
{
	struct host *host = context;
	struct local_time now;
	host_local_time(host, &now); /* even a wrong time tells games apart */
	if (!replay->played_at)
		replay->played_at = now.unix_time;
	if (!host->read_only)
		scores_save(host->scores, replay, id);
}

static void delete_score(void *context, const char *id)
{
	const struct host *host = context;
	if (!host->read_only)
		scores_remove(host->scores, id);
}

static void supersede_score(void *context, const char *id)
{
	scores_supersede(((struct host *)context)->scores, id);
}

static void rename_score(void *context, const char *id, const char *initials)
{
	const struct host *host = context;
	if (!host->read_only)
		scores_rename(host->scores, id, initials);
}

static void start_fresh_tables(void *context)
{
	const struct host *host = context;
	if (!host->read_only)
		scores_start_fresh(host->scores);
}

static void replay_loaded(void *context, const char *id, struct replay *replay,
			  const struct error *error)
{
	const struct host *host = context;
	if (host->ui)
		ui_replay_loaded(host->ui, id, replay, error);
	else
		replay_finish(replay);
}

static void fetch_replay(void *context, const char *id)
{
	scores_fetch_replay(((struct host *)context)->scores, id, replay_loaded, context);
}

static void score_saved(void *context, int points, const char *file)
{
	struct host *host = context;
	trace_score_saved(host->trace, points, file);
	host->failed_to_save = false;
}

static void score_unsaved(void *context, const struct error *error)
{
	struct host *host = context;
	char text[VIEW_NOTICE_SIZE];
	TEXT_SET(text, _("Your score is kept only until the game is switched off: %s"),
		 error->text);
	if (host->ui)
		ui_notify(host->ui, text);
	if (!host->failed_to_save)
		log_line("scores are kept in memory only: %s", error->text);
	host->failed_to_save = true;
}

static void scores_changed(void *context)
{
	const struct host *host = context;
	if (host->ui)
		ui_scores_changed(host->ui);
}

static void change_failed(void *context, const struct error *error)
{
	const struct host *host = context;
	log_line("%s", error->text);
	if (host->ui)
		ui_notify_fault(host->ui, _("Your changes could not be saved"), error);
}

void host_scores_init(struct host *host, struct ui_host *calls)
{
	host->scores = scores_create(host->settings->state_dir, host->jobs,
				     &(struct scores_handlers){host, score_saved, score_unsaved,
							       scores_changed, change_failed});
	calls->load_scores = load_scores;
	calls->load_stored_scores = load_stored_scores;
	calls->fetch_tables = fetch_tables;
	calls->fetched_tables = fetched_tables;
	calls->save_score = save_score;
	calls->delete_score = delete_score;
	calls->supersede_score = supersede_score;
	calls->rename_score = rename_score;
	calls->start_fresh_tables = start_fresh_tables;
	calls->fetch_replay = fetch_replay;
}
