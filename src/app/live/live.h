/* A live game: the screens, and one front end that shows them and brings them presses. */
#pragma once

#include "../host.h"
#include "platform/loop.h"

struct live {
	const struct settings *settings;
	struct loop *loop;
	struct host host;
	struct audio *audio;
	struct terminal_keys *keys; /* NULL in a kiosk, and without a terminal */
	const struct front_type *front_type;
	void *front;	   /* NULL while the program is suspended */
	bool changed;	   /* since the front end last drew */
	bool resumed;	   /* likewise; a shell has had the terminal meanwhile */
	bool changed_much; /* by a button, which may have opened another screen */
	bool quit;
};

/* The display, or the terminal. */
struct front_type {
	/* NULL if it cannot be had. `insist` asks it to wait for that instead, if it can. */
	void *(*create)(struct live *live, bool insist, struct error *error);
	void (*destroy)(void *front);
	/* Leaves the console usable, from a fatal signal's handler. */
	void (*abandon)(const void *front);
	/* Draws if that is due, and returns when the loop must next wake, given that the screens
	 * have something to do at `ui_due`. */
	nanos (*update)(void *front, nanos now, nanos ui_due);
	/* A key was pressed in the terminal. */
	void (*key_pressed)(void *front, const struct action *action);
};

extern const struct front_type display_front, terminal_front;

/* These pass things on to the screens, and note the change. */
void live_act(struct live *live, const struct action *action, struct view_target target);
void live_set_visible(struct live *live, bool visible);

#define NO_TARGET ((struct view_target){.item = -1})
