/* Everything between a press and a picture: screens, menus, seats and step timing. It does no I/O
 * and reads no clock. Each call takes the time, and its host does what needs the outside world. */
#pragma once

#include "base/choices.h"
#include "base/sound.h"
#include "game/pilot.h"
#include "game/score.h"
#include "view/view.h"

/* What the program around the screens does for them. Every call gets `context`. */
struct ui_host {
	void *context;

	void (*screen_opened)(void *context, const char *name);
	void (*game_stepped)(void *context, const struct game *game);
	void (*game_ended)(void *context, const struct game *game);
	void (*play_sound)(void *context, enum sound sound, int volume);
	void (*rumble)(void *context, uint64_t device);

	/* Looks afresh, and returns how many levels there are. */
	int (*scan_levels)(void *context);
	const char *(*level_id)(void *context, int index);
	/* Changes *seed only for a level that has its own. */
	bool (*load_level)(void *context, const char *id, struct level *level, uint64_t *seed,
			   struct error *error);

	void (*load_scores)(void *context, const struct level *level, struct score_table *table);
	/* Dates a new replay. On false the score is kept in memory, and `id` is still set. */
	bool (*save_score)(void *context, struct replay *replay, char id[SCORE_ID_SIZE],
			   struct error *error);
	bool (*load_replay)(void *context, const char *id, struct replay *replay,
			    struct error *error);
	bool (*save_choices)(void *context, const struct choices *choices, struct error *error);
	/* They take effect even if this fails. */
	bool (*save_bindings)(void *context, const struct bindings *bindings, struct error *error);
};

struct ui_options {
	struct choices choices;
	const char *level;	     /* start on its ready screen; NULL for the title */
	const struct replay *replay; /* watch it, then quit; must outlive the ui */
	uint64_t seed;		     /* of the first game; each later one takes the next */
	int players, bots;
	enum skill skills[SNAKES_MAX];
	bool autopilot, kiosk, initials, controls_menu, attract_sound;
	nanos screen_off_after; /* 0: never */
};

struct ui;

/* NULL if the first level cannot be played. A kiosk shows the reason and goes on instead. */
struct ui *ui_create(const struct ui_options *options, const struct ui_host *host, nanos now,
		     struct error *error);
/* Ends a game in progress first, so that its score is kept. Accepts NULL. */
void ui_destroy(struct ui *ui, nanos now);

/* `target` is what lies under a tap or the pointer; other actions ignore it. */
void ui_act(struct ui *ui, const struct action *action, struct view_target target, nanos now);
void ui_device_found(struct ui *ui, uint64_t device, nanos now);
void ui_device_lost(struct ui *ui, uint64_t device, nanos now);
/* Pauses a game that people are playing, and returns whether there was one. */
bool ui_pause(struct ui *ui, nanos now);
/* While nobody can see the picture, a game is paused and kept, and no time passes. */
void ui_set_visible(struct ui *ui, bool visible, nanos now);
void ui_show_notice(struct ui *ui, const char *text, nanos now);

/* Does all that is due by `now`, and returns when more will be, or NEVER. Call it after the calls
 * above, and before drawing. Being up to a frame late does no harm. */
nanos ui_advance(struct ui *ui, nanos now);

/* The picture as it should look at `shown_at`. Valid until the next call to the ui. */
const struct view *ui_view(struct ui *ui, nanos shown_at);

/* For screenshots: opens the named screen after `steps` of the autopilot, and returns its picture
 * once that has settled. NULL for an unknown name. */
const struct view *ui_pose(struct ui *ui, const char *name, int steps, struct error *error);

bool ui_wants_screen_off(const struct ui *ui);
bool ui_has_quit(const struct ui *ui);
