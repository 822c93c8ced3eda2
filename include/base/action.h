/* What people do, in terms that no longer depend on the device. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum action_kind {
	ACTION_STEER,
	ACTION_CONFIRM,
	ACTION_BACK,	   /* Esc, or a pad's back button */
	ACTION_PAUSE,	   /* Space, or a pad's Start */
	ACTION_BUTTON,	   /* any other button of a pad */
	ACTION_KEY,	   /* any other key of a keyboard or remote */
	ACTION_AXIS,	   /* a control with no meaning: only press-to-configure heeds it */
	ACTION_TAP,	   /* a touch or click that did not become a swipe */
	ACTION_POINT,	   /* the mouse moved */
	ACTION_QUIT,	   /* Ctrl+C */
	ACTION_VOLUME,	   /* a volume key: `direction` is up or down, or DIR_NONE for mute */
	ACTION_HOLD,	   /* one button or key has now been held down for three seconds */
	ACTION_RELEASE,	   /* a stick is back in its middle: only press-to-configure heeds it */
	ACTION_LONG_PRESS, /* a confirm or another button has now been held down for a second */
};

enum device_kind { DEVICE_KEYBOARD, DEVICE_GAMEPAD, DEVICE_REMOTE, DEVICE_TOUCH, DEVICE_MOUSE };

/* One person's controls. Two can share a device: arrows and WASD, or a two-player encoder. */
struct controller {
	uint64_t device; /* never 0, and the same after the device is plugged in again */
	int side;	 /* 0 or 1 */
};

/* A key or button (sign 0), or one way of an axis (sign -1 or 1). All zero is no control. */
struct control {
	uint16_t code;
	int8_t sign;
};

struct action {
	enum action_kind kind;
	enum direction direction; /* ACTION_STEER */
	struct point at;	  /* ACTION_TAP and ACTION_POINT, in the picture's pixels */
	char letter; /* 'A' to 'Z', '0' to '9' or '\b' if a typing keyboard's key has one, else 0 */
	enum device_kind device_kind;
	struct controller controller;
	uint64_t model;		 /* equal for identical devices; 0 if it cannot be configured */
	struct control control;	 /* what was pressed */
	bool is_coin;		 /* where coins are taken, it is that instead */
	const char *device_name; /* or NULL */
	bool is_stick;		 /* that is an axis which rests in its middle, unlike a pedal */
};

/* The first four follow enum direction. */
enum { BINDING_CONFIRM = DIR_NONE, BINDING_BACK, BINDING_COUNT };

/* The answers given on the press-to-configure screen, for each side of one device. */
struct bindings {
	uint64_t device, model;
	struct control controls[2][BINDING_COUNT];
};

static inline bool controller_equal(struct controller a, struct controller b)
{
	return a.device == b.device && a.side == b.side;
}

/* W, A, S and D have no confirm, so where seats count E is theirs. Any other action stays. */
static inline struct action action_for_seats(struct action action)
{
	if (action.kind == ACTION_KEY && action.letter == 'E') {
		action.kind = ACTION_CONFIRM;
		action.controller.side = 1;
	}
	return action;
}

static inline bool control_equal(struct control a, struct control b)
{
	return a.code == b.code && a.sign == b.sign;
}
