/* The host's calls to the operating system: power, the clock, Bluetooth and the doctor's report. */
#pragma once

#include "host.h"

/* Makes host->system, and fills in its calls. Nothing is opened until a screen asks. */
void host_system_init(struct host *host, struct ui_host *calls);
void host_system_finish(struct host *host);
