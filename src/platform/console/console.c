#include "platform/console.h"

#include "base/text.h"
#include "base/util.h"
#include "guard.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/signalfd.h>
#include <termios.h>
#include <unistd.h>

enum { FIRST_VT = 1 };

struct console {
	struct loop *loop;
	struct console_handlers handlers;
	enum console_policy policy;
	struct vt vt; /* its fd is -1 if the VT is only watched */
	struct watch
		watch; /* the VT's signals, or else the kernel's file that names the front VT */
	struct alarm insist;
	int pushed_aside; /* the VT that was in front before a locked console; or 0 */
	bool dedicated;	  /* locked, with no shell beneath: a service has this VT to itself */
	bool in_front, stepped_aside;
	pid_t guard; /* 0 unless a shared console's text is hidden */
	char message[sizeof(struct error)];
};

bool console_is_claimed(const struct console *console)
{
	return console && console->vt.fd >= 0;
}

static void set_in_front(struct console *console, bool in_front)
{
	console->stepped_aside = false;
	if (console->in_front == in_front)
		return;
	console->in_front = in_front;
	(in_front ? console->handlers.entered : console->handlers.left)(console->handlers.context);
}

static void read_vt_signal(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct console *console = context;
	struct signalfd_siginfo info;
	if (read(console->watch.fd, &info, sizeof(info)) != sizeof(info) ||
	    info.ssi_code != SI_KERNEL)
		return;
	bool locked = console->policy == CONSOLE_LOCKED;
	if ((int)info.ssi_signo == SIGNAL_VT_ENTERED) {
		vt_await_entry(&console->vt);
		if (locked && !console->message[0])
			vt_hide_text(&console->vt);
		set_in_front(console, true);
	} else {
		set_in_front(console, locked);
		vt_answer_leaving(&console->vt, !locked);
	}
}

/* The kernel drops the request without a word while a splash screen holds the front VT. */
static void come_to_front(void *context)
{
	struct console *console = context;
	if (console->in_front)
		return;
	vt_activate(&console->vt, console->vt.number);
	loop_set_alarm(console->loop, &console->insist, loop_now() + SECOND);
}

static void lock(struct console *console)
{
	console->dedicated = tcgetsid(console->vt.fd) == getpid();
	vt_mute_keyboard(&console->vt);
	if (console->in_front)
		vt_hide_text(&console->vt);
	if (!console->in_front)
		console->pushed_aside = vt_in_front(&console->vt);
	else if (console->dedicated)
		console->pushed_aside = FIRST_VT; /* by a run before ours, which crashed */
	come_to_front(console);
}

static bool claim(struct console *console)
{
	sigset_t both;
	sigemptyset(&both);
	sigaddset(&both, SIGNAL_VT_ENTERED);
	sigaddset(&both, SIGNAL_VT_LEAVING);
	sigprocmask(SIG_BLOCK, &both, NULL);
	if (!vt_claim(&console->vt, console->policy == CONSOLE_LOCKED))
		return false;
	int fd = signalfd(-1, &both, SFD_CLOEXEC | SFD_NONBLOCK);
	console->watch = (struct watch){fd, read_vt_signal, console};
	loop_add(console->loop, &console->watch, EPOLLIN);
	console->in_front = vt_in_front(&console->vt) == console->vt.number;
	if (console->policy == CONSOLE_LOCKED)
		lock(console);
	return true;
}

/* The file holds "tty2\n". Reading it also clears its event. */
static int read_front_number(const struct console *console)
{
	char name[16] = "";
	bool known = pread(console->watch.fd, name, sizeof(name) - 1, 0) > 0;
	return known ? (int)strtol(name + strlen("tty"), NULL, 10) : 0;
}

static void follow_front(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct console *console = context;
	set_in_front(console, read_front_number(console) == console->vt.number);
}

static void watch_only(struct console *console)
{
	int fd = open("/sys/class/tty/tty0/active", O_RDONLY | O_CLOEXEC);
	console->watch = (struct watch){fd, follow_front, console};
	console->vt.number = read_front_number(console);
	console->in_front = true;
	if (console->policy == CONSOLE_SHARED)
		loop_add(console->loop, &console->watch, EPOLLPRI);
}

struct console *console_create(struct loop *loop, enum console_policy policy,
			       const struct console_handlers *handlers)
{
	struct console *console = allocate(1, sizeof(*console));
	*console = (struct console){.loop = loop,
				    .handlers = *handlers,
				    .policy = policy,
				    .insist = {.ring = come_to_front, .context = console}};
	if (!claim(console))
		watch_only(console);
	return console;
}

void console_destroy(struct console *console)
{
	if (!console)
		return;
	if (console_is_claimed(console))
		vt_restore(&console->vt);
	guard_stop(console->guard);
	if (console->pushed_aside)
		vt_activate(&console->vt, console->pushed_aside);
	loop_set_alarm(console->loop, &console->insist, NEVER);
	loop_remove(console->loop, &console->watch);
	close(console->watch.fd);
	close(console->vt.fd);
	free(console);
}

void console_abandon(const struct console *console)
{
	if (console_is_claimed(console) && !console->dedicated)
		vt_restore(&console->vt);
}

void console_redraw(const struct console *console)
{
	if (!console_is_claimed(console) || console->policy == CONSOLE_LOCKED)
		return;
	vt_hide_text(&console->vt);
	vt_show_text(&console->vt);
}

bool console_is_in_front(const struct console *console)
{
	return console->in_front;
}

void console_hide_text(struct console *console, bool hidden)
{
	if (!console_is_claimed(console) || console->policy == CONSOLE_LOCKED ||
	    hidden == (console->guard != 0))
		return;
	if (hidden) {
		console->guard = guard_start(&console->vt);
		vt_hide_text(&console->vt);
	} else {
		vt_show_text(&console->vt);
		guard_stop(console->guard);
		console->guard = 0;
	}
}

void console_show_message(struct console *console, const char *text)
{
	if (!console_is_claimed(console) || console->policy != CONSOLE_LOCKED ||
	    strcmp(console->message, text) == 0)
		return;
	TEXT_SET(console->message, "%s", text);
	dprintf(console->vt.fd, "\033[H\033[2J\n%s\n", console->message);
	if (text[0])
		vt_show_text(&console->vt);
	else if (console->in_front)
		vt_hide_text(&console->vt);
}

bool console_could_be_claimed(void)
{
	return vt_is_our_terminal() || geteuid() == 0;
}

/* Nothing says where tmux or screen is being watched from, except what SSH leaves behind. */
bool console_is_our_terminal(void)
{
	return vt_is_our_terminal() ||
	       ((getenv("TMUX") || getenv("STY")) && !getenv("SSH_CONNECTION"));
}

bool console_switch(struct console *console, int number)
{
	if (number == console->vt.number || vt_activate(&console->vt, number))
		return true;
	set_in_front(console, false);
	console->stepped_aside = true;
	return false;
}

bool console_step_back_in(struct console *console)
{
	if (!console->stepped_aside)
		return false;
	set_in_front(console, true);
	return true;
}
