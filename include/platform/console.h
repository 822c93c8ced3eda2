/* The virtual terminal that the picture covers: whether it is in front, and switching away. */
#pragma once

#include "platform/loop.h"

struct console_handlers {
	void *context;
	/* They alternate. A switch away waits for `left`, which must let go of card and keyboards.
	 */
	void (*entered)(void *context);
	void (*left)(void *context);
};

enum console_policy {
	CONSOLE_SHARED, /* changes nothing that would outlive SIGKILL and hurt */
	CONSOLE_LOCKED, /* comes to the front, stays there, and turns the kernel's keyboard off */
};

struct console;

/* Never fails: where the VT cannot be controlled, as in tmux or over SSH, it is only watched.
 * Calls no handler. */
struct console *console_create(struct loop *loop, enum console_policy policy,
			       const struct console_handlers *handlers);
/* Restores the VT, and brings back the one that a locked console pushed aside. Accepts NULL. */
void console_destroy(struct console *console);

/* These two are safe in a signal handler, and accept NULL. */
/* Restores the VT after a crash, unless it is a service's: that stays locked for the next run. */
void console_abandon(const struct console *console);
/* Puts a shared console's text back on screen. The kernel does so by itself only when the last
 * program closes the card. */
void console_redraw(const struct console *console);

bool console_is_in_front(const struct console *console);
/* Whether the VT is under our control, and not only watched. */
bool console_is_claimed(const struct console *console);

/* Keeps a shared console's text and cursor off a framebuffer device, or lets them back. */
void console_hide_text(struct console *console, bool hidden);
/* Shows `text` on a locked console, where there is no picture. "" takes it away. */
void console_show_message(struct console *console, const char *text);

/* These two need no console, and change nothing. */
bool console_could_be_claimed(void);
/* Whether our terminal is the one that the machine's own keyboard types on. */
bool console_is_our_terminal(void);

/* Switches to another VT. If that is not allowed, it steps aside, so that the kernel sees the keys
 * when they are pressed again, and returns false. */
bool console_switch(struct console *console, int number);
/* Undoes stepping aside. False if there was nothing to undo. */
bool console_step_back_in(struct console *console);
