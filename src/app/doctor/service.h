/* The kiosk service, as systemd tells of it. */
#pragma once

#include "store/arguments.h"

/* In the environment of a doctor that runs as the service does. */
#define AS_SERVICE "KMSNAKE_AS_SERVICE"

struct service {
	bool starting, running, restarting, enabled;
	bool is_us; /* this process has the service's user, sandbox and settings */
};

/* All false on a machine without it. */
struct service service_query(void);

/* Becomes a doctor that systemd runs the way it runs the game. Returns if that is not possible, as
 * for anyone but root. */
void service_run_doctor(const struct arguments *arguments);
