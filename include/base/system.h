/* What the screens know of the machine: its power, its clock and its Bluetooth pads. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum power_action { POWER_SHUT_DOWN, POWER_RESTART };

enum { CLOCK_FIRST_YEAR = 2025, CLOCK_LAST_YEAR = 2099, ZONE_NAME_SIZE = 48, ZONES_MAX = 1024 };

struct local_time {
	int date;    /* such as 20270102 */
	int weekday; /* 0 is Monday */
	int second;  /* of the day, as the clock on the wall has it */
	int64_t unix_time;
};

struct clock_setup {
	char zone[ZONE_NAME_SIZE]; /* "Europe/Berlin"; empty until the system has answered */
	bool can_use_network, uses_network;
	int zone_count;
	char (*zones)[ZONE_NAME_SIZE]; /* sorted */
};

enum { PADS_MAX = 16 };

enum bluetooth_state { BLUETOOTH_MISSING, BLUETOOTH_NO_ADAPTER, BLUETOOTH_READY };

/* Any Bluetooth input device that is paired, or that asks to be. */
struct pad {
	char id[64], name[64];
	bool is_gamepad, is_paired, is_connected, is_in_range;
};

struct pad_list {
	enum bluetooth_state state;
	int count;
	struct pad pads[PADS_MAX];
	char pairing[64]; /* the id of the one that is being paired, or empty */
};
