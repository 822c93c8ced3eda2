/* A hidden console stays hidden after SIGKILL. The guard is a second process, which does nothing
 * but outlive this one and show the text again. */
#pragma once

#include "vt.h"

/* Returns its pid, or -1. There is one at most, and `vt` stays in place while it runs. */
pid_t guard_start(struct vt *vt);
/* Accepts 0 and -1. */
void guard_stop(pid_t guard);
