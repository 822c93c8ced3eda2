#include "host.h"

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "host_system.h"
#include "store/bindings.h"
#include "store/owner.h"
#include "store/saved_game.h"
#include "trace.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

static void screen_opened(void *context, const char *name)
{
	struct host *host = context;
	trace_screen(host->trace, name);
	if (strcmp(name, "title") == 0)
		host_card_tell(host);
	/* The first look at the clock can load a library. That should hold up neither a game's
	 * first step, which is counted by its date, nor the first frame of a start on a level. */
	if (strcmp(name, "ready") == 0 && !host->settings->level[0])
		host_local_time(host, &(struct local_time){0});
}

static void game_stepped(void *context, const struct game *game)
{
	trace_step(((struct host *)context)->trace, game);
	host_counts_note_step(context, game);
}

static void game_ended(void *context, const struct game *game)
{
	trace_end(((struct host *)context)->trace, game);
}

static void play_sound(void *context, enum sound sound, int volume)
{
	const struct host_devices *devices = &((struct host *)context)->devices;
	if (devices->play_sound)
		devices->play_sound(devices->context, sound, volume);
}

static void rumble(void *context, uint64_t device)
{
	const struct host_devices *devices = &((struct host *)context)->devices;
	if (devices->rumble)
		devices->rumble(devices->context, device);
}

/* Attract mode meets the same fault again and again. */
static void report(void *context, const struct error *fault)
{
	struct host *host = context;
	if (strcmp(host->reported.text, fault->text) != 0)
		log_line("%s; skipped", fault->text);
	host->reported = *fault;
}

void host_notify(const struct host *host, const char *sentence, const struct error *cause)
{
	if (host->ui)
		ui_notify_fault(host->ui, sentence, cause);
	else
		log_line("%s", cause->text);
}

int host_scan_levels(void *context)
{
	struct host *host = context;
	level_list_finish(&host->levels);
	level_list_init(&host->levels);
	return host->levels.count;
}

static const char *level_name(void *context, int index)
{
	return ((struct host *)context)->levels.entries[index]->id;
}

/* A kiosk skips a level key that does not fit, as it does any other bad line. */
static void apply_what_fits(struct host *host, struct overrides overrides, struct level *level,
			    const struct error *fault)
{
	if (strcmp(host->reported.text, fault->text) != 0)
		host_notify(host, _("A setting was skipped"), fault);
	report(host, fault);
	for (uint64_t left = overrides.given; left; left &= left - 1) {
		overrides.given = left & -left;
		overrides_apply(&overrides, level, &(struct error){0});
	}
}

static bool load_level(void *context, const struct level_id *id, struct level *level,
		       struct error *error)
{
	struct host *host = context;
	struct local_time now;
	if (id->kind == LEVEL_DAILY) {
		host_local_time(host, &now);
		builtin_daily(level, now.date);
	} else if (!levels_load(level, &host->levels, id->text, error)) {
		return false;
	}
	bool was_named = strcmp(id->text, host->settings->level) == 0;
	if (!was_named && id->kind == LEVEL_DAILY) /* it is the same on every box */
		return true;
	struct overrides overrides = host->settings->overrides;
	/* A size in the settings must not shut every map out of the menus. */
	if (level->has_map && !was_named) {
		overrides.values.rules.width = level->rules.width;
		overrides.values.rules.height = level->rules.height;
	}
	if (overrides_apply(&overrides, level, error))
		return true;
	if (host->settings->kiosk)
		apply_what_fits(host, overrides, level, error);
	return host->settings->kiosk;
}

struct save_job {
	struct job job;
	struct host *host;
	host_writer *write;
	bool saved;
	struct error error;
	max_align_t data[];
};

static void write_state(void *context, const atomic_bool *stop)
{
	struct save_job *job = context;
	(void)stop;
	job->saved = job->write(job->host->settings->state_dir, job->data, &job->error);
}

/* `data` is the choices before and after. */
static bool write_choices(const char *state_dir, const void *data, struct error *error)
{
	const struct choices *choices = data;
	return choices_save(state_dir, &choices[0], &choices[1], error);
}

static void state_written(void *context)
{
	const struct save_job *job = context;
	if (job->saved)
		return;
	if (job->write == write_choices) /* so that the next save carries these changes too */
		memcpy(&job->host->saved_choices, job->data, sizeof(struct choices));
	host_notify(job->host, _("Your changes could not be saved"), &job->error);
}

void host_save(struct host *host, host_writer *write, const void *data, size_t size)
{
	if (host->read_only)
		return;
	struct save_job *job = allocate(1, sizeof(*job) + size);
	*job = (struct save_job){{write_state, state_written, NULL}, host, .write = write};
	memcpy(job->data, data, size);
	jobs_add(host->jobs, LANE_FILES, &job->job);
}

static void save_choices(void *context, const struct choices *choices)
{
	struct host *host = context;
	const struct choices change[] = {host->saved_choices, *choices};
	host->saved_choices = *choices;
	host_save(host, write_choices, change, sizeof(change));
	host_follow_choices(host, &change[0], &change[1]);
}

static bool write_bindings(const char *state_dir, const void *bindings, struct error *error)
{
	return bindings_save(state_dir, bindings, error);
}

