/* Press-to-configure answers on disk. */
#pragma once

#include "base/action.h"
#include "base/log.h"

/* Looks for this very device's, then for those of an identical one. False if there are none. */
bool bindings_load(const char *state_dir, uint64_t device, uint64_t model,
		   struct bindings *bindings);
bool bindings_save(const char *state_dir, const struct bindings *bindings, struct error *error);
/* Forgets every device's. */
bool bindings_reset(const char *state_dir, struct error *error);
