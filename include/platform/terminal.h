/* The terminal that the program was started from: its keys, and a picture where there is no
 * display. */
#pragma once

#include "base/action.h"
#include "base/grid.h"
#include "platform/loop.h"

struct keyboard_handlers {
	void *context;
	void (*acted)(void *context, const struct action *action);
	void (*hung_up)(void *context);
};

struct terminal_keys;

/* Reads standard input unechoed, so that nothing typed is left for the shell. NULL if that is not
 * a terminal with us in the foreground. */
struct terminal_keys *terminal_keys_create(struct loop *loop,
					   const struct keyboard_handlers *handlers);
/* Sets the terminal's modes again, after a shell has had it. */
void terminal_keys_take(const struct terminal_keys *keys);
/* Drops unread input and restores the terminal. Accepts NULL. */
void terminal_keys_destroy(struct terminal_keys *keys);
/* The restoring alone, safe in a signal handler. Accepts NULL. */
void terminal_keys_restore(const struct terminal_keys *keys);

struct terminal_screen;

/* Takes over standard output. Create it after the keys, and destroy it before them. */
struct terminal_screen *terminal_screen_create(struct error *error);
void terminal_screen_destroy(struct terminal_screen *screen);
/* Leaves the terminal usable, from a fatal signal's handler. Both accept NULL. */
void terminal_screen_restore(const struct terminal_screen *screen);

/* The grid to draw on, at the terminal's present size. `overwritten`: somebody else has
 * written there, so all of it is to be sent again. */
struct grid *terminal_screen_begin(struct terminal_screen *screen, bool overwritten);
void terminal_screen_present(struct terminal_screen *screen);