void host_store_bindings(struct host *host, const struct bindings *bindings)
{
	host_save(host, write_bindings, bindings, sizeof(*bindings));
}

static void save_bindings(void *context, const struct bindings *bindings)
{
	struct host *host = context;
	host->devices.apply_bindings(host->devices.context, bindings);
	host_store_bindings(host, bindings);
}

static void collect_jobs(void *context, uint32_t events)
{
	struct host *host = context;
	(void)events;
	jobs_collect(host->jobs);
	host->devices.changed(host->devices.context);
}

uint64_t host_first_seed(const struct settings *settings)
{
	/* Short enough to type again, and exact in any JSON reader. */
	return settings->has_seed ? settings->seed : arc4random();
}

static struct ui_options options_from(const struct host *host, const struct recording *recording)
{
	const struct settings *settings = host->settings;
	struct ui_options options = {
		.choices = settings->choices,
		.themes = settings->themes,
		.look = &host->look,
		.level = settings->level[0] ? settings->level : NULL,
		.recording = recording,
		.seed = host_first_seed(settings),
		.seed_is_fixed = settings->has_seed,
		.players = settings->players,
		.bots = settings->bots,
		.autopilot = settings->autopilot,
		.kiosk = settings->kiosk,
		.house = settings->house,
		.camera = settings->camera,
	};
	memcpy(options.skills, settings->skills, sizeof(options.skills));
	/* Rules that were asked for are not bent by what a menu remembers. */
	if (options.level || settings->overrides.given) {
		options.choices.pace = PACE_NORMAL;
		options.choices.walls = WALLS_OF_LEVEL;
	}
	return options;
}

void host_apply_settings(struct host *host)
{
	struct ui_options options = options_from(host, NULL);
	host->saved_choices = options.choices; /* or going back to the former would be no change */
	ui_set_options(host->ui, &options);
	if (host->devices.changed)
		host->devices.changed(host->devices.context);
}

static void look_failed(void *context, const char *sentence, const struct error *cause)
{
	report(context, cause);
	host_notify(context, _(sentence), cause);
}

static bool open_trace(struct host *host, struct error *error)
{
	const struct settings *settings = host->settings;
	if (!settings->trace[0] || host->read_only)
		return true;
	host->trace = trace_open(settings->trace, true, error);
	if (!host->trace && settings->kiosk)
		log_line("%s", error->text);
	return host->trace || settings->kiosk;
}

bool host_init(struct host *host, const struct settings *settings,
	       const struct recording *recording, const struct host_devices *devices,
	       struct error *error)
{
	struct ui_host calls = {
		.context = host,
		.screen_opened = screen_opened,
		.game_stepped = game_stepped,
		.game_ended = game_ended,
		.play_sound = play_sound,
		.rumble = rumble,
		.report = report,
		.scan_levels = host_scan_levels,
		.level_name = level_name,
		.load_level = load_level,
		.save_choices = save_choices,
		.save_bindings = save_bindings,
		.owner = owner_calls,
		.matches = match_calls,
	};
	*host = (struct host){
		.settings = memcpy(allocate(1, sizeof(*settings)), settings, sizeof(*settings)),
		.devices = devices ? *devices : (struct host_devices){0},
		.read_only = !devices,
	};
	if (host->devices.loop) {
		host->jobs = jobs_create();
		host->jobs_done = (struct watch){jobs_fd(host->jobs), collect_jobs, host};
		if (!loop_add(host->devices.loop, &host->jobs_done, EPOLLIN))
			return error_set(error, "epoll: %s", strerror(errno));
	}
	host_scores_init(host, &calls);
	host_counts_init(&calls);
	host_card_init(host, &calls);
	host_system_init(host, &calls);
	if (!open_trace(host, error))
		return false;
	struct ui_options options = options_from(host, recording);
	till_load(settings->state_dir, &host->till);
	host->has_saved_game = saved_game_exists(settings->state_dir);
	host->saved_choices = options.choices;
	host->ui = ui_create(&options, &calls, loop_now());
	look_load(&host->look, settings, look_failed, host);
	/* Level keys that fit nowhere are a fault to log now, not at the first visitor. */
	if (settings->kiosk && settings->overrides.given && !options.level) {
		struct level_id home = level_id_parse(options.choices.level);
		load_level(host, &home, &(struct level){0}, error);
	}
	if (!ui_start(host->ui, error))
		return false;
	if (settings->skipped.text[0])
		ui_notify_fault(host->ui, _("A setting was skipped"), &settings->skipped);
	return true;
}

void host_finish(struct host *host)
{
	ui_destroy(host->ui, loop_now());
	host->ui = NULL;
	host_system_finish(host);
	host_card_finish(host);
	if (host->jobs)
		loop_remove(host->devices.loop, &host->jobs_done);
	jobs_destroy(host->jobs);
	host->jobs = NULL; /* what is left is done at once */
	scores_destroy(host->scores);
	host_counts_finish(host);
	host_matches_finish(host);
	level_list_finish(&host->levels);
	look_finish(&host->look);
	trace_close(host->trace);
	free(host->saved_game);
	free(host->settings);
	*host = (struct host){0};
}
