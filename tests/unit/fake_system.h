/* A D-Bus daemon of the test's own, with stand-ins for logind, timedated and BlueZ on it. The
 * real ones are in tests/system/test_machine.py. */
#pragma once

#include "user.h"

struct fake_bluez_device {
	const char *name, *icon;
	bool is_paired, is_connected, is_out_of_range;
	uint32_t class;
	uint16_t appearance;
};

struct fake_system {
	char calls[4096]; /* "SetTimezone UTC; " for each call that changes something */
	const char *refused, *refusal; /* a method, and the error that it gives */
	const char *unanswered;	       /* a method */
	const char *inhibitor_mode;
	bool uses_ntp, is_synchronized;
	int turns_until_ntp_stops;
	int64_t unix_time; /* as set */
	char zone[ZONE_NAME_SIZE];
	bool has_adapter, is_powered, has_controller;
	bool has_dongle; /* a second adapter, which is on */
	int device_count;
	struct fake_bluez_device devices[64];
	int agents; /* callers of RegisterAgent that are still on the bus */
};

extern struct fake_system fake;

/* Starts the program with these flags, with the bus and its services unless told otherwise. */
void fake_system_start(const char *flags, bool with_bus);
void fake_bus_start(void);
/* One that will not have us. */
void fake_bus_start_hostile(void);
void fake_bus_stop(void);
int fake_system_tear_down(void **state);

void fake_bluez_run(bool running);
void fake_bluez_add(struct fake_bluez_device device);
/* Tells of a change to `fake`. */
void fake_bluez_changed(void);
/* Asks the agent about a device, and returns whether it agreed. */
bool fake_bluez_authorize(int device);

/* Sleeps until the loop has something, and lets the screens see to it. */
void fake_system_turn(void);
#define AWAIT(condition) \
	while (!(condition)) \
	fake_system_turn()
#define SYSTEM_TEST(name) \
	cmocka_unit_test_setup_teardown(name, scratch_enter, fake_system_tear_down)
