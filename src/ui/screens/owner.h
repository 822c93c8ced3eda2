/* The screens that only the owner's menu and the welcome lead to. */
#pragma once

#include "screens.h"

/* Has a new code entered twice, and saves it. `then`, if any, runs only after that. */
void code_choose(struct session *session, void (*then)(struct session *session));
void hours_open(struct session *session);
void controllers_open(struct session *session);
