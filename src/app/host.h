/* The screens' link to the stored files, the trace and the devices. */
#pragma once

#include "host_card.h"
#include "host_counts.h"
#include "host_look.h"
#include "host_matches.h"
#include "platform/capture.h"
#include "platform/loop.h"
#include "platform/wall_clock.h"
#include "store/levels.h"
#include "store/scores.h"
#include "store/settings.h"
#include "ui/ui.h"

/* What only a live game has. */
struct host_devices {
	void *context;
	void (*play_sound)(void *context, enum sound sound, int volume);
	void (*rumble)(void *context, uint64_t device);
	void (*apply_bindings)(void *context, const struct bindings *bindings);
	/* Without a loop, files are written at once. With one, `changed` follows each job
	 * and each change of a setting. */
	struct loop *loop;
	void (*changed)(void *context);
	const char *bus_address; /* NULL: the machine's power, clock and radio are out of reach */
	struct clock_files clock_files;
	bool (*local_time)(void *context, struct local_time *now); /* NULL: the machine's */
	bool (*has_controller)(void *context);
	void (*start_doctor)(struct capture *capture);
};

struct host {
	struct settings *settings; /* its own copy */
	char *saved_game;	   /* if it was left in this run */
	bool has_saved_game;
	struct host_devices devices;
	bool read_only;
	bool failed_to_save; /* the latest score; a run of failures is logged once */
	struct error reported;
	struct trace *trace; /* NULL without --trace */
	struct jobs *jobs;
	struct watch jobs_done;
	struct scores *scores;
	struct host_card card;
	struct host_counts counts;
	struct host_matches matches;
	struct level_list levels;
	struct choices saved_choices;
	struct till till;
	struct host_system *system; /* NULL without a loop */
	struct look look;
	struct ui *ui;
};

/* Opens the trace and makes the ui, which takes any recording over. False means a bad level or
 * trace file; finish it either way. Without `devices` it is for a screenshot, and writes nothing.
 */
bool host_init(struct host *host, const struct settings *settings,
	       const struct recording *recording, const struct host_devices *devices,
	       struct error *error);
/* Ends a game in progress, and waits until its score is kept. Accepts a zeroed host. */
void host_finish(struct host *host);

/* In a job; a failure is shown as a notice. */
void host_store_bindings(struct host *host, const struct bindings *bindings);

/* Makes host->scores, and fills in the calls on it. */
void host_scores_init(struct host *host, struct ui_host *calls);
/* As ui_host.local_time. */
bool host_local_time(void *context, struct local_time *now);

/* The one in the settings, or a random one. */
uint64_t host_first_seed(const struct settings *settings);

/* What the host's own files share. */

typedef bool host_writer(const char *state_dir, const void *data, struct error *error);

extern const struct owner_host owner_calls;

/* Has a job write a copy of `data`. A failure is shown. */
void host_save(struct host *host, host_writer *write, const void *data, size_t size);
void host_notify(const struct host *host, const char *sentence, const struct error *cause);
int host_scan_levels(void *host);
/* Passes on a change in host->settings. */
void host_apply_settings(struct host *host);
void host_follow_choices(struct host *host, const struct choices *before,
			 const struct choices *after);
