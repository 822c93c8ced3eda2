/* What the owner's screens share. */
#pragma once

#include "screens.h"

/* Has a new code entered twice, and saves it. `then`, if any, runs only after that. */
void code_choose(struct session *session, void (*then)(struct session *session));
void hours_open(struct session *session);
/* For a row's value. */
void hours_sum_up(const struct hours *hours, char text[VIEW_TEXT_SIZE]);
void controllers_open(struct session *session);
/* The `advance` of a screen that takes every press for itself, and so has no Back. */
nanos controls_close_when_idle(void *self);
