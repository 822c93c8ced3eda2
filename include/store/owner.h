/* What an owner sets from the box itself, and what the box counts on for them. */
#pragma once

#include "store/settings.h"

/* Sets one key in STATE_DIR/owner.conf, a config file that only its owner may read. One that
 * cannot be read is first moved aside. */
bool owner_setting_save(const char *state_dir, const char *name, const char *value,
			struct error *error);

/* Zeroed if there is none. */
void till_load(const char *state_dir, struct till *till);
bool till_save(const char *state_dir, const struct till *till, struct error *error);
