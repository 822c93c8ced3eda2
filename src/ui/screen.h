/* The stack of screens. Only the top one is shown and takes presses. */
#pragma once

#include "session.h"

struct menu;

/* `self` is the screen's own state, which starts with its struct screen. */
typedef void screen_call(void *self);

enum activity { ACTIVITY_NONE, ACTIVITY_BOTS_PLAY, ACTIVITY_GAME_WAITS, ACTIVITY_GAME_MOVES };

/* Only `name` and `describe` are required. Any call but `describe` and `scores_changed` may close
 * the screen. */
struct screen_type {
	const char *name;
	/* Fills the view and the menu, and changes nothing else: it is called at any time. */
	void (*describe)(const void *self, struct view *view, struct menu *menu);
	/* Sees each press before the menu does, and returns true to keep it. */
	bool (*act)(void *self, const struct action *action, struct view_target target);
	/* Does what is due, and returns when more will be. */
	nanos (*advance)(void *self);
	screen_call *back;
	screen_call *focus_moved;
	screen_call *uncovered; /* the screen above it has closed */
	screen_call *hidden;	/* nobody can see it any more */
	screen_call *close;	/* frees what it owns; it is off the stack by then */
	void (*device_changed)(void *self, uint64_t device, bool absent);
	screen_call *scores_changed;
	/* Takes the replay over, or leaves it. */
	void (*replay_loaded)(void *self, const char *id, struct replay *replay);
	/* Where nobody attends, or behind the code, after this long without a press, `abandoned`
	 * runs. Zero and NULL give the usual wait and an end to the visit; NEVER turns it off. */
	nanos patience;
	screen_call *abandoned;
	/* Whether it holds a game that people would be sorry to lose. */
	enum activity (*activity)(const void *self);
	/* Whether it needs this press of a coin key itself, so that it is no coin. */
	bool (*takes_coin_key)(const void *self, const struct action *action);
	bool hears_any_control; /* even those with no meaning, volume keys, holds and releases */
	bool hears_long_press;
	bool makes_sound; /* at any moment, with no press */
	bool has_seats;	  /* its presses go through action_for_seats() */
	bool is_ending;	  /* it shows how a game went, so closing time waits a little */
	bool is_attract, is_closed, is_welcome, is_owners_menu;
};

struct screen {
	const struct screen_type *type;
	struct session *session;
	struct screen *below;
	nanos since;
	int focus;	   /* -1: none */
	int scroll;	   /* the first item in view */
	bool is_whole_run; /* the program was started for it, and ends with it */
};

/* Puts a screen with `size` bytes of zeroed state on top, and returns that state. With NULL
 * for a type, screen_become() must follow. */
void *screen_open(struct session *session, const struct screen_type *type, size_t size);
/* Turns the top screen into another that shares its state. */
void screen_become(struct screen *screen, const struct screen_type *type, int focus);
/* Closes the top screen. */
void screen_close(void *self);
/* Closes all but the title. `self` is any screen. */
void screen_close_all(void *self);
/* The same, but an unanswered welcome stays; and an unattended box forgets its visitor. */
void screen_end_visit(void *self);
/* A `device_changed` for a screen that may lie over one with seats. */
void screen_pass_device_down(void *self, uint64_t device, bool absent);
/* Tells the host which screen is on top, if that is news. */
void screen_announce(struct session *session);

static inline struct session *screen_session(const void *self)
{
	return ((const struct screen *)self)->session;
}

static inline nanos screen_idle_since(const struct screen *screen)
{
	return later(screen->since, screen->session->pressed_at);
}
enum activity screen_activity(const struct screen *screen);
