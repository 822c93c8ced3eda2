/* Gives each device an identity that it gets back when it is plugged in again. No I/O. */
#pragma once

#include "profile.h"

#include <stdint.h>

struct identity {
	uint64_t device,
		model;	     /* of this node. They name its set-up's files, so never change them */
	uint64_t controller; /* the `device` that all nodes of one controller act as */
};

enum { ROSTER_SIZE = 128 };

/* Starts zeroed. */
struct roster {
	struct roster_entry {
		struct identity identity;
		uint64_t address; /* where it was last seen */
		uint64_t housing; /* the same for all nodes of one physical device; 0 if unknown */
		struct profile profile;
		uint64_t left; /* when it went, counted in departures; 0 while it is here */
	} entries[ROSTER_SIZE];
	int count;
	uint64_t departures;
};

/* The identity's `device` is 0 if ROSTER_SIZE devices are here already. */
struct identity roster_arrive(struct roster *roster, const struct libevdev *evdev,
			      const struct profile *profile);
void roster_leave(struct roster *roster, uint64_t device);
