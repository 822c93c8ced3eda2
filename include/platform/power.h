/* Shutting down and restarting, through logind. */
#pragma once

#include "platform/system.h"

struct power;

struct power *power_create(const struct system_link *link);
void power_destroy(struct power *power);

/* If it is granted, SIGTERM follows. */
void power_request(struct power *power, enum power_action action);
