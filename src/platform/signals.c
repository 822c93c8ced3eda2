#include "platform/signals.h"

#include "base/util.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/signalfd.h>
#include <time.h>
#include <unistd.h>

enum meaning { MEANS_DEATH, MEANS_QUIT, MEANS_SUSPEND, MEANS_RESUME, MEANS_RESIZE, MEANS_NOTHING };

struct signals {
	struct loop *loop;
	struct signal_handlers handlers;
	struct watch watch;
};

static const struct signals *volatile current;
static volatile sig_atomic_t told_to_quit;
static timer_t exit_timer;

static enum meaning meaning_of(int number)
{
	switch (number) {
	case SIGHUP:
	case SIGINT:
	case SIGPIPE:
	case SIGTERM:
		return MEANS_QUIT;
	case SIGTSTP:
	case SIGTTIN:
	case SIGTTOU:
		return MEANS_SUSPEND;
	case SIGWINCH:
		return MEANS_RESIZE;
	case SIGCONT:
		return MEANS_RESUME;
	case SIGCHLD:
	case SIGURG:
		return MEANS_NOTHING;
	default:
		return MEANS_DEATH;
	}
}

/* A write to a terminal or a pipe that nobody reads never ends. Restarted after this handler, it
 * goes to /dev/null. */
static void drop_stuck_outputs(int number)
{
	(void)number;
	int saved_errno = errno, nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
	for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++)
		if (poll(&(struct pollfd){fd, POLLOUT, 0}, 1, 0) == 0)
			dup2(nowhere, fd);
	close(nowhere);
	errno = saved_errno;
}

static void start_exit_timer(void)
{
	const struct timespec period = {.tv_nsec = 500 * MILLISECOND};
	timer_settime(exit_timer, 0, &(struct itimerspec){period, period}, NULL);
}

/* A handler, not the signalfd, because the loop may be stuck in a write. */
static void note_quit(int number)
{
	(void)number;
	if (!told_to_quit)
		start_exit_timer();
	told_to_quit = true;
	kill(getpid(), SIGWINCH); /* wakes the loop */
}

static void die(int number)
{
	start_exit_timer();
	if (current)
		current->handlers.dying(current->handlers.context);
	raise(number); /* delivered on return, with the default action back in place */
}

static void read_signal(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	const struct signals *signals = context;
	const struct signal_handlers *handlers = &signals->handlers;
	struct signalfd_siginfo info;
	if (read(signals->watch.fd, &info, sizeof(info)) != sizeof(info))
		return;
	enum meaning meaning = meaning_of((int)info.ssi_signo);
	if (told_to_quit)
		handlers->quit(handlers->context);
	else if (meaning == MEANS_SUSPEND)
		handlers->suspend(handlers->context);
	else if (meaning == MEANS_RESUME)
		handlers->resumed(handlers->context);
	else
		handlers->resized(handlers->context);
}

static void handle(int number, void (*handler)(int))
{
	sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

/* Sets the handlers, and returns the other signals, which it blocks for the loop to read. */
static sigset_t catch_signals(void)
{
	static char spare_stack[64 << 10]; /* for when the crash is a stack overflow */
	sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof(spare_stack)}, NULL);
	struct sigaction deadly = {.sa_handler = die, .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)};
	sigfillset(&deadly.sa_mask);
	sigdelset(&deadly.sa_mask, SIGURG);
	sigset_t readable;
	sigemptyset(&readable);
	for (int number = 1; number < NSIG; number++) {
		enum meaning meaning = meaning_of(number);
		if (meaning == MEANS_SUSPEND || meaning == MEANS_RESUME || meaning == MEANS_RESIZE)
			sigaddset(&readable, number);
	}
	sigprocmask(SIG_BLOCK, &readable, NULL);

	handle(SIGURG, drop_stuck_outputs);
	timer_create(CLOCK_MONOTONIC,
		     &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGURG},
		     &exit_timer);
	bool nohup = signal(SIGHUP, SIG_IGN) == SIG_IGN;
	for (int number = 1; number < NSIG; number++) {
		if (meaning_of(number) == MEANS_DEATH)
			sigaction(number, &deadly, NULL);
		else if (meaning_of(number) == MEANS_QUIT && !(nohup && number == SIGHUP))
			handle(number, note_quit);
	}
	return readable;
}

struct signals *signals_create(struct loop *loop, const struct signal_handlers *handlers,
			       struct error *error)
{
	sigset_t readable = catch_signals();
	struct signals *signals = allocate(1, sizeof(*signals));
	int fd = signalfd(-1, &readable, SFD_CLOEXEC | SFD_NONBLOCK);
	*signals = (struct signals){loop, *handlers, {fd, read_signal, signals}};
	current = signals;
	if (loop_add(loop, &signals->watch, EPOLLIN))
		return signals;
	error_set(error, "cannot watch for signals: %s", strerror(errno));
	signals_destroy(signals);
	return NULL;
}

void signals_destroy(struct signals *signals)
{
	if (!signals)
		return;
	current = NULL;
	loop_remove(signals->loop, &signals->watch);
	close(signals->watch.fd);
	free(signals);
}

static bool in_background(void)
{
	pid_t foreground = tcgetpgrp(STDIN_FILENO);
	return foreground > 0 && foreground != getpgrp();
}

bool signals_wait_for_foreground(void)
{
	while (!told_to_quit && in_background())
		raise(SIGSTOP);
	return !told_to_quit;
}

bool signals_stop_process(void)
{
	raise(SIGSTOP);
	return signals_wait_for_foreground();
}
