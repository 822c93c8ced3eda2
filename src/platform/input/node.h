/* One open /dev/input/event node: reading it, grabbing it and writing to it. */
#pragma once

#include <libevdev/libevdev.h>
#include <stdbool.h>

#define EVENT_NODES "/dev/input/event[0-9]*"

struct node {
	char path[32];
	int fd;
	struct libevdev *evdev;
	struct input_event queue[64];
	int queued, taken;
	bool resyncing, grabbed;
	bool echoes[KEY_CNT]; /* keys whose next press is our own doing */
	unsigned last_key;    /* to be pressed */
	int effect;	      /* the uploaded rumble, or -1 */
};

/* False, with errno. */
bool node_open(struct node *node, const char *path);
void node_close(struct node *node);
bool node_is_gone(const struct node *node);

enum node_result { NODE_EVENT, NODE_EMPTY, NODE_GONE };

/* After an overflow, the events are those that lead to the device's true state. */
enum node_result node_read(struct node *node, struct input_event *event);
/* Drops the events that are waiting. libevdev's idea of the state is then the kernel's. */
void node_skip(struct node *node);

/* Keys that are down are released first, for the console would never see them come up. */
void node_grab(struct node *node);
/* Likewise, or a key that is still down would repeat into the shell. */
void node_ungrab(struct node *node);

/* Blocks for up to three seconds while a PS/2 keyboard's last key is down. Its repeats come from
 * the keyboard itself, so they would reach the shell as new presses. */
void node_await_release(struct node *node);

/* Lets logind see a press that the grab hid. */
void node_pass_on(struct node *node, unsigned key);

void node_rumble(struct node *node);
