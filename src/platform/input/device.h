/* One open event node at work: it is read, grabbed and timed, and its actions are handed on. */
#pragma once

#include "node.h"
#include "platform/input.h"
#include "roster.h"
#include "translate.h"

struct device;

/* What all devices work for. */
struct device_owner {
	struct loop *loop;
	struct input_handlers handlers;
	struct situation situation;
	bool active;
	/* Must destroy the device. */
	void (*unplugged)(struct device_owner *owner, struct device *device);
};

struct device {
	struct device_owner *owner;
	struct device *next; /* for the owner */
	struct node node;
	char name[128];
	struct identity identity; /* zero for a node that is only kept from the console */
	bool announced;		  /* to `found` */
	struct translator translator;
	struct watch watch;
	struct alarm next_turn, long_press, hold;
};

/* Takes the node over. */
struct device *device_create(struct device_owner *owner, const struct node *node,
			     struct identity identity);
void device_destroy(struct device *device);

/* Brings it in line with the owner's `active`. */
void device_follow(struct device *device);
/* Gives it its saved set-up, and announces it if it is then of use. */
void device_introduce(struct device *device);
/* With no controls in `bindings`, it has its defaults again. */
void device_bind(struct device *device, const struct bindings *bindings);
