/* Reads BlueZ's answer to GetManagedObjects. */
#pragma once

#include "bus.h"

struct bluez_objects {
	char adapter[64]; /* the path of the one to search with, or empty */
	bool is_powered;
	int count;
	struct pad pads[PADS_MAX]; /* by id; where there are too many, the paired ones stay */
};

void bluez_objects_read(struct bluez_objects *objects, sd_bus_message *reply);
