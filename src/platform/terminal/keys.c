#include "platform/terminal.h"

#include "base/util.h"
#include "key_decoder.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <termios.h>
#include <unistd.h>

/* Over a network, the bytes of one arrow key may arrive apart. */
#define ESCAPE_WAIT (40 * MILLISECOND)

struct terminal_keys {
	struct loop *loop;
	struct keyboard_handlers handlers;
	struct watch watch;
	struct alarm escape_alarm;
	struct key_decoder decoder;
	struct termios original;
};

static void finish_escape(void *context)
{
	struct terminal_keys *keys = context;
	struct action action;
	if (key_decoder_time_out(&keys->decoder, &action))
		keys->handlers.acted(keys->handlers.context, &action);
}

static void read_keys(void *context, uint32_t epoll_events)
{
	struct terminal_keys *keys = context;
	unsigned char bytes[256];
	ssize_t count = read(STDIN_FILENO, bytes, sizeof(bytes));
	if ((epoll_events & (EPOLLHUP | EPOLLERR)) || (count < 0 && errno == EIO)) {
		loop_remove(keys->loop, &keys->watch);
		keys->handlers.hung_up(keys->handlers.context);
		return;
	}
	for (ssize_t i = 0; i < count; i++) {
		struct action action;
		if (key_decoder_feed(&keys->decoder, bytes[i], &action))
			keys->handlers.acted(keys->handlers.context, &action);
	}
	loop_set_alarm(keys->loop, &keys->escape_alarm,
		       keys->decoder.state == KEYS_PLAIN ? NEVER : loop_now() + ESCAPE_WAIT);
}

void terminal_keys_take(const struct terminal_keys *keys)
{
	/* VMIN 0 never blocks, and unlike O_NONBLOCK it is not shared with standard output. */
	struct termios raw = keys->original;
	raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
	raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
	raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
	tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

struct terminal_keys *terminal_keys_create(struct loop *loop,
					   const struct keyboard_handlers *handlers)
{
	struct termios original;
	if (tcgetattr(STDIN_FILENO, &original) < 0 || tcgetpgrp(STDIN_FILENO) != getpgrp())
		return NULL;
	struct terminal_keys *keys = allocate(1, sizeof(*keys));
	*keys = (struct terminal_keys){
		.loop = loop,
		.handlers = *handlers,
		.watch = {STDIN_FILENO, read_keys, keys},
		.escape_alarm = {.ring = finish_escape, .context = keys},
		.original = original,
	};
	terminal_keys_take(keys);
	tcflush(STDIN_FILENO, TCIFLUSH);
	loop_add(loop, &keys->watch, EPOLLIN);
	return keys;
}

void terminal_keys_restore(const struct terminal_keys *keys)
{
	if (!keys)
		return;
	tcflush(STDIN_FILENO, TCIFLUSH);
	tcsetattr(STDIN_FILENO, TCSANOW, &keys->original);
}

void terminal_keys_destroy(struct terminal_keys *keys)
{
	if (!keys)
		return;
	terminal_keys_restore(keys);
	loop_remove(keys->loop, &keys->watch);
	loop_set_alarm(keys->loop, &keys->escape_alarm, NEVER);
	free(keys);
}
