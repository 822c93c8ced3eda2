/* What the game would make of each input device, for `kmsnake doctor`. It grabs nothing. */
#pragma once

#include "base/action.h"

struct input_node {
	const char *path;
	char name[128], id[16]; /* the name is already through text_copy(); VENDOR:PRODUCT */
	int error;		/* the errno of opening it, or 0 */
	char verdict[256];	/* such as "gamepad, held sideways", or why it is not used */
	bool plays;		/* it is used, and somebody must have plugged it in */
	uint64_t controller;	/* equal for the nodes of one; 0 if it is not used */
	bool needs_directions;	/* it is a pad, which is no use without them */
	bool has_directions;
};

/* A CEC adapter, by which a TV may send its remote's keys. */
struct tv_link {
	const char *path;
	int error;
	bool has_tv;	     /* a TV has given it a physical address */
	bool refuses_remote; /* another program has set it up not to pass keys on */
};

/* What they are given lasts only for the call. */
struct input_surveyor {
	void *context;
	void (*node)(void *context, const struct input_node *node);
	void (*tv_link)(void *context, const struct tv_link *link);
	bool (*load_bindings)(void *context, uint64_t device, uint64_t model,
			      struct bindings *bindings);
};

void input_survey(const char *ignore_list, const struct input_surveyor *surveyor);

/* What the six keys from the left of a keyboard's top row of letters type, such as "AZERTY". */
void input_survey_keymap(char name[7]);
