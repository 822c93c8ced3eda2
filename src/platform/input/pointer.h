/* Turns touches and mouse movements into taps and swipes. No I/O. */
#pragma once

#include "profile.h"
#include "report.h"

/* How the picture lies on the panel. */
struct picture {
	struct point size; /* upright */
	int rotation;	   /* degrees clockwise */
	float calibration[6];
};

/* A finger, or a mouse with its button. */
struct contact {
	int32_t raw[2];
	bool down, was_down;
	bool lifted;	     /* in this report, though another finger may be down by its end */
	int32_t id;	     /* the last tracking id */
	bool placed;	     /* its position belongs to this touch */
	struct point start;  /* where it came down */
	struct point anchor; /* where the present leg of its stroke began */
	enum direction swiped;
};

struct pointer {
	enum pointer_role role;
	struct input_absinfo ranges[2][2]; /* single- then multi-touch; x then y */
	bool has_slots, reports_late;
	bool multi, tracked; /* it has sent multi-touch positions; tracking ids */
	bool sampled;	     /* this report has an absolute value */
	int slot;
	int listed, listed_before; /* fingers in this report and the last, if it has no slots */
	uint16_t button;	   /* the last to be pressed */
	struct contact contacts[10];
	float moved[2];	    /* a mouse's counts in this report */
	float offset[2];    /* a mouse's place, in pixels from the centre */
	struct point shown; /* the pointer as last reported */
};

void pointer_init(struct pointer *pointer, const struct libevdev *evdev, enum pointer_role role);
void pointer_feed(struct pointer *pointer, const struct input_event *event);
void pointer_press(struct pointer *pointer, uint16_t button, bool down);
/* Ends a report. */
void pointer_decide(struct pointer *pointer, const struct picture *picture, struct report *report);
