/* The screens and their menus. They do no I/O and read no clock. Each call takes the time, and the
 * host does what needs the outside world. */
#pragma once

#include "base/choices.h"
#include "base/counts.h"
#include "base/house_rules.h"
#include "base/sound.h"
#include "base/system.h"
#include "game/builtin.h"
#include "game/pilot.h"
#include "game/score.h"
#include "ui/match_host.h"
#include "ui/owner_host.h"
#include "ui/saved_game.h"
#include "view/view.h"

enum exchange_state { EXCHANGE_UNAVAILABLE, EXCHANGE_IDLE, EXCHANGE_BUSY };

/* What the program around the screens does for them. Every call gets `context`. None waits for the
 * disk to take anything: a save that fails comes back through ui_notify(). */
struct ui_host {
	void *context;

	void (*screen_opened)(void *context, const char *name);
	void (*game_stepped)(void *context, const struct game *game);
	void (*game_ended)(void *context, const struct game *game);
	void (*play_sound)(void *context, enum sound sound, int volume);
	void (*rumble)(void *context, uint64_t device);
	/* A fault that the screens have shown and got round, for whoever reads the log. */
	void (*report)(void *context, const struct error *fault);

	/* Looks afresh, and returns how many levels there are. */
	int (*scan_levels)(void *context);
	const char *(*level_name)(void *context, int index);
	bool (*load_level)(void *context, const struct level_id *id, struct level *level,
			   struct error *error);

	void (*load_scores)(void *context, const struct level *level, struct score_table *table);
	/* Dates a new replay. */
	void (*save_score)(void *context, struct replay *replay, char id[SCORE_ID_SIZE]);
	/* Deletes it once the next save is safe. */
	void (*supersede_score)(void *context, const char *id);
	/* Answered by ui_replay_loaded(), perhaps before it returns. */
	void (*fetch_replay)(void *context, const char *id);
	void (*load_stored_scores)(void *context, const struct table_id *id,
				   struct score_table *table);
	/* ui_scores_changed() follows each of these five. What a fetch brings is NULL until then,
	 * and lasts until the next. */
	void (*delete_score)(void *context, const char *id);
	void (*rename_score)(void *context, const char *id, const char *initials);
	void (*start_fresh_tables)(void *context);
	void (*fetch_tables)(void *context);
	void (*fetch_counts)(void *context);
	const struct table_summaries *(*fetched_tables)(void *context);
	const struct day_list *(*fetched_counts)(void *context);
	/* People played the round that has just ended. A game itself counts at its first step. */
	void (*count_time_played)(void *context);
	void (*count_coin)(void *context);

	void (*save_choices)(void *context, const struct choices *choices);
	void (*save_bindings)(void *context, const struct bindings *bindings);

	/* The machine. A refusal comes back through ui_notify(). What these point to lasts as long
	 * as the host, which calls ui_advance() after each change to it, or to the clock. */
	void (*power)(void *context, enum power_action action);
	/* Returns whether the clock can be trusted. */
	bool (*local_time)(void *context, struct local_time *now);
	const struct clock_setup *(*look_at_clock)(void *context);
	void (*set_time)(void *context, int date, int second);
	void (*set_zone)(void *context, const char *zone);
	void (*use_network_time)(void *context, bool on);
	/* A TV's remote does not count, since there seems to be one on any HDMI port with CEC. */
	bool (*has_controller)(void *context);
	const struct pad_list *(*pads)(void *context);
	void (*search_for_pads)(void *context, bool on);
	void (*pair)(void *context, const char *id);
	void (*unpair)(void *context, const char *id);
	void (*start_report)(void *context);
	/* NULL until the doctor has finished. */
	const char *(*report_text)(void *context);
	struct owner_host owner;
	struct match_host matches;
	enum exchange_state (*exchange_state)(void *context);
	/* Copies scores to and from the card's FAT partition. A notice says how it went. */
	void (*exchange_with_card)(void *context);
};

/* One of the two, which is taken over. A match must have been verified. */
struct recording {
	struct replay *replay;
	struct match_record *match;
};

struct ui_options {
	struct choices choices;
	const char *const *themes; /* by view.theme, then NULL */
	const struct look *look;
	const char *level;		   /* start on its ready screen; NULL for the title */
	const struct recording *recording; /* watch it, then quit */
	uint64_t seed;			   /* of the first game; each later one takes the next */
	bool seed_is_fixed;		   /* unless this is set and people play */
	int players, bots;
	enum skill skills[SNAKES_MAX];
	bool autopilot, kiosk;
	struct house_rules house;
	enum camera_choice camera;
};

struct ui;

struct ui *ui_create(const struct ui_options *options, const struct ui_host *host, nanos now);
/* Opens the first screen. False if the first level cannot be played; a kiosk shows the reason and
 * goes on instead. */
bool ui_start(struct ui *ui, struct error *error);
/* Ends a game in progress first, so that its score is kept. Accepts NULL. */
void ui_destroy(struct ui *ui, nanos now);

/* `target` is as painter_target_of() gives it. */
void ui_act(struct ui *ui, const struct action *action, struct view_target target, nanos now);
void ui_device_found(struct ui *ui, uint64_t device, nanos now);
void ui_device_lost(struct ui *ui, uint64_t device, nanos now);
/* The size in pixels, which decides whether a board is turned. A terminal has none. */
void ui_set_picture(struct ui *ui, struct point size);
/* What there is to play with, so that no hint names what is not there. */
enum controls_present { CONTROLS_BUTTONS, CONTROLS_TOUCH_ONLY, CONTROLS_UNKNOWN };
void ui_set_controls(struct ui *ui, enum controls_present controls);
/* Pauses a game that people are playing, and returns whether there was one. */
bool ui_pause(struct ui *ui, nanos now);
/* While nobody can see the picture, a game is paused and kept, and no time passes. */
void ui_set_visible(struct ui *ui, bool visible, nanos now);

/* News from the host. Each is safe at any time, and takes effect in the next ui_advance(). */
void ui_notify(struct ui *ui, const char *text);
void ui_set_options(struct ui *ui, const struct ui_options *options);
/* Takes the match over. `error` is NULL unless there is none. */
void ui_game_loaded(struct ui *ui, const struct saved_game *saved, const struct error *error);
/* A translated sentence, and the cause as the log has it. */
void ui_notify_fault(struct ui *ui, const char *sentence, const struct error *cause);
void ui_scores_changed(struct ui *ui);
/* Takes the replay over. `error` is NULL unless it could not be read. */
void ui_replay_loaded(struct ui *ui, const char *id, struct replay *replay,
		      const struct error *error);

/* Does all that is due by `now`, and returns when more will be, or NEVER. Call it after the calls
 * above, and before drawing. Being up to a frame late does no harm. */
nanos ui_advance(struct ui *ui, nanos now);

/* The picture as it should look at `shown_at`. Valid until the next call to the ui. */
const struct view *ui_view(struct ui *ui, nanos shown_at);

/* For screenshots: opens the named screen after `steps` of the autopilot, and returns its picture
 * once that has settled. NULL for an unknown name. */
const struct view *ui_jump_to(struct ui *ui, const char *name, int steps, struct error *error);

/* As the trace gives it. */
const char *ui_screen_name(const struct ui *ui);
/* People are playing at this moment. */
bool ui_game_moves(const struct ui *ui);
/* A game with sound is under way or about to be. */
bool ui_expects_sound(const struct ui *ui);
bool ui_wants_screen_off(const struct ui *ui);
bool ui_has_quit(const struct ui *ui);
