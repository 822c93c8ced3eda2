/* Every signal that would end or stop the program. There is one set of these in a process. */
#pragma once

#include "platform/loop.h"

struct signal_handlers {
	void *context;
	/* From then on, standard output and error are dropped if nobody reads them. */
	void (*quit)(void *context);
	/* Give everything back, then call signals_stop_process(). */
	void (*suspend)(void *context);
	/* After any stop, even a SIGSTOP, which gives no notice. */
	void (*resumed)(void *context);
	void (*resized)(void *context);
	/* Runs in the handler of any other fatal signal, which then takes its course. */
	void (*dying)(void *context);
};

struct signals;

struct signals *signals_create(struct loop *loop, const struct signal_handlers *handlers,
			       struct error *error);
/* A signal to quit stays caught, so that a second one cannot cut the clean-up short. Accepts
 * NULL. */
void signals_destroy(struct signals *signals);

/* Returns true once continued in the foreground, and false if told to quit meanwhile. */
bool signals_stop_process(void);
/* The same, but it stops only if it is in the background. */
bool signals_wait_for_foreground(void);
